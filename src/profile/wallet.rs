//! What a player has to spend in one game's shop, and what they own there, as its ledger adds up.

use super::ledger::{Purchase, PurchaseKind};
use crate::game::shop::ShopItem;
use crate::run::Loadout;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wallet {
    /// Below zero if two devices spent the same money before they were merged.
    balance: i64,
    held: Vec<Purchase>,
}

impl Wallet {
    pub(super) fn new<'a>(earned: i64, purchases: impl Iterator<Item = &'a Purchase>) -> Self {
        let mut wallet = Self {
            balance: earned,
            held: Vec::new(),
        };
        for purchase in purchases {
            // A hero or a rank that two devices both bought is owned once, and paid for once.
            let is_duplicate = purchase.kind != PurchaseKind::Booster
                && wallet.holds(&purchase.item, purchase.kind);
            wallet.balance -= purchase.cost_of_uses();
            if purchase.is_held() && !is_duplicate {
                wallet.balance -= i64::from(purchase.price);
                wallet.held.push(purchase.clone());
            }
        }
        wallet
    }

    fn holds(&self, item: &str, kind: PurchaseKind) -> bool {
        self.held
            .iter()
            .any(|purchase| purchase.item == item && purchase.kind == kind)
    }

    pub fn money(&self) -> u64 {
        self.balance.max(0).unsigned_abs()
    }

    /// The overspend that the next earnings will pay off.
    pub fn debt(&self) -> u64 {
        self.balance.min(0).unsigned_abs()
    }

    pub fn can_afford(&self, price: u32) -> bool {
        u64::from(price) <= self.money()
    }

    pub fn count(&self, item: &ShopItem) -> usize {
        self.held
            .iter()
            .filter(|purchase| purchase.item == item.id)
            .count()
    }

    /// The purchase that buying one more would make. `None` when no more can be held.
    pub fn offer(&self, item: &ShopItem) -> Option<Purchase> {
        if item.consumable {
            let price = *item.prices.get(self.count(item))?;
            return Some(Purchase::new(&item.id, PurchaseKind::Booster, price));
        }
        // A refund on another device can leave a gap below a rank that is held.
        let rank = (0..item.prices.len())
            .find(|&rank| !self.holds(&item.id, PurchaseKind::Upgrade(rank)))?;
        Some(Purchase::new(
            &item.id,
            PurchaseKind::Upgrade(rank),
            item.prices[rank],
        ))
    }

    /// The price to unlock a hero. `None` if it is free, or already bought.
    pub fn hero_price(&self, hero: &ShopItem) -> Option<u32> {
        if self.holds(&hero.id, PurchaseKind::Hero) {
            return None;
        }
        hero.prices.first().copied()
    }

    pub fn has_something_to_refund(&self) -> bool {
        !self.loadout().is_empty()
    }

    /// Counts each item that is held, including the heroes that were bought.
    pub fn owned(&self) -> BTreeMap<String, u32> {
        count_by_item(self.held.iter())
    }

    /// The upgrades and boosters.
    pub fn loadout(&self) -> Loadout {
        count_by_item(
            self.held
                .iter()
                .filter(|purchase| purchase.kind != PurchaseKind::Hero),
        )
    }
}

fn count_by_item<'a>(purchases: impl Iterator<Item = &'a Purchase>) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for purchase in purchases {
        *counts.entry(purchase.item.clone()).or_default() += 1;
    }
    counts
}
