//! An enemy, and how it moves.

use super::level::Gait;
use super::{Level, Sky, Stance, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, sin};
use crate::engine::updater::per_tick;

/// The share of a knockback that is still to come after each tick.
pub const RECOIL: f32 = 0.8;
const SLOWED: f32 = 0.35;
const LURK_DISTANCE: f32 = 270.0;
const WEAVE_RADIANS_A_TICK: f32 = 0.06;

/// Thousands are moved and sorted on every tick, so it is kept small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub at: Vec2,
    pub was: Vec2,
    /// What is left of a knockback, in pixels a tick.
    pub recoil: Vec2,
    /// The way that it crosses, or that its attack is aimed.
    pub way: Vec2,
    pub radius: f32,
    pub health: f32,
    pub most_health: f32,
    /// Its place in the order of birth.
    pub id: u32,
    pub kind: u8,
    pub is_elite: bool,
    pub is_boss: bool,
    pub shield: u8,
    pub flinch_ticks: u8,
    pub phase: u8,
    /// Which of the phase's attacks is next, how far along it is, and for how many ticks it has been.
    pub attack: u8,
    pub stance: Stance,
    pub stance_ticks: u16,
    pub slow_ticks: u16,
}

impl Enemy {
    pub fn kind(&self) -> usize {
        self.kind.into()
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, self.radius)
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// One of the few large ones, which push the crowd aside and are not pushed back.
    pub fn is_giant(&self) -> bool {
        self.is_boss || self.is_elite
    }

    fn heading(&self, gait: Gait, to_witch: Vec2, tick: u32) -> Vec2 {
        let toward = to_witch.normalize_or_zero();
        match gait {
            Gait::Chase => toward,
            Gait::Weave => {
                toward
                    + toward.perp()
                        * 1.2
                        * sin((tick + self.id % 100) as f32 * WEAVE_RADIANS_A_TICK)
            }
            Gait::Cross => self.way,
            Gait::Lurk if to_witch.length() > LURK_DISTANCE => toward,
            Gait::Lurk => toward.perp() * 0.5,
        }
    }
}

impl Survivor {
    pub(super) fn move_enemies(&mut self, level: &Level) {
        let (witch, tick, view) = (self.witch.at, self.tick, self.view(level));
        let leash = if level.sky == Sky::Open {
            level.tuning.leash
        } else {
            view.width() * 2.0
        };
        self.enemies.retain_mut(|enemy| {
            let (kind, to_witch) = (&level.enemies[enemy.kind()], witch - enemy.at);
            let velocity = match enemy.stance {
                Stance::Roaming => enemy.heading(kind.moves, to_witch, tick) * per_tick(kind.speed),
                Stance::Warning => Vec2::ZERO,
                Stance::Charging => {
                    enemy.way
                        * enemy
                            .next_attack(level)
                            .map_or(0.0, |attack| per_tick(attack.speed()))
                }
            };
            enemy.was = enemy.at;
            enemy.at += velocity * if enemy.slow_ticks > 0 { SLOWED } else { 1.0 } + enemy.recoil;
            // Left to dwindle for ever, it would become a subnormal number, and those are slow.
            enemy.recoil = if enemy.recoil.length_squared() < 1e-4 {
                Vec2::ZERO
            } else {
                enemy.recoil * RECOIL
            };
            enemy.flinch_ticks = enemy.flinch_ticks.saturating_sub(1);
            enemy.slow_ticks = enemy.slow_ticks.saturating_sub(1);

            let is_lost = to_witch.length_squared() > leash * leash;
            if is_lost {
                enemy.at = view
                    .grown(enemy.radius * 2.0, enemy.radius * 2.0)
                    .edge_toward(to_witch);
                (enemy.was, enemy.way) = (enemy.at, -to_witch.normalize());
            }
            !is_lost || !kind.crosses() || enemy.is_giant()
        });
    }
}
