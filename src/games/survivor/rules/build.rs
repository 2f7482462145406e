//! A witch's build: her weapons and passives, and how cards and evolutions change them.

use super::{Bonus, Level, Power, Stats};
use crate::engine::updater::Timer;
use crate::run::{LOCKED, Loadout};

/// Caps the rank of a shop upgrade, since a replay's loadout could claim any.
const MAX_BOON_RANK: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Holds the weapon's index in the level's table.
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

/// Which weapon of which witch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub seat: usize,
    pub index: usize,
}

/// A weapon in a slot.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldWeapon {
    pub index: usize,
    pub rank: u32,
    /// The weapon's stats, with its rank and the build's bonuses applied.
    pub stats: Stats,
    pub power: Option<Power>,
    pub cooldown: Timer,
    pub damage_done: f64,
    pub ticks_held: u32,
}

impl HeldWeapon {
    fn new(index: usize) -> Self {
        Self {
            index,
            rank: 1,
            stats: Stats::default(),
            power: None,
            cooldown: Timer::default(),
            damage_done: 0.0,
            ticks_held: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldPassive {
    pub index: usize,
    pub rank: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub witch: usize,
    /// How many weapons she can hold, and how many passives. In a team she has fewer.
    pub slots: usize,
    pub weapons: Vec<HeldWeapon>,
    /// Weapons that have evolved into others, kept for the damage statistics.
    pub retired_weapons: Vec<HeldWeapon>,
    pub passives: Vec<HeldPassive>,
    /// The total bonus from the chosen witch, the shop, altars and the passives.
    pub bonus: Bonus,
    /// The bonus without the passives.
    pub(super) base_bonus: Bonus,
    /// The weapons and passives that the player has yet to unlock.
    locked: Vec<Card>,
}

impl Build {
    pub fn new(level: &Level, loadout: &Loadout, players: usize) -> Self {
        let witch = loadout
            .keys()
            .find_map(|name| level.witches.find(name))
            .unwrap_or(level.default_witch);
        let mut base_bonus = level.witches[witch].gives;
        for (name, &rank) in loadout {
            if let Some(boon) = level.boons.find(name) {
                base_bonus = base_bonus.plus(&level.boons[boon], rank.min(MAX_BOON_RANK));
            }
        }
        base_bonus.might += level.team.might * (players - 1) as f32;
        let mut locked = Vec::new();
        for name in loadout.keys().filter_map(|key| key.strip_prefix(LOCKED)) {
            locked.extend(level.weapons.find(name).map(Card::Weapon));
            locked.extend(level.passives.find(name).map(Card::Passive));
        }
        let weapons = vec![HeldWeapon::new(level.witches[witch].weapon.index)];
        let mut build = Self {
            witch,
            slots: (level.tuning.slots as usize * 3).div_ceil(players + 2),
            weapons,
            retired_weapons: Vec::new(),
            passives: Vec::new(),
            bonus: base_bonus,
            base_bonus,
            locked,
        };
        build.recompute_stats(level);
        build
    }

    pub fn max_health(&self, level: &Level) -> f32 {
        level.tuning.health * (1.0 + self.bonus.health).max(0.1)
    }

    /// The rank of a weapon or a passive, or 0 if it is not held.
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
                .find(|held| held.index == index)
                .map_or(0, |held| held.rank),
            Card::Heal | Card::Coins => 0,
        }
    }

    /// Every weapon and passive that she has room for, or that can still be raised.
    pub fn candidates(&self, level: &Level) -> Vec<Card> {
        let slots = self.slots;
        let weapon_fits = |&index: &usize| match self.rank(Card::Weapon(index)) {
            0 => {
                let was_held = self.retired_weapons.iter().any(|held| held.index == index);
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
        let passives = (0..level.passives.rows.len())
            .filter(passive_fits)
            .map(Card::Passive);
        // A witch may start with a weapon that is locked, and can still raise it.
        let is_open = |card: &Card| self.rank(*card) > 0 || !self.locked.contains(card);
        weapons.chain(passives).filter(is_open).collect()
    }

    pub fn raise(&mut self, level: &Level, card: Card) {
        match card {
            Card::Weapon(index) => match self.weapons.iter_mut().find(|held| held.index == index) {
                Some(held) => held.rank += 1,
                None => self.weapons.push(HeldWeapon::new(index)),
            },
            Card::Passive(index) => match self.passives.iter_mut().find(|held| held.index == index)
            {
                Some(held) => held.rank += 1,
                None => self.passives.push(HeldPassive { index, rank: 1 }),
            },
            Card::Heal | Card::Coins => {}
        }
        self.recompute_stats(level);
    }

    pub fn add_bonus(&mut self, level: &Level, bonus: &Bonus) {
        self.base_bonus = self.base_bonus.plus(bonus, 1);
        self.recompute_stats(level);
    }

    /// Evolves the first weapon that is at its top level and has its passive. Returns its slot.
    pub fn evolve(&mut self, level: &Level) -> Option<usize> {
        for slot in 0..self.weapons.len() {
            let held = &self.weapons[slot];
            let weapon = &level.weapons[held.index];
            let Some(evolution) = &weapon.evolves else {
                continue;
            };
            let is_at_top = weapon.step_from(held.rank).is_none();
            let has_passive = self.rank(Card::Passive(evolution.with.index)) > 0;
            if is_at_top && has_passive {
                let evolved = HeldWeapon::new(evolution.into.index);
                let retired = std::mem::replace(&mut self.weapons[slot], evolved);
                self.retired_weapons.push(retired);
                self.recompute_stats(level);
                return Some(slot);
            }
        }
        None
    }

    /// Whether a weapon that she holds needs this passive to evolve.
    pub fn evolves_with(&self, level: &Level, passive: usize) -> bool {
        self.weapons
            .iter()
            .filter_map(|held| level.weapons[held.index].evolves.as_ref())
            .any(|evolution| evolution.with.index == passive)
    }

    fn recompute_stats(&mut self, level: &Level) {
        self.bonus = self.base_bonus;
        for held in &self.passives {
            self.bonus = self
                .bonus
                .plus(&level.passives[held.index].gives, held.rank);
        }
        for held in &mut self.weapons {
            held.power = level.weapons[held.index].power;
            held.stats = level.weapons[held.index].stats_at(held.rank, &self.bonus);
        }
    }
}
