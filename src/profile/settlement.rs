//! Enters what a run came to in the profile. It is the only way in for money, stars and records.
//!
//! Everything is entered under the run's id, so settling a run again, after a rewind, a crash or in a
//! second window, adds only what is new.

use super::{EntryId, LevelRecord, Store};
use crate::run::Loadout;
use serde::{Deserialize, Serialize};

/// What a run comes to if it ends now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    pub id: EntryId,
    pub game: String,
    /// What the record is filed under.
    pub key: String,
    pub reward: u32,
    pub used_up: Loadout,
    /// With one score at most. `None` if the run leaves no mark on the level.
    pub record: Option<LevelRecord>,
}

/// What settling a run changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settled {
    /// In the top ten, from 0.
    pub place: Option<usize>,
    pub is_new_best: bool,
    /// What it paid this time.
    pub paid: u32,
}

impl Store {
    /// `replay` gives the run's replay as text, and is called only if that is to be kept.
    pub fn settle(&mut self, result: &RunResult, replay: impl FnOnce() -> String) -> Settled {
        let settled = self.enter(result);
        if settled.place == Some(0) {
            self.offer_replay(&result.key, &replay());
        }
        // Until the profile holds the result, the saved run is all that there is of it.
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
            profile.change_ledger(&result.game, |ledger| {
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
