//! Level files outside the program: reading one with the files around it, and "My levels".

use super::campaign::is_campaign_folder;
use super::choices::CHOICES_FILE;
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::level_order;
use crate::level::{MAX_MAP_BYTES, MapFolder};
use crate::maps::{FileKind, file_kind};
use crate::platform::StoragePath;
use std::cell::RefCell;
use std::collections::BTreeMap;

pub const PARTS_FOLDER: &str = ".parts";
const OWN_EXTENSIONS: [&str; 2] = [".json", ".jsonc"];
const MAP_EXTENSIONS: [&str; 3] = [".tmj", ".tmx", ".ldtk"];

/// The files around a level. It remembers which were looked at, so that they can be watched.
pub struct LevelFolder {
    pub file: StoragePath,
    pub watched: RefCell<Vec<StoragePath>>,
    /// The names of the other files that the level asked for, and whether each was found.
    asked_for: RefCell<BTreeMap<String, bool>>,
}

impl LevelFolder {
    pub fn new(file: &StoragePath) -> Self {
        Self {
            file: file.clone(),
            watched: vec![file.clone()].into(),
            asked_for: RefCell::default(),
        }
    }

    pub(super) fn has_used_other_files(&self) -> bool {
        !self.asked_for.borrow().is_empty()
    }

    pub(super) fn missing_parts(&self) -> Vec<String> {
        let mut asked_for = self.asked_for.borrow().clone();
        asked_for.retain(|_, was_found| !*was_found);
        asked_for.into_keys().collect()
    }

    fn note_asked_for(&self, path: &str, was_found: bool) {
        let mut asked_for = self.asked_for.borrow_mut();
        *asked_for.entry(file_name(path).into()).or_default() |= was_found;
    }

    /// The map's own copy if it has one, or else where its path leads.
    fn find_part(&self, relative_path: &str) -> StoragePath {
        for name in [&flattened(relative_path), file_name(relative_path)] {
            let own = part_path(&self.file, name);
            // It is watched even while it is missing, so that adding it reloads the map.
            self.watched.borrow_mut().push(own.clone());
            if own.is_file() {
                return own;
            }
        }
        self.file.sibling(relative_path)
    }

    fn read_and_watch(&self, path: StoragePath) -> Result<Vec<u8>, Message> {
        self.watched.borrow_mut().push(path.clone());
        // A pipe or a device could keep the reader waiting for ever.
        if path.is_file() {
            Ok(path.read(MAX_MAP_BYTES)?)
        } else {
            Err(msg!("file-not-found", path = path.name()))
        }
    }
}

