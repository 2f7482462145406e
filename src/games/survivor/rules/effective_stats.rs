//! Which of a weapon's stats and a passive's bonuses have any effect. Each behaviour reads only
//! some stats, and all stats have limits. Cards, stat tables and warnings use this.

use super::level::{Experience, Weapon};
use super::spells::{POOL_PULSE_TICKS, PULSE_TICKS};
use super::{Behaviour, Bonus, Build, Card, Level, Power, Stats};
use crate::engine::updater::ticks;

pub const MAX_LEAPS: i32 = 50;

impl Behaviour {
    /// Returns `stats` with 0 for each stat that this behaviour ignores.
    pub fn effective(self, stats: Stats) -> Stats {
        match self {
            Self::Bolt => Stats {
                reach: 0.0,
                ..stats
            },
            Self::Orbit | Self::Hunter | Self::Beam => Stats { pierce: 0, ..stats },
            Self::Chain => Stats {
                size: 0.0,
                speed: 0.0,
                duration: 0.0,
                // Its reach is the length of a leap, so it means nothing with no leaps.
                reach: if stats.pierce > 0 { stats.reach } else { 0.0 },
                pierce: stats.pierce.min(MAX_LEAPS),
                ..stats
            },
            Self::Aura => Stats {
                amount: 0,
                reach: 0.0,
                speed: 0.0,
                duration: 0.0,
                pierce: 0,
                ..stats
            },
            Self::Boomerang => Stats {
                duration: 0.0,
                pierce: 0,
                ..stats
            },
            Self::Lob | Self::Mine => Stats {
                reach: 0.0,
                speed: 0.0,
                pierce: 0,
                ..stats
            },
            Self::Meteor => Stats {
                reach: 0.0,
                speed: 0.0,
                duration: 0.0,
                pierce: 0,
                ..stats
            },
            Self::Nova => Stats {
                amount: 0,
                reach: 0.0,
                duration: 0.0,
                pierce: 0,
                ..stats
            },
        }
    }

    pub fn ticks_between_casts(self, stats: &Stats) -> u32 {
        use Behaviour::*;
        match self {
            // Only one cast of these is out at a time: the cooldown begins when it expires.
            Orbit | Hunter | Beam => ticks(stats.cooldown + stats.duration),
            Bolt | Chain | Aura | Boomerang | Lob | Meteor | Nova | Mine => ticks(stats.cooldown),
        }
    }
}

impl Weapon {
    /// The interval of a spell that stays and deals damage over time. `None` for the rest.
    pub fn ticks_between_hits(&self) -> Option<u32> {
        use Behaviour::*;
        match self.behaviour {
            _ if self.power == Some(Power::Whirl) => Some(PULSE_TICKS),
            _ if self.power == Some(Power::Pounce) => None,
            Hunter | Beam => Some(PULSE_TICKS),
            Lob => Some(POOL_PULSE_TICKS),
            Bolt | Orbit | Chain | Aura | Boomerang | Meteor | Nova | Mine => None,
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
    /// Whether taking a card would change anything, now or by leading to a later level or an
    /// evolution.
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

    /// The bonus that raising a passive from `rank` would really add to the current build.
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

    /// The build's bonus, with 0 for each part that has no effect.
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
