//! Reads JSON leniently: a value that is missing, or of another type, is zero or empty.

use crate::engine::math::Vec2;
use crate::engine::message::{Message, msg};
use crate::level::{MAX_MAP_BYTES, text_of};
use serde_json::Value;

pub fn parse(bytes: &[u8]) -> Result<Value, Message> {
    if bytes.len() > MAX_MAP_BYTES {
        return Err(msg!("maps-file-too-large", megabytes = MAX_MAP_BYTES >> 20));
    }
    let (text, _) = text_of(bytes);
    serde_json::from_str(&text).map_err(|error| msg!("maps-not-json", cause = error.to_string()))
}

pub fn number(value: &Value) -> f32 {
    value.as_f64().unwrap_or(0.0) as f32
}

/// The numbers at two keys of an object.
pub fn pair(object: &Value, x: &str, y: &str) -> Vec2 {
    Vec2::new(number(&object[x]), number(&object[y]))
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The keys and values of an object.
pub fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
