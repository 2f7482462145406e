//! Black holes, gates and the enemies' shots.

use super::bullets::MAX_BULLETS;
use super::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::engine::collision::segments_cross;
use crate::engine::math::Vec2;
use crate::engine::updater::per_tick;

pub const SHOT_RADIUS: f32 = 6.0;
/// A gate hurts a boss as much as this many bullets.
const GATE_DAMAGE: u32 = 20;

/// A bullet that an enemy has fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
}

/// A black hole that has finished forming.
pub struct GravityWell {
    pub at: Vec2,
    /// The pull in pixels a tick² at the centre. It fades to nothing at the edge of the hole's
    /// reach.
    strength: f32,
}

pub fn pull(level: &Level, wells: &[GravityWell], on: Vec2) -> Vec2 {
    let mut total = Vec2::ZERO;
    for well in wells {
        let falloff = (1.0 - well.at.distance(on) / level.tuning.black_hole_reach).max(0.0);
        total += (well.at - on).normalize_or_zero() * well.strength * falloff;
    }
    total
}

pub fn push_on_bullet(level: &Level, wells: &[GravityWell], at: Vec2) -> Vec2 {
    let mut total = Vec2::ZERO;
    for well in wells {
        if well.at.distance(at) < level.tuning.black_hole_reach {
            let strength = per_tick(per_tick(level.tuning.black_hole_push));
            total += (at - well.at).normalize_or_zero() * strength;
        }
    }
    total
}

impl NeonShooter {
    pub fn wells(&self, level: &Level) -> Vec<GravityWell> {
        let holes = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_formed() && enemy.behaviour(level) == Behaviour::BlackHole);
        holes
            .map(|hole| GravityWell {
                at: hole.at,
                strength: per_tick(per_tick(level.enemies[hole.kind].acceleration)),
            })
            .collect()
    }

    pub(super) fn add_shot(&mut self, shot: Shot) {
        if self.shots.len() < MAX_BULLETS {
            self.shots.push(shot);
        }
    }

    /// `speed` is in pixels a tick. The length of each of `directions` multiplies it.
    pub(super) fn fire_volley(
        &mut self,
        level: &Level,
        boss: &Enemy,
        directions: impl Iterator<Item = Vec2>,
        speed: f32,
        events: &mut Vec<Event>,
    ) {
        let radius = level.enemies[boss.kind].radius;
        for direction in directions {
            self.add_shot(Shot {
                at: boss.at + direction.normalize_or_zero() * radius,
                velocity: direction * speed,
            });
        }
        events.push(Event::EnemyFired(boss.at));
    }

    pub(super) fn move_shots(&mut self) {
        self.shots.retain_mut(|shot| {
            let from = shot.at;
            shot.at += shot.velocity;
            !self.walls.stops_a_shot(from, shot.at)
        });
    }

    /// Lets each black hole swallow an enemy that it touches. That counts as a kill for the level's
    /// goals, but earns no points.
    pub(super) fn feed_black_holes(&mut self, level: &Level, events: &mut Vec<Event>) {
        if level.tuning.black_hole_appetite == 0 {
            return;
        }
        for index in 0..self.enemies.len() {
            let hole = &self.enemies[index];
            if hole.behaviour(level) != Behaviour::BlackHole
                || !hole.is_formed()
                || hole.health == 0
            {
                continue;
            }
            let mouth = hole.hitbox(level);
            let child_kind = level.enemies[hole.kind].child_kind;
            let meal = self.enemies.iter().position(|enemy| {
                let is_edible = enemy.health > 0
                    && enemy.is_formed()
                    && enemy.is_pushable(level)
                    && Some(enemy.kind) != child_kind;
                is_edible && enemy.hitbox(level).overlaps(mouth)
            });
            let Some(meal) = meal else { continue };
            self.destroy_enemy(meal, events);
            events.push(Event::Fed(mouth.centre));
            let hole = &mut self.enemies[index];
            hole.meals += 1;
            hole.health += 1;
            if hole.meals >= level.tuning.black_hole_appetite {
                let hole = *hole;
                self.destroy_enemy(index, events);
                events.push(Event::Burst(hole.at));
                self.spawn_children(level, &hole, events);
            }
        }
    }

    pub(super) fn cross_gates(&mut self, level: &Level, seat: usize, events: &mut Vec<Event>) {
        let ship = self.ships[seat];
        for index in 0..self.enemies.len() {
            let gate = &self.enemies[index];
            let path = [ship.was + gate.at - gate.was, ship.at];
            let is_crossed = gate.is_formed()
                && gate
                    .gate_ends(level)
                    .is_some_and(|ends| segments_cross(ends, path));
            if is_crossed {
                self.explode_gate(level, seat, index, events);
            }
        }
    }

    fn explode_gate(&mut self, level: &Level, seat: usize, gate: usize, events: &mut Vec<Event>) {
        let centre = self.enemies[gate].at;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let is_caught = enemy.behaviour(level) != Behaviour::Gate
                && enemy.at.distance(centre) < level.tuning.gate_reach;
            if is_caught || index == gate {
                self.damage_enemy(level, seat, index, GATE_DAMAGE, events);
            }
        }
    }
}
