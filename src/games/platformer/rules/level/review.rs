//! Warnings about a level that cannot be won, or whose stars cannot be earned.

use super::Level;
use super::reach::TopSpeed;
use crate::engine::math::{IVec2, ivec2};
use crate::engine::message::msg;
use crate::engine::updater::{TICKS_PER_SECOND, is_within, ticks};
use crate::games::platformer::rules::events::{CHECKPOINT, COLLECT, KEY, REACH_GOAL};
use crate::games::platformer::rules::map::{Map, Tile};
use crate::level::{Aims, Diagnostics, Goals, PLAYER_DIE, SECOND};

pub fn review(level: &Level, aims: &Aims, diagnostics: &mut Diagnostics) {
    if aims.goals.is_endless() {
        review_endless(level, aims, diagnostics);
        return;
    }
    review_fruit(&level.map, aims.goals, diagnostics);
    review_time(level, aims.goals, diagnostics);
    if level.par_time.is_none() && aims.goals.needed(PLAYER_DIE.name) > 0 {
        diagnostics.warning("winCondition", msg!("platformer-win-takes-life"));
    }
}

fn review_endless(level: &Level, aims: &Aims, diagnostics: &mut Diagnostics) {
    // Star scores say as clearly as `roaming` does that there is meant to be no goal.
    if !level.roaming && aims.star_scores.is_empty() {
        diagnostics.warning("map", msg!("platformer-no-goal"));
    }
    if level.par_time.is_some() {
        diagnostics.warning("parTime", msg!("platformer-par-unused"));
    }
}

fn review_fruit(map: &Map, goals: &Goals, diagnostics: &mut Diagnostics) {
    let total = map.fruit.len() as u32;
    // The hero covers up to four tiles, so the last touch may take three more.
    let extra = if has_fruit_side_by_side(map) { 3 } else { 0 };
    let won_at = goals
        .is_won_only_by(COLLECT.name)
        .then(|| goals.needed(COLLECT.name));
    let lost_at = goals.allowed(COLLECT.name);
    for (path, count) in [("winCondition", won_at), ("loseCondition", lost_at)] {
        if let Some(count) = count
            && count + extra < total
        {
            diagnostics.warning(
                path,
                msg!(
                    "platformer-ends-before-all-fruit",
                    count = count,
                    total = total
                ),
            );
        }
    }
}

fn has_fruit_side_by_side(map: &Map) -> bool {
    let ways = [ivec2(1, 0), ivec2(-1, 1), ivec2(0, 1), ivec2(1, 1)];
    map.fruit.iter().any(|&at| {
        ways.iter()
            .any(|&way| matches!(map.tile(at + way), Tile::Fruit(_)))
    })
}

fn review_time(level: &Level, goals: &Goals, diagnostics: &mut Diagnostics) {
    let map = &level.map;
    let speed = TopSpeed::of(level);
    // The hero must get at least as far as the last of the `count` nearest.
    let ticks_to = |targets: &[IVec2], count: u32| {
        let mut times: Vec<u32> = targets
            .iter()
            .map(|&at| speed.ticks_between(map.start, at))
            .collect();
        times.sort_unstable();
        times.into_iter().take(count as usize).max().unwrap_or(0)
    };
    let keys_on_the_map = goals
        .needed(KEY.name)
        .saturating_sub(level.has_boss().into());
    let objectives = [
        ticks_to(&map.goals, goals.needed(REACH_GOAL.name).min(1)),
        ticks_to(&map.checkpoints, goals.needed(CHECKPOINT.name).min(1)),
        ticks_to(&map.fruit, goals.needed(COLLECT.name)),
        ticks_to(&map.keys, keys_on_the_map),
    ];
    let travel = objectives.into_iter().max().unwrap_or(0);
    let wait = goals.needed(SECOND.name).saturating_mul(TICKS_PER_SECOND);
    let all_fruit = ticks_to(&map.fruit, u32::MAX);
    let seconds = |ticks: u32| ticks / TICKS_PER_SECOND;

    if let Some(limit) = goals.allowed(SECOND.name) {
        let is_late = |ticks: u32| ticks > limit.saturating_mul(TICKS_PER_SECOND);
        if is_late(travel.max(wait)) {
            diagnostics.warning(
                "loseCondition",
                msg!(
                    "platformer-limit-too-short",
                    limit = limit,
                    least = seconds(travel.max(wait))
                ),
            );
        } else if is_late(all_fruit) {
            diagnostics.warning(
                "loseCondition",
                msg!(
                    "platformer-fruit-past-limit",
                    limit = limit,
                    least = seconds(all_fruit)
                ),
            );
        }
    }

    let Some(par) = level.par_time.map(ticks) else {
        return;
    };
    let cause = if !is_within(travel, par) {
        msg!("platformer-goal-past-par", least = seconds(travel))
    } else if !is_within(wait, par) {
        msg!("platformer-wait-past-par", least = seconds(wait))
    } else if !is_within(all_fruit, par) {
        msg!("platformer-fruit-past-par", least = seconds(all_fruit))
    } else {
        return;
    };
    diagnostics.warning("parTime", cause);
}
