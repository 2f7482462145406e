//! Swords in flight, and what they do to each cell that they reach. Nothing here is left to chance,
//! so a move's first volley can be shown before it is made.

use super::hitboxes::cell_hitbox;
use super::{Cell, Element, Event, Level, Obstacle, Rule, Special, SwordMatch};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::IVec2;

/// Beats that a seeker or a taiji takes to arrive. A flying sword crosses a cell each beat.
pub const SLOW_BEATS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The swords of a match, flying in the direction `way`. They pass over other swords, for at
    /// most `range` cells.
    Flight {
        way: IVec2,
        range: u32,
    },
    /// Takes the swords that it crosses, and only a shield stops it.
    Cut {
        way: IVec2,
    },
    /// A blast whose ring grows by a cell each beat.
    Burst {
        radius: u32,
    },
    Seek {
        to: IVec2,
        carries: Option<Special>,
    },
    /// Takes every sword of its element, first making each one special if `into` says so.
    Gather {
        into: Option<Special>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Projectile {
    pub from: IVec2,
    pub shape: Shape,
    pub element: Element,
    pub damage: u32,
    /// Beats flown.
    pub age: u32,
    /// How many times its flight has been turned.
    pub bends: u32,
    /// The cells that it crossed before its last bend.
    pub crossed: u32,
    /// A flight splits only once.
    pub is_split: bool,
    pub has_hit: bool,
}

impl Projectile {
    pub fn new(from: IVec2, shape: Shape, element: Element, damage: u32) -> Self {
        Self {
            from,
            shape,
            element,
            damage,
            age: 0,
            bends: 0,
            crossed: 0,
            is_split: false,
            has_hit: false,
        }
    }

    pub fn is_flight(self) -> bool {
        matches!(self.shape, Shape::Flight { .. })
    }
}

impl SwordMatch {
    /// Moves every projectile on by a beat. Those that it sets off start on the next.
    pub(super) fn fly(&mut self, level: &Level, events: &mut Vec<Event>) {
        for mut projectile in std::mem::take(&mut self.projectiles) {
            projectile.age += 1;
            if self.advance(level, &mut projectile, events) {
                self.projectiles.push(projectile);
            } else {
                events.push(Event::Spent(projectile));
            }
        }
    }

    /// Applies one beat of a projectile's flight, and returns whether it goes on.
    fn advance(
        &mut self,
        level: &Level,
        projectile: &mut Projectile,
        events: &mut Vec<Event>,
    ) -> bool {
        let Projectile { from, age, .. } = *projectile;
        match projectile.shape {
            Shape::Flight { way, range } => {
                let at = from + way * age as i32;
                if age > range {
                    self.rebound(level, *projectile, at - way, way);
                    return false;
                }
                !self.bend(level, *projectile, at, way, events)
                    && self.strike(level, projectile, at, events)
            }
            Shape::Cut { way } => {
                let at = from + way * age as i32;
                let is_on_board = boxes_overlap(cell_hitbox(at), self.board.hitbox());
                is_on_board && self.strike(level, projectile, at, events)
            }
            Shape::Burst { radius } => {
                for at in self.board.ring(from, age - 1) {
                    self.strike(level, projectile, at, events);
                }
                age <= radius
            }
            Shape::Seek { .. } | Shape::Gather { .. } if age < SLOW_BEATS => true,
            Shape::Seek { to, carries } => {
                self.strike(level, projectile, to, events);
                if let Some(special) = carries {
                    self.fire(level, to, special, projectile.element, events);
                }
                false
            }
            Shape::Gather { into } => {
                let swords = self
                    .board
                    .cells_where(|tile| tile.matches_as() == Some(projectile.element));
                for at in swords {
                    self.board[at].special = self.board[at].special.or(into);
                    self.strike(level, projectile, at, events);
                }
                for unit in 0..self.units.len() {
                    if self.units[unit].is_alive() && !self.units[unit].is_friend(level) {
                        self.hit_unit(level, unit, self.units[unit].at, *projectile, events);
                    }
                }
                false
            }
        }
    }

    /// Strikes a cell, and returns whether the projectile gets past. A boss is hit once for each of
    /// its cells that is struck.
    fn strike(
        &mut self,
        level: &Level,
        projectile: &mut Projectile,
        at: IVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let tile = self.board[at];
        let is_flight = projectile.is_flight();
        let element = projectile.element;
        let pierces = self.has_rule(level, Rule::Pierce, element);
        self.parry(at, events);
        match tile.cell {
            Cell::Unit => {
                let Some(unit) = self.unit_at(level, at) else {
                    return true;
                };
                if let Shape::Flight { way, .. } | Shape::Cut { way } = projectile.shape
                    && self.units[unit].shield == Some(-way)
                    && !pierces
                {
                    events.push(Event::Blocked(at));
                    return false;
                }
                self.hit_unit(level, unit, at, *projectile, events);
                if !self.units[unit].is_friend(level) {
                    self.fork(level, projectile, at);
                    projectile.has_hit = true;
                }
            }
            Cell::Urn { cracked: false } => {
                self.board[at].cell = Cell::Urn { cracked: true };
                events.push(Event::Blocked(at));
            }
            Cell::Urn { cracked: true } => {
                self.board[at] = Cell::Empty.into();
                events.push(Event::Cleared(at, Obstacle::Urn));
            }
            Cell::Miasma => {
                self.miasma_was_cleared = true;
                self.board[at] = Cell::Empty.into();
                events.push(Event::Cleared(at, Obstacle::Miasma));
            }
            Cell::Sword(_) if tile.held_by == Some(Obstacle::Ice) => {
                self.board[at].held_by = None;
                events.push(Event::Cleared(at, Obstacle::Ice));
            }
            Cell::Sword(own) => {
                let is_reaped = tile.special.is_some() && self.has_rule(level, Rule::Reap, element);
                if !is_flight || is_reaped {
                    self.add_score(level.tuning.sword_score);
                    events.push(Event::Cut(at, own));
                    self.take_sword(level, at, events);
                }
            }
            _ => {}
        }
        let is_stopped = is_flight && !pierces && tile.obstacle() == Some(Obstacle::Urn);
        !is_stopped
    }

    /// Empties a cell, which breaks its chains and sets off its special sword.
    pub(super) fn take_sword(&mut self, level: &Level, at: IVec2, events: &mut Vec<Event>) {
        let tile = std::mem::replace(&mut self.board[at], Cell::Empty.into());
        self.parry(at, events);
        if let Some(obstacle) = tile.held_by {
            events.push(Event::Cleared(at, obstacle));
        }
        if let Some(special) = tile.special
            && let Some(element) = tile.sword()
        {
            self.fire(level, at, special, element, events);
            if self.has_rule(level, Rule::Echo, element) {
                self.launch_special(level, at, special, element);
            }
        }
    }
}
