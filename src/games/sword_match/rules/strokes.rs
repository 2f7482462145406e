//! Swords in flight, and what they do to each cell that they reach. Nothing here is left to chance,
//! so a move's first volley can be shown before it is made.

use super::{Cell, Element, Event, Level, Obstacle, Special, SwordMatch};
use crate::engine::math::IVec2;

/// Beats that a seeker or a taiji takes to arrive. A flying sword crosses a cell each beat.
pub const SLOW_BEATS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The swords of a match. They pass over other swords, for at most `room` cells.
    Flight {
        way: IVec2,
        room: u32,
    },
    /// Takes the swords that it crosses, and only a shield stops it.
    Cut {
        way: IVec2,
    },
    /// A ring that grows a step each beat.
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
pub struct Stroke {
    pub from: IVec2,
    pub shape: Shape,
    pub element: Element,
    pub damage: u32,
    /// Beats flown.
    pub age: u32,
}

impl SwordMatch {
    /// Moves every stroke on by a beat. Those that it sets off start on the next.
    pub(super) fn fly(&mut self, level: &Level, events: &mut Vec<Event>) {
        for mut stroke in std::mem::take(&mut self.strokes) {
            stroke.age += 1;
            if self.advance(level, stroke, events) {
                self.strokes.push(stroke);
            } else {
                events.push(Event::Spent(stroke));
            }
        }
    }

    /// Returns whether the stroke goes on.
    fn advance(&mut self, level: &Level, stroke: Stroke, events: &mut Vec<Event>) -> bool {
        let Stroke { from, age, .. } = stroke;
        match stroke.shape {
            Shape::Flight { way, room } => {
                age <= room && self.strike(level, stroke, from + way * age as i32, events)
            }
            Shape::Cut { way } => {
                let at = from + way * age as i32;
                self.board.contains(at) && self.strike(level, stroke, at, events)
            }
            Shape::Burst { radius } => {
                for at in self
                    .board
                    .places()
                    .filter(|at| (*at - from).abs().element_sum() == age as i32 - 1)
                {
                    self.strike(level, stroke, at, events);
                }
                age <= radius
            }
            _ if age < SLOW_BEATS => true,
            Shape::Seek { to, carries } => {
                self.strike(level, stroke, to, events);
                carries
                    .into_iter()
                    .for_each(|special| self.fire(level, to, special, stroke.element, events));
                false
            }
            Shape::Gather { into } => {
                for at in self
                    .board
                    .places_where(|tile| tile.matches_as() == Some(stroke.element))
                {
                    self.board[at].special = self.board[at].special.or(into);
                    self.strike(level, stroke, at, events);
                }
                for unit in 0..self.units.len() {
                    if self.units[unit].is_alive() {
                        self.wound(level, unit, self.units[unit].at, stroke, events);
                    }
                }
                false
            }
        }
    }

    /// Returns whether the stroke gets past. A boss is hit in each of its cells that is struck.
    fn strike(
        &mut self,
        level: &Level,
        stroke: Stroke,
        at: IVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let (tile, is_flight) = (self.board[at], matches!(stroke.shape, Shape::Flight { .. }));
        match tile.cell {
            Cell::Unit => {
                let Some(unit) = self.unit_at(level, at) else {
                    return true;
                };
                if let Shape::Flight { way, .. } | Shape::Cut { way } = stroke.shape
                    && self.units[unit].shield == Some(-way)
                {
                    events.push(Event::Blocked(at));
                    return false;
                }
                self.wound(level, unit, at, stroke, events);
            }
            Cell::Urn { cracked: false } => {
                self.board[at].cell = Cell::Urn { cracked: true };
                events.push(Event::Blocked(at));
            }
            Cell::Urn { cracked: true } | Cell::Miasma => {
                self.miasma_was_cleared |= tile.cell == Cell::Miasma;
                self.board[at] = Cell::Empty.into();
                events.extend(tile.obstacle().map(|obstacle| Event::Cleared(at, obstacle)));
            }
            Cell::Sword(_) if tile.held_by == Some(Obstacle::Ice) => {
                self.board[at].held_by = None;
                events.push(Event::Cleared(at, Obstacle::Ice));
            }
            Cell::Sword(element) if !is_flight => {
                self.add_score(level.tuning.sword_score);
                events.push(Event::Cut(at, element));
                self.take_sword(level, at, events);
            }
            Cell::Sword(_) | Cell::Empty | Cell::Rock | Cell::Hole => {}
        }
        !(is_flight && tile.obstacle() == Some(Obstacle::Urn))
    }

    /// Empties a cell, which breaks its chains and sets off its special sword.
    pub(super) fn take_sword(&mut self, level: &Level, at: IVec2, events: &mut Vec<Event>) {
        let tile = std::mem::replace(&mut self.board[at], Cell::Empty.into());
        events.extend(tile.held_by.map(|obstacle| Event::Cleared(at, obstacle)));
        if let Some((special, element)) = tile.special.zip(tile.sword()) {
            self.fire(level, at, special, element, events);
        }
    }

    fn wound(
        &mut self,
        level: &Level,
        index: usize,
        at: IVec2,
        stroke: Stroke,
        events: &mut Vec<Event>,
    ) {
        let unit = &mut self.units[index];
        let (role, element) = (unit.role, stroke.element);
        let doubled = unit.element.is_some_and(|own| own.bane() == element);
        let damage = (stroke.damage << u32::from(doubled))
            .saturating_sub(level.roles[role].armour)
            .clamp(1, unit.health);
        unit.health -= damage;
        events.push(Event::Hit {
            unit: index,
            role,
            at,
            element,
            damage,
            doubled,
        });
        if !unit.is_alive() {
            unit.cells(level)
                .for_each(|at| self.board[at] = Cell::Empty.into());
            events.push(Event::Killed { role, at });
            self.kills += 1;
            self.add_score(level.tuning.kill_score);
        }
    }
}
