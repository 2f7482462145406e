//! The enemies: how they come, chase, jostle and shoot.

use super::shots::{Shot, fan};
use super::{Event, Level, Survivor};
use crate::engine::collision::{Circle, Grid};
use crate::engine::math::{SCREEN, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};

/// Waves beyond this are dropped, so that no level can slow the game to a stop.
const MOST_ENEMIES: usize = 2000;
const MOST_HEXES: usize = 2000;
const HEX_FAN_RADIANS: f32 = 0.3;
/// The share of an overlap that each of two enemies gives way by, each tick.
const GIVE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: usize,
    pub at: Vec2,
    pub was: Vec2,
    pub health: f32,
    /// Runs for a moment after each hit.
    pub flinch: Timer,
    pub reload: Timer,
}

impl Enemy {
    pub fn new(level: &Level, kind: usize, at: Vec2) -> Self {
        let reload = Timer::new(level.enemies[kind].shoots.as_ref().map_or(0, |gun| ticks(gun.every)));
        Self { kind, at, was: at, health: level.enemies[kind].health, flinch: Timer::default(), reload }
    }

    pub fn hitbox(&self, level: &Level) -> Circle {
        Circle::new(self.at, level.enemies[self.kind].radius)
    }
}

impl Survivor {
    pub(super) fn spawn_waves(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        for wave in level.waves.iter().filter(|wave| wave.is_due(self.tick)) {
            let kind = &level.enemies[wave.kind];
            let room = (MOST_ENEMIES + if kind.boss { 20 } else { 0 }).saturating_sub(self.enemies.len());
            for _ in 0..room.min(wave.count as usize) {
                let at = vec2(
                    SCREEN.x + kind.radius * 2.0 + rng.between(0.0, 80.0),
                    rng.between(30.0, SCREEN.y - 30.0),
                );
                self.enemies.push(Enemy::new(level, wave.kind, at));
                events.push(Event::Spawned { kind: wave.kind, at });
            }
        }
    }

    pub(super) fn move_enemies(&mut self, level: &Level, events: &mut Vec<Event>) {
        for enemy in &mut self.enemies {
            let kind = &level.enemies[enemy.kind];
            let toward = (self.witch.at - enemy.at).normalize_or_zero();
            enemy.was = enemy.at;
            enemy.at += toward * per_tick(kind.speed);
            enemy.flinch.tick();
            // Nothing shoots from off the screen.
            if let Some(gun) = kind.shoots.as_ref().filter(|_| enemy.at.x < SCREEN.x) {
                enemy.reload.tick();
                if self.hexes.len() < MOST_HEXES && enemy.reload.fire(ticks(gun.every)) {
                    let hex =
                        |way| Shot { at: enemy.at, velocity: way * per_tick(gun.speed), damage: gun.damage };
                    self.hexes.extend(fan(toward, gun.count, HEX_FAN_RADIANS).map(hex));
                    events.push(Event::EnemyShot { kind: enemy.kind, at: enemy.at });
                }
            }
        }
    }

    /// Pushes overlapping enemies apart, and returns the grid that found them.
    pub(super) fn separate_enemies(&mut self, level: &Level) -> Grid {
        let grid = Grid::new(self.enemies.iter().map(|enemy| enemy.at), self.largest_radius(level) * 2.0);
        grid.for_each_pair(|a, b| {
            let (first, second) = (self.enemies[a].hitbox(level), self.enemies[b].hitbox(level));
            if first.overlaps(second) {
                let apart = first.centre - second.centre;
                let overlap = first.radius + second.radius - apart.length();
                let push = apart.try_normalize().unwrap_or(Vec2::Y) * overlap * GIVE;
                for (index, push) in [(a, push), (b, -push)] {
                    if !level.enemies[self.enemies[index].kind].boss {
                        self.enemies[index].at += push;
                    }
                }
            }
        });
        grid
    }

    pub(super) fn largest_radius(&self, level: &Level) -> f32 {
        self.enemies.iter().map(|enemy| level.enemies[enemy.kind].radius).fold(0.0, f32::max)
    }
}
