//! The rules' tests, and the runs and helpers that they share.

mod arenas;
mod bosses;
mod classic;
mod drones;
mod enemies;
mod modes;
mod queue;
mod teams;

use super::*;
use crate::engine::heading::Heading;
use crate::engine::math::Vec2;
use crate::engine::math::vec2;
use crate::engine::updater::Timer;
use crate::run::testing::{start, times};
use crate::run::{AnyRun, Outcome, Run};
use serde_json::json;

const FIRING: Input = Input {
    heading: Heading::STILL,
    aim: Some(0),
    fire: true,
    bomb: false,
};

/// The classic rules, with nothing spawning by itself.
fn empty() -> Run<NeonShooter> {
    start(
        json!({"enemies": {"seeker": {"most": 0}, "wanderer": {"most": 0}, "black-hole": {"most": 0}}}),
    )
}

/// Adds an enemy that has finished warming up, at an offset from the ship.
fn add(run: &mut Run<NeonShooter>, name: &str, offset: Vec2) {
    let kind = run
        .level()
        .enemies
        .iter()
        .position(|kind| kind.name == name)
        .unwrap();
    let mut enemy = Enemy::new(run.level(), kind, run.state().ships[0].at + offset, Vec2::X);
    enemy.warm_up = Timer::default();
    run.state_mut().enemies.push(enemy);
}

fn shoot_down(run: &mut Run<NeonShooter>, name: &str, bullets: usize) -> Vec<&'static str> {
    add(run, name, vec2(300.0, 0.0));
    let bullet = Bullet {
        seat: 0,
        at: run.state().enemies[0].at,
        velocity: Vec2::X,
    };
    run.state_mut().bullets = vec![bullet; bullets];
    run.wait(1)
}

/// The full game with this tuning, and nothing spawning by itself.
fn quiet(tuning: serde_json::Value) -> Run<NeonShooter> {
    let mut run = start::<NeonShooter>(
        json!({"preset": "modern", "tuning": tuning, "waves": [{"at": 0, "enemy": "wanderer"}], "winCondition": [{"event": "second", "value": 999}]}),
    );
    run.wait(1);
    run.state_mut().enemies.clear();
    run.wait(1);
    run
}

fn names(run: &Run<NeonShooter>) -> Vec<&str> {
    run.state()
        .enemies
        .iter()
        .map(|enemy| run.level().enemies[enemy.kind].name.as_str())
        .collect()
}
