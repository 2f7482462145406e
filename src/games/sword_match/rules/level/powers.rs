//! Relics and buildings as a file gives them. Both become powers.

use crate::engine::math::IVec2;
use crate::engine::message::{key, msg};
use crate::engine::words::Words;
use crate::games::sword_match::rules::{Board, Cell, Element, Special};
use crate::level::Diagnostics;
use crate::level::words::{quoted, same};
use schemars::JsonSchema;
use serde::Deserialize;

/// The ids by which the shop sells them, and the art knows them.
const BUILDINGS: [&str; 6] = ["tower", "gatehouse", "forge", "garden", "belfry", "kiln"];
const USUAL_PRICE: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    /// Swords pass rock, urns and shields.
    Pierce,
    /// A flight that hits nobody comes back, half as hard.
    Rebound,
    /// A match also flies across its line, from its middle.
    Crosswise,
    /// A match flies three lanes wide.
    Wide,
    /// A match also flies diagonally from each end.
    Diagonal,
    /// A flight splits to both sides of the first enemy that it hits.
    Fork,
    /// A flight that has been turned or split does double damage.
    Keen,
    /// Swords do double damage to every enemy, as if they overcame it.
    Overcome,
    /// A hit that would leave `power` health or less kills.
    Execute,
    /// The damage that a kill did not need goes on as a seeker.
    Overkill,
    /// Armour takes nothing off.
    Sunder,
    /// A special sword that is matched or cut goes off twice.
    Echo,
    /// A flight sets off the special swords that it passes over.
    Reap,
    /// A flight gains `power` damage for each cell that it has crossed.
    Longshot,
    /// Once, the player comes back from 0 health with `power`.
    Revive,
    /// Shops charge `power` per cent less.
    Haggle,
    /// The player has `power` more health.
    Sturdy,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Trigger {
    /// A fight of a climb begins.
    Start,
    /// A fight of a climb is won.
    Win,
    /// A move and its cascades are over.
    Move,
    /// A move's own volley has hit no unit.
    Miss,
    /// A move's own volley has hit two units or more.
    Skewer,
    Match,
    /// A match that came of a fall.
    Cascade,
    /// A flight hits a unit.
    Hit,
    /// A flight hits a unit for double damage.
    Overcome,
    Kill,
    Parry,
    /// The player loses health.
    Hurt,
    /// A match makes a special sword.
    Forge,
    /// A special sword goes off.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Sends a seeker of `power` damage at the weakest enemy.
    Seek,
    /// Sends one at the lowest enemy.
    Shoot,
    /// Sends one at the lowest enemy, with a burst sword.
    Lob,
    /// Cuts all within two steps of the trigger, for `power` damage.
    Blast,
    /// Does `power` damage to every enemy.
    Smite,
    /// Turns `power` swords into the `special`.
    Forge,
    /// Turns `power` swords to the `element`.
    Dye,
    /// The unit that was hit takes `power` damage after the move, and 1 less after each that follows.
    Burn,
    /// The unit that was hit misses `power` turns.
    Stun,
    /// Every enemy misses `power` turns.
    StunAll,
    /// The next move's matches do `power` more damage.
    Charge,
    /// Gives back `power` health.
    Mend,
    /// Keeps off the next `power` damage of this fight.
    Guard,
    /// Pays `power` coins.
    Coins,
}

#[derive(Deserialize, JsonSchema)]
pub struct PowerFile {
    /// A rule that holds from now on. Give this, or `when` and `does`.
    rule: Option<Rule>,
    /// What sets it off.
    when: Option<Trigger>,
    /// How many times that must happen. 1 if left out.
    #[schemars(range(min = 1, max = 99))]
    every: Option<u32>,
    /// What it then does, at most three times in a move.
    does: Option<Effect>,
    /// The only swords that the rule or the trigger is for, and the element of the effect. Any, if left out.
    element: Option<Element>,
    /// How much. 1 if left out.
    #[schemars(range(min = 1, max = 100))]
    power: Option<u32>,
    /// What it will `forge`. A cross, if left out.
    special: Option<Special>,
}

