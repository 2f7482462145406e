//! What sets one bird apart from another: its size, its flap, what holding the button does, and spare lives.

use super::Level;
use crate::engine::math::Vec2;
use crate::engine::updater::per_tick;
use crate::run::Loadout;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BirdKind {
    /// Multiplies `birdWidth` and `birdHeight`. 1, if left out.
    #[schemars(range(min = 0.25, max = 1))]
    size: Option<f32>,
    /// Multiplies `flapSpeed`. 1, if left out.
    #[schemars(range(min = 0.5, max = 1.5))]
    flap: Option<f32>,
    /// What keeping the button down does, once the bird has stopped rising. Nothing, if left out.
    hold: Option<Hold>,
    /// The speed of that glide or dive, in px/s. 0, if left out.
    #[schemars(range(min = 0, max = 3000))]
    hold_speed: Option<f32>,
    /// How many crashes it flies on from. 0, if left out.
    #[schemars(range(min = 0, max = 9))]
    rebirths: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Hold {
    /// It sinks no faster than `holdSpeed`.
    Glide,
    /// It drops at `holdSpeed`, and levels out when the button is let go.
    Dive,
}

/// The bird of one flight, in pixels and ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bird {
    pub size: Vec2,
    pub flap_speed: f32,
    pub hold: Option<Hold>,
    pub hold_speed: f32,
    /// How many are left.
    pub rebirths: u32,
}

impl Bird {
    /// A bird that the level has no entry for flies as the tuning says.
    pub fn chosen(level: &Level, loadout: &Loadout) -> Self {
        let plain = BirdKind::default();
        let chosen = loadout.keys().find_map(|name| level.birds.get(name));
        let kind = chosen.unwrap_or(&plain);
        Self {
            size: level.bird_size * kind.size.unwrap_or(1.0),
            flap_speed: level.flap_speed * kind.flap.unwrap_or(1.0),
            hold: kind.hold,
            hold_speed: per_tick(kind.hold_speed.unwrap_or(0.0)),
            rebirths: kind.rebirths.unwrap_or(0),
        }
    }
}
