//! An enemy's attack cycle: it roams, stands still to warn, and strikes.

use super::coven::nearest_seat;
use super::hazards::{EnemyShot, Slam};
use super::level::Attack;
use super::spawner::Placement;
use super::{AttackKind, Enemy, Event, Level, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{self, Vec2, fan};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

const FAN_RADIANS: f32 = 0.3;
/// A slam's first circle is on the witch. The rest land between these many radii from her.
const MIN_SLAM_SCATTER: f32 = 1.5;
const MAX_SLAM_SCATTER: f32 = 4.0;
/// Minions appear this many of the summoner's radii from its centre.
const SUMMON_DISTANCE: f32 = 1.6;
/// An attack that leads her looks no further ahead than this.
const MAX_LEAD_SECONDS: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Roaming,
    Warning,
    Charging,
    Frozen,
}

impl Enemy {
    pub fn next_attack<'a>(&self, level: &'a Level) -> Option<&'a Attack> {
        level.enemies[self.kind()]
            .attacks_in(self.phase)
            .get(usize::from(self.attack))
    }

    fn set_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.stance_ticks = 0;
    }

    /// Any attack that it was making starts over once it thaws.
    pub(super) fn freeze(&mut self, ticks: u16) {
        self.stance = Stance::Frozen;
        self.stance_ticks = ticks;
    }

    fn finish_attack(&mut self, level: &Level) {
        let attacks = level.enemies[self.kind()].attacks_in(self.phase);
        self.attack = (self.attack + 1) % attacks.len() as u8;
        self.set_stance(Stance::Roaming);
    }

    /// Moves to the next phase if health is low enough, and returns whether it did. An attack that
    /// has been announced is carried out first.
    fn enter_next_phase(&mut self, level: &Level) -> bool {
        let next = level.enemies[self.kind()]
            .phases
            .get(usize::from(self.phase));
        let is_due = next.is_some_and(|next| {
            self.stance == Stance::Roaming && self.health <= self.max_health * next.below
        });
        if is_due {
            self.phase += 1;
            self.attack = 0;
            self.stance_ticks = 0;
        }
        is_due
    }
}

impl Survivor {
    pub(super) fn run_attacks(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let view = self.visible_area(level);
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let kind = enemy.kind();
            let at = enemy.at;
            if enemy.stance == Stance::Frozen {
                match enemy.stance_ticks {
                    0 => enemy.set_stance(Stance::Roaming),
                    _ => enemy.stance_ticks -= 1,
                }
                continue;
            }
            if enemy.enter_next_phase(level) {
                events.push(Event::NewPhase { kind, at });
            }
            let Some(attack) = enemy.next_attack(level) else {
                continue;
            };
            // Nothing begins an attack from off the screen.
            if enemy.stance == Stance::Roaming && !view.contains(at) {
                continue;
            }
            enemy.stance_ticks += 1;
            let duration = match enemy.stance {
                Stance::Roaming | Stance::Frozen => attack.after,
                Stance::Warning => attack.warning,
                Stance::Charging => attack.size() / attack.speed(),
            };
            if u32::from(enemy.stance_ticks) < ticks(duration) {
                continue;
            }
            match enemy.stance {
                Stance::Roaming => self.warn(level, index, attack, rng, events),
                Stance::Warning => self.strike(level, index, attack, events),
                Stance::Charging | Stance::Frozen => enemy.finish_attack(level),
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
        let witch = &self.witches[nearest_seat(&self.witches, enemy.at)];
        let mut target = witch.at;
        if attack.leads {
            let flight = match attack.kind {
                AttackKind::Slam => 0.0,
                _ => target.distance(enemy.at) / attack.speed(),
            };
            let lead = ticks((attack.warning + flight).min(MAX_LEAD_SECONDS));
            target += witch.velocity() * lead as f32;
        }
        enemy.direction = (target - enemy.at).normalize_or(Vec2::NEG_X);
        enemy.set_stance(Stance::Warning);
        if attack.warning > 0.0 {
            events.push(Event::Warned {
                kind: enemy.kind(),
                at: enemy.at,
            });
        }
        if attack.kind == AttackKind::Slam {
            let damage = attack.damage.unwrap_or(level.enemies[enemy.kind()].damage);
            for circle in 0..attack.count() {
                let distance = if circle == 0 {
                    0.0
                } else {
                    attack.size() * rng.between(MIN_SLAM_SCATTER, MAX_SLAM_SCATTER)
                };
                let area = Circle::new(target + rng.direction() * distance, attack.size());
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
            direction,
            radius,
            kind,
            ..
        } = self.enemies[index];
        let damage = attack.damage.unwrap_or(level.enemies[kind.into()].damage);
        let shot_toward = |direction: Vec2| EnemyShot {
            at,
            velocity: direction * per_tick(attack.speed()),
            damage,
        };
        let all_round =
            (0..attack.count()).map(|step| math::direction(step, attack.count()).rotate(direction));
        events.push(Event::Attacked {
            attack: attack.kind,
            at,
        });
        match attack.kind {
            AttackKind::Charge => {
                self.enemies[index].set_stance(Stance::Charging);
                return;
            }
            AttackKind::Fan => {
                let directions = fan(direction, attack.count(), FAN_RADIANS);
                self.hazards.add_shots(directions.map(shot_toward));
            }
            AttackKind::Ring => self.hazards.add_shots(all_round.map(shot_toward)),
            AttackKind::Summon => {
                if let Some(minion) = &attack.enemy {
                    for outward in all_round {
                        let placement = Placement {
                            at: at + outward * radius * SUMMON_DISTANCE,
                            direction,
                        };
                        self.spawn_minion(level, minion.index, placement, events);
                    }
                }
            }
            // Its circles were placed with the warning, and go off by themselves.
            AttackKind::Slam => {}
        }
        self.enemies[index].finish_attack(level);
    }
}
