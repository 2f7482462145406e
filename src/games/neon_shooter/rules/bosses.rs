//! A boss that has phases: it roams, stands still to show its next attack, and strikes.

use super::level::{Attack, AttackKind};
use super::{Enemy, Event, Level, NeonShooter, Shot};
use crate::engine::collision::{Capsule, Circle};
use crate::engine::math::{Vec2, direction, fan, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

pub const FAN_RADIANS: f32 = 0.2;
const LASER_RADIUS: f32 = 8.0;
const MAX_LASERS: u32 = 8;
const MAX_BLASTS: usize = 100;
/// The blasts after the first land between these many radii from the ship.
const MIN_BLAST_SCATTER: f32 = 1.6;
const MAX_BLAST_SCATTER: f32 = 4.0;
const CURTAIN_SPACING: f32 = 26.0;
const CURTAIN_SHOTS_A_SIDE: i32 = 40;
/// A curtain's gap is up to this far to one side of the ship.
const MAX_GAP_OFFSET: f32 = 150.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stance {
    #[default]
    Roaming,
    Warning,
    Striking,
}

/// How far a boss has got through its attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pattern {
    pub phase: usize,
    attack: usize,
    pub stance: Stance,
    /// Ticks spent in this stance.
    pub ticks: u32,
    /// It is fixed as the warning begins.
    pub aim: Vec2,
}

impl Pattern {
    pub(super) fn set_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.ticks = 0;
    }
}

/// A marked circle, which is deadly on the tick when its fuse runs out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub area: Circle,
    pub fuse: Timer,
}

/// The line of a laser or a charge.
pub struct Lane {
    pub line: Capsule,
    /// Radians a tick.
    pub turn: f32,
    /// True for a laser that is firing.
    pub is_deadly: bool,
}

impl Enemy {
    /// The attack that it is making, or will make next.
    pub fn attack<'a>(&self, level: &'a Level) -> Option<&'a Attack> {
        let phase = level.enemies[self.kind].phases.get(self.pattern.phase)?;
        phase.attacks.get(self.pattern.attack)
    }

    /// An attack that has been announced is carried out first.
    fn enter_next_phase(&mut self, level: &Level) -> bool {
        let kind = &level.enemies[self.kind];
        let phase = self.pattern.phase + 1;
        let is_due = self.pattern.stance == Stance::Roaming
            && kind
                .phases
                .get(phase)
                .is_some_and(|next| self.health as f32 <= self.max_health as f32 * next.below);
        if is_due {
            self.pattern = Pattern {
                phase,
                ..Pattern::default()
            };
        }
        is_due
    }

    fn finish_attack(&mut self, level: &Level) {
        let attacks = &level.enemies[self.kind].phases[self.pattern.phase].attacks;
        self.pattern.attack = (self.pattern.attack + 1) % attacks.len();
        self.pattern.set_stance(Stance::Roaming);
    }
}

impl NeonShooter {
    pub(super) fn follow_pattern(
        &mut self,
        level: &Level,
        boss: &mut Enemy,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if boss.enter_next_phase(level) {
            events.push(Event::NewPhase(boss.at));
        }
        let Some(attack) = boss.attack(level) else {
            return;
        };
        boss.pattern.ticks += 1;
        match boss.pattern.stance {
            Stance::Roaming if boss.pattern.ticks >= ticks(attack.after) => {
                let target = self.nearest_ship(boss.at);
                boss.pattern.aim = (target - boss.at).normalize_or(Vec2::X);
                boss.pattern.set_stance(Stance::Warning);
                events.push(Event::WoundUp(boss.at));
                if attack.kind == AttackKind::Blast {
                    self.mark_blasts(attack, target, rng);
                }
            }
            Stance::Warning if boss.pattern.ticks >= ticks(attack.warning()) => {
                boss.pattern.set_stance(Stance::Striking);
                self.strike(level, boss, attack, rng, events);
            }
            Stance::Striking if boss.pattern.ticks >= ticks(attack.lasts()) => {
                boss.finish_attack(level);
            }
            Stance::Striking => {
                let turn = unit_at(per_tick(attack.turn.to_radians()));
                boss.pattern.aim = turn.rotate(boss.pattern.aim).normalize_or(Vec2::X);
                self.strike(level, boss, attack, rng, events);
            }
            Stance::Roaming | Stance::Warning => {}
        }
    }

