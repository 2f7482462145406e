//! Tells maps from the files that they refer to.

use super::{MapFile, PartKind, document};
use serde_json::Value;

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
    if PART_EXTENSIONS.iter().any(|end| lower_case.ends_with(end))
        || document::parse(bytes).is_ok_and(|json| part_kind(&json).is_some())
    {
        FileKind::Part
    } else if MapFile::parse(name, bytes).is_some() {
        FileKind::Map
    } else {
        FileKind::Other
    }
}

pub(super) fn part_kind(json: &Value) -> Option<PartKind> {
    // An old tileset has no `type`.
    if json["type"] == "tileset" || json["tilecount"].is_number() && json["layers"].is_null() {
        Some(PartKind::Tileset)
    } else if json["type"] == "template" && json["object"].is_object() {
        Some(PartKind::Template)
    } else if json["layerInstances"].is_array() {
        Some(PartKind::Level)
    } else {
        None
    }
}
