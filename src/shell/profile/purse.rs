//! What a player has to spend in one game's shop, and what they have bought there.

use crate::run::Loadout;
use crate::shell::shop::Ware;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Purse {
    pub money: u32,
    /// All that was ever paid in. Of two purses, the one that has earned more is kept.
    pub earned: u32,
    /// What was paid for each that is held, so that a refund is exact even if prices change.
    bought: BTreeMap<String, Vec<u32>>,
    pub hero: Option<String>,
    unlocked: BTreeSet<String>,
}

impl Purse {
    pub fn earn(&mut self, money: u32) {
        (self.money, self.earned) = (self.money.saturating_add(money), self.earned.saturating_add(money));
    }

    pub fn rank(&self, ware: &Ware) -> usize {
        self.bought.get(&ware.id).map_or(0, Vec::len)
    }

    /// `None` when no more can be held.
    pub fn price(&self, ware: &Ware) -> Option<u32> {
        ware.prices.get(self.rank(ware)).copied()
    }

    pub fn can_buy(&self, ware: &Ware) -> bool {
        self.price(ware).is_some_and(|price| price <= self.money)
    }

    pub fn buy(&mut self, ware: &Ware) {
        if let Some(price) = self.price(ware).filter(|_| self.can_buy(ware)) {
            self.money -= price;
            self.bought.entry(ware.id.clone()).or_default().push(price);
        }
    }

    /// `None` for a hero that is free, or has been paid for.
    pub fn price_to_unlock(&self, hero: &Ware) -> Option<u32> {
        hero.prices.first().copied().filter(|_| !self.unlocked.contains(&hero.id))
    }

    pub fn choose(&mut self, hero: &Ware) {
        if let Some(left) = self.money.checked_sub(self.price_to_unlock(hero).unwrap_or(0)) {
            (self.money, self.hero) = (left, Some(hero.id.clone()));
            self.unlocked.insert(hero.id.clone());
        }
    }

    pub fn use_up(&mut self, ware: &str) {
        self.bought.get_mut(ware).map(Vec::pop);
    }

    /// What selling everything back would pay.
    pub fn worth(&self) -> u32 {
        self.bought.values().flatten().fold(0, |sum, &price| sum.saturating_add(price))
    }

    pub fn refund(&mut self) {
        self.money = self.money.saturating_add(self.worth());
        self.bought.clear();
    }

    pub fn loadout(&self) -> Loadout {
        let wares = self.bought.iter().map(|(id, prices)| (id.clone(), prices.len() as u32));
        wares.chain(self.hero.clone().map(|id| (id, 1))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::shop::Shop;

    #[test]
    fn a_hero_with_a_price_is_paid_for_once() {
        let (birds, mut purse) = (Shop::of("flappy").unwrap().heroes, Purse::default());
        purse.choose(&birds[1]);
        assert_eq!(purse.hero, None);
        purse.earn(birds[1].prices[0]);
        [1, 0, 1].into_iter().for_each(|index| purse.choose(&birds[index]));
        assert_eq!((purse.money, purse.loadout()), (0, [(birds[1].id.clone(), 1)].into()));
    }

    #[test]
    fn wares_cost_more_each_time_and_a_refund_returns_it_all() {
        let (ware, mut purse) = (&Shop::of("survivor").unwrap().wares[0], Purse::default());
        let two = ware.prices[0] + ware.prices[1];
        purse.earn(two + 1);
        (0..3).for_each(|_| purse.buy(ware));
        assert_eq!((purse.money, purse.loadout()), (1, [(ware.id.clone(), 2)].into()));
        purse.refund();
        assert_eq!((purse.money, purse.loadout()), (two + 1, Loadout::new()));
    }
}
