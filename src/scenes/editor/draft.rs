//! The level being edited: its text, where it is saved, and what checking it last gave.

use crate::catalogue::own_levels::{LevelFolder, file_name, free_place};
use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::embedded::stem;
use crate::level::words::quoted;
use crate::level::{Document, MAX_MAP_BYTES, MapFolder, NoMaps, Problem, SourceFile, read_entries};
use crate::platform::StoragePath;
use serde_json::Value;

pub struct Draft {
    pub game: &'static str,
    pub schema: Value,
    pub document: Document,
    /// `None` until a copy is first saved.
    home: Option<StoragePath>,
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

impl Draft {
    fn new(
        home: Option<StoragePath>,
        name: &str,
        bytes: Vec<u8>,
        id: Option<&str>,
        catalogue: &Catalogue,
    ) -> Result<Self, String> {
        let (document, problems) = (
            Document::open(name, &bytes, id).map_err(|problem| problem.to_string())?,
            &mut Vec::new(),
        );
        let entry = read_entries(name, &bytes, problems)
            .into_iter()
            .find(|entry| document.id.as_ref().is_none_or(|id| *id == entry.id));
        let entry =
            entry.ok_or_else(|| problems.first().map(Problem::to_string).unwrap_or_default())?;
        if let Some(id) = id.filter(|&id| id != entry.id) {
            return Err(format!("{name} has no level called {}", quoted(id)));
        }
        let game = catalogue
            .game_of(&entry)
            .map_err(|problem| problem.to_string())?;
        let starter = catalogue
            .contents(&SourceFile::new(name, game.starter().as_bytes(), &NoMaps))
            .levels
            .pop();
        let mut resolved = starter
            .map(|level| level.info().resolved.clone())
            .unwrap_or_default();
        resolved
            .as_object_mut()
            .into_iter()
            .for_each(|keys| keys.retain(|_, table| table.is_object()));
        let mut draft = Self {
            game: game.id,
            schema: (game.schema)(),
            document,
            home,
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
    ) -> Result<Self, String> {
        let (name, bytes) = (file.name(), file.read(MAX_MAP_BYTES)?);
        match catalogue.import(&SourceFile {
            only: id,
            ..SourceFile::new(&name, &bytes, &LevelFolder::new(&file))
        }) {
            Some(imported) => Self::new(
                None,
                &format!("{}.json", stem(&name)),
                imported?.text.into(),
                None,
                catalogue,
            ),
            None => Self::new(Some(file), &name, bytes, id, catalogue),
        }
    }

    pub fn copy_of(level: &Level, catalogue: &Catalogue) -> Result<Self, String> {
        Self::new(
            None,
            &format!("{}-{}.json", level.info().game, level.info().id),
            level.text().into(),
            None,
            catalogue,
        )
    }

    pub fn starter(game: &Game, catalogue: &Catalogue) -> Result<Self, String> {
        Self::new(
            None,
            &format!("my-{}.jsonc", game.id),
            game.starter().into(),
            None,
            catalogue,
        )
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Checks the text, if it has changed.
    pub fn check(&mut self, catalogue: &Catalogue) {
        if self.checked == self.document.text() {
            return;
        }
        (self.checked, self.revision) = (self.document.text().into(), self.revision + 1);
        let beside = self.home.as_ref().map(LevelFolder::new);
        let folder = beside
            .as_ref()
            .map_or(&NoMaps as &dyn MapFolder, |beside| beside);
        self.problems.clear();
        let mut entries =
            read_entries(&self.name, self.checked.as_bytes(), &mut self.problems).into_iter();
        let entry =
            entries.find(|entry| self.document.id.as_ref().is_none_or(|id| *id == entry.id));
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
        let is_inherited = self
            .document
            .count(path.split('/').next().unwrap_or(path))
            .is_none();
        self.document.get(path).unwrap_or_else(|| {
            if is_inherited {
                self.merged(path).clone()
            } else {
                Value::Null
            }
        })
    }

    /// People write `"2"` for 2.
    pub fn number(&self, path: &str) -> Option<f32> {
        let value = self.value(path);
        value
            .as_f64()
            .map(|number| number as f32)
            .or_else(|| value.as_str()?.trim().parse().ok())
            .filter(|number| number.is_finite())
    }

    pub fn count(&self, list: &str) -> usize {
        self.document
            .count(list)
            .unwrap_or_else(|| self.merged(list).as_array().map_or(0, Vec::len))
    }

    /// A list replaces an inherited one whole, so before one entry is changed, the file takes a copy of it.
    fn take_over_list(&mut self, path: &str) {
        let list = path.split('/').next().unwrap_or(path);
        if self.document.count(list).is_none()
            && self
                .merged(list)
                .as_array()
                .is_some_and(|entries| !entries.is_empty())
        {
            self.document.set(list, self.merged(list).clone());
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
        self.home.as_ref().is_some_and(|home| {
            home.read(MAX_MAP_BYTES)
                .is_ok_and(|bytes| bytes != self.saved)
        })
    }

    /// Takes up what something else has saved, if that is JSON. Returns whether it did.
    pub fn reload(&mut self) -> bool {
        let Some(Ok(bytes)) = self.home.as_ref().map(|home| home.read(MAX_MAP_BYTES)) else {
            return false;
        };
        if bytes == self.saved {
            return false;
        }
        let Ok(document) = Document::open(&self.name, &bytes, self.document.id.as_deref()) else {
            return false;
        };
        (self.document, self.saved) = (document, bytes);
        true
    }

    /// The next save makes a new file. It goes beside the old one, where the level's maps are.
    pub fn make_a_copy(&mut self) {
        self.home = self
            .home
            .as_ref()
            .map(|home| free_place(&home.folder(), &self.name));
    }

    /// A copy goes into `folder`. Returns a notice of where it went.
    pub fn save(&mut self, folder: &StoragePath) -> Result<String, String> {
        let (home, bytes) = (
            self.home
                .clone()
                .unwrap_or_else(|| free_place(folder, &self.name)),
            self.document.bytes(),
        );
        if !home.read(MAX_MAP_BYTES).is_ok_and(|there| there == bytes) {
            home.write(&bytes)?;
        }
        (self.name, self.saved) = (file_name(&home.name()).into(), bytes);
        Ok(format!("Saved as {}", self.home.insert(home).name()))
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
