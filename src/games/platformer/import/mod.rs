//! Tiled and LDtk maps as platformer levels. `maps` reads the file, `assignment` gives each object a
//! role, and `grid` lays them out as rows of our symbols. `docs/importing.md` gives the rules.

mod assignment;
mod grid;
mod roles;
#[cfg(test)]
mod tests;

use super::rules::map::{MAX_COLUMNS, MAX_ROWS};
use crate::engine::math::ivec2;
use crate::level::words::{quoted, same, suggest};
use crate::level::{Imported, SourceFile, tidy_json};
use crate::maps::{MapFile, ReadOptions, TileMap, check_cell_count};
use assignment::assign_roles;
use grid::Grid;
use roles::{Override, Role};
use serde_json::{Map, Value, json};

const READ_OPTIONS: ReadOptions = ReadOptions {
    max_size: ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32),
    is_ground_layer: |name| Role::guess_for_layer(&[name.to_owned()]) == Some(Role::Solid),
    has_known_tag: |tags| Role::guess_for_object(tags).is_some(),
};

/// `None` if the file is not from either editor.
pub fn import(file: &SourceFile) -> Option<Result<Imported, String>> {
    let parsed = MapFile::parse(file.name, file.bytes)?;
    Some(parsed.and_then(|map_file| convert(&map_file, file)))
}

fn convert(map_file: &MapFile, file: &SourceFile) -> Result<Imported, String> {
    let overrides = file
        .roles
        .iter()
        .map(|(name, role)| Override::new(name, role))
        .collect::<Result<Vec<_>, _>>()?;
    let mut unused_overrides = overrides.clone();
    let entries = map_file.entries();
    let mut levels = Map::new();
    let mut notes = Vec::new();
    let mut cell_count = 0;
    for entry in &entries {
        let id = &entry.id;
        if file.only.is_some_and(|only| !same(only, id)) {
            continue;
        }
        let refusal = |cause: String| format!("{} cannot be imported: {cause}", quoted(id));
        let map = map_file
            .read(entry, file.folder, &READ_OPTIONS)
            .map_err(refusal)?;
        cell_count += map.cell_count();
        check_cell_count(cell_count)
            .map_err(|cause| format!("{cause}; choose one level with FILE#ID"))?;
        unused_overrides.retain(|unused| !map.has_name(|name| same(name, &unused.name)));

        let mut level_notes = Vec::new();
        let level = build_level(&map, &overrides, &mut level_notes).map_err(refusal)?;
        levels.insert(id.clone(), level);
        notes.push(format!("{}, from {}", quoted(id), map_file.format.name()));
        notes.extend(level_notes.iter().map(|note| format!("  {note}")));
    }
    for unused in &unused_overrides {
        notes.push(format!(
            "nothing is called {}, so its role was not used",
            quoted(&unused.name)
        ));
    }

    let Some((first_id, first_level)) = levels.iter().next() else {
        return Err(match file.only {
            Some(only) => format!(
                "there is no level called {}; {}",
                quoted(only),
                suggest(only, entries.iter().map(|entry| entry.id.as_str()))
            ),
            None => "this project has no levels".into(),
        });
    };
    if levels.len() == 1 {
        return Ok(Imported {
            text: tidy_json(first_level),
            notes,
            only_id: Some(first_id.clone()),
        });
    }
    Ok(Imported {
        text: tidy_json(&levels.into()),
        notes,
        only_id: None,
    })
}

fn build_level(
    map: &TileMap,
    overrides: &[Override],
    notes: &mut Vec<String>,
) -> Result<Value, String> {
    let assignments = assign_roles(map, overrides, notes);
    let grid = Grid::of(map, assignments, notes)?;
    for layer in &map.layers {
        if layer.objects.is_empty() {
            notes.push(format!(
                "ignored: layer {}, which is empty or a picture",
                quoted(layer.name())
            ));
        }
    }
    let name: String = map.name.replace('_', " ").chars().take(200).collect();
    let mut level = json!({"game": "platformer", "version": 1, "name": name});
    if grid.count(Role::Goal) == 0 {
        let fruit = grid.count(Role::Collect);
        if fruit == 0 {
            notes.push(
                "fallback: there is no goal and nothing to collect, so the level is for roaming"
                    .into(),
            );
            level["roaming"] = true.into();
        } else {
            notes.push(format!(
                "fallback: there is no goal, so collecting all {fruit} wins"
            ));
            level["winCondition"] = json!([{"event": "collect", "value": fruit}]);
        }
    }
    level["map"] = grid.rows().into();
    Ok(level)
}
