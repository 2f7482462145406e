//! Level files outside the program: reading one with the files around it, and "My levels".

use crate::engine::embedded::stem;
use crate::level::words::level_order;
use crate::level::{MAX_MAP_BYTES, MapFolder};
use crate::platform::StoragePath;
use std::cell::RefCell;

pub const PARTS_FOLDER: &str = ".parts";
const EXTENSIONS: [&str; 4] = [".json", ".jsonc", ".tmj", ".ldtk"];

/// The files around a level. It remembers which were looked at, so that they can be watched.
pub struct LevelFolder {
    pub file: StoragePath,
    pub looked_at: RefCell<Vec<StoragePath>>,
    /// Tilesets and the like, by the paths that a map gave for them.
    pub parts_asked_for: RefCell<Vec<String>>,
}

impl LevelFolder {
    pub fn new(file: &StoragePath) -> Self {
        Self {
            file: file.clone(),
            looked_at: vec![file.clone()].into(),
            parts_asked_for: RefCell::default(),
        }
    }

    /// The map's own copy if it has one, or else where its path leads.
    pub fn find_part(&self, relative_path: &str) -> StoragePath {
        let own = part_place(&self.file, relative_path);
        // It is watched even while it is missing, so that adding it reloads the map.
        self.looked_at.borrow_mut().push(own.clone());
        if own.is_file() {
            own
        } else {
            self.file.sibling(relative_path)
        }
    }

    fn look_at(&self, place: StoragePath) -> Result<Vec<u8>, String> {
        self.looked_at.borrow_mut().push(place.clone());
        // A pipe or a device could keep the reader waiting for ever.
        if place.is_file() {
            place.read(MAX_MAP_BYTES)
        } else {
            Err(format!("there is no file {}", place.name()))
        }
    }
}

impl MapFolder for LevelFolder {
    fn list(&self) -> Vec<String> {
        let folder = self.file.sibling("maps");
        self.looked_at.borrow_mut().push(folder.clone());
        let mut names: Vec<String> = folder
            .children()
            .iter()
            .map(StoragePath::name)
            .filter(|name| is_level_file(name))
            .collect();
        names.sort();
        names
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.look_at(StoragePath(path.into()))
    }

    fn beside(&self, relative_path: &str) -> Result<Vec<u8>, String> {
        self.parts_asked_for.borrow_mut().push(relative_path.into());
        self.look_at(self.find_part(relative_path))
    }
}

/// Where a map in "My levels" keeps its own copy of a file that it refers to.
pub fn part_place(map: &StoragePath, relative_path: &str) -> StoragePath {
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
    children.sort_by(|a, b| level_order(&a.0, &b.0));
    let within = |(name, child): (String, StoragePath)| match child.is_file() {
        _ if name.starts_with('.') || name == "data" || name == "maps" => Vec::new(),
        true => Vec::from_iter(is_level_file(&name).then_some(child)),
        false => level_files(&child),
    };
    children.into_iter().flat_map(within).collect()
}

/// A place in `folder` that holds nothing yet. Only letters and digits of the name are kept, so it
/// cannot lead anywhere else.
pub fn free_place(folder: &StoragePath, name: &str) -> StoragePath {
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
        folder.child(&if number == 1 {
            format!("{stem}{extension}")
        } else {
            format!("{stem}-{number}{extension}")
        })
    };
    (1..)
        .map(numbered)
        .find(|place| !place.is_file())
        .expect("there is always another number")
}
