//! What Tiled's tilesets and properties say things are.

use super::parse;
use super::plan::{Label, items, number, text};
use crate::level::words::quoted;
use crate::level::{MapFolder, decode};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Longer values are data, such as an animation, and not names.
const LONGEST_TAG: usize = 24;

/// Each name and value. Before Tiled 1.2 they were a dictionary.
pub fn properties(properties: &Value) -> impl Iterator<Item = (String, &Value)> {
    let listed = items(properties)
        .iter()
        .map(|property| (text(&property["name"]), &property["value"]));
    listed.chain(
        properties
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, value)| (name.clone(), value)),
    )
}

/// The names of those that are on, which an empty string is too, and any short text values.
pub fn flags(all: &Value) -> Label {
    let is_off = |value: &Value| {
        *value == false
            || value.as_f64() == Some(0.0)
            || ["false", "0"].contains(&&*text(value).to_lowercase())
    };
    let on = properties(all).filter(|(_, value)| !is_off(value));
    on.flat_map(|(name, value)| [name, text(value)])
        .filter(|word| (1..=LONGEST_TAG).contains(&word.len()) && word != "true")
        .collect()
}

/// Tiled 1.9 calls it `class`, and other versions `type`.
pub fn class(thing: &Value) -> String {
    Some(text(&thing["class"]))
        .filter(|class| !class.is_empty())
        .unwrap_or_else(|| text(&thing["type"]))
}

/// An XML tileset, as far as it matters here, in the shape of a JSON one.
fn from_xml(xml: &str) -> Result<Value, String> {
    let document = roxmltree::Document::parse(xml).map_err(|error| error.to_string())?;
    let tile = |tile: roxmltree::Node| {
        let own = tile
            .children()
            .filter(|node| node.has_tag_name("properties"))
            .flat_map(|list| list.children());
        let property = |node: roxmltree::Node| {
            Some(json!({"name": node.attribute("name")?, "value": node.attribute("value")}))
        };
        json!({
            "id": tile.attribute("id").and_then(|id| id.parse::<u32>().ok()),
            "type": tile.attribute("type").or(tile.attribute("class")),
            "properties": own.filter_map(property).collect::<Value>(),
        })
    };
    Ok(
        json!({"tiles": document.root_element().children().filter(|node| node.has_tag_name("tile")).map(tile).collect::<Value>()}),
    )
}

fn external(path: &str, folder: &dyn MapFolder) -> Result<Value, String> {
    let bytes = folder.beside(path)?;
    match decode(path, &bytes) {
        Ok(source) if source.text.trim_start().starts_with('<') => from_xml(&source.text),
        _ => parse(&bytes),
    }
}

/// By global id.
pub fn tile_labels(map: &Value, folder: &dyn MapFolder) -> Result<BTreeMap<u32, Label>, String> {
    let mut labels = BTreeMap::<u32, Label>::new();
    for reference in items(&map["tilesets"]) {
        let read = |path| {
            external(path, folder)
                .map_err(|cause| format!("its tileset {} cannot be opened: {cause}", quoted(path)))
        };
        let own = reference["source"].as_str().map(read).transpose()?;
        let (tileset, first) = (
            own.as_ref().unwrap_or(reference),
            number(&reference["firstgid"]) as u32,
        );
        let mut add = |id: u32, label: Label| {
            labels
                .entry(first.saturating_add(id))
                .or_default()
                .extend(label)
        };
        // Before Tiled 1.2, tiles and their properties were two dictionaries by id.
        let by_id = |key: &str| {
            tileset[key]
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(|(id, tile)| Some((id.parse().ok()?, tile)))
        };
        for (id, tile) in items(&tileset["tiles"])
            .iter()
            .map(|tile| (number(&tile["id"]) as u32, tile))
            .chain(by_id("tiles"))
        {
            add(id, [vec![class(tile)], flags(&tile["properties"])].concat());
        }
        by_id("tileproperties").for_each(|(id, properties)| add(id, flags(properties)));
    }
    Ok(labels)
}
