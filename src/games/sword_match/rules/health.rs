//! The player's health, in a level that has it, and the strikes that take it.

use super::{Event, Level, Rule, SwordMatch};
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub now: u32,
    pub full: u32,
    /// Damage comes off this first. It lasts until the fight ends.
    pub guard: u32,
}

impl Health {
    pub fn new(full: u32) -> Self {
        Self {
            now: full,
            full,
            guard: 0,
        }
    }
}

impl SwordMatch {
    /// How many cells a unit strikes through.
    pub fn strike_count(&self, level: &Level, index: usize) -> u32 {
        let extra = self.climb.as_ref().map_or(0, |climb| climb.extra_strikes());
        level.roles[self.units[index].role].power + extra
    }

    /// What each of those cells costs the player.
    pub fn strike_damage(&self, level: &Level, index: usize) -> u32 {
        level.roles[self.units[index].role].damage + self.fury(level)
    }

    /// Strikes the player through some of `cells`, and returns which.
    pub(super) fn strike_player(
        &mut self,
        level: &Level,
        index: usize,
        mut cells: Vec<IVec2>,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> Vec<IVec2> {
        if self.health.is_none() {
            return Vec::new();
        }
        rng.shuffle(&mut cells);
        cells.truncate(self.strike_count(level, index) as usize);
        let damage = self.strike_damage(level, index);
        for &at in &cells {
            self.hurt_player(level, at, damage, events);
        }
        cells
    }

    pub(super) fn hurt_player(
        &mut self,
        level: &Level,
        at: IVec2,
        force: u32,
        events: &mut Vec<Event>,
    ) {
        let Some(health) = &mut self.health else {
            return;
        };
        if !self.is_alive {
            return;
        }
        let guarded = force.min(health.guard);
        health.guard -= guarded;
        let damage = if self.no_damage {
            0
        } else {
            health.now.min(force - guarded)
        };
        health.now -= damage;
        events.push(Event::Hurt { at, damage });
        if health.now > 0 {
            return;
        }
        match self.use_up_rule(level, Rule::Revive, at, events) {
            Some(amount) => self.mend(amount, events),
            None => {
                self.is_alive = false;
                events.push(Event::Breached(at));
            }
        }
    }

    pub(super) fn mend(&mut self, amount: u32, events: &mut Vec<Event>) {
        let Some(health) = &mut self.health else {
            return;
        };
        let mended = amount.min(health.full - health.now);
        if mended > 0 {
            health.now += mended;
            events.push(Event::Mended(mended));
        }
    }
}
