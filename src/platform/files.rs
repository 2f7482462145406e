//! Asking the player for files, in the terms that the desktop and the page share.

use crate::engine::message::{Message, msg};

pub const PROFILE_FILE_NAME: &str = "pentacade-profile.json";
/// `files.js` has the same limit.
pub(super) const MAX_FOLDER_FILES: usize = 500;

/// What a file picker is opened for. The page knows each by its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pick {
    /// Any number of levels, maps, their parts and replays.
    Levels,
    /// All the levels, maps and parts in one folder.
    Folder,
    Profile,
}

#[derive(Clone)]
pub struct IncomingFile {
    /// With as much of its path as is known.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) fn folder_is_empty(name: &str) -> Message {
    msg!("file-folder-empty", name = name)
}

pub(super) fn folder_is_too_large(name: &str) -> Message {
    msg!(
        "file-folder-too-large",
        name = name,
        limit = MAX_FOLDER_FILES
    )
}
