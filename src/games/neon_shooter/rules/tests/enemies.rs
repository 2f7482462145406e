//! Each enemy of the full game.

use super::*;

fn alone(name: &str, offset: Vec2) -> Run<NeonShooter> {
    let mut run = quiet(json!({}));
    run.state_mut().no_damage = true;
    add(&mut run, name, offset);
    run
}

fn shoot(run: &mut Run<NeonShooter>, at: Vec2, direction: Vec2) -> Vec<&'static str> {
    run.state_mut().bullets.push(Bullet {
        seat: 0,
        at: at - direction * 30.0,
        velocity: direction * 30.0,
    });
    run.wait(1)
}

#[test]
fn a_dodger_steps_out_of_the_way_of_a_bullet_that_would_kill_a_seeker() {
    for (name, dies) in [("seeker", true), ("dodger", false)] {
        let mut run = alone(name, vec2(400.0, 0.0));
        run.state_mut().bullets = vec![Bullet {
            seat: 0,
            at: run.state().ships[0].at,
            velocity: vec2(11.0, 0.0),
        }];
        assert_eq!(run.wait(40).contains(&"unit_die"), dies, "{name}");
    }
}

#[test]
fn a_splitter_dies_into_three_that_are_harmless_at_first_and_split_no_more() {
    let mut run = quiet(json!({}));
    assert_eq!(times(&shoot_down(&mut run, "splitter", 1), "spawn"), 3);
    assert_eq!(names(&run), vec!["splinter"; 3]);
    assert_eq!(run.state().dangers(run.level()).count(), 0);
    let at = run.state().enemies[0].at;
    assert!(!shoot(&mut run, at, Vec2::NEG_X).contains(&"spawn") && names(&run).len() == 2);
}

#[test]
fn a_snakes_tail_stops_bullets_and_kills_and_only_its_head_is_open() {
    let mut run = alone("snake", vec2(-500.0, 0.0));
    run.wait(70);
    let snake = run.state().enemies[0];
    let tail = snake.tail(run.level())[6];
    let across = snake.facing.perp();
    assert!(shoot(&mut run, tail, across).contains(&"block"));
    let mut touched = run.fork(None);
    touched.state_mut().ships[0].at = tail;
    touched.state_mut().no_damage = false;
    assert!(touched.wait(1).contains(&"player_die"));
    assert!(shoot(&mut run, snake.at, -snake.facing).contains(&"unit_die"));
}

#[test]
fn a_rocket_flies_straight_and_turns_round_at_the_wall() {
    let mut run = alone("rocket", vec2(500.0, 100.0));
    let y = run.state().enemies[0].at.y;
    run.wait(90);
    assert_eq!(run.state().enemies[0].at.y, y);
    assert_eq!(run.state().enemies[0].facing, Vec2::NEG_X);
}

#[test]
fn a_charger_is_shielded_in_front_warns_charges_and_is_then_open() {
    let mut run = alone("charger", vec2(-330.0, 0.0));
    let at = |run: &Run<NeonShooter>| run.state().enemies[0].at;
    let start = at(&run);
    assert!(shoot(&mut run, start, Vec2::NEG_X).contains(&"block"));
    assert!(shoot(&mut run.fork(None), start, Vec2::X).contains(&"hit"));
    run.hold_until(Input::default(), "charge");
    let wound_up = at(&run);
    run.wait(35);
    assert!(at(&run).x < wound_up.x + 10.0);
    run.wait(50);
    let spent = at(&run);
    assert!(spent.x > wound_up.x + 300.0 && shoot(&mut run, spent, Vec2::NEG_X).contains(&"hit"));
}

#[test]
fn a_swarm_overshoots_where_a_seeker_stops() {
    let overshoot = |name| {
        let mut run = alone(name, vec2(-400.0, 0.0));
        let mut furthest = 0.0_f32;
        for _ in 0..300 {
            run.wait(1);
            furthest = furthest.max(run.state().enemies[0].at.x - run.state().ships[0].at.x);
        }
        furthest
    };
    assert!(overshoot("seeker") < 15.0 && overshoot("swarm") > 50.0);
}

#[test]
fn a_black_hole_feeds_grows_and_bursts_into_a_swarm() {
    let mut run = alone("black-hole", vec2(400.0, 0.0));
    let mut radii = Vec::new();
    for _ in 0..run.level().tuning.black_hole_appetite {
        radii.push(run.state().enemies[0].hitbox(run.level()).radius);
        add(&mut run, "wanderer", vec2(400.0, 0.0));
        assert!(run.wait(1).contains(&"feed"));
    }
    assert!(radii.is_sorted_by(|a, b| a < b));
    assert_eq!(names(&run), vec!["swarm"; 10]);
    assert_eq!(run.status().score, 0);
}

#[test]
fn the_boss_fires_sends_out_children_and_is_quicker_below_half_health() {
    let mut run = alone("boss", vec2(400.0, 0.0));
    let calm = run.wait(350);
    assert_eq!(times(&calm, "enemy_shot"), 4);
    assert_eq!(times(&calm, "spawn"), 6);
    run.state_mut().enemies[0].health /= 2;
    assert!(times(&run.wait(350), "enemy_shot") >= 6);
    run.state_mut().enemies.clear();
    run.state_mut().shots = vec![Shot {
        at: run.state().ships[0].at,
        velocity: Vec2::X,
    }];
    run.state_mut().no_damage = false;
    assert!(run.wait(1).contains(&"player_die"));
}

#[test]
fn flying_through_a_gate_blows_up_what_is_near_and_its_ends_kill() {
    let right = Input {
        heading: Heading::toward(Vec2::X),
        ..Input::default()
    };
    let mut run = quiet(json!({}));
    for (name, x, y) in [
        ("gate", 40.0, 0.0),
        ("wanderer", 100.0, 100.0),
        ("rocket", -400.0, 200.0),
    ] {
        add(&mut run, name, vec2(x, y));
    }
    assert_eq!(times(&run.hold(right, 8), "unit_die"), 2);
    assert_eq!(names(&run), vec!["rocket"]);
    let mut run = quiet(json!({}));
    add(&mut run, "gate", vec2(40.0, 64.0));
    assert!(run.hold(right, 8).contains(&"player_die"));
}
