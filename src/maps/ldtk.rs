//! Reads the levels of an LDtk project.

use super::json::{items, number, pair, parse, text};
use super::model::{Label, Layer, Object, ObjectKind, TileMap, check_cell_count};
use super::shapes::{cell, cells_in_box, foot_of};
use super::{ImportError, MapEntry, PartKind, ReadOptions, check_size};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::message::Message;
use crate::level::MapFolder;
use serde_json::Value;
use std::collections::BTreeMap;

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
) -> Result<TileMap, ImportError> {
    let external = read_external(entry.json, folder)?;
    let level = external.as_ref().unwrap_or(entry.json);
    let layers = items(&level["layerInstances"]);
    let tile_size = tile_size(layers, options);
    let size = cell((pair(level, "pxWid", "pxHei") / tile_size).ceil());
    let mut map = TileMap {
        name: entry.id.clone(),
        size: Some(check_size(size, options.max_size)?),
        layers: Vec::new(),
        properties: text_fields(level),
    };
    for layer in layers {
        let mut reader = LayerReader {
            definitions: &project["defs"],
            layer,
            options,
            tile_size,
            cell_count: 0,
        };
        let mut objects = reader.tiles()?;
        objects.extend(reader.values()?);
        objects.extend(reader.entities()?);
        map.add(Layer {
            labels: vec![vec![text(&layer["__identifier"])]],
            is_int_grid: is_int_grid(layer),
            objects,
        })?;
    }
    Ok(map)
}

/// The level's own file, if its layers are kept in one.
fn read_external(level: &Value, folder: &dyn MapFolder) -> Result<Option<Value>, ImportError> {
    let Some(path) = level["externalRelPath"].as_str() else {
        return Ok(None);
    };
    if !level["layerInstances"].is_null() {
        return Ok(None);
    }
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

/// Its identifier, or else its number. Old files number their values only by their order.
fn value_name(definitions: &[Value], value: f32) -> String {
    for (position, definition) in (1u32..).zip(definitions) {
        let defined = definition["value"].as_f64().unwrap_or(f64::from(position));
        if defined == f64::from(value) {
            return match definition["identifier"].as_str() {
                Some(identifier) => identifier.to_owned(),
                None => value.to_string(),
            };
        }
    }
    value.to_string()
}

struct LayerReader<'a> {
    definitions: &'a Value,
    layer: &'a Value,
    options: &'a ReadOptions,
    tile_size: f32,
    cell_count: usize,
}

impl<'a> LayerReader<'a> {
    fn definition(&self, kind: &str, uid: &Value) -> &'a Value {
        items(&self.definitions[kind])
            .iter()
            .find(|definition| definition["uid"] == *uid)
            .unwrap_or(&Value::Null)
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
        self.cell_count += cells.len();
        check_cell_count(self.cell_count)?;
        Ok(cells)
    }

    /// One object for each label, from the top left pixel of each cell that has it.
    fn group_by_label(
        &mut self,
        kind: ObjectKind,
        corners: impl Iterator<Item = (Label, Vec2)>,
    ) -> Result<Vec<Object>, Message> {
        let mut cells_by_label = BTreeMap::<Label, Vec<IVec2>>::new();
        for (label, corner) in corners {
            let area = self.area(corner, Vec2::splat(self.grid_size()));
            let cells = self.cover(area)?;
            cells_by_label.entry(label).or_default().extend(cells);
        }
        let mut objects = Vec::new();
        for (label, mut cells) in cells_by_label {
            // Tiles can be stacked.
            cells.sort_unstable_by_key(|at| (at.y, at.x));
            cells.dedup();
            objects.push(Object {
                kind,
                labels: vec![label],
                cells,
            });
        }
        Ok(objects)
    }

    /// By tile id.
    fn tile_tags(&self) -> BTreeMap<u64, Label> {
        let tileset = self.definition("tilesets", &self.layer["__tilesetDefUid"]);
        let mut tags = BTreeMap::<u64, Label>::new();
        for tag in items(&tileset["enumTags"]) {
            for id in items(&tag["tileIds"]).iter().filter_map(Value::as_u64) {
                tags.entry(id).or_default().push(text(&tag["enumValueId"]));
            }
        }
        tags
    }

    /// In an IntGrid, tiles only dress the values, unless the tileset tags them.
    fn tiles(&mut self) -> Result<Vec<Object>, Message> {
        let layer = self.layer;
        let has_known_tag = self.options.has_known_tag;
        let tags = self.tile_tags();
        let label_of = |tile: &Value| {
            let label = tile["t"].as_u64().and_then(|id| tags.get(&id));
            label.cloned().unwrap_or_default()
        };
        let corners = items(&layer["gridTiles"])
            .iter()
            .chain(items(&layer["autoLayerTiles"]))
            .map(|tile| (label_of(tile), point(&tile["px"])))
            .filter(|(label, _)| !is_int_grid(layer) || has_known_tag(label));
        self.group_by_label(ObjectKind::Tiles, corners)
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

        let definitions = items(&self.definition("layers", &layer["layerDefUid"])["intGridValues"]);
        let grid_size = self.grid_size();
        let width = (number(&layer["__cWid"]) as u32).max(1);
        let corner = |index: u32| vec2((index % width) as f32, (index / width) as f32) * grid_size;
        let corners = dense
            .chain(sparse)
            .filter(|&(_, value)| value > 0.0)
            .map(|(index, value)| (vec![value_name(definitions, value)], corner(index)));
        self.group_by_label(ObjectKind::IntGridValue, corners)
    }

    fn entities(&mut self) -> Result<Vec<Object>, Message> {
        items(&self.layer["entityInstances"])
            .iter()
            .map(|entity| self.entity(entity))
            .collect()
    }

    fn entity(&mut self, entity: &Value) -> Result<Object, Message> {
        // Old files keep an entity's size and pivot only in its definition.
        let definition = self.definition("entities", &entity["defUid"]);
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
        let labels = vec![
            vec![text(&entity["__identifier"])],
            items(&definition["tags"]).iter().map(text).collect(),
        ];
        Ok(Object {
            kind: ObjectKind::Entity {
                foot: foot_of(area),
            },
            labels,
            cells: self.cover(area)?,
        })
    }
}
