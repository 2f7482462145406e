//! Tests of sword-match's rules, and what they share.

mod boards;
mod classic;
mod journey;
mod specials;
mod units;

use super::*;
use crate::engine::math::ivec2;
use crate::run::testing::{complaints, level, start, times};
use crate::run::{AnyRun, Run};
use serde_json::{Value, json};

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
