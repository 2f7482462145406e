//! Keeps the profile, the best replays and the unfinished run in storage, and never loses one to a
//! crash, a damaged file, a newer version or a second window.

use super::{LevelRecord, Profile, Purse, Score, Settings, Settlement, Unreadable};
use crate::engine::digest::Digest;
use crate::platform::{self, Place, Storage};
use crate::run::Replay;
use serde::{Deserialize, Serialize};

const PROFILE: &str = "profile.json";
const BACKUP: &str = "profile.backup.json";
const UNFINISHED: &str = "unfinished.json";
const UNFINISHED_VERSION: u32 = 1;

/// A run that was left in the middle.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    version: u32,
    pub key: String,
    pub game: String,
    /// Whether restarting it keeps the seed.
    pub fixed_seed: bool,
    pub settlement: Settlement,
    pub replay: String,
}

pub struct Store {
    pub profile: Profile,
    /// For the player, and not yet shown.
    pub notices: Vec<String>,
    storage: Storage,
    /// Something is stored that must not be written over.
    read_only: bool,
    /// The last save failed, so the stored settings and purses are older than ours.
    behind: bool,
    has_warned: bool,
}

/// Keys hold level ids, which are never allowed into a path. Daily challenges share one place a game.
fn replay_key(key: &str) -> String {
    let place = key.split_once("/@").map_or(key, |(game, _date)| game);
    format!("replays/{:016x}.replay", Digest::EMPTY.text(place).value())
}

impl Store {
    pub fn open(storage: Storage) -> Self {
        let mut store = Self {
            profile: Profile::default(),
            notices: Vec::new(),
            storage,
            read_only: false,
            behind: false,
            has_warned: false,
        };
        store.profile = store.read().unwrap_or_default();
        store
    }

    /// The folder of "My levels".
    pub fn levels(&self) -> Place {
        self.storage.levels()
    }

    /// Applies a change to whatever is stored now, so that another window's records survive.
    pub fn update(&mut self, change: impl FnOnce(&mut Profile)) {
        let _lock = self.storage.lock();
        if let Some(stored) = self.read() {
            self.profile.merge_records(&stored);
            if !self.behind {
                (self.profile.settings, self.profile.purses) = (stored.settings, stored.purses);
            }
        }
        change(&mut self.profile);
        self.profile.settings.keep_in_range();
        if !self.read_only {
            let saved = self.save(&self.profile);
            self.behind = saved.is_err();
            self.warn_once(saved);
        }
    }

    pub fn update_purse(&mut self, game: &str, change: impl FnOnce(&mut Purse)) {
        self.update(|profile| change(profile.purses.entry(game.into()).or_default()));
    }

    pub fn is_saved(&self) -> bool {
        !self.read_only && !self.behind
    }

    /// The backup follows the profile, so at any instant at least one of them is whole.
    fn save(&self, profile: &Profile) -> Result<(), String> {
        let text = format!("{:#}\n", profile.to_json());
        self.storage.write(PROFILE, text.as_bytes()).and_then(|()| self.storage.jot(BACKUP, text.as_bytes()))
    }

