//! Tells maps from the files that they refer to.

use super::{MapFile, json};

const PART_EXTENSIONS: [&str; 5] = [".tsx", ".tsj", ".tx", ".tj", ".ldtkl"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    /// A Tiled map or an LDtk project.
    Map,
    /// A tileset, a template or an external level.
    Part,
    Other,
}

pub fn file_kind(name: &str, bytes: &[u8]) -> FileKind {
    let lower_case = name.to_lowercase();
    if PART_EXTENSIONS.iter().any(|end| lower_case.ends_with(end)) || is_json_part(bytes) {
        FileKind::Part
    } else if MapFile::parse(name, bytes).is_some() {
        FileKind::Map
    } else {
        FileKind::Other
    }
}

fn is_json_part(bytes: &[u8]) -> bool {
    let Ok(json) = json::parse(bytes) else {
        return false;
    };
    let is_tileset = json["type"] == "tileset" || json["tilecount"].is_number();
    is_tileset || json["type"] == "template" || json["layerInstances"].is_array()
}
