//! Reads a Tiled map. One in XML has been given the shape of a JSON one by now.

mod data;
mod geometry;
mod parts;
mod properties;
mod tilesets;

use super::budget::Budget;
use super::json::{items, pair, text};
use super::model::{Label, Layer, Object, ObjectKind, TileMap};
use super::shapes::{Shape, cell, foot_of};
use super::stamp::Stamp;
use super::{ImportError, MapEntry, ReadOptions, check_size};
use crate::engine::embedded::stem;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::engine::message::{Message, msg};
use crate::level::MapFolder;
use crate::level::words::quoted;
use data::{Unpacker, chunks};
use geometry::Gid;
use parts::{Definition, Parts};
use serde_json::Value;
use std::collections::BTreeMap;
use tilesets::{TileUse, Tilesets};

/// What a layer takes from the groups that it is in.
#[derive(Default)]
struct Group {
    labels: Vec<Label>,
    /// In tiles.
    offset: Vec2,
    has_parallax: bool,
    /// 1 if it is hidden.
    transparency: f32,
}

fn opacity_of(json: &Value) -> f32 {
    if json["visible"] == false || json["visible"] == 0 {
        return 0.0;
    }
    json["opacity"].as_f64().unwrap_or(1.0).clamp(0.0, 1.0) as f32
}

struct Reader<'a> {
    tile_size: Vec2,
    max_size: IVec2,
    is_infinite: bool,
    tilesets: Tilesets,
    parts: Parts<'a>,
    budget: &'a mut Budget,
    layers: Vec<Layer>,
    /// Of the layer that is being read.
    stamps: Vec<Stamp>,
    /// Of the tile that was drawn last, until it is placed.
    last_stamp: Option<Stamp>,
}

pub fn read(
    entry: &MapEntry,
    is_xml: bool,
    folder: &dyn MapFolder,
    options: &ReadOptions,
    budget: &mut Budget,
) -> Result<TileMap, ImportError> {
    let json = entry.json;
    if let Some(orientation) = json["orientation"].as_str()
        && orientation != "orthogonal"
    {
        return Err(msg!("maps-orientation", orientation = quoted(orientation)).into());
    }
    let is_infinite = json["infinite"] == true || json["infinite"] == 1;
    let size = if is_infinite {
        None
    } else {
        let size = cell(pair(json, "width", "height"));
        Some(check_size(size, options.max_size)?)
    };
    let mut parts = Parts::new(folder, is_xml);
    let mut reader = Reader {
        tile_size: pair(json, "tilewidth", "tileheight").max(Vec2::ONE),
        max_size: options.max_size,
        is_infinite,
        tilesets: parts.tilesets(items(&json["tilesets"]), "")?,
        parts,
        budget,
        layers: Vec::new(),
        stamps: Vec::new(),
        last_stamp: None,
    };
    reader.read_layers(&json["layers"], &Group::default())?;
    let text_properties = properties::entries(&json["properties"])
        .filter_map(|(name, value)| Some((name, value.as_str()?.to_owned())));
    Ok(TileMap {
        name: entry.id.clone(),
        size,
        layers: reader.layers,
        lists_front_layer_first: false,
        properties: text_properties.collect(),
        missing_templates: reader.parts.missing_templates.unwrap_or_default(),
    })
}

/// The nearest of the four directions.
fn straightened(way: Vec2) -> IVec2 {
    if way.x.abs() > way.y.abs() {
        ivec2(way.x.signum() as i32, 0)
    } else {
        ivec2(0, way.y.signum() as i32)
    }
}

