//! Finds the level that a replay is played on.

use super::{Catalogue, Level};
use crate::engine::message::Message;
use crate::level::{Entry, Problem};
use crate::run::Replay;
use crate::run::replay::ReplayError;
use serde_json::Value;

/// The keys of a level that have no bearing on how it plays.
const TEXT_KEYS: [&str; 3] = ["name", "describe", "helpinfo"];

impl Catalogue {
    /// The replay and its own level. That is the built-in level if the two still play by the same values.
    pub fn open_replay(&self, bytes: &[u8]) -> Result<(Level, Replay), ReplayError> {
        let replay = Replay::parse(bytes)?;
        let level = self.level_of(&replay)?;
        Ok((level, replay))
    }

    fn level_of(&self, replay: &Replay) -> Result<Level, ReplayError> {
        let unusable =
            |problem: Problem| ReplayError::BadLevel(Message::verbatim(problem.message()));
        let entry = Entry::recorded(&replay.summary.level, &replay.level).map_err(unusable)?;
        let game = self.game_of(&entry).map_err(unusable)?;
        replay.check_revision(game.revision)?;
        let mut problems = Vec::new();
        let Some(mut recorded) = (game.load_recorded)(entry, replay.level_digest, &mut problems)
        else {
            let first_error = problems.into_iter().find(Problem::is_error);
            return Err(first_error.map_or(ReplayError::BadLevel(Message::verbatim("")), unusable));
        };
        let has_same_id = |level: &&Level| level.info().id == replay.summary.level;
        let Some(built_in) = game.levels().iter().find(has_same_id) else {
            return Ok(recorded);
        };
        let then = values(&recorded);
        let now = values(built_in);
        if then == now {
            return Ok(built_in.clone());
        }
        // It is still that level if it only predates some keys, though it must play without them.
        let added_keys = (game.added_keys)();
        recorded.is_built_in = then == before_added_keys(now, &then, &added_keys);
        Ok(recorded)
    }
}

fn values(level: &Level) -> Value {
    let mut values = level.info().resolved.clone();
    if let Some(keys) = values.as_object_mut() {
        keys.retain(|key, _| !TEXT_KEYS.contains(&key.as_str()));
    }
    values
}

/// `now`, with each of the `added` keys put back to its frozen default if that is what `then` has.
fn before_added_keys(mut now: Value, then: &Value, added: &Value) -> Value {
    let Some(keys) = added.as_object() else {
        return if then == added { added.clone() } else { now };
    };
    for (key, default) in keys {
        now[key] = before_added_keys(now[key].take(), &then[key], default);
    }
    now
}
