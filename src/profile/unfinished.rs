//! Runs that were left in the middle. Each has a file of its own, so that no window can write over
//! another's, and a file goes only when its run is settled.

use super::{EntryId, Party, RunResult, Store};
use crate::catalogue::campaign::key_prefix_of;
use crate::engine::digest::Digest;
use crate::engine::words::Words;
use crate::game::team::Team;
use crate::run::{Loadout, Replay};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FOLDER: &str = "unfinished";
const VERSION: u32 = 2;
/// Version 1 kept one run for the whole arcade.
const VERSION_1_FILE: &str = "unfinished.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Unfinished {
    pub id: EntryId,
    /// Its game, a party, a campaign, or the Pentathlon, whose runs take the place of no other.
    pub game: String,
    /// The level's key in `Records::levels`.
    pub key: String,
    /// The level's name, and how far the run has got.
    pub name: Words,
    pub ticks: u32,
    /// Whether to ask the player before a new run replaces this one.
    pub is_worth_keeping: bool,
    /// Whether restarting it keeps the seed.
    pub fixed_seed: bool,
    pub is_practice: bool,
    /// Present if a command gave it one.
    pub loadout: Option<Loadout>,
    pub prepaid: Prepaid,
    /// The result so far, so that the run can be settled without replaying it, even if the rules
    /// change. Version 1 had none.
    pub result: Option<RunResult>,
    /// For a level of the player's own: that level, and then the next ones of its pack.
    pub levels: Vec<SavedLevel>,
    pub ghost: Option<SavedGhost>,
    pub world_run: Option<WorldRun>,
    pub team: Option<Team>,
    pub party: Option<Party>,
    /// When the run was saved, in seconds since 1970.
    pub saved_at: f64,
    pub replay: String,
}

impl Unfinished {
    /// Whether a run of its cabinet, on the level with this key, would take its place. A team's run and
    /// a solo one leave each other alone, and so do two campaigns'.
    pub fn is_of_kind(&self, key: &str, is_a_team: bool) -> bool {
        self.team.is_some() == is_a_team && key_prefix_of(&self.key) == key_prefix_of(key)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedLevel {
    pub id: String,
    /// The level's JSON as its author wrote it, without its preset applied.
    pub written: Value,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGhost {
    pub is_personal_best: bool,
    pub replay: String,
}

/// A run through a whole chapter of the journey, on one clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WorldRun {
    pub chapter: usize,
    /// How many levels come after this one.
    pub levels_left: usize,
    /// What the earlier levels took, and whether any was assisted.
    pub ticks_before: u32,
    pub was_assisted: bool,
}

/// The money that version 1 had already paid for a run, and the boosters it had charged. No ledger
/// shows them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prepaid {
    pub paid: u32,
    pub charged: Loadout,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    run: Unfinished,
}

#[derive(Deserialize)]
struct Version1File {
    key: String,
    game: String,
    fixed_seed: bool,
    settlement: Prepaid,
    replay: String,
}

fn storage_key(id: &EntryId) -> String {
    format!("{FOLDER}/{id}.json")
}

impl Store {
    /// Returns every game's unfinished runs, newest first. A damaged or newer file is skipped, not
    /// removed.
    pub fn all_unfinished_runs(&self) -> Vec<Unfinished> {
        let mut runs: Vec<Unfinished> = self
            .storage
            .keys(FOLDER)
            .iter()
            .filter_map(|key| self.read_run(key))
            .collect();
        runs.sort_by(|a, b| b.saved_at.total_cmp(&a.saved_at));
        if let Some(old) = self.version_1_run()
            && runs.iter().all(|run| run.id != old.id)
        {
            runs.push(old);
        }
        runs
    }

    /// Returns one game's unfinished runs. There are several if a team has one too, or if two windows played it
    /// at once.
    pub fn unfinished_runs(&self, game: &str) -> Vec<Unfinished> {
        let mut runs = self.all_unfinished_runs();
        runs.retain(|run| run.game == game);
        runs
    }

    fn version_1_run(&self) -> Option<Unfinished> {
        let Ok(Some(bytes)) = self.storage.read(VERSION_1_FILE) else {
            return None;
        };
        let file: Version1File = serde_json::from_slice(&bytes).ok()?;
        let replay = Replay::parse(file.replay.as_bytes()).ok()?;
        let digest = Digest::EMPTY.text(&file.replay).value();
        Some(Unfinished {
            id: EntryId::first(format!("v1{digest:016x}")),
            game: file.game,
            key: file.key,
            name: replay.level["name"]
                .as_str()
                .unwrap_or(&replay.summary.level)
                .into(),
            ticks: replay.summary.ticks,
            is_worth_keeping: true,
            fixed_seed: file.fixed_seed,
            is_practice: false,
            loadout: None,
            prepaid: file.settlement,
            result: None,
            levels: Vec::new(),
            ghost: None,
            world_run: None,
            team: None,
            party: None,
            saved_at: 0.0,
            replay: file.replay,
        })
    }

    fn read_run(&self, key: &str) -> Option<Unfinished> {
        let Ok(Some(bytes)) = self.storage.read(key) else {
            return None;
        };
        let file: File = serde_json::from_slice(&bytes).ok()?;
        (file.version == VERSION).then_some(file.run)
    }

    /// Takes over a saved run, so that this window may overwrite or remove its file.
    pub fn claim(&mut self, run: &Unfinished) {
        self.claimed.insert(run.id.clone(), run.saved_at);
    }

    /// The saved run, if another window has played it since this one last saw it.
    fn played_elsewhere(&self, id: &EntryId) -> Option<Unfinished> {
        self.read_run(&storage_key(id))
            .filter(|run| self.claimed.get(id) != Some(&run.saved_at))
    }

    /// Returns whether the run, or a longer version of it, is now stored.
    pub fn save_unfinished(&mut self, run: Unfinished) -> bool {
        if self.read_only {
            return false;
        }
        if let Some(theirs) = self.played_elsewhere(&run.id)
            && theirs.ticks > run.ticks
        {
            return true;
        }
        let file = File {
            version: VERSION,
            run,
        };
        let text = serde_json::json!(file).to_string();
        let saved = self
            .storage
            .write_unsynced(&storage_key(&file.run.id), text.as_bytes());
        let is_stored = saved.is_ok();
        if is_stored {
            self.claim(&file.run);
        }
        self.warn_once(saved);
        is_stored
    }

    pub fn remove_unfinished(&mut self, id: &EntryId) {
        if self.read_only || self.played_elsewhere(id).is_some() {
            return;
        }
        if self.version_1_run().is_some_and(|old| old.id == *id) {
            self.storage.remove(VERSION_1_FILE);
        }
        self.storage.remove(&storage_key(id));
        self.claimed.remove(id);
    }
}
