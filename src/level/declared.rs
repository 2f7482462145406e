//! Tells replays and profiles from levels, by the `format` that they declare.

use super::encoding::text_of;
use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use std::fmt;

/// The text of the top-level `format` key. Reading stops there, so a file that is cut short or
/// damaged further on is still known for what it was meant to be.
pub fn declared_format(bytes: &[u8]) -> Option<String> {
    let (text, _) = text_of(bytes);
    let mut format = None;
    // The parser takes stopping early for an error, so only what was found matters.
    let visitor = FindFormat { found: &mut format };
    let _ = serde_json::Deserializer::from_str(&text).deserialize_map(visitor);
    format
}

struct FindFormat<'a> {
    found: &'a mut Option<String>,
}

impl<'de> Visitor<'de> for FindFormat<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            if key == "format" {
                *self.found = Some(members.next_value()?);
                break;
            }
            members.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_is_found_anywhere_at_the_top_even_in_a_file_that_is_cut_short() {
        for text in [
            r#"{"format": "mine"}"#,
            r#"{"a": {"format": "other"}, "b": [1], "format": "mine", "c": 2}"#,
            "\u{feff}{\r\n  \"format\" : \"mine\",\r\n  \"inputs\": \"eJz",
        ] {
            assert_eq!(
                declared_format(text.as_bytes()).as_deref(),
                Some("mine"),
                "{text}"
            );
        }
    }

    #[test]
    fn the_word_in_any_other_place_declares_nothing() {
        for text in [
            r#"{"game": "flappy", "name": "pentacade-replay"}"#,
            r#"{"pentacade-replay": {"game": "flappy", "format": "pentacade-replay"}}"#,
            r#"{"format": {"game": "flappy"}}"#,
            r#"// "format": "pentacade-replay""#,
            "",
        ] {
            assert_eq!(declared_format(text.as_bytes()), None, "{text}");
        }
    }
}
