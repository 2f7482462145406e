//! The kinds of event that a game can report, and those that all games share.

/// The name that conditions and traces give the player.
pub const PLAYER: &str = "player1";

pub static SECOND: EventKind = EventKind::counted("second", "Last", "a second", "seconds");
pub static SCORE: EventKind = EventKind::counted("score", "Score", "a point", "points");
pub static PLAYER_DIE: EventKind = EventKind::counted("player_die", "Lose", "a life", "lives");

/// One word of a game's vocabulary, which conditions, traces, sounds and achievements all speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventKind {
    pub name: &'static str,
    pub(super) wording: Option<Wording>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wording {
    pub verb: &'static str,
    pub one: &'static str,
    pub many: &'static str,
}

impl EventKind {
    /// An event that conditions can count, with the words for a goal: "Pass", "a pipe", "pipes".
    pub const fn counted(
        name: &'static str,
        verb: &'static str,
        one: &'static str,
        many: &'static str,
    ) -> Self {
        Self {
            name,
            wording: Some(Wording { verb, one, many }),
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
    pub title: String,
    /// How many the level holds, if it cannot make more.
    pub supply: Option<u32>,
}
