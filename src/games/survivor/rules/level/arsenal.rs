//! Weapons, passives and witches.

use super::{Named, Power, Table, WitchRule, title_or_name};
use crate::engine::embedded::sprite_names;
use crate::engine::message::{key, msg};
use crate::engine::words::Words;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct Weapon {
    /// What the player sees it called. Its name, if left out.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub title: Words,
    /// What its first card says.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub describe: Words,
    /// Its picture on cards.
    #[schemars(extend("enum" = sprite_names(&["survivor/icons"])))]
    pub icon: String,
    /// Its picture in the sky.
    #[schemars(extend("enum" = sprite_names(&["survivor/spells"])))]
    pub picture: String,
    /// The colour of its light. Gold, if left out.
    #[serde(default)]
    pub tint: Tint,
    /// What it does.
    pub behaviour: Behaviour,
    /// What more it does. Each power goes with one behaviour.
    pub power: Option<Power>,
    /// Where a bolt, a boomerang or a beam points. At the nearest enemy, if left out.
    #[serde(default)]
    pub aim: Aim,
    /// Its numbers at level 1.
    pub(super) stats: Stats,
    /// What each further level adds to them.
    #[serde(default)]
    #[schemars(length(max = 50))]
    pub(super) levels: Vec<Stats>,
    /// Whether the last of `levels` can be taken again and again.
    #[serde(default)]
    endless: bool,
    /// What a chest turns it into, once it is at its top level.
    pub evolves: Option<Evolution>,
    /// It comes only from a chest.
    #[serde(skip)]
    pub is_evolved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Behaviour {
    /// Flies straight, through `pierce` enemies and into one more.
    Bolt,
    /// Circles her at `reach`.
    Orbit,
    /// Strikes an enemy near her at once, and leaps `pierce` times, up to `reach` each time.
    Chain,
    /// Hurts all that is within `size` of her, on every cast.
    Aura,
    /// Flies out to `reach`, and comes back.
    Boomerang,
    /// Is thrown at an enemy, and leaves a pool that goes on hurting.
    Lob,
    /// Hunts by itself, within `reach` of her.
    Hunter,
    /// Falls on an enemy, and bursts.
    Meteor,
    /// Spreads from her in a ring, out to `size`.
    Nova,
    /// A ray of length `reach`, whose tip sweeps round at `speed`.
    Beam,
    /// Is left behind her, and bursts when it is touched.
    Mine,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    #[default]
    Nearest,
    /// The way that she last flew.
    Ahead,
    /// In every direction, evenly.
    Around,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    #[default]
    Gold,
    Teal,
    Ice,
    Lilac,
    Green,
    Fire,
    Amber,
    Lemon,
    Lime,
    Blue,
    Indigo,
    Silver,
}

#[derive(Deserialize, JsonSchema)]
pub struct Evolution {
    /// The passive that she must hold.
    pub with: Named,
    /// The weapon that it becomes.
    pub into: Named,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Stats {
    /// For each hit. Her `might` multiplies it. A hunter or a beam hits 4 times a second, and a pool twice.
    #[schemars(range(min = -100_000, max = 100_000))]
    pub damage: f32,
    /// The time between casts, in seconds. Her `rate` divides it.
    #[schemars(range(min = -600, max = 600))]
    pub cooldown: f32,
    /// How many each cast makes. Her `amount` adds to it.
    #[schemars(range(min = -24, max = 24))]
    pub amount: i32,
    /// The radius of what hits, in px. Her `area` multiplies it.
    #[schemars(range(min = -600, max = 600))]
    pub size: f32,
    /// How far it goes, in px. Her `area` multiplies it.
    #[schemars(range(min = -2000, max = 2000))]
    pub reach: f32,
    /// In px/s.
    #[schemars(range(min = -5000, max = 5000))]
    pub speed: f32,
    /// How long each lasts, in seconds. Her `duration` multiplies it.
    #[schemars(range(min = -600, max = 600))]
    pub duration: f32,
    /// The enemies that it passes through, or leaps to.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub pierce: i32,
    /// How far a hit pushes an enemy, in px. An elite goes 0.3 times as far.
    #[schemars(range(min = -500, max = 500))]
    pub knockback: f32,
    /// How long a hit slows an enemy to 0.35 times its speed, in seconds. Her `duration` multiplies it.
    #[schemars(range(min = -60, max = 60))]
    pub slow: f32,
    /// The health that each cast gives her.
    #[schemars(range(min = -1000, max = 1000))]
    pub heal: f32,
}

impl Stats {
    fn plus(self, more: &Self) -> Self {
        Self {
            damage: self.damage + more.damage,
            cooldown: self.cooldown + more.cooldown,
            amount: self.amount.saturating_add(more.amount),
            size: self.size + more.size,
            reach: self.reach + more.reach,
            speed: self.speed + more.speed,
            duration: self.duration + more.duration,
            pierce: self.pierce.saturating_add(more.pierce),
            knockback: self.knockback + more.knockback,
            slow: self.slow + more.slow,
            heal: self.heal + more.heal,
        }
    }
}

impl Weapon {
    /// What going up from `rank` adds. `None` at the top.
    pub fn step_from(&self, rank: u32) -> Option<&Stats> {
        let index = rank.checked_sub(1)? as usize;
        match self.levels.get(index) {
            Some(step) => Some(step),
            None if self.endless => self.levels.last(),
            None => None,
        }
    }

    /// Whether going up from `rank` is a step toward a further level or an evolution.
    pub fn leads_on(&self, rank: u32) -> bool {
        (rank as usize) < self.levels.len() || (self.evolves.is_some() && !self.endless)
    }

    /// Her bonuses count, and the result is held to what the rules can use.
    pub fn stats_at(&self, rank: u32, bonus: &Bonus) -> Stats {
        let first = Stats {
            amount: self.stats.amount.max(1),
            ..self.stats
        };
        let own = (1..rank)
            .filter_map(|rank| self.step_from(rank))
            .fold(first, Stats::plus);
        let boosted = |value: f32, share: f32| value * (1.0 + share).max(0.1);
        Stats {
            damage: boosted(own.damage, bonus.might).max(0.0),
            cooldown: (own.cooldown / boosted(1.0, bonus.rate)).max(0.02),
            amount: own.amount.saturating_add(bonus.amount).clamp(1, 24),
            size: boosted(own.size, bonus.area).clamp(2.0, 900.0),
            reach: boosted(own.reach, bonus.area).clamp(10.0, 2000.0),
            speed: own.speed.clamp(10.0, 5000.0),
            duration: boosted(own.duration, bonus.duration).clamp(0.1, 600.0),
            pierce: own.pierce.max(0),
            slow: boosted(own.slow, bonus.duration).max(0.0),
            heal: own.heal.max(0.0),
            ..own
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct Passive {
    /// What the player sees it called. Its name, if left out.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub title: Words,
    /// Its picture on cards.
    #[schemars(extend("enum" = sprite_names(&["survivor/icons"])))]
    pub icon: String,
    /// How many times it can be taken.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub levels: u32,
    /// What each level gives.
    pub gives: Bonus,
}

/// Shares are of the first value, and add up: two of 0.1 make a fifth more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Bonus {
    /// More damage, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub might: f32,
    /// More casts a second, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub rate: f32,
    /// More size and reach, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub area: f32,
    /// Longer spells, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub duration: f32,
    /// More made by each cast.
    #[schemars(range(min = 0, max = 24))]
    pub amount: i32,
    /// Faster flight, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub speed: f32,
    /// More health, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub health: f32,
    /// Health regained each second.
    #[schemars(range(min = 0, max = 1000))]
    pub regen: f32,
    /// Damage taken off every hit.
    #[schemars(range(min = 0, max = 1000))]
    pub armour: f32,
    /// Hits that a shield blocks. It recharges.
    #[schemars(range(min = 0, max = 10))]
    pub shield: u32,
    /// A wider pull on gems and coins, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub pull: f32,
    /// More experience, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub growth: f32,
    /// More coins, as a share.
    #[schemars(range(min = -1, max = 10))]
    pub greed: f32,
    /// More rerolls, from the start of a run.
    #[schemars(range(min = 0, max = 10))]
    pub rerolls: u32,
}

impl Bonus {
    /// This bonus with `more` added to it `times` times.
    pub fn plus(self, more: &Self, times: u32) -> Self {
        let share = |own: f32, more: f32| own + more * times as f32;
        let count = |own: u32, more: u32| own.saturating_add(more.saturating_mul(times));
        Self {
            might: share(self.might, more.might),
            rate: share(self.rate, more.rate),
            area: share(self.area, more.area),
            duration: share(self.duration, more.duration),
            amount: count(self.amount as u32, more.amount as u32).min(24) as i32,
            speed: share(self.speed, more.speed),
            health: share(self.health, more.health),
            regen: share(self.regen, more.regen),
            armour: share(self.armour, more.armour),
            shield: count(self.shield, more.shield),
            pull: share(self.pull, more.pull),
            growth: share(self.growth, more.growth),
            greed: share(self.greed, more.greed),
            rerolls: count(self.rerolls, more.rerolls),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct WitchKind {
    /// Her picture.
    #[schemars(extend("enum" = ["witch", "frost-witch", "ember-witch", "moon-witch", "vampire-witch", "storm-witch"]))]
    pub look: String,
    /// The weapon that she starts with.
    pub weapon: Named,
    /// What else she starts with.
    #[serde(default)]
    pub gives: Bonus,
    /// A rule of her own.
    pub rule: Option<WitchRule>,
}

pub fn check(
    weapons: &mut Table<Weapon>,
    passives: &mut Table<Passive>,
    witches: &mut Table<WitchKind>,
    diagnostics: &mut Diagnostics,
) {
    for (index, name) in weapons.names.iter().enumerate() {
        let weapon = &mut weapons.rows[index];
        title_or_name(&mut weapon.title, name);
        if weapon.stats.cooldown <= 0.0 {
            diagnostics.error(
                &format!("weapons/{name}/stats"),
                msg!("survivor-no-cooldown"),
            );
        }
        // A level may give a built-in evolution another behaviour, and so outdate its power.
        let behaviour = weapon.behaviour;
        let misfit = weapon.power.take_if(|power| power.behaviour() != behaviour);
        let path = format!("weapons/{name}/power");
        if misfit.is_some() && diagnostics.is_written(&path) {
            diagnostics.warning(&path, msg!("survivor-power-does-not-fit"));
        }
        if let Some(Evolution { with, into }) = &mut weapon.evolves {
            with.resolve(
                &format!("weapons/{name}/evolves/with"),
                key!("survivor-unknown-passive"),
                &passives.names,
                diagnostics,
            );
            into.resolve(
                &format!("weapons/{name}/evolves/into"),
                key!("survivor-unknown-weapon"),
                &weapons.names,
                diagnostics,
            );
            let evolved = into.index;
            weapons.rows[evolved].is_evolved = true;
        }
    }
    for (name, passive) in passives.names.iter().zip(&mut passives.rows) {
        title_or_name(&mut passive.title, name);
    }
    for (name, witch) in witches.names.iter().zip(&mut witches.rows) {
        witch.weapon.resolve(
            &format!("witches/{name}/weapon"),
            key!("survivor-unknown-weapon"),
            &weapons.names,
            diagnostics,
        );
    }
}
