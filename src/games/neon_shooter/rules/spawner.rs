//! When and where enemies appear by chance, the children of those that split, and the queue for room.

use super::{Behaviour, Enemy, Event, Level, NeonShooter, Stance, Walls};
use crate::engine::math::{Rect, Vec2, direction};
use crate::engine::rng::Rng;
use crate::engine::updater::{TICKS_PER_SECOND, Timer, ticks};
use crate::run::team_scale;

/// A hard limit, whatever a level asks for, so that no level can slow the game to a stop.
pub const MAX_ENEMIES: usize = 1000;
/// Bosses spawn even in a full arena, up to this many.
const MAX_BOSSES: usize = 40;
const MAX_SPAWN_POINT_TRIES: u32 = 10_000;
const GROUP_SPREAD: f32 = 50.0;
const CHILD_WARM_UP_TICKS: u32 = 24;
const WALL_INSET: f32 = 20.0;
const DEFAULT_BROOD: u32 = 3;
/// How far outside its parent's radius a child appears.
const CHILD_GAP: f32 = 14.0;

/// Enemies of one kind and wave that have found no room. They are only counted, so the queue does not
/// grow with their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QueuedSpawn {
    kind: usize,
    pub wave: Option<usize>,
    count: u32,
}

pub fn spawn_area(arena: Rect) -> Rect {
    arena.grown(-WALL_INSET, -WALL_INSET)
}

/// Picks a point uniformly from those that are free, and of which `is_far` holds.
fn random_free_point(
    level: &Level,
    walls: &Walls,
    is_far: impl Fn(Vec2) -> bool,
    rng: &mut Rng,
) -> Option<Vec2> {
    for _ in 0..MAX_SPAWN_POINT_TRIES {
        let at = rng.point_in(spawn_area(level.arena));
        let is_free = walls.is_plain() || walls.has_room(at, WALL_INSET);
        if is_free && is_far(at) {
            return Some(at);
        }
    }
    None
}

/// Whether one of `bosses` sent it out, and its wave holds none of its kind.
fn is_summoned(level: &Level, enemy: &Enemy, bosses: &[Enemy]) -> bool {
    let groups = enemy.wave.map_or(&[][..], |wave| &level.waves[wave].groups);
    let sends_it = |boss: &Enemy| level.enemies[boss.kind].child_kind == Some(enemy.kind);
    bosses.iter().any(sends_it) && groups.iter().all(|group| group.kind != enemy.kind)
}

impl NeonShooter {
    /// Several ships keep as much of the arena clear between them as one does alone, so that there is
    /// always somewhere left.
    fn is_far_from_ships(&self, level: &Level, at: Vec2) -> bool {
        let distance = level.tuning.spawn_distance / (self.ships.len() as f32).sqrt();
        let mut ships = self.ships.iter();
        ships.all(|ship| ship.is_out || at.distance(ship.at) >= distance)
    }

    pub(super) fn random_spawn_point(&self, level: &Level, rng: &mut Rng) -> Option<Vec2> {
        let is_far = |at| self.is_far_from_ships(level, at);
        random_free_point(level, &self.walls, is_far, rng)
    }

    /// The current chance of a spawn on each tick, as the n of "one in n". It is worked out afresh
    /// each tick, so rounding cannot build up.
    pub fn spawn_odds(&self, level: &Level) -> u32 {
        let tuning = &level.tuning;
        let fallen = tuning.odds_fall * f64::from(self.ticks_alive) / f64::from(TICKS_PER_SECOND);
        let shortest = tuning.last_odds.min(tuning.first_odds);
        (tuning.first_odds - fallen).max(shortest) as u32
    }

    fn has_room(&self, level: &Level, kind: usize) -> bool {
        if self.enemies.len() < MAX_ENEMIES {
            return true;
        }
        if !level.tuning.queue_spawns || level.enemies[kind].behaviour != Behaviour::Boss {
            return false;
        }
        // The bosses already here may never die, so the first boss of each kind always spawns.
        let mut bosses = self
            .enemies
            .iter()
            .filter(|enemy| enemy.behaviour(level) == Behaviour::Boss);
        bosses.clone().count() < MAX_BOSSES || bosses.all(|boss| boss.kind != kind)
    }

    /// Adds a scripted enemy or a child, or queues it if the arena is full. Random spawns are never
    /// queued.
    pub(super) fn add_or_queue(&mut self, level: &Level, enemy: Enemy, events: &mut Vec<Event>) {
        let Enemy { kind, wave, .. } = enemy;
        if !level.tuning.queue_spawns || self.has_room(level, kind) {
            self.add_enemy(level, enemy, events);
            return;
        }
        self.queue(kind, wave);
    }

    fn queue(&mut self, kind: usize, wave: Option<usize>) {
        let same = self
            .spawn_queue
            .iter_mut()
            .rfind(|other| other.kind == kind && other.wave == wave);
        match same {
            Some(queued) => queued.count = queued.count.saturating_add(1),
            None => self.spawn_queue.push(QueuedSpawn {
                kind,
                wave,
                count: 1,
            }),
        }
    }

