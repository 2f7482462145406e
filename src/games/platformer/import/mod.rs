//! Tiled and LDtk maps as platformer levels. `maps` reads the file, `assignment` gives each object a
//! role, and `grid` lays them out as rows of our symbols. `docs/importing.md` gives the rules.

mod assignment;
mod grid;
mod names;
mod roles;
#[cfg(test)]
mod tests;

use super::rules::map::{MAX_COLUMNS, MAX_ROWS};
use crate::engine::math::ivec2;
use crate::engine::message::{Message, msg};
use crate::level::tidy_json;
use crate::level::words::{quoted, same, suggest};
use crate::maps::{
    ImportError, Imported, MapFile, ReadOptions, SourceFile, TileMap, check_cell_count,
};
use assignment::{assign_roles, with_own_overrides};
use grid::Grid;
use names::Names;
use roles::{Override, Role};
use serde_json::{Map, Value, json};

const READ_OPTIONS: ReadOptions = ReadOptions {
    max_size: ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32),
    is_ground_layer: |name| Role::guess_for_layer(&[name.to_owned()]) == Some(Role::Solid),
    has_known_tag: |tags| Role::guess_for_object(tags).is_some(),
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
    for entry in &entries {
        let id = &entry.id;
        if file.only.is_some_and(|only| !same(only, id)) {
            continue;
        }
        let map = map_file
            .read(entry, file.folder, &READ_OPTIONS)
            .map_err(|error| error.in_level(id))?;
        cell_count += map.cell_count();
        check_cell_count(cell_count)
            .map_err(|cause| msg!("maps-choose-one-level", cause = cause))?;
        unused_overrides.retain(|unused| !map.has_name(|name| same(name, &unused.name)));

        let mut level_notes = Vec::new();
        let level = build_level(&map, &overrides, &mut level_notes, &mut names)
            .map_err(|cause| ImportError::from(cause).in_level(id))?;
        levels.insert(id.clone(), level);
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
            only_id: Some(first_id.clone()),
        });
    }
    Ok(Imported {
        text: tidy_json(&levels.into()),
        notes,
        names: names.list,
        roles: Role::choices(),
        only_id: None,
    })
}

fn build_level(
    map: &TileMap,
    overrides: &[Override],
    notes: &mut Vec<Message>,
    names: &mut Names,
) -> Result<Value, Message> {
    let overrides = with_own_overrides(map, overrides);
    let assignments = assign_roles(map, &overrides, notes);
    names.add(&assignments, &overrides);
    let grid = Grid::of(map, assignments, notes)?;
    for layer in &map.layers {
        if layer.objects.is_empty() {
            notes.push(msg!("maps-empty-layer", layer = quoted(layer.name())));
        }
    }
    let name: String = map.name.replace('_', " ").chars().take(200).collect();
    let mut level = json!({"game": "platformer", "version": 1, "name": name});
    if grid.count(Role::Goal) == 0 {
        let fruit = grid.count(Role::Collect);
        if fruit == 0 {
            notes.push(msg!("maps-fallback-roaming"));
            level["roaming"] = true.into();
        } else {
            notes.push(msg!("maps-fallback-collect", count = fruit));
            level["winCondition"] = json!([{"event": "collect", "value": fruit}]);
        }
    }
    level["map"] = grid.rows().into();
    Ok(level)
}
