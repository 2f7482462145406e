//! Each kind of gate, and what the expert proves.

use super::*;
use crate::engine::embedded::{self, stem};
use crate::level::Checked;
use crate::run::testing::{built_in, level};
use crate::run::{BotView, Budget};
use serde_json::Value;
use std::sync::Arc;

/// A bird that has flapped once, and that nothing can hurt.
fn flying(course: Value) -> Run<Flappy> {
    let mut run = Run::new(
        level(json!({"course": course})),
        Setup {
            no_damage: true,
            ..Setup::seeded(1)
        },
    );
    run.hold(FLAPPING, 1);
    run
}

fn by_expert(level: Arc<Checked<Level>>, seed: u64, pipes: u32) -> Run<Flappy> {
    let mut run = Run::<Flappy>::new(level, Setup::seeded(seed));
    let mut expert = Flappy::bot(Skill::Expert, Rng::new(0));
    while !run.is_over() && run.state().score < pipes {
        let input = expert.decide(&BotView::of(&run), &mut Budget::of(u32::MAX));
        run.step(input.unwrap());
    }
    run
}

#[test]
fn a_course_brings_each_gate_at_its_time_in_any_order_and_the_last_wins() {
    let mut run = flying(json!([{"at": 9, "y": 200}, {"at": 2, "y": 300}]));
    for seconds in [2, 9] {
        run.hold_until(Input::default(), "pipe_passed");
        assert!(run.tick().abs_diff(seconds * 60) <= 1);
    }
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn a_moving_gap_swings_and_is_at_its_height_as_the_bird_passes() {
    let mut run = flying(json!([{"at": 4, "y": 240, "sway": 50}]));
    let mut middles = Vec::new();
    for _ in 1..240 {
        run.wait(1);
        let [top, bottom] = run.state().gates[0].opening(run.level(), 0.0);
        middles.push((top + bottom) / 2.0);
    }
    assert!(
        middles.iter().any(|&y| y > 289.0)
            && middles.iter().any(|&y| y < 191.0)
            && (middles[238] - 240.0).abs() < 1.0
    );
}

#[test]
fn a_closing_gap_starts_wide_and_has_closed_before_the_bird_arrives() {
    let mut run = flying(json!([{"at": 4, "y": 240, "gap": 100, "close": 80}]));
    assert_eq!(
        run.state().gates[0].opening(run.level(), 0.0),
        [150.0, 330.0]
    );
    run.wait(221);
    assert_eq!(
        run.state().gates[0].opening(run.level(), 0.0),
        [190.0, 290.0]
    );
}

#[test]
fn wind_blows_only_on_the_way_to_its_gate() {
    let mut run = flying(
        json!([{"at": 1, "y": 240}, {"at": 2, "y": 240, "wind": -360}, {"at": 3, "y": 240}]),
    );
    for (pull, next) in [(900.0, "gust"), (540.0, "pipe_passed"), (900.0, "finish")] {
        run.state_mut().fall_speed = 0.0;
        run.state_mut().bird_y = 100.0;
        run.wait(1);
        assert_near(run.state().fall_speed * 3600.0, pull);
        run.hold_until(Input::default(), next);
    }
}

#[test]
fn after_a_flip_the_bird_falls_up_and_flaps_down() {
    let mut run = flying(json!([{"at": 1, "y": 240, "flip": true}, {"at": 9, "y": 240}]));
    run.hold_until(Input::default(), "flip");
    run.wait(4);
    assert_near(run.state().fall_speed, -1.0);
    let before = run.state().bird_y;
    run.hold(FLAPPING, 1);
    assert_near(run.state().bird_y, before + 275.0 / 60.0);
}

#[test]
fn a_coin_is_taken_once_by_a_bird_that_touches_it_and_pays() {
    for (height, taken) in [(215, 1), (100, 0)] {
        let mut run = flying(json!([{"at": 1, "y": 240, "coin": height}]));
        assert_eq!(times(&run.wait(70), "collect"), taken);
        assert_eq!(run.reward(), taken as u32);
    }
}

#[test]
fn medals_come_at_10_20_30_and_40() {
    let mut run = flying(json!([]));
    let mut scores = Vec::new();
    for _ in 0..4 {
        run.hold_until(Input::default(), "medal");
        scores.push(run.state().score);
    }
    assert_eq!(scores, [10, 20, 30, 40]);
}

#[test]
fn a_course_that_cannot_be_built_is_refused() {
    assert!(
        complaints::<Level>(json!({"course": [{"at": 2, "y": 200}, {"at": 2.1, "y": 200}]}))
            .contains("overlaps")
    );
    assert!(complaints::<Level>(json!({"course": [{"at": 2, "y": 530}]})).contains("cannot fit"));
}

#[test]
fn the_expert_takes_every_coin_of_every_course() {
    let ids = embedded::under("levels/flappy/")
        .iter()
        .map(|file| stem(file.0));
    let courses: Vec<_> = ids.filter(|id| id.starts_with(char::is_numeric)).collect();
    assert!(courses.len() >= 12);
    for id in courses {
        let run = by_expert(built_in(id), 1, u32::MAX);
        assert_eq!(run.outcome(), Outcome::Won, "{id}");
        assert_eq!(run.state().coins, run.level().course_coins(), "{id}");
    }
}

#[test]
fn the_expert_passes_500_pipes_of_classic_and_200_of_the_adventure_on_100_seeds() {
    for (id, pipes) in [("classic", 500), ("adventure", 200)] {
        let level = built_in(id);
        for seed in 1..=100 {
            let run = by_expert(level.clone(), seed, pipes);
            assert_eq!(run.state().score, pipes, "{id}, seed {seed}");
        }
    }
}

#[test]
fn generated_gaps_stay_within_reach_however_far_the_tuning_lets_them_shift() {
    for interval in [0.7, 1.0, 2.0] {
        let level = level(json!({"tuning": {"gapShift": 540, "pipeInterval": interval}}));
        assert_eq!(by_expert(level, 1, 100).state().score, 100, "{interval}");
    }
}

#[test]
fn a_warm_up_widens_the_first_gaps_less_and_less() {
    let level = level::<Level>(json!({"preset": "classic", "tuning": {"gap": 100, "warmUp": 60}}));
    let gaps = [0, 15, 30, 99]
        .map(|index| Gate::generated(&level.level, index, 240.0, &mut 0, &mut Rng::new(1)).gap);
    assert_eq!(gaps, [160.0, 130.0, 100.0, 100.0]);
}
