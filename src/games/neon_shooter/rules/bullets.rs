//! The gun, its bullets, and the bomb.

use super::hazards::{GravityWell, push_on_bullet};
use super::{Behaviour, Enemy, Event, Level, NeonShooter, TAIL_RADIUS};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::{Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};

pub const BULLET_RADIUS: f32 = 4.0;
pub const MAX_GUN_UPGRADES: u32 = 3;
/// The limit on the ships' bullets, and separately on enemy shots. Only extreme tuning comes near
/// it.
pub const MAX_BULLETS: usize = 600;
const MUZZLE_AHEAD: f32 = 14.0;
const MUZZLE_ASIDE: f32 = 7.0;
const SPREAD_RADIANS: f32 = 0.04;
/// How far the outermost bullets of an upgraded gun fan out, for each upgrade.
const FAN_RADIANS: f32 = 0.045;
const BOMB_DAMAGE_TO_A_BOSS: u32 = 30;
/// Auto-aim leads a target by only this fraction of its predicted motion, since enemies turn.
const LEAD_FRACTION: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Of the ship that fired it.
    pub seat: usize,
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
}

/// Where a bullet's flight ends.
#[derive(Clone, Copy)]
struct Impact {
    /// How far through the tick, from 0 to 1.
    time: f32,
    /// The index of the enemy that it hurts. `None` if a shield or a tail stops it.
    victim: Option<usize>,
}

impl NeonShooter {
    /// Fires two bullets side by side, and one more for each upgrade.
    pub(super) fn fire(
        &mut self,
        level: &Level,
        seat: usize,
        aim: Vec2,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if self.bullets.len() >= MAX_BULLETS {
            return;
        }
        let gun = self.team_of(seat).gun;
        let ship = &mut self.ships[seat];
        let is_loaded = ship.reload.fire(ticks(level.tuning.fire_interval));
        if !is_loaded {
            return;
        }
        let direction = unit_at(rng.between(-SPREAD_RADIANS, SPREAD_RADIANS)).rotate(aim);
        let muzzle = ship.at + direction * MUZZLE_AHEAD;
        let speed = per_tick(level.tuning.bullet_speed);
        for index in 0..gun + 2 {
            // From -1 for the first bullet to 1 for the last.
            let side = index as f32 * 2.0 / (gun + 1) as f32 - 1.0;
            let velocity = unit_at(side * FAN_RADIANS * gun as f32).rotate(direction) * speed;
            self.bullets.push(Bullet {
                seat,
                at: muzzle + direction.perp() * side * MUZZLE_ASIDE,
                velocity,
            });
        }
        events.push(Event::Shot(muzzle));
    }

    pub(super) fn move_bullets(
        &mut self,
        level: &Level,
        wells: &[GravityWell],
        events: &mut Vec<Event>,
    ) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.move_bullet(level, wells, bullet, events));
        self.bullets = bullets;
    }

    /// Moves a bullet, and returns whether it is still flying.
    fn move_bullet(
        &mut self,
        level: &Level,
        wells: &[GravityWell],
        bullet: &mut Bullet,
        events: &mut Vec<Event>,
    ) -> bool {
        bullet.velocity += push_on_bullet(level, wells, bullet.at);
        let is_before_any_wall = |impact: &Impact| {
            let at = bullet.at + bullet.velocity * impact.time;
            self.walls.is_clear(bullet.at, at)
        };
        if let Some(impact) = self.first_impact(level, bullet).filter(is_before_any_wall) {
            match impact.victim {
                Some(index) => self.damage_enemy(level, bullet.seat, index, 1, events),
                None => events.push(Event::Blocked(bullet.at + bullet.velocity * impact.time)),
            }
            return false;
        }
        let next = bullet.at + bullet.velocity;
        if self.walls.stops_a_shot(bullet.at, next) {
            events.push(Event::Fizzled(self.walls.slide(bullet.at, next, 0.0)));
            return false;
        }
        bullet.at = next;
        true
    }

    /// The bullet's whole path is swept against each enemy's, so that neither can jump the other.
    fn first_impact(&self, level: &Level, bullet: &Bullet) -> Option<Impact> {
        let tip = Circle::new(bullet.at, BULLET_RADIUS);
        let mut first: Option<Impact> = None;
        let mut keep_earliest = |time: f32, victim: Option<usize>| {
            if first.is_none_or(|first| time < first.time) {
                first = Some(Impact { time, victim });
            }
        };
        for (index, enemy) in self.enemies.iter().enumerate() {
            if !is_a_target(level, enemy) {
                continue;
            }
            let body = Circle {
                centre: enemy.was,
                ..enemy.hitbox(level)
            };
            let relative_motion = bullet.velocity - (enemy.at - enemy.was);
            if let Some(time) = sweep_circle(tip, relative_motion, body) {
                if enemy.deflects(level, bullet.velocity) {
                    keep_earliest(time, None);
                } else {
                    keep_earliest(time, Some(index));
                }
            }
            for &at in enemy.tail(level) {
                let segment = Circle::new(at, TAIL_RADIUS);
                if let Some(time) = sweep_circle(tip, bullet.velocity, segment) {
                    keep_earliest(time, None);
                }
            }
        }
        first
    }

    /// Uses a bomb, which the team must have. It clears the arena, for no points.
    pub(super) fn bomb(&mut self, level: &Level, seat: usize, events: &mut Vec<Event>) {
        self.team_of_mut(seat).bombs -= 1;
        self.bombs_used += 1;
        events.push(Event::Bombed(self.ships[seat].at));
        self.shots.clear();
        self.blasts.clear();
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.behaviour(level) == Behaviour::Boss {
                self.damage_enemy(level, seat, index, BOMB_DAMAGE_TO_A_BOSS, events);
            } else if is_a_target(level, enemy) {
                self.destroy_enemy(index, events);
            }
        }
    }

    /// Where to fire from `from` to hit the most pressing enemy in sight, leading it. Zero if there is none.
    pub fn best_aim(&self, level: &Level, from: Vec2) -> Vec2 {
        let cost = |enemy: &Enemy| enemy.at.distance(from) * distance_weight(level, enemy, from);
        let targets = self
            .enemies
            .iter()
            .filter(|enemy| is_a_target(level, enemy) && self.walls.is_clear(from, enemy.at));
        let Some(target) = targets.min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            return Vec2::ZERO;
        };
        let flight_ticks = target.at.distance(from) / per_tick(level.tuning.bullet_speed);
        let lead = (target.at - target.was) * flight_ticks * LEAD_FRACTION;
        target.at + lead - from
    }
}

/// In choosing a target, an enemy that attacks counts as nearer, and one behind its shield as further.
fn distance_weight(level: &Level, enemy: &Enemy, from: Vec2) -> f32 {
    if enemy.deflects(level, enemy.at - from) {
        return 4.0;
    }
    match enemy.behaviour(level) {
        Behaviour::Wander | Behaviour::BlackHole | Behaviour::Boss => 1.0,
        _ => 0.6,
    }
}

pub fn is_a_target(level: &Level, enemy: &Enemy) -> bool {
    enemy.health > 0 && enemy.behaviour(level) != Behaviour::Gate
}
