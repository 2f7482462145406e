//! Reads the files and folders that the player has picked or dropped.

use super::StoragePath;
use crate::engine::message::Message;
use crate::platform::files::{MAX_FOLDER_FILES, folder_is_empty, folder_is_too_large};
use crate::platform::{HostEvent, IncomingFile};

/// The largest that the game takes of any kind.
pub const MAX_INCOMING_BYTES: usize = 32 << 20;
/// Of any kind, so that a whole disk is refused quickly.
const MAX_FOLDER_ENTRIES: usize = 50_000;
/// `files.js` has the same list.
const WANTED_IN_A_FOLDER: [&str; 10] = [
    "json", "jsonc", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "ldtk", "ldtkl",
];

/// An event for a file, or for each wanted file in a folder.
pub fn read_incoming(path: StoragePath) -> Vec<HostEvent> {
    if !path.0.is_dir() {
        return vec![read_file(path)];
    }
    // A campaign has limits of its own, and the rest of it is found from this file.
    let outline = path.child("campaign.json");
    if outline.is_file()
        && outline
            .read(MAX_INCOMING_BYTES)
            .is_ok_and(|bytes| has_chapters(&bytes))
    {
        return vec![read_file(outline)];
    }
    match files_in(&path) {
        Ok(files) => files.into_iter().map(read_file).collect(),
        Err(cause) => vec![HostEvent::Report(Err(cause))],
    }
}

/// A level may have the same name.
fn has_chapters(bytes: &[u8]) -> bool {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    text.to_lowercase().contains("\"chapters\"")
}

fn read_file(path: StoragePath) -> HostEvent {
    match path.read(MAX_INCOMING_BYTES) {
        Ok(bytes) => HostEvent::File(IncomingFile {
            name: path.name(),
            bytes,
        }),
        Err(cause) => HostEvent::Report(Err(cause.into())),
    }
}

fn files_in(folder: &StoragePath) -> Result<Vec<StoragePath>, Message> {
    let mut files = Vec::new();
    let mut unseen = folder.children();
    let mut seen_count = 0;
    while let Some(path) = unseen.pop() {
        seen_count += 1;
        let name = path.0.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name == "node_modules" {
            continue;
        }
        if !path.is_file() {
            unseen.extend(path.children());
        } else if is_wanted(&path) {
            files.push(path);
        }
        if files.len() > MAX_FOLDER_FILES || seen_count > MAX_FOLDER_ENTRIES {
            return Err(folder_is_too_large(&folder.name()));
        }
    }
    if files.is_empty() {
        return Err(folder_is_empty(&folder.name()));
    }
    Ok(files)
}

fn is_wanted(file: &StoragePath) -> bool {
    let extension = file.0.extension().unwrap_or_default();
    WANTED_IN_A_FOLDER
        .iter()
        .any(|wanted| extension.eq_ignore_ascii_case(wanted))
}
