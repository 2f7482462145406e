//! Level files outside the program: reading one with the files around it, and "My levels".

use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::level_order;
use crate::level::{MAX_MAP_BYTES, MapFolder};
use crate::platform::StoragePath;
use std::cell::RefCell;

pub const PARTS_FOLDER: &str = ".parts";
const EXTENSIONS: [&str; 5] = [".json", ".jsonc", ".tmj", ".tmx", ".ldtk"];

/// The files around a level. It remembers which were looked at, so that they can be watched.
pub struct LevelFolder {
    pub file: StoragePath,
    pub watched: RefCell<Vec<StoragePath>>,
    /// Tilesets and the like, by the paths that a map gave for them.
    pub parts_asked_for: RefCell<Vec<String>>,
}

impl LevelFolder {
    pub fn new(file: &StoragePath) -> Self {
        Self {
            file: file.clone(),
            watched: vec![file.clone()].into(),
            parts_asked_for: RefCell::default(),
        }
    }

    /// The map's own copy if it has one, or else where its path leads.
    pub fn find_part(&self, relative_path: &str) -> StoragePath {
        let own = part_path(&self.file, relative_path);
        // It is watched even while it is missing, so that adding it reloads the map.
        self.watched.borrow_mut().push(own.clone());
        if own.is_file() {
            own
        } else {
            self.file.sibling(relative_path)
        }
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
    fn list(&self) -> Vec<String> {
        let folder = self.file.sibling("maps");
        self.watched.borrow_mut().push(folder.clone());
        let mut names: Vec<String> = folder
            .children()
            .iter()
            .map(StoragePath::name)
            .filter(|name| is_level_file(name))
            .collect();
        names.sort();
        names
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Message> {
        self.read_and_watch(StoragePath(path.into()))
    }

    fn read_part(&self, relative_path: &str) -> Result<Vec<u8>, Message> {
        self.parts_asked_for.borrow_mut().push(relative_path.into());
        self.read_and_watch(self.find_part(relative_path))
    }
}

/// Where a map in "My levels" keeps its own copy of a file that it refers to.
pub fn part_path(map: &StoragePath, relative_path: &str) -> StoragePath {
    map.folder()
        .child(PARTS_FOLDER)
        .child(file_name(&map.name()))
        .child(file_name(relative_path))
}

pub fn is_level_file(name: &str) -> bool {
    let name = name.to_lowercase();
    EXTENSIONS.iter().any(|extension| name.ends_with(extension)) && !name.ends_with(".schema.json")
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// In a folder and those inside it, in their listed order.
pub fn level_files(folder: &StoragePath) -> Vec<StoragePath> {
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
        if !child.is_file() {
            files.extend(level_files(&child));
        } else if is_level_file(&name) {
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
    let extension = EXTENSIONS
        .into_iter()
        .find(|extension| name.ends_with(extension))
        .unwrap_or(EXTENSIONS[0]);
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
