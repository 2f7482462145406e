//! Lays a map's objects out as a grid of roles, and finds it a start.

use super::assignment::Assignment;
use super::{READ_OPTIONS, Role};
use crate::engine::math::{IVec2, ivec2};
use crate::engine::message::{Message, msg};
use crate::games::platformer::rules::map::MAX_ITEMS;
use crate::level::words::quoted;
use crate::maps::{ObjectKind, TileMap, check_size};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A jump, as a budget to spend: a tile up costs two, and a tile across one.
const JUMP_REACH: u8 = 8;
const JUMP_STEPS: [(IVec2, u8); 3] = [(IVec2::NEG_Y, 2), (IVec2::X, 1), (IVec2::NEG_X, 1)];
/// How many cells the search for a start may look at in all, and how many starts it tries.
const SEARCH_CELLS: usize = 400_000;
const SEARCH_STARTS: usize = 24;
const MAX_ENEMIES: usize = 1000;

pub struct Grid {
    size: IVec2,
    cells: Vec<Role>,
}

/// A start, a goal and an enemy are in one cell, however large their object is.
fn cells_of(assignment: &Assignment) -> Vec<IVec2> {
    match (assignment.role, assignment.object.kind) {
        (Role::Decor, _) => Vec::new(),
        (Role::Collect | Role::Enemy | Role::Goal | Role::Start, ObjectKind::Entity { foot }) => {
            vec![foot]
        }
        _ => assignment.object.cells.clone(),
    }
}

/// The top left cell and the size. An infinite map is as large as what is used of it.
fn extent(map: &TileMap, assignments: &[Assignment]) -> Result<(IVec2, IVec2), Message> {
    if let Some(size) = map.size {
        return Ok((IVec2::ZERO, size));
    }
    let used = assignments.iter().flat_map(cells_of);
    let first = used.clone().reduce(IVec2::min).unwrap_or_default();
    let last = used.fold(first, IVec2::max);
    let size = check_size(last - first + 1, READ_OPTIONS.max_size)?;
    Ok((first, size))
}

/// What the notes count by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source<'a> {
    Named { name: &'a str, layer: &'a str },
    Layer(&'a str),
}

impl<'a> Source<'a> {
    fn of(assignment: &Assignment<'a>) -> Self {
        let layer = assignment.layer.name();
        match assignment.name {
            Some(name) => Self::Named { name, layer },
            None => Self::Layer(layer),
        }
    }

    fn note(self, role: Role, count: usize) -> Message {
        match (self, role) {
            (Self::Named { name, layer }, Role::Decor) => msg!(
                "maps-ignored-name",
                count = count,
                name = quoted(name),
                layer = quoted(layer)
            ),
            (Self::Named { name, layer }, _) => msg!(
                "maps-used-name",
                role = role.name(),
                count = count,
                name = quoted(name),
                layer = quoted(layer)
            ),
            (Self::Layer(layer), Role::Decor) => {
                msg!("maps-ignored-layer", count = count, layer = quoted(layer))
            }
            (Self::Layer(layer), _) => msg!(
                "maps-used-layer",
                role = role.name(),
                count = count,
                layer = quoted(layer)
            ),
        }
    }
}

fn max_count(role: Role) -> usize {
    match role {
        Role::Start => 1,
        Role::Collect => MAX_ITEMS,
        Role::Enemy | Role::Goal => MAX_ENEMIES,
        _ => usize::MAX,
    }
}

impl Grid {
    pub fn of(
        map: &TileMap,
        mut assignments: Vec<Assignment>,
        notes: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let (corner, size) = extent(map, &assignments)?;
        let mut grid = Self {
            size,
            cells: vec![Role::Decor; (size.x * size.y) as usize],
        };
        // Terrain goes first, so that whatever stands in it can be lifted out.
        assignments.sort_by_key(|each| (!each.role.is_terrain(), each.role, each.rank));
        grid.fill(&assignments, corner, notes);
        if grid.count(Role::Start) == 0 {
            let at = grid.best_start();
            notes.push(msg!("maps-fallback-start", column = at.x, row = at.y));
            grid.cells[(at.y * size.x + at.x) as usize] = Role::Start;
        }
        Ok(grid)
    }

