//! Whether a level's stars can be earned. Every bound here is certain, so no warning is a false one.

use super::{Diagnostics, Goal, Goals, LevelFormat};

/// What a level asks of the player.
pub struct Aims<'a> {
    pub goals: &'a Goals,
    pub star_scores: &'a [u32],
}

impl Goal {
    /// How many times its event must happen in a run.
    pub fn remaining(&self) -> u32 {
        self.target.saturating_sub(self.head_start)
    }
}

impl Goals {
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
}

pub(super) fn review<L: LevelFormat>(
    level: &L,
    goals: &Goals,
    star_scores: &[u32],
    report: &mut Diagnostics,
) {
    level.review(&Aims { goals, star_scores }, report);
    if star_scores.is_empty() {
        return;
    }
    if !goals.is_endless() {
        let cause =
            "`starScores` is never used, because this level can be won and a win has its own stars";
        report.warning("starScores", cause, "remove it, or make the level endless");
        return;
    }
    if star_scores.len() < 3 {
        report.warning(
            "starScores",
            "the third star has no score, so it cannot be earned",
            "give three scores",
        );
    }
    if let Some(index) = star_scores.windows(2).position(|pair| pair[1] < pair[0]) {
        let path = format!("starScores/{}", index + 1);
        report.warning(
            &path,
            "this star takes a lower score than the one before",
            "give the lowest score first",
        );
    }
    if let Some(top) = level.top_score(goals)
        && let Some(index) = star_scores.iter().position(|&score| score > top)
    {
        let cause =
            format!("this star cannot be earned: no run of this level can score more than {top}");
        report.warning(
            &format!("starScores/{index}"),
            cause,
            "lower the score, or add more to score from",
        );
    }
}
