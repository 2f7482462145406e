//! What an open sky has in it besides enemies: its edges, obstacles, sites and hazard.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Land {
    /// From wall to wall, in px, and at least 400. At 0 there is no end to it.
    #[schemars(range(min = 0, max = 100_000))]
    pub width: f32,
    /// From wall to wall, in px, and at least 400. With a `width` of 0, it makes a corridor.
    #[schemars(range(min = 0, max = 100_000))]
    pub height: f32,
    /// About how far apart obstacles are, in px, and at least 320. They stop her, enemy shots, and all
    /// enemies but giants and those that cross. At 0 there are none.
    #[schemars(range(min = 0, max = 10_000))]
    pub obstacle_spacing: f32,
    /// The time between sites, in seconds: a chest, an altar and a shrine, by turns. At 0 there are none.
    #[schemars(range(min = 0, max = 3600))]
    pub site_every: f32,
    /// The danger of the land itself.
    pub hazard: Hazard,
    /// The time from one bout of it to the next, in seconds.
    #[schemars(range(min = 8, max = 3600))]
    pub hazard_every: f32,
    /// The health that it takes, at the start of a run. Each minute adds `tuning.damageGrowth` times this.
    #[schemars(range(min = 0, max = 10_000))]
    pub hazard_damage: f32,
}

impl Land {
    pub fn is_empty(&self) -> bool {
        let features = [
            self.width,
            self.height,
            self.obstacle_spacing,
            self.site_every,
        ];
        features == [0.0; 4] && self.hazard == Hazard::None
    }

    pub fn is_a_corridor(&self) -> bool {
        self.width == 0.0 && self.height > 0.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Hazard {
    #[default]
    None,
    /// Patches of gas slow and hurt her, and swell in each bout.
    Mire,
    /// A wind pushes her, and carries icicles.
    Gale,
    /// A crack opens across her path, and bursts along its length.
    Eruption,
    /// A well opens ahead of her, and pulls her toward its core.
    Vortex,
    /// A wall of fog comes from the left, and surges in each bout.
    Fog,
    /// Two rays sweep round, like the hands of a clock.
    Hands,
}
