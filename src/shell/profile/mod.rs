//! What is remembered about a player. `docs/playing.md` gives the format.

mod purse;
mod records;
mod settings;
mod settlement;
mod store;
#[cfg(test)]
mod tests;

pub use purse::Purse;
pub use records::{LevelRecord, Score};
pub use settings::{Quality, Settings};
pub use settlement::Settlement;
pub use store::{Store, Unfinished};

use super::Level;
use crate::level::text_of;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

const FORMAT: &str = "pentacade-profile";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub settings: Settings,
    /// By `Level::key`, or `GAME/@DATE` for a daily challenge.
    pub levels: BTreeMap<String, LevelRecord>,
    /// The date on which each was earned, by `GAME/ID`.
    pub achievements: BTreeMap<String, String>,
    /// By game.
    pub purses: BTreeMap<String, Purse>,
}

#[derive(Debug, PartialEq)]
enum Unreadable {
    Damaged,
    Newer,
}

impl Profile {
    pub fn is_one(bytes: &[u8]) -> bool {
        text_of(bytes).0.contains(&format!("\"{FORMAT}\""))
    }

    /// Also returns the whole document, which in an export holds replays too.
    fn parse(bytes: &[u8]) -> Result<(Self, Value), Unreadable> {
        let json: Value = serde_json::from_str(&text_of(bytes).0).map_err(|_| Unreadable::Damaged)?;
        match json["version"].as_u64().filter(|_| json["format"] == FORMAT) {
            Some(VERSION) => {
                let mut profile = Self::deserialize(&json).map_err(|_| Unreadable::Damaged)?;
                profile.settings.keep_in_range();
                Ok((profile, json))
            }
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn to_json(&self) -> Value {
        let Self { settings, levels, achievements, purses } = self;
        serde_json::json!({
            "format": FORMAT, "version": VERSION,
            "settings": settings, "levels": levels, "achievements": achievements, "purses": purses,
        })
    }

    /// Keeps the best of both. The order of merging does not matter, so two windows always agree.
    fn merge_records(&mut self, other: &Self) {
        for (key, record) in &other.levels {
            self.levels.entry(key.clone()).or_default().merge(record);
        }
        for (key, date) in &other.achievements {
            let first = self.achievements.get(key).map_or(date, |known| known.min(date));
            self.achievements.insert(key.clone(), first.clone());
        }
        for (game, purse) in &other.purses {
            if self.purses.get(game).is_none_or(|own| purse.earned > own.earned) {
                self.purses.insert(game.clone(), purse.clone());
            }
        }
    }

    pub fn purse(&self, game: &str) -> Purse {
        self.purses.get(game).cloned().unwrap_or_default()
    }

    pub fn record(&self, key: &str) -> LevelRecord {
        self.levels.get(key).cloned().unwrap_or_default()
    }

    /// Winning a level of the campaign opens the next. `classic` and endless levels are always open.
    pub fn is_unlocked(&self, levels: &[Level], index: usize) -> bool {
        let is_won = |level: &Level| self.record(&level.key()).won;
        !is_in_campaign(&levels[index])
            || is_won(&levels[index])
            || levels[..index].iter().rfind(|level| is_in_campaign(level)).is_none_or(is_won)
    }

    /// What "Play" starts: the campaign's next level, or else a level of the full game, or else `classic`.
    pub fn next_level<'a>(&self, levels: &'a [Level]) -> Option<&'a Level> {
        let unwon = levels.iter().find(|level| is_in_campaign(level) && !self.record(&level.key()).won);
        unwon
            .or_else(|| {
                levels.iter().find(|level| level.info().goals.is_endless() && level.info().id != "classic")
            })
            .or(levels.last())
    }
}

pub fn is_in_campaign(level: &Level) -> bool {
    level.info().id != "classic" && !level.info().goals.is_endless()
}
