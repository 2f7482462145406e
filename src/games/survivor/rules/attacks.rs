//! An enemy's round of attacks: it roams, stands still to warn, and strikes.

use super::hazards::{Hex, Slam};
use super::level::Attack;
use super::{AttackKind, Enemy, Event, Level, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, direction, fan};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

const FAN_RADIANS: f32 = 0.3;
/// Further circles of a slam fall within this many of their radii from her.
const SLAM_SCATTER: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Roaming,
    Warning,
    Charging,
}

impl Enemy {
    pub fn next_attack<'a>(&self, level: &'a Level) -> Option<&'a Attack> {
        level.enemies[self.kind()]
            .attacks_in(self.phase)
            .get(usize::from(self.attack))
    }

    fn take(&mut self, stance: Stance) {
        (self.stance, self.stance_ticks) = (stance, 0);
    }

    fn finish_attack(&mut self, level: &Level) {
        self.attack =
            (self.attack + 1) % level.enemies[self.kind()].attacks_in(self.phase).len() as u8;
        self.take(Stance::Roaming);
    }

    /// An attack that has been announced is always carried out first.
    fn enter_next_phase(&mut self, level: &Level) -> bool {
        let next = level.enemies[self.kind()]
            .phases
            .get(usize::from(self.phase));
        let is_due = next.is_some_and(|next| {
            self.stance == Stance::Roaming && self.health <= self.most_health * next.below
        });
        if is_due {
            (self.phase, self.attack, self.stance_ticks) = (self.phase + 1, 0, 0);
        }
        is_due
    }
}

impl Survivor {
    pub(super) fn run_attacks(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let view = self.view(level);
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let (kind, at) = (enemy.kind(), enemy.at);
            if enemy.enter_next_phase(level) {
                events.push(Event::NewPhase { kind, at });
            }
            // Nothing begins an attack from out of sight.
            let Some(attack) = enemy
                .next_attack(level)
                .filter(|_| enemy.stance != Stance::Roaming || view.contains(at))
            else {
                continue;
            };
            enemy.stance_ticks += 1;
            let length = match enemy.stance {
                Stance::Roaming => attack.after,
                Stance::Warning => attack.warning,
                Stance::Charging => attack.size() / attack.speed(),
            };
            match enemy.stance {
                _ if u32::from(enemy.stance_ticks) < ticks(length) => {}
                Stance::Roaming => self.warn(level, index, attack, rng, events),
                Stance::Warning => self.strike(level, index, attack, events),
                Stance::Charging => enemy.finish_attack(level),
            }
        }
    }

    fn warn(
        &mut self,
        level: &Level,
        index: usize,
        attack: &Attack,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        enemy.way = (self.witch.at - enemy.at).normalize_or(Vec2::NEG_X);
        enemy.take(Stance::Warning);
        events.extend((attack.warning > 0.0).then_some(Event::Warned {
            kind: enemy.kind(),
            at: enemy.at,
        }));
        if attack.kind == AttackKind::Slam {
            let damage = attack.damage.unwrap_or(level.enemies[enemy.kind()].damage);
            for circle in 0..attack.count() {
                let distance = if circle == 0 {
                    0.0
                } else {
                    attack.size() * rng.between(1.5, SLAM_SCATTER)
                };
                let area = Circle::new(self.witch.at + rng.direction() * distance, attack.size());
                self.hazards.add_slam(Slam {
                    area,
                    damage,
                    fuse: Timer::new(ticks(attack.warning) + 1),
                });
            }
        }
    }

    fn strike(&mut self, level: &Level, index: usize, attack: &Attack, events: &mut Vec<Event>) {
        let Enemy {
            at,
            way,
            radius,
            kind,
            ..
        } = self.enemies[index];
        let damage = attack.damage.unwrap_or(level.enemies[kind.into()].damage);
        let hex = |way: Vec2| Hex {
            at,
            velocity: way * per_tick(attack.speed()),
            damage,
        };
        let all_round = (0..attack.count()).map(|step| direction(step, attack.count()).rotate(way));
        events.push(Event::Attacked {
            attack: attack.kind,
            at,
        });
        match (attack.kind, &attack.enemy) {
            (AttackKind::Charge, _) => return self.enemies[index].take(Stance::Charging),
            (AttackKind::Fan, _) => self
                .hazards
                .add_hexes(fan(way, attack.count(), FAN_RADIANS).map(hex)),
            (AttackKind::Ring, _) => self.hazards.add_hexes(all_round.map(hex)),
            (AttackKind::Summon, Some(minion)) => {
                all_round.for_each(|out| {
                    self.spawn(
                        level,
                        minion.index,
                        false,
                        (at + out * radius * 1.6, way),
                        events,
                    )
                });
            }
            (AttackKind::Slam | AttackKind::Summon, _) => {}
        }
        self.enemies[index].finish_attack(level);
    }
}
