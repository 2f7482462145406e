//! Reads the levels of an LDtk project.

use super::budget::Budget;
use super::json::{items, number, pair, text};
use super::model::{Label, Layer, Object, ObjectKind, Property, PropertyValue, TileMap};
use super::shapes::{cell, cells_in_box, foot_of};
use super::stamp::{Stamp, TileImage};
use super::{ImportError, MapEntry, PartKind, ReadOptions, check_size, document};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::message::Message;
use crate::level::MapFolder;
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What it costs to look at one item of a list.
const WORK_PER_LOOKUP: usize = 8;

/// A project with several worlds keeps its levels in those, and none at the root.
pub fn levels(project: &Value) -> Vec<MapEntry<'_>> {
    let mut entries = Vec::new();
    for json in items(&project["levels"]) {
        let id = text(&json["identifier"]);
        entries.push(MapEntry { id, json });
    }
    let worlds = items(&project["worlds"]);
    for world in worlds {
        for json in items(&world["levels"]) {
            let mut id = text(&json["identifier"]);
            if worlds.len() > 1 {
                id = format!("{}-{id}", text(&world["identifier"]));
            }
            entries.push(MapEntry { id, json });
        }
    }
    entries
}

pub fn read(
    project: &Value,
    entry: &MapEntry,
    folder: &dyn MapFolder,
    options: &ReadOptions,
    budget: &mut Budget,
) -> Result<TileMap, ImportError> {
    let external = read_external(entry.json, folder, budget)?;
    let level = external.as_ref().unwrap_or(entry.json);
    let layers = items(&level["layerInstances"]);
    let tile_size = tile_size(layers, options);
    let size = cell((pair(level, "pxWid", "pxHei") / tile_size).ceil());
    let mut map = TileMap {
        name: entry.id.clone(),
        size: Some(check_size(size, options.max_size)?),
        layers: Vec::new(),
        lists_front_layer_first: true,
        properties: text_fields(level),
        missing_templates: Vec::new(),
    };
    for layer in layers {
        let mut reader = LayerReader {
            definitions: &project["defs"],
            layer,
            options,
            tile_size,
            budget,
        };
        let (tile_ids, mut objects): (Vec<u64>, Vec<Object>) = reader.tiles()?.into_iter().unzip();
        objects.extend(reader.values()?);
        objects.extend(reader.entities()?);
        let name = text(&layer["__identifier"]);
        map.layers.push(Layer {
            labels: vec![Label::named([name.clone()])],
            name,
            has_parallax: reader.has_parallax()?,
            is_int_grid: is_int_grid(layer),
            stamps: reader.stamps(&tile_ids)?,
            objects,
        });
    }
    Ok(map)
}

/// The level's own file, if its layers are kept in one.
fn read_external(
    level: &Value,
    folder: &dyn MapFolder,
    budget: &mut Budget,
) -> Result<Option<Value>, ImportError> {
    let Some(path) = level["externalRelPath"].as_str() else {
        return Ok(None);
    };
    if !level["layerInstances"].is_null() {
        return Ok(None);
    }
    let parse = |bytes: &[u8]| {
        budget.spend_work(bytes.len())?;
        document::parse(bytes)
    };
    PartKind::Level.open(path, folder, parse).map(Some)
}

fn is_int_grid(layer: &Value) -> bool {
    layer["__type"] == "IntGrid"
}

/// In pixels. One of our tiles is a cell of the layer that is most likely to be the ground.
fn tile_size(layers: &[Value], options: &ReadOptions) -> f32 {
    let ground = layers.iter().max_by_key(|layer| {
        let is_named_ground = (options.is_ground_layer)(&text(&layer["__identifier"]));
        let has_tiles = layer["__type"] != "Entities";
        (is_int_grid(layer), is_named_ground, has_tiles)
    });
    match ground {
        Some(layer) => number(&layer["__gridSize"]).max(1.0),
        None => 16.0,
    }
}

fn text_fields(level: &Value) -> Vec<(String, String)> {
    let mut fields = Vec::new();
    for field in items(&level["fieldInstances"]) {
        if let Some(value) = field["__value"].as_str() {
            fields.push((text(&field["__identifier"]), value.to_owned()));
        }
    }
    fields
}

fn point(pair: &Value) -> Vec2 {
    vec2(number(&pair[0]), number(&pair[1]))
}

/// Its identifier or else its number, and its group's. Old files number values only by their order.
fn value_label(layer_definition: &Value, value: u32) -> Label {
    for (position, definition) in (1u32..).zip(items(&layer_definition["intGridValues"])) {
        if definition["value"].as_f64().unwrap_or(f64::from(position)) != f64::from(value) {
            continue;
        }
        let name = match definition["identifier"].as_str() {
            Some(identifier) => identifier.to_owned(),
            None => value.to_string(),
        };
        let group = items(&layer_definition["intGridValuesGroups"])
            .iter()
            .find(|group| group["uid"] == definition["groupUid"]);
        let group_name = group.map(|group| text(&group["identifier"]));
        return Label::named([name, group_name.unwrap_or_default()]);
    }
    Label::named([value.to_string()])
}

