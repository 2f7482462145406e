//! A campaign's pictures, and the sprites whose places they take.

use super::drawing::{Drawing, built_in_image, split_frame_number};
use super::image::Image;
use super::tile_art::TileArt;
use super::{Gfx, Sheet, Sprite};
use crate::engine::embedded::{self, stem};
use crate::engine::math::{Rect, SCREEN, Vec2};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The arcade's own interface, which no campaign changes.
const ARCADE_FOLDERS: [&str; 3] = ["ui", "menu", "pentathlon"];
/// A sprite such as `bird-hit` takes the picture of `bird`, unless it has one of its own.
const POSES: [&str; 3] = ["-hit", "-hurt", "-rage"];
/// In a sheet, the name of a kind's own picture starts with this, as no file's can.
const COSTUME: &str = "/";

#[cfg(test)]
thread_local! {
    /// Lets a test see which kinds a game has drawn in their costumes.
    pub static COSTUMES_TAKEN: RefCell<std::collections::BTreeSet<String>> = RefCell::default();
}

/// A file of a campaign's `art` folder.
pub struct OwnSprite {
    pub path: String,
    pub image: Rc<Image>,
    /// Below `art`. It serves that folder of the built-in art, and those inside it.
    folder: String,
    pub name: String,
    /// With none, it stands for every frame.
    frame: Option<usize>,
}

/// As the built-in files spell their names.
fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(['_', ' '], "-")
}

impl OwnSprite {
    /// `path` starts with the `art` folder.
    pub fn new(path: &str, image: Rc<Image>) -> Self {
        let plain = plain_name(path);
        let (_art, below) = plain.split_once('/').unwrap_or_default();
        let (folder, _) = below.rsplit_once('/').unwrap_or_default();
        let (name, frame) = split_frame_number(stem(below));
        Self {
            path: path.into(),
            image,
            folder: folder.into(),
            name: name.into(),
            frame,
        }
    }

    fn serves(&self, folder: &str) -> bool {
        let top = folder.split('/').next().unwrap_or_default();
        let is_within = folder
            .strip_prefix(&self.folder)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        !ARCADE_FOLDERS.contains(&top) && (self.folder.is_empty() || is_within)
    }

    /// `has_namesake` is whether a sprite of that folder has this file's very name. Where none has, `hero`
    /// stands for `hero-run`, `hero-jump` and the rest.
    fn stands_for(&self, sprite: &str, has_namesake: bool) -> bool {
        let Some(rest) = sprite.strip_prefix(&self.name) else {
            return false;
        };
        rest.is_empty() || POSES.contains(&rest) || (rest.starts_with('-') && !has_namesake)
    }

    /// The sizes of the built-in sprites that it can replace.
    pub fn replaced_sizes(&self) -> Vec<Vec2> {
        let all = built_in_sprites();
        let mut sizes = Vec::new();
        for sprite in all.iter().filter(|sprite| self.serves(sprite.folder)) {
            let is_namesake =
                |other: &BuiltInSprite| other.folder == sprite.folder && other.name == self.name;
            let may_match = sprite.name.starts_with(&self.name);
            if may_match && self.stands_for(sprite.name, all.iter().any(is_namesake)) {
                let bytes = embedded::get(sprite.path).unwrap_or_default();
                sizes.push(built_in_image(bytes).size());
            }
        }
        sizes
    }

