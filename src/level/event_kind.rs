//! The kinds of event that a game can report, and those that all games share.

use crate::engine::message::{Key, Message, key};

/// The name that conditions and traces give the player.
pub const PLAYER: &str = "player1";

pub static SECOND: EventKind = EventKind::counted("second", key!("goal-second"));
pub static SCORE: EventKind = EventKind::counted("score", key!("goal-score"));
pub static PLAYER_DIE: EventKind = EventKind::counted("player_die", key!("goal-player-die"));

/// One word of a game's vocabulary, which conditions, traces, sounds and achievements all speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventKind {
    pub name: &'static str,
    pub(super) wording: Option<Key>,
}

impl EventKind {
    /// An event that conditions can count. `wording` is its entry in `goals.ftl`.
    pub const fn counted(name: &'static str, wording: Key) -> Self {
        Self {
            name,
            wording: Some(wording),
        }
    }

    /// An event that is only seen and heard. It is not hashed, so adding one breaks no replay.
    pub const fn cue(name: &'static str) -> Self {
        Self {
            name,
            wording: None,
        }
    }

    pub fn is_counted(&self) -> bool {
        self.wording.is_some()
    }
}

/// A kind of unit or item that a condition can name.
pub struct Subject {
    pub name: String,
    pub title: Message,
    /// How many the level holds, if it cannot make more.
    pub supply: Option<u32>,
}
