//! Win and lose conditions: counts of events, and nothing cleverer.

use super::header::{Header, LoseWhen};
use super::words::{quoted, same, suggest};
use super::{Diagnostics, LevelFormat};
use schemars::JsonSchema;
use serde::Deserialize;

/// The name that conditions and traces give the player.
pub const PLAYER: &str = "player1";

pub static SECOND: EventKind = EventKind::counted("second", "Last", "a second", "seconds");
pub static SCORE: EventKind = EventKind::counted("score", "Score", "a point", "points");
pub static PLAYER_DIE: EventKind = EventKind::counted("player_die", "Lose", "a life", "lives");

/// One word of a game's vocabulary, which conditions, traces, sounds and achievements all speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventKind {
    pub name: &'static str,
    wording: Option<Wording>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wording {
    verb: &'static str,
    one: &'static str,
    many: &'static str,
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

    /// Every event that a condition can name in this game.
    pub fn countable<L: LevelFormat>() -> impl Iterator<Item = &'static Self> {
        [&SECOND, &SCORE, &PLAYER_DIE]
            .into_iter()
            .chain(L::EVENTS)
            .filter(|kind| kind.is_counted())
    }
}

/// A kind of unit or item that a condition can name.
pub struct Subject {
    pub name: String,
    pub title: String,
    /// How many the level holds, if it cannot make more.
    pub supply: Option<u32>,
}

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

/// A checked condition.
#[derive(Clone, Debug)]
pub struct Goal {
    pub kind: &'static EventKind,
    pub name: Option<String>,
    title: Option<String>,
    pub target: u32,
    pub head_start: u32,
}

impl Goal {
    pub fn counts(&self, event: &str, name: Option<&str>) -> bool {
        self.kind.name == event
            && self
                .name
                .as_deref()
                .is_none_or(|wanted| Some(wanted) == name)
    }

    /// What is counted, for a HUD: "Pipes" or "Ink imp".
    pub fn label(&self) -> String {
        let many = self
            .title
            .as_deref()
            .or(self.kind.wording.map(|wording| wording.many))
            .unwrap_or_default();
        let mut letters = many.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect()
    }

    /// "5 pipes", "a pipe" or "2 × Ink imp".
    pub fn quantity(&self) -> String {
        match (&self.title, self.kind.wording, self.target) {
            (Some(title), _, 1) => title.clone(),
            (Some(title), _, count) => format!("{count} × {title}"),
            (None, Some(wording), 1) => wording.one.into(),
            (None, _, count) => format!("{count} {}", self.label().to_lowercase()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Goals {
    pub win: Vec<Goal>,
    pub lose: Vec<Goal>,
    pub lose_on_any: bool,
}

impl Goals {
    pub(super) fn compile<L: LevelFormat>(
        header: &Header,
        level: &L,
        report: &mut Diagnostics,
    ) -> Self {
        let mut compile_all = |conditions: &Option<Vec<Condition>>, key: &str| -> Vec<Goal> {
            let numbered = conditions.iter().flatten().enumerate();
            numbered
                .filter_map(|(index, item)| item.compile(level, &format!("{key}/{index}"), report))
                .collect()
        };
        let mut win = compile_all(&header.win_condition, "winCondition");
        let lose = compile_all(&header.lose_condition, "loseCondition");
        if win.is_empty()
            && let Some((event, target)) = level.implied_goal()
        {
            let kind = EventKind::countable::<L>().find(|kind| kind.name == event);
            win.extend(kind.map(|kind| Goal {
                kind,
                name: None,
                title: None,
                target,
                head_start: 0,
            }));
        }
        Self {
            win,
            lose,
            lose_on_any: header.lose_when == Some(LoseWhen::Any),
        }
    }

    pub fn is_endless(&self) -> bool {
        self.win.is_empty()
    }

    /// The goal in words, such as "Pass 5 pipes · Limit: 30 seconds".
    pub fn sentence(&self) -> String {
        let task = |goal: &Goal| {
            format!(
                "{} {}",
                goal.kind.wording.map_or("", |w| w.verb),
                goal.quantity()
            )
        };
        let mut parts: Vec<String> = self.win.iter().map(task).collect();
        if self.is_endless() {
            parts.push("Score as much as you can".into());
        }
        if !self.lose.is_empty() {
            let limits: Vec<String> = self.lose.iter().map(Goal::quantity).collect();
            parts.push(format!(
                "Limit: {}",
                limits.join(if self.lose_on_any { " or " } else { " and " })
            ));
        }
        parts.join(" · ")
    }
}

impl Condition {
    fn compile<L: LevelFormat>(
        &self,
        level: &L,
        path: &str,
        report: &mut Diagnostics,
    ) -> Option<Goal> {
        let mut kind = EventKind::countable::<L>().find(|kind| kind.name == self.event)?;
        let names_player = self.name.as_deref().is_some_and(|name| same(name, PLAYER));
        if names_player && kind.name == "unit_die" {
            kind = &PLAYER_DIE;
        }
        let mut subjects = level.subjects(kind.name);
        let (target, head_start) = (self.value.unwrap_or(1), self.finished.unwrap_or(0));
        let mut goal = Goal {
            kind,
            name: None,
            title: None,
            target,
            head_start,
        };

        // Every other event is the player's doing, so naming the player narrows nothing.
        if let Some(name) = self
            .name
            .as_deref()
            .filter(|name| !names_player && !name.trim().is_empty())
        {
            let known = subjects.take().unwrap_or_default();
            let Some(index) = known.iter().position(|subject| same(&subject.name, name)) else {
                if report.needs_removed(&format!("{path}/name"), name) {
                    return None;
                }
                let help = suggest(
                    name,
                    known
                        .iter()
                        .map(|subject| subject.name.as_str())
                        .chain([PLAYER]),
                );
                let cause = format!(
                    "`{}` is never about {} in this level",
                    kind.name,
                    quoted(name)
                );
                report.error(&format!("{path}/name"), cause, help);
                return None;
            };
            (goal.name, goal.title) = (
                Some(known[index].name.clone()),
                Some(known[index].title.clone()),
            );
            subjects = Some(known.into_iter().skip(index).take(1).collect());
        }

        let supply: Option<u32> =
            subjects.and_then(|all| all.iter().map(|subject| subject.supply).sum());
        let supply = supply.or(level
            .implied_goal()
            .filter(|implied| implied.0 == kind.name)
            .map(|implied| implied.1));
        if head_start >= target {
            report.warning(
                path,
                "this condition is met before the level starts",
                "set `finished` to 0",
            );
        } else if let Some(supply) = supply.filter(|&supply| supply < target - head_start) {
            let cause = format!(
                "this condition needs {} but the level has only {supply}",
                target - head_start
            );
            report.warning(
                &format!("{path}/value"),
                cause,
                "lower `value`, or add more to the level",
            );
        }
        Some(goal)
    }
}
