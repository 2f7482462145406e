//! Finds the levels that a TARGET names. Their problems are printed on the way.

pub mod campaign;
mod parse;

use super::output::{Failure, note, show_problems};
use crate::catalogue::own_levels::{LevelFolder, level_files};
use crate::catalogue::{Catalogue, Contents, Level, Opened, pentathlon};
use crate::engine::message::msg;
use crate::level::words::{printable, quoted, suggest};
use crate::level::{Entry, MAX_MAP_BYTES, NoMaps, Problem};
use crate::maps::SourceFile;
use crate::platform::{StorageError, StoragePath};
use crate::run::replay::link::Shared;
use crate::run::{MAX_REPLAY_BYTES, Replay};
use campaign::CampaignTarget;
pub use parse::Target;
use std::path::{Path, PathBuf};

pub const LINK_NAME: &str = "the link";

/// What is wanted of a pack.
#[derive(Clone, Copy)]
enum Scope {
    /// The level to start with, which must be sound. Of a link, also the sound ones after it; a file's
    /// are read as they are reached.
    Start,
    /// Every level, or only the one that is named. All must be sound.
    Whole,
}

pub fn read(path: &Path) -> Result<Vec<u8>, StorageError> {
    StoragePath(path.into()).read(MAX_MAP_BYTES.max(MAX_REPLAY_BYTES))
}

/// The file that a target names, and the id after its `#`. `None` for a built-in level or a link.
pub fn file(target: &str) -> Option<(StoragePath, Option<&str>)> {
    match Target::parse(target) {
        Target::File(path, id) => Some((path, id)),
        _ => None,
    }
}

/// The file that a target is read from.
pub fn path(target: &str) -> Option<PathBuf> {
    file(target).map(|(StoragePath(path), _)| path)
}

/// A folder that has the name of a built-in level is reached as `./NAME`.
pub fn is_folder(target: &str, catalogue: &Catalogue) -> bool {
    Path::new(target).is_dir() && catalogue.built_in(target).is_err()
}

/// The level to start with and the rest of its pack, or a replay with its level.
pub fn open(target: &str, catalogue: &Catalogue) -> Result<Opened, Failure> {
    open_in_scope(target, Scope::Start, catalogue)
}

/// Every level of a pack, or only the one that `#ID` names. One that is broken is a failure.
pub fn open_whole(target: &str, catalogue: &Catalogue) -> Result<Opened, Failure> {
    open_in_scope(target, Scope::Whole, catalogue)
}

pub fn level(target: &str, catalogue: &Catalogue) -> Result<Level, Failure> {
    let (Opened::Levels(level, _) | Opened::Replay(level, _)) = open(target, catalogue)?;
    Ok(level)
}

/// Every level that `check` finds in a folder, with the name of its file. One that is broken is a failure.
pub fn levels_in_folder(
    folder: &str,
    catalogue: &Catalogue,
) -> Result<Vec<(String, Level)>, Failure> {
    let mut levels = Vec::new();
    let mut broken_files = Vec::new();
    for file in level_files(&StoragePath(folder.into())) {
        let contents = catalogue.read(&LevelFolder::new(&file));
        show_notes(&contents);
        show_problems(&contents.problems);
        if contents.first_error().is_some() {
            broken_files.push(file.name());
        }
        for level in contents.levels {
            levels.push((file.name(), level));
        }
    }
    if !broken_files.is_empty() {
        return Err(format!("there are errors in {}", broken_files.join(", ")).into());
    }
    Ok(levels)
}

fn open_in_scope(target: &str, scope: Scope, catalogue: &Catalogue) -> Result<Opened, Failure> {
    if let Some(found) = CampaignTarget::find(target, catalogue)? {
        if matches!(scope, Scope::Whole) && !found.names_one_level() {
            return Err("a link cannot hold a campaign; `pentacade publish` makes a site of one, and DIR#ID names one of its levels".into());
        }
        return Ok(Opened::Levels(found.level(catalogue)?, Vec::new()));
    }
    if is_folder(target, catalogue) {
        return Err(StorageError::Folder {
            path: target.into(),
        }
        .into());
    }
    match Target::parse(target) {
        Target::BuiltIn if pentathlon::day_called(target).is_some() => {
            Err("the Pentathlon is five levels; `pentacade daily` gives their targets".into())
        }
        Target::BuiltIn => Ok(Opened::Levels(catalogue.built_in(target)?, Vec::new())),
        Target::BadLink(cause) => Err(cause.into()),
        Target::Link(Shared::Replay(bytes), _) => open_replay(LINK_NAME, &bytes, catalogue),
        Target::Link(Shared::Pentathlon(_), _) => Err(holds_a_pentathlon()),
        Target::Link(Shared::Level(bytes), id) => {
            let file = SourceFile {
                only: id,
                ..SourceFile::new(LINK_NAME, &bytes, &NoMaps)
            };
            open_levels(&file, scope, catalogue)
        }
        Target::File(path, id) => {
            let name = path.name();
            let bytes = read(&path.0)?;
            if Replay::is_one(&bytes) {
                return open_replay(&name, &bytes, catalogue);
            }
            let folder = LevelFolder::new(&path);
            let file = SourceFile {
                only: id,
                ..SourceFile::new(&name, &bytes, &folder)
            };
            open_levels(&file, scope, catalogue)
        }
    }
}

