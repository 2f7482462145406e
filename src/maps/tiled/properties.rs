//! The names, classes and custom properties that Tiled lets anything have.

use crate::maps::json::{items, members, text};
use crate::maps::model::{Label, Property, PropertyValue};
use serde_json::Value;

/// Longer text is data, such as an animation, and not a name.
const MAX_TEXT_BYTES: usize = 40;
const MAX_PROPERTIES: usize = 100;

/// Each name and value. Before Tiled 1.2 they were a dictionary, as a class's members still are.
pub fn entries(properties: &Value) -> impl Iterator<Item = (String, &Value)> {
    let in_list = items(properties)
        .iter()
        .filter(|property| property["type"] != "object")
        .map(|property| (text(&property["name"]), &property["value"]));
    let in_dictionary = members(properties).map(|(name, value)| (name.clone(), value));
    in_list.chain(in_dictionary)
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

pub fn label(names: impl IntoIterator<Item = String>, properties: &Value) -> Label {
    let mut label = Label::named(names);
    add_properties(properties, &mut label.properties);
    label.properties.truncate(MAX_PROPERTIES);
    // Tiled sorts them when it saves, but other programs may not.
    label.properties.sort();
    label
}

/// The members of a class count as the owner's own.
fn add_properties(properties: &Value, all: &mut Vec<Property>) {
    for (name, value) in entries(properties) {
        if value.is_object() {
            add_properties(value, all);
        } else if let Some(value) = property_value(value) {
            all.push(Property { name, value });
        }
    }
    for property in items(properties) {
        if property["type"] == "class" {
            all.push(Property {
                name: "class".into(),
                value: PropertyValue::Text(text(&property["propertytype"])),
            });
        }
    }
}

/// In old maps every value was text.
fn property_value(value: &Value) -> Option<PropertyValue> {
    let written = match value {
        Value::String(text) if text.len() <= MAX_TEXT_BYTES => text.trim().to_owned(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => return None,
    };
    Some(
        match (written.to_lowercase().as_str(), written.parse::<f64>()) {
            ("false" | "no" | "none" | "off", _) | (_, Ok(0.0)) => PropertyValue::Off,
            ("true" | "yes" | "", _) | (_, Ok(1.0)) => PropertyValue::On,
            (_, Ok(_)) => PropertyValue::Number,
            _ => PropertyValue::Text(written),
        },
    )
}
