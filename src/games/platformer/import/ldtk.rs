//! Reads the levels of an LDtk project.

use super::plan::{
    Label, Layer, Piece, Plan, cell, cells_in, foot_of, items, number, pair, text, within_cells,
    within_size,
};
use super::{Role, parse};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::level::MapFolder;
use crate::level::words::quoted;
use serde_json::Value;
use std::collections::BTreeMap;

/// A project with several worlds keeps its levels in those, and none at the root.
pub fn levels(project: &Value) -> Vec<(String, &Value)> {
    let worlds = items(&project["worlds"]);
    let prefix = |world: &Value| {
        if worlds.len() > 1 {
            text(&world["identifier"]) + "-"
        } else {
            String::new()
        }
    };
    let in_worlds = worlds.iter().flat_map(|world| {
        items(&world["levels"])
            .iter()
            .map(move |level| (prefix(world), level))
    });
    let all = items(&project["levels"])
        .iter()
        .map(|level| (String::new(), level))
        .chain(in_worlds);
    all.map(|(prefix, level)| (prefix + &text(&level["identifier"]), level))
        .collect()
}

pub fn read(
    project: &Value,
    name: String,
    level: &Value,
    folder: &dyn MapFolder,
) -> Result<Plan, String> {
    let read = |path| {
        folder
            .beside(path)
            .and_then(|bytes| parse(&bytes))
            .map_err(|cause| format!("its level file {} cannot be opened: {cause}", quoted(path)))
    };
    let external = level["externalRelPath"]
        .as_str()
        .filter(|_| level["layerInstances"].is_null())
        .map(read)
        .transpose()?;
    let level = external.as_ref().unwrap_or(level);
    let layers = items(&level["layerInstances"]);
    // One of our tiles is a cell of the layer that is most likely to be the ground.
    let likelihood = |layer: &&Value| {
        (
            layer["__type"] == "IntGrid",
            Role::guess(&[text(&layer["__identifier"])], true) == Some(Role::Solid),
            layer["__type"] != "Entities",
        )
    };
    let tile_size = layers
        .iter()
        .max_by_key(likelihood)
        .map_or(16.0, |layer| number(&layer["__gridSize"]))
        .max(1.0);
    let size = within_size(cell((pair(level, "pxWid", "pxHei") / tile_size).ceil()))?;
    let fields = items(&level["fieldInstances"]).iter();
    let overrides = fields.filter_map(|field| {
        Some((
            text(&field["__identifier"]),
            Role::named(field["__value"].as_str()?).ok()?,
        ))
    });
    let mut plan = Plan {
        name,
        size: Some(size),
        layers: Vec::new(),
        overrides: overrides.collect(),
    };
    for layer in layers {
        let mut reader = LayerReader {
            definitions: &project["defs"],
            layer,
            tile_size,
            cell_count: 0,
        };
        let pieces = [reader.tiles()?, reader.values()?, reader.entities()?]
            .into_iter()
            .flatten()
            .collect();
        plan.add(Layer {
            labels: vec![vec![text(&layer["__identifier"])]],
            is_int_grid: layer["__type"] == "IntGrid",
            pieces,
        })?;
    }
    Ok(plan)
}

fn point(pair: &Value) -> Vec2 {
    vec2(number(&pair[0]), number(&pair[1]))
}

