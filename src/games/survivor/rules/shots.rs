//! Things in flight: her magic bullets and the enemies' hexes.

use super::{Event, Level, Survivor};
use crate::engine::collision::{Circle, Grid, sweep_circle};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

pub const RADIUS: f32 = 6.0;
const BULLET_FAN_RADIANS: f32 = 0.1;
const FLINCH_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub damage: f32,
}

impl Shot {
    fn hits(&self, target: Circle) -> Option<f32> {
        sweep_circle(Circle::new(self.at, RADIUS), self.velocity, target)
    }

    /// Moves it, and returns whether it is still in sight.
    fn fly(&mut self) -> bool {
        self.at += self.velocity;
        Rect::sized(SCREEN).grown(20.0, 20.0).contains(self.at)
    }
}

/// `count` directions, `radians` apart. One goes straight along `way`, so a volley never straddles
/// its target.
pub fn fan(way: Vec2, count: u32, radians: f32) -> impl Iterator<Item = Vec2> {
    let way = way.try_normalize().unwrap_or(Vec2::X);
    let side = |index: u32| index.div_ceil(2) as f32 * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    (0..count).map(move |index| Vec2::from_angle(side(index) * radians).rotate(way))
}

impl Survivor {
    /// At the nearest enemy in sight, or else straight ahead.
    pub(super) fn fire(&mut self, level: &Level, events: &mut Vec<Event>) {
        self.reload.tick();
        if !self.reload.fire(ticks(level.tuning.fire_interval / self.growth.haste(level))) {
            return;
        }
        let at = self.witch.at;
        let in_sight = self.enemies.iter().filter(|enemy| enemy.at.x < SCREEN.x).map(|enemy| enemy.at - at);
        let way =
            in_sight.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or(Vec2::X);
        let (speed, damage) = (per_tick(level.tuning.bullet_speed), self.growth.damage(level));
        let bullet = |way| Shot { at, velocity: way * speed, damage };
        self.bullets.extend(fan(way, self.growth.shots(), BULLET_FAN_RADIANS).map(bullet));
        events.push(Event::Shot(at));
    }

    pub(super) fn move_bullets(
        &mut self,
        level: &Level,
        grid: &Grid,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let largest_radius = self.largest_radius(level);
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            let reach = bullet.velocity.length() + RADIUS + largest_radius;
            // The dead are passed over, so each dies only once.
            let living = grid.near(Rect::centred(bullet.at, Vec2::splat(reach * 2.0)));
            let living = living.filter(|&index| self.enemies[index].health > 0.0);
            let hits =
                living.filter_map(|index| Some((bullet.hits(self.enemies[index].hitbox(level))?, index)));
            let first_hit = hits.min_by(|a, b| a.0.total_cmp(&b.0));
            first_hit.map(|(_, index)| self.damage_enemy(level, index, bullet.damage, rng, events)).is_none()
                && bullet.fly()
        });
        self.bullets = bullets;
        self.enemies.retain(|enemy| enemy.health > 0.0);
    }

    fn damage_enemy(
        &mut self,
        level: &Level,
        index: usize,
        damage: f32,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        enemy.health -= damage;
        enemy.flinch = Timer::new(FLINCH_TICKS);
        let (kind, at) = (enemy.kind, enemy.at);
        events.push(Event::Hit { kind, at, damage });
        if enemy.health <= 0.0 {
            events.push(Event::Killed { kind, at });
            self.kills += 1;
            self.score = self.score.saturating_add(level.enemies[kind].exp);
            self.growth.gain(level, level.enemies[kind].exp, events);
            if rng.chance(level.tuning.potion_chance) {
                self.potions.push(at);
            }
        }
    }

    pub(super) fn move_hexes(&mut self, level: &Level, events: &mut Vec<Event>) {
        self.hexes.retain_mut(|hex| {
            let hit = hex.hits(self.witch.hitbox()).is_some();
            if hit {
                self.witch.hurt(level, hex.damage, events);
            }
            !hit && hex.fly()
        });
    }
}
