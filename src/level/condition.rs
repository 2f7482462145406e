//! Win and lose conditions as a file gives them, and how they are compiled into goals. They are
//! counts of events, and nothing cleverer.

use super::LevelFormat;
use super::diagnostics::Diagnostics;
use super::event_kind::{EventKind, PLAYER, PLAYER_DIE, SCORE, SECOND, Subject};
use super::goals::Goal;
use super::words::{quoted, same, suggest};
use crate::engine::message::msg;
use schemars::JsonSchema;
use serde::Deserialize;

/// Met once an event has happened often enough.
#[derive(Deserialize, JsonSchema)]
pub struct Condition {
    /// What to count.
    event: String,
    /// Counts only this kind of unit or item. `player1` is the player.
    name: Option<String>,
    /// How many times it must happen, 1 if left out. An event with an amount counts by its amount.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    value: Option<u32>,
    /// Progress already made at the start.
    #[schemars(range(min = 0, max = 1_000_000_000))]
    finished: Option<u32>,
}

impl EventKind {
    /// Every event that a condition can name in this game.
    pub fn countable<L: LevelFormat>() -> impl Iterator<Item = &'static Self> {
        [&SECOND, &SCORE, &PLAYER_DIE]
            .into_iter()
            .chain(L::EVENTS)
            .filter(|kind| kind.is_counted())
    }
}

/// The goals of the conditions that are written at `key`, without those that have an error.
pub(super) fn compile_conditions<L: LevelFormat>(
    conditions: Option<&[Condition]>,
    key: &str,
    level: &L,
    diagnostics: &mut Diagnostics,
) -> Vec<Goal> {
    let mut goals = Vec::new();
    for (index, condition) in conditions.unwrap_or_default().iter().enumerate() {
        if let Some(goal) = condition.compile(level, &format!("{key}/{index}"), diagnostics) {
            goals.push(goal);
        }
    }
    goals
}

/// What wins the level when the file has no `winCondition`.
pub(super) fn implied_goal<L: LevelFormat>(level: &L) -> Option<Goal> {
    let (event, target) = level.implied_goal()?;
    let kind = EventKind::countable::<L>().find(|kind| kind.name == event)?;
    Some(Goal {
        kind,
        name: None,
        title: None,
        target,
        head_start: 0,
    })
}

impl Condition {
    fn compile<L: LevelFormat>(
        &self,
        level: &L,
        path: &str,
        diagnostics: &mut Diagnostics,
    ) -> Option<Goal> {
        let mut kind = EventKind::countable::<L>().find(|kind| kind.name == self.event)?;
        let names_player = self.name.as_deref().is_some_and(|name| same(name, PLAYER));
        if names_player && kind.name == "unit_die" {
            kind = &PLAYER_DIE;
        }
        let subjects = level.subjects(kind.name);
        let mut goal = Goal {
            kind,
            name: None,
            title: None,
            target: self.value.unwrap_or(1),
            head_start: self.finished.unwrap_or(0),
        };

        // Every other event is the player's doing, so naming the player narrows nothing.
        let mut supply = if let Some(name) = &self.name
            && !names_player
            && !name.trim().is_empty()
        {
            let known = subjects.unwrap_or_default();
            let subject = find_subject(&known, name, kind, &format!("{path}/name"), diagnostics)?;
            goal.name = Some(subject.name.clone());
            goal.title = Some(subject.title.clone());
            subject.supply
        } else {
            subjects.and_then(|all| all.iter().map(|subject| subject.supply).sum())
        };
        if supply.is_none()
            && let Some((event, count)) = level.implied_goal()
            && event == kind.name
        {
            supply = Some(count);
        }
        warn_if_futile(&goal, supply, path, diagnostics);
        Some(goal)
    }
}

/// The subject called `name`, or an error at `path`.
fn find_subject<'a>(
    known: &'a [Subject],
    name: &str,
    kind: &EventKind,
    path: &str,
    diagnostics: &mut Diagnostics,
) -> Option<&'a Subject> {
    let found = known.iter().find(|subject| same(&subject.name, name));
    if found.is_none() && !diagnostics.needs_removed(path, name) {
        let names = known.iter().map(|subject| subject.name.as_str());
        let cause = msg!(
            "level-unknown-subject",
            event = kind.name,
            name = quoted(name),
            suggestion = suggest(name, names.chain([PLAYER]))
        );
        diagnostics.error(path, cause);
    }
    found
}

/// `supply` is how many times the goal's event can happen, if that is known.
fn warn_if_futile(goal: &Goal, supply: Option<u32>, path: &str, diagnostics: &mut Diagnostics) {
    let needed = goal.remaining();
    if needed == 0 {
        diagnostics.warning(path, msg!("level-condition-already-met"));
    } else if let Some(supply) = supply
        && supply < needed
    {
        let cause = msg!(
            "level-condition-short-supply",
            needed = needed,
            supply = supply
        );
        diagnostics.warning(&format!("{path}/value"), cause);
    }
}
