//! The survivor's level file, and its checked form. Its tables keep the designer's units; checking
//! them turns each name into an index.

mod arsenal;
mod curses;
mod enemies;
mod land;
mod powers;
mod pruning;
mod review;
mod team;
mod tuning;
mod waves;

pub use arsenal::{Aim, Behaviour, Bonus, Passive, Stats, Tint, Weapon, WitchKind};
pub use curses::{CURSE, CurseEffect};
pub use enemies::{Attack, AttackKind, EnemyKind, Gait};
pub use land::{Hazard, Land};
pub use powers::{Power, WitchRule};
pub use tuning::{DropRule, Drops, Experience, Scenery, Sky, Tuning};
pub use waves::{EliteTrait, Formation, Wave};

use super::Loot;
use super::events::EVENTS;
use crate::engine::message::{Key, Message, key, msg};
use crate::engine::words::Words;
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Pruning, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Index;
use team::TeamTuning;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// Whether the sky scrolls past a fixed screen, or is open in every direction.
    sky: Sky,
    /// The backdrop. `night` suits a scrolling sky, and the others an open one.
    scenery: Scenery,
    /// Whether a kill gives its experience at once, or drops it as a gem.
    experience: Experience,
    /// The edges, obstacles, sites and hazard of an open sky.
    land: Land,
    /// The bargains that altars offer. Write each price as a negative share.
    #[schemars(length(max = 50))]
    altars: Vec<Bonus>,
    /// The tiers of difficulty. Each adds its rule to those before it.
    #[schemars(length(max = 10))]
    curses: Vec<curses::CurseFile>,
    /// When enemies come, and how many.
    #[schemars(length(max = 2000))]
    waves: Vec<waves::WaveFile>,
    /// Defines or overrides kinds of enemy, by name.
    #[schemars(extend("maxProperties" = 200))]
    enemies: BTreeMap<String, EnemyKind>,
    /// Defines or overrides weapons, by name.
    #[schemars(extend("maxProperties" = 100))]
    weapons: BTreeMap<String, Weapon>,
    /// Defines or overrides passives, by name.
    #[schemars(extend("maxProperties" = 100))]
    passives: BTreeMap<String, Passive>,
    /// Defines or overrides the witches that a player can choose from, by name.
    #[schemars(extend("maxProperties" = 20))]
    witches: BTreeMap<String, WitchKind>,
    /// The witch who flies when the player has chosen none of those.
    witch: String,
    /// What each rank of the shop's upgrades gives, by name.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 100))]
    boons: BTreeMap<String, Bonus>,
    /// What the dead leave behind.
    drops: Drops,
    /// Overrides any number of the preset.
    tuning: Tuning,
    /// How the level changes for several players.
    #[serde(default)]
    team: TeamTuning,
}

/// Things that a level names, in order of name.
pub struct Table<T> {
    pub names: Vec<String>,
    pub rows: Vec<T>,
}

impl<T> Table<T> {
    fn new(entries: BTreeMap<String, T>) -> Self {
        let (names, rows) = entries.into_iter().unzip();
        Self { names, rows }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &T)> {
        self.names.iter().zip(&self.rows)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.rows[index]
    }
}

/// A name that refers to a row of a table.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Named {
    name: String,
    #[serde(skip)]
    pub index: usize,
}

impl Named {
    /// A level with an unknown name is discarded, so its index is never used.
    fn resolve(
        &mut self,
        path: &str,
        unknown: Key,
        names: &[String],
        diagnostics: &mut Diagnostics,
    ) {
        self.index = diagnostics
            .look_up(path, unknown, &self.name, names.iter().map(String::as_str))
            .unwrap_or(0);
    }
}

pub struct Level {
    pub sky: Sky,
    pub scenery: Scenery,
    pub experience: Experience,
    pub land: Land,
    pub altars: Vec<Bonus>,
    pub curses: Vec<curses::Curse>,
    pub waves: Vec<Wave>,
    pub enemies: Table<EnemyKind>,
    pub weapons: Table<Weapon>,
    pub passives: Table<Passive>,
    pub witches: Table<WitchKind>,
    pub default_witch: usize,
    pub boons: Table<Bonus>,
    pub drops: Drops,
    pub tuning: Tuning,
    pub team: TeamTuning,
}

