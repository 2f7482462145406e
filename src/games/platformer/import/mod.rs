//! Tiled and LDtk maps as platformer levels. Either is read into a `plan`, whose pieces are `casting`'s
//! to give roles to, and `drawing`'s to put on one of our maps. `docs/importing.md` gives the rules.

mod casting;
mod drawing;
mod ldtk;
mod plan;
mod roles;
#[cfg(test)]
mod tests;
mod tiled;
mod tilesets;

use crate::engine::embedded::stem;
use crate::level::words::{quoted, same, suggest};
use crate::level::{Imported, MAX_MAP_BYTES, SourceFile, text_of, tidy_json};
use roles::Role;
use serde_json::{Map, Value, json};

fn parse(bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() > MAX_MAP_BYTES {
        return Err(format!(
            "it is larger than the limit of {} MB",
            MAX_MAP_BYTES >> 20
        ));
    }
    serde_json::from_str(&text_of(bytes).0)
        .map_err(|error| format!("it is not valid JSON: {error}"))
}

/// `None` if the file is not from either editor.
pub fn import(file: &SourceFile) -> Option<Result<Imported, String>> {
    let Ok(json) = parse(file.bytes) else {
        let start = text_of(&file.bytes[..file.bytes.len().min(400)]).0;
        let is_tmx = start.trim_start().starts_with('<') && start.contains("<map ");
        return is_tmx.then(|| {
            Err("this is a Tiled map in XML; in Tiled, choose Export As and JSON".into())
        });
    };
    match (
        json["layers"].is_array() && json["tilewidth"].is_number(),
        json["defs"].is_object() && json["levels"].is_array(),
    ) {
        (false, false) if json["layerInstances"].is_array() => Some(Err(
            "this is one level of an LDtk project; open its .ldtk file".into(),
        )),
        (false, false) => None,
        (is_tiled, _) => Some(convert(&json, is_tiled, file)),
    }
}

fn convert(json: &Value, is_tiled: bool, file: &SourceFile) -> Result<Imported, String> {
    let overrides = file
        .roles
        .iter()
        .map(|(name, role)| Ok((name.clone(), Role::named(role)?)))
        .collect::<Result<Vec<_>, String>>()?;
    let sources = if is_tiled {
        vec![(stem(file.name).to_owned(), json)]
    } else {
        ldtk::levels(json)
    };
    let (mut levels, mut notes, mut unused) = (Map::new(), Vec::new(), overrides.clone());
    let mut cell_count = 0;
    for (id, source) in sources
        .iter()
        .filter(|(id, _)| file.only.is_none_or(|only| same(only, id)))
    {
        let plan = if is_tiled {
            tiled::read(source, id, file.folder)
        } else {
            ldtk::read(json, id.clone(), source, file.folder)
        };
        let plan = plan.map_err(|cause| format!("{} cannot be imported: {cause}", quoted(id)))?;
        cell_count += plan.cell_count();
        plan::within_cells(cell_count)
            .map_err(|cause| format!("{cause}; choose one level with FILE#ID"))?;
        let labels = || {
            plan.layers.iter().flat_map(|layer| {
                layer
                    .pieces
                    .iter()
                    .flat_map(|piece| &piece.labels)
                    .chain(&layer.labels)
            })
        };
        unused.retain(|(name, _)| !labels().flatten().any(|own| same(own, name)));
        let mut own_notes = Vec::new();
        levels.insert(
            id.clone(),
            level(&plan, &overrides, &mut own_notes)
                .map_err(|cause| format!("{} cannot be imported: {cause}", quoted(id)))?,
        );
        notes.push(format!(
            "{}, from {}",
            quoted(id),
            if is_tiled { "Tiled" } else { "LDtk" }
        ));
        notes.extend(own_notes.into_iter().map(|note| format!("  {note}")));
    }
    notes.extend(unused.iter().map(|(name, _)| {
        format!(
            "nothing is called {}, so its role was not used",
            quoted(name)
        )
    }));
    let only_id = levels.keys().next().filter(|_| levels.len() == 1).cloned();
    let text = match (levels.len(), file.only) {
        (0, None) => return Err("this project has no levels".into()),
        (0, Some(only)) => {
            return Err(format!(
                "there is no level called {}; {}",
                quoted(only),
                suggest(only, sources.iter().map(|source| &*source.0))
            ));
        }
        (1, _) => tidy_json(levels.values().next().unwrap_or(&Value::Null)),
        _ => tidy_json(&levels.into()),
    };
    Ok(Imported {
        text,
        notes,
        only_id,
    })
}

fn level(
    plan: &plan::Plan,
    overrides: &[(String, Role)],
    notes: &mut Vec<String>,
) -> Result<Value, String> {
    let parts = casting::cast(plan, overrides, notes);
    let drawing = drawing::Drawing::of(plan, parts, notes)?;
    let empty = plan.layers.iter().filter(|layer| layer.pieces.is_empty());
    notes.extend(empty.map(|layer| {
        format!(
            "ignored: layer {}, which is empty or a picture",
            quoted(layer.name())
        )
    }));
    let name: String = plan.name.replace('_', " ").chars().take(200).collect();
    let mut level = json!({"game": "platformer", "version": 1, "name": name});
    match (drawing.count(Role::Goal), drawing.count(Role::Collect)) {
        (0, 0) => {
            notes.push(
                "fallback: there is no goal and nothing to collect, so the level is for roaming"
                    .into(),
            );
            level["roaming"] = true.into();
        }
        (0, fruit) => {
            notes.push(format!(
                "fallback: there is no goal, so collecting all {fruit} wins"
            ));
            level["winCondition"] = json!([{"event": "collect", "value": fruit}]);
        }
        _ => {}
    }
    level["map"] = drawing.rows().into();
    Ok(level)
}
