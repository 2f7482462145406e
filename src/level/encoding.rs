//! Turns a file's bytes into text, within the limits on its size.

use super::problem::Problem;
use super::source::{Source, Span};
use crate::engine::message::msg;
use std::borrow::Cow;
use std::sync::Arc;

pub const MAX_FILE_BYTES: usize = 4 << 20;
/// Other editors write far more for the same level.
pub const MAX_MAP_BYTES: usize = 32 << 20;

/// How a file's text is stored. Any but the first begins with its byte-order mark.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::MarkedUtf8,
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            _ => Self::Utf8,
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => marked.into_bytes(),
            Self::Utf16LittleEndian => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Reads UTF-8, or UTF-16 with its byte-order mark, and says whether any of it was malformed.
/// std does both, which spares the page the tables of a library for every encoding.
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match Encoding::of(bytes) {
        Encoding::Utf8 => from_utf8(bytes),
        Encoding::MarkedUtf8 => from_utf8(&bytes[3..]),
        Encoding::Utf16LittleEndian => from_utf16(&bytes[2..], u16::from_le_bytes),
        Encoding::Utf16BigEndian => from_utf16(&bytes[2..], u16::from_be_bytes),
    }
}

fn from_utf8(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = String::from_utf8_lossy(bytes);
    let malformed = matches!(text, Cow::Owned(_));
    (text, malformed)
}

fn from_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit_of).collect();
    if !odd_byte.is_empty() {
        // Half of a surrogate pair, which is as malformed as half of a unit.
        units.push(0xd800);
    }
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), false),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}

/// Every kind of line end becomes `\n`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Arc<Source>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = msg!("level-file-too-large", megabytes = MAX_FILE_BYTES >> 20);
        return Err(Problem::error(&Span::file(name), cause));
    }
    let (text, malformed) = text_of(bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    let bad_at = text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER);
    // What follows the first bad byte would only show as garbled text.
    text.truncate(bad_at.unwrap_or(text.len()));
    let source = Arc::new(Source {
        name: name.into(),
        text,
    });
    if let Some(at) = bad_at {
        let span = Span {
            source,
            range: at..at,
        };
        return Err(Problem::error(&span, msg!("level-not-utf8")));
    }
    Ok(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_back_from_each_encoding_and_a_file_that_is_cut_short_is_malformed() {
        let text = "{\"name\": \"灵剑\"}\r\n🗡";
        for encoding in [
            Encoding::Utf8,
            Encoding::MarkedUtf8,
            Encoding::Utf16LittleEndian,
            Encoding::Utf16BigEndian,
        ] {
            let bytes = encoding.encode(text);
            assert_eq!(text_of(&bytes), (text.into(), false));
            assert_eq!(Encoding::of(&bytes).encode(text), bytes);
            for cut in 1..4 {
                assert!(text_of(&bytes[..bytes.len() - cut]).1);
            }
        }
    }
}
