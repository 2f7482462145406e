//! Each kind of gate, and what the expert proves.

use super::*;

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
        scores.push(run.state().pairs);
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
    assert!(courses().len() >= 24);
    for id in courses() {
        let run = by_expert(built_in(id), Setup::seeded(1), u32::MAX);
        assert_eq!(run.outcome(), Outcome::Won, "{id}");
        assert_eq!(run.state().coins, run.level().course_coins(), "{id}");
    }
}

/// `scripts/record` stores them.
#[test]
fn every_course_has_a_recorded_win_with_every_bird() {
    for id in courses() {
        for bird in &BIRDS[1..] {
            let path = format!("tests/heroes/flappy/{id}-{bird}.replay");
            let win = Replay::parse(&std::fs::read(&path).expect(&path)).unwrap();
            let mut run: Run<Flappy> = Run::new(built_in(id), setup_of(bird, 1));
            for input in win.inputs {
                run.step_recorded(input);
            }
            assert_eq!(run.outcome(), Outcome::Won, "{path}");
        }
    }
}

/// Each seed is also a tuning, from those that `check` does not warn of.
#[test]
fn generated_gates_are_passable_for_every_bird() {
    for seed in 1..=40 {
        let mut rng = Rng::new(seed);
        let tuning = json!({
            "gap": 105 + rng.below(60),
            "gapShift": rng.below(400),
            "pipeInterval": rng.between(1.1, 2.2),
            "scrollSpeed": 130 + rng.below(100),
            "swayFrom": 1, "closeFrom": 1, "windFrom": 1, "flipFrom": 1, "hazardsFrom": 1, "biomeEvery": 8,
        });
        let level = level(json!({"preset": "modern", "tuning": tuning}));
        for bird in BIRDS {
            let run = by_expert(level.clone(), setup_of(bird, seed), 40);
            assert_eq!(run.state().pairs, 40, "{bird}, seed {seed}, {tuning}");
            assert_eq!(run.state().bird.rebirths, u32::from(bird == "phoenix"));
        }
    }
}

#[test]
fn the_expert_passes_500_pipes_of_classic_and_200_of_the_adventure_on_100_seeds() {
    for (id, pipes) in [("classic", 500), ("adventure", 200)] {
        let level = built_in(id);
        for seed in 1..=100 {
            let run = by_expert(level.clone(), Setup::seeded(seed), pipes);
            assert_eq!(run.state().pairs, pipes, "{id}, seed {seed}");
        }
    }
}

#[test]
fn generated_gaps_stay_within_reach_however_far_the_tuning_lets_them_shift() {
    for interval in [0.7, 1.0, 2.0] {
        let level = level(json!({"tuning": {"gapShift": 540, "pipeInterval": interval}}));
        assert_eq!(
            by_expert(level, Setup::seeded(1), 100).state().pairs,
            100,
            "{interval}"
        );
    }
}

#[test]
fn a_warm_up_widens_the_first_gaps_less_and_less() {
    let level = level::<Level>(json!({"preset": "classic", "tuning": {"gap": 100, "warmUp": 60}}));
    let gaps = [0, 15, 30, 99]
        .map(|index| Gate::generated(&level.level, index, 240.0, &mut 0, &mut Rng::new(1)).gap);
    assert_eq!(gaps, [160.0, 130.0, 100.0, 100.0]);
}
