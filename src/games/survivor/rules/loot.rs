//! Gems and loot: dropping them, pulling them to the witch, and what each does when collected.

use super::coven::nearest_seat;
use super::level::DropRule;
use super::{Enemy, Event, Level, Sky, Survivor, Witch};
use crate::engine::MAX_PLAYERS;
use crate::engine::math::{Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};
use std::collections::BTreeMap;

/// The witch collects loot that is within this distance of her centre.
pub const LOOT_RADIUS: f32 = 36.0;
const GEM_RADIUS: f32 = 18.0;
/// Beyond this many, gems that lie near each other merge.
const MAX_GEMS: usize = 240;
/// Beyond this many drops, the oldest that is not a chest is removed.
const MAX_DROPS: usize = 120;
/// The acceleration of a pickup that is pulled to the witch, in pixels a tick².
const PULL_ACCELERATION: f32 = 0.35;
/// Gems merge on a grid of this many pixels, which grows until enough of them have gone.
const FIRST_MERGE_CELL: f32 = 48.0;
const MERGE_CELL_GROWTH: f32 = 1.5;
const DROP_SPACING: f32 = 5.0;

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
        match self {
            Self::Potion => "potion",
            Self::Magnet => "magnet",
            Self::Bomb => "bomb",
            Self::Coins => "coins",
            Self::Chest => "chest",
        }
    }

    pub fn rule(self, level: &Level) -> &DropRule {
        match self {
            Self::Potion => &level.drops.potion,
            Self::Magnet => &level.drops.magnet,
            Self::Bomb => &level.drops.bomb,
            Self::Coins => &level.drops.coins,
            Self::Chest => &level.drops.chest,
        }
    }
}

/// Something to collect: a gem with its experience, or loot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup<T> {
    pub item: T,
    pub at: Vec2,
    pub previous_at: Vec2,
    /// The speed toward the witch, in pixels a tick. Once a pickup is pulled, it never stops.
    pub speed: f32,
}

impl<T> Pickup<T> {
    pub fn new(item: T, at: Vec2) -> Self {
        Self {
            item,
            at,
            previous_at: at,
            speed: 0.0,
        }
    }

