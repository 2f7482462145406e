//! Each test is a tiny Tiled or LDtk file, and the level that it becomes.

mod damage;
mod formats;
mod guesses;
mod xml;

use super::*;
use crate::engine::message::Message;
use crate::level::MapFolder;
use base64::Engine;
use serde_json::{Value, json};
use std::io::Write;

struct Files(Vec<(&'static str, String)>);

impl MapFolder for Files {
    fn read_part(&self, path: &str) -> Result<Vec<u8>, Message> {
        let Self(files) = self;
        files
            .iter()
            .find(|(name, _)| *name == path)
            .map(|(_, text)| text.clone().into())
            .ok_or(Message::verbatim("no such file"))
    }
}

fn imported(
    map: &Value,
    files: Files,
    roles: &[(&str, &str)],
) -> Result<(Value, String), ImportError> {
    let roles: Vec<_> = roles
        .iter()
        .map(|&(name, role)| (name.into(), role.into()))
        .collect();
    let file = SourceFile {
        name: "map.json",
        bytes: &map.to_string().into_bytes(),
        folder: &files,
        only: None,
        roles: &roles,
        wants_pictures: true,
    };
    let imported = import(&file).unwrap()?;
    let level = serde_json::from_str(&imported.text).unwrap();
    let notes: Vec<String> = imported.notes.iter().map(Message::to_string).collect();
    Ok((level, notes.join("\n")))
}

fn rows(map: &Value) -> Value {
    let (level, _) = imported(map, Files(vec![]), &[]).unwrap();
    level["map"].clone()
}

fn error(map: &Value) -> String {
    Message::from(imported(map, Files(vec![]), &[]).unwrap_err()).to_string()
}

const FLOOR: [u32; 8] = [0, 0, 0, 0, 1, 1, 2, 0x8000_0001];

fn floor_bytes() -> Vec<u8> {
    FLOOR.iter().flat_map(|id| id.to_le_bytes()).collect()
}

/// Under the name of each compression.
fn packings(bytes: &[u8]) -> [(&'static str, Vec<u8>); 4] {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(bytes).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    [
        ("zlib", miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
        ("", bytes.to_vec()),
    ]
}

fn tiled(layers: Value) -> Value {
    json!({"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal", "tilesets": [], "layers": layers})
}

fn layer(name: &str, data: impl Into<Value>) -> Value {
    json!({"type": "tilelayer", "name": name, "width": 4, "height": 2, "data": data.into()})
}

fn objects(name: &str, objects: Value) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects})
}

/// The files of a folder in `tests/maps`, each changed on its way by `alter`.
struct Folder<'a> {
    name: &'a str,
    alter: &'a dyn Fn(&str, String) -> Vec<u8>,
}

impl MapFolder for Folder<'_> {
    fn read_part(&self, path: &str) -> Result<Vec<u8>, Message> {
        let text = std::fs::read_to_string(format!("tests/maps/{}/{path}", self.name));
        Ok((self.alter)(path, text.map_err(Message::verbatim)?))
    }
}

impl<'a> Folder<'a> {
    fn named(name: &'a str) -> Self {
        Self {
            name,
            alter: &|_, text| text.into(),
        }
    }

    fn rows(&self, file: &str) -> Value {
        let bytes = self.read_part(file).unwrap();
        let imported = import(&SourceFile::new(file, &bytes, self))
            .unwrap()
            .unwrap();
        serde_json::from_str::<Value>(&imported.text).unwrap()["map"].take()
    }
}
