//! When and where enemies appear.

use super::{Enemy, Event, Level, NeonShooter};
use crate::engine::math::{Rect, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;

/// Whatever the table allows, so that no level can slow the game to a stop.
const MOST_ENEMIES: usize = 1000;
const MOST_DRAWS: u32 = 10_000;

pub fn spawn_area(arena: Rect) -> Rect {
    arena.grown(-20.0, -20.0)
}

/// Uniform over the places that are far enough from the ship.
fn place(level: &Level, ship: Vec2, rng: &mut Rng) -> Option<Vec2> {
    let mut draws = (0..MOST_DRAWS).map(|_| rng.point_in(spawn_area(level.arena)));
    draws.find(|at| at.distance(ship) >= level.tuning.spawn_distance)
}

impl NeonShooter {
    /// The n of "one in n". It is worked out afresh each tick, so rounding cannot build up.
    pub fn spawn_odds(&self, level: &Level) -> u32 {
        let fallen = level.tuning.odds_fall * f64::from(self.ticks_alive) / f64::from(TICKS_PER_SECOND);
        (level.tuning.first_odds - fallen).max(level.tuning.last_odds.min(level.tuning.first_odds)) as u32
    }

    pub(super) fn spawn(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        for (index, kind) in level.enemies.iter().enumerate().filter(|(_, kind)| kind.most > 0) {
            if rng.one_in(kind.odds.unwrap_or(self.spawn_odds(level)))
                && self.enemies.len() < MOST_ENEMIES
                && self.enemies.iter().filter(|enemy| enemy.kind == index).count() < kind.most as usize
                && let Some(at) = place(level, self.ship.at, rng)
            {
                self.enemies.push(Enemy::new(level, index, at, rng.direction()));
                events.push(Event::Spawned { kind: index, at });
            }
        }
        self.ticks_alive += 1;
    }
}