    /// Notes how many cells of each source were used, and how many ignored.
    fn fill(&mut self, assignments: &[Assignment], corner: IVec2, notes: &mut Vec<Message>) {
        let mut by_source = BTreeMap::<(Role, Source), usize>::new();
        let mut by_role = BTreeMap::<Role, usize>::new();
        for assignment in assignments {
            let role = assignment.role;
            let total = by_role.entry(role).or_default();
            let mut placed = 0;
            for at in cells_of(assignment) {
                if *total < max_count(role) && self.put(at - corner, role) {
                    *total += 1;
                    placed += 1;
                }
            }
            let cells = &assignment.object.cells;
            let ignored = match assignment.object.kind {
                ObjectKind::Entity { .. } => usize::from(placed == 0),
                // Its tiles may have given a value's cells a role.
                ObjectKind::IntGridValue => cells
                    .iter()
                    .filter(|&&at| self.role(at - corner) == Some(Role::Decor))
                    .count(),
                ObjectKind::Tiles => cells.len() - placed,
            };
            let source = Source::of(assignment);
            *by_source.entry((role, source)).or_default() += placed;
            *by_source.entry((Role::Decor, source)).or_default() += ignored;
        }
        for ((role, source), count) in by_source.into_iter().rev() {
            if count > 0 {
                notes.push(source.note(role, count));
            }
        }
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        is_inside.then(|| (at.y * self.size.x + at.x) as usize)
    }

    fn role(&self, at: IVec2) -> Option<Role> {
        self.index(at).map(|index| self.cells[index])
    }

    pub fn count(&self, role: Role) -> usize {
        self.cells.iter().filter(|&&cell| cell == role).count()
    }

    /// Returns whether it found room.
    fn put(&mut self, at: IVec2, role: Role) -> bool {
        let at = match role {
            Role::Goal | Role::Start => self.free_cell_near(at),
            _ => at,
        };
        let Some(index) = self.index(at) else {
            return false;
        };
        if self.cells[index] >= role {
            return false;
        }
        self.cells[index] = role;
        true
    }

    /// Looks a little above and to each side. If none is free, the cell of the grid nearest to `at`.
    fn free_cell_near(&self, at: IVec2) -> IVec2 {
        let at = at.clamp(IVec2::ZERO, self.size - 1);
        for distance in 0..4 {
            for direction in [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X] {
                let nearby = at + direction * distance;
                if self.role(nearby).is_some_and(|role| role < Role::OneWay) {
                    return nearby;
                }
            }
        }
        at
    }

    fn is_open(&self, at: IVec2) -> bool {
        self.role(at)
            .is_some_and(|role| !matches!(role, Role::Solid | Role::Hazard))
    }

    fn has_footing(&self, at: IVec2) -> bool {
        matches!(
            self.role(at + IVec2::Y),
            Some(Role::Solid | Role::OneWay | Role::Ladder)
        )
    }

    /// Roughly how many standing places can be reached, looking at no more than `budget` cells.
    fn reach(&self, start: IVec2, budget: usize) -> usize {
        let mut seen = BTreeSet::new();
        let mut pending = vec![(start, 0)];
        let mut footholds = 0;
        while seen.len() < budget
            && let Some((at, jump_left)) = pending.pop()
        {
            let has_footing = self.has_footing(at);
            let jump_left = if has_footing { JUMP_REACH } else { jump_left };
            if !self.is_open(at) || !seen.insert((at.x, at.y, jump_left)) {
                continue;
            }
            if has_footing {
                footholds += 1;
            }
            pending.push((at + IVec2::Y, 1));
            for (step, cost) in JUMP_STEPS {
                if jump_left >= cost {
                    pending.push((at + step, jump_left - cost));
                }
            }
        }
        footholds
    }

    /// Of equally good ones, the furthest left.
    fn best_start(&self) -> IVec2 {
        let all = (0..self.size.x).flat_map(|x| (0..self.size.y).rev().map(move |y| ivec2(x, y)));
        let standing: Vec<IVec2> = all
            .filter(|&at| self.role(at) == Some(Role::Decor) && self.has_footing(at))
            .collect();
        let tried = standing.iter().step_by(standing.len() / SEARCH_STARTS + 1);
        tried
            .copied()
            .min_by_key(|&at| Reverse(self.reach(at, SEARCH_CELLS / SEARCH_STARTS)))
            .unwrap_or_default()
    }

    fn is_under_ceiling(&self, at: IVec2) -> bool {
        self.role(at - IVec2::Y) == Some(Role::Solid) && self.is_open(at + IVec2::Y)
    }

    fn symbol(&self, at: IVec2) -> char {
        match self.role(at).unwrap_or(Role::Decor) {
            Role::Decor => '.',
            Role::Collect => 'o',
            Role::Enemy => 'b',
            Role::OneWay => '=',
            Role::Ladder => 'H',
            Role::Hazard if self.is_under_ceiling(at) => 'v',
            Role::Hazard => '^',
            Role::Solid => '#',
            Role::Goal => 'G',
            Role::Start => 'P',
        }
    }

    pub fn rows(&self) -> Vec<String> {
        (0..self.size.y)
            .map(|y| (0..self.size.x).map(|x| self.symbol(ivec2(x, y))).collect())
            .collect()
    }
}
