//! What can be unlocked, and by which deed, as each `levels/<cabinet>/data/unlocks.json` says.

use crate::engine::color::Color;
use crate::engine::embedded;
use crate::engine::message::Message;
use crate::run::AnyRun;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum UnlockKind {
    /// One of the shop's heroes. If it has a price, it can be bought sooner.
    Hero,
    /// Something that the rules deal, such as a weapon. They are told while it is locked.
    Item,
    /// A built-in level, such as a mode.
    Level,
    /// A colour for the cabinet.
    Paint,
    /// A tune in the jukebox.
    Tune,
    Ending,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Unlock {
    /// A game's id, or the Pentathlon's.
    #[serde(skip)]
    pub cabinet: &'static str,
    pub kind: UnlockKind,
    /// The name by which the shop, the rules, the catalogue or `assets/sound/` knows the thing.
    pub id: String,
    /// The title's message.
    pub text: Message,
    /// The path of a sprite in the cabinet's art folder.
    pub picture: Option<String>,
    pub color: Option<Color>,
    /// With none, it is open from the start.
    pub deed: Option<Deed>,
    /// Whether version 1 had it unlocked, so that a profile from then keeps it.
    #[serde(default)]
    pub was_free: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Deed {
    pub measure: Measure,
    pub at_least: u32,
    /// What to do. It is given `$count` and `$game`, and for a level or its secret `$level`.
    pub text: Message,
}

/// What a deed counts. Levels of the player's own never add to it.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// An event of the game, over all runs.
    Event(String),
    Stars,
    Trophies,
    LevelsWon,
    /// 1 once the level with this id has been won.
    Level(String),
    /// 1 once the secret of the level with this id has been found.
    Secret(String),
    /// The rank that missions have earned.
    Rank,
    PentathlonEvents,
    /// Events in which at least two rivals were matched.
    SilverMedals,
    LongestStreak,
}

static ALL: LazyLock<Vec<Unlock>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (path, _) in embedded::under("levels/") {
        let Some(cabinet) = path["levels/".len()..].strip_suffix("/data/unlocks.json") else {
            continue;
        };
        let unlocks: Vec<Unlock> = embedded::json(path).unwrap_or_default();
        for unlock in unlocks {
            all.push(Unlock { cabinet, ..unlock });
        }
    }
    all
});

pub fn all() -> &'static [Unlock] {
    &ALL
}

pub fn of(cabinet: &str) -> impl Iterator<Item = &'static Unlock> {
    all().iter().filter(move |unlock| unlock.cabinet == cabinet)
}

pub fn find(cabinet: &str, kind: UnlockKind, id: &str) -> Option<&'static Unlock> {
    of(cabinet).find(|unlock| unlock.kind == kind && unlock.id == id)
}

impl Unlock {
    /// What a profile files it under.
    pub fn key(&self) -> String {
        format!("{}/{}/{}", self.cabinet, self.kind, self.id)
    }

    /// The event that its deed counts, if it counts one.
    pub fn counted_event(&self) -> Option<&str> {
        match &self.deed.as_ref()?.measure {
            Measure::Event(event) => Some(event),
            _ => None,
        }
    }
}

/// Counts, in one run, the events that its game's deeds are about.
#[derive(Default)]
pub struct DeedCounter {
    pub counts: BTreeMap<String, u32>,
}

impl DeedCounter {
    pub fn new(game: &str) -> Self {
        let mut counts = BTreeMap::new();
        for event in of(game).filter_map(Unlock::counted_event) {
            counts.insert(event.to_owned(), 0);
        }
        Self { counts }
    }

    pub fn on_step(&mut self, run: &dyn AnyRun) {
        for event in run.named_events() {
            if let Some(count) = self.counts.get_mut(event.kind.name) {
                *count = count.saturating_add(event.count());
            }
        }
    }
}
