//! Reads a Tiled JSON map.

use super::json::{items, number, pair, text};
use super::model::{Label, Layer, MAX_CELLS, Object, ObjectKind, TileMap, check_cell_count};
use super::shapes::{bounds_of, cell, cells_in_box, cells_in_polygon, cells_under_line, foot_of};
use super::tilesets::{class, flags, properties, tile_labels};
use super::{ImportError, MapEntry, ReadOptions, check_size};
use crate::engine::embedded::stem;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, unit_at, vec2};
use crate::engine::message::{Message, msg};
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
    max_size: IVec2,
    labels: BTreeMap<u32, Label>,
    map: TileMap,
}

pub fn read(
    entry: &MapEntry,
    folder: &dyn MapFolder,
    options: &ReadOptions,
) -> Result<TileMap, ImportError> {
    let json = entry.json;
    if let Some(orientation) = json["orientation"].as_str()
        && orientation != "orthogonal"
    {
        return Err(msg!("maps-orientation", orientation = quoted(orientation)).into());
    }
    let size = if json["infinite"] == true {
        None
    } else {
        let size = cell(pair(json, "width", "height"));
        Some(check_size(size, options.max_size)?)
    };
    let text_properties = properties(&json["properties"])
        .filter_map(|(name, value)| Some((name, value.as_str()?.to_owned())));
    let mut reader = Reader {
        tile_size: pair(json, "tilewidth", "tileheight").max(Vec2::ONE),
        max_size: options.max_size,
        labels: tile_labels(json, folder)?,
        map: TileMap {
            name: entry.id.clone(),
            size,
            layers: Vec::new(),
            properties: text_properties.collect(),
        },
    };
    reader.read_layers(&json["layers"], &[], Vec2::ZERO)?;
    Ok(reader.map)
}

fn tile_ids(data: &Value, compression: &str, layer: &str) -> Result<Vec<u32>, Message> {
    let Some(encoded) = data.as_str() else {
        let ids = items(data).iter().map(|id| id.as_u64().unwrap_or(0) as u32);
        return Ok(ids.collect());
    };
    let packed = base64::engine::general_purpose::STANDARD
        .decode(encoded.trim())
        .map_err(|_| msg!("maps-layer-not-base64", layer = layer))?;
    let bytes = decompress(&packed, compression, layer)?;
    let (ids, _) = bytes.as_chunks();
    Ok(ids.iter().map(|&id| u32::from_le_bytes(id)).collect())
}

/// Stops one id past the limit on cells.
fn decompress(packed: &[u8], compression: &str, layer: &str) -> Result<Vec<u8>, Message> {
    let damaged = || msg!("maps-layer-damaged", layer = layer);
    let decoder: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|_| damaged())?),
        other => {
            return Err(msg!(
                "maps-layer-compression",
                layer = layer,
                compression = quoted(other)
            ));
        }
    };
    let mut bytes = Vec::new();
    decoder
        .take(MAX_CELLS as u64 * 4 + 4)
        .read_to_end(&mut bytes)
        .map_err(|_| damaged())?;
    Ok(bytes)
}

