//! Each level's stars and its ten best results, the achievements and the missions.

use super::EntryId;
use super::team_records::is_team_key;
use crate::catalogue::campaign::key_prefix_of;
use crate::engine::updater::TICK;
use crate::text::tr;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const MAX_SCORES: usize = 10;
const MAX_STARS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub score: u32,
    pub ticks: u32,
    pub won: bool,
    /// The date in UTC, such as "2026-12-25".
    pub date: String,
    pub seed: u64,
    /// The run that set this score. A run gets one row in the table, however often it ends. Version
    /// 1 had no run ids.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<EntryId>,
    /// Who it was set with, in a level where heroes differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LevelRecord {
    pub won: bool,
    pub stars: u8,
    /// Whether a faster win ranks higher, whatever its score.
    pub by_time: bool,
    /// The highest tier of difficulty that has been won.
    pub tier: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret_found: bool,
    /// The top scores, best first.
    pub scores: Vec<Score>,
}

/// A time to a hundredth of a second.
pub fn time_text(ticks: u32) -> String {
    let seconds = format!("{:.2}", ticks as f32 * TICK);
    tr!("profile-best-time", seconds = seconds)
}

impl LevelRecord {
    pub fn merge(&mut self, other: &Self) {
        self.won |= other.won;
        self.by_time |= other.by_time;
        self.secret_found |= other.secret_found;
        self.tier = self.tier.max(other.tier);
        self.stars = self.stars.max(other.stars).min(MAX_STARS);
        let mut scores = [self.scores.as_slice(), &other.scores].concat();
        scores.sort_by_cached_key(|score| self.rank(score));
        scores.dedup();
        let mut runs_seen = BTreeSet::new();
        scores.retain(|score| match &score.run {
            Some(run) => runs_seen.insert(run.clone()),
            None => true,
        });
        scores.truncate(MAX_SCORES);
        self.scores = scores;
    }

    /// The sort key of a score: lower is better. Of two equal results, the earlier ranks first.
    fn rank(&self, score: &Score) -> impl Ord + use<> {
        let time = if score.won { score.ticks } else { 0 };
        let age = (score.date.clone(), score.run.clone());
        (
            self.headline_rank(score),
            Reverse(score.score),
            time,
            age,
            score.seed,
            score.ticks,
        )
    }

    /// The part of the rank that `figure` shows.
    fn headline_rank(&self, score: &Score) -> (bool, i64) {
        let figure = if self.by_time && score.won {
            i64::from(score.ticks)
        } else {
            -i64::from(score.score)
        };
        (!score.won, figure)
    }

    /// Whether a result is a new best. A tie is not.
    pub fn is_beaten_by(&self, score: &Score) -> bool {
        match self.scores.first() {
            Some(best) => self.headline_rank(score) < self.headline_rank(best),
            None => score.won || score.score > 0,
        }
    }

    /// Formats the time or the score, whichever this level ranks by.
    pub fn figure(&self, score: &Score) -> String {
        if self.by_time && score.won {
            time_text(score.ticks)
        } else {
            score.score.to_string()
        }
    }

    /// The ticks of the fastest win, in a level that ranks by time.
    pub fn best_time(&self) -> Option<u32> {
        let best = self.scores.first()?;
        (self.by_time && best.won).then_some(best.ticks)
    }

    pub fn best(&self) -> Option<String> {
        self.scores.first().map(|score| self.figure(score))
    }
}

/// The game and the date, if `key` is that of one of version 1's daily challenges.
pub fn daily_of(key: &str) -> Option<(&str, &str)> {
    let (game, date) = key.split_once("/@")?;
    let is_date = date.starts_with(|first: char| first.is_ascii_digit());
    is_date.then_some((game, date))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Each level's record, by `Level::key` or `Outline::key_of`, by `GAME/@world-N` for a run through a world, or by
    /// `GAME/@DATE` for one of version 1's daily challenges.
    pub levels: BTreeMap<String, LevelRecord>,
    /// The date on which each achievement was earned, by `GAME/ID`.
    pub achievements: BTreeMap<String, String>,
    /// The missions that are done, as `GAME/ID`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub missions: BTreeSet<String>,
}

impl Records {
    /// Keeps the best of both.
    pub fn merge(&mut self, other: &Self) {
        for (key, record) in &other.levels {
            self.levels.entry(key.clone()).or_default().merge(record);
        }
        for (key, date) in &other.achievements {
            self.award(key, date);
        }
        self.missions.extend(other.missions.iter().cloned());
    }

    pub fn award(&mut self, achievement: &str, date: &str) {
        let earned_on = self.achievements.get(achievement);
        if earned_on.is_none_or(|earned_on| date < earned_on.as_str()) {
            self.achievements.insert(achievement.into(), date.into());
        }
    }

    /// Whether `other` has nothing to add.
    pub fn includes(&self, other: &Self) -> bool {
        let mut merged = Self::default();
        merged.merge(self);
        let before = merged.clone();
        merged.merge(other);
        merged == before
    }

    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.levels.values().flat_map(|record| &record.scores)
    }

    /// A team's are its own, and so are a campaign's.
    pub fn stars(&self) -> usize {
        let is_counted = |key: &str| !is_team_key(key) && key_prefix_of(key).is_none();
        let solo = self.levels.iter().filter(|(key, _)| is_counted(key));
        solo.map(|(_, record)| usize::from(record.stars)).sum()
    }
}
