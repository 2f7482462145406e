//! Reads every level of a file, whichever program wrote it.

use super::own_levels::LevelFolder;
use super::{Catalogue, Level};
use crate::engine::message::Message;
use crate::level::{Entry, MAX_MAP_BYTES, Problem, read_entries};
use crate::maps::SourceFile;

/// What reading a file gave.
#[derive(Default)]
pub struct Contents {
    pub levels: Vec<Level>,
    /// The ids of the levels that have errors.
    pub broken: Vec<String>,
    pub problems: Vec<Problem>,
    /// If it was another program's map, what became what.
    pub notes: Vec<String>,
}

impl Contents {
    pub fn first_error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_error())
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
        match self.import(file) {
            None => read_entries(file.name, file.bytes, &mut contents.problems),
            Some(Err(cause)) => {
                contents.problems.push(Problem::in_file(file.name, cause));
                Vec::new()
            }
            Some(Ok(imported)) => {
                contents.notes = imported.notes.iter().map(ToString::to_string).collect();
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
        let mut contents = Contents::default();
        for entry in self.entries(file, &mut contents) {
            let id = entry.id.clone();
            match self.load(entry, file.folder, &mut contents.problems) {
                Some(level) => contents.levels.push(level),
                None => contents.broken.push(id),
            }
        }
        contents
    }

    pub fn read(&self, folder: &LevelFolder) -> Contents {
        let name = folder.file.name();
        match folder.file.read(MAX_MAP_BYTES) {
            Ok(bytes) => self.contents(&SourceFile::new(&name, &bytes, folder)),
            Err(cause) => Contents {
                problems: vec![Problem::in_file(&name, cause)],
                ..Contents::default()
            },
        }
    }
}