/// Every entity has all the fields of its kind, so only a switch or an enum's value tells them apart.
fn field(json: &Value) -> Option<Property> {
    let value = match &json["__value"] {
        Value::Bool(true) => PropertyValue::On,
        Value::Bool(false) => PropertyValue::Off,
        Value::String(value) if text(&json["__type"]).contains("Enum") => {
            PropertyValue::Text(value.clone())
        }
        _ => return None,
    };
    Some(Property {
        name: text(&json["__identifier"]),
        value,
    })
}

struct LayerReader<'a> {
    definitions: &'a Value,
    layer: &'a Value,
    options: &'a ReadOptions,
    tile_size: f32,
    budget: &'a mut Budget,
}

impl<'a> LayerReader<'a> {
    fn definition(&mut self, kind: &str, uid: &Value) -> Result<&'a Value, Message> {
        let definitions = items(&self.definitions[kind]);
        self.budget
            .spend_work(definitions.len() * WORK_PER_LOOKUP)?;
        let found = definitions
            .iter()
            .find(|definition| definition["uid"] == *uid);
        Ok(found.unwrap_or(&Value::Null))
    }

    fn has_parallax(&mut self) -> Result<bool, Message> {
        let definition = self.definition("layers", &self.layer["layerDefUid"])?;
        Ok(pair(definition, "parallaxFactorX", "parallaxFactorY") != Vec2::ZERO)
    }

    fn grid_size(&self) -> f32 {
        number(&self.layer["__gridSize"])
    }

    /// From the layer's pixels to our tiles.
    fn area(&self, corner: Vec2, size: Vec2) -> Rect {
        let offset = pair(self.layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
        Rect::sized(size / self.tile_size).moved((corner + offset) / self.tile_size)
    }

    /// The cells of `area`, which count towards the limit.
    fn cover(&mut self, area: Rect) -> Result<Vec<IVec2>, Message> {
        let cells: Vec<IVec2> = cells_in_box(area, self.options.max_size).collect();
        self.budget.spend_cells(cells.len())?;
        Ok(cells)
    }

    /// From the top left pixel of each cell that it is painted in.
    fn painted(
        &mut self,
        kind: ObjectKind,
        label: Label,
        corners: &[Vec2],
    ) -> Result<Object, Message> {
        let mut object = Object::new(kind, vec![label]);
        self.budget.spend_on_labels(&object.labels)?;
        for &corner in corners {
            let area = self.area(corner, Vec2::splat(self.grid_size()));
            object.cells.extend(self.cover(area)?);
        }
        // Tiles can be stacked.
        object.cells.sort_unstable_by_key(|at| (at.y, at.x));
        object.cells.dedup();
        object.feet = object.cells.clone();
        Ok(object)
    }

    /// By tile id.
    fn tile_tags(&mut self) -> Result<BTreeMap<u64, Label>, Message> {
        let tileset = self.definition("tilesets", &self.layer["__tilesetDefUid"])?;
        let mut tags = BTreeMap::<u64, Label>::new();
        for tag in items(&tileset["enumTags"]) {
            let name = text(&tag["enumValueId"]);
            let ids = items(&tag["tileIds"]);
            self.budget
                .spend_work((ids.len() + 1) * (name.len() + WORK_PER_LOOKUP))?;
            for id in ids.iter().filter_map(Value::as_u64) {
                tags.entry(id).or_default().names.push(name.clone());
            }
        }
        Ok(tags)
    }

    /// From the back.
    fn placed_tiles(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        let by_hand = items(&self.layer["gridTiles"]);
        by_hand.iter().chain(items(&self.layer["autoLayerTiles"]))
    }

    /// `tile_ids` are those of the layer's first objects, in order.
    fn stamps(&mut self, tile_ids: &[u64]) -> Result<Vec<Stamp>, Message> {
        let layer = self.layer;
        let path = layer["__tilesetRelPath"].as_str();
        let is_shown = self.budget.wants_stamps && layer["visible"] != false;
        let Some(path) = path.filter(|_| is_shown).map(Rc::<str>::from) else {
            return Ok(Vec::new());
        };
        self.budget.spend_stamps(self.placed_tiles().count())?;
        let tileset = self.definition("tilesets", &layer["__tilesetDefUid"])?;
        let side = tileset["tileGridSize"].as_f64().map(|side| side as f32);
        let size = Vec2::splat(side.unwrap_or(self.grid_size()));
        let opacity_of = |value: &Value| value.as_f64().unwrap_or(1.0).clamp(0.0, 1.0) as f32;
        let mut stamps = Vec::new();
        for tile in self.placed_tiles() {
            let area = self.area(point(&tile["px"]), size);
            // Bit 0 flips it across, and bit 1 upside down.
            let flips = tile["f"].as_u64().unwrap_or(0);
            let sign = |bit: u64| if flips & bit == 0 { 1.0 } else { -1.0 };
            let id = tile["t"].as_u64().unwrap_or(0);
            stamps.push(Stamp {
                image: TileImage {
                    path: path.clone(),
                    crop: Rect::sized(size).moved(point(&tile["src"])),
                },
                centre: area.centre(),
                across: vec2(area.width() * sign(1), 0.0),
                down: vec2(0.0, area.height() * sign(2)),
                opacity: opacity_of(&layer["__opacity"]) * opacity_of(&tile["a"]),
                object: tile_ids.binary_search(&id).ok(),
            });
        }
        Ok(stamps)
    }

    /// Each with its tile's id. In an IntGrid, tiles only dress the values, unless the tileset tags them.
    fn tiles(&mut self) -> Result<Vec<(u64, Object)>, Message> {
        let layer = self.layer;
        let mut corners_by_id = BTreeMap::<u64, Vec<Vec2>>::new();
        for tile in self.placed_tiles() {
            let id = tile["t"].as_u64();
            corners_by_id
                .entry(id.unwrap_or(0))
                .or_default()
                .push(point(&tile["px"]));
        }
        let mut tags = self.tile_tags()?;
        let mut objects = Vec::new();
        for (id, corners) in corners_by_id {
            let label = tags.remove(&id).unwrap_or_default();
            if !is_int_grid(layer) || (self.options.has_known_tag)(&label) {
                objects.push((id, self.painted(ObjectKind::Tiles, label, &corners)?));
            }
        }
        Ok(objects)
    }

    /// Before LDtk 0.8 they are a sparse list, in which 0 is the first value and not a gap.
    fn values(&mut self) -> Result<Vec<Object>, Message> {
        let layer = self.layer;
        let dense = (0..).zip(items(&layer["intGridCsv"]).iter().map(number));
        let sparse_entries = if layer["intGridCsv"].is_null() {
            items(&layer["intGrid"])
        } else {
            &[]
        };
        let sparse = sparse_entries
            .iter()
            .map(|entry| (number(&entry["coordId"]) as u32, number(&entry["v"]) + 1.0));

        let width = (number(&layer["__cWid"]) as u32).max(1);
        let mut corners_by_value = BTreeMap::<u32, Vec<Vec2>>::new();
        for (index, value) in dense.chain(sparse).filter(|&(_, value)| value >= 1.0) {
            let corner = vec2((index % width) as f32, (index / width) as f32) * self.grid_size();
            corners_by_value
                .entry(value as u32)
                .or_default()
                .push(corner);
        }
        let definition = self.definition("layers", &layer["layerDefUid"])?;
        let lookups = items(&definition["intGridValues"]).len()
            + items(&definition["intGridValuesGroups"]).len();
        let mut objects = Vec::new();
        for (value, corners) in corners_by_value {
            self.budget.spend_work(lookups * WORK_PER_LOOKUP)?;
            let label = value_label(definition, value);
            objects.push(self.painted(ObjectKind::IntGridValue, label, &corners)?);
        }
        Ok(objects)
    }

    fn entities(&mut self) -> Result<Vec<Object>, Message> {
        items(&self.layer["entityInstances"])
            .iter()
            .map(|entity| self.entity(entity))
            .collect()
    }

    fn entity(&mut self, entity: &Value) -> Result<Object, Message> {
        // Old files keep an entity's size and pivot only in its definition.
        let definition = self.definition("entities", &entity["defUid"])?;
        let size = if entity["width"].is_null() {
            pair(definition, "width", "height")
        } else {
            pair(entity, "width", "height")
        };
        let pivot = if entity["__pivot"].is_null() {
            pair(definition, "pivotX", "pivotY")
        } else {
            point(&entity["__pivot"])
        };
        let area = self.area(point(&entity["px"]) - pivot * size, size);
        let own = Label {
            properties: items(&entity["fieldInstances"])
                .iter()
                .filter_map(field)
                .collect(),
            ..Label::named([text(&entity["__identifier"])])
        };
        let tags = entity.get("__tags").unwrap_or(&definition["tags"]);
        let labels = vec![own, Label::named(items(tags).iter().map(text))];
        self.budget.spend_on_labels(&labels)?;
        Ok(Object {
            feet: vec![foot_of(area)],
            cells: self.cover(area)?,
            ..Object::new(ObjectKind::Shape, labels)
        })
    }
}
