//! A level's stars and its ten best results.

use crate::engine::updater::TICK;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const MOST_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub score: u32,
    pub ticks: u32,
    pub won: bool,
    /// In UTC, such as "2026-12-25".
    pub date: String,
    /// Tells two runs with the same figures apart.
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LevelRecord {
    pub won: bool,
    pub stars: u8,
    /// Whether a faster win ranks higher, whatever its score.
    pub by_time: bool,
    /// Best first.
    pub scores: Vec<Score>,
}

impl LevelRecord {
    pub fn merge(&mut self, other: &Self) {
        self.won |= other.won;
        self.by_time |= other.by_time;
        self.stars = self.stars.max(other.stars).min(3);
        self.scores.extend_from_slice(&other.scores);
        let by_time = self.by_time;
        self.scores.sort_by_key(|run| {
            let time = if run.won { run.ticks } else { 0 };
            (
                !run.won,
                if by_time { time } else { 0 },
                Reverse(run.score),
                time,
                run.date.clone(),
                run.seed,
                run.ticks,
            )
        });
        self.scores.dedup();
        self.scores.truncate(MOST_SCORES);
    }

    /// The figure that it ranks by, for people.
    pub fn figure(&self, run: &Score) -> String {
        match self.by_time && run.won {
            true => format!("{:.2} s", run.ticks as f32 * TICK),
            false => run.score.to_string(),
        }
    }

    pub fn best(&self) -> Option<String> {
        self.scores.first().map(|run| self.figure(run))
    }
}
