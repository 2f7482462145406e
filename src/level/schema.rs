//! Turns the schema of a level with its preset merged in into the schema of a file as it is written,
//! in which whatever the preset supplies may be left out.

use super::removal::is_table;
use serde_json::{Value, json};

/// As descriptions spell them. The longer of two that start alike comes first.
const UNITS: [&str; 5] = ["px/s²", "px/s", "px", "seconds", "tiles"];

pub fn publish(mut schema: Value, preset: &Value, game: &str) -> Value {
    annotate(&mut schema, preset, true);
    if let Some(properties) = schema["properties"].as_object_mut() {
        for property in properties.values_mut() {
            if is_table(property) {
                allow_removal(property);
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
                // An object's keys have their own. Null stands for "left out", which each description explains.
                property["default"] = if preset[key].is_object() {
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