    /// When no ship is left flying. A boss that has phases keeps its wounds, so that a long fight is not begun
    /// again. Its wave is not sent again either, so the rest of that wave goes back in the queue.
    pub(super) fn clear_enemies(&mut self, level: &Level, rng: &mut Rng) {
        let (mut bosses, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.enemies)
            .into_iter()
            .partition(|enemy| !level.enemies[enemy.kind].phases.is_empty());
        let goes_on =
            |wave: Option<usize>| wave.is_some() && bosses.iter().any(|boss| boss.wave == wave);
        self.spawn_queue.retain(|queued| goes_on(queued.wave));
        for enemy in others {
            if goes_on(enemy.wave) && !is_summoned(level, &enemy, &bosses) {
                self.queue(enemy.kind, enemy.wave);
            }
        }
        for boss in &mut bosses {
            let mut at = boss.at;
            let is_far = |at: Vec2| at.distance(level.start) >= level.tuning.spawn_distance;
            if !is_far(at) {
                let away = random_free_point(level, &self.walls, is_far, rng).unwrap_or(at);
                at = self.walls.free_spot(away, level.enemies[boss.kind].radius);
            }
            boss.place(at);
            boss.pattern.set_stance(Stance::Roaming);
        }
        self.enemies = bosses;
    }

    /// Spawns queued enemies while there is room. Kinds take turns, so that a single enemy is not
    /// held up behind a crowd.
    pub(super) fn spawn_queued(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&QueuedSpawn { kind, wave, count }) = self.spawn_queue.get(index) {
            if !self.has_room(level, kind) {
                index += 1;
                continue;
            }
            self.spawn_queue.remove(index);
            if count > 1 {
                self.spawn_queue.push(QueuedSpawn {
                    kind,
                    wave,
                    count: count - 1,
                });
            }
            let at = self
                .random_spawn_point(level, rng)
                .unwrap_or(spawn_area(level.arena).min);
            let facing = (self.nearest_ship(at) - at).normalize_or(Vec2::X);
            let mut enemy = Enemy::new(level, kind, at, facing);
            enemy.wave = wave;
            self.add_enemy(level, enemy, events);
        }
    }

    fn add_enemy(&mut self, level: &Level, mut enemy: Enemy, events: &mut Vec<Event>) {
        enemy.place(
            self.walls
                .free_spot(enemy.at, level.enemies[enemy.kind].radius),
        );
        if enemy.behaviour(level) == Behaviour::Rocket {
            let is_horizontal = enemy.facing.x.abs() > enemy.facing.y.abs();
            let axis = if is_horizontal { Vec2::X } else { Vec2::Y };
            enemy.facing = axis * enemy.facing.signum();
        }
        if enemy.behaviour(level) == Behaviour::Boss {
            let scale = team_scale(self.ships.len(), level.team.boss_health);
            enemy.health = (enemy.health as f32 * scale) as u32;
            enemy.max_health = enemy.health;
        }
        if self.has_room(level, enemy.kind) {
            events.push(Event::Spawned {
                kind: enemy.kind,
                at: enemy.at,
            });
            self.enemies.push(enemy);
        }
    }

    pub(super) fn spawn_by_chance(
        &mut self,
        level: &Level,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        for (index, kind) in level.enemies.iter().enumerate() {
            let first_tick = ticks(kind.after.unwrap_or(0.0));
            if !level.spawns_by_chance(kind) || self.ticks_played < first_tick {
                continue;
            }
            let crowd = self.crowd_scale(level, index);
            let odds = kind.odds.unwrap_or(self.spawn_odds(level));
            let odds = (odds as f32 / crowd).ceil() as u32;
            let most = (kind.most as f32 * crowd) as usize;
            if rng.one_in(odds) && self.count_of_kind(index) < most {
                self.spawn_group(level, index, rng, events);
            }
        }
        self.ticks_alive += 1;
    }

    /// What the number of a kind is multiplied by for this many players. A boss is made tougher instead.
    pub(super) fn crowd_scale(&self, level: &Level, kind: usize) -> f32 {
        if level.enemies[kind].behaviour == Behaviour::Boss {
            return 1.0;
        }
        team_scale(self.ships.len(), level.team.crowd)
    }

    fn count_of_kind(&self, kind: usize) -> usize {
        self.enemies
            .iter()
            .filter(|enemy| enemy.kind == kind)
            .count()
    }

    /// Spawns one enemy at a random point, and the rest of its group in a ring round it.
    fn spawn_group(&mut self, level: &Level, kind: usize, rng: &mut Rng, events: &mut Vec<Event>) {
        let Some(centre) = self.random_spawn_point(level, rng) else {
            return;
        };
        let facing = rng.direction();
        self.add_enemy(level, Enemy::new(level, kind, centre, facing), events);
        let others = level.enemies[kind].group.unwrap_or(1) - 1;
        for index in 0..others {
            let at = spawn_area(level.arena)
                .nearest_to(centre + direction(index, others) * GROUP_SPREAD);
            let at = self.walls.free_spot(at, level.enemies[kind].radius);
            if self.is_far_from_ships(level, at) {
                self.add_enemy(level, Enemy::new(level, kind, at, facing), events);
            }
        }
    }

    pub(super) fn spawn_children(
        &mut self,
        level: &Level,
        parent: &Enemy,
        events: &mut Vec<Event>,
    ) {
        let kind = &level.enemies[parent.kind];
        let Some(child_kind) = kind.child_kind else {
            return;
        };
        let count = kind.brood.unwrap_or(DEFAULT_BROOD);
        let distance = parent.hitbox(level).radius + CHILD_GAP;
        for index in 0..count {
            let outward = direction(index, count).rotate(parent.facing);
            let at = spawn_area(level.arena).nearest_to(parent.at + outward * distance);
            let mut child = Enemy::new(level, child_kind, at, outward);
            child.warm_up = Timer::new(CHILD_WARM_UP_TICKS);
            child.wave = parent.wave;
            self.add_or_queue(level, child, events);
        }
    }
}
