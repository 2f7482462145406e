//! The rows of "My levels", and renaming and deleting what they stand for.

use super::campaign::{CAMPAIGN_FILE, Files, Outline};
use super::change::Change;
use super::choices::MapChoices;
use super::map_parts::waiting_folder;
use super::own_levels::{
    LevelFolder, file_name, free_path, kept_files, listed_files, parts_folder,
};
use super::{Catalogue, Contents, FileWatcher, Level};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::{Document, MAX_MAP_BYTES, read_entries};
use crate::maps::{FileKind, file_kind};
use crate::platform::{IncomingFile, StoragePath};
use crate::text::path_of_shown;

#[derive(Clone)]
pub enum RowKind {
    Level(Level),
    /// It stands for all of its file that cannot be played.
    Broken {
        errors: usize,
    },
    Lacking {
        part: String,
    },
    /// A tileset or the like.
    Part,
    /// A folder or a zip. It has no levels if it cannot be read.
    Campaign,
}

#[derive(Clone)]
pub struct Row {
    pub file: StoragePath,
    pub name: String,
    pub kind: RowKind,
    /// Whether the file is another program's.
    pub is_map: bool,
    /// In its file, sound or not.
    pub level_count: usize,
    /// The id of the first level of its file that has an error.
    pub first_broken: Option<String>,
}

/// The rows, kept up to date with the files.
#[derive(Default)]
pub struct Listing {
    pub rows: Vec<Row>,
    files: Vec<StoragePath>,
    /// Over the files and all that they refer to.
    watcher: FileWatcher,
}

impl Listing {
    /// The next refresh reads everything again, at once.
    pub fn forget(&mut self) {
        self.watcher = FileWatcher::default();
    }

    pub fn refresh(&mut self, seconds: f32, levels: &StoragePath, catalogue: &Catalogue) {
        if !self.watcher.is_due(seconds) {
            return;
        }
        let mut files = listed_files(levels);
        let listed_count = files.len();
        files.extend(kept_files(&waiting_folder(levels)));
        if files == self.files && !self.watcher.sees_a_change() {
            return;
        }
        self.rows.clear();
        let mut watched = Vec::new();
        for file in &files[..listed_count] {
            if let Some(files) = Files::at(file) {
                self.rows.push(Row::of_campaign(file, files));
                watched.extend([file.clone(), file.child(CAMPAIGN_FILE)]);
                continue;
            }
            let folder = LevelFolder::new(file);
            self.rows.extend(rows_of(&folder, catalogue));
            watched.extend(folder.watched.into_inner());
        }
        self.rows
            .extend(files[listed_count..].iter().map(Row::of_part));
        self.watcher = FileWatcher::over(watched);
        self.files = files;
    }
}

fn is_a_part(file: &StoragePath, catalogue: &Catalogue) -> bool {
    let Ok(bytes) = file.read(MAX_MAP_BYTES) else {
        return false;
    };
    let name = file.name();
    if file_kind(&name, &bytes) == FileKind::Part {
        return true;
    }
    let file = IncomingFile { name, bytes };
    !catalogue.holds_levels(&file) && catalogue.is_shared_map(&file)
}

fn rows_of(folder: &LevelFolder, catalogue: &Catalogue) -> Vec<Row> {
    let contents = catalogue.read(folder);
    if contents.levels.is_empty() && is_a_part(&folder.file, catalogue) {
        return vec![Row::of_part(&folder.file)];
    }
    let whole_file = Row {
        kind: fault_of(&contents),
        is_map: contents.is_map,
        level_count: contents.levels.len() + contents.broken.len(),
        first_broken: contents.broken.first().cloned(),
        ..Row::of_part(&folder.file)
    };
    let mut rows = Vec::new();
    if contents.first_error().is_some() || contents.levels.is_empty() {
        rows.push(whole_file.clone());
    }
    for level in contents.levels {
        rows.push(Row {
            name: level.info().name.to_string(),
            kind: RowKind::Level(level),
            ..whole_file.clone()
        });
    }
    rows
}

fn fault_of(contents: &Contents) -> RowKind {
    match contents.missing.first() {
        Some(part) if contents.only_lacks_files() => RowKind::Lacking { part: part.clone() },
        _ => RowKind::Broken {
            errors: contents.error_count(),
        },
    }
}