    /// Whether it is the picture of an enemy or a unit of this game that has this name.
    pub fn dresses(&self, game: &str, kind: &str) -> bool {
        let top = self.folder.split('/').next().unwrap_or_default();
        let kind = plain_name(kind);
        // A kind's name may end in a number, as a frame's does.
        let is_named = self.name == kind || plain_name(stem(&self.path)) == kind;
        is_named && (top.is_empty() || top == game)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct BuiltInSprite {
    pub folder: &'static str,
    pub name: &'static str,
    /// Of its first frame.
    path: &'static str,
}

/// All that a campaign can replace.
pub fn built_in_sprites() -> Vec<BuiltInSprite> {
    let mut sprites = Vec::new();
    for &(path, _) in embedded::under("assets/art/") {
        let (folder, _) = path["assets/art/".len()..]
            .rsplit_once('/')
            .unwrap_or_default();
        let top = folder.split('/').next().unwrap_or_default();
        let (name, frame) = split_frame_number(stem(path));
        if !ARCADE_FOLDERS.contains(&top) && frame.unwrap_or(0) == 0 {
            sprites.push(BuiltInSprite { folder, name, path });
        }
    }
    sprites
}

#[derive(Default)]
pub struct OwnArt {
    pub sprites: Vec<OwnSprite>,
    /// Every picture, by its path in the campaign.
    pub pictures: BTreeMap<String, Rc<Image>>,
    /// Of the level that was loaded last, if it is a map with tiles of its own.
    pub tiles: RefCell<Option<Rc<TileArt>>>,
}

impl OwnArt {
    /// Puts own pictures in the places of a folder's built-in ones.
    pub(super) fn replace_in(&self, folder: &str, drawings: Vec<Drawing>) -> Vec<Drawing> {
        let mut by_name = BTreeMap::<String, Vec<Drawing>>::new();
        for drawing in drawings {
            let frames = by_name.entry(drawing.name.clone()).or_default();
            frames.push(drawing);
        }
        let mut replaced = Vec::new();
        for (name, frames) in &by_name {
            let fits = |own: &&OwnSprite| {
                own.serves(folder) && own.stands_for(name, by_name.contains_key(&own.name))
            };
            let files = self.sprites.iter().filter(fits).collect();
            replaced.extend(frames_of(name, frames, files, |_| frames[0].size));
        }
        replaced
    }

    fn costume_files(&self, folder: &str, kind: &str) -> Vec<&OwnSprite> {
        let game = folder.split('/').next().unwrap_or_default();
        let files = self.sprites.iter();
        files.filter(|own| own.dresses(game, kind)).collect()
    }
}

/// Lays own files over a sprite's frames, the most specific last, and numbers the result from 0.
fn frames_of(
    name: &str,
    built_in: &[Drawing],
    mut files: Vec<&OwnSprite>,
    size_of: impl Fn(&Image) -> Vec2,
) -> Vec<Drawing> {
    let mut frames = BTreeMap::new();
    for drawing in built_in {
        frames.insert(drawing.frame, drawing.clone());
    }
    files.sort_by_key(|own| (own.name.len(), own.folder.len(), own.frame.is_some()));
    for own in files {
        let drawing = Drawing::of(name, 0, &own.image, size_of(&own.image));
        match own.frame {
            Some(frame) => _ = frames.insert(frame, drawing),
            // Some sprites' frames are told apart by number, so there must be no fewer.
            None if !frames.is_empty() => {
                for frame in frames.values_mut() {
                    *frame = drawing.clone();
                }
            }
            None => _ = frames.insert(0, drawing),
        }
    }
    let numbered = frames.into_values().enumerate();
    numbered
        .map(|(frame, drawing)| Drawing { frame, ..drawing })
        .collect()
}

/// A kind of enemy or unit, which a campaign's picture of its name dresses.
pub struct Wearer<'a> {
    pub kind: &'a str,
    /// The longer side of its picture, in logical pixels.
    pub side: f32,
}

impl Sheet {
    /// A frame of the picture that the campaign has for this kind, if the sheet was dressed with one.
    pub fn costume(&self, kind: &str, frame: usize) -> Option<Sprite> {
        if !self.is_dressed {
            return None;
        }
        let name = format!("{COSTUME}{kind}");
        let sprite = self.has(&name).then(|| self.frame(&name, frame));
        #[cfg(test)]
        COSTUMES_TAKEN.with_borrow_mut(|kinds| kinds.extend(sprite.map(|_| kind.to_owned())));
        sprite
    }
}

impl Gfx {
    /// Call it between frames. Returns whether the art has changed.
    pub fn set_own_art(&mut self, art: Option<&Rc<OwnArt>>) -> bool {
        let has_changed = self.own_art.as_ref().map(Rc::as_ptr) != art.map(Rc::as_ptr);
        if has_changed {
            self.own_art = art.cloned();
            self.sheets.clear(self.gpu);
            self.thumbnails = Default::default();
        }
        has_changed
    }

