//! The defence mode: units come in at the top, and march on the gate under the board.

use super::level::Siege;
use super::{Act, Cell, Event, Level, SwordMatch, Unit};
use crate::engine::math::{IVec2, ivec2};
use crate::engine::rng::Rng;

impl SwordMatch {
    /// Each enemy steps down to the next cell of its column, past all that is fixed.
    pub(super) fn march(&mut self, level: &Level, events: &mut Vec<Event>) {
        let mut order = self.enemies(level);
        order.retain(|&index| self.units[index].stun == 0);
        order.sort_by_key(|&index| -self.units[index].at.y);
        for index in order {
            let from = self.units[index].at;
            match self.board.next_open_cell(from, IVec2::Y) {
                Some(to) if self.board[to].cell != Cell::Unit && self.move_unit(index, to) => {
                    events.push(Event::Acted {
                        unit: Some(index),
                        act: Act::Move,
                        from,
                        to,
                    });
                }
                Some(_) => {}
                None => self.breach(level, index, events),
            }
        }
    }

    /// An enemy has reached the gate. That costs a point of health, or with none the level.
    pub(super) fn breach(&mut self, level: &Level, index: usize, events: &mut Vec<Event>) {
        let at = self.units[index].at;
        if self.health.is_some() {
            self.remove_unit(level, index);
            self.hurt_player(level, at, 1, events);
        } else if !self.no_damage && self.is_alive {
            self.is_alive = false;
            events.push(Event::Breached(at));
        }
    }

    pub(super) fn reinforce(
        &mut self,
        level: &Level,
        siege: &Siege,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if let Some(waves) = &siege.waves {
            let cycle = waves.length + waves.lull;
            let place = (self.moves - 1) % cycle;
            if place + 1 == cycle {
                events.push(Event::WaveEnded(self.moves / cycle));
            }
            if place >= waves.length {
                return;
            }
        }
        let moves = self.moves as f32;
        let width = self.board.size().x;
        self.units_due = self.units_due + siege.rate + siege.rate_growth * moves;
        if !level.tuning.queue_spawns {
            self.units_due = self.units_due.min(width as f32);
        }
        let tops = (0..width)
            .filter_map(|x| self.board.next_open_cell(ivec2(x, -1), IVec2::Y))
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
