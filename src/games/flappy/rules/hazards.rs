//! The biomes, and the hazard of each. Where a hazard is follows from the time left until it meets the bird.

use super::{BIRD_X, Level};
use crate::engine::collision::Capsule;
use crate::engine::math::{Vec2, unit_at, vec2};
use crate::engine::updater::TICK;
use schemars::JsonSchema;
use serde::Deserialize;

const SAIL_LENGTH: f32 = 61.0;
const SAIL_RADIANS_A_SECOND: f32 = 2.2;
/// In px/s², for the fish's leap.
const GRAVITY: f32 = 700.0;
/// The middle of an icicle that has yet to fall.
const HANGING_Y: f32 = 40.0;
/// In px/s. Any faster, and it would hit a bird that is well clear of the ring that marks its place.
const ICICLE_SPEED: f32 = 170.0;
const ICICLE_HALF_LENGTH: f32 = 29.0;
const FIREBALL_SPEED: f32 = 660.0;
/// How long before it meets the bird a hazard gives its warning, and a fireball stops aiming.
pub const WARNING_SECONDS: f32 = 2.0;
pub const LOCK_SECONDS: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Biome {
    Town,
    Coast,
    Peaks,
    Embers,
}

impl Biome {
    pub const COUNT: u32 = 4;

    pub fn next(self) -> Self {
        match self {
            Self::Town => Self::Coast,
            Self::Coast => Self::Peaks,
            Self::Peaks => Self::Embers,
            Self::Embers => Self::Town,
        }
    }

    pub fn hazard(self) -> HazardKind {
        match self {
            Self::Town => HazardKind::Propeller,
            Self::Coast => HazardKind::Fish,
            Self::Peaks => HazardKind::Icicle,
            Self::Embers => HazardKind::Fireball,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum HazardKind {
    /// Turns about `y`, and lies level as the bird passes.
    Propeller,
    /// Leaps from the ground, up to `y`.
    Fish,
    /// Falls from the top, and has reached `y` as the bird passes.
    Icicle,
    /// Flies in fast from the right.
    Fireball,
}

impl HazardKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Propeller => "propeller",
            Self::Fish => "fish",
            Self::Icicle => "icicle",
            Self::Fireball => "fireball",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub kind: HazardKind,
    /// When it meets the bird, in ticks since the first flap.
    pub arrival: u32,
    /// Its height then.
    pub y: f32,
    /// Whether `y` follows the bird, until `LOCK_SECONDS` are left.
    pub aims: bool,
}

impl Hazard {
    /// Negative once it has passed. `clock` is in ticks since the first flap.
    pub fn seconds_left(&self, clock: f32) -> f32 {
        (self.arrival as f32 - clock) * TICK
    }

    pub fn centre(&self, level: &Level, clock: f32) -> Vec2 {
        let seconds = self.seconds_left(clock);
        let x = BIRD_X + (self.arrival as f32 - clock) * level.scroll_speed;
        match self.kind {
            HazardKind::Propeller => vec2(x, self.y),
            HazardKind::Fish => vec2(x, self.y + GRAVITY / 2.0 * seconds * seconds),
            HazardKind::Icicle => vec2(x, (self.y - ICICLE_SPEED * seconds).max(HANGING_Y)),
            HazardKind::Fireball => vec2(BIRD_X + FIREBALL_SPEED * seconds, self.y),
        }
    }

    pub fn hitbox(&self, level: &Level, clock: f32) -> Capsule {
        let (half_length, radius) = match self.kind {
            HazardKind::Propeller => {
                let angle = self.seconds_left(clock) * SAIL_RADIANS_A_SECOND;
                (unit_at(angle) * SAIL_LENGTH, 9.0)
            }
            HazardKind::Fish => (Vec2::ZERO, 22.0),
            HazardKind::Icicle => (Vec2::Y * ICICLE_HALF_LENGTH, 11.0),
            HazardKind::Fireball => (Vec2::ZERO, 18.0),
        };
        let centre = self.centre(level, clock);
        Capsule {
            ends: [centre - half_length, centre + half_length],
            radius,
        }
    }
}
