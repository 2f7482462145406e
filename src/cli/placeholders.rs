//! Words such as `FILE` and `<game>` that were copied from the manual as they stood.

use super::output::note;
use crate::level::may_be_placeholder;
use crate::level::words::quoted;
use std::path::Path;

/// As `--help` and the manual write them.
const USAGE_WORDS: [&str; 17] = [
    "COMMAND", "GAME", "ID", "FILE", "TARGET", "DIR", "PATH", "MAP", "LEVEL", "LINK", "NAME",
    "ROLE", "URL", "N", "SECONDS", "SKILL", "WxH",
];

pub fn stands_for_a_value(word: &str) -> bool {
    USAGE_WORDS.contains(&word) || may_be_placeholder(word)
}

/// For a command that has failed. A file may really have such a name, so none is refused beforehand.
pub fn note_placeholders() {
    for argument in std::env::args_os().skip(1) {
        let argument = argument.to_string_lossy();
        if let Some(word) = placeholder_in(&argument) {
            note(format!(
                "note: {} is a placeholder; type your own value in its place",
                quoted(word)
            ));
        }
    }
}

/// Also as a part of `GAME/ID`, `FILE#ID`, `NAME=ROLE` or `FILE.png`.
fn placeholder_in(argument: &str) -> Option<&str> {
    let mut start = 0;
    for part in argument.split(['/', '#', '=']) {
        let end = start + part.len();
        start = end + 1;
        if Path::new(&argument[..end]).exists() {
            continue;
        }
        if argument[..end].ends_with("path/to") {
            return Some("path/to");
        }
        let stem = part.split('.').next().unwrap_or_default();
        if stands_for_a_value(stem) {
            return Some(stem);
        }
    }
    None
}
