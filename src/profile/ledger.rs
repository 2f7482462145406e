//! What was earned and bought in one game, on every device. Entries are only ever added or marked,
//! so two ledgers merge by union, in any order and any number of times. Totals are derived: see `Wallet`.

use super::run_totals::RunTotals;
use super::{EntryId, Wallet};
use crate::game::shop::ShopItem;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// What each run paid.
    earned: RunTotals,
    /// How often each run did what a deed counts, by event.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counted: BTreeMap<String, RunTotals>,
    bought: BTreeMap<EntryId, Purchase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PurchaseKind {
    Hero,
    /// One rank of a lasting upgrade, counting from 0.
    Upgrade(usize),
    /// A consumable, which a run uses up.
    Booster,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Purchase {
    pub item: String,
    pub kind: PurchaseKind,
    /// The price paid. It is stored so that a refund is exact even if prices change.
    pub price: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refunded: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    used_by: BTreeSet<EntryId>,
}

impl Purchase {
    pub fn new(item: &str, kind: PurchaseKind, price: u32) -> Self {
        Self {
            item: item.into(),
            kind,
            price,
            refunded: false,
            used_by: BTreeSet::new(),
        }
    }

    pub fn is_held(&self) -> bool {
        !self.refunded && self.used_by.is_empty()
    }

    /// Each use of a booster is paid for, even if another device has used or refunded the same one.
    pub fn cost_of_uses(&self) -> i64 {
        i64::from(self.price) * self.used_by.len() as i64
    }

    fn merge(&mut self, other: &Self) {
        self.price = self.price.max(other.price);
        self.refunded |= other.refunded;
        self.used_by.extend(other.used_by.iter().cloned());
    }
}

impl Ledger {
    pub fn merge(&mut self, other: &Self) {
        self.earned.merge(&other.earned);
        for (event, totals) in &other.counted {
            self.counted.entry(event.clone()).or_default().merge(totals);
        }
        for (id, purchase) in &other.bought {
            self.add_purchase(id.clone(), purchase.clone());
        }
    }

    pub fn add_purchase(&mut self, id: EntryId, purchase: Purchase) {
        if let Some(known) = self.bought.get_mut(&id) {
            known.merge(&purchase);
        } else {
            self.bought.insert(id, purchase);
        }
    }

    /// Removes a writer's earnings and purchases, except boosters that have been used, which stay
    /// paid for.
    pub fn remove_writer(&mut self, writer: &str) {
        self.earned.remove_writer(writer);
        self.bought
            .retain(|id, purchase| id.writer != writer || !purchase.used_by.is_empty());
    }

    pub fn total_earned(&self) -> i64 {
        self.earned.sum()
    }

    pub fn paid_for(&self, run: &EntryId) -> u32 {
        self.earned.of(run)
    }

    /// How often an event has happened, over all runs.
    pub fn total_of(&self, event: &str) -> i64 {
        self.counted.get(event).map_or(0, RunTotals::sum)
    }

    pub fn count(&mut self, run: &EntryId, event: &str, count: u32) {
        if count > 0 {
            self.counted
                .entry(event.into())
                .or_default()
                .raise(run, count);
        }
    }

    pub fn wallet(&self) -> Wallet {
        Wallet::new(self.total_earned(), self.bought.values())
    }

    pub fn pay(&mut self, run: &EntryId, reward: u32) {
        self.earned.raise(run, reward);
    }

    /// Buys one more of the item, unless it is sold out or costs too much.
    pub fn buy(&mut self, item: &ShopItem, id: EntryId) {
        let wallet = self.wallet();
        if let Some(purchase) = wallet.offer(item)
            && wallet.can_afford(purchase.price)
        {
            self.add_purchase(id, purchase);
        }
    }

    /// Returns whether the hero can now be played.
    pub fn buy_hero(&mut self, hero: &ShopItem, id: EntryId) -> bool {
        let wallet = self.wallet();
        let Some(price) = wallet.hero_price(hero) else {
            return true;
        };
        if !wallet.can_afford(price) {
            return false;
        }
        self.add_purchase(id, Purchase::new(&hero.id, PurchaseKind::Hero, price));
        true
    }

    /// Sells back every upgrade and every booster that is still held.
    pub fn refund(&mut self) {
        for purchase in self.bought.values_mut() {
            if purchase.is_held() && purchase.kind != PurchaseKind::Hero {
                purchase.refunded = true;
            }
        }
    }

    /// Records that `run` has used `count` of a booster in total. Uses already recorded are not
    /// charged again.
    pub fn use_boosters(&mut self, run: &EntryId, item: &str, count: u32, ids: &mut EntryId) {
        let of_item = || {
            self.bought
                .values()
                .filter(|purchase| purchase.item == item)
        };
        let already_used = of_item()
            .filter(|purchase| purchase.used_by.contains(run))
            .count();
        let Some(last_price) = of_item().next_back().map(|purchase| purchase.price) else {
            return;
        };
        for _ in already_used..count as usize {
            let held = self
                .bought
                .iter()
                .find(|(_, purchase)| purchase.item == item && purchase.is_held());
            let id = match held {
                Some((id, _)) => id.clone(),
                None => ids.take(),
            };
            // If none is held, it was refunded or used elsewhere while the run was saved, so buy it
            // again.
            let bought_again = Purchase::new(item, PurchaseKind::Booster, last_price);
            let purchase = self.bought.entry(id).or_insert(bought_again);
            purchase.used_by.insert(run.clone());
        }
    }
}
