//! What Tiled's tilesets and properties say things are.

use super::json::{items, members, number, parse, text};
use super::model::Label;
use super::{ImportError, PartKind};
use crate::engine::message::Message;
use crate::level::{MapFolder, decode};
use roxmltree::Node;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Longer values are data, such as an animation, and not names.
const MAX_TAG_BYTES: usize = 24;

/// Each name and value. Before Tiled 1.2 they were a dictionary.
pub fn properties(properties: &Value) -> impl Iterator<Item = (String, &Value)> {
    let in_list = items(properties)
        .iter()
        .map(|property| (text(&property["name"]), &property["value"]));
    let in_dictionary = members(properties).map(|(name, value)| (name.clone(), value));
    in_list.chain(in_dictionary)
}

fn is_off(value: &Value) -> bool {
    let word = text(value).to_lowercase();
    *value == false || value.as_f64() == Some(0.0) || word == "false" || word == "0"
}

/// The names of those that are on, which an empty string is too, and any short text values.
pub fn flags(all: &Value) -> Label {
    properties(all)
        .filter(|(_, value)| !is_off(value))
        .flat_map(|(name, value)| [name, text(value)])
        .filter(|word| (1..=MAX_TAG_BYTES).contains(&word.len()) && word != "true")
        .collect()
}

/// Tiled 1.9 calls it `class`, and other versions `type`.
pub fn class(thing: &Value) -> String {
    let class = text(&thing["class"]);
    if class.is_empty() {
        text(&thing["type"])
    } else {
        class
    }
}

/// An XML tileset, as far as it matters here, in the shape of a JSON one.
fn tileset_from_xml(xml: &str) -> Result<Value, Message> {
    let document = roxmltree::Document::parse(xml).map_err(Message::verbatim)?;
    let tiles: Value = document
        .root_element()
        .children()
        .filter(|node| node.has_tag_name("tile"))
        .map(tile_from_xml)
        .collect();
    Ok(json!({"tiles": tiles}))
}

fn tile_from_xml(tile: Node) -> Value {
    let properties: Value = tile
        .children()
        .filter(|node| node.has_tag_name("properties"))
        .flat_map(|list| list.children())
        .filter_map(property_from_xml)
        .collect();
    json!({
        "id": tile.attribute("id").and_then(|id| id.parse::<u32>().ok()),
        "type": tile.attribute("type").or(tile.attribute("class")),
        "properties": properties,
    })
}

fn property_from_xml(property: Node) -> Option<Value> {
    let name = property.attribute("name")?;
    Some(json!({"name": name, "value": property.attribute("value")}))
}

fn parse_tileset(path: &str, bytes: &[u8]) -> Result<Value, Message> {
    match decode(path, bytes) {
        Ok(source) if source.text.trim_start().starts_with('<') => tileset_from_xml(&source.text),
        _ => parse(bytes),
    }
}

/// Before Tiled 1.2, tiles and their properties were two dictionaries by id.
fn by_id(dictionary: &Value) -> impl Iterator<Item = (u32, &Value)> {
    members(dictionary).filter_map(|(id, value)| Some((id.parse().ok()?, value)))
}

/// By global id.
pub fn tile_labels(
    map: &Value,
    folder: &dyn MapFolder,
) -> Result<BTreeMap<u32, Label>, ImportError> {
    let mut labels = BTreeMap::<u32, Label>::new();
    for reference in items(&map["tilesets"]) {
        let external;
        let tileset = if let Some(path) = reference["source"].as_str() {
            external = PartKind::Tileset.open(path, folder, |bytes| parse_tileset(path, bytes))?;
            &external
        } else {
            reference
        };
        let first_id = number(&reference["firstgid"]) as u32;
        let listed = items(&tileset["tiles"])
            .iter()
            .map(|tile| (number(&tile["id"]) as u32, tile));
        for (id, tile) in listed.chain(by_id(&tileset["tiles"])) {
            let label = labels.entry(first_id.saturating_add(id)).or_default();
            label.push(class(tile));
            label.extend(flags(&tile["properties"]));
        }
        for (id, properties) in by_id(&tileset["tileproperties"]) {
            let label = labels.entry(first_id.saturating_add(id)).or_default();
            label.extend(flags(properties));
        }
    }
    Ok(labels)
}
