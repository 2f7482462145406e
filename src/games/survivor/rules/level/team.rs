//! How a level changes for several players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct TeamTuning {
    /// The share by which each witch after the first increases the number of enemies in a wave.
    #[schemars(range(min = 0, max = 2))]
    pub horde: f32,
    /// The share by which each witch after the first increases a boss's health.
    #[schemars(range(min = 0, max = 5))]
    pub boss_health: f32,
    /// The share by which each witch after the first increases the experience that is gained.
    #[schemars(range(min = 0, max = 5))]
    pub experience: f32,
    /// What each witch after the first adds to every witch's `might`. A passive helps only the few
    /// weapons of the witch who holds it, so without this a team would be weaker than one alone.
    #[schemars(range(min = 0, max = 5))]
    pub might: f32,
    /// How long a friend must stay by a fallen witch to revive her, in seconds.
    #[schemars(range(min = 0.1, max = 600))]
    pub revive_time: f32,
}

/// No preset has these keys, so that a replay of one player does not. Replays of teams rest on these
/// values: to retune, give a preset the key.
impl Default for TeamTuning {
    fn default() -> Self {
        Self {
            horde: 0.25,
            boss_health: 0.35,
            experience: 0.12,
            might: 0.33,
            revive_time: 2.5,
        }
    }
}
