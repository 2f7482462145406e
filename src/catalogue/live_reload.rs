//! Live reload: the file that is being played or reported on, read again whenever it is saved.

use super::own_levels::LevelFolder;
use super::{Catalogue, Contents, FileWatcher, Level, Override};
use crate::engine::message::{Message, msg};
use crate::game::team::Team;
use crate::level::Problem;
use crate::level::words::quoted;
use crate::platform::StoragePath;
use crate::run::Loadout;

/// Of a longer pack, only this many levels are checked and held while it is played.
pub const LEVELS_AT_HAND: usize = 50;

/// What must be shown of a file before it is played. One that cannot be played is always shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Review {
    Everything,
    /// The command line has printed those.
    AllButWarnings,
    /// The file is on its way to the editor.
    BeforeEditing,
    Done,
}

#[derive(Clone)]
pub struct LiveReload {
    pub file: StoragePath,
    /// With none, the first level of the file.
    pub id: Option<String>,
    pub seed: Option<u64>,
    pub loadout: Option<Loadout>,
    pub team: Option<Team>,
    pub overrides: Vec<Override>,
    pub review: Review,
    /// Over the file and all that it refers to.
    watcher: FileWatcher,
    /// Why the last save cannot be played.
    pub problem: Option<Message>,
    /// The names that its last import did not understand.
    unknown_names: Vec<String>,
    /// Whether the last reading left out some of the pack.
    pub is_partial: bool,
}

impl LiveReload {
    pub fn new(file: StoragePath, id: Option<String>, seed: Option<u64>) -> Self {
        Self {
            file,
            id,
            seed,
            loadout: None,
            team: None,
            overrides: Vec::new(),
            review: Review::AllButWarnings,
            watcher: FileWatcher::default(),
            problem: None,
            unknown_names: Vec::new(),
            is_partial: false,
        }
    }

    pub fn reviewing(self, review: Review) -> Self {
        Self { review, ..self }
    }

    pub fn has_changed(&mut self, seconds: f32) -> bool {
        self.watcher.is_due(seconds) && self.watcher.sees_a_change()
    }

    pub fn read(&mut self, catalogue: &Catalogue) -> Contents {
        self.read_at_most(usize::MAX, catalogue)
    }

    /// Of a long pack, only the level to play and those just after it, unless there is a report to show.
    pub fn read_to_play(&mut self, catalogue: &Catalogue) -> Contents {
        if matches!(self.review, Review::Everything | Review::BeforeEditing) {
            return self.read(catalogue);
        }
        let contents = self.read_at_most(LEVELS_AT_HAND, catalogue);
        if self.is_partial && self.needs_review(&contents) {
            return self.read(catalogue);
        }
        contents
    }

    fn read_at_most(&mut self, count: usize, catalogue: &Catalogue) -> Contents {
        let folder = LevelFolder::new(&self.file);
        let stamp_before = self.file.stamp();
        let mut contents = catalogue.read_among(&folder, |entries| {
            self.is_partial = entries.len() > count;
            if self.is_partial {
                let first = entries
                    .iter()
                    .position(|entry| Some(&entry.id) == self.id.as_ref());
                entries.drain(..first.unwrap_or(0));
                entries.truncate(count);
            }
        });
        match catalogue.overridden(&contents.levels, &self.overrides) {
            Ok(levels) => contents.levels = levels,
            Err(_) if contents.levels.is_empty() => {}
            Err(cause) => {
                contents.levels.clear();
                contents
                    .problems
                    .push(Problem::in_file(&self.file.name(), cause));
            }
        }
        let watcher = FileWatcher::over(folder.watched.into_inner());
        // If a save came in the middle of reading, the next poll reads again.
        self.watcher = if stamp_before == self.file.stamp() {
            watcher
        } else {
            FileWatcher::default()
        };
        self.problem = match (self.levels_in(&contents), contents.first_error()) {
            ([_, ..], _) => None,
            ([], Some(error)) => Some(Message::verbatim(error)),
            ([], None) => Some(self.no_such_level()),
        };
        contents
    }

    /// The level to play and the rest of its pack. It is empty if that level is not sound.
    pub fn levels_in<'a>(&self, contents: &'a Contents) -> &'a [Level] {
        let is_wanted = |level: &Level| self.id.as_ref().is_none_or(|id| *id == level.info().id);
        match contents.levels.iter().position(is_wanted) {
            Some(index) => &contents.levels[index..],
            None => &[],
        }
    }

    pub fn needs_review(&self, contents: &Contents) -> bool {
        let has_news = match self.review {
            Review::Everything => contents.is_map || !contents.problems.is_empty(),
            Review::AllButWarnings => contents.is_map,
            Review::BeforeEditing => true,
            Review::Done => false,
        };
        has_news || self.levels_in(contents).is_empty()
    }

    /// Remembers the names that were not understood, and says whether any of them is new.
    pub fn learn_unknown_names(&mut self, contents: &Contents) -> bool {
        let names: Vec<String> = contents.unknown_names().map(String::from).collect();
        let has_new = names.iter().any(|name| !self.unknown_names.contains(name));
        self.unknown_names = names;
        has_new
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
