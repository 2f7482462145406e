//! Turns a file's bytes into text, within the limits on its size.

use super::problem::Problem;
use super::source::{Source, Span};
use crate::engine::message::msg;
use std::borrow::Cow;
use std::sync::Arc;

pub const MAX_FILE_BYTES: usize = 4 << 20;
/// Other editors write far more for the same level.
pub const MAX_MAP_BYTES: usize = 32 << 20;

/// Reads UTF-8, or UTF-16 with its byte-order mark, and says whether any of it was malformed.
#[cfg(not(target_arch = "wasm32"))]
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, malformed)
}

/// The same, by the standard library, which spares the page encoding_rs's tables.
#[cfg(target_arch = "wasm32")]
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = rest.as_chunks();
        let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        if !odd_byte.is_empty() {
            // Half a surrogate pair, which is malformed too.
            units.push(0xd800);
        }
        match String::from_utf16(&units) {
            Ok(text) => (text.into(), false),
            Err(_) => (String::from_utf16_lossy(&units).into(), true),
        }
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            let malformed = matches!(text, Cow::Owned(_));
            (text, malformed)
        }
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
