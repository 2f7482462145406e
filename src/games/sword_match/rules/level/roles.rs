//! Kinds of unit.

use crate::engine::math::IVec2;
use crate::engine::message::{key, msg};
use crate::engine::words::Words;
use crate::games::sword_match::rules::Element;
use crate::level::Diagnostics;
use crate::level::words::quoted;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize, JsonSchema)]
pub struct RoleFile {
    /// What the player sees it called. Its name, if left out.
    #[schemars(length(max = 60))]
    title: Option<Words>,
    /// The damage that kills it, or the hits that fell a friend. In a siege, a new unit has `siege.healthGrowth` more for each unsheathing
    /// so far.
    #[schemars(range(min = 1, max = 10_000))]
    health: u32,
    /// What it is to the player. An enemy, if left out.
    kind: Option<RoleKind>,
    /// Whether nothing can harm it while a seal stands. False if left out.
    warded: Option<bool>,
    /// The way that it will `walk`. Right, if left out.
    heading: Option<Side>,
    /// What each cell of its `strike` costs the player. 1 if left out.
    #[schemars(range(min = 1, max = 1000))]
    damage: Option<u32>,
    /// Its picture. An imp, if left out.
    look: Option<Look>,
    /// It takes double damage from the element that overcomes this one. None, if left out.
    element: Option<Element>,
    /// Taken off each hit, which still does 1. 0 if left out.
    #[schemars(range(min = 0, max = 1000))]
    armour: Option<u32>,
    /// The side from which flying swords cannot hit it. None, if left out.
    shield: Option<Side>,
    /// The cells that it covers, across and down. `[1, 1]` if left out.
    #[schemars(inner(range(min = 1, max = 4)))]
    size: Option<[i32; 2]>,
    /// What it does, one after another and round again. Nothing, if left out.
    #[schemars(length(max = 16))]
    acts: Option<Vec<Act>>,
    /// The unsheathings from one act to the next. 2 if left out.
    #[schemars(range(min = 1, max = 99))]
    every: Option<u32>,
    /// The health that it heals, or the cells that it spoils or strikes through. 1 if left out.
    #[schemars(range(min = 1, max = 1000))]
    power: Option<u32>,
    /// The role that it summons. `role001` if left out.
    summons: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RoleKind {
    Enemy,
    /// Each hit by a move's own volley takes 1 of its health, and the level is lost if it falls.
    Friend,
    /// Only the element that overcomes its own can harm it.
    Seal,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Imp,
    Lantern,
    Fox,
    Tortoise,
    Lion,
    Lotus,
    Shaman,
    Monkey,
    Maiden,
    Jailer,
    Toad,
    Doll,
    Tiger,
    Carp,
    Ox,
    Dragon,
    Crow,
    Boar,
    Phoenix,
    Serpent,
    Pilgrim,
    Rabbit,
    Child,
    Seal,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Side {
    Right,
    Down,
    Left,
    Up,
}

impl Side {
    fn way(self) -> IVec2 {
        match self {
            Self::Right => IVec2::X,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
            Self::Up => IVec2::NEG_Y,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    /// Heals every wounded enemy.
    Heal,
    /// Calls a unit to its side.
    Summon,
    /// Changes places with a sword beside it.
    Move,
    /// Puts swords in ice.
    Freeze,
    /// Puts swords in chains.
    Chain,
    /// Turns swords beside it to miasma.
    Miasma,
    /// Turns its shield clockwise.
    Turn,
    /// Becomes the element that overcame it.
    Shift,
    /// Takes the player's health, through cells of the board.
    Strike,
    /// Takes a step along its `heading`, and at the edge leaves the board.
    Walk,
}

impl Act {
    pub fn name(self) -> &'static str {
        match self {
            Self::Heal => "heal",
            Self::Summon => "summon",
            Self::Move => "move",
            Self::Freeze => "freeze",
            Self::Chain => "chain",
            Self::Miasma => "miasma",
            Self::Turn => "turn",
            Self::Shift => "shift",
            Self::Strike => "strike",
            Self::Walk => "walk",
        }
    }
}

pub struct Role {
    pub name: String,
    pub title: Words,
    pub health: u32,
    pub kind: RoleKind,
    pub is_warded: bool,
    pub heading: IVec2,
    pub damage: u32,
    pub look: Look,
    pub element: Option<Element>,
    pub armour: u32,
    pub shield: Option<IVec2>,
    pub size: IVec2,
    pub acts: Vec<Act>,
    pub every: u32,
    pub power: u32,
    pub summons: usize,
}

/// The look of a built-in role that is newer than version 1. A level from then may have a role of its
/// own by that name, so only one that gives the look takes on the built-in keys.
fn look_of_namesake(name: &str) -> Option<&str> {
    match name {
        "crow" | "boar" | "phoenix" | "serpent" | "rabbit" | "child" | "pilgrim" => Some(name),
        "metal-seal" | "wood-seal" | "water-seal" | "fire-seal" | "earth-seal" => Some("seal"),
        _ => None,
    }
}

pub fn compile(files: &BTreeMap<String, RoleFile>, diagnostics: &mut Diagnostics) -> Vec<Role> {
    let mut roles = Vec::new();
    for (name, file) in files {
        if file.look.is_none()
            && let Some(look) = look_of_namesake(name)
        {
            let cause = msg!("sword-match-role-is-own", name = quoted(name), look = look);
            diagnostics.warning(&format!("roles/{name}"), cause);
        }
        let summoned = file.summons.as_deref().unwrap_or("role001");
        let mut names = files.keys().map(String::as_str);
        let acts = file.acts.clone().unwrap_or_default();
        // A level may remove the usual minion, as long as nobody calls for it.
        let summons = if file.summons.is_some() || acts.contains(&Act::Summon) {
            diagnostics.look_up(
                &format!("roles/{name}/summons"),
                key!("sword-match-unknown-role"),
                summoned,
                names,
            )
        } else {
            names.position(|known| known == summoned)
        };
        roles.push(Role {
            name: name.clone(),
            title: file.title.clone().unwrap_or_default().or_name(name),
            health: file.health,
            kind: file.kind.unwrap_or(RoleKind::Enemy),
            is_warded: file.warded.unwrap_or(false),
            heading: file.heading.map_or(IVec2::X, Side::way),
            damage: file.damage.unwrap_or(1),
            look: file.look.unwrap_or(Look::Imp),
            element: file.element,
            armour: file.armour.unwrap_or(0),
            shield: file.shield.map(Side::way),
            size: file.size.map_or(IVec2::ONE, IVec2::from),
            acts,
            every: file.every.unwrap_or(2),
            power: file.power.unwrap_or(1),
            summons: summons.unwrap_or(0),
        });
    }
    for role in &roles {
        for (act, size) in [
            (Act::Move, role.size),
            (Act::Walk, role.size),
            (Act::Summon, roles[role.summons].size),
        ] {
            if role.acts.contains(&act) && size != IVec2::ONE {
                diagnostics.error(
                    &format!("roles/{}/acts", role.name),
                    msg!("sword-match-large-unit-moves", name = quoted(act.name())),
                );
            }
        }
    }
    roles
}