    fn mark_blasts(&mut self, attack: &Attack, target: Vec2, rng: &mut Rng) {
        let room = MAX_BLASTS - self.blasts.len();
        for index in (0..attack.count()).take(room) {
            let mut at = target;
            if index > 0 {
                let radii = rng.between(MIN_BLAST_SCATTER, MAX_BLAST_SCATTER);
                at += rng.direction() * attack.size() * radii;
            }
            self.blasts.push(Blast {
                area: Circle::new(self.walls.slide(at, at, 0.0), attack.size()),
                fuse: Timer::new(ticks(attack.warning()) + 1),
            });
        }
    }

    /// One tick of an attack.
    fn strike(
        &mut self,
        level: &Level,
        boss: &mut Enemy,
        attack: &Attack,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let aim = boss.pattern.aim;
        let speed = per_tick(attack.speed());
        let count = attack.count();
        let is_volley = boss.pattern.ticks.is_multiple_of(ticks(attack.every()));
        match attack.kind {
            AttackKind::Charge => boss.velocity = aim * speed,
            AttackKind::Laser if boss.pattern.ticks == 0 => events.push(Event::Lasered(boss.at)),
            AttackKind::Ring if is_volley => {
                let ring = (0..count).map(|index| direction(index, count).rotate(aim));
                self.fire_volley(level, boss, ring, speed, events);
            }
            AttackKind::Fan if is_volley => {
                self.fire_volley(level, boss, fan(aim, count, FAN_RADIANS), speed, events);
            }
            AttackKind::Curtain if is_volley => {
                self.fire_curtain(boss, attack, rng);
                events.push(Event::EnemyFired(boss.at));
            }
            AttackKind::Summon if is_volley => self.spawn_children(level, boss, events),
            _ => {}
        }
    }

    fn fire_curtain(&mut self, boss: &Enemy, attack: &Attack, rng: &mut Rng) {
        let aim = boss.pattern.aim;
        let across = aim.perp();
        let target = self.nearest_ship(boss.at);
        let wanted = target + across * rng.between(-MAX_GAP_OFFSET, MAX_GAP_OFFSET);
        // The gap must not lie beyond a wall.
        let gap = self.walls.slide(target, wanted, attack.size() / 2.0);
        for index in -CURTAIN_SHOTS_A_SIDE..=CURTAIN_SHOTS_A_SIDE {
            let at = boss.at + across * index as f32 * CURTAIN_SPACING;
            let is_in_gap = (at - gap).dot(across).abs() < attack.size() / 2.0;
            if !is_in_gap && self.walls.has_room(at, 0.0) {
                self.add_shot(Shot {
                    at,
                    velocity: aim * per_tick(attack.speed()),
                });
            }
        }
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        self.blasts.retain(|blast| blast.fuse.is_running());
        for blast in &mut self.blasts {
            if blast.fuse.tick() {
                events.push(Event::Blasted(blast.area));
            }
        }
    }

    /// Every laser and charge that is announced or under way.
    pub fn lanes(&self, level: &Level) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for boss in &self.enemies {
            if boss.pattern.stance == Stance::Roaming {
                continue;
            }
            let Some(attack) = boss.attack(level) else {
                continue;
            };
            let is_laser = attack.kind == AttackKind::Laser;
            let (count, radius) = match attack.kind {
                AttackKind::Laser => (attack.count().min(MAX_LASERS), LASER_RADIUS),
                AttackKind::Charge => (1, level.enemies[boss.kind].radius),
                _ => continue,
            };
            for index in 0..count {
                let way = direction(index, count).rotate(boss.pattern.aim);
                lanes.push(Lane {
                    line: Capsule {
                        ends: [boss.at, self.walls.end_of_ray(boss.at, way)],
                        radius,
                    },
                    turn: per_tick(attack.turn.to_radians()),
                    is_deadly: is_laser && boss.pattern.stance == Stance::Striking,
                });
            }
        }
        lanes
    }
}
