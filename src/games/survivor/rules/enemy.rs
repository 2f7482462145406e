//! An enemy, and how it moves.

use super::coven::nearest_seat;
use super::level::Gait;
use super::witch::Witch;
use super::{EliteTrait, Level, Sky, Stance, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, sin};
use crate::engine::updater::per_tick;

/// The fraction of its knockback velocity that an enemy keeps each tick.
pub const KNOCKBACK_DECAY: f32 = 0.8;
const SLOWED_SPEED: f32 = 0.35;
const LURK_DISTANCE: f32 = 270.0;
const WEAVE_RADIANS_PER_TICK: f32 = 0.06;
/// A weaver's greatest sideways speed, as a multiple of its forward speed.
const WEAVE_AMPLITUDE: f32 = 1.2;
/// Weavers are up to this many ticks out of step with each other.
const WEAVE_OFFSETS: u32 = 100;
const LURK_CIRCLING_SPEED: f32 = 0.5;
/// A flanker heads for where she will be in a tick for each pixel or so between them, up to a limit.
const FLANK_TICKS_PER_PIXEL: f32 = 0.33;
const MAX_FLANK_TICKS: f32 = 120.0;
const MIN_KNOCKBACK_SQUARED: f32 = 1e-4;

/// One enemy. Thousands are moved and sorted on every tick, so the struct is kept small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub at: Vec2,
    pub previous_at: Vec2,
    /// What is left of a knockback, in pixels a tick.
    pub knockback: Vec2,
    /// The direction in which it crosses the sky, or aims its attack.
    pub direction: Vec2,
    pub radius: f32,
    pub health: f32,
    pub max_health: f32,
    /// A serial number, in order of spawning.
    pub id: u32,
    pub kind: u8,
    pub elite: Option<EliteTrait>,
    pub is_boss: bool,
    pub shield: u8,
    pub flinch_ticks: u8,
    pub phase: u8,
    /// The index of the current or next attack, among the phase's.
    pub attack: u8,
    pub stance: Stance,
    /// Ticks spent in the current stance, or those left if it is frozen.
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

    pub fn previous_hitbox(&self) -> Circle {
        Circle::new(self.previous_at, self.radius)
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn is_elite(&self) -> bool {
        self.elite.is_some()
    }

    /// Whether it is a boss or an elite. Those push the crowd aside, and are not pushed back.
    pub fn is_giant(&self) -> bool {
        self.is_boss || self.is_elite()
    }

    #[inline(always)]
    fn heading(&self, gait: Gait, witch: &Witch, tick: u32) -> Vec2 {
        let to_witch = witch.at - self.at;
        let toward = to_witch.normalize_or_zero();
        match gait {
            Gait::Chase => toward,
            Gait::Weave => {
                let angle = (tick + self.id % WEAVE_OFFSETS) as f32 * WEAVE_RADIANS_PER_TICK;
                toward + toward.perp() * WEAVE_AMPLITUDE * sin(angle)
            }
            Gait::Flank => {
                let ticks = (to_witch.length() * FLANK_TICKS_PER_PIXEL).min(MAX_FLANK_TICKS);
                (to_witch + witch.velocity() * ticks).normalize_or_zero()
            }
            Gait::Cross => self.direction,
            Gait::Lurk if to_witch.length() > LURK_DISTANCE => toward,
            Gait::Lurk => toward.perp() * LURK_CIRCLING_SPEED,
        }
    }
}

impl Survivor {
    pub(super) fn move_enemies(&mut self, level: &Level) {
        let focus = self.focus();
        let tick = self.tick;
        let haste = 1.0 + self.curse.enemy_speed;
        let has_obstacles = level.land.obstacle_spacing > 0.0;
        let view = self.visible_area(level);
        let leash = if level.sky == Sky::Open {
            level.tuning.leash
        } else {
            view.width() * 2.0
        };
        let mut leavers = Vec::new();
        for enemy in &mut self.enemies {
            let kind = &level.enemies[enemy.kind()];
            let to_focus = focus - enemy.at;
            let velocity = match enemy.stance {
                Stance::Roaming => {
                    let witch = &self.witches[nearest_seat(&self.witches, enemy.at)];
                    enemy.heading(kind.moves, witch, tick) * (per_tick(kind.speed) * haste)
                }
                Stance::Warning | Stance::Frozen => Vec2::ZERO,
                Stance::Charging => {
                    let charge = enemy.next_attack(level);
                    let speed = charge.map_or(0.0, |attack| per_tick(attack.speed()));
                    enemy.direction * speed
                }
            };
            enemy.previous_at = enemy.at;
            let speed_scale = if enemy.slow_ticks > 0 {
                SLOWED_SPEED
            } else {
                1.0
            };
            enemy.at += velocity * speed_scale + enemy.knockback;
            if has_obstacles && !kind.crosses() && !enemy.is_giant() {
                enemy.at = level.land.clear_of_obstacles(enemy.hitbox());
            }
            // Left to dwindle for ever, it would become a subnormal number, and those are slow.
            enemy.knockback = if enemy.knockback.length_squared() < MIN_KNOCKBACK_SQUARED {
                Vec2::ZERO
            } else {
                enemy.knockback * KNOCKBACK_DECAY
            };
            enemy.flinch_ticks = enemy.flinch_ticks.saturating_sub(1);
            enemy.slow_ticks = enemy.slow_ticks.saturating_sub(1);

            let is_left_behind = to_focus.length_squared() > leash * leash;
            if !is_left_behind {
                continue;
            }
            // An enemy that is left behind wraps to the far side of the screen, unless it was only
            // crossing.
            let margin = enemy.radius * 2.0;
            enemy.at = view.grown(margin, margin).edge_toward(to_focus);
            enemy.previous_at = enemy.at;
            enemy.direction = -to_focus.normalize();
            if kind.crosses() && !enemy.is_giant() {
                leavers.push(enemy.id);
            }
        }
        if !leavers.is_empty() {
            leavers.sort_unstable();
            self.enemies
                .retain(|enemy| leavers.binary_search(&enemy.id).is_err());
        }
    }
}
