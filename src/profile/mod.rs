//! What is remembered about a player. `docs/playing.md` gives the format.

mod best_replays;
mod campaigns;
mod entry_id;
mod keymap;
mod ledger;
mod missions;
mod party;
mod pentathlon;
mod records;
mod road;
mod run_totals;
mod settings;
mod settlement;
mod store;
mod team_records;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;
mod unlocks;
mod version_1;
mod wallet;

pub use entry_id::EntryId;
pub use keymap::{Keymap, KeymapOwner};
pub use ledger::Ledger;
pub use party::Party;
pub use pentathlon::{EventResult, History, Marks, Medal};
pub use records::{LevelRecord, Records, Score, daily_of, time_text};
pub use road::{is_on_the_road, number_of};
pub use settings::{Quality, Settings, is_page_address};
pub use settlement::{CountedTry, RunResult, Settled, WorldResult};
pub use store::Store;
pub use team_records::team_key;
pub use unfinished::{Prepaid, SavedGhost, SavedLevel, Unfinished, WorldRun};
pub use unlocks::HeroAccess;
pub use wallet::Wallet;

use crate::level::{declared_format, text_of};
use crate::run::Loadout;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

const FORMAT: &str = "pentacade-profile";
const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Profile {
    pub settings: Settings,
    /// Whether the player has ever changed a setting. It stays true if they change it back.
    settings_changed: bool,
    /// The chosen hero, by game.
    pub heroes: BTreeMap<String, String>,
    /// The chosen paint, by cabinet.
    paints: BTreeMap<String, String>,
    /// The keys of the unlocks that the player has been shown, or has had since version 1.
    unlocked: BTreeSet<String>,
    pub pentathlon: History,
    #[serde(flatten)]
    pub records: Records,
    /// Each game's ledger, by game id.
    ledgers: BTreeMap<String, Ledger>,
    /// The version 1 profiles that have been migrated into this one, by their writer in the ledgers.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    version_1: BTreeMap<String, version_1::Snapshot>,
    /// What `progress` was at the last export.
    progress_backed_up: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    NotAProfile,
    Damaged,
    Newer,
}

impl Profile {
    /// Whether a file declares itself a profile, even if it is damaged.
    pub fn is_one(bytes: &[u8]) -> bool {
        declared_format(bytes).is_some_and(|format| format == FORMAT)
    }

    /// Returns the profile and the whole JSON document, which in an export holds replays too.
    fn parse(bytes: &[u8]) -> Result<(Self, Value), Unreadable> {
        let (text, _) = text_of(bytes);
        let json = match serde_json::from_str::<Value>(&text) {
            Ok(json) if json["format"] == FORMAT => json,
            _ if Self::is_one(bytes) => return Err(Unreadable::Damaged),
            _ => return Err(Unreadable::NotAProfile),
        };
        let profile = match json["version"].as_u64() {
            Some(1) => version_1::migrate(&json),
            Some(VERSION) => Self::deserialize(&json),
            Some(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        };
        let mut profile = profile.map_err(|_| Unreadable::Damaged)?;
        profile.settings.keep_in_range();
        Ok((profile, json))
    }

    fn to_json(&self) -> Value {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            profile: &'a Profile,
        }
        serde_json::json!(File {
            format: FORMAT,
            version: VERSION,
            profile: self
        })
    }

    /// Takes in another profile's records and ledgers. Neither the order of merging nor merging twice
    /// makes a difference, so windows and devices always come to agree.
    fn merge(&mut self, other: &Self) {
        self.records.merge(&other.records);
        self.pentathlon.merge(&other.pentathlon);
        self.unlocked.extend(other.unlocked.iter().cloned());
        for (game, ledger) in &other.ledgers {
            self.ledgers.entry(game.clone()).or_default().merge(ledger);
        }
        for (writer, snapshot) in &other.version_1 {
            let known = self
                .version_1
                .entry(writer.clone())
                .or_insert_with(|| snapshot.clone());
            known.was_in_use |= snapshot.was_in_use;
        }
    }

    /// Returns a game's ledger, without the version 1 profiles that a later one supersedes.
    pub fn ledger(&self, game: &str) -> Ledger {
        let mut ledger = self.ledgers.get(game).cloned().unwrap_or_default();
        for writer in version_1::superseded(&self.version_1) {
            ledger.remove_writer(writer);
        }
        ledger
    }

    pub fn change_ledger<T>(&mut self, game: &str, change: impl FnOnce(&mut Ledger) -> T) -> T {
        let mut ledger = self.ledger(game);
        let result = change(&mut ledger);
        if ledger != Ledger::default() {
            self.ledgers.entry(game.into()).or_default().merge(&ledger);
        }
        result
    }

    pub fn wallet(&self, game: &str) -> Wallet {
        self.ledger(game).wallet()
    }

    /// The upgrades, boosters and hero that a new run starts with.
    pub fn loadout(&self, game: &str) -> Loadout {
        let mut loadout = self.wallet(game).loadout();
        if let Some(hero) = self.hero(game) {
            loadout.insert(hero.clone(), 1);
        }
        loadout
    }

    pub fn record(&self, key: &str) -> LevelRecord {
        self.records.levels.get(key).cloned().unwrap_or_default()
    }
}
