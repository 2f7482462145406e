//! Reads one level of a campaign.

use super::Campaign;
use super::files::Files;
use super::tilesets::tile_art;
use crate::catalogue::choices::CHOICES_FILE;
use crate::catalogue::own_levels::{PARTS_FOLDER, file_name, flattened, is_shared_map_name};
use crate::catalogue::{Catalogue, Contents, Level};
use crate::engine::message::{Message, msg};
use crate::engine::words::Words;
use crate::level::words::{quoted, same, suggest};
use crate::level::{Entry, MapFolder, Problem};
use crate::maps::SourceFile;
use std::rc::Rc;

/// What a list says of a level, which is found without checking the level.
#[derive(Clone)]
pub struct Heading {
    pub name: Words,
    /// `None` if its file does not say.
    pub game: Option<&'static str>,
}

/// The files round a level, within its campaign.
pub(super) struct Surroundings<'a> {
    pub files: &'a Files,
    pub level_path: &'a str,
}

impl Surroundings<'_> {
    /// Empty, or else with a `/` at its end.
    fn folder(&self) -> &str {
        &self.level_path[..self.level_path.len() - file_name(self.level_path).len()]
    }

    fn own_parts(&self) -> String {
        format!(
            "{}{PARTS_FOLDER}/{}/",
            self.folder(),
            file_name(self.level_path)
        )
    }

    /// The file that a map means: its own copy, or where the path leads, or else one beside the map.
    pub fn find(&self, relative_path: &str) -> Result<&str, Message> {
        let is_absolute = relative_path.starts_with(['/', '\\']);
        let start = if is_absolute { "" } else { self.folder() };
        let by_path = self.files.find(&format!("{start}{relative_path}"));
        let name = file_name(relative_path);
        let own_copy = |name: &str| self.files.find(&(self.own_parts() + name)).ok();
        let beside = || self.files.find(&format!("{}{name}", self.folder())).ok();
        let found = own_copy(&flattened(relative_path))
            .or_else(|| own_copy(name))
            .or(by_path.clone().ok())
            .or_else(beside);
        found.map_or(by_path, Ok)
    }
}

impl MapFolder for Surroundings<'_> {
    fn list(&self) -> Vec<String> {
        let mut maps = Vec::new();
        for folder in [self.own_parts(), format!("{}maps/", self.folder())] {
            let is_in_it = |path: &&str| path.strip_prefix(&folder) == Some(file_name(path));
            let paths = self.files.paths().filter(is_in_it);
            let shared = paths.filter(|path| is_shared_map_name(path));
            maps.extend(shared.map(|path| self.files.shown(path)));
        }
        maps
    }

    fn read(&self, shown: &str) -> Result<Vec<u8>, Message> {
        self.files.read(&shown[self.files.shown("").len()..])
    }

    fn read_part(&self, relative_path: &str) -> Result<Vec<u8>, Message> {
        if relative_path == CHOICES_FILE {
            return self.files.read(&(self.own_parts() + CHOICES_FILE));
        }
        self.files.read(self.find(relative_path)?)
    }
}

impl Campaign {
    fn surroundings(&self, index: usize) -> Surroundings<'_> {
        Surroundings {
            files: &self.files,
            level_path: &self.outline.levels[index].file,
        }
    }

    /// The level as it is written.
    fn entry(
        &self,
        index: usize,
        wants_pictures: bool,
        catalogue: &Catalogue,
        contents: &mut Contents,
    ) -> Result<Option<Entry>, Message> {
        let level = &self.outline.levels[index];
        let name = self.files.shown(&level.file);
        let bytes = self.files.read(&level.file)?;
        let folder = self.surroundings(index);
        let file = SourceFile {
            only: level.id_in_pack.as_deref(),
            wants_pictures,
            ..SourceFile::new(&name, &bytes, &folder)
        };
        let mut entries = catalogue.entries(&file, contents);
        if contents.first_error().is_some() {
            return Ok(None);
        }
        let Some(id) = &level.id_in_pack else {
            if entries.len() > 1 {
                let example = format!("{}#{}", level.file, entries[0].id);
                return Err(msg!(
                    "campaign-needs-one-level",
                    count = entries.len(),
                    example = example
                ));
            }
            return Ok(entries.pop());
        };
        let exact = entries.iter().position(|entry| entry.id == *id);
        match exact.or_else(|| entries.iter().position(|entry| same(&entry.id, id))) {
            Some(position) => Ok(Some(entries.swap_remove(position))),
            None => Err(msg!(
                "file-no-such-level-suggesting",
                source = &level.file,
                id = quoted(id),
                suggestion = suggest(id, entries.iter().map(|entry| entry.id.as_str()))
            )),
        }
    }

    pub fn heading(&self, index: usize, catalogue: &Catalogue) -> &Heading {
        self.headings[index].get_or_init(|| {
            let entry = self.entry(index, false, catalogue, &mut Contents::default());
            let entry = entry.ok().flatten();
            let name = entry.as_ref().and_then(Entry::name);
            let game = entry
                .as_ref()
                .and_then(|entry| catalogue.game_of(entry).ok());
            Heading {
                name: name
                    .unwrap_or(Words::from(self.outline.levels[index].id.as_str()).untranslated()),
                game: game.map(|game| game.id),
            }
        })
    }

    /// Checks the level, and makes ready any tiles of its own. It has no level if a problem is an error.
    pub fn read_level(&self, index: usize, catalogue: &Catalogue) -> Contents {
        let listed = &self.outline.levels[index];
        let name = self.files.shown(&listed.file);
        let mut contents = Contents::default();
        let entry = match self.entry(index, listed.uses_tileset, catalogue, &mut contents) {
            Ok(Some(entry)) => entry.renamed(&listed.id),
            Ok(None) => return contents,
            Err(cause) => {
                contents.problems.push(Problem::in_file(&name, cause));
                return contents;
            }
        };
        let folder = self.surroundings(index);
        let Some(level) = catalogue.load(entry, &folder, &mut contents.problems) else {
            return contents;
        };
        let mut levels = self.outline.levels.iter();
        let is_needed = !listed.is_optional || levels.any(|other| other.needs.contains(&index));
        if level.info().goals.is_endless() && is_needed {
            let cause = msg!("campaign-endless-in-the-way");
            contents.problems.push(Problem::in_file(&name, cause));
        }
        let picture = contents.pictures.pop().map(|(_, picture)| picture);
        let tiles = picture.and_then(|picture| tile_art(&picture, &folder, &mut contents));
        *self.art.tiles.borrow_mut() = tiles.map(Rc::new);
        if contents.first_error().is_none() {
            contents.levels.push(level);
        }
        contents
    }

    pub fn level(&self, index: usize, catalogue: &Catalogue) -> Result<Level, Message> {
        let mut contents = self.read_level(index, catalogue);
        contents.levels.pop().ok_or_else(|| contents.why_empty())
    }

    /// By an id as a person types it.
    pub fn index_of(&self, id: &str) -> Result<usize, Message> {
        let ids = self.outline.levels.iter().map(|level| level.id.as_str());
        ids.clone()
            .position(|known| same(known, id))
            .ok_or_else(|| {
                msg!(
                    "file-no-such-level-suggesting",
                    source = &self.files.name,
                    id = quoted(id),
                    suggestion = suggest(id, ids)
                )
            })
    }
}
