//! The level being edited: its text, and what checking that last gave.

use super::draft_file::DraftFile;
use crate::catalogue::own_levels::LevelFolder;
use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::message::Message;
use crate::level::words::same;
use crate::level::{Document, Entry, MapFolder, NoMaps, Problem, Subject, read_entries};
use serde_json::Value;

pub const CONDITION_LISTS: [&str; 2] = ["winCondition", "loseCondition"];

pub struct Draft {
    pub document: Document,
    pub file: DraftFile,
    /// To be shown once, when it is opened.
    pub warning: Option<Message>,
    /// The text that was last checked, and how many texts have been.
    checked: Option<String>,
    pub revision: u32,
    /// `None` while the text does not say.
    pub game: Option<&'static str>,
    /// The games that it could be for, if it is a level that does not say.
    pub possible_games: Vec<&'static str>,
    pub schema: Value,
    /// `None` while there is an error.
    pub level: Option<Level>,
    /// The newest form of the level that was sound, if need be without its conditions.
    last_sound: Option<Level>,
    /// The errors come first.
    pub problems: Vec<Problem>,
    /// The ids of all the levels, if the file is a pack.
    pub pack: Vec<String>,
    /// Those of the pack's other levels, each with its level's id.
    pub other_problems: Vec<(String, Problem)>,
    /// The tools change only one level, so the others need not be checked at every stroke.
    are_others_checked: bool,
    /// The level with its preset and map merged in: the source of what the file leaves out.
    resolved: Value,
}

