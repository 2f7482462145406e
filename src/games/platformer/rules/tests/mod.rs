//! Each test is a tiny map, some keys, and what follows.

mod campaign;
mod classic;
mod devices;
mod feel;
mod skies;

use super::*;
use crate::engine::action::Action;
use crate::engine::math::ivec2;
use crate::run::testing::{assert_near, complaints, start, times};
use crate::run::{AnyRun, Input as _, Outcome, Run};
use serde_json::{Value, json};

const IDLE: Input = Input {
    left: false,
    right: false,
    up: false,
    down: false,
    jump: false,
    dash: false,
};
const RIGHT: Input = Input {
    right: true,
    ..IDLE
};
const JUMP: Input = Input { jump: true, ..IDLE };

/// A level on the modern preset. `more` has its other keys.
fn modern(map: &[&str], mut more: Value) -> Run<Platformer> {
    more["preset"] = "modern".into();
    more["map"] = json!(map);
    start(more)
}

fn keys(actions: &[Action]) -> Input {
    Input::holding(actions.iter().copied().collect())
}

fn centre(run: &Run<Platformer>) -> Vec2 {
    run.state().hero.centre()
}

fn stance(run: &Run<Platformer>) -> Stance {
    run.state().hero.stance
}

/// How far above its present position the hero gets in this many ticks.
fn rise(run: &mut Run<Platformer>, input: Input, ticks: u32) -> f32 {
    let from = centre(run).y;
    let mut highest: f32 = 0.0;
    for _ in 0..ticks {
        run.step(input);
        highest = highest.max(from - centre(run).y);
    }
    highest
}
