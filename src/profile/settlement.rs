//! Records a run's result in the profile. Money, stars, records and deeds get there in no other way.
//!
//! Everything is entered under the run's id, so settling a run again, after a rewind, a crash or in a
//! second window, adds only what is new.

use super::{EntryId, EventResult, LevelRecord, Score, Store};
use crate::run::Loadout;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A run's result, as it would be if the run ended now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    pub id: EntryId,
    pub game: String,
    /// The level's key in `Records::levels`.
    pub key: String,
    pub reward: u32,
    pub used_up: Loadout,
    /// The run's record, with one score at most. `None` if the run does not count for the level.
    pub record: Option<LevelRecord>,
    /// How often it did what the game's deeds count, by event.
    #[serde(default)]
    pub counts: BTreeMap<String, u32>,
    pub counted_try: Option<CountedTry>,
    pub world: Option<WorldResult>,
}

/// The time of a whole world, which this run has finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldResult {
    pub key: String,
    pub score: Score,
}

/// A first try at one of the Pentathlon's events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedTry {
    pub day: u32,
    pub result: EventResult,
}

/// What settling a run changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settled {
    /// The run's index in the top ten, if it got in.
    pub place: Option<usize>,
    pub is_new_best: bool,
    /// The money that this settling added.
    pub paid: u32,
}

impl Store {
    /// Records the result, and removes the saved run. `replay` gives the run's replay as text, and
    /// is called only if that is to be kept.
    pub fn settle(&mut self, result: &RunResult, replay: impl FnOnce() -> String) -> Settled {
        let settled = self.enter(result);
        if settled.place == Some(0) {
            self.offer_replay(&result.key, &replay());
        }
        // Keep the saved run until the profile is safely stored: it is the only other copy of the
        // result.
        if self.is_saved() {
            self.remove_unfinished(&result.id);
        }
        settled
    }

    /// The part of settling that changes the profile.
    pub fn enter(&mut self, result: &RunResult) -> Settled {
        let mut ids = self.next_id.clone();
        let settled = self.update(|profile| {
            let mut settled = Settled::default();
            let mut counts = result.counts.clone();
            counts.retain(|event, _| profile.needs_count_of(&result.game, event));
            if let Some(counted) = &result.counted_try {
                profile
                    .pentathlon
                    .enter(counted.day, &result.game, &counted.result);
            }
            profile.change_ledger(&result.game, |ledger| {
                for (event, &count) in &counts {
                    ledger.count(&result.id, event, count);
                }
                settled.paid = result.reward.saturating_sub(ledger.paid_for(&result.id));
                ledger.pay(&result.id, result.reward);
                for (item, &count) in &result.used_up {
                    ledger.use_boosters(&result.id, item, count, &mut ids);
                }
            });
            if let Some(new) = &result.record {
                let record = profile
                    .records
                    .levels
                    .entry(result.key.clone())
                    .or_default();
                record.by_time |= new.by_time;
                settled.is_new_best = new.scores.iter().any(|score| record.is_beaten_by(score));
                record.merge(new);
                settled.place = record
                    .scores
                    .iter()
                    .position(|score| new.scores.contains(score));
            }
            if let Some(world) = &result.world {
                let record = profile.records.levels.entry(world.key.clone()).or_default();
                record.merge(&LevelRecord {
                    by_time: true,
                    scores: vec![world.score.clone()],
                    ..LevelRecord::default()
                });
            }
            settled
        });
        self.next_id = ids;
        settled
    }

    /// Sells back all that is held, except the boosters that an unfinished run has used.
    pub fn refund(&mut self, game: &str) {
        let waiting: Vec<_> = self
            .unfinished_runs(game)
            .into_iter()
            .filter_map(|run| run.result)
            .collect();
        let mut ids = self.next_id.clone();
        self.update(|profile| {
            profile.change_ledger(game, |ledger| {
                for result in &waiting {
                    for (item, &count) in &result.used_up {
                        ledger.use_boosters(&result.id, item, count, &mut ids);
                    }
                }
                ledger.refund();
            });
        });
        self.next_id = ids;
    }
}
