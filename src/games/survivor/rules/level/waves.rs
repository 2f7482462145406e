//! When enemies come, and in what shape.

use super::Named;
use crate::engine::message::{key, msg};
use crate::engine::updater::ticks;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct WaveFile {
    /// When the first group comes, in seconds.
    #[schemars(range(min = 0, max = 36_000))]
    at: f32,
    /// The kind of enemy.
    enemy: Named,
    /// How many are in a group. One, if left out.
    #[schemars(range(min = 1, max = 1000))]
    count: Option<u32>,
    /// The time between groups, in seconds. If left out, there is one group.
    #[schemars(range(min = 0.02, max = 3600))]
    every: Option<f32>,
    /// When the groups stop, in seconds. If left out, they never do.
    #[schemars(range(min = 0, max = 36_000))]
    until: Option<f32>,
    /// The shape of a group. Scattered, if left out.
    formation: Option<Formation>,
    /// An elite has `tuning.eliteHealth` times the health, 1.8 times the radius and 10 times the `exp`, and
    /// drops a chest.
    #[serde(default)]
    elite: bool,
    /// What is special about an elite. Nothing, if left out.
    #[serde(rename = "trait")]
    elite_trait: Option<EliteTrait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EliteTrait {
    Plain,
    /// It is 1.6 times as fast.
    Swift,
    /// Every 4 s, it gets a shield that takes 8 hits.
    Warded,
    /// It bursts into a ring of shots when it dies.
    Volatile,
    /// It fires a fan of shots every 2.5 s.
    Spiteful,
    /// It slows her while she is near.
    Chilling,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// From anywhere along the edge.
    Scattered,
    /// All round her, closing in.
    Ring,
    /// In a tight flock, from one side.
    Swarm,
    /// In a line as wide as the screen, from one side.
    Wall,
    /// In two lines, from opposite sides.
    Pincer,
    /// In a curved line across the way that she is flying.
    Ambush,
}

#[derive(Clone, Copy)]
pub struct Wave {
    pub kind: usize,
    pub count: u32,
    pub formation: Formation,
    pub elite: Option<EliteTrait>,
    first_tick: u32,
    last_tick: u32,
    every_ticks: u32,
}

impl Wave {
    pub fn is_due(&self, tick: u32) -> bool {
        (self.first_tick..=self.last_tick).contains(&tick)
            && (tick - self.first_tick).is_multiple_of(self.every_ticks)
    }

    /// How many it sends in all, if it ends.
    pub(super) fn supply(&self) -> Option<u32> {
        if self.last_tick == u32::MAX {
            return None;
        }
        let groups = self.last_tick.saturating_sub(self.first_tick) / self.every_ticks + 1;
        Some(groups.saturating_mul(self.count))
    }
}

pub fn compile(
    waves: Vec<WaveFile>,
    path: &str,
    enemies: &[String],
    diagnostics: &mut Diagnostics,
) -> Vec<Wave> {
    let mut compiled = Vec::new();
    for (index, mut wave) in waves.into_iter().enumerate() {
        let enemy_path = format!("{path}/{index}/enemy");
        wave.enemy.resolve(
            &enemy_path,
            key!("survivor-unknown-enemy"),
            enemies,
            diagnostics,
        );
        if wave.until.is_some_and(|until| until < wave.at) {
            diagnostics.error(
                &format!("{path}/{index}/until"),
                msg!("survivor-wave-ends-before-start"),
            );
        }
        if wave.elite_trait.is_some() && !wave.elite {
            let trait_path = format!("{path}/{index}/trait");
            diagnostics.warning(&trait_path, msg!("survivor-trait-of-no-elite"));
        }
        let elite_trait = wave.elite_trait.unwrap_or(EliteTrait::Plain);
        // The first step of a run is tick 1.
        let first_tick = ticks(wave.at).max(1);
        let last_tick = match (wave.every, wave.until) {
            (None, _) => first_tick,
            (Some(_), Some(until)) => ticks(until).max(first_tick),
            (Some(_), None) => u32::MAX,
        };
        compiled.push(Wave {
            kind: wave.enemy.index,
            count: wave.count.unwrap_or(1),
            formation: wave.formation.unwrap_or(Formation::Scattered),
            elite: wave.elite.then_some(elite_trait),
            first_tick,
            last_tick,
            every_ticks: wave.every.map_or(1, ticks),
        });
    }
    compiled
}
