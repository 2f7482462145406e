//! Finds the level that a TARGET names.

use super::output::{Failure, note, show_problems};
use crate::level::words::{printable, quoted, suggest};
use crate::level::{Foreign, MOST_MAP_BYTES, Problem};
use crate::platform::Place;
use crate::run::{MAX_REPLAY_BYTES, Replay};
use crate::shell::Contents;
use crate::shell::own_levels::Beside;
use crate::shell::{Catalogue, Level, Opened};
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    Place(path.into()).read(MOST_MAP_BYTES.max(MAX_REPLAY_BYTES))
}

/// The file that a target names, and the id after its `#`. `None` for a built-in level or a link.
pub fn file<'a>(target: &'a str, catalogue: &Catalogue) -> Option<(Place, Option<&'a str>)> {
    let (path, id) = match target.rsplit_once('#') {
        Some((path, id)) if !Path::new(target).is_file() => (Path::new(path), Some(id)),
        _ => (Path::new(target), None),
    };
    let is_a_file = path.is_file() || path.extension().is_some() || path.is_absolute();
    (is_a_file && catalogue.open_link(target).is_none()).then(|| (Place(path.into()), id))
}

/// The file that a target is read from.
pub fn path(target: &str, catalogue: &Catalogue) -> Option<PathBuf> {
    file(target, catalogue).map(|(place, _)| place.0)
}

/// A level, or a replay with its level. Problems are printed on the way.
pub fn open(target: &str, catalogue: &Catalogue) -> Result<Opened, Failure> {
    let Some((place, id)) = file(target, catalogue) else {
        let built_in = || Ok(Opened::Levels(catalogue.built_in(target)?, Vec::new()));
        return Ok(catalogue.open_link(target).unwrap_or_else(built_in)?);
    };
    let (name, bytes, folder) = (place.name(), read(&place.0)?, Beside::new(&place));
    if Replay::is_one(&bytes) {
        return Ok(catalogue.open(&name, &bytes).map_err(|cause| format!("{name}: {cause}"))?);
    }
    let mut contents = Contents::default();
    let entries =
        catalogue.entries(&Foreign { only: id, ..Foreign::new(&name, &bytes, &folder) }, &mut contents);
    let Contents { mut problems, notes, .. } = contents;
    notes.iter().for_each(|line| note(printable(line)));
    let ids: Vec<String> = entries.iter().map(|entry| entry.id.clone()).collect();
    let first = id.map_or(Some(0), |id| ids.iter().position(|known| known == id));
    // Only a broken file, or the level that was asked for, is a reason to stop.
    let unreadable = id.is_none() && problems.iter().any(Problem::is_error);
    let mut entries = entries.into_iter().skip(first.unwrap_or(usize::MAX));
    let level = entries.next().and_then(|entry| catalogue.load(entry, &folder, &mut problems));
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
    let following = entries.filter_map(|entry| catalogue.load(entry, &folder, &mut Vec::new()));
    Ok(Opened::Levels(level, following.collect()))
}

pub fn level(target: &str, catalogue: &Catalogue) -> Result<Level, Failure> {
    let (Opened::Levels(level, _) | Opened::Replay(level, _)) = open(target, catalogue)?;
    Ok(level)
}
