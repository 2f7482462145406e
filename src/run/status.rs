//! A run's events, status and summary, in types that every game shares.

use crate::engine::math::Vec2;
use crate::level::{EventKind, PLAYER};
use serde::{Deserialize, Serialize};

/// An event by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedEvent<'a> {
    pub kind: EventKind,
    /// The kind of unit or item that it happened to.
    pub name: Option<&'a str>,
    pub at: Option<Vec2>,
    pub amount: Option<u32>,
}

impl<'a> NamedEvent<'a> {
    pub fn new(kind: EventKind) -> Self {
        Self {
            kind,
            name: None,
            at: None,
            amount: None,
        }
    }

    pub fn of_player(kind: EventKind, at: Vec2) -> Self {
        Self::about(kind, PLAYER, at)
    }

    pub fn about(kind: EventKind, name: &'a str, at: Vec2) -> Self {
        Self {
            kind,
            name: Some(name),
            at: Some(at),
            amount: None,
        }
    }

    pub fn amount(self, amount: u32) -> Self {
        Self {
            amount: Some(amount),
            ..self
        }
    }

    /// The amount that this event adds to a condition's count.
    pub fn count(&self) -> u32 {
        self.amount.unwrap_or(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunStatus {
    pub score: u32,
    /// The player's centre, in games where the player has a position.
    pub player: Option<Vec2>,
    /// Health or lives left, from 1 down to 0. At 0 the run is lost.
    pub life: f32,
    /// True once the player has done something that loses the run even if its goals are met.
    pub is_forfeit: bool,
    /// False while a move is still playing out. The outcome is not judged until it has.
    pub settled: bool,
    /// True while the game waits for a choice. Steps are then logged, but no game time passes.
    pub time_stopped: bool,
}

impl RunStatus {
    /// The status of a game that runs in real time.
    pub fn new(score: u32, player: Vec2, life: f32) -> Self {
        Self {
            score,
            player: Some(player),
            life,
            is_forfeit: false,
            settled: true,
            time_stopped: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

/// The line that `simulate` and `replay --verify` print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub level: String,
    pub seed: u64,
    pub ticks: u32,
    pub outcome: Outcome,
    pub score: u32,
    pub hash: String,
}

/// The damage that the player has dealt in a run with one source of it, such as a weapon.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageDealt {
    pub source: String,
    pub amount: f64,
    /// For how long the player had the source.
    pub ticks: u32,
}
