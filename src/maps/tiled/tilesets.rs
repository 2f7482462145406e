//! What a tileset says of each of its tiles.

use super::geometry::{Geometry, Gid};
use super::parts::path_from;
use super::properties::{class, label};
use crate::engine::embedded::stem;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::maps::json::{items, members, number, pair, text};
use crate::maps::model::{Label, Picture, TileCollision};
use crate::maps::shapes::Shape;
use crate::maps::stamp::TileImage;
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// An image with more tiles than this, unless in one strip, holds many things, and its name is no hint.
const MAX_FRAMES: f32 = 16.0;

#[derive(Default)]
pub struct Tileset {
    /// One of Tiled's own, whose tiles are marks for the editor.
    pub is_built_in: bool,
    pub label: Label,
    /// Where in a tile object its origin is, from 0 to 1.
    pub alignment: Vec2,
    /// Whether a tile layer draws its tiles at the size of the grid.
    pub fits_the_grid: bool,
    offset: Vec2,
    keeps_aspect: bool,
    tiles: BTreeMap<u32, Tile>,
    /// Any tile that is not listed.
    plain: Tile,
    sheet: Option<TileSheet>,
}

/// One image that holds all of a tileset's tiles, in rows. Lengths are in pixels.
struct TileSheet {
    path: Rc<str>,
    tile_size: Vec2,
    margin: f32,
    spacing: f32,
    columns: u32,
}

impl TileSheet {
    fn read(json: &Value, owner: &str) -> Option<Self> {
        let tile_size = pair(json, "tilewidth", "tileheight");
        let margin = number(&json["margin"]);
        let spacing = number(&json["spacing"]);
        // Early versions did not write the number of columns.
        let room = number(&json["imagewidth"]) - margin + spacing;
        let columns = json["columns"].as_f64().map(|columns| columns as u32);
        let columns = columns.unwrap_or((room / (tile_size.x + spacing)) as u32);
        Some(Self {
            path: path_from(owner, json["image"].as_str()?).into(),
            tile_size,
            margin,
            spacing,
            columns: columns.max(1),
        })
    }

    fn tile(&self, id: u32) -> TileImage {
        let place = vec2((id % self.columns) as f32, (id / self.columns) as f32);
        let corner = place * (self.tile_size + self.spacing) + self.margin;
        TileImage {
            path: self.path.clone(),
            crop: Rect::sized(self.tile_size).moved(corner),
        }
    }
}

#[derive(Clone, Default)]
pub struct Tile {
    pub label: Label,
    /// The names and properties of its collision shapes.
    pub shape_labels: Vec<Label>,
    pub picture: Option<Picture>,
    /// In pixels. It is zero if the tileset does not say.
    pub size: Vec2,
    pub collision: TileCollision,
    shapes: Vec<Shape>,
    /// Only a tile of a collection has one of its own.
    image: Option<TileImage>,
}

/// Before Tiled 1.2, tiles and their properties were two dictionaries by id.
fn by_id(dictionary: &Value) -> impl Iterator<Item = (u32, &Value)> {
    members(dictionary).filter_map(|(id, value)| Some((id.parse().ok()?, value)))
}

fn picture(owner: &Value, is_sheet: bool) -> Option<Picture> {
    let name: String = stem(owner["image"].as_str()?).chars().take(80).collect();
    (!name.is_empty()).then_some(Picture { name, is_sheet })
}

/// With none given it is the bottom left, in an orthogonal map.
fn alignment(name: &str) -> Vec2 {
    match name {
        "topleft" => vec2(0.0, 0.0),
        "top" => vec2(0.5, 0.0),
        "topright" => vec2(1.0, 0.0),
        "left" => vec2(0.0, 0.5),
        "center" => vec2(0.5, 0.5),
        "right" => vec2(1.0, 0.5),
        "bottom" => vec2(0.5, 1.0),
        "bottomright" => vec2(1.0, 1.0),
        _ => vec2(0.0, 1.0),
    }
}

