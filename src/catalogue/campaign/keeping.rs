//! Where a campaign goes in "My levels", which is a folder of its own.

use super::files::{Files, place_in};
use super::outline::Outline;
use crate::catalogue::Change;
use crate::catalogue::own_levels::{campaign_folders, file_name, free_path};
use crate::engine::embedded::stem;
use crate::engine::message::Message;
use crate::platform::StoragePath;

pub enum Keeping {
    New,
    /// The folder has the very same files.
    Known(StoragePath),
    /// The folder has another edition, which may have the player's own changes.
    Clash(StoragePath),
}

impl Files {
    /// `id` is that of the campaign in these files.
    pub fn keeping_in(&self, levels: &StoragePath, id: &str) -> Keeping {
        let mut keeping = Keeping::New;
        for folder in campaign_folders(levels) {
            let Ok(kept) = Self::of_folder(&folder) else {
                continue;
            };
            if Outline::read(&kept, &mut Vec::new()).is_none_or(|outline| outline.id != id) {
                continue;
            }
            let is_same = |path: &str| kept.read(path).ok() == self.read(path).ok();
            if self.paths().all(is_same) {
                return Keeping::Known(folder);
            }
            keeping = Keeping::Clash(folder);
        }
        keeping
    }

    /// A folder of `levels` that holds nothing yet, named for `title`.
    pub fn free_folder(levels: &StoragePath, title: &str) -> StoragePath {
        let like_a_file = free_path(&levels.child(".unused"), &format!("{title}.json")).name();
        let name = match stem(file_name(&like_a_file)) {
            // No levels are looked for in a folder of either name.
            name if ["data", "maps"].contains(&name.to_lowercase().as_str()) => "campaign",
            name => name,
        };
        let numbered = |number| match number {
            1 => levels.child(name),
            _ => levels.child(&format!("{name}-{number}")),
        };
        let is_free = |folder: &StoragePath| {
            !folder.is_file()
                && Self::of_folder(folder).is_ok_and(|files| files.paths().count() == 0)
        };
        (1..)
            .map(numbered)
            .find(is_free)
            .expect("there is always another number")
    }

    /// Makes `folder` hold these files, and no others of a campaign's.
    pub fn copying_to(&self, folder: &StoragePath) -> Result<Change, Message> {
        let old = Self::of_folder(folder)?;
        let mut change = Change::default();
        for path in old
            .paths()
            .filter(|old| self.paths().all(|new| new != *old))
        {
            change.remove(place_in(folder, path))?;
        }
        for path in self.paths() {
            change.write(place_in(folder, path), self.read(path)?)?;
        }
        Ok(change)
    }
}
