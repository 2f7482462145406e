//! Whether a level's stars can be earned. Every bound here is certain, so no warning is a false one.

use super::LevelFormat;
use super::diagnostics::Diagnostics;
use super::goals::{Aims, Goals};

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
        let cause =
            "`starScores` is never used, because this level can be won and a win has its own stars";
        diagnostics.old_warning("starScores", cause, "remove it, or make the level endless");
        return;
    }
    if star_scores.len() < 3 {
        diagnostics.old_warning(
            "starScores",
            "the third star has no score, so it cannot be earned",
            "give three scores",
        );
    }
    if let Some(index) = star_scores.windows(2).position(|pair| pair[1] < pair[0]) {
        let path = format!("starScores/{}", index + 1);
        diagnostics.old_warning(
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
        diagnostics.old_warning(
            &format!("starScores/{index}"),
            cause,
            "lower the score, or add more to score from",
        );
    }
}
