//! The settings and numbers that apply to a whole level.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Sky {
    Scrolling,
    Open,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Night,
    Marsh,
    Peaks,
    Citadel,
    Void,
    Gallery,
    Belfry,
}

impl Scenery {
    pub fn name(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Marsh => "marsh",
            Self::Peaks => "peaks",
            Self::Citadel => "citadel",
            Self::Void => "void",
            Self::Gallery => "gallery",
            Self::Belfry => "belfry",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Experience {
    Kill,
    Gems,
}

#[derive(Deserialize, JsonSchema)]
pub struct Drops {
    /// Heals `amount`, as a share of her health.
    pub potion: DropRule,
    /// Draws in every gem and coin.
    pub magnet: DropRule,
    /// Does `amount` of damage to every enemy in sight, except a boss.
    pub bomb: DropRule,
    /// Pays `amount` coins. Her `greed` multiplies all the coins of a run.
    pub coins: DropRule,
    /// Evolves a weapon or raises an upgrade, and pays `amount` coins. An elite always drops one.
    pub chest: DropRule,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DropRule {
    /// The chance that a kill drops it, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f32,
    /// The least time between two of these drops, in seconds.
    #[schemars(range(min = 0, max = 3600))]
    pub gap: f32,
    /// How much it does.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub amount: f32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The witch's health. Her `health` bonus multiplies it.
    #[schemars(range(min = 1, max = 100_000))]
    pub health: f32,
    /// In a scrolling sky, her speed up and down, in px/s. Her `speed` bonus multiplies it.
    #[schemars(range(min = 0, max = 2000))]
    pub vertical_speed: f32,
    /// In a scrolling sky, her speed to the right, in px/s. Her `speed` bonus multiplies it.
    #[schemars(range(min = 0, max = 2000))]
    pub forward_speed: f32,
    /// In a scrolling sky, her speed to the left, in px/s. Her `speed` bonus multiplies it.
    #[schemars(range(min = 0, max = 2000))]
    pub back_speed: f32,
    /// How fast a scrolling sky, and drops with it, drift left, in px/s.
    #[schemars(range(min = 1, max = 2000))]
    pub scroll_speed: f32,
    /// In an open sky, her speed in every direction, in px/s. Her `speed` bonus multiplies it.
    #[schemars(range(min = 0, max = 2000))]
    pub open_speed: f32,
    /// In an open sky, an enemy left this far behind comes round again, in px.
    #[schemars(range(min = 900, max = 1_000_000))]
    pub leash: f32,
    /// How long nothing can hurt her after a hit, in seconds.
    #[schemars(range(min = 0.02, max = 30))]
    pub invulnerable_time: f32,
    /// The time for the arcane shield to regain a charge, in seconds.
    #[schemars(range(min = 0.1, max = 600))]
    pub shield_recharge: f32,
    /// How near a gem or a coin must be to fly to her, in px. Her `pull` multiplies it.
    #[schemars(range(min = 0, max = 5000))]
    pub pull_radius: f32,
    /// The experience that level 1 needs. Each level needs this much more than the last.
    #[schemars(range(min = 1, max = 100_000))]
    pub exp_step: u32,
    /// How many weapons she can hold, and how many passives.
    #[schemars(range(min = 1, max = 6))]
    pub slots: u32,
    /// How much likelier a card is to be for something that she holds. At 1, all are alike.
    #[schemars(range(min = 1, max = 100))]
    pub held_weight: u32,
    /// Whether a card that would do nothing for her as she is, such as more Amount for an aura, is held back.
    pub useful_cards_only: bool,
    /// How many times in a run the cards can be dealt again.
    #[schemars(range(min = 0, max = 99))]
    pub rerolls: u32,
    /// How many times a pick can be passed up, for half a level's experience.
    #[schemars(range(min = 0, max = 99))]
    pub skips: u32,
    /// How many cards can be removed from the run.
    #[schemars(range(min = 0, max = 99))]
    pub banishes: u32,
    /// The share of her health that the healing card gives, when there is nothing else to offer.
    #[schemars(range(min = 0, max = 1))]
    pub card_heal: f32,
    /// The coins that the other card pays. Her `greed` multiplies all the coins of a run.
    #[schemars(range(min = 0, max = 100_000))]
    pub card_coins: u32,
    /// The coins that a win pays. Her `greed` multiplies all the coins of a run.
    #[schemars(range(min = 0, max = 100_000))]
    pub win_coins: u32,
    /// The coins that each minute of flight pays, won or lost. Her `greed` multiplies all the coins of a run.
    #[schemars(range(min = 0, max = 10_000))]
    pub coins_per_minute: u32,
    /// The share by which new enemies' health grows each minute, compounded. At 0, each has the `health` of
    /// its kind.
    #[schemars(range(min = 0, max = 2))]
    pub health_growth: f32,
    /// The share by which enemies' damage grows each minute, not compounded.
    #[schemars(range(min = 0, max = 2))]
    pub damage_growth: f32,
    /// Multiplies an elite's health.
    #[schemars(range(min = 1, max = 1000))]
    pub elite_health: f32,
    /// While this many enemies are alive, there is no room for more, except bosses and elites.
    #[schemars(range(min = 1, max = 5000))]
    pub most_enemies: u32,
    /// Whether an enemy that finds no room waits for some. If not, it never comes.
    pub queue_spawns: bool,
    /// Whether enemies of very different sizes are pushed apart a size at a time, which is far faster.
    pub crowd_by_size: bool,
}
