//! What wins and what loses a checked level, and how that is put in words.

use super::event_kind::EventKind;

/// A checked condition.
#[derive(Clone, Debug)]
pub struct Goal {
    pub kind: &'static EventKind,
    pub name: Option<String>,
    pub(super) title: Option<String>,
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
    pub fn label(&self) -> String {
        let many = self
            .title
            .as_deref()
            .or(self.kind.wording.map(|wording| wording.many))
            .unwrap_or_default();
        let mut letters = many.chars();
        match letters.next() {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => String::new(),
        }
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
    pub fn sentence(&self) -> String {
        let task = |goal: &Goal| {
            let verb = goal.kind.wording.map_or("", |wording| wording.verb);
            format!("{verb} {}", goal.quantity())
        };
        let mut parts: Vec<String> = self.win.iter().map(task).collect();
        if self.is_endless() {
            parts.push("Score as much as you can".into());
        }
        if !self.lose.is_empty() {
            let limits: Vec<String> = self.lose.iter().map(Goal::quantity).collect();
            let separator = if self.lose_on_any { " or " } else { " and " };
            parts.push(format!("Limit: {}", limits.join(separator)));
        }
        parts.join(" · ")
    }
}

/// What a level asks of the player.
pub struct Aims<'a> {
    pub goals: &'a Goals,
    pub star_scores: &'a [u32],
}
