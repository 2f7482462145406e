//! The gun, its bullets, and what a kill is worth.

use super::enemies::{Well, push_on_bullet};
use super::{Event, Level, NeonShooter};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

pub const BULLET_RADIUS: f32 = 4.0;
const MUZZLE_AHEAD: f32 = 14.0;
const MUZZLE_ASIDE: f32 = 7.0;
const SPREAD_RADIANS: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
}

impl NeonShooter {
    pub(super) fn fire(&mut self, level: &Level, aim: Vec2, rng: &mut Rng, events: &mut Vec<Event>) {
        if !self.ship.reload.fire(ticks(level.tuning.fire_interval)) {
            return;
        }
        let way = Vec2::from_angle(rng.between(-SPREAD_RADIANS, SPREAD_RADIANS)).rotate(aim);
        let muzzle = self.ship.at + way * MUZZLE_AHEAD;
        let velocity = way * per_tick(level.tuning.bullet_speed);
        self.bullets.extend(
            [-1.0, 1.0].map(|side| Bullet { at: muzzle + way.perp() * side * MUZZLE_ASIDE, velocity }),
        );
        events.push(Event::Shot { at: muzzle, way });
    }

    pub(super) fn move_bullets(&mut self, level: &Level, wells: &[Well], events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            bullet.velocity += push_on_bullet(level, wells, bullet.at);
            if let Some(index) = self.first_hit(level, bullet) {
                self.hit(level, index, events);
                return false;
            }
            bullet.at += bullet.velocity;
            let inside = level.arena.contains(bullet.at);
            events.extend((!inside).then(|| Event::Fizzled(level.arena.nearest_to(bullet.at))));
            inside
        });
        self.bullets = bullets;
        self.enemies.retain(|enemy| enemy.health > 0);
    }

    /// Sweeps the bullet's whole path against each enemy's, so that neither can jump the other.
    fn first_hit(&self, level: &Level, bullet: &Bullet) -> Option<usize> {
        let living = self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.health > 0);
        let hits = living.filter_map(|(index, enemy)| {
            let target = Circle { centre: enemy.was, ..enemy.hitbox(level) };
            let motion = bullet.velocity - (enemy.at - enemy.was);
            Some((sweep_circle(Circle::new(bullet.at, BULLET_RADIUS), motion, target)?, index))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|hit| hit.1)
    }

    fn hit(&mut self, level: &Level, index: usize, events: &mut Vec<Event>) {
        let enemy = &mut self.enemies[index];
        enemy.health -= 1;
        let (kind, at) = (enemy.kind, enemy.at);
        if enemy.health > 0 {
            return events.push(Event::Hit { kind, at });
        }
        let (tuning, before) = (&level.tuning, self.score);
        let points = level.enemies[kind].score * self.multiplier;
        events.push(Event::Killed { kind, at, points });
        self.score = self.score.saturating_add(points);
        self.multiplier = (self.multiplier + 1).min(tuning.top_multiplier);
        self.multiplier_timer = Timer::new(ticks(tuning.multiplier_time));
        let lives_earned = |score: u32| score.checked_div(tuning.extra_life_every).unwrap_or(0);
        if lives_earned(self.score) > lives_earned(before) {
            self.lives = self.lives.saturating_add(lives_earned(self.score) - lives_earned(before));
            events.push(Event::ExtraLife(self.ship.at));
        }
    }
}
