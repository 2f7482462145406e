//! Finds the level that a TARGET names, and reads files from the disk.

use super::output::{Failure, note, show_problems};
use crate::level::words::{printable, quoted, suggest};
use crate::level::{Entry, MOST_FILE_BYTES, MapFolder, Problem, read_entries};
use crate::run::Replay;
use crate::shell::{Catalogue, Level, Opened};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Reads one byte past the limit at most, which is enough for the file to be refused.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

pub fn is_level_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("json") || extension.eq_ignore_ascii_case("jsonc")
    })
}

/// The `maps` folder beside a level file.
pub struct MapsBeside<'a>(pub &'a Path);

impl MapFolder for MapsBeside<'_> {
    fn list(&self) -> Vec<String> {
        let files = fs::read_dir(self.0.with_file_name("maps"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        let mut paths: Vec<String> =
            files.filter(|path| is_level_file(path)).map(|path| path.display().to_string()).collect();
        paths.sort();
        paths
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        read(Path::new(path))
    }
}

pub fn entries_in(path: &Path, problems: &mut Vec<Problem>) -> Vec<Entry> {
    let name = path.display().to_string();
    let bytes = read(path).map_err(|cause| problems.push(Problem::in_file(&name, cause)));
    bytes.map(|bytes| read_entries(&name, &bytes, problems)).unwrap_or_default()
}

/// A level, or a replay with its level. Problems are printed on the way.
pub fn open(target: &str, catalogue: &Catalogue) -> Result<Opened, Failure> {
    if let Some(opened) = catalogue.open_link(target) {
        return Ok(opened?);
    }
    let (path, id) = match target.rsplit_once('#') {
        Some((path, id)) if !Path::new(target).is_file() => (PathBuf::from(path), Some(id)),
        _ => (PathBuf::from(target), None),
    };
    if !path.is_file() && path.extension().is_none() && !path.is_absolute() {
        return Ok(Opened::Levels(catalogue.built_in(target)?, Vec::new()));
    }
    let (name, bytes, mut problems) = (path.display().to_string(), read(&path)?, Vec::new());
    if Replay::is_one(&bytes) {
        return Ok(catalogue.open(&name, &bytes).map_err(|cause| format!("{name}: {cause}"))?);
    }
    let entries = read_entries(&name, &bytes, &mut problems);
    let ids: Vec<String> = entries.iter().map(|entry| entry.id.clone()).collect();
    let first = id.map_or(Some(0), |id| ids.iter().position(|known| known == id));
    // Only a broken file, or the level that was asked for, is a reason to stop.
    let unreadable = id.is_none() && problems.iter().any(Problem::is_error);
    let mut entries = entries.into_iter().skip(first.unwrap_or(usize::MAX));
    let level = entries.next().and_then(|entry| catalogue.load(entry, &MapsBeside(&path), &mut problems));
    show_problems(&problems);
    let Some(level) = level.filter(|_| !unreadable) else {
        let missing = id.filter(|_| first.is_none() && !ids.is_empty());
        let cause = |id| {
            format!(
                "{name} has no level called {}; {}",
                quoted(id),
                suggest(id, ids.iter().map(String::as_str))
            )
        };
        return Err(missing.map_or(Failure::Reported, |id| cause(id).into()));
    };
    if id.is_none() && ids.len() > 1 {
        note(printable(&format!(
            "note: starting with {} of {} levels; choose another with FILE#ID",
            quoted(&ids[0]),
            ids.len()
        )));
    }
    let following = entries.filter_map(|entry| catalogue.load(entry, &MapsBeside(&path), &mut Vec::new()));
    Ok(Opened::Levels(level, following.collect()))
}

pub fn level(target: &str, catalogue: &Catalogue) -> Result<Level, Failure> {
    let (Opened::Levels(level, _) | Opened::Replay(level, _)) = open(target, catalogue)?;
    Ok(level)
}
