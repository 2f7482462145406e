//! Finds the ground of a map that does not name it, and opens up outlines that hold the whole level.

use super::READ_OPTIONS;
use super::assignment::{Assignment, Basis};
use super::grid::Grid;
use super::layers::{LayerPlan, Purpose};
use super::roles::Role;
use crate::engine::math::IVec2;
use crate::maps::{ObjectKind, TileMap};

/// The cell of the surest start, if the map has one.
pub fn named_start(assignments: &[Assignment]) -> Option<IVec2> {
    let starts = assignments.iter().filter(|each| each.role == Role::Start);
    starts.min_by_key(|each| each.basis)?.cells.first().copied()
}

/// The index of a layer that has to be taken as the ground.
pub fn fallback_layer(plans: &[LayerPlan], assignments: &[Assignment]) -> Option<usize> {
    let index = likeliest_layer(plans)?;
    let plan = &plans[index];
    let solids = || assignments.iter().filter(|each| each.role == Role::Solid);
    let solid_count: usize = solids().map(|each| each.cells.len()).sum();
    if solid_count == 0 {
        return Some(index);
    }
    let is_stated =
        solids().any(|each| each.basis == Basis::Given) || plans.iter().any(states_what_collides);
    let is_plausible = matches!(plan.purpose, Purpose::Main | Purpose::Unknown)
        && plan.layer.tile_count() > 0
        && !plan.is_full;
    if is_stated || !is_plausible {
        return None;
    }
    // A few crates or ledges are not the ground.
    let has_named_ground = plans
        .iter()
        .any(|plan| plan.is_ground() && plan.layer.cell_count() > 0);
    let is_too_little = !has_named_ground && solid_count * 4 < plan.layer.tile_count();
    (is_too_little || holds_up_the_start(plan, assignments)).then_some(index)
}

fn states_what_collides(plan: &LayerPlan) -> bool {
    let marks_tiles = plan.layer.tile_count() > 0 && (plan.has_marks || plan.goes_by_shapes);
    match plan.purpose {
        Purpose::Collision => plan.layer.cell_count() > 0,
        Purpose::Terrain | Purpose::Main | Purpose::Unknown => marks_tiles,
        _ => false,
    }
}

/// Whether the hero would fall out of the level without this layer.
fn holds_up_the_start(plan: &LayerPlan, assignments: &[Assignment]) -> bool {
    let Some(start) = named_start(assignments) else {
        return false;
    };
    let is_below = |at: &IVec2| at.x == start.x && at.y >= start.y;
    let has_floor = assignments
        .iter()
        .filter(|each| matches!(each.role, Role::Solid | Role::OneWay))
        .any(|each| each.cells.iter().any(is_below));
    !has_floor
        && plan
            .plain_objects()
            .any(|object| object.cells.iter().any(is_below))
}

/// The cells that would become solid. A shape that has a name is something else, such as a trigger.
fn plain_cell_count(plan: &LayerPlan) -> usize {
    plan.plain_objects()
        .filter(|object| object.is_painted() || object.name().is_none())
        .map(|object| object.cells.len())
        .sum()
}

fn likeliest_layer(plans: &[LayerPlan]) -> Option<usize> {
    let most_tiles = plans
        .iter()
        .filter(|plan| !plan.is_full)
        .map(|plan| plan.layer.tile_count())
        .max();
    let mut candidates = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        let count = plain_cell_count(plan);
        let has_tiles = plan.layer.tile_count() > 0;
        let is_sizeable = count * 10 >= most_tiles.unwrap_or(0);
        let likelihood = match plan.purpose {
            Purpose::Main | Purpose::Unknown | Purpose::Foreground if plan.is_full => 2,
            Purpose::Main if is_sizeable => 6,
            Purpose::Main | Purpose::Unknown if has_tiles => 5,
            Purpose::Foreground if is_sizeable && has_tiles => 4,
            Purpose::Unknown if is_sizeable => 3,
            Purpose::Background | Purpose::Foreground if has_tiles && !plan.is_full => 1,
            Purpose::Background if has_tiles => 0,
            _ => continue,
        };
        if count > 0 {
            candidates.push((likelihood, count, index));
        }
    }
    candidates.into_iter().max().map(|(_, _, index)| index)
}

/// A solid shape that has the start deep inside it, or covers the map, is the level's outline. Its
/// walls are the cells round it.
pub fn hollow_out_outlines(map: &TileMap, assignments: &mut [Assignment]) {
    let start = named_start(assignments);
    let area = map.size.map(|size| size.element_product() as usize);
    for assignment in assignments {
        if assignment.role != Role::Solid || assignment.object.kind != ObjectKind::Shape {
            continue;
        }
        let cells = &assignment.cells;
        let holds_the_start =
            start.is_some_and(|start| (0..3).all(|up| cells.contains(&(start - IVec2::Y * up))));
        let covers_the_map = area.is_some_and(|area| cells.len() * 10 >= area * 9);
        if (holds_the_start || covers_the_map)
            && let Some(round) = cells_round(cells)
        {
            assignment.cells = round;
        }
    }
}

fn cells_round(cells: &[IVec2]) -> Option<Vec<IVec2>> {
    let first = cells.iter().copied().reduce(IVec2::min)?;
    let last = cells.iter().copied().reduce(IVec2::max)?;
    let size = last - first + 1;
    // Only an open line can be larger than any map, and that has no inside.
    if size.cmpgt(READ_OPTIONS.max_size + 1).any() {
        return None;
    }
    let mut shape = Grid::new(size);
    for &at in cells {
        shape.set(at - first, Role::Solid, IVec2::NEG_Y);
    }
    let mut round = Vec::new();
    for &at in cells {
        for step in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
            if !shape.is(at + step - first, Role::Solid) {
                round.push(at + step);
            }
        }
    }
    Some(round)
}
