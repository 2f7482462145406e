//! Whether a level's stars can be earned. Every bound here is certain, so no warning is a false one.

use super::LevelFormat;
use super::diagnostics::Diagnostics;
use super::goals::{Aims, Goals};
use crate::engine::message::msg;

pub(super) fn review<L: LevelFormat>(
    level: &L,
    goals: &Goals,
    star_scores: &[u32],
    diagnostics: &mut Diagnostics,
) {
    level.review(&Aims { goals, star_scores }, diagnostics);
    if star_scores.is_empty() {
        return;
    }
    if !goals.is_endless() {
        diagnostics.warning("starScores", msg!("level-stars-unused"));
        return;
    }
    if star_scores.len() < 3 {
        diagnostics.warning("starScores", msg!("level-stars-too-few"));
    }
    if let Some(index) = star_scores.windows(2).position(|pair| pair[1] < pair[0]) {
        let path = format!("starScores/{}", index + 1);
        diagnostics.warning(&path, msg!("level-stars-out-of-order"));
    }
    if let Some(top) = level.top_score(goals)
        && let Some(index) = star_scores.iter().position(|&score| score > top)
    {
        let cause = msg!("level-star-out-of-reach", top = top);
        diagnostics.warning(&format!("starScores/{index}"), cause);
    }
}
