//! Bringing enemies into the sky, as there is room for them.

use super::level::Formation;
use super::{Enemy, Event, Level, Sky, Stance, Survivor};
use crate::engine::math::{Vec2, direction, vec2};
use crate::engine::rng::Rng;

const ELITE_SIZE: f32 = 1.8;
/// Giants come even when the sky is full, but not without end.
const MAX_GIANTS: usize = 40;
const MAX_HEALTH: f32 = 1e9;

/// Enemies of one kind that have found no room. They are only counted, so the queue never has more
/// than two entries for each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waiting {
    kind: usize,
    is_elite: bool,
    count: u32,
}

impl Survivor {
    /// The kinds take turns, so that a single enemy is not held up behind a wave that has no end.
    pub(super) fn spawn_waiting(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Waiting {
            kind,
            is_elite,
            count,
        }) = self.waiting.get(index)
        {
            if !self.has_room(level, kind, is_elite) {
                index += 1;
                continue;
            }
            self.waiting.remove(index);
            if count > 1 {
                self.waiting.push(Waiting {
                    kind,
                    is_elite,
                    count: count - 1,
                });
            }
            let at = self.scattered_place(level, kind, rng);
            let way = (self.witch.at - at).normalize_or(Vec2::X);
            self.add_enemy(level, kind, is_elite, (at, way), events);
        }
    }

    /// Anywhere just out of sight.
    fn scattered_place(&self, level: &Level, kind: usize, rng: &mut Rng) -> Vec2 {
        let view = self.view(level);
        let margin = level.enemies[kind].radius * 2.0;
        let edge = view.grown(margin, margin);
        match level.sky {
            Sky::Scrolling => vec2(
                edge.max.x + rng.between(0.0, 80.0),
                rng.between(30.0, view.max.y - 30.0),
            ),
            Sky::Open => edge.edge_toward(rng.direction()),
        }
    }

    pub(super) fn spawn_waves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let (view, tick) = (self.view(level), self.tick);
        for wave in level.waves.iter().filter(|wave| wave.is_due(tick)) {
            let radius = level.enemies[wave.kind].radius;
            let edge = view.grown(radius * 2.0, radius * 2.0);
            let side = if level.sky == Sky::Open {
                rng.direction()
            } else {
                Vec2::X
            };
            for index in 0..wave.count {
                if self.must_wait(level, wave.kind, wave.elite) {
                    self.enqueue(wave.kind, wave.elite, wave.count - index);
                    break;
                }
                let at = match wave.formation {
                    Formation::Scattered => self.scattered_place(level, wave.kind, rng),
                    Formation::Ring => {
                        view.centre()
                            + direction(index, wave.count) * edge.size() * vec2(0.58, 0.78)
                    }
                    Formation::Swarm => {
                        let spread = radius * (wave.count as f32).sqrt() * 1.3;
                        edge.edge_toward(side)
                            + side * spread
                            + rng.direction() * spread * rng.between(0.0, 1.0).sqrt()
                    }
                    Formation::Wall => {
                        let along = (index as f32 + 0.5) / wave.count as f32 - 0.5;
                        view.centre()
                            + side * edge.size().length() / 2.0
                            + side.perp() * along * view.width()
                    }
                };
                let keeps_together = matches!(wave.formation, Formation::Swarm | Formation::Wall);
                let way = if keeps_together {
                    -side
                } else {
                    (self.witch.at - at).normalize_or(Vec2::X)
                };
                self.spawn(level, wave.kind, wave.elite, (at, way), events);
            }
        }
    }

    pub(super) fn spawn(
        &mut self,
        level: &Level,
        kind: usize,
        is_elite: bool,
        place: (Vec2, Vec2),
        events: &mut Vec<Event>,
    ) {
        if self.must_wait(level, kind, is_elite) {
            self.enqueue(kind, is_elite, 1);
        } else if self.has_room(level, kind, is_elite) {
            self.add_enemy(level, kind, is_elite, place, events);
        }
    }

    fn must_wait(&self, level: &Level, kind: usize, is_elite: bool) -> bool {
        if !level.tuning.queue_spawns {
            return false;
        }
        // Or else a kind that splits could take all the room that its own deaths make.
        let is_common = |kind: usize, is_elite: bool| !is_elite && !level.enemies[kind].boss;
        let others_are_ahead = is_common(kind, is_elite)
            && self
                .waiting
                .iter()
                .any(|other| is_common(other.kind, other.is_elite));
        others_are_ahead || !self.has_room(level, kind, is_elite)
    }

    fn has_room(&self, level: &Level, kind: usize, is_elite: bool) -> bool {
        let is_boss = level.enemies[kind].boss;
        if !is_elite && !is_boss {
            return self.enemies.len() < level.tuning.most_enemies as usize;
        }
        let giants = self.enemies.iter().filter(|enemy| enemy.is_giant());
        if !level.tuning.queue_spawns {
            return giants.count() < MAX_GIANTS;
        }
        // The others may never die, so bosses are counted apart, and the first of a kind always comes.
        let mut rivals = giants.filter(|enemy| enemy.is_boss == is_boss);
        rivals.clone().count() < MAX_GIANTS || rivals.all(|enemy| enemy.kind() != kind)
    }

    fn enqueue(&mut self, kind: usize, is_elite: bool, count: u32) {
        match self
            .waiting
            .iter_mut()
            .find(|other| other.kind == kind && other.is_elite == is_elite)
        {
            Some(waiting) => waiting.count = waiting.count.saturating_add(count),
            None => self.waiting.push(Waiting {
                kind,
                is_elite,
                count,
            }),
        }
    }

    fn add_enemy(
        &mut self,
        level: &Level,
        kind: usize,
        is_elite: bool,
        (at, way): (Vec2, Vec2),
        events: &mut Vec<Event>,
    ) {
        let enemy = Enemy {
            way,
            ..self.new_enemy(level, kind, is_elite, at)
        };
        self.enemies.push(enemy);
        events.push(Event::Spawned { kind, at });
    }

    pub(super) fn new_enemy(
        &mut self,
        level: &Level,
        index: usize,
        is_elite: bool,
        at: Vec2,
    ) -> Enemy {
        let (kind, tuning) = (&level.enemies[index], &level.tuning);
        let toughness = libm::powf(1.0 + tuning.health_growth, self.minutes())
            * if is_elite { tuning.elite_health } else { 1.0 };
        let health = (kind.health * toughness).min(MAX_HEALTH);
        self.born = self.born.wrapping_add(1);
        Enemy {
            at,
            was: at,
            recoil: Vec2::ZERO,
            way: Vec2::NEG_X,
            radius: kind.radius * if is_elite { ELITE_SIZE } else { 1.0 },
            health,
            most_health: health,
            id: self.born,
            kind: index as u8,
            is_elite,
            is_boss: kind.boss,
            shield: kind.shield,
            flinch_ticks: 0,
            phase: 0,
            attack: 0,
            stance: Stance::Roaming,
            stance_ticks: 0,
            slow_ticks: 0,
        }
    }
}
