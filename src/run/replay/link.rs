//! Share links. The level or replay is compressed into the fragment, which no server ever sees.

use super::MEGABYTE;
use crate::engine::message::{Message, msg};
use crate::level::{LevelInfo, MAX_FILE_BYTES};
use crate::run::{MAX_REPLAY_BYTES, Replay};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const VERSION: u32 = 1;
/// zlib's default.
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    Damaged,
    Newer,
    TooLarge { max_bytes: usize },
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Damaged => msg!("link-damaged"),
            LinkError::Newer => msg!("link-newer"),
            LinkError::TooLarge { max_bytes } => {
                msg!("link-too-large", megabytes = max_bytes / MEGABYTE)
            }
        }
    }
}

/// The text of the file that a link holds.
pub enum Shared {
    Level(Vec<u8>),
    Replay(Vec<u8>),
    Pentathlon(Vec<u8>),
}

/// Makes a link to a level. It holds a pack of one level, so that the id travels too.
pub fn of_level(info: &LevelInfo) -> String {
    of_levels(&[info])
}

pub fn of_levels(levels: &[&LevelInfo]) -> String {
    let pack: serde_json::Value = levels
        .iter()
        .map(|info| (info.id.as_str(), info.written.clone()))
        .collect();
    fragment("level", &pack.to_string())
}

pub fn of_replay(replay: &Replay) -> String {
    fragment("replay", &replay.to_text())
}

pub fn of_pentathlon(result: &str) -> String {
    fragment("pentathlon", result)
}

fn fragment(kind: &str, text: &str) -> String {
    format!("#{kind}={VERSION}.{}", deflate(text.as_bytes()))
}

/// Opens a whole address or just its `#…` part. `None` if `text` is not a share link at all.
pub fn open(text: &str) -> Option<Result<Shared, LinkError>> {
    let (_, fragment) = text.trim().rsplit_once('#')?;
    let (kind, payload) = fragment.split_once('=')?;
    let shared = match kind {
        "level" => unpack(payload, MAX_FILE_BYTES).map(Shared::Level),
        "replay" => unpack(payload, MAX_REPLAY_BYTES).map(Shared::Replay),
        "pentathlon" => unpack(payload, MAX_FILE_BYTES).map(Shared::Pentathlon),
        _ => return None,
    };
    Some(shared)
}

/// `payload` is the link's version, a dot, and the packed file.
fn unpack(payload: &str, max_bytes: usize) -> Result<Vec<u8>, LinkError> {
    let (version, packed) = payload.split_once('.').ok_or(LinkError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => inflate(packed, max_bytes),
        Ok(version) if version > VERSION => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

pub(super) fn deflate(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(
        bytes,
        COMPRESSION_LEVEL,
    ))
}

pub(super) fn inflate(text: &str, max_bytes: usize) -> Result<Vec<u8>, LinkError> {
    // Mail and chat programs break long links across lines.
    let joined: String = text.split_whitespace().collect();
    let packed = URL_SAFE_NO_PAD
        .decode(joined)
        .map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, max_bytes.max(1)).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge { max_bytes },
            _ => LinkError::Damaged,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(link: &str) -> String {
        Message::from(open(link).unwrap().err().unwrap()).to_string()
    }

    #[test]
    fn a_link_opens_with_or_without_its_address_and_across_lines() {
        let link = fragment("level", "{}");
        let wrapped = format!("{}\n {}", &link[..12], &link[12..]);
        for text in [
            link.clone(),
            format!(" https://example.org/arcade/?x=1{link}\n"),
            wrapped,
        ] {
            assert!(matches!(open(&text), Some(Ok(Shared::Level(bytes))) if bytes == b"{}"));
        }
        assert!(open("pack.json#2").is_none());
    }

    #[test]
    fn a_cut_newer_or_enormous_link_says_so() {
        let link = fragment("replay", "some replay text");
        assert!(error(&link[..link.len() - 4]).contains("cut short"));
        assert!(error(&link.replace("=1.", "=2.")).contains("newer"));
        assert!(
            error(&fragment("level", &" ".repeat(MAX_FILE_BYTES + 1))).contains("limit of 4 MB")
        );
    }
}
