//! Reads JSON leniently: a value that is missing, or of another type, is zero or empty.

use crate::engine::math::Vec2;
use serde_json::Value;

pub fn number(value: &Value) -> f32 {
    value.as_f64().unwrap_or(0.0) as f32
}

/// The numbers at two keys of an object.
pub fn pair(object: &Value, x: &str, y: &str) -> Vec2 {
    Vec2::new(number(&object[x]), number(&object[y]))
}

/// A name is copied and compared for each thing that bears it, so a very long one is cut short.
pub fn text(value: &Value) -> String {
    let text = value.as_str().unwrap_or_default();
    text.chars().take(200).collect()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The keys and values of an object.
pub fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
