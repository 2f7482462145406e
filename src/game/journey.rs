//! A campaign's painted maps, from `levels/<game>/data/journey.json`.

use crate::engine::embedded;
use crate::engine::message::Message;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JourneyMap {
    /// Who walks the road, if anyone does.
    pub walker: Option<WalkerArt>,
    pub chapters: Vec<Chapter>,
    pub mode: Option<Mode>,
}

/// A level that is a game of its own, and has a button over the map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub text: Message,
    pub level: String,
}

/// Two animations of the game's own sheet.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WalkerArt {
    pub standing: String,
    pub walking: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its title.
    pub text: Message,
    pub picture: String,
    /// A position on the picture for each of its levels, which follow on from the last chapter's.
    pub stops: Vec<[f32; 2]>,
    #[serde(default)]
    pub sides: Vec<SideStop>,
}

/// A level that lies off the road.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideStop {
    pub level: String,
    /// The id of the level that its path starts at.
    pub from: String,
    pub at: [f32; 2],
}

impl JourneyMap {
    pub fn of(game: &str) -> Option<Self> {
        embedded::json(&format!("levels/{game}/data/journey.json"))
    }
}
