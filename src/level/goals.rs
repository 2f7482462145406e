//! What wins and what loses a checked level, and how that is put in words.

use super::event_kind::EventKind;
use crate::engine::message::{Message, msg};

/// A checked condition.
#[derive(Clone, Debug)]
pub struct Goal {
    pub kind: &'static EventKind,
    pub name: Option<String>,
    pub(super) title: Option<Message>,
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

    /// How many times its event must happen in a run.
    pub fn remaining(&self) -> u32 {
        self.target.saturating_sub(self.head_start)
    }

    /// What is counted, for a HUD: "Pipes" or "Ink imp".
    pub fn label(&self) -> Message {
        match &self.title {
            Some(title) => msg!("goal-named-label", name = title.clone()),
            None => self.wording().attribute("label"),
        }
    }

    /// "Pass 5 pipes" or "Defeat 2 × Ink imp".
    pub fn task(&self) -> Message {
        match &self.title {
            Some(title) => self
                .wording()
                .attribute("named")
                .with("name", title.clone()),
            None => self.wording(),
        }
    }

    /// "30 seconds", "a life" or "2 × Ink imp".
    pub fn quantity(&self) -> Message {
        match &self.title {
            Some(title) => msg!(
                "goal-named-limit",
                count = self.target,
                name = title.clone()
            ),
            None => self.wording().attribute("limit"),
        }
    }

    fn wording(&self) -> Message {
        let key = self.kind.wording.expect("a goal's event is a counted one");
        Message::from(key).with("count", self.target)
    }
}

#[derive(Clone, Debug)]
pub struct Goals {
    pub win: Vec<Goal>,
    pub lose: Vec<Goal>,
    pub lose_on_any: bool,
}

impl Goals {
    pub fn is_endless(&self) -> bool {
        self.win.is_empty()
    }

    /// The fewest times that `event` happens in a win.
    pub fn needed(&self, event: &str) -> u32 {
        let goals = self.win.iter().filter(|goal| goal.kind.name == event);
        goals.map(Goal::remaining).max().unwrap_or(0)
    }

    /// Whether the level is won by `event` and nothing else.
    pub fn is_won_only_by(&self, event: &str) -> bool {
        !self.is_endless() && self.win.iter().all(|goal| goal.kind.name == event)
    }

    /// Of the lose conditions that count every `event`, the index of the one that decides.
    pub fn deciding_limit(&self, event: &str) -> Option<usize> {
        let indices = (0..self.lose.len()).filter(|&index| self.lose[index].counts(event, None));
        if self.lose_on_any {
            indices.min_by_key(|&index| self.lose[index].remaining())
        } else {
            indices.max_by_key(|&index| self.lose[index].remaining())
        }
    }

    /// How many of `event` end a run, whatever else happens.
    pub fn allowed(&self, event: &str) -> Option<u32> {
        let limit = &self.lose[self.deciding_limit(event)?];
        let is_enough = self.lose_on_any || self.lose.iter().all(|limit| limit.counts(event, None));
        // A run is not judged until its first step.
        is_enough.then_some(limit.remaining().max(1))
    }

    /// The goal in words, such as "Pass 5 pipes · Limit: 30 seconds".
    pub fn sentence(&self) -> Message {
        let list =
            |first: Message, second: Message| msg!("goal-list", first = first, second = second);
        let tasks = self.win.iter().map(Goal::task).reduce(list);
        let tasks = tasks.unwrap_or(msg!("goal-endless"));
        match self.limits() {
            Some(limits) => list(tasks, msg!("goal-limits", limits = limits)),
            None => tasks,
        }
    }

    fn limits(&self) -> Option<Message> {
        let limits = self.lose.iter().map(Goal::quantity);
        limits.reduce(|first, second| {
            if self.lose_on_any {
                msg!("goal-limits-any", first = first, second = second)
            } else {
                msg!("goal-limits-all", first = first, second = second)
            }
        })
    }
}

/// What a level asks of the player.
pub struct Aims<'a> {
    pub goals: &'a Goals,
    pub star_scores: &'a [u32],
}