    /// As `sheet`, with the costumes of those `wearers` that have one.
    pub fn dressed_sheet<'a>(
        &mut self,
        folder: &str,
        zoom: f32,
        wearers: impl Iterator<Item = Wearer<'a>>,
    ) -> Rc<Sheet> {
        let Some(art) = self.own_art.clone() else {
            return self.sheet(folder, zoom);
        };
        let wearers: Vec<Wearer> = wearers.collect();
        let mut key = folder.to_owned();
        for wearer in &wearers {
            key += &format!("\n{} {}", wearer.kind, wearer.side);
        }
        let scale = self.scale_for(zoom);
        self.sheets.get(&key, scale, None, || {
            let mut drawings = art.replace_in(folder, super::drawing::built_in_drawings(folder));
            for wearer in &wearers {
                let name = format!("{COSTUME}{}", wearer.kind);
                let files = art.costume_files(folder, wearer.kind);
                let room = Rect::sized(Vec2::splat(wearer.side));
                let size_of = |image: &Image| room.fit(image.size()).size().max(Vec2::ONE);
                drawings.extend(frames_of(&name, &[], files, size_of));
            }
            let mut sheet = Sheet::build(self.gpu, drawings, scale, None);
            sheet.is_dressed = true;
            sheet
        })
    }

    /// A picture of the campaign's, sharp at up to `zoom` times the screen's width.
    pub fn own_picture(&mut self, path: &str, zoom: f32) -> Option<Sprite> {
        let image = self.own_art.as_ref()?.pictures.get(path)?.clone();
        let scale = self.scale_for(zoom);
        let sheet = self.sheets.get(&format!("\n{path}"), scale, None, || {
            let room = Rect::sized(Vec2::splat(SCREEN.x));
            let size = room.fit(image.size()).size().max(Vec2::ONE);
            Sheet::build(
                self.gpu,
                vec![Drawing::of("", 0, &image, size)],
                scale,
                None,
            )
        });
        Some(sheet.get(""))
    }
}

#[cfg(test)]
mod tests {
    use super::super::drawing::built_in_drawings;
    use super::*;

    /// Each file is one colour, whose red is its place in `paths`, counting from 1.
    fn art(paths: &[&str]) -> OwnArt {
        let mut art = OwnArt::default();
        for (red, path) in (1..).zip(paths) {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="rgb({red},77,77)"/></svg>"#
            );
            let image = Rc::new(Image::from_svg(&svg).unwrap());
            art.sprites.push(OwnSprite::new(path, image));
        }
        art
    }

    /// For each frame, which file it shows, or 0 for the built-in picture.
    fn shown(art: &OwnArt, folder: &str, name: &str) -> Vec<u8> {
        let drawings = art.replace_in(folder, built_in_drawings(folder));
        let frames = drawings.iter().filter(|drawing| drawing.name == name);
        let file = |drawing: &Drawing| match drawing.rasterise(0.2)[..4] {
            [red, 77, 77, 255] => red,
            _ => 0,
        };
        frames.map(file).collect()
    }

    #[test]
    fn a_file_replaces_every_frame_of_its_name_and_a_numbered_one_only_that_frame() {
        let art = art(&[
            "art/Coin.svg",
            "art/coin-2.svg",
            "art/flappy/birds/owl-9.png",
        ]);
        assert_eq!(shown(&art, "flappy", "coin"), [1, 1, 2, 1]);
        assert_eq!(shown(&art, "flappy/birds", "owl"), [0, 0, 0, 0, 3]);
        assert_eq!(shown(&art, "platformer", "owl"), [0, 0, 0, 0]);
    }

    #[test]
    fn the_file_in_the_nearer_folder_wins_and_the_interface_is_left_alone() {
        let paths = [
            "art/platformer/caves/ground.svg",
            "art/ground.svg",
            "art/panel.svg",
        ];
        let art = art(&paths);
        assert_eq!(shown(&art, "platformer/caves", "ground"), [1]);
        assert_eq!(shown(&art, "platformer/tower", "ground"), [2]);
        assert_eq!(shown(&art, "platformer/tower", "ground-inner"), [0]);
        assert_eq!(shown(&art, "flappy/skin", "panel"), [3]);
        assert_eq!(shown(&art, "ui", "panel"), [0]);
    }

    #[test]
    fn one_picture_of_a_character_serves_all_its_poses() {
        let art = art(&["art/hero.svg", "art/hero-jump.svg", "art/bat.svg"]);
        assert_eq!(shown(&art, "platformer", "hero-fall"), [1, 1]);
        assert_eq!(shown(&art, "platformer", "hero-jump"), [2]);
        assert_eq!(shown(&art, "platformer", "bat-hurt"), [3]);
        assert_eq!(shown(&art, "platformer", "bat-shot"), [0]);
    }
}
