//! Exporting the profile as one file, and merging such a file in.

use super::{Profile, Settings, Store, Unreadable};
use crate::catalogue::Catalogue;
use crate::engine::message::{Message, msg};
use crate::game::shop::Shop;
use crate::text::tr;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// A backup is offered once `progress` has grown by this much: about one level won well.
const PROGRESS_WORTH_A_BACKUP: usize = 4;
const MONEY_PER_PROGRESS_POINT: i64 = 50;

/// What an import added.
#[derive(Debug, Default, PartialEq)]
pub struct ImportSummary {
    pub levels: usize,
    pub stars: usize,
    pub trophies: usize,
    pub replays: usize,
    pub pentathlon_events: usize,
    pub unlocks: usize,
    /// The change in each game's money.
    pub money: BTreeMap<String, i64>,
    /// The titles of heroes and items of which there are now more.
    pub items: Vec<String>,
    /// Whether any ledger has a new entry, even one that leaves the totals as they were.
    pub ledger_entries: bool,
    pub settings: bool,
}

impl ImportSummary {
    fn between(before: &Profile, after: &Profile) -> Self {
        let has_improved = |key: &&String| {
            let mut old = before.record(key);
            old.merge(&Default::default());
            old != after.record(key)
        };
        let mut summary = Self {
            levels: after.records.levels.keys().filter(has_improved).count(),
            stars: after.records.stars().saturating_sub(before.records.stars()),
            trophies: after.records.achievements.len() - before.records.achievements.len(),
            settings: after.settings != before.settings,
            pentathlon_events: after.pentathlon.all_results().count()
                - before.pentathlon.all_results().count(),
            unlocks: after.unlocked.len() - before.unlocked.len(),
            ..Self::default()
        };
        for game in after.ledgers.keys() {
            summary.ledger_entries |= after.ledger(game) != before.ledger(game);
            let shop = Shop::of(game).unwrap_or_default();
            let old = before.wallet(game);
            let new = after.wallet(game);
            if new.money() != old.money() {
                let change = new.money() as i64 - old.money() as i64;
                summary.money.insert(game.clone(), change);
            }
            for item in shop.heroes.into_iter().chain(shop.items) {
                if new.count(&item) > old.count(&item) {
                    summary.items.push(item.text.to_string());
                }
            }
        }
        summary
    }

    pub fn sentence(&self, catalogue: &Catalogue) -> Message {
        let mut parts = Vec::new();
        if self.levels > 0 {
            parts.push(tr!("profile-gain-records", count = self.levels));
        }
        if self.stars > 0 {
            parts.push(tr!("profile-gain-stars", count = self.stars));
        }
        if self.trophies > 0 {
            parts.push(tr!("profile-gain-trophies", count = self.trophies));
        }
        if self.replays > 0 {
            parts.push(tr!("profile-gain-replays", count = self.replays));
        }
        if self.pentathlon_events > 0 {
            parts.push(tr!("profile-gain-events", count = self.pentathlon_events));
        }
        for (game, change) in &self.money {
            if let Some(currency) = Shop::currency_of(game)
                && let Ok(game) = catalogue.game(game)
            {
                parts.push(tr!(
                    "profile-gain-money",
                    change = currency.change(*change),
                    game = game.game_info.title
                ));
            }
        }
        parts.extend(self.items.iter().cloned());
        if self.settings {
            parts.push(tr!("profile-gain-settings"));
        }
        // Unlocks follow from the rest, and are worth naming only when they come alone.
        if parts.is_empty() && self.unlocks > 0 {
            parts.push(tr!("profile-gain-unlocks", count = self.unlocks));
        }
        if parts.is_empty() {
            return msg!("profile-imported-nothing");
        }
        msg!("profile-imported", gains = parts.join(", "))
    }
}

impl From<Unreadable> for Message {
    fn from(refusal: Unreadable) -> Self {
        match refusal {
            Unreadable::NotAProfile => msg!("profile-import-not-one"),
            Unreadable::Damaged => msg!("profile-import-damaged"),
            Unreadable::Newer => msg!("profile-import-newer"),
        }
    }
}

impl Profile {
    /// A rough measure of how much the player would lose with this profile: records, stars,
    /// achievements, events and money.
    fn progress(&self) -> usize {
        let earned: i64 = self
            .ledgers
            .values()
            .map(|ledger| ledger.total_earned())
            .sum();
        let records =
            self.records.levels.len() + self.records.stars() + self.records.achievements.len();
        let events = self.pentathlon.all_results().count();
        records + events + (earned / MONEY_PER_PROGRESS_POINT) as usize
    }

    pub fn is_due_a_backup(&self) -> bool {
        let due_at = self
            .progress_backed_up
            .saturating_add(PROGRESS_WORTH_A_BACKUP);
        self.progress() >= due_at
    }

    /// Merges `other` in. Its heroes, paints and settings are taken only where this player has never chosen
    /// any.
    fn import(&mut self, other: &Self) {
        self.merge(other);
        for (game, hero) in &other.heroes {
            self.heroes
                .entry(game.clone())
                .or_insert_with(|| hero.clone());
        }
        for (cabinet, paint) in &other.paints {
            self.paints
                .entry(cabinet.clone())
                .or_insert_with(|| paint.clone());
        }
        if !self.settings_changed {
            self.settings = Settings {
                fullscreen: self.settings.fullscreen,
                ..other.settings.clone()
            };
            self.settings_changed = !self.settings.are_default();
        }
    }
}

fn replays_in(export: &Value) -> impl Iterator<Item = (&String, &str)> {
    let replays = export["replays"].as_object().into_iter().flatten();
    replays.filter_map(|(key, text)| Some((key, text.as_str()?)))
}

impl Store {
    /// The profile and its best replays, as one file.
    pub fn export(&mut self) -> String {
        self.refresh();
        let mut replays = Map::new();
        for key in self.profile.records.levels.keys() {
            if let Some(bytes) = self.best_replay(key)
                && let Ok(text) = String::from_utf8(bytes)
            {
                replays.insert(key.clone(), text.into());
            }
        }
        let mut json = self.profile.to_json();
        json["replays"] = Value::Object(replays);
        format!("{json:#}\n")
    }

    pub fn mark_backed_up(&mut self) {
        self.update(|profile| profile.progress_backed_up = profile.progress());
    }

    /// Whether an export can take the place of this earlier one with nothing lost.
    pub fn includes(&self, export: &[u8]) -> Result<bool, Unreadable> {
        let (backup, json) = Profile::parse(export)?;
        let mut merged = self.profile.clone();
        merged.merge(&backup);
        let lacks_a_replay = replays_in(&json).any(|(key, text)| self.wants_replay(key, text));
        Ok(
            ImportSummary::between(&self.profile, &merged) == ImportSummary::default()
                && !lacks_a_replay,
        )
    }

    pub fn import(&mut self, export: &[u8]) -> Result<ImportSummary, Unreadable> {
        let (imported, json) = Profile::parse(export)?;
        let mut summary = self.update(|profile| {
            let before = profile.clone();
            profile.import(&imported);
            ImportSummary::between(&before, profile)
        });
        for (key, text) in replays_in(&json) {
            let is_stored = self.offer_replay(key, text);
            if is_stored {
                summary.replays += 1;
            }
        }
        Ok(summary)
    }
}