pub fn holds_a_pentathlon() -> Failure {
    msg!("link-is-a-pentathlon").into()
}

fn open_replay(name: &str, bytes: &[u8], catalogue: &Catalogue) -> Result<Opened, Failure> {
    let (level, replay) = catalogue
        .open_replay(bytes)
        .map_err(|cause| Failure::in_file(name, cause))?;
    Ok(Opened::Replay(level, Box::new(replay)))
}

fn open_levels(file: &SourceFile, scope: Scope, catalogue: &Catalogue) -> Result<Opened, Failure> {
    let mut contents = Contents::default();
    let mut entries = catalogue.entries(file, &mut contents);
    show_notes(&contents);
    show_problems(&contents.problems);
    // What is wrong with the rest of the file does not stop a level that was asked for by its id.
    let is_unreadable = file.only.is_none() && contents.first_error().is_some();
    if entries.is_empty() {
        return Err(Failure::Reported);
    }
    if let Some(id) = file.only {
        let index = index_of(id, &entries, file.name)?;
        entries.drain(..index);
    }

    let entry_count = entries.len();
    let needed_count = match (scope, file.only) {
        (Scope::Whole, None) => entry_count,
        _ => 1,
    };
    let following = entries.split_off(needed_count);
    let mut levels = load_all(entries, file, catalogue)?;
    if is_unreadable {
        return Err(Failure::Reported);
    }
    let first = levels.remove(0);
    if let Scope::Start = scope {
        if file.only.is_none() {
            note_first_of_pack(file.name, &first.info().id, entry_count);
        }
        let load = |entry| catalogue.load(entry, file.folder, &mut Vec::new());
        if file.name == LINK_NAME {
            levels.extend(following.into_iter().filter_map(load));
        }
    }
    Ok(Opened::Levels(first, levels))
}

fn index_of(id: &str, entries: &[Entry], file_name: &str) -> Result<usize, Failure> {
    if let Some(index) = entries.iter().position(|entry| entry.id == id) {
        return Ok(index);
    }
    let suggestion = suggest(id, entries.iter().map(|entry| entry.id.as_str()));
    Err(format!(
        "{file_name} has no level called {}; {suggestion}",
        quoted(id)
    )
    .into())
}

fn load_all(
    entries: Vec<Entry>,
    file: &SourceFile,
    catalogue: &Catalogue,
) -> Result<Vec<Level>, Failure> {
    let is_a_pack = entries.len() > 1;
    let mut problems: Vec<Problem> = Vec::new();
    let mut levels = Vec::new();
    let mut broken_ids = Vec::new();
    for entry in entries {
        let id = quoted(&entry.id);
        match catalogue.load(entry, file.folder, &mut problems) {
            Some(level) => levels.push(level),
            None => broken_ids.push(id),
        }
    }
    show_problems(&problems);
    if broken_ids.is_empty() {
        Ok(levels)
    } else if is_a_pack {
        Err(format!("{} has errors in {}", file.name, broken_ids.join(", ")).into())
    } else {
        Err(Failure::Reported)
    }
}

/// For a command that opens the file by itself, and takes its first level.
pub fn note_if_pack(path: &StoragePath, catalogue: &Catalogue) -> Result<(), Failure> {
    let name = path.name();
    let bytes = read(&path.0)?;
    let folder = LevelFolder::new(path);
    let file = SourceFile::new(&name, &bytes, &folder);
    let entries = catalogue.entries(&file, &mut Contents::default());
    if let Some(first) = entries.first() {
        note_first_of_pack(&name, &first.id, entries.len());
    }
    Ok(())
}

fn note_first_of_pack(file_name: &str, id: &str, count: usize) {
    if count > 1 {
        let source = if file_name == LINK_NAME {
            "LINK"
        } else {
            "FILE"
        };
        note(format!(
            "note: starting with {} of {count} levels; choose another with {source}#ID",
            quoted(id)
        ));
    }
}

fn show_notes(contents: &Contents) {
    for line in &contents.notes {
        note(printable(line));
    }
}
