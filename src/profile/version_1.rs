//! Migrates profiles of format version 1, which kept totals and did not say which device they were from.
//!
//! Each such profile becomes one writer in the ledgers. Two of them may be the same device at different
//! times, and then only the later may count, so each is remembered by what it held.

use super::ledger::{Ledger, Purchase, PurchaseKind};
use super::{EntryId, Profile, Records, Settings};
use crate::engine::digest::Digest;
use crate::game::shop::Shop;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    settings: Settings,
    #[serde(flatten)]
    records: Records,
    purses: BTreeMap<String, Purse>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Purse {
    money: u32,
    earned: u32,
    /// The price paid for each copy or rank that is held, by item.
    bought: BTreeMap<String, Vec<u32>>,
    /// The choice of hero is a setting, and says nothing of which profile this is.
    #[serde(skip_serializing)]
    hero: Option<String>,
    unlocked: BTreeSet<String>,
}

/// A version 1 profile as it was when it was migrated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Snapshot {
    records: Records,
    purses: BTreeMap<String, Purse>,
    /// Whether this was a device's live profile, and so is later than any export of it.
    pub was_in_use: bool,
}

impl Snapshot {
    /// Whether playing on from this could have led to `later`.
    fn could_become(&self, later: &Self) -> bool {
        let has_no_more_money = self.purses.iter().all(|(game, purse)| {
            let later = later.purses.get(game).cloned().unwrap_or_default();
            purse.earned <= later.earned && purse.unlocked.is_subset(&later.unlocked)
        });
        // A snapshot with no records has nothing to show that it is from the same device.
        if !has_no_more_money
            || self.records.levels.is_empty()
            || !later.records.includes(&self.records)
        {
            return false;
        }
        let later_scores: BTreeSet<_> = later.records.scores().collect();
        if self
            .records
            .scores()
            .any(|score| later_scores.contains(score))
        {
            return true;
        }
        // A live profile is its device's latest state, so nothing can have come after it.
        if self.was_in_use {
            return false;
        }
        // None of this snapshot's scores is in `later`. If it is the same device, newer runs pushed
        // them all out.
        let last_day = self.records.scores().map(|score| &score.date).max();
        later_scores
            .iter()
            .all(|score| Some(&score.date) >= last_day)
    }

    /// A sort key that puts earlier snapshots first, even if two differ only by a visit to the
    /// shop.
    fn age(&self) -> impl Ord + use<> {
        let total = |part: fn(&Purse) -> i64| self.purses.values().map(part).sum::<i64>();
        (
            total(|purse| purse.earned.into()),
            total(|purse| purse.unlocked.len() as i64),
            self.was_in_use,
            self.records.scores().count(),
            -total(|purse| purse.money.into()),
        )
    }
}

/// The writers whose money is all part of a later snapshot's.
pub fn superseded(snapshots: &BTreeMap<String, Snapshot>) -> impl Iterator<Item = &str> {
    let is_superseded = |writer: &String, snapshot: &Snapshot| {
        snapshots.iter().any(|(later_writer, later)| {
            (snapshot.age(), writer) < (later.age(), later_writer) && snapshot.could_become(later)
        })
    };
    snapshots
        .iter()
        .filter(move |(writer, snapshot)| is_superseded(writer, snapshot))
        .map(|(writer, _)| writer.as_str())
}

pub fn migrate(json: &Value) -> Result<Profile, serde_json::Error> {
    let File {
        settings,
        records,
        mut purses,
    } = File::deserialize(json)?;
    let mut profile = Profile {
        settings,
        ..Profile::default()
    };
    profile.records.merge(&records);
    profile.keep_what_version_1_had();
    for (game, purse) in &mut purses {
        if let Some(hero) = purse.hero.take() {
            profile.heroes.insert(game.clone(), hero);
        }
    }
    if purses.is_empty() {
        return Ok(profile);
    }
    let snapshot = Snapshot {
        records: profile.records.clone(),
        purses,
        was_in_use: false,
    };
    // Named by its content, so that it is the same writer wherever and however often it is migrated.
    let content = serde_json::to_string(&snapshot)?;
    let writer = format!("v1{:016x}", Digest::EMPTY.text(&content).value());
    for (game, purse) in &snapshot.purses {
        let shop = Shop::of(game).unwrap_or_default();
        let ledger = ledger_of(purse, shop, &writer);
        profile.ledgers.insert(game.clone(), ledger);
    }
    profile.version_1.insert(writer, snapshot);
    Ok(profile)
}

/// Builds a ledger with the purse's purchases, and one earning that covers them and its remaining
/// money.
fn ledger_of(purse: &Purse, shop: Shop, writer: &str) -> Ledger {
    let mut purchases = Vec::new();
    for (item, prices) in &purse.bought {
        let is_booster = shop
            .items
            .iter()
            .any(|known| known.id == *item && known.consumable);
        for (rank, &price) in prices.iter().enumerate() {
            let kind = if is_booster {
                PurchaseKind::Booster
            } else {
                PurchaseKind::Upgrade(rank)
            };
            purchases.push(Purchase::new(item, kind, price));
        }
    }
    for hero in &shop.heroes {
        if purse.unlocked.contains(&hero.id)
            && let Some(&price) = hero.prices.first()
        {
            purchases.push(Purchase::new(&hero.id, PurchaseKind::Hero, price));
        }
    }
    let mut ids = EntryId::first(writer.into());
    let mut ledger = Ledger::default();
    let mut earned = purse.money;
    for purchase in &purchases {
        earned = earned.saturating_add(purchase.price);
    }
    ledger.pay(&ids.take(), earned);
    for purchase in purchases {
        ledger.add_purchase(ids.take(), purchase);
    }
    ledger
}
