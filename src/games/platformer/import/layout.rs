//! Lays a map's objects out on a grid.

use super::READ_OPTIONS;
use super::assignment::{Assignment, Basis};
use super::grid::Grid;
use super::ground::named_start;
use super::roles::Role;
use super::tally::Tally;
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
use crate::games::platformer::rules::map::MAX_ITEMS;
use crate::level::words::quoted;
use crate::maps::{ObjectKind, TileMap, check_size};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MAX_ACTORS: usize = 1000;
/// In tiles. A door as near to the start as this is the way in.
const ENTRANCE_DISTANCE: i32 = 2;

pub fn lay_out(
    map: &TileMap,
    assignments: &mut [Assignment],
    notes: &mut Vec<Message>,
) -> Result<Grid, Message> {
    let hinted_goal = keep_one_hinted_goal(assignments);
    let (corner, size) = extent(map, assignments)?;
    for assignment in assignments.iter_mut() {
        for at in &mut assignment.cells {
            *at -= corner;
        }
    }
    // Terrain goes first, so that whatever stands in it can be lifted out. Within each, the role that
    // wins a cell goes first, so that nothing is counted and then covered.
    let mut in_order: Vec<&Assignment> = assignments.iter().collect();
    in_order.sort_by_key(|each| (!each.role.is_terrain(), Reverse(each.role), each.basis));
    let mut grid = Grid::new(size);
    grid.corner = corner;
    let mut tally = Tally::default();
    let mut totals = BTreeMap::<Role, usize>::new();
    for assignment in in_order {
        let total = totals.entry(assignment.role).or_default();
        let mut placed = 0;
        for &at in &assignment.cells {
            if *total < max_count(assignment.role) && put(&mut grid, at, assignment) {
                *total += 1;
                placed += 1;
            }
        }
        tally.add(
            assignment,
            placed,
            ignored_count(&grid, assignment, placed, corner),
        );
    }
    cut_ladders_through_floors(&mut grid, assignments);
    notes.extend(tally.notes());
    notes.extend(hinted_goal);
    Ok(grid)
}

/// A door or a flag is the goal only if nothing surer is, and then only the one furthest from the
/// start. Returns a note of it.
fn keep_one_hinted_goal(assignments: &mut [Assignment]) -> Option<Message> {
    let is_hinted = |each: &Assignment| each.role == Role::Goal && each.basis >= Basis::OwnHint;
    let has_sure_goal = assignments
        .iter()
        .any(|each| each.role == Role::Goal && !is_hinted(each));
    let start = named_start(assignments);
    let distance = |at: IVec2| match start {
        Some(start) => (at - start).abs().element_sum(),
        None => at.x,
    };
    let mut candidates = Vec::new();
    for (index, assignment) in assignments.iter_mut().enumerate() {
        if !is_hinted(assignment) {
            continue;
        }
        assignment.role = Role::Decor;
        for at in std::mem::take(&mut assignment.cells) {
            if !has_sure_goal && (start.is_none() || distance(at) > ENTRANCE_DISTANCE) {
                candidates.push((index, at));
            }
        }
    }
    let (index, at) = candidates
        .into_iter()
        .max_by_key(|&(_, at)| (distance(at), at.y))?;
    let goal = &mut assignments[index];
    goal.role = Role::Goal;
    goal.cells = vec![at];
    let name = goal.object.name().or(goal.name).unwrap_or(&goal.layer.name);
    Some(msg!("maps-guessed-goal", name = quoted(name)))
}

/// The top left cell and the size. An infinite map is as large as what is used of it.
fn extent(map: &TileMap, assignments: &[Assignment]) -> Result<(IVec2, IVec2), Message> {
    if let Some(size) = map.size {
        return Ok((IVec2::ZERO, size));
    }
    let used = assignments
        .iter()
        .flat_map(|each| each.cells.iter().copied());
    let mut first = used.clone().reduce(IVec2::min).unwrap_or_default();
    let last = used.fold(first, IVec2::max);
    // A start has to be found, and needs a row to stand in.
    if named_start(assignments).is_none() {
        first.y -= 1;
    }
    let size = check_size(last - first + 1, READ_OPTIONS.max_size)?;
    Ok((first, size))
}

fn max_count(role: Role) -> usize {
    match role {
        Role::Start => 1,
        Role::Collect => MAX_ITEMS,
        Role::Enemy | Role::Goal | Role::Checkpoint => MAX_ACTORS,
        _ => usize::MAX,
    }
}

/// Returns whether it found room.
fn put(grid: &mut Grid, at: IVec2, assignment: &Assignment) -> bool {
    let role = assignment.role;
    let is_placed = !assignment.object.is_painted();
    let at = match role {
        Role::Goal | Role::Start => {
            let inside = at.clamp(IVec2::ZERO, grid.size - 1);
            free_cell_near(grid, inside, 4).unwrap_or(inside)
        }
        // A sprite's frame often reaches a little way into the floor.
        Role::Enemy | Role::Checkpoint if is_placed && grid.is(at, Role::Solid) => {
            free_cell_near(grid, at, 1).unwrap_or(at)
        }
        _ => at,
    };
    let has_room = grid.role(at).is_some_and(|there| there < role);
    if has_room {
        grid.set(at, role, assignment.object.up);
    }
    has_room
}

/// Looks above and to each side.
fn free_cell_near(grid: &Grid, at: IVec2, max_distance: i32) -> Option<IVec2> {
    for distance in 0..=max_distance {
        for direction in [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X] {
            let nearby = at + direction * distance;
            if grid.is(nearby, Role::Decor) {
                return Some(nearby);
            }
        }
    }
    None
}

/// In objects, or in tiles if it is painted.
fn ignored_count(grid: &Grid, assignment: &Assignment, placed: usize, corner: IVec2) -> usize {
    let object = assignment.object;
    let feet = object.feet.iter().map(|&at| at - corner);
    match object.kind {
        // Its tiles may have given a value's cells a role.
        ObjectKind::IntGridValue => feet.filter(|&at| grid.is(at, Role::Decor)).count(),
        ObjectKind::Tiles => object.feet.len().saturating_sub(placed),
        _ => usize::from(placed == 0),
    }
}

/// A ladder that is drawn over the floor above it leads up through that floor.
fn cut_ladders_through_floors(grid: &mut Grid, assignments: &[Assignment]) {
    let mut buried: Vec<IVec2> = assignments
        .iter()
        .filter(|each| each.role == Role::Ladder)
        .flat_map(|each| each.cells.iter().copied())
        .filter(|&at| grid.is(at, Role::Solid))
        .collect();
    buried.sort_unstable_by_key(|at| Reverse(at.y));
    for at in buried {
        if grid.is(at + IVec2::Y, Role::Ladder) {
            grid.set(at, Role::Ladder, IVec2::NEG_Y);
        }
    }
}