impl LevelFormat for Level {
    const GAME: &'static str = "survivor";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let mut enemies = Table::new(file.enemies);
        let mut witches = Table::new(file.witches);
        let mut weapons = Table::new(file.weapons);
        let mut passives = Table::new(file.passives);
        enemies::check(&mut enemies, diagnostics);
        arsenal::check(&mut weapons, &mut passives, &mut witches, diagnostics);
        let waves = waves::compile(file.waves, "waves", &enemies.names, diagnostics);
        let curses = curses::compile(file.curses, &enemies.names, diagnostics);
        let mut land = file.land;
        if file.sky == Sky::Scrolling && !land.is_empty() {
            diagnostics.warning("land", msg!("survivor-land-in-scrolling-sky"));
            land = Land::default();
        }
        let default_witch = diagnostics.look_up(
            "witch",
            key!("survivor-unknown-witch"),
            &file.witch,
            witches.names.iter().map(String::as_str),
        )?;
        let File {
            sky,
            scenery,
            experience,
            drops,
            tuning,
            team,
            ..
        } = file;
        let boons = Table::new(file.boons);
        Some(Self {
            sky,
            scenery,
            experience,
            land,
            altars: file.altars,
            curses,
            waves,
            enemies,
            weapons,
            passives,
            witches,
            default_witch,
            boons,
            drops,
            tuning,
            team,
        })
    }

    fn remove_dependents(level: &mut Pruning) {
        pruning::remove_dependents(level);
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        review::review(self, aims.goals, diagnostics);
    }

    fn top_score(&self, _: &Goals) -> Option<u32> {
        review::top_score(self)
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let unlimited = |name: &str, title: Message| Subject {
            name: name.into(),
            title,
            supply: None,
        };
        let enemy = |kind: usize| Subject {
            supply: self.supply_of(kind),
            ..unlimited(
                &self.enemies.names[kind],
                Message::from(&self.enemies[kind].title),
            )
        };
        let weapons = self
            .weapons
            .entries()
            .map(|(name, weapon)| unlimited(name, Message::from(&weapon.title)));
        let passives = self
            .passives
            .entries()
            .map(|(name, passive)| unlimited(name, Message::from(&passive.title)));
        match event {
            "spawn" | "unit_die" => Some((0..self.enemies.rows.len()).map(enemy).collect()),
            "upgrade_picked" => Some(weapons.chain(passives).collect()),
            "evolve" => Some(weapons.collect()),
            "collect" => {
                let loot = Loot::ALL.map(|loot| unlimited(loot.name(), loot_title(loot)));
                let mut subjects = Vec::from(loot);
                if self.land.site_every > 0.0 {
                    subjects.push(unlimited("shrine", msg!("survivor-subject-shrine")));
                    subjects.push(unlimited("altar", msg!("survivor-subject-altar")));
                }
                Some(subjects)
            }
            _ => None,
        }
    }
}

impl Level {
    /// Without chests, nothing evolves.
    pub fn has_chests(&self) -> bool {
        let brings_one = |wave: &Wave| wave.elite.is_some() || self.enemies[wave.kind].chest;
        self.drops.chest.chance > 0.0
            || self.land.site_every > 0.0
            || self.waves.iter().any(brings_one)
    }

    /// How many of a kind there can ever be, unless there is no end to them.
    fn supply_of(&self, kind: usize) -> Option<u32> {
        let mut offspring = self.enemies.rows.iter().flat_map(EnemyKind::offspring);
        if offspring.any(|child| child == kind) {
            return None;
        }
        let mut total = 0u32;
        for wave in &self.waves {
            if wave.kind == kind {
                total = total.saturating_add(wave.supply()?);
            }
        }
        Some(total)
    }
}

fn title_or_name(title: &mut Words, name: &str) {
    *title = std::mem::take(title).or_name(name);
}

fn loot_title(loot: Loot) -> Message {
    match loot {
        Loot::Potion => msg!("survivor-subject-potion"),
        Loot::Magnet => msg!("survivor-subject-magnet"),
        Loot::Bomb => msg!("survivor-subject-bomb"),
        Loot::Coins => msg!("survivor-subject-coins"),
        Loot::Chest => msg!("survivor-subject-chest"),
    }
}
