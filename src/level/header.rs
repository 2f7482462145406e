//! The keys that the levels of every game share.

use super::LevelFormat;
use super::condition::{Condition, compile_conditions, implied_goal};
use super::diagnostics::Diagnostics;
use super::goals::Goals;
use super::placeholder::{is_placeholder, unfilled};
use crate::engine::MAX_PLAYERS;
use crate::engine::words::Words;
use schemars::JsonSchema;
use serde::Deserialize;

/// The newest level format that this build reads.
pub const VERSION: u32 = 1;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    /// The game that this level is for.
    #[serde(rename = "game")]
    _game: Option<String>,
    /// The version of the level format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: Option<u32>,
    /// The JSON Schema that a text editor checks this file against.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The rules and numbers that the level starts from.
    #[serde(rename = "preset")]
    _preset: Option<Preset>,
    /// The title, in any script.
    #[schemars(length(max = 200))]
    pub name: Option<Words>,
    /// Text for the level list.
    #[schemars(length(max = 2000))]
    pub describe: Option<Words>,
    /// A hint, shown at the start and on pause.
    #[schemars(length(max = 2000))]
    pub helpinfo: Option<Words>,
    /// The level is won when all of these are met. With none, it is endless.
    #[schemars(length(max = 16))]
    pub win_condition: Option<Vec<Condition>>,
    /// The level is lost when these are met. Running out of life always loses.
    #[schemars(length(max = 16))]
    pub lose_condition: Option<Vec<Condition>>,
    /// Whether losing takes all of `loseCondition`, or any one.
    pub lose_when: Option<LoseWhen>,
    /// In an endless level, the scores that earn the first, second and third star.
    #[schemars(length(max = 3), inner(range(min = 1, max = 1_000_000_000)))]
    pub star_scores: Option<Vec<u32>>,
    /// The most players that the level allows. With 1, it is only for playing alone.
    #[schemars(range(min = 1, max = MAX_PLAYERS), extend("default" = MAX_PLAYERS))]
    pub max_players: Option<usize>,
}

impl Header {
    pub fn warn_of_placeholders(&self, diagnostics: &mut Diagnostics) {
        let texts = [
            ("name", &self.name),
            ("describe", &self.describe),
            ("helpinfo", &self.helpinfo),
        ];
        for (key, words) in texts {
            let mut texts = words.iter().flat_map(Words::texts);
            if let Some(text) = texts.find(|text| is_placeholder(text)) {
                diagnostics.warning(key, unfilled(text));
            }
        }
    }

    pub fn compile_goals<L: LevelFormat>(&self, level: &L, diagnostics: &mut Diagnostics) -> Goals {
        let mut win = compile_conditions(
            self.win_condition.as_deref(),
            "winCondition",
            level,
            diagnostics,
        );
        let lose = compile_conditions(
            self.lose_condition.as_deref(),
            "loseCondition",
            level,
            diagnostics,
        );
        if win.is_empty()
            && let Some(goal) = implied_goal(level)
        {
            win.push(goal);
        }
        Goals {
            win,
            lose,
            lose_on_any: self.lose_when == Some(LoseWhen::Any),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum Preset {
    Modern,
    Classic,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum LoseWhen {
    All,
    Any,
}
