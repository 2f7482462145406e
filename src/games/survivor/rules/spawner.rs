//! Bringing enemies into the sky.

use super::level::Formation;
use super::{Enemy, Event, Level, Sky, Stance, Survivor};
use crate::engine::math::{Vec2, direction, vec2};
use crate::engine::rng::Rng;

const ELITE_SIZE: f32 = 1.8;
/// Giants come even when the sky is full, but not without end.
const MOST_GIANTS: usize = 40;
const MOST_HEALTH: f32 = 1e9;

impl Survivor {
    pub(super) fn spawn_waves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let (view, tick) = (self.view(level), self.tick);
        for wave in level.waves.iter().filter(|wave| wave.is_due(tick)) {
            let radius = level.enemies[wave.kind].radius;
            let edge = view.grown(radius * 2.0, radius * 2.0);
            let side = if level.sky == Sky::Open { rng.direction() } else { Vec2::X };
            for index in 0..wave.count {
                let at = match (wave.formation, level.sky) {
                    (Formation::Scattered, Sky::Scrolling) => {
                        vec2(edge.max.x + rng.between(0.0, 80.0), rng.between(30.0, view.max.y - 30.0))
                    }
                    (Formation::Scattered, Sky::Open) => edge.edge_toward(rng.direction()),
                    (Formation::Ring, _) => {
                        view.centre() + direction(index, wave.count) * edge.size() * vec2(0.58, 0.78)
                    }
                    (Formation::Swarm, _) => {
                        let spread = radius * (wave.count as f32).sqrt() * 1.3;
                        edge.edge_toward(side)
                            + side * spread
                            + rng.direction() * spread * rng.between(0.0, 1.0).sqrt()
                    }
                    (Formation::Wall, _) => {
                        let along = (index as f32 + 0.5) / wave.count as f32 - 0.5;
                        view.centre() + side * edge.size().length() / 2.0 + side.perp() * along * view.width()
                    }
                };
                let keeps_together = matches!(wave.formation, Formation::Swarm | Formation::Wall);
                let way = if keeps_together { -side } else { (self.witch.at - at).normalize_or(Vec2::X) };
                self.spawn(level, wave.kind, wave.elite, (at, way), events);
            }
        }
    }

    /// Does nothing if the sky is full.
    pub(super) fn spawn(
        &mut self,
        level: &Level,
        kind: usize,
        is_elite: bool,
        (at, way): (Vec2, Vec2),
        events: &mut Vec<Event>,
    ) {
        let has_room = match is_elite || level.enemies[kind].boss {
            true => self.enemies.iter().filter(|enemy| enemy.is_giant()).count() < MOST_GIANTS,
            false => self.enemies.len() < level.tuning.most_enemies as usize,
        };
        if has_room {
            let enemy = Enemy { way, ..self.new_enemy(level, kind, is_elite, at) };
            self.enemies.push(enemy);
            events.push(Event::Spawned { kind, at });
        }
    }

    pub(super) fn new_enemy(&mut self, level: &Level, index: usize, is_elite: bool, at: Vec2) -> Enemy {
        let (kind, tuning) = (&level.enemies[index], &level.tuning);
        let toughness = libm::powf(1.0 + tuning.health_growth, self.minutes())
            * if is_elite { tuning.elite_health } else { 1.0 };
        let health = (kind.health * toughness).min(MOST_HEALTH);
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
