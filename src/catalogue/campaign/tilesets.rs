//! Finds the images of a map's tilesets in its campaign, so that the level is drawn as its editor shows it.

use super::files::MediaKind;
use super::levels::Surroundings;
use super::pictures::{check_pixel_count, picture_at, pixels_in, verify};
use crate::catalogue::Contents;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Message, msg};
use crate::gfx::{Image, PlacedTile, TileArt, TilePicture};
use crate::level::Problem;
use crate::level::words::quoted;
use crate::maps::MapPicture;
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_DIFFERENT_TILES: usize = 8192;

/// `None` if the map has no tiles, or an image cannot be had. It is then drawn with the game's art.
pub(super) fn tile_art(
    map: &MapPicture,
    folder: &Surroundings,
    contents: &mut Contents,
) -> Option<TileArt> {
    let images = images_of(map, folder, contents)?;
    let mut indices = BTreeMap::new();
    let mut pictures = Vec::new();
    let mut tiles = Vec::new();
    for stamp in &map.stamps {
        let image = &images[&*stamp.image.path];
        let mut crop = stamp.image.crop;
        if crop.size().min_element() < 1.0 {
            crop = Rect::sized(image.size());
        }
        let corners = [crop.min, crop.max].map(|corner| corner.as_ivec2().to_array());
        let picture = *indices
            .entry((&stamp.image.path, corners))
            .or_insert_with(|| {
                pictures.push(TilePicture {
                    image: image.clone(),
                    crop,
                    size: vec2(stamp.across.length(), stamp.down.length()),
                });
                pictures.len() - 1
            });
        tiles.push(PlacedTile {
            picture,
            centre: stamp.centre,
            across: stamp.across,
            down: stamp.down,
            opacity: stamp.opacity,
        });
    }
    if pictures.len() > MAX_DIFFERENT_TILES {
        let cause = msg!("campaign-too-many-tiles", limit = MAX_DIFFERENT_TILES);
        contents.problems.push(Problem::in_file(
            &folder.files.shown(folder.level_path),
            cause,
        ));
        return None;
    }
    (!tiles.is_empty()).then(|| TileArt::new(pictures, tiles, &map.covered))
}

fn find_image<'a>(folder: &'a Surroundings, written: &str) -> Result<&'a str, Message> {
    let path = folder.find(written)?;
    if MediaKind::of(path) != Some(MediaKind::Picture) {
        return Err(msg!("picture-unknown-format"));
    }
    Ok(path)
}

/// By their paths as the map writes them.
fn images_of<'a>(
    map: &'a MapPicture,
    folder: &Surroundings,
    contents: &mut Contents,
) -> Option<BTreeMap<&'a str, Rc<Image>>> {
    let files = folder.files;
    let mut images = BTreeMap::new();
    let mut pixels = 0.0;
    for stamp in &map.stamps {
        let written = &*stamp.image.path;
        if images.contains_key(written) {
            continue;
        }
        let path = match find_image(folder, written) {
            Ok(path) => path,
            Err(cause) => {
                let cause = msg!(
                    "campaign-tileset-missing",
                    name = quoted(written),
                    cause = cause
                );
                contents.problems.push(Problem::warning_in_file(
                    &files.shown(folder.level_path),
                    cause,
                ));
                return None;
            }
        };
        let image = picture_at(files, path, &mut contents.problems)?;
        contents.tileset_images.insert(path.into());
        pixels += pixels_in(&image);
        if let Err(cause) = check_pixel_count(pixels).and_then(|()| verify(&image)) {
            contents
                .problems
                .push(Problem::in_file(&files.shown(path), cause));
            return None;
        }
        images.insert(written, image);
    }
    Some(images)
}
