//! Warnings about stars that cannot be earned.

use super::events::{COLLECT, PIPE_PASSED};
use super::{COIN_RADIUS, Level};
use crate::engine::message::msg;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{Diagnostics, Goal, Goals, SCORE, SECOND};

/// The furthest that the bird can have flown when `event` has happened `count` times, in pixels.
fn distance_at(level: &Level, event: &str, count: u32) -> Option<f32> {
    if event == SECOND.name {
        Some(count as f32 * TICKS_PER_SECOND as f32 * level.scroll_speed)
    } else if event == PIPE_PASSED.name || event == SCORE.name {
        let passed = level.course.get(..count as usize)?;
        Some(passed.iter().map(|gate| gate.run_up).sum())
    } else {
        None
    }
}

/// How far along a course the bird can get before the run is won or lost.
fn longest_flight(level: &Level, goals: &Goals) -> f32 {
    let met_at =
        |goal: &Goal| distance_at(level, goal.kind.name, goal.remaining()).unwrap_or(f32::INFINITY);
    let mut longest = goals.win.iter().map(met_at).fold(0.0, f32::max);
    for event in [SECOND.name, PIPE_PASSED.name, SCORE.name] {
        if let Some(count) = goals.allowed(event)
            && let Some(lost_at) = distance_at(level, event, count)
        {
            longest = longest.min(lost_at);
        }
    }
    longest + level.scroll_speed
}

pub fn review_coins(level: &Level, goals: &Goals, diagnostics: &mut Diagnostics) {
    let reach = level.bird_size.x / 2.0 + COIN_RADIUS;
    let longest = longest_flight(level, goals);
    let mut flown = 0.0;
    for (gate, index) in level.course.iter().zip(&level.course_order) {
        let halfway = flown + gate.run_up / 2.0;
        flown += gate.run_up;
        let Some(height) = gate.coin else { continue };
        // A bird that crashes on the tick that wins has won, and may be in the ground by then.
        let is_at_the_end = halfway + reach >= longest - 2.0 * level.scroll_speed;
        let cause = if halfway - reach > longest {
            msg!("flappy-coin-after-the-end")
        } else if height - COIN_RADIUS > level.ground_y && !is_at_the_end {
            msg!("flappy-coin-under-ground")
        } else {
            continue;
        };
        diagnostics.warning(&format!("course/{index}/coin"), cause);
        break;
    }

    let total_coins = level.course_coins();
    let needed = goals.needed(COLLECT.name);
    let come_one_by_one = level.course.iter().all(|gate| gate.run_up > 2.0 * reach);
    if goals.is_won_only_by(COLLECT.name) && needed < total_coins && come_one_by_one {
        diagnostics.warning(
            "winCondition",
            msg!(
                "flappy-ends-before-all-coins",
                count = needed,
                total = total_coins
            ),
        );
    }
}

/// The most that can be scored within the limits of an endless level.
pub fn max_score(level: &Level, goals: &Goals) -> Option<u32> {
    let in_time = goals.allowed(SECOND.name).and_then(|seconds| {
        let flown = distance_at(level, SECOND.name, seconds)? + level.scroll_speed;
        Some(((flown - level.first_pipe_distance) / level.pipe_spacing + 1.0) as u32)
    });
    // The next pair can be grazed before it is passed.
    let score_of = |pairs: u32| {
        let combo_points = pairs.saturating_add(1).saturating_mul(level.combo_limit);
        pairs.saturating_add(combo_points)
    };
    let last_graze = level.combo_limit;
    let limits = [
        in_time.map(score_of),
        goals.allowed(PIPE_PASSED.name).map(score_of),
        goals
            .allowed(SCORE.name)
            .map(|score| score.saturating_add(last_graze)),
    ];
    limits.into_iter().flatten().min()
}