impl MapFolder for LevelFolder {
    /// Its own copies come first.
    fn list(&self) -> Vec<String> {
        let mut names = Vec::new();
        for folder in [parts_folder(&self.file), self.file.sibling("maps")] {
            let files = kept_files(&folder);
            names.extend(files.iter().map(StoragePath::name));
            let mut watched = self.watched.borrow_mut();
            // A pack lists them for each of its levels.
            if !watched.contains(&folder) {
                watched.push(folder);
            }
        }
        names.retain(|name| is_level_file(name));
        names
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Message> {
        self.note_asked_for(path, true);
        self.read_and_watch(StoragePath(path.into()))
    }

    fn read_part(&self, relative_path: &str) -> Result<Vec<u8>, Message> {
        if relative_path == CHOICES_FILE {
            return self.read_and_watch(part_path(&self.file, CHOICES_FILE));
        }
        let bytes = self.read_and_watch(self.find_part(relative_path));
        self.note_asked_for(relative_path, bytes.is_ok());
        bytes
    }
}

/// Where a level file keeps its own copies of the files that it refers to.
pub(super) fn parts_folder(level: &StoragePath) -> StoragePath {
    level
        .folder()
        .child(PARTS_FOLDER)
        .child(file_name(&level.name()))
}

pub(super) fn part_path(level: &StoragePath, name: &str) -> StoragePath {
    parts_folder(level).child(name)
}

/// For a copy of a level file, which needs the same parts.
pub fn copy_parts(level: &StoragePath, copy: &StoragePath) -> Result<(), Message> {
    for part in parts_folder(level).children() {
        part_path(copy, file_name(&part.name())).write(&part.read(MAX_MAP_BYTES)?)?;
    }
    Ok(())
}

/// A path as one name, for a part whose own name is taken.
pub(super) fn flattened(path: &str) -> String {
    path.replace(['/', '\\', ':'], "~")
}

/// The files of one folder that are not hidden, in order.
pub(super) fn kept_files(folder: &StoragePath) -> Vec<StoragePath> {
    let mut files = folder.children();
    files.retain(|file| !file_name(&file.name()).starts_with('.'));
    files.sort_by_key(StoragePath::name);
    files
}

fn extension_among(name: &str, extensions: &[&'static str]) -> Option<&'static str> {
    let name = name.to_lowercase();
    extensions.iter().copied().find(|end| name.ends_with(end))
}

/// Whether it has the extension of another program's map.
pub(super) fn is_map_name(name: &str) -> bool {
    extension_among(name, &MAP_EXTENSIONS).is_some()
}

pub(super) fn is_shared_map_name(name: &str) -> bool {
    is_level_file(name) && !is_map_name(name)
}

pub fn is_level_file(name: &str) -> bool {
    let is_schema = name.to_lowercase().ends_with(".schema.json");
    is_map_name(name) || (extension_among(name, &OWN_EXTENSIONS).is_some() && !is_schema)
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// In a folder and those inside it, in their listed order. A tileset may have a level's extension.
pub fn level_files(folder: &StoragePath) -> Vec<StoragePath> {
    let mut files = listed_files(folder);
    files.retain(|file| file.is_file() && !is_zip_name(file));
    files.retain(|file| {
        let bytes = file.read(MAX_MAP_BYTES).unwrap_or_default();
        file_kind(&file.name(), &bytes) != FileKind::Part
    });
    files
}

fn is_zip_name(file: &StoragePath) -> bool {
    file.name().to_lowercase().ends_with(".zip")
}

/// The campaigns' folders in a folder and those inside it.
pub fn campaign_folders(folder: &StoragePath) -> Vec<StoragePath> {
    let mut listed = listed_files(folder);
    listed.retain(|path| !path.is_file());
    listed
}

/// Level files, parts and zips, going only by their names, and each campaign's folder as one.
pub(super) fn listed_files(folder: &StoragePath) -> Vec<StoragePath> {
    let mut children: Vec<(String, StoragePath)> = folder
        .children()
        .into_iter()
        .map(|child| (file_name(&child.name()).to_lowercase(), child))
        .collect();
    children.sort_by(|(a, _), (b, _)| level_order(a, b));
    let mut files = Vec::new();
    for (name, child) in children {
        if name.starts_with('.') || name == "data" || name == "maps" {
            continue;
        }
        if !child.is_file() && is_campaign_folder(&child) {
            files.push(child);
        } else if !child.is_file() {
            files.extend(listed_files(&child));
        } else if is_level_file(&name)
            || is_zip_name(&child)
            || file_kind(&name, &[]) == FileKind::Part
        {
            files.push(child);
        }
    }
    files
}

/// A path in `folder` that holds nothing yet. Only letters and digits of the name are kept, so it
/// cannot lead anywhere else.
pub fn free_path(folder: &StoragePath, name: &str) -> StoragePath {
    let words: Vec<&str> = stem(name)
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = if words.is_empty() {
        "level".into()
    } else {
        words.join("-").chars().take(60).collect()
    };
    let extension = extension_among(name, &MAP_EXTENSIONS)
        .or(extension_among(name, &OWN_EXTENSIONS))
        .unwrap_or(OWN_EXTENSIONS[0]);
    let numbered = |number| {
        let name = if number == 1 {
            format!("{stem}{extension}")
        } else {
            format!("{stem}-{number}{extension}")
        };
        folder.child(&name)
    };
    (1..)
        .map(numbered)
        .find(|path| !path.is_file())
        .expect("there is always another number")
}
