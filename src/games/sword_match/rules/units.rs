//! The units on the board: enemies, friends and seals.

use super::board::cells_of;
use super::hitboxes::cell_hitbox;
use super::{Act, Cell, Element, Event, Level, RoleKind, Swap, SwordMatch};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::IVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// The unit's top left cell.
    pub at: IVec2,
    pub role: usize,
    pub health: u32,
    pub full_health: u32,
    pub element: Option<Element>,
    /// The side that its shield is on.
    pub shield: Option<IVec2>,
    /// The player's moves until this unit acts.
    pub wait: u32,
    pub acts_done: usize,
    /// Whether it has chosen the cells of its next act.
    pub has_marked: bool,
    /// The turns that it will miss.
    pub stun: u32,
    /// The damage that it takes after the next move. Each move, that falls by one.
    pub burn: u32,
}

impl Unit {
    pub fn new(level: &Level, role: usize, at: IVec2) -> Self {
        let kind = &level.roles[role];
        Self {
            at,
            role,
            health: kind.health,
            full_health: kind.health,
            element: kind.element,
            shield: kind.shield,
            wait: kind.every,
            acts_done: 0,
            has_marked: false,
            stun: 0,
            burn: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn is_friend(&self, level: &Level) -> bool {
        level.roles[self.role].kind == RoleKind::Friend
    }

    pub fn is_enemy(&self, level: &Level) -> bool {
        level.roles[self.role].kind == RoleKind::Enemy
    }

    pub fn cells(&self, level: &Level) -> impl Iterator<Item = IVec2> + use<> {
        cells_of(self.at, level.roles[self.role].size)
    }

    /// What it will do next.
    pub fn intent(&self, level: &Level) -> Option<Act> {
        let acts = &level.roles[self.role].acts;
        if acts.is_empty() {
            return None;
        }
        Some(acts[self.acts_done % acts.len()])
    }

    /// Its intent, unless that is to change a shield, an element or a health that is not there.
    pub fn threat(&self, level: &Level) -> Option<Act> {
        match self.intent(level)? {
            Act::Turn if self.shield.is_none() => None,
            Act::Shift if self.element.is_none() => None,
            Act::Strike if level.health.is_none() => None,
            act => Some(act),
        }
    }
}

impl SwordMatch {
    pub fn living(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.is_alive())
    }

    /// The indices of the enemies that are alive.
    pub fn enemies(&self, level: &Level) -> Vec<usize> {
        let is_living_enemy = |unit: &Unit| unit.is_alive() && unit.is_enemy(level);
        (0..self.units.len())
            .filter(|&index| is_living_enemy(&self.units[index]))
            .collect()
    }

    /// The living unit that a sword or the cursor in this cell touches.
    pub fn unit_at(&self, level: &Level, at: IVec2) -> Option<usize> {
        let hitbox = cell_hitbox(at);
        self.units
            .iter()
            .position(|unit| unit.is_alive() && boxes_overlap(hitbox, unit.hitbox(level)))
    }

    /// Swaps a unit with the tile at `to`, unless that would leave no room for a move. Returns
    /// whether it moved.
    pub(super) fn move_unit(&mut self, index: usize, to: IVec2) -> bool {
        let from = self.units[index].at;
        let moved = self.board.try_change(|board| board.swap(Swap { from, to }));
        if moved {
            self.units[index].at = to;
        }
        moved
    }

    /// Takes a unit off the board, with its marks.
    pub(super) fn remove_unit(&mut self, level: &Level, index: usize) {
        self.units[index].health = 0;
        for cell in self.units[index].cells(level) {
            self.board[cell] = Cell::Empty.into();
        }
        self.marks.retain(|mark| mark.unit != index);
        self.has_gaps = true;
    }

    /// Adds a unit, reusing a dead unit's index so that a long siege does not grow the list.
    pub(super) fn add_unit(&mut self, unit: Unit, events: &mut Vec<Event>) {
        let index = match self.units.iter().position(|unit| !unit.is_alive()) {
            Some(dead) => {
                self.units[dead] = unit;
                dead
            }
            None => {
                self.units.push(unit);
                self.units.len() - 1
            }
        };
        events.push(Event::Spawned {
            unit: index,
            role: unit.role,
            at: unit.at,
        });
    }
}
