//! A flow field that leads round the walls to the ship. Enemies follow it, and the bot walks it backwards.

use super::walls::Walls;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2};
use std::collections::VecDeque;

pub const TICKS_BETWEEN_SEARCHES: u32 = 12;
const MIN_CELL: f32 = 24.0;
const MAX_CELLS_ACROSS: f32 = 50.0;
/// A cell is open if its centre has this share of a cell's room, so no wall fits between two open ones.
const OPEN_CELL_ROOM: f32 = 0.55;
const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routes {
    cell: f32,
    size: IVec2,
    /// How many cells each is from the ship.
    steps: Vec<u16>,
}

impl Routes {
    pub fn to(ship: Vec2, arena: Rect, walls: &Walls) -> Self {
        let cell = MIN_CELL.max(arena.size().max_element() / MAX_CELLS_ACROSS);
        let size = (arena.size() / cell).ceil().as_ivec2();
        let mut routes = Self {
            cell,
            size,
            steps: vec![UNREACHED; (size.x * size.y) as usize],
        };
        let first_cells = routes.cells_in_sight(ship, walls);
        let mut frontier: VecDeque<_> = first_cells.map(|at| (at, 0)).collect();
        while let Some((at, steps)) = frontier.pop_front() {
            let Some(index) = routes.index(at) else {
                continue;
            };
            if routes.steps[index] != UNREACHED
                || !walls.has_room(routes.centre(at), cell * OPEN_CELL_ROOM)
            {
                continue;
            }
            routes.steps[index] = steps;
            for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                frontier.push_back((at + side, steps + 1));
            }
        }
        routes
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        is_inside.then(|| (at.y * self.size.x + at.x) as usize)
    }

    fn centre(&self, at: IVec2) -> Vec2 {
        (at.as_vec2() + 0.5) * self.cell
    }

    fn steps_from(&self, at: IVec2) -> u16 {
        self.index(at).map_or(UNREACHED, |index| self.steps[index])
    }

    /// Those of the nine cells round a point that are on its side of the walls.
    fn cells_in_sight(&self, point: Vec2, walls: &Walls) -> impl Iterator<Item = IVec2> {
        let own = (point / self.cell).as_ivec2();
        (0..9)
            .map(move |index| own + ivec2(index % 3 - 1, index / 3 - 1))
            .filter(move |&at| walls.is_clear(point, self.centre(at)))
    }

    /// The next point on the way from `from` to the ship. `None` if there is no way.
    pub fn next_point(&self, from: Vec2, walls: &Walls) -> Option<Vec2> {
        if self.steps.is_empty() {
            return None;
        }
        let best = self
            .cells_in_sight(from, walls)
            .min_by_key(|&at| self.steps_from(at))?;
        (self.steps_from(best) != UNREACHED).then(|| self.centre(best))
    }

    /// The furthest point that the ship can see of its way to `goal`.
    pub fn waypoint(&self, ship: Vec2, goal: Vec2, walls: &Walls) -> Vec2 {
        let mut at = goal;
        for _ in 0..self.steps.len() {
            if walls.is_clear(ship, at) {
                break;
            }
            match self.next_point(at, walls) {
                Some(next) if next != at => at = next,
                _ => break,
            }
        }
        at
    }
}
