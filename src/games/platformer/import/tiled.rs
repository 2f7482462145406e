//! Reads a Tiled JSON map.

use super::Role;
use super::plan::{
    Label, Layer, MAX_CELLS, Piece, Plan, cell, cells_in, foot_of, items, number, pair, text,
    within_cells, within_size,
};
use super::tilesets::{class, flags, properties, tile_labels};
use crate::engine::embedded::stem;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, unit_at, vec2};
use crate::games::platformer::rules::map::MAX_COLUMNS;
use crate::level::MapFolder;
use crate::level::words::quoted;
use base64::Engine;
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::Read;

/// The top four bits of a tile's id say how it is flipped.
const ID_BITS: u32 = 0x0fff_ffff;
const MAX_POINTS: usize = 500;

struct Reader {
    tile_size: Vec2,
    labels: BTreeMap<u32, Label>,
    plan: Plan,
}

pub fn read(map: &Value, name: &str, folder: &dyn MapFolder) -> Result<Plan, String> {
    if let Some(other) = map["orientation"]
        .as_str()
        .filter(|&orientation| orientation != "orthogonal")
    {
        return Err(format!(
            "its orientation is {}, and only orthogonal maps can be played",
            quoted(other)
        ));
    }
    let size = (map["infinite"] != true)
        .then(|| within_size(cell(pair(map, "width", "height"))))
        .transpose()?;
    let overrides = properties(&map["properties"])
        .filter_map(|(name, role)| Some((name, Role::named(role.as_str()?).ok()?)));
    let plan = Plan {
        name: name.into(),
        size,
        layers: Vec::new(),
        overrides: overrides.collect(),
    };
    let mut reader = Reader {
        tile_size: pair(map, "tilewidth", "tileheight").max(Vec2::ONE),
        labels: tile_labels(map, folder)?,
        plan,
    };
    reader.read_layers(&map["layers"], &[], Vec2::ZERO)?;
    Ok(reader.plan)
}

fn tile_ids(data: &Value, compression: &str) -> Result<Vec<u32>, String> {
    let Some(encoded) = data.as_str() else {
        return Ok(items(data)
            .iter()
            .map(|id| id.as_u64().unwrap_or(0) as u32)
            .collect());
    };
    let packed = base64::engine::general_purpose::STANDARD
        .decode(encoded.trim())
        .map_err(|_| "is not base64")?;
    let (packed, mut bytes) = (packed.as_slice(), Vec::new());
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|_| "is damaged")?)
        }
        other => return Err(format!("has the unknown compression {}", quoted(other))),
    };
    unpacker
        .take(MAX_CELLS as u64 * 4 + 4)
        .read_to_end(&mut bytes)
        .map_err(|_| "is damaged")?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .map(|&id| u32::from_le_bytes(id))
        .collect())
}

/// The cells whose middles are inside a polygon: in each row, those between two of its sides.
fn cells_inside(corners: &[Vec2], bounds: Rect) -> Vec<IVec2> {
    let (left, mut cells) = (cell(bounds.min).x, Vec::new());
    for row in cells_in(Rect {
        max: bounds.at(0.0, 1.0),
        ..bounds
    })
    .map(|at| at.y)
    {
        let (y, sides) = (
            row as f32 + 0.5,
            corners.iter().zip(corners.iter().cycle().skip(1)),
        );
        let column = |(a, b): (&Vec2, &Vec2)| {
            let x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            ((x - left as f32 - 0.5).ceil() as u32).min(MAX_COLUMNS as u32)
        };
        let mut columns: Vec<u32> = sides
            .filter(|(a, b)| (a.y > y) != (b.y > y))
            .map(column)
            .collect();
        columns.sort_unstable();
        let inside = columns
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[from, to]| from..to);
        cells.extend(inside.map(|column| ivec2(left + column as i32, row)));
    }
    cells
}

/// A line is the top of the cells under it.
fn cells_along(points: &[Vec2]) -> Vec<IVec2> {
    let along = |ends: &[Vec2]| {
        let (from, to, steps) = (
            ends[0],
            ends[1],
            (ends[0].distance(ends[1]) * 2.0).clamp(1.0, 4000.0) as u32,
        );
        (0..steps).map(move |step| {
            cell(from + (to - from) * (step as f32 + 0.5) / steps as f32 + vec2(0.0, 0.5))
        })
    };
    let mut cells: Vec<IVec2> = points.windows(2).flat_map(along).collect();
    cells.dedup();
    cells
}

