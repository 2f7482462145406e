//! Turns a file's bytes into text, within the limits on its size.

use super::problem::Problem;
use super::source::{Source, Span};
use crate::engine::embedded::{has_games, with_games};
use crate::engine::message::msg;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;
use std::sync::Arc;

pub const MAX_FILE_BYTES: usize = 4 << 20;
/// Other editors write far more for the same level.
pub const MAX_MAP_BYTES: usize = 32 << 20;

/// Reads UTF-8, or UTF-16 with its byte-order mark, and says whether any of it was malformed.
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    // The decoder is an eighth of what the page's menu would weigh, and that reads only the browser's own strings.
    if !has_games() {
        return (String::from_utf8_lossy(bytes), false);
    }
    let (text, _, malformed) = with_games(|| UTF_8.decode(bytes));
    (text, malformed)
}

/// The encoding that a file's byte-order mark names, if it has one.
#[derive(Clone, Copy)]
pub(super) struct ByteOrderMark(Option<&'static Encoding>);

impl ByteOrderMark {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
    }

    /// Writes `text` as the file was written. encoding_rs has no encoder for UTF-16.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.0 else {
            return text.into();
        };
        let marked = format!("\u{feff}{text}");
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into_bytes()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_back_from_each_encoding_and_a_file_that_is_cut_short_is_malformed() {
        let text = "{\"name\": \"灵剑\"}\r\n🗡";
        for encoding in [None, Some(UTF_8), Some(UTF_16LE), Some(UTF_16BE)] {
            let bytes = ByteOrderMark(encoding).encode(text);
            assert_eq!(text_of(&bytes), (text.into(), false));
            assert_eq!(ByteOrderMark::of(&bytes).encode(text), bytes);
            for cut in 1..4 {
                assert!(text_of(&bytes[..bytes.len() - cut]).1);
            }
        }
    }
}
