//! Keeps the replay of each level's best run.

use super::team_records::is_team_key;
use super::{Score, Store, daily_of};
use crate::engine::digest::Digest;
use crate::run::Replay;

/// How many of a game's latest daily replays are kept, besides its best. A browser's storage could
/// not hold a year's.
const RECENT_DAILIES_KEPT: usize = 7;

/// Hashes the key, because it holds a level id, which must never become part of a path.
fn storage_key(key: &str) -> String {
    format!("replays/{:016x}.replay", Digest::EMPTY.text(key).value())
}

fn game_of_daily(key: &str) -> Option<&str> {
    daily_of(key).map(|(game, _date)| game)
}

impl Store {
    fn best_score(&self, key: &str) -> Option<&Score> {
        self.profile.records.levels.get(key)?.scores.first()
    }

    pub fn best_replay(&self, key: &str) -> Option<Vec<u8>> {
        let best = self.best_score(key)?;
        // Version 1 kept one daily replay a game, under the game's name.
        let keys = [Some(key), game_of_daily(key)];
        for key in keys.into_iter().flatten() {
            if let Ok(Some(bytes)) = self.storage.read(&storage_key(key))
                && is_replay_of(&bytes, best)
            {
                return Some(bytes);
            }
        }
        None
    }

    /// Whether `text` is the level's best run, and is not stored yet. No screen shows a team's.
    pub(super) fn wants_replay(&self, key: &str, text: &str) -> bool {
        !is_team_key(key)
            && self
                .best_score(key)
                .is_some_and(|best| is_replay_of(text.as_bytes(), best))
            && !self.old_dailies(key).contains(&key)
            && self.best_replay(key).is_none()
    }

    /// Stores `text` if it is wanted, and returns whether it was.
    pub(super) fn offer_replay(&mut self, key: &str, text: &str) -> bool {
        if self.read_only || !self.wants_replay(key, text) {
            return false;
        }
        for old in self.old_dailies(key) {
            self.storage.remove(&storage_key(old));
        }
        let saved = self.storage.write(&storage_key(key), text.as_bytes());
        let is_stored = saved.is_ok();
        self.warn_once(saved);
        is_stored
    }

    /// If `key` is a daily challenge, returns the keys of that game's dailies whose replays are too
    /// old to keep.
    fn old_dailies(&self, key: &str) -> Vec<&str> {
        let Some(game) = game_of_daily(key) else {
            return Vec::new();
        };
        let mut dailies = Vec::new();
        for (key, record) in &self.profile.records.levels {
            if let Some(best) = record.scores.first()
                && game_of_daily(key) == Some(game)
            {
                dailies.push((best.score, key.as_str()));
            }
        }
        let best_day = dailies.iter().max().copied();
        dailies.truncate(dailies.len().saturating_sub(RECENT_DAILIES_KEPT));
        dailies
            .into_iter()
            .filter(|&daily| Some(daily) != best_day)
            .map(|(_, key)| key)
            .collect()
    }
}

fn is_replay_of(bytes: &[u8], score: &Score) -> bool {
    Replay::parse(bytes).is_ok_and(|replay| {
        let summary = replay.summary;
        summary.seed == score.seed && summary.ticks == score.ticks && summary.score == score.score
    })
}
