//! Reads every level of a file, whichever program wrote it.

use super::own_levels::{LevelFolder, is_map_name};
use super::{Catalogue, Level};
use crate::engine::message::Message;
use crate::level::{Entry, MAX_MAP_BYTES, Problem, read_entries};
use crate::maps::{ImportError, MapName, MapPicture, RoleChoice, SourceFile};
use std::collections::BTreeSet;
use std::ops::Range;

/// What reading a file gave.
#[derive(Default)]
pub struct Contents {
    pub levels: Vec<Level>,
    /// The ids of the levels that have errors.
    pub broken: Vec<String>,
    pub problems: Vec<Problem>,
    /// If it was another program's map, what became what.
    pub notes: Vec<String>,
    pub is_map: bool,
    /// The names in a map, and the roles that they can be given.
    pub names: Vec<MapName>,
    pub roles: Vec<RoleChoice>,
    /// Each level's id, and how a map looks with its own tilesets.
    pub pictures: Vec<(String, MapPicture)>,
    /// In a campaign, the paths of the images that those are drawn from.
    pub tileset_images: BTreeSet<String>,
    /// The tilesets, shared maps and the like that it needs and lacks, by their files' names.
    pub missing: Vec<String>,
    /// Each level's id, and which of `problems` are its own. Those before the first are the file's.
    pub problems_by_level: Vec<(String, Range<usize>)>,
    /// How many errors say only that a file is missing.
    missing_file_errors: usize,
}

/// The name of the file that would mend this problem, if it is a shared map that is not there.
fn missing_map(problem: &Problem) -> Option<String> {
    if problem.cause.key != "level-unknown-map" {
        return None;
    }
    let written = &problem.span.source.text[problem.span.range.clone()];
    let name = serde_json::from_str(written).unwrap_or_else(|_| written.to_owned());
    Some(format!("{name}.json"))
}

impl Contents {
    pub fn of_problems(problems: Vec<Problem>) -> Self {
        Self {
            problems,
            ..Self::default()
        }
    }

    pub fn first_error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_error())
    }

    pub fn error_count(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| problem.is_error())
            .count()
    }

    pub fn warning_count(&self) -> usize {
        self.problems.len() - self.error_count()
    }

    /// Whether it has errors, and adding files may mend them all.
    pub fn only_lacks_files(&self) -> bool {
        self.missing_file_errors > 0 && self.missing_file_errors == self.error_count()
    }

    pub fn unknown_names(&self) -> impl Iterator<Item = &str> {
        let unknown = self.names.iter().filter(|name| name.role.is_none());
        unknown.map(|name| name.name.as_str())
    }

    fn note_missing(&mut self, name: String) {
        if !self.missing.contains(&name) {
            self.missing.push(name);
        }
    }

    /// Why it has no level to play.
    pub fn why_empty(&self) -> Message {
        self.first_error()
            .map_or(Message::verbatim(""), Message::verbatim)
    }
}

impl Catalogue {
    /// The levels in a file of ours or another program's, not yet checked.
    pub fn entries(&self, file: &SourceFile, contents: &mut Contents) -> Vec<Entry> {
        let imported = self.import(file);
        contents.is_map = imported.is_some() || is_map_name(file.name);
        match imported {
            None => read_entries(file.name, file.bytes, &mut contents.problems),
            Some(Err(cause)) => {
                if let ImportError::MissingPart { file_name, .. } = &cause {
                    contents.note_missing(file_name.clone());
                    contents.missing_file_errors += 1;
                }
                contents.problems.push(Problem::in_file(file.name, cause));
                Vec::new()
            }
            Some(Ok(imported)) => {
                contents.notes = imported.notes.iter().map(ToString::to_string).collect();
                contents.names = imported.names;
                contents.roles = imported.roles;
                contents.pictures = imported.pictures;
                let entries =
                    read_entries(file.name, imported.text.as_bytes(), &mut contents.problems);
                match &imported.only_id {
                    Some(id) => entries.into_iter().map(|entry| entry.renamed(id)).collect(),
                    None => entries,
                }
            }
        }
    }

    pub fn contents(&self, file: &SourceFile) -> Contents {
        self.contents_among(file, |_| {})
    }

    /// `narrow` takes out the levels that need not be checked.
    fn contents_among(&self, file: &SourceFile, narrow: impl FnOnce(&mut Vec<Entry>)) -> Contents {
        let mut contents = Contents::default();
        let mut entries = self.entries(file, &mut contents);
        narrow(&mut entries);
        for entry in entries {
            let id = entry.id.clone();
            let first_problem = contents.problems.len();
            match self.load(entry, file.folder, &mut contents.problems) {
                Some(level) => contents.levels.push(level),
                None => contents.broken.push(id.clone()),
            }
            let own = first_problem..contents.problems.len();
            contents.problems_by_level.push((id, own));
        }
        let missing_maps: Vec<String> = contents.problems.iter().filter_map(missing_map).collect();
        contents.missing_file_errors += missing_maps.len();
        for name in missing_maps {
            contents.note_missing(name);
        }
        contents
    }

    pub fn read(&self, folder: &LevelFolder) -> Contents {
        self.read_among(folder, |_| {})
    }

    pub(super) fn read_among(
        &self,
        folder: &LevelFolder,
        narrow: impl FnOnce(&mut Vec<Entry>),
    ) -> Contents {
        let name = folder.file.name();
        let mut contents = match folder.file.read(MAX_MAP_BYTES) {
            Ok(bytes) => self.contents_among(&SourceFile::new(&name, &bytes, folder), narrow),
            Err(cause) => Contents::of_problems(vec![Problem::in_file(&name, cause)]),
        };
        // A map can do without some parts, and then gives no error for them.
        for name in folder.missing_parts() {
            contents.note_missing(name);
        }
        contents
    }
}
