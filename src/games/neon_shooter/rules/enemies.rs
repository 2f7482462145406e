//! How enemies move, and how black holes bend everything near them.

use super::{Behaviour, Level, NeonShooter};
use crate::engine::collision::{Circle, Grid};
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

/// The most that a wanderer turns in a tick, in radians.
const WANDER_TURN: f32 = 0.1;
/// How hard overlapping enemies push each other, in pixels a tick².
const JOSTLE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: usize,
    pub at: Vec2,
    pub was: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: u32,
    /// While it runs, the enemy is still and harmless.
    pub warm_up: Timer,
}

impl Enemy {
    pub fn new(level: &Level, kind: usize, at: Vec2, facing: Vec2) -> Self {
        let (health, warm_up) = (level.enemies[kind].health, Timer::new(ticks(level.tuning.warm_up_time)));
        Self { kind, at, was: at, velocity: Vec2::ZERO, facing, health, warm_up }
    }

    pub fn hitbox(&self, level: &Level) -> Circle {
        Circle::new(self.at, level.enemies[self.kind].radius)
    }

    fn steer(&mut self, level: &Level, ship: Vec2, rng: &mut Rng) {
        let kind = &level.enemies[self.kind];
        self.facing = match kind.behaviour {
            Behaviour::BlackHole => return,
            Behaviour::Seek => (ship - self.at).normalize_or_zero(),
            Behaviour::Wander
                if level.arena.grown(-kind.radius * 2.0, -kind.radius * 2.0).contains(self.at) =>
            {
                Vec2::from_angle(rng.between(-WANDER_TURN, WANDER_TURN))
                    .rotate(self.facing)
                    .normalize_or_zero()
            }
            Behaviour::Wander => {
                let inward = (level.arena.centre() - self.at).normalize_or_zero();
                Vec2::from_angle(rng.between(-1.2, 1.2)).rotate(inward)
            }
        };
        self.velocity += self.facing * per_tick(per_tick(kind.acceleration));
    }
}

/// A black hole that has finished forming.
pub struct Well {
    pub at: Vec2,
    /// Pixels a tick² at the centre, fading to nothing at the edge of its reach.
    strength: f32,
}

pub fn pull(level: &Level, wells: &[Well], on: Vec2) -> Vec2 {
    let share = |well: &Well| (1.0 - well.at.distance(on) / level.tuning.black_hole_reach).max(0.0);
    wells.iter().map(|well| (well.at - on).normalize_or_zero() * well.strength * share(well)).sum()
}

pub fn push_on_bullet(level: &Level, wells: &[Well], at: Vec2) -> Vec2 {
    let near = wells.iter().filter(|well| well.at.distance(at) < level.tuning.black_hole_reach);
    near.map(|well| (at - well.at).normalize_or_zero() * per_tick(per_tick(level.tuning.black_hole_push)))
        .sum()
}

impl NeonShooter {
    pub fn wells(&self, level: &Level) -> Vec<Well> {
        let formed = self.enemies.iter().filter(|enemy| !enemy.warm_up.is_running());
        let holes = formed.filter(|enemy| level.enemies[enemy.kind].behaviour == Behaviour::BlackHole);
        holes
            .map(|hole| Well {
                at: hole.at,
                strength: per_tick(per_tick(level.enemies[hole.kind].acceleration)),
            })
            .collect()
    }

    pub(super) fn move_enemies(&mut self, level: &Level, wells: &[Well], rng: &mut Rng) {
        self.jostle(level);
        for enemy in &mut self.enemies {
            let kind = &level.enemies[enemy.kind];
            enemy.was = enemy.at;
            if enemy.warm_up.is_running() || kind.behaviour == Behaviour::BlackHole {
                enemy.warm_up.tick();
                enemy.velocity = Vec2::ZERO;
                continue;
            }
            enemy.steer(level, self.ship.at, rng);
            enemy.velocity += pull(level, wells, enemy.at);
            enemy.at = level.arena.grown(-kind.radius, -kind.radius).nearest_to(enemy.at + enemy.velocity);
            enemy.velocity *= level.tuning.enemy_drag;
        }
    }

    fn jostle(&mut self, level: &Level) {
        let reach = level.enemies.iter().map(|kind| kind.radius * 2.0).fold(0.0, f32::max);
        Grid::new(self.enemies.iter().map(|enemy| enemy.at), reach).for_each_pair(|a, b| {
            if self.enemies[a].hitbox(level).overlaps(self.enemies[b].hitbox(level)) {
                let push =
                    (self.enemies[a].at - self.enemies[b].at).try_normalize().unwrap_or(Vec2::X) * JOSTLE;
                self.enemies[a].velocity += push;
                self.enemies[b].velocity -= push;
            }
        });
    }
}