impl Tileset {
    /// `owner` is the path, from the map, of the file that it is written in.
    pub fn read(json: &Value, owner: &str) -> Self {
        let size = pair(json, "tilewidth", "tileheight");
        let frames = (pair(json, "imagewidth", "imageheight") / size).floor();
        let mut plain = Tile {
            size,
            ..Tile::default()
        };
        if frames.y == 1.0 || (1.0..=MAX_FRAMES).contains(&frames.element_product()) {
            plain.picture = picture(json, frames != Vec2::ONE);
        }

        let mut tiles = BTreeMap::new();
        let listed = items(&json["tiles"])
            .iter()
            .map(|tile| (number(&tile["id"]) as u32, tile));
        for (id, tile) in listed.chain(by_id(&json["tiles"])) {
            tiles.insert(id, Tile::read(tile, &plain, owner));
        }
        for (id, properties) in by_id(&json["tileproperties"]) {
            let tile = tiles.entry(id).or_insert_with(|| plain.clone());
            tile.label.properties = label([], properties).properties;
        }
        Self {
            is_built_in: false,
            label: label([text(&json["class"])], &json["properties"]),
            alignment: alignment(&text(&json["objectalignment"])),
            fits_the_grid: json["tilerendersize"] == "grid",
            offset: pair(&json["tileoffset"], "x", "y"),
            keeps_aspect: json["fillmode"] == "preserve-aspect-fit",
            tiles,
            plain,
            sheet: TileSheet::read(json, owner),
        }
    }

    pub fn built_in() -> Self {
        Self {
            is_built_in: true,
            ..Self::default()
        }
    }
}

impl Tile {
    fn read(json: &Value, plain: &Self, owner: &str) -> Self {
        let mut tile = plain.clone();
        tile.label = label([class(json)], &json["properties"]);
        tile.picture = picture(json, false).or(tile.picture);
        // A tile of a collection has an image of its own, and may use just a part of it.
        for size in [
            pair(json, "imagewidth", "imageheight"),
            pair(json, "width", "height"),
        ] {
            if size.min_element() > 0.0 {
                tile.size = size;
            }
        }
        tile.image = json["image"].as_str().map(|path| TileImage {
            path: path_from(owner, path).into(),
            crop: Rect::sized(tile.size).moved(pair(json, "x", "y")),
        });
        for object in items(&json["objectgroup"]["objects"]) {
            tile.add_shape(object);
        }
        tile
    }

    fn add_shape(&mut self, object: &Value) {
        let geometry = Geometry::default().changed_by(object);
        let shape = geometry.shape().transformed(|point| geometry.place(point));
        let size = shape.bounds().size();
        // A point marks a place, such as a gun's muzzle.
        if size == Vec2::ZERO {
            return;
        }
        if shape.is_box() && size.x >= self.size.x * 0.9 {
            self.collision = TileCollision::Block;
        } else if self.collision == TileCollision::None {
            self.collision = TileCollision::Shaped;
        }
        self.shapes.push(shape);
        self.shape_labels.push(label(
            [text(&object["name"]), class(object)],
            &object["properties"],
        ));
    }
}

/// A map's or a template's, by their first ids.
#[derive(Default)]
pub struct Tilesets(pub BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    pub fn find(&self, gid: Gid) -> TileUse {
        match self.0.range(..=gid.id()).next_back() {
            Some((first_id, tileset)) => TileUse {
                tileset: tileset.clone(),
                id: gid.id() - first_id,
                gid,
            },
            None => TileUse {
                tileset: Rc::new(Tileset::read(&Value::Null, "")),
                id: 0,
                gid,
            },
        }
    }
}

/// A tile as a map uses it, with its flips.
#[derive(Clone)]
pub struct TileUse {
    pub tileset: Rc<Tileset>,
    pub gid: Gid,
    id: u32,
}

impl TileUse {
    pub fn tile(&self) -> &Tile {
        let tileset = &self.tileset;
        tileset.tiles.get(&self.id).unwrap_or(&tileset.plain)
    }

    pub fn image(&self) -> Option<TileImage> {
        match &self.tileset.sheet {
            Some(sheet) => Some(sheet.tile(self.id)),
            None => self.tile().image.clone(),
        }
    }

    /// Its image and its collision shapes, when it is drawn to fill `frame`.
    pub fn drawn_in(&self, frame: Rect) -> (Shape, Vec<Shape>) {
        let tile = self.tile();
        let size = if tile.size.min_element() > 0.0 {
            tile.size
        } else {
            frame.size().max(Vec2::ONE)
        };
        let mut scale = frame.size() / size;
        if self.tileset.keeps_aspect {
            scale = Vec2::splat(scale.min_element());
        }
        let mut centre = frame.centre() + self.tileset.offset * scale;
        // On its side, it keeps its bottom left corner.
        if self.gid.is_transposed() {
            centre += (frame.height() - frame.width()) / 2.0;
        }
        let draw = |shape: &Shape| {
            shape.transformed(|point| centre + self.gid.flip((point - size / 2.0) * scale))
        };
        let image = draw(&Shape::rectangle(Rect::sized(size)));
        (image, tile.shapes.iter().map(draw).collect())
    }
}