    /// Moves the pickup for a tick, and returns its distance from the witch. `reach` is how near it
    /// must be to fly to her, before her bonus.
    fn drift(&mut self, wind: f32, witch: &Witch, reach: f32) -> f32 {
        let witch_at = witch.at;
        let pull_radius = reach * (1.0 + witch.build.bonus.pull);
        self.previous_at = self.at;
        if self.speed > 0.0 || self.at.distance(witch_at) < pull_radius {
            self.speed += PULL_ACCELERATION;
            self.at += (witch_at - self.at).clamp_length_max(self.speed);
        } else {
            self.at.x -= wind;
        }
        self.at.distance(witch_at)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pickups {
    pub gems: Vec<Pickup<u32>>,
    pub drops: Vec<Pickup<Loot>>,
    /// The tick from which each of `Loot::ALL` may drop again.
    ready_at: [u32; Loot::ALL.len()],
}

impl Pickups {
    pub fn add_gem(&mut self, at: Vec2, exp: u32) {
        if exp > 0 {
            self.gems.push(Pickup::new(exp, at));
        }
        if self.gems.len() > MAX_GEMS {
            let mut cell = FIRST_MERGE_CELL;
            while self.gems.len() > MAX_GEMS * 2 / 3 {
                self.merge_gems(cell);
                cell *= MERGE_CELL_GROWTH;
            }
        }
    }

    /// Merges the gems in each grid square of side `cell` into the newest, which is likely the
    /// nearest to the witch.
    fn merge_gems(&mut self, cell: f32) {
        let mut merged = BTreeMap::<[i32; 2], Pickup<u32>>::new();
        for gem in self.gems.drain(..).rev() {
            let square = (gem.at / cell).floor().as_ivec2().to_array();
            merged
                .entry(square)
                .and_modify(|kept| kept.item = kept.item.saturating_add(gem.item))
                .or_insert(gem);
        }
        self.gems = merged.into_values().collect();
    }

    /// Starts every gem and coin toward the witch.
    pub fn pull_all(&mut self) {
        for gem in &mut self.gems {
            gem.speed += PULL_ACCELERATION;
        }
        for drop in &mut self.drops {
            if drop.item == Loot::Coins {
                drop.speed += PULL_ACCELERATION;
            }
        }
    }
}

impl Survivor {
    pub(super) fn drop_loot(&mut self, level: &Level, enemy: &Enemy, at: Vec2, rng: &mut Rng) {
        let pickups = &mut self.pickups;
        let carries_a_chest = enemy.is_elite() || level.enemies[enemy.kind()].chest;
        for (index, loot) in Loot::ALL.into_iter().enumerate() {
            let rule = loot.rule(level);
            let is_guaranteed = loot == Loot::Chest && carries_a_chest;
            let is_cursed = loot == Loot::Potion && self.curse.famine;
            let can_drop = rule.chance > 0.0 && self.tick >= pickups.ready_at[index] && !is_cursed;
            if is_guaranteed || (can_drop && rng.chance(rule.chance)) {
                pickups.ready_at[index] = self.tick + ticks(rule.gap);
                // Drops from one enemy lie side by side.
                let offset = vec2(index as f32 * DROP_SPACING, 0.0);
                pickups.drops.push(Pickup::new(loot, at + offset));
            }
        }
        while pickups.drops.len() > MAX_DROPS {
            let oldest = pickups
                .drops
                .iter()
                .position(|drop| drop.item != Loot::Chest);
            pickups.drops.remove(oldest.unwrap_or(0));
        }
    }

    pub(super) fn collect_pickups(&mut self, level: &Level, events: &mut Vec<Event>) {
        let scrolls = level.sky == Sky::Scrolling;
        let wind = if scrolls {
            per_tick(level.tuning.scroll_speed)
        } else {
            0.0
        };
        let pull_radius = level.tuning.pull_radius;
        let witches = &self.witches;

        let mut exp_by_seat = [0u32; MAX_PLAYERS];
        self.pickups.gems.retain_mut(|gem| {
            let seat = nearest_seat(witches, gem.at);
            let is_reached = gem.drift(wind, &witches[seat], pull_radius) < GEM_RADIUS;
            if is_reached {
                exp_by_seat[seat] = exp_by_seat[seat].saturating_add(gem.item);
            }
            !is_reached
        });
        for (witch, exp) in witches.iter().zip(exp_by_seat) {
            if exp > 0 {
                self.progression.gain(level, &witch.build, exp, events);
            }
        }
        let is_reached = |drop: &mut Pickup<Loot>| {
            let radius = if drop.item == Loot::Coins {
                pull_radius
            } else {
                0.0
            };
            drop.drift(wind, &witches[nearest_seat(witches, drop.at)], radius) < LOOT_RADIUS
        };
        let collected: Vec<_> = self.pickups.drops.extract_if(.., is_reached).collect();
        for drop in collected {
            events.push(Event::Collected {
                loot: drop.item,
                at: drop.at,
            });
            let seat = nearest_seat(&self.witches, drop.at);
            self.use_loot(level, seat, drop.item, events);
        }
        if scrolls {
            self.pickups.gems.retain(|gem| gem.at.x > -LOOT_RADIUS);
            self.pickups.drops.retain(|drop| drop.at.x > -LOOT_RADIUS);
        }
    }

    fn use_loot(&mut self, level: &Level, seat: usize, loot: Loot, events: &mut Vec<Event>) {
        let amount = loot.rule(level).amount;
        let view = self.visible_area(level);
        match loot {
            Loot::Potion => {
                let witch = &mut self.witches[seat];
                witch.heal(level, witch.build.max_health(level) * amount);
            }
            Loot::Magnet => self.pickups.pull_all(),
            Loot::Bomb => {
                for enemy in &mut self.enemies {
                    if enemy.is_alive() && !enemy.is_boss && view.contains(enemy.at) {
                        enemy.shield = 0;
                        enemy.take_damage(amount, events);
                    }
                }
            }
            Loot::Coins => self.coins = self.coins.saturating_add(amount as u32),
            Loot::Chest => {
                self.coins = self.coins.saturating_add(amount as u32);
                self.witches[seat].pending_chests += 1;
            }
        }
    }
}
