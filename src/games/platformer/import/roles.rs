//! Guesses what a part of someone's map is for, from the words in its names.

use crate::level::words::{quoted, same, suggest};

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
    let singular = |word: &[char]| {
        let word = word.iter().collect::<String>().to_lowercase();
        word.strip_suffix("ies").map_or_else(
            || word.strip_suffix('s').unwrap_or(&word).into(),
            |stem| format!("{stem}y"),
        )
    };
    letters
        .chunk_by(same_word)
        .filter(|word| word[0].is_alphabetic())
        .fold(" ".into(), |all, word| all + &singular(word) + " ")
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
    pub fn named(name: &str) -> Result<Self, String> {
        let row = WORDS.iter().find(|row| same(row.1, name));
        row.map(|row| row.0).ok_or_else(|| {
            format!(
                "there is no role called {}; {}",
                quoted(name),
                suggest(name, WORDS.map(|row| row.1))
            )
        })
    }

    pub fn name(self) -> &'static str {
        WORDS
            .iter()
            .find(|row| row.0 == self)
            .map_or("", |row| row.1)
    }

    /// "Platform" means solid on a layer, and one-way on anything else.
    pub fn guess(label: &[String], is_a_layer: bool) -> Option<Self> {
        let words: String = label.iter().map(|name| words(name)).collect();
        let is_platform = mentions(&words, &["platform"]);
        let platform = if is_a_layer {
            Self::Solid
        } else {
            Self::OneWay
        };
        WORDS
            .iter()
            .find(|row| mentions(&words, row.2) || is_platform && row.0 == platform)
            .map(|row| row.0)
    }
}
