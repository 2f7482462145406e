//! The files that a level in "My levels" refers to: tilesets, templates and shared maps. Half of them
//! have the same few names, so each level keeps copies of its own.

use super::Catalogue;
use super::choices::CHOICES_FILE;
use super::own_levels::{
    LevelFolder, PARTS_FOLDER, file_name, flattened, is_shared_map_name, kept_files,
};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use crate::level::words::same;
use crate::level::{MAX_MAP_BYTES, MapFolder, text_of};
use crate::maps::{FileKind, SourceFile, file_kind};
use crate::platform::{IncomingFile, StoragePath};
use jsonc_parser::{JsonValue, parse_to_value};
use serde_json::json;
use std::cell::RefCell;

/// A file with any other key is a level, though it may have forgotten its game.
const SHARED_MAP_KEYS: [&str; 4] = ["map", "units", "$schema", "version"];

/// Where parts are kept until a level takes them.
pub(super) fn waiting_folder(levels: &StoragePath) -> StoragePath {
    levels.child(PARTS_FOLDER).child(".waiting")
}

pub(super) fn waiting_parts(levels: &StoragePath) -> Vec<IncomingFile> {
    let read = |path: StoragePath| {
        let bytes = path.read(MAX_MAP_BYTES).ok()?;
        let name = path.name();
        Some(IncomingFile { name, bytes })
    };
    let paths = kept_files(&waiting_folder(levels));
    paths.into_iter().filter_map(read).collect()
}

/// Somewhere to look for a level's parts.
pub(super) enum Source<'a> {
    Files(&'a [IncomingFile]),
    /// The folder that the level was picked from.
    Origin(LevelFolder),
    /// What a level in "My levels" has already.
    Stored(LevelFolder),
}

/// A file that a level turned out to need.
#[derive(Clone)]
pub(super) struct Part {
    /// As it is kept with the level.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The name of the file that it came as. `None` if the level has it already.
    pub came_as: Option<String>,
}

/// Stands in for a level's folder, and notes what the level takes from it.
struct Offer<'a> {
    level_path: &'a str,
    /// In the order that they are tried.
    sources: Vec<Source<'a>>,
    taken: RefCell<Vec<Part>>,
}

fn folders_and_name(path: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in path.split(['/', '\\']) {
        match name {
            "." => {}
            ".." => _ = names.pop(),
            _ => names.push(name),
        }
    }
    names
}

/// How many folders two paths start with in common. The same path is the closest of all.
fn closeness(a: &str, b: &str) -> usize {
    let a = folders_and_name(a);
    let b = folders_and_name(b);
    a.iter().zip(&b).take_while(|(a, b)| a == b).count()
}

impl Offer<'_> {
    fn take(&self, path: &str, bytes: Vec<u8>, came_as: Option<&str>) -> Vec<u8> {
        let mut taken = self.taken.borrow_mut();
        let mut name = file_name(path).to_owned();
        // One map may have two tilesets of one name, in two folders.
        if taken
            .iter()
            .any(|part| part.name == name && part.bytes != bytes)
        {
            name = flattened(path);
        }
        if taken.iter().all(|part| part.name != name) {
            taken.push(Part {
                name,
                bytes: bytes.clone(),
                came_as: came_as.map(String::from),
            });
        }
        bytes
    }

    /// Of the files with this part's name, the one nearest to where its path leads.
    fn nearest<'f>(
        &self,
        files: &'f [IncomingFile],
        relative_path: &str,
    ) -> Option<&'f IncomingFile> {
        let wanted_path = format!("{}/../{relative_path}", self.level_path);
        let wanted_name = file_name(relative_path).to_lowercase();
        files
            .iter()
            .filter(|file| file_name(&file.name).to_lowercase() == wanted_name)
            .max_by_key(|file| closeness(&file.name, &wanted_path))
    }

    fn part_from(&self, source: &Source, path: &str) -> Option<Vec<u8>> {
        match source {
            Source::Files(files) => {
                let file = self.nearest(files, path)?;
                Some(self.take(path, file.bytes.clone(), Some(&file.name)))
            }
            Source::Origin(folder) => {
                let bytes = folder.read_part(path).ok()?;
                // A map may name any file on the disk, and only a real part is to be copied.
                let is_a_part = path == CHOICES_FILE || file_kind(path, &bytes) == FileKind::Part;
                is_a_part.then(|| self.take(path, bytes, Some(path)))
            }
            Source::Stored(folder) => Some(self.take(path, folder.read_part(path).ok()?, None)),
        }
    }

    fn maps_in(&self, source: &Source) -> Vec<String> {
        match source {
            Source::Files(files) => {
                let wanted_path = format!("{}/../maps", self.level_path);
                let mut names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
                names.retain(|name| is_shared_map_name(name));
                names.sort_by_key(|name| std::cmp::Reverse(closeness(name, &wanted_path)));
                names
            }
            Source::Origin(folder) | Source::Stored(folder) => folder.list(),
        }
    }
}

