//! The gun, its bullets, and the bomb.

use super::hazards::{Well, push_on_bullet};
use super::{Behaviour, Enemy, Event, Level, NeonShooter, TAIL_RADIUS};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::{Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};

pub const BULLET_RADIUS: f32 = 4.0;
pub const TOP_GUN: u32 = 3;
/// Of the ship's, and of the enemies'. Only extreme tuning comes near it.
pub const MAX_BULLETS: usize = 600;
const MUZZLE_AHEAD: f32 = 14.0;
const MUZZLE_ASIDE: f32 = 7.0;
const SPREAD_RADIANS: f32 = 0.04;
/// How far the outermost bullets of an upgraded gun fan out, for each upgrade.
const FAN_RADIANS: f32 = 0.045;
const BOMB_DAMAGE_TO_A_BOSS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
}

impl NeonShooter {
    /// Two bullets side by side, and one more for each upgrade.
    pub(super) fn fire(
        &mut self,
        level: &Level,
        aim: Vec2,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        if self.bullets.len() >= MAX_BULLETS
            || !self.ship.reload.fire(ticks(level.tuning.fire_interval))
        {
            return;
        }
        let way = unit_at(rng.between(-SPREAD_RADIANS, SPREAD_RADIANS)).rotate(aim);
        let (muzzle, speed) = (
            self.ship.at + way * MUZZLE_AHEAD,
            per_tick(level.tuning.bullet_speed),
        );
        for side in (0..self.gun + 2).map(|index| index as f32 * 2.0 / (self.gun + 1) as f32 - 1.0)
        {
            let velocity = unit_at(side * FAN_RADIANS * self.gun as f32).rotate(way) * speed;
            self.bullets.push(Bullet {
                at: muzzle + way.perp() * side * MUZZLE_ASIDE,
                velocity,
            });
        }
        events.push(Event::Shot(muzzle));
    }

    pub(super) fn move_bullets(&mut self, level: &Level, wells: &[Well], events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            bullet.velocity += push_on_bullet(level, wells, bullet.at);
            match self.first_hit(level, bullet) {
                Some((_, Some(index))) => self.wound(level, index, 1, events),
                Some((time, None)) => {
                    events.push(Event::Blocked(bullet.at + bullet.velocity * time))
                }
                None if level.arena.contains(bullet.at + bullet.velocity) => {
                    bullet.at += bullet.velocity;
                    return true;
                }
                None => events.push(Event::Fizzled(
                    level.arena.nearest_to(bullet.at + bullet.velocity),
                )),
            }
            false
        });
        self.bullets = bullets;
    }

    /// When in the tick the bullet meets something, and the enemy that this hurts, if any. Its whole
    /// path is swept against each enemy's, so that neither can jump the other.
    fn first_hit(&self, level: &Level, bullet: &Bullet) -> Option<(f32, Option<usize>)> {
        let (tip, mut first) = (
            Circle::new(bullet.at, BULLET_RADIUS),
            None::<(f32, Option<usize>)>,
        );
        let mut consider = |time: Option<f32>, hurt| {
            if let Some(time) = time.filter(|&time| first.is_none_or(|first| time < first.0)) {
                first = Some((time, hurt));
            }
        };
        for (index, enemy) in self
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| is_a_target(level, enemy))
        {
            let body = Circle {
                centre: enemy.was,
                ..enemy.hitbox(level)
            };
            let time = sweep_circle(tip, bullet.velocity - (enemy.at - enemy.was), body);
            consider(
                time,
                time.and(Some(index))
                    .filter(|_| !enemy.turns_away(level, bullet.velocity)),
            );
            for &segment in enemy.tail(level) {
                consider(
                    sweep_circle(tip, bullet.velocity, Circle::new(segment, TAIL_RADIUS)),
                    None,
                );
            }
        }
        first
    }

    /// Clears the arena, for no points.
    pub(super) fn bomb(&mut self, level: &Level, events: &mut Vec<Event>) {
        let Some(left) = self.bombs.checked_sub(1) else {
            return;
        };
        (self.bombs, self.bombs_used) = (left, self.bombs_used + 1);
        events.push(Event::Bombed(self.ship.at));
        self.shots.clear();
        for index in 0..self.enemies.len() {
            match self.enemies[index].behaviour(level) {
                Behaviour::Boss => self.wound(level, index, BOMB_DAMAGE_TO_A_BOSS, events),
                _ if is_a_target(level, &self.enemies[index]) => self.wipe_out(index, events),
                _ => {}
            }
        }
    }

    /// Where to fire from `from` to hit the most pressing enemy, leading it. Zero if there is none.
    pub fn best_aim(&self, level: &Level, from: Vec2) -> Vec2 {
        let distance = |enemy: &Enemy| {
            let weight = match enemy.behaviour(level) {
                _ if enemy.turns_away(level, enemy.at - from) => 4.0,
                Behaviour::Wander | Behaviour::BlackHole | Behaviour::Boss => 1.0,
                _ => 0.6,
            };
            enemy.at.distance(from) * weight
        };
        let targets = self
            .enemies
            .iter()
            .filter(|enemy| is_a_target(level, enemy));
        targets
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map_or(Vec2::ZERO, |enemy| {
                let flight_ticks = enemy.at.distance(from) / per_tick(level.tuning.bullet_speed);
                enemy.at + (enemy.at - enemy.was) * flight_ticks * 0.7 - from
            })
    }
}

fn is_a_target(level: &Level, enemy: &Enemy) -> bool {
    enemy.health > 0 && enemy.behaviour(level) != Behaviour::Gate
}