/// `map` of `map/3`.
fn top_key(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

impl Draft {
    pub(super) fn new(document: Document, file: DraftFile, catalogue: &Catalogue) -> Self {
        let mut draft = Self {
            document,
            file,
            warning: None,
            checked: None,
            revision: 0,
            game: None,
            possible_games: Vec::new(),
            schema: Value::Null,
            level: None,
            last_sound: None,
            problems: Vec::new(),
            pack: Vec::new(),
            other_problems: Vec::new(),
            are_others_checked: false,
            resolved: Value::Null,
        };
        draft.check(catalogue);
        draft
    }

    /// Checks the text, if it has changed.
    pub fn check(&mut self, catalogue: &Catalogue) {
        if self.checked.as_deref() == Some(self.document.text()) {
            return;
        }
        self.checked = Some(self.document.text().into());
        self.revision += 1;
        let level_folder = self.file.path.as_ref().map(LevelFolder::new);
        let folder: &dyn MapFolder = match &level_folder {
            Some(folder) => folder,
            None => &NoMaps,
        };
        self.problems.clear();
        let text = self.document.text().as_bytes();
        let mut entries = read_entries(&self.file.name, text, &mut self.problems);
        self.pack.clear();
        if self.document.id.is_some() {
            self.pack = entries.iter().map(|entry| entry.id.clone()).collect();
        }
        let id = self.document.id.as_ref();
        let own = entries
            .iter()
            .position(|entry| id.is_none_or(|id| *id == entry.id));
        let entry = own.map(|index| entries.remove(index));
        self.check_own_level(entry, folder, catalogue);
        self.problems.sort_by_key(|problem| !problem.is_error());
        if !self.are_others_checked {
            self.check_other_levels(entries, folder, catalogue);
        }
    }

    fn check_own_level(
        &mut self,
        entry: Option<Entry>,
        folder: &dyn MapFolder,
        catalogue: &Catalogue,
    ) {
        self.level = None;
        self.resolved = Value::Null;
        self.possible_games.clear();
        let Some(entry) = entry else {
            self.set_game(None);
            return;
        };
        let game = catalogue.game_of(&entry).ok();
        self.set_game(game);
        self.level = catalogue.load(entry.clone(), folder, &mut self.problems);
        if let Some(level) = &self.level {
            self.resolved = level.info().resolved.clone();
            self.last_sound = Some(level.clone());
        } else if let Some(game) = game {
            self.resolved = (game.merged)(entry, folder);
            if let Some(level) = self.without_conditions(catalogue) {
                self.last_sound = Some(level);
            }
        } else {
            self.possible_games = catalogue.games.iter().map(|game| game.id).collect();
        }
        // A sound level's merged form always names `classic`.
        if let Some(keys) = self.resolved.as_object_mut() {
            keys.shift_remove("preset");
        }
    }

    fn set_game(&mut self, game: Option<&Game>) {
        let id = game.map(|game| game.id);
        if self.game != id {
            self.game = id;
            self.schema = game.map_or(Value::Null, |game| (game.schema)());
            self.last_sound = None;
        }
    }

    /// This still knows its units when a condition names one that has been erased.
    fn without_conditions(&self, catalogue: &Catalogue) -> Option<Level> {
        let mut level = self.resolved.clone();
        for list in CONDITION_LISTS {
            level.as_object_mut()?.shift_remove(list);
        }
        catalogue.variant(&self.file.name, &level)
    }

    fn check_other_levels(
        &mut self,
        entries: Vec<Entry>,
        folder: &dyn MapFolder,
        catalogue: &Catalogue,
    ) {
        self.are_others_checked = true;
        self.other_problems.clear();
        for entry in entries {
            let id = entry.id.clone();
            let mut problems = Vec::new();
            catalogue.load(entry, folder, &mut problems);
            for problem in problems {
                self.other_problems.push((id.clone(), problem));
            }
        }
        self.other_problems
            .sort_by_key(|(_, problem)| !problem.is_error());
    }

    pub(super) fn forget_checks(&mut self) {
        self.checked = None;
        self.are_others_checked = false;
    }

    /// The level's own, and then those of the rest of its pack.
    pub fn all_problems(&self) -> impl Iterator<Item = &Problem> {
        let others = self.other_problems.iter().map(|(_, problem)| problem);
        self.problems.iter().chain(others)
    }

    /// Turns to another level of the pack.
    pub fn open_level(&mut self, id: &str) {
        self.document.id = Some(id.into());
        self.last_sound = None;
        self.forget_checks();
    }

    pub fn set_text(&mut self, text: String) {
        self.document.set_text(text);
        self.are_others_checked = false;
    }

    pub fn undo(&mut self) {
        self.document.undo();
        self.are_others_checked = false;
    }

    pub fn redo(&mut self) {
        self.document.redo();
        self.are_others_checked = false;
    }

    /// What a condition on `event` can name.
    pub fn subjects(&self, event: &str) -> Vec<Subject> {
        match &self.last_sound {
            Some(level) => level.rules.subjects(event),
            None => Vec::new(),
        }
    }

    /// Whether `subjects` can be told. It cannot until the level's other errors are mended.
    pub fn knows_subjects(&self) -> bool {
        self.last_sound.is_some()
    }

    /// What the preset or the shared map gives at `path`, with the last checked text laid over it.
    pub fn merged(&self, path: &str) -> &Value {
        self.resolved
            .pointer(&format!("/{path}"))
            .unwrap_or(&Value::Null)
    }

    /// An entry of a merged table, however its name is spelled.
    pub fn table_entry(&self, table: &str, name: &str) -> Option<&Value> {
        let mut entries = self.merged(table).as_object()?.iter();
        let (_, entry) = entries.find(|(key, _)| same(key, name))?;
        Some(entry)
    }

    /// What is written at `path`, or else what is inherited there.
    pub fn value(&self, path: &str) -> Value {
        if let Some(written) = self.document.get(path) {
            return written;
        }
        // A list that is written replaces the inherited one whole.
        if self.document.count(top_key(path)).is_some() {
            return Value::Null;
        }
        self.merged(path).clone()
    }

    /// People write `"2"` for 2.
    pub fn number(&self, path: &str) -> Option<f32> {
        let value = self.value(path);
        let number = match value.as_f64() {
            Some(number) => number as f32,
            None => value.as_str()?.trim().parse().ok()?,
        };
        number.is_finite().then_some(number)
    }

    pub fn count(&self, list: &str) -> usize {
        self.document
            .count(list)
            .unwrap_or_else(|| self.merged(list).as_array().map_or(0, Vec::len))
    }

    /// A list replaces an inherited one whole, so before one entry is changed, the file takes a copy of it.
    fn take_over_list(&mut self, path: &str) {
        let list = top_key(path);
        let inherited = self.merged(list);
        let has_entries = inherited
            .as_array()
            .is_some_and(|entries| !entries.is_empty());
        if has_entries && self.document.count(list).is_none() {
            let copy = inherited.clone();
            self.document.set(list, copy);
        }
    }

    pub fn set(&mut self, path: &str, value: impl Into<Value>) {
        self.take_over_list(path);
        self.document.set(path, value.into());
    }

    pub fn prepend(&mut self, list: &str, value: impl Into<Value>) {
        self.take_over_list(list);
        self.document.prepend(list, value.into());
    }

    pub fn remove(&mut self, path: &str) {
        self.take_over_list(path);
        self.document.remove(path);
    }
}

/// A number as a designer would write it: whole, or to two places.
pub fn rounded(number: f32) -> Value {
    let hundredths = (f64::from(number) * 100.0).round();
    if hundredths % 100.0 == 0.0 {
        ((hundredths / 100.0) as i64).into()
    } else {
        (hundredths / 100.0).into()
    }
}
