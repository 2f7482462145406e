//! How a level changes for several players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct TeamTuning {
    /// The lives that each player after the first adds to those that a team shares.
    #[schemars(range(min = 1, max = 99))]
    pub lives: u32,
    /// The share by which each player after the first increases the number of enemies.
    #[schemars(range(min = 0, max = 2))]
    pub crowd: f32,
    /// The share by which each player after the first increases a boss's health.
    #[schemars(range(min = 0, max = 5))]
    pub boss_health: f32,
}

/// No preset has these keys, so that a replay of one player does not. Replays of teams rest on these
/// values: to retune, give a preset the key.
impl Default for TeamTuning {
    fn default() -> Self {
        Self {
            lives: 2,
            crowd: 0.5,
            boss_health: 0.4,
        }
    }
}
