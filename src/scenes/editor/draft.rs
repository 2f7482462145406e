//! The level being edited: its text, where it is saved, and what checking it last gave.

use crate::catalogue::own_levels::{LevelFolder, file_name, free_path};
use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::level::{Document, Entry, MAX_MAP_BYTES, MapFolder, NoMaps, Problem, read_entries};
use crate::maps::SourceFile;
use crate::platform::StoragePath;
use serde_json::Value;

pub struct Draft {
    pub game: &'static str,
    pub schema: Value,
    pub document: Document,
    /// `None` until a copy is first saved.
    file: Option<StoragePath>,
    /// What a copy's file will be called.
    name: String,
    /// The file as it was last read or written.
    saved: Vec<u8>,
    /// The text that was last checked, and how many texts have been.
    checked: String,
    pub revision: u32,
    /// `None` while there is an error.
    pub level: Option<Level>,
    pub problems: Vec<Problem>,
    /// The last sound level with its preset and map merged in: the source of what the file leaves out.
    resolved: Value,
}

/// The level of a file that `document` is editing.
fn edited_entry(entries: Vec<Entry>, document: &Document) -> Option<Entry> {
    entries
        .into_iter()
        .find(|entry| document.id.as_ref().is_none_or(|id| *id == entry.id))
}

/// The objects of the game's starter level, such as `tuning`. They stand in until the draft is sound.
fn starter_tables(game: &Game, name: &str, catalogue: &Catalogue) -> Value {
    let text = game.starter();
    let file = SourceFile::new(name, text.as_bytes(), &NoMaps);
    let Some(starter) = catalogue.contents(&file).levels.pop() else {
        return Value::Null;
    };
    let mut resolved = starter.info().resolved.clone();
    if let Some(keys) = resolved.as_object_mut() {
        keys.retain(|_, table| table.is_object());
    }
    resolved
}

/// `map` of `map/3`.
fn top_key(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

impl Draft {
    fn new(
        file: Option<StoragePath>,
        name: &str,
        bytes: Vec<u8>,
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, Message> {
        let document = Document::open(name, &bytes, id).map_err(Message::verbatim)?;
        let mut problems = Vec::new();
        let entries = read_entries(name, &bytes, &mut problems);
        let Some(entry) = edited_entry(entries, &document) else {
            return Err(problems
                .first()
                .map_or(Message::verbatim(name), Message::verbatim));
        };
        if let Some(id) = id
            && id != entry.id
        {
            return Err(msg!("editor-no-such-level", file = name, id = quoted(id)));
        }
        let game = catalogue.game_of(&entry).map_err(Message::verbatim)?;
        let resolved = starter_tables(game, name, catalogue);
        let mut draft = Self {
            game: game.id,
            schema: (game.schema)(),
            document,
            file,
            name: file_name(name).into(),
            saved: bytes,
            checked: String::new(),
            revision: 0,
            level: None,
            problems: Vec::new(),
            resolved,
        };
        draft.check(catalogue);
        Ok(draft)
    }

    /// Another program's map opens as a converted copy, and is never written to.
    pub fn of_file(
        file: StoragePath,
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, Message> {
        let name = file.name();
        let bytes = file.read(MAX_MAP_BYTES)?;
        match catalogue.import(&SourceFile {
            only: id,
            ..SourceFile::new(&name, &bytes, &LevelFolder::new(&file))
        }) {
            Some(imported) => {
                let name = format!("{}.json", stem(&name));
                Self::new(
                    None,
                    &name,
                    imported
                        .map_err(crate::engine::message::Message::from)?
                        .text
                        .into(),
                    None,
                    catalogue,
                )
            }
            None => Self::new(Some(file), &name, bytes, id, catalogue),
        }
    }

    pub fn copy_of(level: &Level, catalogue: &Catalogue) -> Result<Self, Message> {
        let name = format!("{}-{}.json", level.info().game, level.info().id);
        Self::new(None, &name, level.text().into(), None, catalogue)
    }

    pub fn starter(game: &Game, catalogue: &Catalogue) -> Result<Self, Message> {
        let name = format!("my-{}.jsonc", game.id);
        Self::new(None, &name, game.starter().into(), None, catalogue)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Checks the text, if it has changed.
    pub fn check(&mut self, catalogue: &Catalogue) {
        if self.checked == self.document.text() {
            return;
        }
        self.checked = self.document.text().into();
        self.revision += 1;
        let level_folder = self.file.as_ref().map(LevelFolder::new);
        let folder: &dyn MapFolder = match &level_folder {
            Some(folder) => folder,
            None => &NoMaps,
        };
        self.problems.clear();
        let entries = read_entries(&self.name, self.checked.as_bytes(), &mut self.problems);
        let entry = edited_entry(entries, &self.document);
        self.level = entry.and_then(|entry| catalogue.load(entry, folder, &mut self.problems));
        self.problems.sort_by_key(|problem| !problem.is_error());
        if let Some(level) = &self.level {
            self.resolved = level.info().resolved.clone();
        }
    }

    /// What the preset or the shared map gives at `path`, with the last sound text laid over it.
    pub fn merged(&self, path: &str) -> &Value {
        self.resolved
            .pointer(&format!("/{path}"))
            .unwrap_or(&Value::Null)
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

    pub fn is_unsaved(&self) -> bool {
        self.document.bytes() != self.saved
    }

    pub fn has_changed_on_disk(&self) -> bool {
        self.file.as_ref().is_some_and(|file| {
            file.read(MAX_MAP_BYTES)
                .is_ok_and(|bytes| bytes != self.saved)
        })
    }

    /// Takes up what something else has saved, if that is JSON. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        let Some(Ok(bytes)) = self.file.as_ref().map(|file| file.read(MAX_MAP_BYTES)) else {
            return false;
        };
        if bytes == self.saved {
            return false;
        }
        let Ok(document) = Document::open(&self.name, &bytes, self.document.id.as_deref()) else {
            return false;
        };
        self.document = document;
        self.saved = bytes;
        true
    }

    /// The next save makes a new file. It goes beside the old one, where the level's maps are.
    pub fn make_a_copy(&mut self) {
        self.file = self
            .file
            .as_ref()
            .map(|file| free_path(&file.folder(), &self.name));
    }

    /// A copy goes into `folder`. Returns a notice of where it went.
    pub fn save(&mut self, folder: &StoragePath) -> Result<Message, Message> {
        let file = match &self.file {
            Some(file) => file.clone(),
            None => free_path(folder, &self.name),
        };
        let bytes = self.document.bytes();
        if !file.read(MAX_MAP_BYTES).is_ok_and(|there| there == bytes) {
            file.write(&bytes)?;
        }
        let notice = msg!("editor-saved-as", file = file.name());
        self.name = file_name(&file.name()).into();
        self.saved = bytes;
        self.file = Some(file);
        Ok(notice)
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
