//! Unpacks the tile ids of a layer.

use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::maps::json::{items, pair, text};
use crate::maps::model::MAX_CELLS;
use crate::maps::shapes::cell;
use base64::Engine;
use serde_json::Value;
use std::io::Read;

/// A layer of a finite map is its own one chunk.
pub fn chunks(layer: &Value, is_infinite: bool) -> &[Value] {
    let encoded = layer["data"].as_str().unwrap_or_default();
    let has_no_data = items(&layer["data"]).is_empty() && encoded.trim().is_empty();
    match layer["chunks"].as_array() {
        Some(chunks) => chunks,
        None if is_infinite && has_no_data => &[],
        None => std::slice::from_ref(layer),
    }
}

pub struct Unpacker<'a> {
    name: String,
    encoding: &'a str,
    compression: &'a str,
    count: usize,
}

impl<'a> Unpacker<'a> {
    pub fn of(layer: &'a Value) -> Self {
        Self {
            name: quoted(&text(&layer["name"])),
            encoding: layer["encoding"].as_str().unwrap_or("base64"),
            compression: layer["compression"].as_str().unwrap_or_default(),
            count: 0,
        }
    }

    /// The ids of a chunk, row by row, and its size.
    pub fn unpack(&mut self, chunk: &Value) -> Result<(Vec<u32>, IVec2), Message> {
        let size = cell(pair(chunk, "width", "height")).max(IVec2::ZERO);
        let area = (size.x as usize).saturating_mul(size.y as usize);
        self.count = self.count.saturating_add(area);
        if self.count > MAX_CELLS {
            return Err(msg!(
                "maps-layer-too-large",
                layer = &self.name,
                limit = MAX_CELLS
            ));
        }
        let ids = self.decode(&chunk["data"], area)?;
        if ids.len() > area {
            return Err(msg!(
                "maps-layer-overfull",
                layer = &self.name,
                width = size.x,
                height = size.y
            ));
        }
        if ids.len() < area {
            return Err(msg!(
                "maps-layer-wrong-size",
                layer = &self.name,
                count = ids.len(),
                width = size.x,
                height = size.y
            ));
        }
        Ok((ids, size))
    }

    fn decode(&self, data: &Value, area: usize) -> Result<Vec<u32>, Message> {
        let Some(encoded) = data.as_str() else {
            let ids = items(data).iter().map(|id| id.as_u64().unwrap_or(0) as u32);
            return Ok(ids.collect());
        };
        match self.encoding {
            "csv" => self.decode_csv(encoded),
            "base64" => self.decode_base64(encoded, area),
            other => Err(msg!(
                "maps-layer-encoding",
                layer = &self.name,
                encoding = quoted(other)
            )),
        }
    }

    fn decode_csv(&self, encoded: &str) -> Result<Vec<u32>, Message> {
        let parse = |id: &str| {
            id.parse()
                .map_err(|_| msg!("maps-layer-bad-id", layer = &self.name, id = quoted(id)))
        };
        encoded
            .split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|id| !id.is_empty())
            .map(parse)
            .collect()
    }

    fn decode_base64(&self, encoded: &str, area: usize) -> Result<Vec<u32>, Message> {
        let unwrapped: String = encoded.split_whitespace().collect();
        let packed = base64::engine::general_purpose::STANDARD
            .decode(unwrapped)
            .map_err(|_| msg!("maps-layer-not-base64", layer = &self.name))?;
        let bytes = self.decompress(&packed, area)?;
        let (ids, _) = bytes.as_chunks();
        Ok(ids.iter().map(|&id| u32::from_le_bytes(id)).collect())
    }

    /// Stops one id past `area`, however much more there is.
    fn decompress(&self, packed: &[u8], area: usize) -> Result<Vec<u8>, Message> {
        let damaged = || msg!("maps-layer-damaged", layer = &self.name);
        let decoder: Box<dyn Read> = match self.compression {
            "" => Box::new(packed),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
            "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
            "zstd" => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|_| damaged())?)
            }
            other => {
                return Err(msg!(
                    "maps-layer-compression",
                    layer = &self.name,
                    compression = quoted(other)
                ));
            }
        };
        let mut bytes = Vec::new();
        decoder
            .take(area as u64 * 4 + 4)
            .read_to_end(&mut bytes)
            .map_err(|_| damaged())?;
        Ok(bytes)
    }
}
