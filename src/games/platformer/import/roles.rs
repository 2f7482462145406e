//! Guesses what a part of someone's map is for, from the words in its names.

use crate::engine::message::{Key, Message, key, msg};
use crate::level::words::{quoted, same, suggest};
use crate::maps::RoleChoice;

/// Where two meet in a cell, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Decor,
    Collect,
    Enemy,
    OneWay,
    Ladder,
    Hazard,
    Solid,
    Goal,
    Start,
}

/// The role that a designer has given to whatever has this name.
#[derive(Clone)]
pub struct Override {
    pub name: String,
    pub role: Role,
}

impl Override {
    pub fn new(name: &str, role_name: &str) -> Result<Self, Message> {
        Ok(Self {
            name: name.to_owned(),
            role: Role::named(role_name)?,
        })
    }
}

/// Each role's name and its words. Within one label, the first row wins.
const WORDS: [(Role, &str, &[&str]); 9] = [
    (
        Role::Hazard,
        "hazard",
        &[
            "hazard", "spike", "lava", "lethal", "deadly", "death", "kill", "damage", "acid",
        ],
    ),
    (
        Role::OneWay,
        "oneway",
        &[
            "one way",
            "oneway",
            "unisolid",
            "jump through",
            "jumpthrough",
            "semisolid",
            "semi solid",
            "moving platform",
        ],
    ),
    (Role::Ladder, "ladder", &["ladder", "vine"]),
    (
        Role::Goal,
        "goal",
        &["goal", "exit", "finish", "win", "end", "next level"],
    ),
    (Role::Enemy, "enemy", &["enemy", "mob", "monster"]),
    (
        Role::Start,
        "start",
        &["player", "hero", "start", "spawn", "spawnpoint"],
    ),
    (
        Role::Collect,
        "collect",
        &[
            "coin",
            "gem",
            "star",
            "diamond",
            "treasure",
            "fruit",
            "item",
            "pickup",
            "collectible",
            "collectable",
        ],
    ),
    (
        Role::Solid,
        "solid",
        &[
            "solid",
            "collide",
            "collider",
            "collidable",
            "collision",
            "wall",
            "ground",
            "terrain",
            "slope",
        ],
    ),
    (Role::Decor, "decor", &[]),
];
const SCENERY: [&str; 9] = [
    "background",
    "back",
    "bg",
    "foreground",
    "front",
    "fg",
    "decor",
    "decoration",
    "shadow",
];

/// Whole words, in lower case and singular, with a space on each side of each: `isLethal2` is ` is lethal `.
fn words(label: &str) -> String {
    let letters: Vec<char> = label.chars().collect();
    let same_word = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    let mut words = String::from(" ");
    for word in letters.chunk_by(same_word) {
        if word[0].is_alphabetic() {
            let word: String = word.iter().collect();
            words.push_str(&singular(&word.to_lowercase()));
            words.push(' ');
        }
    }
    words
}

fn singular(word: &str) -> String {
    match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => word.strip_suffix('s').unwrap_or(word).to_owned(),
    }
}

fn mentions(words: &str, any_of: &[&str]) -> bool {
    any_of
        .iter()
        .any(|word| words.contains(&format!(" {word} ")))
}

pub fn is_scenery(layer_name: &str) -> bool {
    mentions(&words(layer_name), &SCENERY)
}

impl Role {
    fn named(name: &str) -> Result<Self, Message> {
        for (role, role_name, _) in WORDS {
            if same(role_name, name) {
                return Ok(role);
            }
        }
        Err(msg!(
            "maps-unknown-role",
            name = quoted(name),
            suggestion = suggest(name, WORDS.map(|(_, role_name, _)| role_name))
        ))
    }

    pub fn name(self) -> &'static str {
        WORDS
            .iter()
            .find(|(role, ..)| *role == self)
            .map_or("", |&(_, name, _)| name)
    }

    pub fn choices() -> Vec<RoleChoice> {
        WORDS.iter().map(|(role, ..)| role.choice()).collect()
    }

    pub fn choice(self) -> RoleChoice {
        RoleChoice {
            id: self.name(),
            title: self.title(),
        }
    }

    fn title(self) -> Key {
        match self {
            Self::Decor => key!("maps-role-decor"),
            Self::Collect => key!("maps-role-collect"),
            Self::Enemy => key!("maps-role-enemy"),
            Self::OneWay => key!("maps-role-oneway"),
            Self::Ladder => key!("maps-role-ladder"),
            Self::Hazard => key!("maps-role-hazard"),
            Self::Solid => key!("maps-role-solid"),
            Self::Goal => key!("maps-role-goal"),
            Self::Start => key!("maps-role-start"),
        }
    }

    pub fn is_terrain(self) -> bool {
        matches!(
            self,
            Self::OneWay | Self::Ladder | Self::Hazard | Self::Solid
        )
    }

    pub fn guess_for_layer(label: &[String]) -> Option<Self> {
        Self::guess(label, Self::Solid)
    }

    pub fn guess_for_object(label: &[String]) -> Option<Self> {
        Self::guess(label, Self::OneWay)
    }

    /// The word "platform" means `platform_role`: solid on a layer, and one-way on anything else.
    fn guess(label: &[String], platform_role: Self) -> Option<Self> {
        let words: String = label.iter().map(|name| words(name)).collect();
        let is_platform = mentions(&words, &["platform"]);
        for (role, _, role_words) in WORDS {
            if mentions(&words, role_words) || is_platform && role == platform_role {
                return Some(role);
            }
        }
        None
    }
}