impl Row {
    fn of_part(file: &StoragePath) -> Self {
        Self {
            file: file.clone(),
            name: file_name(&file.name()).into(),
            kind: RowKind::Part,
            is_map: false,
            level_count: 0,
            first_broken: None,
        }
    }

    fn of_campaign(path: &StoragePath, files: Result<Files, Message>) -> Self {
        let outline = files
            .ok()
            .and_then(|files| Outline::read(&files, &mut Vec::new()));
        let unread = Self::of_part(path);
        Self {
            kind: RowKind::Campaign,
            level_count: outline.as_ref().map_or(0, |outline| outline.levels.len()),
            name: outline.map_or(unread.name, |outline| outline.title.to_string()),
            ..unread
        }
    }

    pub fn level(&self) -> Option<&Level> {
        match &self.kind {
            RowKind::Level(level) => Some(level),
            _ => None,
        }
    }

    pub fn id(&self) -> Option<&str> {
        self.level().map(|level| level.info().id.as_str())
    }

    /// Maps find a part by its name, and a campaign's title is changed in its editor.
    pub fn can_be_renamed(&self) -> bool {
        !matches!(self.kind, RowKind::Part | RowKind::Campaign)
    }

    /// What renaming starts from. A file keeps its extension.
    pub fn name_to_edit(&self) -> &str {
        match self.kind {
            RowKind::Level(_) => &self.name,
            _ => stem(&self.name),
        }
    }

    /// A level gets a new `name`, and a row that stands for a file renames the file.
    pub fn renaming(&self, name: &str) -> Result<Change, Message> {
        match self.id() {
            Some(id) if self.is_map => MapChoices::naming_level(&self.file, id, name),
            Some(id) => {
                let mut document = self.document(id)?;
                let path = path_of_shown("name", document.get("name").as_ref());
                document.set(&path, name.into());
                self.saving(&document)
            }
            None => self.renaming_file(name),
        }
    }

    fn renaming_file(&self, name: &str) -> Result<Change, Message> {
        let extension = &self.name[stem(&self.name).len()..];
        let name = name.replace(['/', '\\'], " ");
        let new = free_path(&self.file.folder(), &format!("{name}{extension}"));
        let mut change = Change::default();
        for part in parts_folder(&self.file).children() {
            let moved = parts_folder(&new).child(file_name(&part.name()));
            change.rename(part, moved)?;
        }
        change.rename(self.file.clone(), new)?;
        Ok(change)
    }

    /// With the parts that are kept for it. Of a campaign's folder, all that a campaign can use.
    pub fn deleting_file(&self) -> Result<Change, Message> {
        if !self.file.is_file() {
            return Files::in_memory("", Vec::new()).copying_to(&self.file);
        }
        let mut change = Change::default();
        change.remove(self.file.clone())?;
        for part in parts_folder(&self.file).children() {
            change.remove(part)?;
        }
        Ok(change)
    }

    /// Whether its level can be taken out, and the rest of its file kept.
    pub fn is_in_own_pack(&self) -> bool {
        self.level().is_some() && self.level_count > 1 && !self.is_map
    }

    pub fn deleting_level(&self, id: &str) -> Result<Change, Message> {
        let ids_in = |document: &Document| -> Vec<String> {
            let entries = read_entries("", document.text().as_bytes(), &mut Vec::new());
            entries.into_iter().map(|entry| entry.id).collect()
        };
        let mut document = self.document(id)?;
        let mut others = ids_in(&document);
        others.retain(|other| other != id);
        document.remove_level();
        // The file may have changed since it was listed.
        if ids_in(&document) != others {
            return Err(self.has_changed());
        }
        self.saving(&document)
    }

    fn document(&self, id: &str) -> Result<Document, Message> {
        let name = self.file.name();
        let bytes = self.file.read(MAX_MAP_BYTES)?;
        let entries = read_entries(&name, &bytes, &mut Vec::new());
        if entries.iter().all(|entry| entry.id != id) {
            return Err(self.has_changed());
        }
        Document::open(&name, &bytes, Some(id)).map_err(Message::verbatim)
    }

    fn has_changed(&self) -> Message {
        msg!("file-changed-since", name = file_name(&self.file.name()))
    }

    fn saving(&self, document: &Document) -> Result<Change, Message> {
        let mut change = Change::default();
        change.write(self.file.clone(), document.bytes())?;
        Ok(change)
    }
}
