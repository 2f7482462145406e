//! From one map to one level, with a note of each guess.

use super::assignment::assign_roles;
use super::grid::Grid;
use super::ground::{fallback_layer, hollow_out_outlines};
use super::layers::{Purpose, plan_layers};
use super::layout::lay_out;
use super::names::Names;
use super::picture::picture_of;
use super::reach::{best_start, walled_in_count};
use super::roles::{Override, Role, with_own_overrides};
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
use crate::level::words::{quoted, same};
use crate::maps::{MapPicture, TileMap};
use serde_json::{Value, json};

/// A map's properties that are its level's keys, each with the most characters that the key holds.
const OWN_TEXTS: [(&str, usize); 3] = [("name", 200), ("describe", 2000), ("helpinfo", 2000)];

pub fn build_level(
    map: &TileMap,
    overrides: &[Override],
    notes: &mut Vec<Message>,
    names: &mut Names,
) -> Result<(Value, MapPicture), Message> {
    for cause in &map.missing_templates {
        notes.push(msg!("maps-without-template", cause = cause.clone()));
    }
    let overrides = with_own_overrides(map, overrides);
    let mut plans = plan_layers(map, &overrides);
    let mut assignments = assign_roles(&plans);
    if let Some(index) = fallback_layer(&plans, &assignments) {
        plans[index].purpose = Purpose::Fallback;
        notes.push(msg!(
            "maps-fallback-solid",
            layer = quoted(&plans[index].layer.name)
        ));
        assignments = assign_roles(&plans);
    }
    for plan in plans.iter().filter(|plan| plan.sky().is_some()) {
        notes.push(msg!("maps-fallback-sky", layer = quoted(&plan.layer.name)));
    }
    hollow_out_outlines(map, &mut assignments);
    let mut grid = lay_out(map, &mut assignments, notes)?;
    names.add(&plans, &assignments, &overrides);
    let start = find_start(&mut grid, notes);
    for layer in map.layers.iter().filter(|layer| layer.objects.is_empty()) {
        notes.push(msg!("maps-empty-layer", layer = quoted(&layer.name)));
    }

    let name: String = map.name.replace('_', " ").chars().take(200).collect();
    let mut level = json!({"game": "platformer", "version": 1, "name": name});
    for (property, text) in &map.properties {
        let key = OWN_TEXTS.into_iter().find(|(key, _)| same(key, property));
        if let Some((key, limit)) = key.filter(|_| !text.trim().is_empty()) {
            level[key] = text.chars().take(limit).collect::<String>().into();
        }
    }
    let goal_count = grid.find(Role::Goal).len();
    if goal_count == 0 {
        add_fallback_aim(&mut level, &grid, start, notes);
    } else if walled_in_count(&grid, start, Role::Goal) == goal_count {
        notes.push(msg!("maps-goal-walled-in"));
    }
    level["map"] = grid.rows().into();
    Ok((level, picture_of(map, &assignments, &grid)))
}

/// Adds one if the map has none.
fn find_start(grid: &mut Grid, notes: &mut Vec<Message>) -> IVec2 {
    if let Some(&start) = grid.find(Role::Start).first() {
        return start;
    }
    let start = match best_start(grid) {
        Some(at) => {
            notes.push(msg!("maps-fallback-start", column = at.x, row = at.y));
            at
        }
        None => {
            notes.push(msg!("maps-nowhere-to-stand"));
            let air = grid.find(Role::Decor);
            air.into_iter().min_by_key(|at| at.y).unwrap_or_default()
        }
    };
    grid.set(start, Role::Start, IVec2::NEG_Y);
    start
}

/// For a level with no goal.
fn add_fallback_aim(level: &mut Value, grid: &Grid, start: IVec2, notes: &mut Vec<Message>) {
    let walled_in = walled_in_count(grid, start, Role::Collect);
    let fruit = grid.find(Role::Collect).len() - walled_in;
    if fruit == 0 {
        notes.push(msg!("maps-fallback-roaming"));
        level["roaming"] = true.into();
    } else {
        notes.push(msg!("maps-fallback-collect", count = fruit));
        level["winCondition"] = json!([{"event": "collect", "value": fruit}]);
    }
    if walled_in > 0 {
        notes.push(msg!("maps-fruit-walled-in", count = walled_in));
    }
}