    fn read(&mut self) -> Option<Profile> {
        if self.read_only {
            return None;
        }
        let backup = |storage: &Storage| Some(Profile::parse(&storage.read(BACKUP).ok()??).ok()?.0);
        let bytes = match self.storage.read(PROFILE) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return backup(&self.storage),
            Err(cause) => {
                self.read_only = true;
                self.warn_once(Err(cause));
                return None;
            }
        };
        match Profile::parse(&bytes) {
            Ok((profile, _)) => Some(profile),
            Err(Unreadable::Newer) => {
                self.read_only = true;
                self.notices.push(
                    "Your profile is from a newer Pentacade. It is untouched, and nothing will be saved."
                        .into(),
                );
                None
            }
            Err(Unreadable::Damaged) => {
                let last_good = backup(&self.storage);
                self.set_aside(&bytes, last_good.as_ref());
                last_good
            }
        }
    }

    fn set_aside(&mut self, damaged: &[u8], last_good: Option<&Profile>) {
        let name = format!("profile.damaged-{}.json", (platform::now() * 1000.0) as u64);
        self.read_only = self.storage.write(&name, damaged).is_err();
        let fate =
            if self.read_only { "could not be set aside".into() } else { format!("is kept as {name}") };
        let remedy =
            if last_good.is_some() { "The last good copy is in use" } else { "A new one has been started" };
        self.notices.push(format!("Your profile was damaged, and {fate}. {remedy}."));
        if !self.read_only {
            let saved = self.save(last_good.unwrap_or(&self.profile));
            self.warn_once(saved);
        }
    }

    fn warn_once(&mut self, result: Result<(), String>) {
        if let Err(cause) = result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.notices.push(format!("Progress cannot be saved ({cause}). You can still play."));
        }
    }

    /// Files a result, and keeps its replay if it is the best. Returns its place in the top ten.
    pub fn file(&mut self, key: &str, result: &LevelRecord, replay: &Replay) -> Option<usize> {
        self.update(|profile| profile.levels.entry(key.into()).or_default().merge(result));
        let place = self.profile.record(key).scores.iter().position(|run| Some(run) == result.scores.first());
        if place == Some(0) {
            self.keep_replay(key, &replay.to_text());
        }
        place
    }

    fn keep_replay(&mut self, key: &str, text: &str) {
        if !self.read_only {
            let saved = self.storage.write(&replay_key(key), text.as_bytes());
            self.warn_once(saved);
        }
    }

    pub fn best_replay(&self, key: &str) -> Option<Vec<u8>> {
        let bytes = self.storage.read(&replay_key(key)).ok()??;
        is_replay_of(&bytes, self.profile.levels.get(key)?.scores.first()?).then_some(bytes)
    }

    pub fn unfinished(&self) -> Option<Unfinished> {
        let unfinished: Unfinished = serde_json::from_slice(&self.storage.read(UNFINISHED).ok()??).ok()?;
        (unfinished.version == UNFINISHED_VERSION).then_some(unfinished)
    }

    pub fn keep_unfinished(&mut self, key: &str, fixed_seed: bool, settlement: Settlement, replay: &Replay) {
        let (key, game) = (key.into(), replay.summary.game.clone());
        let unfinished = Unfinished {
            version: UNFINISHED_VERSION,
            key,
            game,
            fixed_seed,
            settlement,
            replay: replay.to_text(),
        };
        if !self.read_only {
            let saved = self.storage.jot(UNFINISHED, serde_json::json!(unfinished).to_string().as_bytes());
            self.warn_once(saved);
        }
    }

    pub fn forget_unfinished(&self) {
        if !self.read_only {
            self.storage.remove(UNFINISHED);
        }
    }

    /// The profile and its best replays, as one file.
    pub fn export(&self) -> String {
        let replay = |key: &String| Some((key.clone(), String::from_utf8(self.best_replay(key)?).ok()?));
        let mut json = self.profile.to_json();
        json["replays"] = self.profile.levels.keys().filter_map(replay).collect();
        format!("{json:#}\n")
    }

    /// Takes an export's settings, and merges its records with ours.
    pub fn import(&mut self, bytes: &[u8]) -> Result<String, String> {
        let (imported, json) = Profile::parse(bytes).map_err(|why| match why {
            Unreadable::Damaged => "That file is not a profile, or it is damaged. Nothing was changed.",
            Unreadable::Newer => "That profile is from a newer Pentacade. Nothing was changed.",
        })?;
        self.update(|profile| {
            profile.merge_records(&imported);
            profile.settings =
                Settings { fullscreen: profile.settings.fullscreen, ..imported.settings.clone() };
        });
        for key in imported.levels.keys() {
            let best = self.profile.record(key).scores.into_iter().next();
            if let Some((text, best)) = json["replays"][key].as_str().zip(best)
                && is_replay_of(text.as_bytes(), &best)
            {
                self.keep_replay(key, text);
            }
        }
        Ok(format!("Profile imported. Levels with records: {}.", imported.levels.len()))
    }
}

fn is_replay_of(bytes: &[u8], run: &Score) -> bool {
    Replay::parse(bytes).is_ok_and(|replay| {
        (replay.summary.seed, replay.summary.ticks, replay.summary.score) == (run.seed, run.ticks, run.score)
    })
}
