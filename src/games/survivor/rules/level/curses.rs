//! The tiers of difficulty that a player can choose. Each adds its rule to those below it.

use super::waves::{self, Wave, WaveFile};
use crate::engine::words::Words;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

/// The loadout's key for the chosen tier.
pub const CURSE: &str = "curse";

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CurseFile {
    /// What the player sees it called.
    #[schemars(length(max = 60))]
    title: Words,
    /// Its rule, in a sentence.
    #[schemars(length(max = 200))]
    describe: Words,
    /// What it changes.
    #[serde(default)]
    adds: CurseEffect,
    /// More enemies, besides those of `waves`.
    #[serde(default)]
    #[schemars(length(max = 100))]
    waves: Vec<WaveFile>,
}

/// Shares add up over the tiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct CurseEffect {
    /// More coins, as a share.
    #[schemars(range(min = 0, max = 10))]
    pub pay: f32,
    /// Faster enemies, as a share.
    #[schemars(range(min = 0, max = 2))]
    pub enemy_speed: f32,
    /// Tougher enemies, as a share.
    #[schemars(range(min = 0, max = 10))]
    pub enemy_health: f32,
    /// More bouts of the land's hazard, as a share.
    #[schemars(range(min = 0, max = 2))]
    pub hazard_rate: f32,
    /// The chance that an enemy fires a shot as it dies.
    #[schemars(range(min = 0, max = 1))]
    pub last_shot: f32,
    /// Whether potions and shrines are gone.
    pub famine: bool,
}

pub struct Curse {
    pub title: Words,
    pub describe: Words,
    /// With the tiers below it counted.
    pub total: CurseEffect,
    pub waves: Vec<Wave>,
}

pub fn compile(
    files: Vec<CurseFile>,
    enemies: &[String],
    diagnostics: &mut Diagnostics,
) -> Vec<Curse> {
    let mut total = CurseEffect::default();
    let mut curses = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        total.pay += file.adds.pay;
        total.enemy_speed += file.adds.enemy_speed;
        total.enemy_health += file.adds.enemy_health;
        total.hazard_rate += file.adds.hazard_rate;
        total.last_shot += file.adds.last_shot;
        total.famine |= file.adds.famine;
        let path = format!("curses/{index}/waves");
        curses.push(Curse {
            title: file.title,
            describe: file.describe,
            total,
            waves: waves::compile(file.waves, &path, enemies, diagnostics),
        });
    }
    curses
}
