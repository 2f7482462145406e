//! From a file's bytes to JSON, whichever way it was saved.

use super::xml;
use crate::engine::message::{Message, msg};
use crate::level::{MAX_MAP_BYTES, text_of};
use serde_json::Value;

pub fn parse(bytes: &[u8]) -> Result<Value, Message> {
    if bytes.len() > MAX_MAP_BYTES {
        return Err(msg!("maps-file-too-large", megabytes = MAX_MAP_BYTES >> 20));
    }
    let (text, _) = text_of(bytes);
    if text.trim_start().starts_with('<') {
        return xml::to_json(text.trim_start());
    }
    serde_json::from_str(&text).map_err(|error| msg!("maps-not-json", cause = error.to_string()))
}