impl Reader {
    fn read_layers(
        &mut self,
        layers: &Value,
        groups: &[Label],
        group_offset: Vec2,
    ) -> Result<(), Message> {
        for layer in items(layers) {
            let mut label = vec![text(&layer["name"]), text(&layer["class"])];
            label.extend(flags(&layer["properties"]));
            let labels = [&[label], groups].concat();
            let offset = group_offset + pair(layer, "offsetx", "offsety") / self.tile_size;
            let objects = match layer["type"].as_str() {
                Some("group") => {
                    self.read_layers(&layer["layers"], &labels, offset)?;
                    continue;
                }
                Some("tilelayer") => self.tiles(layer, offset)?,
                _ => self.objects(layer, offset)?,
            };
            self.map.add(Layer {
                labels,
                is_int_grid: false,
                objects,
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

    fn tiles(&self, layer: &Value, offset: Vec2) -> Result<Vec<Object>, Message> {
        let name = quoted(&text(&layer["name"]));
        // A layer of a finite map is its own one chunk.
        let chunks = match layer["chunks"].as_array() {
            Some(chunks) => chunks.as_slice(),
            None => std::slice::from_ref(layer),
        };
        let mut cells_by_id = BTreeMap::<u32, Vec<IVec2>>::new();
        let mut count = 0;
        for chunk in chunks {
            let corner = cell(pair(chunk, "x", "y") + offset + 0.5);
            let size = cell(pair(chunk, "width", "height"));
            let ids = tile_ids(&chunk["data"], &text(&layer["compression"]), &name)?;
            count += ids.len();
            if count > MAX_CELLS {
                return Err(msg!(
                    "maps-layer-too-large",
                    layer = name,
                    limit = MAX_CELLS
                ));
            }
            if size.min_element() < 0 || ids.len() as i64 != i64::from(size.x) * i64::from(size.y) {
                return Err(msg!(
                    "maps-layer-wrong-size",
                    layer = name,
                    count = ids.len(),
                    width = size.x,
                    height = size.y
                ));
            }
            for (index, id) in (0..).zip(ids) {
                let id = id & ID_BITS;
                if id != 0 {
                    let at = corner + ivec2(index % size.x, index / size.x);
                    cells_by_id.entry(id).or_default().push(at);
                }
            }
        }
        let objects = cells_by_id.into_iter().map(|(id, cells)| Object {
            kind: ObjectKind::Tiles,
            labels: vec![self.label_of(id)],
            cells,
        });
        Ok(objects.collect())
    }

    fn objects(&self, layer: &Value, offset: Vec2) -> Result<Vec<Object>, Message> {
        let mut objects = Vec::new();
        let mut count = 0;
        for json in items(&layer["objects"]) {
            let object = self.object(json, offset);
            count += object.cells.len();
            check_cell_count(count)?;
            objects.push(object);
        }
        Ok(objects)
    }

    fn object(&self, object: &Value, offset: Vec2) -> Object {
        let tile = object["gid"].as_u64();
        let size = pair(object, "width", "height");
        let origin = pair(object, "x", "y");
        let rotation = unit_at(number(&object["rotation"]).to_radians());
        let to_tiles = |point: Vec2| (origin + rotation.rotate(point)) / self.tile_size + offset;
        let points = |key: &str| -> Vec<Vec2> {
            items(&object[key])
                .iter()
                .take(MAX_POINTS)
                .map(|point| to_tiles(pair(point, "x", "y")))
                .collect()
        };
        let polygon = points("polygon");
        let line = points("polyline");

        // A tile object's origin is at its bottom left.
        let top = if tile.is_some() { -size.y } else { 0.0 };
        let frame = Rect::sized(size).moved(vec2(0.0, top));
        let corners = [frame.min, frame.at(1.0, 0.0), frame.max, frame.at(0.0, 1.0)].map(to_tiles);
        let outline: &[Vec2] = if !polygon.is_empty() {
            &polygon
        } else if !line.is_empty() {
            &line
        } else {
            &corners
        };
        let area = bounds_of(outline);
        let cells = if !line.is_empty() {
            cells_under_line(&line)
        } else if area.size() == Vec2::ZERO {
            Vec::new()
        } else if polygon.is_empty() && rotation == Vec2::X {
            cells_in_box(area, self.max_size).collect()
        } else {
            cells_in_polygon(outline, area, self.max_size)
        };

        // A template's own file is not read, but it is usually named for what it holds.
        let template = stem(object["template"].as_str().unwrap_or_default()).into();
        let labels = vec![
            vec![text(&object["name"]), class(object), template],
            flags(&object["properties"]),
            self.label_of(tile.unwrap_or(0) as u32),
        ];
        Object {
            kind: ObjectKind::Entity {
                foot: foot_of(area),
            },
            labels,
            cells,
        }
    }
}
