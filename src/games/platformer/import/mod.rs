//! Tiled and LDtk maps as platformer levels. `maps` reads the file, `clues` and `layers` weigh its
//! names, `assignment` gives each object a role, and `layout` puts them on a grid.
//! `docs/importing.md` gives the rules.

mod assignment;
mod clues;
mod grid;
mod ground;
mod layers;
mod layout;
mod level;
mod names;
mod picture;
mod reach;
mod roles;
mod tally;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use super::rules::map::{MAX_COLUMNS, MAX_ROWS};
use crate::engine::math::ivec2;
use crate::engine::message::msg;
use crate::level::tidy_json;
use crate::level::words::{quoted, same, suggest};
use crate::maps::{
    Budget, ImportError, Imported, MapFile, ReadOptions, SourceFile, check_cell_count,
};
use clues::Clue;
use level::build_level;
use names::Names;
use roles::{Override, Role};
use serde_json::Map;
use vocabulary::{Place, VOCABULARY};

const READ_OPTIONS: ReadOptions = ReadOptions {
    max_size: ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32),
    is_ground_layer: |name| {
        let guess = VOCABULARY.guess(name, Place::TileLayer);
        guess.is_some_and(|guess| guess.meaning.is_solid())
    },
    has_known_tag: |tags| {
        Clue::of_label(tags, Place::Name).is_some_and(|clue| clue.role() != Role::Decor)
    },
};

/// `None` if the file is not from either editor.
pub fn import(file: &SourceFile) -> Option<Result<Imported, ImportError>> {
    let parsed = MapFile::parse(file.name, file.bytes)?;
    Some(match parsed {
        Ok(map_file) => convert(&map_file, file),
        Err(cause) => Err(cause.into()),
    })
}

fn convert(map_file: &MapFile, file: &SourceFile) -> Result<Imported, ImportError> {
    let overrides = file
        .roles
        .iter()
        .map(|(name, role)| Override::new(name, role))
        .collect::<Result<Vec<_>, _>>()?;
    let mut unused_overrides = overrides.clone();
    let entries = map_file.entries();
    let mut levels = Map::new();
    let mut notes = Vec::new();
    let mut names = Names::default();
    let mut cell_count = 0;
    let mut budget = Budget::new(file.wants_pictures);
    let mut pictures = Vec::new();
    for entry in &entries {
        let id = &entry.id;
        if file.only.is_some_and(|only| !same(only, id)) {
            continue;
        }
        let map = map_file
            .read(entry, file.folder, &READ_OPTIONS, &mut budget)
            .map_err(|error| error.in_level(id))?;
        cell_count += map.cell_count();
        check_cell_count(cell_count)
            .map_err(|cause| msg!("maps-choose-one-level", cause = cause))?;
        unused_overrides.retain(|unused| !map.has_name(|name| same(name, &unused.name)));

        let mut level_notes = Vec::new();
        let (level, picture) = build_level(&map, &overrides, &mut level_notes, &mut names)
            .map_err(|cause| ImportError::from(cause).in_level(id))?;
        levels.insert(id.clone(), level);
        pictures.push((id.clone(), picture));
        notes.push(msg!(
            "maps-level-heading",
            id = quoted(id),
            editor = map_file.format.name()
        ));
        notes.extend(
            level_notes
                .into_iter()
                .map(|note| msg!("maps-level-note", note = note)),
        );
    }
    for unused in &unused_overrides {
        notes.push(msg!("maps-unused-role", name = quoted(&unused.name)));
    }

    let Some((first_id, first_level)) = levels.iter().next() else {
        return Err(ImportError::Invalid(match file.only {
            Some(only) => msg!(
                "maps-unknown-level",
                name = quoted(only),
                suggestion = suggest(only, entries.iter().map(|entry| entry.id.as_str()))
            ),
            None => msg!("maps-no-levels"),
        }));
    };
    if levels.len() == 1 {
        return Ok(Imported {
            text: tidy_json(first_level),
            notes,
            names: names.list,
            roles: Role::choices(),
            pictures,
            only_id: Some(first_id.clone()),
        });
    }
    Ok(Imported {
        text: tidy_json(&levels.into()),
        notes,
        names: names.list,
        roles: Role::choices(),
        pictures,
        only_id: None,
    })
}