#[derive(Deserialize, JsonSchema)]
pub struct RelicFile {
    /// Its name in traces. One of a built-in relic gives it that picture.
    #[schemars(length(max = 60))]
    name: String,
    /// What the player sees it called.
    #[schemars(length(max = 60))]
    title: Words,
    /// What the player is told that it does.
    #[schemars(length(max = 200))]
    describe: Words,
    /// What a shop asks for it, in coins. 60 if left out.
    #[schemars(range(min = 0, max = 10_000))]
    price: Option<u32>,
    #[serde(flatten)]
    power: PowerFile,
}

#[derive(Deserialize, JsonSchema)]
pub struct BuildingFile {
    /// `tower`, `gatehouse`, `forge`, `garden`, `belfry` or `kiln`.
    #[schemars(length(max = 60))]
    name: String,
    /// The column and row, from 0, of the `_` of the map where it stands.
    #[schemars(inner(range(min = 0, max = 15)))]
    at: [i32; 2],
    /// What it does at each rank.
    #[schemars(length(min = 1, max = 3))]
    ranks: Vec<PowerFile>,
}

pub struct Power {
    pub name: String,
    /// A relic's words. A building's are the shop's.
    pub title: Words,
    pub describe: Words,
    pub price: u32,
    /// Where a building stands. A relic has no plot.
    pub plot: Option<IVec2>,
    pub rule: Option<Rule>,
    pub when: Option<Trigger>,
    pub every: u32,
    pub does: Option<Effect>,
    pub element: Option<Element>,
    pub power: u32,
    pub special: Special,
}

pub struct Building {
    pub name: String,
    pub at: IVec2,
    /// Indices into the level's powers.
    pub ranks: Vec<usize>,
}

impl PowerFile {
    fn compile(self, name: &str, path: &str, diagnostics: &mut Diagnostics) -> Power {
        let is_half_given = self.when.is_some() != self.does.is_some();
        if is_half_given || (self.rule.is_none() && self.when.is_none()) {
            let cause = msg!("sword-match-power-does-nothing", name = quoted(name));
            diagnostics.error(path, cause);
        }
        Power {
            name: name.into(),
            title: Words::default(),
            describe: Words::default(),
            price: 0,
            plot: None,
            rule: self.rule,
            when: self.when,
            every: self.every.unwrap_or(1),
            does: self.does,
            element: self.element,
            power: self.power.unwrap_or(1),
            special: self.special.unwrap_or(Special::Cross),
        }
    }
}

pub fn compile_relics(files: Vec<RelicFile>, diagnostics: &mut Diagnostics) -> Vec<Power> {
    let mut relics: Vec<Power> = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        let path = format!("relics/{index}");
        if relics.iter().any(|other| same(&other.name, &file.name)) {
            let cause = msg!("sword-match-relic-named-twice", name = quoted(&file.name));
            diagnostics.error(&format!("{path}/name"), cause);
        }
        relics.push(Power {
            title: file.title,
            describe: file.describe,
            price: file.price.unwrap_or(USUAL_PRICE),
            ..file.power.compile(&file.name, &path, diagnostics)
        });
    }
    relics
}

/// Adds each rank of each building to `powers`.
pub fn compile_home(
    files: Vec<BuildingFile>,
    board: &Board,
    powers: &mut Vec<Power>,
    diagnostics: &mut Diagnostics,
) -> Vec<Building> {
    let mut home: Vec<Building> = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        let path = format!("home/{index}/name");
        let unknown = key!("sword-match-unknown-building");
        let Some(known) = diagnostics.look_up(&path, unknown, &file.name, BUILDINGS.into_iter())
        else {
            continue;
        };
        let name = BUILDINGS[known];
        let at = IVec2::from(file.at);
        let is_taken = home.iter().any(|other| other.at == at);
        if !board.contains(at) || board[at].cell != Cell::Hole || is_taken {
            let cause = msg!("sword-match-no-plot", name = quoted(name));
            diagnostics.error(&format!("home/{index}/at"), cause);
        }
        let mut ranks = Vec::new();
        for (rank, power) in file.ranks.into_iter().enumerate() {
            let path = format!("home/{index}/ranks/{rank}");
            ranks.push(powers.len());
            powers.push(Power {
                plot: Some(at),
                ..power.compile(name, &path, diagnostics)
            });
        }
        home.push(Building {
            name: name.into(),
            at,
            ranks,
        });
    }
    home
}