impl Reader<'_> {
    fn read_layers(&mut self, layers: &Value, outer: &Group) -> Result<(), ImportError> {
        for layer in items(layers) {
            let name = text(&layer["name"]);
            let label =
                properties::label([name.clone(), text(&layer["class"])], &layer["properties"]);
            let scrolls_apart = |key| layer[key].as_f64().is_some_and(|speed| speed != 1.0);
            let group = Group {
                labels: [&[label], &outer.labels[..]].concat(),
                offset: outer.offset + pair(layer, "offsetx", "offsety") / self.tile_size,
                has_parallax: outer.has_parallax
                    || scrolls_apart("parallaxx")
                    || scrolls_apart("parallaxy"),
                transparency: 1.0 - (1.0 - outer.transparency) * opacity_of(layer),
            };
            self.budget.spend_on_labels(&group.labels)?;
            let objects = match layer["type"].as_str() {
                Some("group") => {
                    self.read_layers(&layer["layers"], &group)?;
                    continue;
                }
                Some("tilelayer") => self.tiles(layer, group.offset)?,
                _ => self.objects(layer, group.offset)?,
            };
            let mut stamps = std::mem::take(&mut self.stamps);
            for stamp in &mut stamps {
                stamp.opacity *= 1.0 - group.transparency;
            }
            stamps.retain(|stamp| stamp.opacity > 0.0);
            self.layers.push(Layer {
                stamps,
                name,
                labels: group.labels,
                is_int_grid: false,
                has_parallax: group.has_parallax,
                objects,
            });
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Value, offset: Vec2) -> Result<Vec<Object>, Message> {
        let mut unpacker = Unpacker::of(layer);
        let mut places = BTreeMap::<Gid, Vec<IVec2>>::new();
        for chunk in chunks(layer, self.is_infinite) {
            let corner = cell(pair(chunk, "x", "y") + offset + 0.5);
            let (ids, size) = unpacker.unpack(chunk)?;
            self.budget.spend_work(size_of_val(&ids[..]))?;
            for (index, gid) in (0..).zip(ids.into_iter().map(Gid)) {
                if gid.id() != 0 {
                    let at = corner + ivec2(index % size.x, index / size.x);
                    places.entry(gid).or_default().push(at);
                }
            }
        }
        let mut objects = Vec::new();
        for (gid, places) in places {
            let tile = self.tilesets.find(gid);
            if !tile.tileset.is_built_in {
                objects.push(self.painted_tile(&tile, &places)?);
                self.place_stamp(objects.len() - 1, &places, 1.0)?;
            }
        }
        Ok(objects)
    }

    /// Puts the tile that was drawn last at each of `places`.
    fn place_stamp(
        &mut self,
        object: usize,
        places: &[IVec2],
        opacity: f32,
    ) -> Result<(), Message> {
        let Some(mut stamp) = self.last_stamp.take() else {
            return Ok(());
        };
        self.budget.spend_stamps(places.len())?;
        stamp.object = Some(object);
        stamp.opacity = opacity;
        self.stamps
            .extend(places.iter().map(|place| stamp.moved(place.as_vec2())));
        Ok(())
    }

    /// A tile that is larger than the grid reaches up and to the right of its place.
    fn painted_tile(&mut self, tile: &TileUse, places: &[IVec2]) -> Result<Object, Message> {
        let mut size = tile.tile().size;
        if tile.tileset.fits_the_grid || size.min_element() <= 0.0 {
            size = self.tile_size;
        }
        let frame = Rect::sized(size).moved(vec2(0.0, self.tile_size.y - size.y));
        let tile_size = self.tile_size;
        let mut object = Object::new(ObjectKind::Tiles, Vec::new());
        self.draw_tile(&mut object, tile, frame, |point| point / tile_size)?;
        self.budget.spend_on_labels(&object.labels)?;
        self.budget.spend_work(size_of::<Object>())?;
        self.budget
            .spend_cells(object.cells.len().saturating_mul(places.len() - 1))?;
        for cells in [&mut object.cells, &mut object.feet] {
            let at_each_place = |&place| cells.iter().map(move |&at| place + at);
            *cells = places.iter().flat_map(at_each_place).collect();
        }
        Ok(object)
    }

    /// Gives `object` all that comes from its tile, drawn in `frame`.
    fn draw_tile(
        &mut self,
        object: &mut Object,
        used: &TileUse,
        frame: Rect,
        to_tiles: impl Fn(Vec2) -> Vec2,
    ) -> Result<(), Message> {
        let tile = used.tile();
        let own = object.labels.first().cloned().unwrap_or_default();
        object.labels.push(tile.label.overridden_by(&own));
        object.labels.extend(tile.shape_labels.iter().cloned());
        object.labels.push(
            used.tileset
                .label
                .overridden_by(&tile.label)
                .overridden_by(&own),
        );
        object.picture.clone_from(&tile.picture);
        object.collision = tile.collision;
        object.up = straightened(to_tiles(used.gid.flip(Vec2::NEG_Y)) - to_tiles(Vec2::ZERO));

        let (image, shapes) = used.drawn_in(frame);
        let image = image.transformed(&to_tiles);
        object.feet = vec![foot_of(image.bounds())];
        if self.budget.wants_stamps {
            let (across, down) = image.first_and_last_sides();
            self.last_stamp = used.image().map(|part| Stamp {
                image: part,
                centre: image.bounds().centre(),
                across,
                down,
                opacity: 1.0,
                object: None,
            });
        }
        // Within one cell, the shapes can say no more than that there are some.
        let is_one_cell = image.bounds().size().max_element() < 1.5;
        if shapes.is_empty() || is_one_cell {
            self.cover(object, &image)?;
        }
        for shape in shapes {
            let shape = shape.transformed(&to_tiles);
            if is_one_cell {
                self.budget.spend_work(shape.work())?;
            } else {
                self.cover(object, &shape)?;
            }
        }
        Ok(())
    }

    fn cover(&mut self, object: &mut Object, shape: &Shape) -> Result<(), Message> {
        self.budget.spend_work(shape.work())?;
        let cells = shape.cells(self.max_size);
        self.budget.spend_cells(cells.len())?;
        object.cells.extend(cells);
        Ok(())
    }

    fn objects(&mut self, layer: &Value, offset: Vec2) -> Result<Vec<Object>, ImportError> {
        let mut objects = Vec::new();
        for json in items(&layer["objects"]) {
            let path = json["template"].as_str();
            let template = match path {
                Some(path) => self.parts.template(path)?,
                None => Definition::default(),
            };
            let definition = template.changed_by(json, &self.tilesets);
            let mut object = self.object(&definition, offset)?;
            // A template's file is usually named for what it holds.
            object
                .labels
                .extend(path.map(|path| Label::named([stem(path).into()])));
            self.budget.spend_on_labels(&object.labels)?;
            if definition.is_text {
                self.last_stamp = None;
            } else {
                self.place_stamp(objects.len(), &[IVec2::ZERO], opacity_of(json))?;
                objects.push(object);
            }
        }
        Ok(objects)
    }

    fn object(&mut self, definition: &Definition, offset: Vec2) -> Result<Object, Message> {
        let geometry = &definition.geometry;
        let tile_size = self.tile_size;
        let to_tiles = |point| geometry.place(point) / tile_size + offset;
        let mut object = Object::new(ObjectKind::Shape, vec![definition.label()]);
        if let Some(tile) = &definition.tile {
            object.kind = ObjectKind::TileObject;
            // In old maps, a tile object has no size of its own.
            let size = [geometry.size, tile.tile().size]
                .into_iter()
                .find(|size| size.min_element() > 0.0)
                .unwrap_or(tile_size);
            let frame = Rect::sized(size).moved(-size * tile.tileset.alignment);
            self.budget.spend_work(geometry.shape().work())?;
            self.draw_tile(&mut object, tile, frame, to_tiles)?;
            return Ok(object);
        }
        let shape = geometry.shape().transformed(to_tiles);
        object.feet = vec![foot_of(shape.bounds())];
        object.up = straightened(geometry.rotation.rotate(Vec2::NEG_Y));
        self.cover(&mut object, &shape)?;
        // A click with the rectangle tool leaves one of no size. If it has no name, that was a slip.
        if definition.is_point || object.cells.is_empty() && object.labels[0] != Label::default() {
            object.kind = ObjectKind::Point;
        }
        Ok(object)
    }
}
