//! What a player can choose about a run of a level, besides what the shop sells, and what there is to find in it.

use crate::engine::message::Key;
use crate::engine::words::Words;

#[derive(Default)]
pub struct LevelOptions {
    /// The heroes that the level has rules for. `None` if they differ only in looks.
    pub heroes: Option<Vec<String>>,
    pub tiers: Option<Tiers>,
    /// Whether something is hidden in the level.
    pub has_secret: bool,
}

/// Steps of difficulty. Each keeps the rules of those below it, and is opened by a win at the one before.
pub struct Tiers {
    /// The loadout's key for the chosen tier.
    pub key: &'static str,
    pub title: Key,
    /// Tier 1 comes first.
    pub rules: Vec<TierRule>,
}

pub struct TierRule {
    pub title: Words,
    pub description: Words,
    /// How much more a run pays, with the tiers below counted.
    pub extra_pay_percent: u32,
}

impl LevelOptions {
    pub fn top_tier(&self) -> u32 {
        self.tiers
            .as_ref()
            .map_or(0, |tiers| tiers.rules.len() as u32)
    }
}
