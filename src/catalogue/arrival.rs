//! A level file on its way into "My levels", and the clash when it would take another's place.

use super::change::Change;
use super::map_parts::{Part, waiting_folder};
use super::own_levels::{file_name, free_path, part_path};
use crate::engine::message::Message;
use crate::level::{MAX_MAP_BYTES, text_of};
use crate::platform::StoragePath;

/// A level file that is to be kept, with the parts that it takes.
#[derive(Clone)]
pub(super) struct Arrival {
    pub name: String,
    pub bytes: Vec<u8>,
    pub parts: Vec<Part>,
}

impl Arrival {
    pub fn keeping_at(&self, path: &StoragePath, levels: &StoragePath) -> Result<Change, Message> {
        let mut change = Change::default();
        for part in &self.parts {
            let Some(came_as) = &part.came_as else {
                continue;
            };
            change.write(part_path(path, &part.name), part.bytes.clone())?;
            // What has been given out waits no longer, so that an unrelated map cannot pick it up.
            let waiting = waiting_folder(levels).child(file_name(came_as));
            if holds(&waiting, &part.bytes) {
                change.remove(waiting)?;
            }
        }
        if !holds(path, &self.bytes) {
            change.write(path.clone(), self.bytes.clone())?;
        }
        Ok(change)
    }

    /// The first part that it brings in place of one that `level` has.
    pub fn changed_part(&self, level: &StoragePath) -> Option<&Part> {
        self.parts.iter().find(|part| {
            let own = part_path(level, &part.name);
            own.is_file() && !holds(&own, &part.bytes)
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum ClashKind {
    Level,
    /// The old file has an error, so the new one is likely its mended form.
    BrokenLevel,
    /// The level is the same, and this part of it is not.
    Part(String),
    WaitingPart,
}

/// A file that would take the place of one in "My levels".
pub struct Clash {
    pub old: StoragePath,
    pub kind: ClashKind,
    pub(super) new: Arrival,
}

impl Clash {
    pub fn new_name(&self) -> &str {
        &self.new.name
    }

    pub fn replacing(&self, levels: &StoragePath) -> Result<Change, Message> {
        self.new.keeping_at(&self.old, levels)
    }

    /// Returns where the new file went.
    pub fn keep_both(&self, levels: &StoragePath) -> Result<StoragePath, Message> {
        let mut copy = self.new.clone();
        // Another file of the same name may be from another project, with other tilesets.
        if matches!(self.kind, ClashKind::Part(_)) {
            for part in &mut copy.parts {
                part.came_as.get_or_insert(part.name.clone());
            }
        }
        let path = place_for(levels, &copy.name);
        copy.keeping_at(&path, levels)?.apply()?;
        Ok(path)
    }
}

/// Whether a file has this text, in whatever encoding.
pub(super) fn holds(path: &StoragePath, bytes: &[u8]) -> bool {
    let stored = path.read(MAX_MAP_BYTES);
    stored.is_ok_and(|stored| stored == bytes || same_text(&stored, bytes))
}

fn same_text(a: &[u8], b: &[u8]) -> bool {
    let (a, is_a_malformed) = text_of(a);
    let (b, is_b_malformed) = text_of(b);
    a == b && !is_a_malformed && !is_b_malformed
}

pub(super) fn place_for(levels: &StoragePath, name: &str) -> StoragePath {
    let path = levels.child(name);
    if path.is_file() {
        free_path(levels, name)
    } else {
        path
    }
}
