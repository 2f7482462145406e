//! What she holds, and what a card would add to it.

use super::{Bonus, Level, Stats};
use crate::engine::updater::Timer;
use crate::run::Loadout;

/// A replay may claim any rank for an upgrade from the shop.
const HIGHEST_BOON: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// With its index in the level's table.
    Weapon(usize),
    Passive(usize),
    Heal,
    Coins,
}

impl Card {
    pub fn name(self, level: &Level) -> &str {
        match self {
            Self::Weapon(index) => &level.weapons.names[index],
            Self::Passive(index) => &level.passives.names[index],
            Self::Heal => "heal",
            Self::Coins => "coins",
        }
    }
}

/// A weapon in a slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    pub index: usize,
    pub rank: u32,
    /// With its levels and her bonuses counted.
    pub stats: Stats,
    pub reload: Timer,
    pub damage_done: f64,
    pub ticks_held: u32,
}

impl Held {
    fn new(index: usize) -> Self {
        Self {
            index,
            rank: 1,
            stats: Stats::default(),
            reload: Timer::default(),
            damage_done: 0.0,
            ticks_held: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub witch: usize,
    pub weapons: Vec<Held>,
    /// Weapons that have evolved, for the tally.
    pub outgrown: Vec<Held>,
    /// The index and rank of each.
    pub passives: Vec<(usize, u32)>,
    /// All that her witch, the shop and her passives give.
    pub bonus: Bonus,
    /// The first two of those.
    pub(super) innate: Bonus,
}

impl Build {
    pub fn new(level: &Level, loadout: &Loadout) -> Self {
        let witch = loadout
            .keys()
            .find_map(|name| level.witches.find(name))
            .unwrap_or(level.default_witch);
        let boons = loadout.iter().filter_map(|(name, &rank)| {
            Some((
                &level.boons[level.boons.find(name)?],
                rank.min(HIGHEST_BOON),
            ))
        });
        let innate = boons.fold(level.witches[witch].gives, Bonus::plus);
        let weapons = vec![Held::new(level.witches[witch].weapon.index)];
        let mut build = Self {
            witch,
            weapons,
            outgrown: Vec::new(),
            passives: Vec::new(),
            bonus: innate,
            innate,
        };
        build.recount(level);
        build
    }

    pub fn most_health(&self, level: &Level) -> f32 {
        level.tuning.health * (1.0 + self.bonus.health).max(0.1)
    }

    /// 0 if she does not hold it.
    pub fn rank(&self, card: Card) -> u32 {
        match card {
            Card::Weapon(index) => self
                .weapons
                .iter()
                .find(|held| held.index == index)
                .map_or(0, |held| held.rank),
            Card::Passive(index) => self
                .passives
                .iter()
                .find(|held| held.0 == index)
                .map_or(0, |held| held.1),
            Card::Heal | Card::Coins => 0,
        }
    }

    /// Every weapon and passive that she has room for, or that can still be raised.
    pub fn candidates(&self, level: &Level) -> Vec<Card> {
        let slots = level.tuning.slots as usize;
        let weapon_fits = |&index: &usize| match self.rank(Card::Weapon(index)) {
            0 => {
                let was_held = self.outgrown.iter().any(|held| held.index == index);
                self.weapons.len() < slots && !level.weapons[index].is_evolved && !was_held
            }
            rank => level.weapons[index].step_from(rank).is_some(),
        };
        let passive_fits = |&index: &usize| {
            let rank = self.rank(Card::Passive(index));
            rank < level.passives[index].levels && (rank > 0 || self.passives.len() < slots)
        };
        let weapons = (0..level.weapons.rows.len())
            .filter(weapon_fits)
            .map(Card::Weapon);
        weapons
            .chain(
                (0..level.passives.rows.len())
                    .filter(passive_fits)
                    .map(Card::Passive),
            )
            .collect()
    }

    pub fn raise(&mut self, level: &Level, card: Card) {
        match card {
            Card::Weapon(index) => match self.weapons.iter_mut().find(|held| held.index == index) {
                Some(held) => held.rank += 1,
                None => self.weapons.push(Held::new(index)),
            },
            Card::Passive(index) => match self.passives.iter_mut().find(|held| held.0 == index) {
                Some(held) => held.1 += 1,
                None => self.passives.push((index, 1)),
            },
            Card::Heal | Card::Coins => {}
        }
        self.recount(level);
    }

    /// Evolves the first weapon that is at its top level and has its passive. Returns its slot.
    pub fn evolve(&mut self, level: &Level) -> Option<usize> {
        let evolution = |(slot, held): (usize, &Held)| {
            let weapon = &level.weapons[held.index];
            let evolves = weapon
                .evolves
                .as_ref()
                .filter(|_| weapon.step_from(held.rank).is_none())?;
            (self.rank(Card::Passive(evolves.with.index)) > 0).then_some((slot, evolves.into.index))
        };
        let (slot, into) = self.weapons.iter().enumerate().find_map(evolution)?;
        self.outgrown
            .push(std::mem::replace(&mut self.weapons[slot], Held::new(into)));
        self.recount(level);
        Some(slot)
    }

    fn recount(&mut self, level: &Level) {
        self.bonus = self
            .passives
            .iter()
            .map(|&(index, rank)| (&level.passives[index].gives, rank))
            .fold(self.innate, Bonus::plus);
        for held in &mut self.weapons {
            held.stats = level.weapons[held.index].stats_at(held.rank, &self.bonus);
        }
    }
}