struct LayerReader<'a> {
    definitions: &'a Value,
    layer: &'a Value,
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

    fn grid(&self) -> f32 {
        number(&self.layer["__gridSize"])
    }

    /// From the layer's pixels to our tiles.
    fn area(&self, corner: Vec2, size: Vec2) -> Rect {
        Rect::sized(size / self.tile_size).moved(
            (corner + pair(self.layer, "__pxTotalOffsetX", "__pxTotalOffsetY")) / self.tile_size,
        )
    }

    fn cover(&mut self, area: Rect) -> Result<Vec<IVec2>, String> {
        let cells: Vec<IVec2> = cells_in(area).collect();
        self.cell_count += cells.len();
        within_cells(self.cell_count).map(|()| cells)
    }

    /// One piece for each label, from the top left pixel of each cell that has it.
    fn pieces(
        &mut self,
        is_a_value: bool,
        cells: impl Iterator<Item = (Label, Vec2)>,
    ) -> Result<Vec<Piece>, String> {
        let mut by_label = BTreeMap::<Label, Vec<IVec2>>::new();
        for (label, corner) in cells {
            by_label
                .entry(label)
                .or_default()
                .extend(self.cover(self.area(corner, Vec2::splat(self.grid())))?);
        }
        for cells in by_label.values_mut() {
            // Tiles can be stacked.
            cells.sort_unstable_by_key(|at| (at.y, at.x));
            cells.dedup();
        }
        Ok(by_label
            .into_iter()
            .map(|(label, cells)| Piece {
                labels: vec![label],
                cells,
                foot: None,
                is_a_value,
            })
            .collect())
    }

    /// In an IntGrid, tiles only dress the values, unless the tileset tags them.
    fn tiles(&mut self) -> Result<Vec<Piece>, String> {
        let (layer, mut tags) = (self.layer, BTreeMap::<u64, Label>::new());
        for tag in items(&self.definition("tilesets", &layer["__tilesetDefUid"])["enumTags"]) {
            for id in items(&tag["tileIds"]).iter().filter_map(Value::as_u64) {
                tags.entry(id).or_default().push(text(&tag["enumValueId"]));
            }
        }
        let tiles = items(&layer["gridTiles"])
            .iter()
            .chain(items(&layer["autoLayerTiles"]));
        let labelled = tiles.map(|tile| {
            (
                tile["t"]
                    .as_u64()
                    .and_then(|id| tags.get(&id))
                    .cloned()
                    .unwrap_or_default(),
                point(&tile["px"]),
            )
        });
        self.pieces(
            false,
            labelled.filter(|(label, _)| {
                layer["__type"] != "IntGrid" || Role::guess(label, false).is_some()
            }),
        )
    }

    /// Before LDtk 0.8 they are a sparse list, in which 0 is the first value and not a gap.
    fn values(&mut self) -> Result<Vec<Piece>, String> {
        let (layer, grid) = (self.layer, self.grid());
        let known = items(&self.definition("layers", &layer["layerDefUid"])["intGridValues"]);
        let dense = (0..).zip(items(&layer["intGridCsv"]).iter().map(number));
        let sparse = items(&layer["intGrid"])
            .iter()
            .filter(|_| layer["intGridCsv"].is_null());
        let sparse =
            sparse.map(|entry| (number(&entry["coordId"]) as u32, number(&entry["v"]) + 1.0));
        let name = |value: f32| {
            let entry = (1u32..).zip(known).find(|(place, entry)| {
                entry["value"].as_f64().unwrap_or(f64::from(*place)) == f64::from(value)
            });
            entry
                .and_then(|entry| entry.1["identifier"].as_str())
                .map_or_else(|| value.to_string(), String::from)
        };
        let width = (number(&layer["__cWid"]) as u32).max(1);
        let corner = |index: u32| vec2((index % width) as f32, (index / width) as f32) * grid;
        self.pieces(
            true,
            dense
                .chain(sparse)
                .filter(|cell| cell.1 > 0.0)
                .map(|(index, value)| (vec![name(value)], corner(index))),
        )
    }

    fn entities(&mut self) -> Result<Vec<Piece>, String> {
        let layer = self.layer;
        let piece = |entity: &Value| {
            // Old files keep an entity's size and pivot only in its definition.
            let definition = self.definition("entities", &entity["defUid"]);
            let size = pair(
                if entity["width"].is_null() {
                    definition
                } else {
                    entity
                },
                "width",
                "height",
            );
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
            Ok(Piece {
                labels,
                cells: self.cover(area)?,
                foot: Some(foot_of(area)),
                is_a_value: false,
            })
        };
        items(&layer["entityInstances"]).iter().map(piece).collect()
    }
}
