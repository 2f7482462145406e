//! How far each deed has got, and so what is open. It all follows from the records and the ledgers.

use super::{LevelRecord, Medal, Profile, Store};
use crate::game::shop::{Shop, ShopItem};
use crate::game::unlocks::{self, Measure, Unlock, UnlockKind};
use crate::run::{LOCKED, Loadout};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub done: u32,
    pub needed: u32,
    /// What a new profile has done already.
    start: u32,
}

impl Progress {
    pub fn share(self) -> f32 {
        let to_do = self.needed.saturating_sub(self.start).max(1);
        self.done.saturating_sub(self.start) as f32 / to_do as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroAccess {
    Owned,
    ForSale(u32),
    /// Only its deed opens it.
    Locked,
}

impl Profile {
    /// The records of a game's built-in levels.
    pub fn built_in_records(&self, game: &str) -> impl Iterator<Item = &LevelRecord> {
        let records = self.records.levels.iter().filter(move |(key, _)| {
            let (key_game, id) = key.split_once('/').unwrap_or_default();
            key_game == game && !id.starts_with(['~', '@'])
        });
        records.map(|(_, record)| record)
    }

    pub fn measure(&self, cabinet: &str, measure: &Measure) -> u32 {
        let records = self.built_in_records(cabinet);
        let results = self.pentathlon.all_results();
        match measure {
            Measure::Event(event) => {
                let ledger = self.ledgers.get(cabinet);
                let total = ledger.map_or(0, |ledger| ledger.total_of(event));
                u32::try_from(total).unwrap_or(u32::MAX)
            }
            Measure::Stars => records.map(|record| u32::from(record.stars)).sum(),
            Measure::Trophies => {
                let keys = self.records.achievements.keys();
                let of_game = keys.filter(|key| key.split('/').next() == Some(cabinet));
                of_game.count() as u32
            }
            Measure::LevelsWon => records.filter(|record| record.won).count() as u32,
            Measure::Level(id) => self.record(&format!("{cabinet}/{id}")).won.into(),
            Measure::Secret(id) => self.record(&format!("{cabinet}/{id}")).secret_found.into(),
            Measure::Rank => self.rank(cabinet),
            Measure::PentathlonEvents => results.count() as u32,
            Measure::SilverMedals => {
                let silver = results.filter(|result| result.medal() >= Some(Medal::Silver));
                silver.count() as u32
            }
            Measure::LongestStreak => self.pentathlon.longest_streak(),
        }
    }

    pub fn progress_toward(&self, unlock: &Unlock) -> Progress {
        let Some(deed) = &unlock.deed else {
            return Progress::default();
        };
        Progress {
            done: self
                .measure(unlock.cabinet, &deed.measure)
                .min(deed.at_least),
            needed: deed.at_least,
            start: u32::from(matches!(deed.measure, Measure::Rank)),
        }
    }

    /// What has once been earned stays so, even if its deed is made harder.
    fn has_earned(&self, unlock: &Unlock) -> bool {
        let progress = self.progress_toward(unlock);
        progress.done >= progress.needed || self.unlocked.contains(&unlock.key())
    }

    fn has_bought(&self, unlock: &Unlock) -> bool {
        unlock.kind == UnlockKind::Hero
            && self.wallet(unlock.cabinet).owned().contains_key(&unlock.id)
    }

    pub fn is_open(&self, unlock: &Unlock) -> bool {
        self.settings.unlock_everything || self.has_earned(unlock) || self.has_bought(unlock)
    }

    /// A thing that no table of unlocks names is open.
    pub(super) fn has_opened(&self, game: &str, kind: UnlockKind, id: &str) -> bool {
        unlocks::find(game, kind, id).is_none_or(|unlock| self.is_open(unlock))
    }

    /// Counting stops once every deed about an event is done, so that the ledger does not grow for ever.
    pub(super) fn needs_count_of(&self, game: &str, event: &str) -> bool {
        unlocks::of(game)
            .any(|unlock| unlock.counted_event() == Some(event) && !self.has_earned(unlock))
    }

    /// What has been earned, and not yet shown to the player.
    pub fn unannounced(&self) -> Vec<&'static Unlock> {
        let is_news = |unlock: &&Unlock| {
            unlock.deed.is_some()
                && !self.unlocked.contains(&unlock.key())
                && self.has_earned(unlock)
                && !self.has_bought(unlock)
        };
        unlocks::all().iter().filter(is_news).collect()
    }

    /// The unlock whose deed is nearest to being done: this cabinet's, or if it has none left, any other's.
    pub fn next_unlock(&self, cabinet: &str) -> Option<&'static Unlock> {
        let mut left: Vec<&Unlock> = unlocks::all().iter().collect();
        left.retain(|unlock| !self.has_earned(unlock) && !self.has_bought(unlock));
        if left.iter().any(|unlock| unlock.cabinet == cabinet) {
            left.retain(|unlock| unlock.cabinet == cabinet);
        }
        let share = |unlock: &Unlock| self.progress_toward(unlock).share();
        // Of several that are as near, this gives the first in the table.
        left.into_iter()
            .min_by(|a, b| share(b).total_cmp(&share(a)))
    }

    pub fn hero_access(&self, game: &str, hero: &ShopItem) -> HeroAccess {
        let unlock = unlocks::find(game, UnlockKind::Hero, &hero.id);
        if self.settings.unlock_everything || unlock.is_some_and(|unlock| self.is_open(unlock)) {
            return HeroAccess::Owned;
        }
        match self.wallet(game).hero_price(hero) {
            Some(price) => HeroAccess::ForSale(price),
            None if unlock.is_some() => HeroAccess::Locked,
            None => HeroAccess::Owned,
        }
    }

    /// The chosen hero, unless it was open only by a setting that has been turned off since.
    pub fn hero(&self, game: &str) -> Option<&String> {
        let id = self.heroes.get(game)?;
        let heroes = Shop::of(game)?.heroes;
        let hero = heroes.iter().find(|hero| hero.id == *id)?;
        (self.hero_access(game, hero) == HeroAccess::Owned).then_some(id)
    }

    /// The part of a loadout that keeps locked items out of a run.
    pub fn locked_items(&self, game: &str) -> Loadout {
        let mut locked = Loadout::new();
        for unlock in unlocks::of(game) {
            if unlock.kind == UnlockKind::Item && !self.is_open(unlock) {
                locked.insert(format!("{LOCKED}{}", unlock.id), 1);
            }
        }
        locked
    }

    pub fn paint(&self, cabinet: &str) -> Option<&'static Unlock> {
        let paint = unlocks::find(cabinet, UnlockKind::Paint, self.paints.get(cabinet)?)?;
        self.is_open(paint).then_some(paint)
    }

    pub(super) fn keep_what_version_1_had(&mut self) {
        for unlock in unlocks::all().iter().filter(|unlock| unlock.was_free) {
            self.unlocked.insert(unlock.key());
        }
    }
}

impl Store {
    pub fn mark_announced(&mut self, unlocks: &[&Unlock]) {
        let keys = unlocks.iter().map(|unlock| unlock.key());
        self.update(|profile| profile.unlocked.extend(keys));
    }

    /// Paints the cabinet, or strips it if it has this paint already.
    pub fn toggle_paint(&mut self, paint: &Unlock) {
        self.update(|profile| {
            let old = profile.paints.remove(paint.cabinet);
            if old.as_ref() != Some(&paint.id) {
                profile
                    .paints
                    .insert(paint.cabinet.into(), paint.id.clone());
            }
        });
    }
}
