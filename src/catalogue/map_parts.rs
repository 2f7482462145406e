//! The files that a map in "My levels" refers to, such as tilesets. Files are handed over with no
//! folders, and half of all tilesets have the same few names, so each map keeps copies of its own.

use super::Catalogue;
use super::own_levels::{LevelFolder, PARTS_FOLDER, file_name, level_files, part_path};
use crate::level::MAX_MAP_BYTES;
use crate::platform::{StorageError, StoragePath};

/// Parts that have been handed over, and that no map has taken yet.
pub struct WaitingParts {
    levels: StoragePath,
    given: Vec<GivenPart>,
}

/// A part that has been given out and the map that got it, by their file names.
#[derive(PartialEq)]
struct GivenPart {
    part: String,
    map: String,
}

impl WaitingParts {
    pub fn new(levels: StoragePath) -> Self {
        Self {
            levels,
            given: Vec::new(),
        }
    }

    fn waiting_path(&self, name: &str) -> StoragePath {
        self.levels
            .child(PARTS_FOLDER)
            .child(".waiting")
            .child(file_name(name))
    }

    pub fn add(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.waiting_path(name).write(text.as_bytes())
    }

    /// For a map that has just been handed over: it takes every waiting part that it refers to.
    pub fn give_to_new_map(
        &mut self,
        map: &StoragePath,
        catalogue: &Catalogue,
    ) -> Result<(), StorageError> {
        self.give(map, catalogue, |_| true)
    }

    /// For a map that is handed over again: it changes only by the parts that came with it.
    pub fn give_to_known_map(
        &mut self,
        map: &StoragePath,
        with_it: &[String],
        catalogue: &Catalogue,
    ) -> Result<(), StorageError> {
        let came_with_it = |part: &str| {
            with_it
                .iter()
                .any(|name| file_name(name) == file_name(part))
        };
        self.give(map, catalogue, came_with_it)
    }

    /// Maps that were here before take only what they lack, so none of them changes.
    pub fn give_to_maps_that_lack_them(
        &mut self,
        catalogue: &Catalogue,
    ) -> Result<(), StorageError> {
        for map in level_files(&self.levels) {
            let lacks = |part: &str| !LevelFolder::new(&map).find_part(part).is_file();
            self.give(&map, catalogue, lacks)?;
        }
        Ok(())
    }

    fn give(
        &mut self,
        map: &StoragePath,
        catalogue: &Catalogue,
        wants: impl Fn(&str) -> bool,
    ) -> Result<(), StorageError> {
        let map_name = file_name(&map.name()).to_owned();
        // Reading stops at the first part that is missing, so each one given may show the next.
        loop {
            let folder = LevelFolder::new(map);
            catalogue.read(&folder);
            let as_given = |part: &str| GivenPart {
                part: file_name(part).into(),
                map: map_name.clone(),
            };
            let next = folder.parts_asked_for.take().into_iter().find(|part| {
                !self.given.contains(&as_given(part))
                    && self.waiting_path(part).is_file()
                    && wants(part)
            });
            let Some(part) = next else {
                return Ok(());
            };
            let bytes = self.waiting_path(&part).read(MAX_MAP_BYTES)?;
            part_path(map, &part).write(&bytes)?;
            self.given.push(as_given(&part));
        }
    }

    /// The maps that got this part.
    pub fn takers(&self, name: &str) -> Vec<&str> {
        self.given
            .iter()
            .filter(|given| given.part == file_name(name))
            .map(|given| given.map.as_str())
            .collect()
    }

    /// What has been given out waits no longer, so that an unrelated map cannot pick it up.
    pub fn finish(self) {
        for given in &self.given {
            self.waiting_path(&given.part).remove();
        }
    }
}
