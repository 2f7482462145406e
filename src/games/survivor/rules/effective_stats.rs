//! What a weapon's numbers and a passive's bonus really do. Each behaviour reads only some of the
//! numbers, and all have limits. Cards, stat tables and warnings go by this.

use super::level::Experience;
use super::spells::{POOL_PULSE_TICKS, PULSE_TICKS};
use super::{Behaviour, Bonus, Build, Card, Level, Stats};
use crate::engine::updater::ticks;

pub const MAX_LEAPS: i32 = 50;

impl Behaviour {
    /// `stats` with 0 for each number that this behaviour does not read.
    pub fn effective(self, stats: Stats) -> Stats {
        use Behaviour::*;
        let mut effective = stats;
        if matches!(self, Aura | Nova) {
            effective.amount = 0;
        }
        if self == Chain {
            effective.size = 0.0;
        }
        let leaps = self == Chain && stats.pierce > 0;
        if !leaps && !matches!(self, Orbit | Boomerang | Hunter | Beam) {
            effective.reach = 0.0;
        }
        if matches!(self, Chain | Aura | Lob | Meteor | Mine) {
            effective.speed = 0.0;
        }
        if matches!(self, Chain | Aura | Boomerang | Meteor | Nova) {
            effective.duration = 0.0;
        }
        effective.pierce = match self {
            Bolt => stats.pierce,
            Chain => stats.pierce.min(MAX_LEAPS),
            _ => 0,
        };
        effective
    }

    pub fn ticks_between_casts(self, stats: &Stats) -> u32 {
        // One set of these at a time: the cooldown begins when they are spent.
        let stays = matches!(self, Self::Orbit | Self::Hunter | Self::Beam);
        ticks(stats.cooldown + if stays { stats.duration } else { 0.0 })
    }

    /// For a spell that goes on hurting all that it covers.
    pub fn ticks_between_hits(self) -> Option<u32> {
        match self {
            Self::Hunter | Self::Beam => Some(PULSE_TICKS),
            Self::Lob => Some(POOL_PULSE_TICKS),
            _ => None,
        }
    }
}

impl Level {
    /// The numbers that a weapon acts on at `rank`, with `bonus` counted.
    pub fn effective_stats(&self, weapon: usize, rank: u32, bonus: &Bonus) -> Stats {
        let weapon = &self.weapons[weapon];
        weapon.behaviour.effective(weapon.stats_at(rank, bonus))
    }
}

impl Build {
    /// Whether taking a card would change anything, or bring her nearer to something that does.
    pub fn has_use_for(&self, level: &Level, card: Card) -> bool {
        let rank = self.rank(card);
        match card {
            Card::Weapon(index) => {
                let stats_at = |rank| level.effective_stats(index, rank, &self.bonus);
                rank == 0
                    || level.weapons[index].leads_on(rank)
                    || stats_at(rank) != stats_at(rank + 1)
            }
            Card::Passive(index) => {
                let evolves = rank == 0 && level.has_chests() && self.evolves_with(level, index);
                evolves || self.gain_from(level, index, rank) != Bonus::default()
            }
            Card::Heal | Card::Coins => true,
        }
    }

    /// What raising a passive from `rank` would do for her as she is.
    pub fn gain_from(&self, level: &Level, passive: usize, rank: u32) -> Bonus {
        let gives = &level.passives[passive].gives;
        let mut before = self.base_bonus.plus(gives, rank);
        for other in &self.passives {
            if other.index != passive {
                before = before.plus(&level.passives[other.index].gives, other.rank);
            }
        }
        self.effective_part(level, before, *gives)
    }

    /// Those of her bonuses that do something.
    pub fn effective_bonus(&self, level: &Level) -> Bonus {
        self.effective_part(level, Bonus::default(), self.bonus)
    }

    /// `more`, with 0 for each part that changes nothing when it is added to `before`.
    fn effective_part(&self, level: &Level, before: Bonus, more: Bonus) -> Bonus {
        let changes_a_weapon = |part: Bonus| {
            let after = before.plus(&part, 1);
            self.weapons.iter().any(|held| {
                level.effective_stats(held.index, held.rank, &after)
                    != level.effective_stats(held.index, held.rank, &before)
            })
        };
        let none = Bonus::default();
        // Rerolls are counted once, as the run starts.
        let mut effective = Bonus { rerolls: 0, ..more };
        if !changes_a_weapon(Bonus {
            might: more.might,
            ..none
        }) {
            effective.might = 0.0;
        }
        if !changes_a_weapon(Bonus {
            rate: more.rate,
            ..none
        }) {
            effective.rate = 0.0;
        }
        if !changes_a_weapon(Bonus {
            area: more.area,
            ..none
        }) {
            effective.area = 0.0;
        }
        if !changes_a_weapon(Bonus {
            duration: more.duration,
            ..none
        }) {
            effective.duration = 0.0;
        }
        if !changes_a_weapon(Bonus {
            amount: more.amount,
            ..none
        }) {
            effective.amount = 0;
        }
        let has_things_to_pull =
            level.experience == Experience::Gems || level.drops.coins.chance > 0.0;
        if level.tuning.pull_radius == 0.0 || !has_things_to_pull {
            effective.pull = 0.0;
        }
        effective
    }
}