impl Reader {
    fn read_layers(
        &mut self,
        layers: &Value,
        groups: &[Label],
        offset: Vec2,
    ) -> Result<(), String> {
        for layer in items(layers) {
            let label = [
                vec![text(&layer["name"]), text(&layer["class"])],
                flags(&layer["properties"]),
            ]
            .concat();
            let (labels, offset) = (
                [&[label], groups].concat(),
                offset + pair(layer, "offsetx", "offsety") / self.tile_size,
            );
            let pieces = match layer["type"].as_str() {
                Some("group") => {
                    self.read_layers(&layer["layers"], &labels, offset)?;
                    continue;
                }
                Some("tilelayer") => self
                    .tiles(layer, offset)
                    .map_err(|cause| format!("the layer {} {cause}", quoted(&labels[0][0])))?,
                _ => self.objects(layer, offset)?,
            };
            self.plan.add(Layer {
                labels,
                is_int_grid: false,
                pieces,
            })?;
        }
        Ok(())
    }

    fn label_of(&self, id: u32) -> Label {
        self.labels
            .get(&(id & ID_BITS))
            .cloned()
            .unwrap_or_default()
    }

    fn tiles(&self, layer: &Value, offset: Vec2) -> Result<Vec<Piece>, String> {
        let (mut by_id, mut count) = (BTreeMap::<u32, Vec<IVec2>>::new(), 0);
        for chunk in layer["chunks"]
            .as_array()
            .map_or(std::slice::from_ref(layer), Vec::as_slice)
        {
            let (corner, size) = (
                cell(pair(chunk, "x", "y") + offset + 0.5),
                cell(pair(chunk, "width", "height")),
            );
            let ids = tile_ids(&chunk["data"], &text(&layer["compression"]))?;
            count += ids.len();
            within_cells(count)
                .map_err(|_| format!("unpacks to more than the limit of {MAX_CELLS} cells"))?;
            if size.min_element() < 0 || ids.len() as i64 != i64::from(size.x) * i64::from(size.y) {
                return Err(format!(
                    "has {} tiles, but is {} × {}",
                    ids.len(),
                    size.x,
                    size.y
                ));
            }
            for (index, id) in (0..).zip(ids).filter(|(_, id)| id & ID_BITS != 0) {
                by_id
                    .entry(id & ID_BITS)
                    .or_default()
                    .push(corner + ivec2(index % size.x, index / size.x));
            }
        }
        Ok(by_id
            .into_iter()
            .map(|(id, cells)| Piece {
                labels: vec![self.label_of(id)],
                cells,
                foot: None,
                is_a_value: false,
            })
            .collect())
    }

    fn objects(&self, layer: &Value, offset: Vec2) -> Result<Vec<Piece>, String> {
        let mut count = 0;
        let piece = |object| {
            let piece = self.object(object, offset);
            count += piece.cells.len();
            within_cells(count).map(|()| piece)
        };
        items(&layer["objects"]).iter().map(piece).collect()
    }

    fn object(&self, object: &Value, offset: Vec2) -> Piece {
        let (tile, size) = (object["gid"].as_u64(), pair(object, "width", "height"));
        let turn = unit_at(number(&object["rotation"]).to_radians());
        let placed =
            |point: Vec2| (pair(object, "x", "y") + turn.rotate(point)) / self.tile_size + offset;
        let points = |key: &str| {
            items(&object[key])
                .iter()
                .take(MAX_POINTS)
                .map(|point| placed(pair(point, "x", "y")))
                .collect::<Vec<_>>()
        };
        // A tile object's origin is at its bottom left.
        let frame = Rect::sized(size).moved(vec2(0.0, if tile.is_some() { -size.y } else { 0.0 }));
        let (polygon, line) = (points("polygon"), points("polyline"));
        let box_corners = [frame.min, frame.at(1.0, 0.0), frame.max, frame.at(0.0, 1.0)]
            .map(placed)
            .to_vec();
        let outline = [&polygon, &line]
            .into_iter()
            .find(|points| !points.is_empty())
            .unwrap_or(&box_corners);
        let area = outline.iter().fold(
            Rect {
                min: outline[0],
                max: outline[0],
            },
            |area, &point| Rect {
                min: area.min.min(point),
                max: area.max.max(point),
            },
        );
        let cells = match (line.is_empty(), polygon.is_empty() && turn == Vec2::X) {
            (false, _) => cells_along(&line),
            _ if area.size() == Vec2::ZERO => Vec::new(),
            (_, true) => cells_in(area).collect(),
            (_, false) => cells_inside(outline, area),
        };
        // A template's own file is not read, but it is usually named for what it holds.
        let template = stem(object["template"].as_str().unwrap_or_default()).into();
        let labels = vec![
            vec![text(&object["name"]), class(object), template],
            flags(&object["properties"]),
            self.label_of(tile.unwrap_or(0) as u32),
        ];
        Piece {
            labels,
            cells,
            foot: Some(foot_of(area)),
            is_a_value: false,
        }
    }
}
