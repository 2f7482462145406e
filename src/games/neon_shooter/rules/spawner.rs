//! When and where enemies appear by chance, the children of those that split, and the queue for room.

use super::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::engine::math::{Rect, Vec2, direction};
use crate::engine::rng::Rng;
use crate::engine::updater::{TICKS_PER_SECOND, Timer, ticks};

/// Whatever the table allows, so that no level can slow the game to a stop.
pub const MAX_ENEMIES: usize = 1000;
/// Bosses come even when the arena is full, but not without end.
const MAX_BOSSES: usize = 40;
const MAX_DRAWS: u32 = 10_000;
const GROUP_SPREAD: f32 = 50.0;
const CHILD_WARM_UP_TICKS: u32 = 24;

/// Enemies of one kind and wave that have found no room. They are only counted, so the queue does not
/// grow with their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    kind: usize,
    pub wave: Option<usize>,
    count: u32,
}

pub fn spawn_area(arena: Rect) -> Rect {
    arena.grown(-20.0, -20.0)
}

/// Uniform over the places that are far enough from the ship.
pub fn place(level: &Level, ship: Vec2, rng: &mut Rng) -> Option<Vec2> {
    let mut draws = (0..MAX_DRAWS).map(|_| rng.point_in(spawn_area(level.arena)));
    draws.find(|at| at.distance(ship) >= level.tuning.spawn_distance)
}

impl NeonShooter {
    /// The n of "one in n". It is worked out afresh each tick, so rounding cannot build up.
    pub fn spawn_odds(&self, level: &Level) -> u32 {
        let fallen =
            level.tuning.odds_fall * f64::from(self.ticks_alive) / f64::from(TICKS_PER_SECOND);
        (level.tuning.first_odds - fallen).max(level.tuning.last_odds.min(level.tuning.first_odds))
            as u32
    }

    fn has_room(&self, level: &Level, kind: usize) -> bool {
        if self.enemies.len() < MAX_ENEMIES {
            return true;
        }
        if !level.tuning.queue_spawns || level.enemies[kind].behaviour != Behaviour::Boss {
            return false;
        }
        // The others may never die, so the first of a kind always comes.
        let mut bosses = self
            .enemies
            .iter()
            .filter(|enemy| enemy.behaviour(level) == Behaviour::Boss);
        bosses.clone().count() < MAX_BOSSES || bosses.all(|boss| boss.kind != kind)
    }

    /// For an enemy that the level has promised. One that comes by chance needs no queue: it gets other chances.
    pub(super) fn add_or_queue(&mut self, level: &Level, enemy: Enemy, events: &mut Vec<Event>) {
        let Enemy { kind, wave, .. } = enemy;
        if !level.tuning.queue_spawns || self.has_room(level, kind) {
            return self.add_enemy(level, enemy, events);
        }
        match self
            .waiting
            .iter_mut()
            .rfind(|other| other.kind == kind && other.wave == wave)
        {
            Some(waiting) => waiting.count = waiting.count.saturating_add(1),
            None => self.waiting.push(Waiting {
                kind,
                wave,
                count: 1,
            }),
        }
    }

    /// The kinds take turns, so that a single enemy is not held up behind a crowd.
    pub(super) fn spawn_waiting(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Waiting { kind, wave, count }) = self.waiting.get(index) {
            if !self.has_room(level, kind) {
                index += 1;
                continue;
            }
            self.waiting.remove(index);
            if count > 1 {
                self.waiting.push(Waiting {
                    kind,
                    wave,
                    count: count - 1,
                });
            }
            let at = place(level, self.ship.at, rng).unwrap_or(spawn_area(level.arena).min);
            let mut enemy = Enemy::new(level, kind, at, (self.ship.at - at).normalize_or(Vec2::X));
            enemy.wave = wave;
            self.add_enemy(level, enemy, events);
        }
    }

    fn add_enemy(&mut self, level: &Level, mut enemy: Enemy, events: &mut Vec<Event>) {
        if enemy.behaviour(level) == Behaviour::Rocket {
            let is_level = enemy.facing.x.abs() > enemy.facing.y.abs();
            enemy.facing = if is_level { Vec2::X } else { Vec2::Y } * enemy.facing.signum();
        }
        if self.has_room(level, enemy.kind) {
            events.push(Event::Spawned {
                kind: enemy.kind,
                at: enemy.at,
            });
            self.enemies.push(enemy);
        }
    }

    pub(super) fn spawn(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        for (index, kind) in level
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, kind)| level.spawns_by_chance(kind))
        {
            if self.ticks_played >= ticks(kind.after.unwrap_or(0.0))
                && rng.one_in(kind.odds.unwrap_or(self.spawn_odds(level)))
                && self
                    .enemies
                    .iter()
                    .filter(|enemy| enemy.kind == index)
                    .count()
                    < kind.most as usize
                && let Some(first) = place(level, self.ship.at, rng)
            {
                let (facing, others) = (rng.direction(), kind.group.unwrap_or(1) - 1);
                let around = (0..others).map(|other| {
                    spawn_area(level.arena)
                        .nearest_to(first + direction(other, others) * GROUP_SPREAD)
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

    pub(super) fn spawn_children(
        &mut self,
        level: &Level,
        parent: &Enemy,
        events: &mut Vec<Event>,
    ) {
        let kind = &level.enemies[parent.kind];
        let (Some(child), count) = (kind.child_kind, kind.brood.unwrap_or(3)) else {
            return;
        };
        for way in (0..count).map(|index| direction(index, count).rotate(parent.facing)) {
            let at = spawn_area(level.arena)
                .nearest_to(parent.at + way * (parent.hitbox(level).radius + 14.0));
            let mut child = Enemy::new(level, child, at, way);
            (child.warm_up, child.wave) = (Timer::new(CHILD_WARM_UP_TICKS), parent.wave);
            self.add_or_queue(level, child, events);
        }
    }
}
