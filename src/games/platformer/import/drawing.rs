//! Draws the parts of a plan as one of our maps, and finds it a start.

use super::Role;
use super::casting::Part;
use super::plan::{Plan, within_size};
use crate::engine::math::{IVec2, ivec2};
use crate::games::platformer::rules::map::MAX_ITEMS;
use std::collections::{BTreeMap, BTreeSet};

/// A jump, as a purse to spend: a tile up costs two, and a tile across one.
const JUMP_REACH: u8 = 8;
/// How many cells the search for a start may look at in all.
const SEARCH_CELLS: usize = 400_000;
const MAX_ENEMIES: usize = 1000;

pub struct Drawing {
    size: IVec2,
    cells: Vec<Role>,
}

/// A start, a goal and an enemy are in one cell, however large their object is.
fn places(part: &Part) -> Vec<IVec2> {
    match (part.role, part.piece.foot) {
        (Role::Decor, _) => Vec::new(),
        (Role::Collect | Role::Enemy | Role::Goal | Role::Start, Some(foot)) => vec![foot],
        _ => part.piece.cells.clone(),
    }
}

impl Drawing {
    pub fn of(plan: &Plan, mut parts: Vec<Part>, notes: &mut Vec<String>) -> Result<Self, String> {
        let used = || parts.iter().flat_map(places);
        let corner = used()
            .reduce(IVec2::min)
            .filter(|_| plan.size.is_none())
            .unwrap_or_default();
        let size = plan.size.map_or_else(
            || within_size(used().fold(corner, IVec2::max) - corner + 1),
            Ok,
        )?;
        let mut drawing = Self {
            size,
            cells: vec![Role::Decor; (size.x * size.y) as usize],
        };
        // Terrain goes first, so that whatever stands in it can be lifted out.
        parts.sort_by_key(|part| {
            (
                !matches!(
                    part.role,
                    Role::OneWay | Role::Ladder | Role::Hazard | Role::Solid
                ),
                part.role,
                part.doubt,
            )
        });
        let (mut counts, mut totals) = (
            BTreeMap::<(Role, &str), usize>::new(),
            BTreeMap::<Role, usize>::new(),
        );
        for part in &parts {
            let (most, total) = (most_of(part.role), totals.entry(part.role).or_default());
            let (before, places) = (*total, places(part));
            for &at in &places {
                *total += usize::from(*total < most && drawing.put(at - corner, part.role));
            }
            let left_out = match part.piece.foot {
                Some(_) => usize::from(*total == before),
                // Its tiles may have given a value's cells a role.
                None if part.piece.is_a_value => part
                    .piece
                    .cells
                    .iter()
                    .filter(|&&at| drawing.role(at - corner) == Some(Role::Decor))
                    .count(),
                None => part.piece.cells.len() - (*total - before),
            };
            *counts.entry((part.role, &part.source)).or_default() += *total - before;
            *counts.entry((Role::Decor, &part.source)).or_default() += left_out;
        }
        for ((role, source), count) in counts.into_iter().rev().filter(|count| count.1 > 0) {
            notes.push(format!(
                "{}: {count} × {source}",
                if role == Role::Decor {
                    "ignored"
                } else {
                    role.name()
                }
            ));
        }
        if drawing.count(Role::Start) == 0 {
            let at = drawing.best_start();
            notes.push(format!("fallback: there is no start, so it is at column {}, row {}, the standing place that reaches most", at.x, at.y));
            drawing.cells[(at.y * size.x + at.x) as usize] = Role::Start;
        }
        Ok(drawing)
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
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
            Role::Goal | Role::Start => {
                let at = at.clamp(IVec2::ZERO, self.size - 1);
                let nearby = (0..4).flat_map(|far| {
                    [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].map(|way| at + way * far)
                });
                nearby
                    .into_iter()
                    .find(|&at| self.role(at).is_some_and(|there| there < Role::OneWay))
                    .unwrap_or(at)
            }
            _ => at,
        };
        self.index(at)
            .filter(|&index| self.cells[index] < role)
            .map(|index| self.cells[index] = role)
            .is_some()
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
        let (mut seen, mut waiting, mut footholds) = (BTreeSet::new(), vec![(start, 0)], 0);
        while let Some((at, jump)) = waiting.pop().filter(|_| seen.len() < budget) {
            let jump = if self.has_footing(at) {
                JUMP_REACH
            } else {
                jump
            };
            if self.is_open(at) && seen.insert((at.x, at.y, jump)) {
                footholds += usize::from(self.has_footing(at));
                waiting.push((at + IVec2::Y, 1));
                let moves = [(IVec2::NEG_Y, 2), (IVec2::X, 1), (IVec2::NEG_X, 1)].into_iter();
                waiting.extend(
                    moves.filter_map(|(way, cost)| Some((at + way, jump.checked_sub(cost)?))),
                );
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
        let tried = standing.iter().step_by(standing.len() / 24 + 1);
        tried
            .copied()
            .min_by_key(|&at| std::cmp::Reverse(self.reach(at, SEARCH_CELLS / 24)))
            .unwrap_or_default()
    }

    pub fn rows(&self) -> Vec<String> {
        let symbol = |at: IVec2| match self.role(at).unwrap_or(Role::Decor) {
            Role::Hazard
                if self.role(at - IVec2::Y) == Some(Role::Solid) && self.is_open(at + IVec2::Y) =>
            {
                'v'
            }
            role => ['.', 'o', 'b', '=', 'H', '^', '#', 'G', 'P'][role as usize],
        };
        (0..self.size.y)
            .map(|y| (0..self.size.x).map(|x| symbol(ivec2(x, y))).collect())
            .collect()
    }
}

fn most_of(role: Role) -> usize {
    match role {
        Role::Start => 1,
        Role::Collect => MAX_ITEMS,
        Role::Enemy | Role::Goal => MAX_ENEMIES,
        _ => usize::MAX,
    }
}
