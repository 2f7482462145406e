//! Live reload: the level that is being played, read again whenever it is saved.

use super::Level;
use super::own_levels::LevelFolder;
use super::{Catalogue, FileWatcher};
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::platform::StoragePath;

#[derive(Clone)]
pub struct LiveReload {
    file: StoragePath,
    /// With none, the first level of the file.
    pub id: Option<String>,
    pub seed: Option<u64>,
    /// Over the file and all that it refers to.
    watcher: FileWatcher,
    /// Why the last save cannot be played.
    pub problem: Option<Message>,
}

impl LiveReload {
    pub fn new(file: StoragePath, id: Option<String>, seed: Option<u64>) -> Self {
        Self {
            file,
            id,
            seed,
            watcher: FileWatcher::default(),
            problem: None,
        }
    }

    /// The level as it is now and the rest of its pack, if a file has changed and the level is sound.
    pub fn poll(&mut self, seconds: f32, catalogue: &Catalogue) -> Option<Vec<Level>> {
        if self.watcher.is_due(seconds) && self.watcher.sees_a_change() {
            self.load(catalogue)
        } else {
            None
        }
    }

    pub fn load(&mut self, catalogue: &Catalogue) -> Option<Vec<Level>> {
        let folder = LevelFolder::new(&self.file);
        let stamp_before = self.file.stamp();
        let mut contents = catalogue.read(&folder);
        let watcher = FileWatcher::over(folder.watched.into_inner());
        // If a save came in the middle of reading, the next poll reads again.
        self.watcher = if stamp_before == self.file.stamp() {
            watcher
        } else {
            FileWatcher::default()
        };
        let index = contents
            .levels
            .iter()
            .position(|level| self.id.as_ref().is_none_or(|id| *id == level.info().id));
        let Some(index) = index else {
            self.problem = Some(
                contents
                    .first_error()
                    .map_or_else(|| self.no_such_level(), Message::verbatim),
            );
            return None;
        };
        self.problem = None;
        Some(contents.levels.split_off(index))
    }

    fn no_such_level(&self) -> Message {
        let id = self.id.as_deref().unwrap_or_default();
        msg!(
            "file-no-such-level",
            source = self.file.name(),
            id = quoted(id)
        )
    }
}
