//! When and where enemies appear by chance, and the children of those that split.

use super::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::engine::math::{Rect, Vec2, direction};
use crate::engine::rng::Rng;
use crate::engine::updater::{TICKS_PER_SECOND, Timer, ticks};

/// Whatever the table allows, so that no level can slow the game to a stop.
pub const MOST_ENEMIES: usize = 1000;
const MOST_DRAWS: u32 = 10_000;
const GROUP_SPREAD: f32 = 50.0;
const CHILD_WARM_UP_TICKS: u32 = 24;

pub fn spawn_area(arena: Rect) -> Rect {
    arena.grown(-20.0, -20.0)
}

/// Uniform over the places that are far enough from the ship.
pub fn place(level: &Level, ship: Vec2, rng: &mut Rng) -> Option<Vec2> {
    let mut draws = (0..MOST_DRAWS).map(|_| rng.point_in(spawn_area(level.arena)));
    draws.find(|at| at.distance(ship) >= level.tuning.spawn_distance)
}

impl NeonShooter {
    /// The n of "one in n". It is worked out afresh each tick, so rounding cannot build up.
    pub fn spawn_odds(&self, level: &Level) -> u32 {
        let fallen = level.tuning.odds_fall * f64::from(self.ticks_alive) / f64::from(TICKS_PER_SECOND);
        (level.tuning.first_odds - fallen).max(level.tuning.last_odds.min(level.tuning.first_odds)) as u32
    }

    pub(super) fn add_enemy(&mut self, level: &Level, mut enemy: Enemy, events: &mut Vec<Event>) {
        if enemy.behaviour(level) == Behaviour::Rocket {
            let is_level = enemy.facing.x.abs() > enemy.facing.y.abs();
            enemy.facing = if is_level { Vec2::X } else { Vec2::Y } * enemy.facing.signum();
        }
        if self.enemies.len() < MOST_ENEMIES {
            events.push(Event::Spawned { kind: enemy.kind, at: enemy.at });
            self.enemies.push(enemy);
        }
    }

    pub(super) fn spawn(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        for (index, kind) in level.enemies.iter().enumerate().filter(|(_, kind)| level.spawns_by_chance(kind))
        {
            if self.ticks_played >= ticks(kind.after.unwrap_or(0.0))
                && rng.one_in(kind.odds.unwrap_or(self.spawn_odds(level)))
                && self.enemies.iter().filter(|enemy| enemy.kind == index).count() < kind.most as usize
                && let Some(first) = place(level, self.ship.at, rng)
            {
                let (facing, others) = (rng.direction(), kind.group.unwrap_or(1) - 1);
                let around = (0..others).map(|other| {
                    spawn_area(level.arena).nearest_to(first + direction(other, others) * GROUP_SPREAD)
                });
                for at in [first].into_iter().chain(around) {
                    if at.distance(self.ship.at) >= level.tuning.spawn_distance {
                        self.add_enemy(level, Enemy::new(level, index, at, facing), events);
                    }
                }
            }
        }
        self.ticks_alive += 1;
    }

    pub(super) fn spawn_children(&mut self, level: &Level, parent: &Enemy, events: &mut Vec<Event>) {
        let kind = &level.enemies[parent.kind];
        let (Some(child), count) = (kind.child_kind, kind.brood.unwrap_or(3)) else { return };
        for way in (0..count).map(|index| direction(index, count).rotate(parent.facing)) {
            let at =
                spawn_area(level.arena).nearest_to(parent.at + way * (parent.hitbox(level).radius + 14.0));
            let mut child = Enemy::new(level, child, at, way);
            (child.warm_up, child.wave) = (Timer::new(CHILD_WARM_UP_TICKS), parent.wave);
            self.add_enemy(level, child, events);
        }
    }
}
