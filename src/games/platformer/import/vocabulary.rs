//! What a name means, by the table in `levels/platformer/data/import.json`.

use super::roles::Role;
use super::words::split;
use crate::engine::embedded;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let table = embedded::json("levels/platformer/data/import.json");
    Vocabulary::new(table.expect("the table is built in"))
});

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    /// Solid, by a word for physics. It says more than "wall", which may be only a picture of one.
    Collision,
    /// Whatever else it is, it is not solid.
    Passable,
    Background,
    Foreground,
    /// A layer that is the ground if no other is.
    Main,
    #[serde(untagged)]
    Role(Role),
}

/// Where a name is written.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    TileLayer,
    ObjectLayer,
    /// The name, class or tag of an object or a tile.
    Name,
    /// The name of an IntGrid value.
    Value,
    Picture,
    /// The name of a property.
    Property,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub meaning: Meaning,
    /// It counts only if the map has nothing surer.
    pub is_hint: bool,
    /// Of the rule in the table. The first wins.
    pub order: usize,
    /// Whether the name has no other words but fillers.
    pub is_whole_name: bool,
}

/// Each list of words has commas between them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Table {
    rules: Vec<Rule>,
    negations_before: String,
    negations_after: String,
    /// Words that do not change what a name means.
    fillers: String,
    /// Properties whose text says what their owner is. Any other text is only data.
    kind_properties: String,
    /// A door that has one of these is a gate within the level.
    gate_properties: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    means: Meaning,
    words: String,
    #[serde(default)]
    position: Position,
    /// With none, it holds everywhere.
    on: Option<Vec<Place>>,
    #[serde(default)]
    hint: bool,
}

/// Where in a name a word counts, fillers apart.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Position {
    #[default]
    Anywhere,
    /// A blue slime is a slime, and a slime block is not.
    Last,
    /// A spawn point is the start, and a crate spawn is not.
    Alone,
}

struct Phrase {
    words: Vec<String>,
    /// The index of its rule.
    order: usize,
}

pub struct Vocabulary {
    rules: Vec<Rule>,
    /// By their first words.
    phrases: BTreeMap<String, Vec<Phrase>>,
    known: BTreeSet<String>,
    negations_before: Vec<String>,
    negations_after: Vec<String>,
    fillers: Vec<String>,
    kind_properties: Vec<String>,
    gate_properties: Vec<String>,
}

impl Meaning {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Collision | Self::Role(Role::Solid))
    }

    pub fn role(self) -> Role {
        match self {
            Self::Role(role) => role,
            Self::Collision => Role::Solid,
            _ => Role::Decor,
        }
    }
}

impl Vocabulary {
    fn new(table: Table) -> Self {
        let mut phrases = BTreeMap::<String, Vec<Phrase>>::new();
        let mut known = BTreeSet::new();
        for (order, rule) in table.rules.iter().enumerate() {
            for words in rule.words.split(',').map(split) {
                known.extend(words.clone());
                let alike = phrases.entry(words[0].clone()).or_default();
                alike.push(Phrase { words, order });
            }
        }
        let mut list = |text: &str| {
            let words: Vec<String> = text.split(',').flat_map(split).collect();
            known.extend(words.clone());
            words
        };
        Self {
            negations_before: list(&table.negations_before),
            negations_after: list(&table.negations_after),
            fillers: list(&table.fillers),
            kind_properties: list(&table.kind_properties),
            gate_properties: list(&table.gate_properties),
            rules: table.rules,
            phrases,
            known,
        }
    }

    /// Two known words that are run together, as in `killzone`, come apart.
    fn words(&self, name: &str) -> Vec<String> {
        let mut words = Vec::new();
        for word in split(name) {
            match self.halves(&word) {
                Some((first, second)) => words.extend([first.to_owned(), second.to_owned()]),
                None => words.push(word),
            }
        }
        words
    }

    fn halves<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        if self.known.contains(word) {
            return None;
        }
        let is_word = |half: &str| half.len() > 1 && self.known.contains(half);
        word.char_indices()
            .map(|(index, _)| word.split_at(index))
            .find(|(first, second)| is_word(first) && is_word(second))
    }

    pub fn guess(&self, name: &str, place: Place) -> Option<Guess> {
        let words = self.words(name);
        let mut guesses = Vec::new();
        for (start, word) in words.iter().enumerate() {
            for phrase in self.phrases.get(word).into_iter().flatten() {
                if words[start..].starts_with(&phrase.words) {
                    let found = start..start + phrase.words.len();
                    guesses.extend(self.apply(phrase.order, &words, found, place));
                }
            }
        }
        guesses.into_iter().min_by_key(|guess| guess.order)
    }

    /// What a rule makes of a name, in which one of its phrases has been found.
    fn apply(
        &self,
        order: usize,
        words: &[String],
        found: Range<usize>,
        place: Place,
    ) -> Option<Guess> {
        let rule = &self.rules[order];
        if rule
            .on
            .as_ref()
            .is_some_and(|places| !places.contains(&place))
        {
            return None;
        }
        let before = &words[..found.start];
        let after = &words[found.end..];
        let is_negated = before
            .iter()
            .any(|word| self.negations_before.contains(word))
            || after
                .first()
                .is_some_and(|word| self.negations_after.contains(word));
        let is_last = after.iter().all(|word| self.is_filler(word));
        let is_alone = is_last && before.iter().all(|word| self.is_filler(word));
        let is_in_position = match rule.position {
            Position::Anywhere => true,
            Position::Last => is_last,
            Position::Alone => is_alone,
        };
        let meaning = match rule.means {
            _ if !is_in_position => return None,
            meaning if !is_negated => meaning,
            // "No wall jump" says nothing against the wall.
            meaning if meaning.is_solid() && is_last => Meaning::Passable,
            Meaning::Collision => Meaning::Passable,
            _ => return None,
        };
        Some(Guess {
            meaning,
            is_hint: rule.hint,
            order,
            is_whole_name: is_alone,
        })
    }

    fn is_filler(&self, word: &String) -> bool {
        self.fillers.contains(word)
            || self.negations_before.contains(word)
            || self.negations_after.contains(word)
    }

    pub fn is_kind_property(&self, name: &str) -> bool {
        let words = self.words(name);
        words
            .last()
            .is_some_and(|word| self.kind_properties.contains(word))
    }

    pub fn is_gate_property(&self, name: &str) -> bool {
        self.words(name)
            .iter()
            .any(|word| self.gate_properties.contains(word))
    }
}