impl MapFolder for Offer<'_> {
    fn list(&self) -> Vec<String> {
        let sources = self.sources.iter();
        sources.flat_map(|source| self.maps_in(source)).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Message> {
        for source in &self.sources {
            if let Source::Files(files) = source
                && let Some(file) = files.iter().find(|file| file.name == path)
            {
                return Ok(self.take(path, file.bytes.clone(), Some(path)));
            }
            if let Source::Origin(folder) | Source::Stored(folder) = source
                && folder.list().iter().any(|listed| listed == path)
            {
                let is_new = matches!(source, Source::Origin(_));
                return Ok(self.take(path, folder.read(path)?, is_new.then_some(path)));
            }
        }
        Err(msg!("file-not-found", path = path))
    }

    fn read_part(&self, relative_path: &str) -> Result<Vec<u8>, Message> {
        let mut sources = self.sources.iter();
        sources
            .find_map(|source| self.part_from(source, relative_path))
            .ok_or_else(|| msg!("file-not-found", path = relative_path))
    }
}

impl Catalogue {
    /// Reads a level file to learn which parts it takes from `sources`.
    pub(super) fn parts_taken(&self, level: &IncomingFile, sources: Vec<Source>) -> Vec<Part> {
        let offer = Offer {
            level_path: &level.name,
            sources,
            taken: RefCell::default(),
        };
        self.contents(&SourceFile::new(&level.name, &level.bytes, &offer));
        offer.taken.into_inner()
    }

    /// Whether a file that names no game is a map for levels to share.
    pub(super) fn is_shared_map(&self, file: &IncomingFile) -> bool {
        let path = folders_and_name(&file.name);
        if matches!(path[..], [.., "maps", _]) {
            return is_shared_map_name(&file.name);
        }
        let (text, _) = text_of(&file.bytes);
        let Ok(Some(JsonValue::Object(object))) = parse_to_value(&text, &Default::default()) else {
            return false;
        };
        let keys: Vec<String> = object.into_iter().map(|(key, _)| key.to_string()).collect();
        let has = |wanted: &str| keys.iter().any(|key| same(key, wanted));
        let is_known = |key: &String| SHARED_MAP_KEYS.iter().any(|known| same(known, key));
        has("map") && keys.iter().all(is_known) && (has("units") || self.plays_on(file))
    }

    /// Whether a level that has nothing but this shared map is sound.
    fn plays_on(&self, map: &IncomingFile) -> bool {
        let mut map_keys = self.games.iter().filter_map(|game| game.map_key);
        map_keys.any(|key| {
            let offer = Offer {
                level_path: "",
                sources: vec![Source::Files(std::slice::from_ref(map))],
                taken: RefCell::default(),
            };
            let level = json!({key: stem(&map.name)}).to_string();
            let contents = self.contents(&SourceFile::new("", level.as_bytes(), &offer));
            !contents.levels.is_empty()
        })
    }
}
