//! Turns the schema of a level with its preset merged in into the schema of a file as it is written,
//! in which whatever the preset supplies may be left out.

use super::node::Node;
use super::presets::Presets;
use super::removal::{is_table, tables};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

/// As descriptions spell them. The longer of two that start alike comes first.
const UNITS: [&str; 5] = ["px/s²", "px/s", "px", "seconds", "tiles"];

pub(super) fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}

/// For a file that has no preset.
pub(super) fn publish_plain(mut schema: Value) -> Value {
    annotate(&mut schema, &Value::Null, false);
    schema
}

pub(super) fn publish(mut schema: Value, presets: &Presets, game: &str) -> Value {
    annotate(&mut schema, &presets.modern.to_value(), true);
    if let Some(properties) = schema["properties"].as_object_mut() {
        for (key, property) in properties {
            if is_table(property) {
                allow_removal(property);
                list_entries(property, key, presets);
            }
        }
    }
    schema["title"] = format!("A Pentacade level for {game}").into();
    // In a pack, every key is a level's id.
    schema["additionalProperties"] = json!({"$ref": "#"});
    schema["properties"]["version"]["default"] = 1.into();
    schema["properties"]["preset"]["default"] = "modern".into();
    schema["properties"]["loseWhen"]["default"] = "all".into();
    schema
}

/// The keys of the tables that a preset fills, from a schema that has been published.
pub fn preset_tables(schema: &Value) -> impl Iterator<Item = &str> {
    tables(schema).filter(|table| schema["properties"][table]["default"].is_object())
}

/// A text editor shows the description when the pointer is over the key, so the names go there.
fn list_entries(table: &mut Value, key: &str, presets: &Presets) {
    let modern = listed_names(&presets.modern, key);
    let classic = listed_names(&presets.classic, key);
    if modern.is_empty() {
        return;
    }
    let mut description = table["description"].as_str().unwrap_or_default().to_owned();
    description += &format!(" Built in: {modern}.");
    if classic.is_empty() {
        description += " The `classic` preset has none.";
    } else if classic != modern {
        description += &format!(" The `classic` preset has only {classic}.");
    }
    table["description"] = description.into();
}

fn listed_names(preset: &Node, table: &str) -> String {
    let entries = preset.get(table).map(Node::members).unwrap_or_default();
    let names: Vec<String> = entries
        .iter()
        .map(|entry| format!("`{}`", entry.key))
        .collect();
    names.join(", ")
}

fn allow_removal(table: &mut Value) {
    let description = table["description"].as_str().unwrap_or_default();
    table["description"] = format!("{description} `null` removes one.").into();
    let entry_type = &mut table["additionalProperties"]["type"];
    *entry_type = json!([entry_type, "null"]);
}

/// Puts a property's description on one line, and adds the unit that it names.
fn describe(property: &mut Value) {
    let description = property["description"]
        .as_str()
        .unwrap_or_default()
        .replace('\n', " ");
    let lower_case = description.to_lowercase();
    let is_named = |unit: &&str| lower_case.contains(&format!("in {unit}"));
    if let Some(unit) = UNITS.into_iter().find(is_named) {
        property["x-unit"] = unit.into();
    }
    property["description"] = description.into();
}

/// `merges` is false inside a list, whose items replace the preset's and so must be whole.
fn annotate(schema: &mut Value, preset: &Value, merges: bool) {
    let Some(keys) = schema.as_object_mut() else {
        return;
    };
    // Names such as `uint32` are not part of the standard, and strict validators refuse them.
    keys.shift_remove("format");
    if merges {
        keys.shift_remove("required");
    }
    let required = keys.get("required").cloned().unwrap_or_default();
    if let Some(properties) = keys.get_mut("properties").and_then(Value::as_object_mut) {
        for (key, property) in properties {
            describe(property);
            let is_required = required
                .as_array()
                .is_some_and(|keys| keys.contains(&key.as_str().into()));
            let needs_default = property.get("default").is_none() || preset.get(key).is_some();
            if !is_required && needs_default {
                // Fixed keys have their own defaults. Null stands for "left out", which each description explains.
                property["default"] = if preset[key].is_object() && !is_table(property) {
                    json!({})
                } else {
                    preset[key].clone()
                };
            }
            annotate(property, &preset[key], merges);
        }
        keys.insert("additionalProperties".into(), false.into());
    }
    for (key, inner) in keys.iter_mut().filter(|(_, inner)| inner.is_object()) {
        if key == "items" || key == "additionalProperties" {
            annotate(inner, &Value::Null, merges && key != "items");
        }
    }
}
