//! The stars that a run earns.

use super::{AnyRun, Outcome};
use crate::engine::message::Message;

/// Something to do for a star, and whether the run has done it.
#[derive(Clone, Debug, PartialEq)]
pub struct StarGoal {
    pub text: Message,
    pub done: bool,
}

impl StarGoal {
    pub fn new(text: Message, done: bool) -> Self {
        Self { text, done }
    }
}

/// A win earns three, less one for each star goal that it missed. An endless run earns them by its score.
pub(super) fn earned_by(run: &dyn AnyRun) -> u8 {
    let stars = if run.outcome() == Outcome::Won {
        let missed = run.star_goals().iter().filter(|goal| !goal.done).count();
        3 - missed.min(2)
    } else if run.info().goals.is_endless() {
        let score = run.status().score;
        let thresholds = run.info().star_scores.iter();
        thresholds.filter(|&&threshold| score >= threshold).count()
    } else {
        0
    };
    let max_stars = if run.is_assisted() { 1 } else { 3 };
    stars.min(max_stars) as u8
}
