//! Roughly where the hero can get to, which is enough to choose a start. Only the bot can prove it.

use super::grid::Grid;
use super::roles::Role;
use crate::engine::math::IVec2;
use std::collections::VecDeque;

/// A jump, as a budget to spend: a tile up costs two, and a tile across one.
const JUMP_REACH: u8 = 7;
const JUMP_STEPS: [(IVec2, u8); 3] = [(IVec2::NEG_Y, 2), (IVec2::X, 1), (IVec2::NEG_X, 1)];
/// How many steps the search for a start may take, after which it begins no new try.
const MAX_STEPS: usize = 2_000_000;

/// What can be reached from one place.
#[derive(Default)]
struct Reach {
    has_goal: bool,
    fruit: usize,
    footholds: usize,
}

impl Reach {
    /// A ledge from which one can only drop adds a few footholds, and is no better for it.
    fn is_better_than(&self, other: &Self) -> bool {
        let needed = other.footholds + other.footholds / 4;
        (self.has_goal, self.fruit, self.footholds) > (other.has_goal, other.fruit, needed)
    }
}

struct Search<'a> {
    grid: &'a Grid,
    /// For each cell, the most of a jump that has been left on getting there in this try.
    jump_left: Vec<Option<u8>>,
    /// Whether any try has got to each cell.
    is_reached: Vec<bool>,
    steps: usize,
}

fn has_footing(grid: &Grid, at: IVec2) -> bool {
    let below = grid.role(at + IVec2::Y);
    matches!(below, Some(Role::Solid | Role::OneWay | Role::Ladder)) || grid.is(at, Role::Ladder)
}

impl Search<'_> {
    fn reach_from(&mut self, start: IVec2) -> Reach {
        let grid = self.grid;
        let mut reach = Reach::default();
        let mut visited = Vec::new();
        let mut pending = VecDeque::from([(start, 0)]);
        while let Some((at, jump_left)) = pending.pop_front() {
            let Some(index) = grid.index(at) else {
                continue;
            };
            let has_footing = has_footing(grid, at);
            let jump_left = if has_footing { JUMP_REACH } else { jump_left };
            if !grid.is_open(at) || self.jump_left[index] >= Some(jump_left) {
                continue;
            }
            self.steps += 1;
            if self.jump_left[index].replace(jump_left).is_none() {
                visited.push(index);
                reach.has_goal |= grid.is(at, Role::Goal);
                reach.fruit += usize::from(grid.is(at, Role::Collect));
                reach.footholds += usize::from(has_footing);
            }
            pending.push_back((at + IVec2::Y, 1));
            for (step, cost) in JUMP_STEPS {
                if jump_left >= cost {
                    pending.push_back((at + step, jump_left - cost));
                }
            }
        }
        for index in visited {
            self.jump_left[index] = None;
            self.is_reached[index] = true;
        }
        reach
    }
}

/// The standing place that reaches the goal, the most fruit and the most ground. Of equally good
/// ones, that on the far side from the goal, or else on the left.
pub fn best_start(grid: &Grid) -> Option<IVec2> {
    let is_safe =
        |at: IVec2| !grid.is(at + IVec2::X, Role::Enemy) && !grid.is(at - IVec2::X, Role::Enemy);
    let mut standing: Vec<IVec2> = grid
        .positions()
        .filter(|&at| grid.is(at, Role::Decor) && has_footing(grid, at) && is_safe(at))
        .collect();
    if grid
        .find(Role::Goal)
        .last()
        .is_some_and(|goal| goal.x * 2 < grid.size.x)
    {
        standing.sort_by_key(|at| -at.x);
    }
    let cell_count = grid.size.element_product() as usize;
    let mut search = Search {
        grid,
        jump_left: vec![None; cell_count],
        is_reached: vec![false; cell_count],
        steps: 0,
    };
    let mut best = None;
    let mut best_reach = Reach::default();
    for at in standing {
        // It can reach no more than a place that leads to it.
        let is_reached = grid.index(at).is_some_and(|index| search.is_reached[index]);
        if is_reached || search.steps > MAX_STEPS {
            continue;
        }
        let reach = search.reach_from(at);
        if reach.is_better_than(&best_reach) {
            best = Some(at);
            best_reach = reach;
        }
    }
    best
}

/// How many cells of this role are shut off from `start` by solid tiles, however high the hero jumps.
pub fn walled_in_count(grid: &Grid, start: IVec2, role: Role) -> usize {
    let mut is_reached = vec![false; grid.size.element_product() as usize];
    let mut has_reached_the_sky = false;
    let mut pending = vec![start];
    while let Some(at) = pending.pop() {
        // Above the map is open air, which leads to all of its top row.
        if at.y < 0 && !has_reached_the_sky {
            has_reached_the_sky = true;
            pending.extend((0..grid.size.x).map(|x| IVec2::new(x, 0)));
        }
        if let Some(index) = grid.index(at)
            && !is_reached[index]
            && !grid.is(at, Role::Solid)
        {
            is_reached[index] = true;
            pending.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| at + step));
        }
    }
    let is_walled_in = |at: &IVec2| grid.index(*at).is_some_and(|index| !is_reached[index]);
    grid.find(role).into_iter().filter(is_walled_in).count()
}
