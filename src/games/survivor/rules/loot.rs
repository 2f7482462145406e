//! What the dead leave behind, and gathering it.

use super::level::DropRule;
use super::{Enemy, Event, Level, Sky, Survivor};
use crate::engine::math::{Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};
use std::collections::BTreeMap;

/// Her centre picks up what is this near.
pub const LOOT_RADIUS: f32 = 36.0;
const GEM_RADIUS: f32 = 18.0;
/// Beyond this many, gems that lie near each other merge.
const MAX_GEMS: usize = 240;
/// Beyond this many, the oldest that is not a chest is lost.
const MAX_DROPS: usize = 120;
/// In pixels a tick².
const PULL: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loot {
    Potion,
    Magnet,
    Bomb,
    Coins,
    Chest,
}

impl Loot {
    pub const ALL: [Self; 5] = [
        Self::Potion,
        Self::Magnet,
        Self::Bomb,
        Self::Coins,
        Self::Chest,
    ];

    pub fn name(self) -> &'static str {
        ["potion", "magnet", "bomb", "coins", "chest"][self as usize]
    }

    pub fn rule(self, Level { drops, .. }: &Level) -> &DropRule {
        [
            &drops.potion,
            &drops.magnet,
            &drops.bomb,
            &drops.coins,
            &drops.chest,
        ][self as usize]
    }
}

/// Something adrift: a gem with its experience, or loot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup<T> {
    pub what: T,
    pub at: Vec2,
    pub was: Vec2,
    /// Toward her, in pixels a tick. Once it is drawn, it never stops.
    pub speed: f32,
}

impl<T> Pickup<T> {
    pub fn new(what: T, at: Vec2) -> Self {
        Self {
            what,
            at,
            was: at,
            speed: 0.0,
        }
    }

    /// Returns its distance from her.
    fn drift(&mut self, wind: f32, witch: Vec2, pull_radius: f32) -> f32 {
        self.was = self.at;
        if self.speed > 0.0 || self.at.distance(witch) < pull_radius {
            self.speed += PULL;
            self.at += (witch - self.at).clamp_length_max(self.speed);
        } else {
            self.at.x -= wind;
        }
        self.at.distance(witch)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spoils {
    pub gems: Vec<Pickup<u32>>,
    pub drops: Vec<Pickup<Loot>>,
    /// The tick from which each kind of loot may drop again.
    ready_at: [u32; Loot::ALL.len()],
}

impl Spoils {
    pub fn add_gem(&mut self, at: Vec2, exp: u32) {
        self.gems.extend((exp > 0).then(|| Pickup::new(exp, at)));
        if self.gems.len() > MAX_GEMS {
            let mut cell = 48.0;
            while self.gems.len() > MAX_GEMS * 2 / 3 {
                self.merge_gems(cell);
                cell *= 1.5;
            }
        }
    }

    /// Into the newest of each square of this size, which is likely the nearest to her.
    fn merge_gems(&mut self, cell: f32) {
        let mut merged = BTreeMap::<[i32; 2], Pickup<u32>>::new();
        for gem in self.gems.drain(..).rev() {
            let square = (gem.at / cell).floor().as_ivec2().to_array();
            merged
                .entry(square)
                .and_modify(|kept| kept.what = kept.what.saturating_add(gem.what))
                .or_insert(gem);
        }
        self.gems = merged.into_values().collect();
    }

    pub fn drop_loot(&mut self, level: &Level, enemy: &Enemy, tick: u32, rng: &mut Rng) {
        for loot in Loot::ALL {
            let (rule, ready_at) = (loot.rule(level), &mut self.ready_at[loot as usize]);
            let is_owed = loot == Loot::Chest && enemy.is_elite;
            if is_owed || rule.chance > 0.0 && tick >= *ready_at && rng.chance(rule.chance) {
                *ready_at = tick + ticks(rule.gap);
                self.drops.push(Pickup::new(
                    loot,
                    enemy.at + vec2(loot as u8 as f32 * 5.0, 0.0),
                ));
            }
        }
        while self.drops.len() > MAX_DROPS {
            self.drops.remove(
                self.drops
                    .iter()
                    .position(|drop| drop.what != Loot::Chest)
                    .unwrap_or(0),
            );
        }
    }
}

impl Survivor {
    pub(super) fn gather(&mut self, level: &Level, events: &mut Vec<Event>) {
        let (witch, scrolls) = (self.witch.at, level.sky == Sky::Scrolling);
        let wind = if scrolls {
            per_tick(level.tuning.scroll_speed)
        } else {
            0.0
        };
        let pull = level.tuning.pull_radius * (1.0 + self.build.bonus.pull);

        let gems = self
            .spoils
            .gems
            .extract_if(.., |gem| gem.drift(wind, witch, pull) < GEM_RADIUS);
        if let exp @ 1.. = gems.fold(0u32, |sum, gem| sum.saturating_add(gem.what)) {
            self.growth.gain(level, &self.build, exp, events);
        }
        let is_reached = |drop: &mut Pickup<Loot>| {
            drop.drift(
                wind,
                witch,
                if drop.what == Loot::Coins { pull } else { 0.0 },
            ) < LOOT_RADIUS
        };
        for drop in self
            .spoils
            .drops
            .extract_if(.., is_reached)
            .collect::<Vec<_>>()
        {
            events.push(Event::Collected {
                loot: drop.what,
                at: drop.at,
            });
            self.use_loot(level, drop.what, events);
        }
        if scrolls {
            self.spoils.gems.retain(|gem| gem.at.x > -LOOT_RADIUS);
            self.spoils.drops.retain(|drop| drop.at.x > -LOOT_RADIUS);
        }
    }

    fn use_loot(&mut self, level: &Level, loot: Loot, events: &mut Vec<Event>) {
        let (amount, view) = (loot.rule(level).amount, self.view(level));
        match loot {
            Loot::Potion => {
                self.witch
                    .heal(level, &self.build, self.build.most_health(level) * amount)
            }
            Loot::Magnet => {
                let coins = self
                    .spoils
                    .drops
                    .iter_mut()
                    .filter(|drop| drop.what == Loot::Coins)
                    .map(|drop| &mut drop.speed);
                self.spoils
                    .gems
                    .iter_mut()
                    .map(|gem| &mut gem.speed)
                    .chain(coins)
                    .for_each(|speed| *speed += PULL);
            }
            Loot::Bomb => {
                for enemy in self
                    .enemies
                    .iter_mut()
                    .filter(|enemy| enemy.is_alive() && !enemy.is_boss && view.contains(enemy.at))
                {
                    enemy.shield = 0;
                    enemy.take_damage(amount, events);
                }
            }
            Loot::Coins | Loot::Chest => {
                self.coins = self.coins.saturating_add(amount as u32);
                self.growth.chests_owed += u32::from(loot == Loot::Chest);
            }
        }
    }
}
