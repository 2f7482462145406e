//! Share links. The level or replay is compressed into the fragment, which no server ever sees.

use crate::level::{LevelInfo, MAX_FILE_BYTES};
use crate::run::{MAX_REPLAY_BYTES, Replay};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const VERSION: u32 = 1;

/// The text of the file that a link holds.
pub enum Shared {
    Level(Vec<u8>),
    Replay(Vec<u8>),
}

/// A pack of one level, so that the id travels too.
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

fn fragment(kind: &str, text: &str) -> String {
    format!("#{kind}={VERSION}.{}", deflate(text.as_bytes()))
}

/// Opens a whole address or just its `#…` part. `None` if `text` is not a share link at all.
pub fn open(text: &str) -> Option<Result<Shared, String>> {
    let (kind, payload) = text.trim().rsplit_once('#')?.1.split_once('=')?;
    let wrap = match kind {
        "level" => Shared::Level,
        "replay" => Shared::Replay,
        _ => return None,
    };
    let limit = if kind == "replay" {
        MAX_REPLAY_BYTES
    } else {
        MAX_FILE_BYTES
    };
    let unpacked = match payload
        .split_once('.')
        .map(|(version, packed)| (version.parse(), packed))
    {
        Some((Ok(VERSION), packed)) => inflate(packed, limit),
        Some((Ok(version), _)) if version > VERSION => {
            Err("is from a newer Pentacade; update to open it".into())
        }
        _ => Err(DAMAGED.into()),
    };
    Some(
        unpacked
            .map(wrap)
            .map_err(|cause| format!("this link {cause}")),
    )
}

const DAMAGED: &str = "is damaged or cut short; copy all of it again";

pub(super) fn deflate(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
}

pub(super) fn inflate(text: &str, most_bytes: usize) -> Result<Vec<u8>, String> {
    // Mail and chat programs break long links across lines.
    let joined: String = text.split_whitespace().collect();
    let packed = URL_SAFE_NO_PAD.decode(joined).map_err(|_| DAMAGED)?;
    decompress_to_vec_zlib_with_limit(&packed, most_bytes.max(1)).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => {
                format!("unpacks to more than the limit of {} MB", most_bytes >> 20)
            }
            _ => DAMAGED.into(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(link: &str) -> String {
        open(link).unwrap().err().unwrap()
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
