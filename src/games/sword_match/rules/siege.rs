//! The defence mode: units come in at the top, and march on the gate under the board.

use super::level::Siege;
use super::{Act, Cell, Event, Level, SwordMatch, Unit};
use crate::engine::math::{IVec2, ivec2};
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
            match self.first_open_cell(from.x, from.y + 1) {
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

    /// The first cell of column `x`, from row `top` down, that is neither a hole nor a rock.
    fn first_open_cell(&self, x: i32, top: i32) -> Option<IVec2> {
        let mut column = (top..self.board.size().y).map(|y| ivec2(x, y));
        column.find(|&at| !matches!(self.board[at].cell, Cell::Hole | Cell::Rock))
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
        let tops = (0..width)
            .filter_map(|x| self.first_open_cell(x, 0))
            .collect();
        let spawn_cells =
            self.replace_swords(tops, self.units_due as u32, |_| Cell::Unit.into(), rng);
        self.units_due = if level.tuning.queue_spawns {
            self.units_due - spawn_cells.len() as f32
        } else {
            self.units_due.fract()
        };
        // The first role comes from the start, and another joins every so often.
        let joined = 1 + (self.moves / siege.new_role_every) as usize;
        let roles = &siege.roles[..joined.min(siege.roles.len())];
        for at in spawn_cells {
            let mut unit = Unit::new(level, rng.pick(roles).unwrap_or(0), at);
            unit.health += (siege.health_growth * moves) as u32;
            unit.full_health = unit.health;
            self.add_unit(unit, events);
        }
    }
}
