//! Tests of sword-match's rules, and what they share.

mod balance;
mod bends;
mod boards;
mod classic;
mod climb;
mod goals;
mod home;
mod journey;
mod marks;
mod puzzles;
mod relics;
mod specials;
mod turns;
mod units;

use super::*;
use crate::engine::math::ivec2;
use crate::level::Checked;
use crate::run::testing::bot_rng;
use crate::run::testing::{built_in, complaints, level, start, times};
use crate::run::{AnyRun, BotView, Budget, Run};
use serde_json::{Value, json};
use std::sync::Arc;

/// `A` is an imp, and `B` never dies. Any other letters come from `keys`.
fn battle(map: &[&str], mut keys: Value) -> Run<SwordMatch> {
    keys["map"] = json!(map);
    keys["units"]["A"] = "role001".into();
    keys["units"]["B"] = "wall".into();
    keys["roles"]["wall"] = json!({"health": 1000});
    start(keys)
}

/// The full game, in which `X` is a unit of `role`.
fn against(role: &str, map: &[&str]) -> Run<SwordMatch> {
    battle(map, json!({"preset": "modern", "units": {"X": role}}))
}

fn count(run: &Run<SwordMatch>, obstacle: Obstacle) -> usize {
    run.state()
        .board
        .cells_where(|tile| tile.obstacle() == Some(obstacle))
        .len()
}

fn swap(a: (i32, i32), b: (i32, i32)) -> Input {
    Input::swapping(Swap::between(a.into(), b.into()))
}

/// The move that makes a metal match of a top row that starts `1121`.
fn first_move() -> Input {
    swap((3, 0), (2, 0))
}

fn any_move(run: &Run<SwordMatch>) -> Input {
    Input::swapping(run.state().board.moves().next())
}

/// The keys of a built-in level's file.
fn file_of(id: &str) -> Value {
    crate::engine::embedded::json(&format!("levels/sword-match/{id}.json")).unwrap()
}

/// The ids of the journey's levels, in order.
fn journey() -> Vec<&'static str> {
    let mut numbered = Vec::new();
    for (path, _) in crate::engine::embedded::under("levels/sword-match/") {
        let id = crate::engine::embedded::stem(path);
        if let Ok(number) = id.split('-').next().unwrap().parse::<u32>() {
            numbered.push((number, id));
        }
    }
    numbered.sort_unstable();
    numbered.into_iter().map(|(_, id)| id).collect()
}

/// A bot's whole run, or as much as it plays in an hour.
fn by_bot(level: &Arc<Checked<Level>>, skill: Skill, setup: Setup) -> Run<SwordMatch> {
    let mut bot = SwordMatch::bot(skill, bot_rng(&setup, 0));
    let mut run = Run::new(level.clone(), setup);
    while !run.is_over() && run.steps() < 216_000 {
        let input = bot.decide(&BotView::of(&run), &mut Budget::of(u32::MAX));
        run.step(input.unwrap());
    }
    run
}

/// Makes a move and lets it play out.
fn play(run: &mut Run<SwordMatch>, input: Input) -> Vec<&'static str> {
    let mut events = run.hold(input, 1);
    while !run.status().settled {
        assert_eq!(run.outcome(), Outcome::Running);
        events.extend(run.wait(1));
    }
    events
}

/// Makes a move, and returns each unit's health before anything falls.
fn healths_after(run: &mut Run<SwordMatch>, input: Input) -> Vec<u32> {
    run.step(input);
    while !matches!(run.state().phase, Phase::Falling(_)) {
        run.wait(1);
    }
    run.state().units.iter().map(|unit| unit.health).collect()
}
