//! Outlines and inner walls, as the ship, bullets, enemies, the spawner and the bot meet them.

use super::*;
use crate::run::testing::{built_in, complaints, level};
use crate::run::{BotView, Budget};
use serde_json::Value;

/// One upright wall, 150 px to the ship's right.
fn walled(tuning: Value) -> Run<NeonShooter> {
    let none = json!({"most": 0});
    start(json!({
        "walls": [{"x": 150, "length": 300, "angle": 90}],
        "enemies": {"seeker": none, "wanderer": none, "black-hole": none},
        "tuning": tuning,
    }))
}

fn flying(way: Vec2) -> Input {
    Input::new(Heading::toward(way), Vec2::ZERO)
}

#[test]
fn a_wall_stops_even_the_fastest_ship_and_bullet() {
    let mut run = walled(json!({"shipSpeed": 3000, "bulletSpeed": 20000, "enemyDrag": 0}));
    add(&mut run, "black-hole", vec2(440.0, 0.0));
    let events = run.hold(FIRING, 30);
    assert!(events.contains(&"fizzle") && !events.contains(&"hit"));
    run.hold(flying(Vec2::X), 30);
    assert!(run.state().ships[0].at.x < 480.0 + 150.0);
}

#[test]
fn a_seeker_finds_its_way_round_a_wall_and_auto_aim_waits_for_it() {
    let mut run = walled(json!({}));
    add(&mut run, "seeker", vec2(300.0, 0.0));
    assert_eq!(
        run.state().best_aim(run.level(), run.state().ships[0].at),
        Vec2::ZERO
    );
    assert!(run.wait(400).contains(&"player_die"));
}

#[test]
fn a_wall_that_moves_pushes_the_ship() {
    let wall = json!({"x": -100, "length": 300, "angle": 90, "slideX": 300});
    let mut run = start::<NeonShooter>(json!({"walls": [wall], "tuning": {"warmUpTime": 30}}));
    run.wait(150);
    assert!(run.state().ships[0].at.x > 480.0 + 200.0);
}

#[test]
fn in_every_shape_all_stays_inside_and_spawns_far_from_the_ship() {
    for shape in ["circle", "cross", "ring"] {
        let json = json!({
            "preset": "modern",
            "arena": {"width": 1300, "height": 800, "shape": shape},
            "walls": [{"x": 480, "thickness": 60}],
            "tuning": {"firstOdds": 10},
        });
        let setup = Setup {
            no_damage: true,
            ..Setup::seeded(1)
        };
        let mut run = Run::<NeonShooter>::new(level(json), setup);
        let mut rng = Rng::new(1);
        for _ in 0..120 {
            let input = Input::new(Heading::toward(rng.direction()), rng.direction());
            for _ in 0..30 {
                run.step(input);
                let state = run.state();
                assert!(state.walls.clearance(state.ships[0].at) > 10.0, "{shape}");
                for enemy in &state.enemies {
                    assert!(state.walls.clearance(enemy.at) > 0.0, "{shape} {enemy:?}");
                }
                for event in run.events() {
                    if let Event::Spawned { kind, at } = *event
                        && run.level().enemies[kind].name == "seeker"
                    {
                        assert!(at.distance(state.ships[0].at) > 245.0, "{shape}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_expert_goes_round_two_walls_for_an_enemy_that_never_moves() {
    let walls = json!([
        {"x": 150, "y": -80, "length": 500, "angle": 90},
        {"x": 320, "y": 80, "length": 500, "angle": 90},
    ]);
    let mut run = start::<NeonShooter>(json!({
        "walls": walls,
        "enemies": {"seeker": {"acceleration": 0}},
        "waves": [{"at": 0, "enemy": "seeker", "formation": "line", "side": "right"}],
    }));
    let mut expert = NeonShooter::bot(Skill::Expert, Rng::new(1));
    while !run.is_over() && run.tick() < 1200 {
        let input = expert.decide(&BotView::of(&run), &mut Budget::slice());
        run.step(input.unwrap());
    }
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn walls_that_leave_no_room_are_an_error() {
    let level = json!({"walls": [{"length": 2000, "thickness": 660}]});
    assert!(complaints::<Level>(level).contains("leave no room"));
}

#[test]
fn each_mode_has_its_own_colours_and_evolved_is_busy_within_20_seconds() {
    let modes = ["evolved", "deadline", "king", "pacifism", "waves"];
    let colors =
        modes.map(|mode| built_in::<Level>(mode).info.resolved["arena"]["colors"].to_string());
    assert_eq!(std::collections::BTreeSet::from(colors).len(), modes.len());
    for seed in 1..=10 {
        let setup = Setup {
            no_damage: true,
            ..Setup::seeded(seed)
        };
        let mut run = Run::<NeonShooter>::new(built_in("evolved"), setup);
        assert!(times(&run.wait(1200), "spawn") >= 60);
    }
}

#[test]
fn the_multiplier_passes_99_and_each_extra_life_takes_four_times_the_score() {
    let mut run = quiet(json!({"extraLifeEvery": 1000}));
    run.state_mut().teams[0].multiplier = 199;
    run.state_mut().teams[0].multiplier_timer = Timer::new(9999);
    let mut scores = Vec::new();
    while run.state().teams[0].score < 20_000 {
        if shoot_down(&mut run, "seeker", 1).contains(&"extra_life") {
            scores.push(run.state().teams[0].score / 1000);
        }
    }
    assert_eq!(scores, [1, 4, 16]);
    run.hold_until(flying(Vec2::X), "collect");
    assert!(run.state().teams[0].multiplier > 199);
}
