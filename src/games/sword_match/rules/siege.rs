//! The defence mode: units come in at the top, and march on the gate under the board.

use super::level::Siege;
use super::{Act, Cell, Event, Level, SwordMatch, Unit};
use crate::engine::math::ivec2;
use crate::engine::rng::Rng;

impl SwordMatch {
    /// Each unit steps down to the next cell of its column, past rocks and holes.
    pub(super) fn march(&mut self, events: &mut Vec<Event>) {
        let mut order: Vec<usize> = (0..self.units.len())
            .filter(|&index| self.units[index].is_alive())
            .collect();
        order.sort_by_key(|&index| -self.units[index].at.y);
        for index in order {
            let from = self.units[index].at;
            let mut below = (from.y + 1..self.board.size().y).map(|y| ivec2(from.x, y));
            match below.find(|&at| !matches!(self.board[at].cell, Cell::Hole | Cell::Rock)) {
                Some(to) if self.board[to].cell != Cell::Unit && self.move_unit(index, to) => {
                    events.push(Event::Acted {
                        unit: Some(index),
                        act: Act::Move,
                        from,
                        to,
                    });
                }
                None if !self.no_damage && self.gate_stands => {
                    self.gate_stands = false;
                    events.push(Event::Breached(from));
                }
                _ => {}
            }
        }
    }

    pub(super) fn reinforce(
        &mut self,
        level: &Level,
        siege: &Siege,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let moves = self.moves as f32;
        let width = self.board.size().x;
        self.units_due = self.units_due + siege.rate + siege.rate_growth * moves;
        if !level.tuning.queue_spawns {
            self.units_due = self.units_due.min(width as f32);
        }
        let tops = (0..width).filter_map(|x| {
            (0..self.board.size().y)
                .map(|y| ivec2(x, y))
                .find(|&at| !matches!(self.board[at].cell, Cell::Hole | Cell::Rock))
        });
        let places = self.spoil(
            tops.collect(),
            self.units_due as u32,
            |_| Cell::Unit.into(),
            rng,
        );
        self.units_due = if level.tuning.queue_spawns {
            self.units_due - places.len() as f32
        } else {
            self.units_due.fract()
        };
        // The first role comes from the start, and another joins every so often.
        let roles = &siege.roles[..siege
            .roles
            .len()
            .min(1 + (self.moves / siege.new_role_every) as usize)];
        for at in places {
            let unit = Unit::new(level, rng.pick(roles).unwrap_or(0), at);
            let health = unit.health + (siege.health_growth * moves) as u32;
            self.add_unit(
                Unit {
                    health,
                    full_health: health,
                    ..unit
                },
                events,
            );
        }
    }
}
