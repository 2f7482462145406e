//! The rules of the `classic` preset.

use super::*;
use crate::run::testing::{assert_near, classic_level, complaints};

#[test]
fn the_ship_flies_8_a_tick_and_fires_two_bullets_every_6_at_11() {
    let mut run = empty();
    let events = run.hold(
        Input {
            heading: Heading::toward(vec2(1.0, 1.0)),
            ..FIRING
        },
        13,
    );
    assert_near(
        run.state().ships[0].at.distance(run.level().arena.centre()),
        13.0 * 8.0,
    );
    assert_eq!(times(&events, "shoot"), 3);
    assert_eq!(run.state().bullets.len(), 6);
    assert_near(run.state().bullets[0].velocity.length(), 11.0);
}

#[test]
fn the_odds_start_at_90_and_fall_by_0_005_a_tick_until_30() {
    let mut run = empty();
    for (tick, odds) in [
        (0, 90),
        (1, 89),
        (200, 89),
        (201, 88),
        (6000, 60),
        (12_000, 30),
        (20_000, 30),
    ] {
        run.wait(tick - run.tick());
        assert_eq!(run.state().spawn_odds(run.level()), odds, "tick {tick}");
    }
}

#[test]
fn enemies_spawn_at_the_stated_rate_and_never_within_250_of_the_ship() {
    let mut counts = [0.0; 3];
    let mut quadrants = [0.0; 4];
    let seeds = 30;
    for seed in 0..seeds {
        let mut run = Run::<NeonShooter>::new(classic_level(), Setup::seeded(seed));
        for _ in 0..12_000 {
            run.step(Input::default());
            for enemy in std::mem::take(&mut run.state_mut().enemies) {
                let offset = enemy.at - run.state().ships[0].at;
                assert!(offset.length() >= 250.0);
                counts[enemy.kind] += 1.0;
                let column = if offset.x > 0.0 { 1 } else { 0 };
                let row = if offset.y > 0.0 { 1 } else { 0 };
                quadrants[2 * row + column] += 1.0;
            }
        }
    }
    let rising: f64 = (0..12_000)
        .map(|tick| 1.0 / (90.0 - 0.005 * f64::from(tick)).floor())
        .sum();
    let quarter = counts.iter().sum::<f64>() / 4.0;
    let expected = [12_000.0 / 600.0, rising, rising].map(|count| count * seeds as f64);
    for (count, expected) in counts
        .into_iter()
        .zip(expected)
        .chain(quadrants.map(|count| (count, quarter)))
    {
        assert!(
            (count - expected).abs() < 3.5 * expected.sqrt(),
            "{count} against {expected}"
        );
    }
}

#[test]
fn an_enemy_is_harmless_for_its_first_60_ticks() {
    let mut run = empty();
    let enemy = Enemy::new(run.level(), 1, run.state().ships[0].at, Vec2::X);
    run.state_mut().enemies.push(enemy);
    assert_eq!(run.hold_until(Input::default(), "player_die"), 60);
}

#[test]
fn a_bullet_and_an_enemy_destroy_each_other_one_for_one() {
    let mut run = empty();
    let events = shoot_down(&mut run, "seeker", 3);
    assert_eq!(times(&events, "unit_die"), 1);
    assert_eq!(run.state().bullets.len(), 2);
    let mut run = empty();
    add(&mut run, "seeker", vec2(300.0, 0.0));
    let events = shoot_down(&mut run, "seeker", 1);
    assert_eq!(times(&events, "unit_die"), 1);
    assert_eq!(run.state().enemies.len(), 1);
}

#[test]
fn a_bullet_is_on_screen_for_a_frame_before_it_can_hit() {
    let mut run = empty();
    add(&mut run, "wanderer", vec2(28.0, 0.0));
    assert_eq!(run.hold_until(FIRING, "unit_die"), 2);
}

#[test]
fn a_fast_bullet_never_passes_through_an_enemy() {
    let mut run = empty();
    add(&mut run, "seeker", vec2(200.0, 0.0));
    run.state_mut().bullets = vec![Bullet {
        seat: 0,
        at: run.state().ships[0].at,
        velocity: vec2(330.0, 0.0),
    }];
    assert!(run.wait(1).contains(&"unit_die"));
}

#[test]
fn a_touch_clears_the_arena_and_resets_the_ship_and_the_odds() {
    let mut run = empty();
    run.hold(
        Input {
            heading: Heading::toward(Vec2::NEG_Y),
            ..FIRING
        },
        500,
    );
    add(&mut run, "wanderer", vec2(0.0, 200.0));
    add(&mut run, "seeker", vec2(-5.0, 0.0));
    assert!(run.wait(1).contains(&"player_die"));
    let state = run.state();
    assert!(state.enemies.is_empty() && state.bullets.is_empty());
    let new_ship = Ship::new(run.level(), &state.walls, run.setup(), 0);
    let respawn = state.ships[0].respawn;
    assert!(respawn.is_running());
    assert_eq!(
        state.ships[0],
        Ship {
            respawn,
            ..new_ship
        }
    );
    assert_eq!(state.teams[0].lives, Some(3));
    assert_eq!(state.spawn_odds(run.level()), 90);
}

#[test]
fn seekers_gain_0_9_a_tick_and_wanderers_0_4_and_both_keep_0_8() {
    for (name, acceleration) in [("seeker", 0.9), ("wanderer", 0.4)] {
        let mut run = empty();
        add(&mut run, name, vec2(-300.0, 0.0));
        run.wait(1);
        let enemy = run.state().enemies[0];
        assert_near((enemy.at - enemy.was).length(), acceleration);
        assert_near(enemy.velocity.length(), acceleration * 0.8);
        assert!(enemy.velocity.x > 0.0);
    }
}

#[test]
fn enemies_push_each_other_apart() {
    let mut run = empty();
    for y in [-1.0, 1.0] {
        add(&mut run, "seeker", vec2(-400.0, y));
    }
    run.wait(30);
    assert!(
        run.state().enemies[0]
            .at
            .distance(run.state().enemies[1].at)
            > 25.0
    );
}

#[test]
fn kills_score_2_1_and_5_and_a_black_hole_takes_ten_hits() {
    for (name, hits, score) in [
        ("seeker", 1, 2),
        ("wanderer", 1, 1),
        ("black-hole", 9, 0),
        ("black-hole", 10, 5),
    ] {
        let mut run = empty();
        shoot_down(&mut run, name, hits);
        assert_eq!(run.status().score, score, "{name}");
    }
}

#[test]
fn within_250_a_black_hole_pulls_ship_and_enemies_and_pushes_bullets() {
    for (distance, reaches) in [(240.0, true), (260.0, false)] {
        let mut run = empty();
        let centre = run.state().ships[0].at;
        add(&mut run, "black-hole", vec2(distance, 0.0));
        add(&mut run, "seeker", vec2(0.0, 40.0));
        run.state_mut().bullets = vec![Bullet {
            seat: 0,
            at: centre,
            velocity: Vec2::NEG_Y,
        }];
        run.wait(1);
        let state = run.state();
        let moved = [
            state.ships[0].at.x > centre.x,
            state.enemies[1].at.x > centre.x,
            state.bullets[0].at.x < centre.x,
        ];
        assert_eq!(moved, [reaches; 3]);
    }
}

#[test]
fn there_are_at_most_two_black_holes() {
    let mut run = start::<NeonShooter>(json!({"enemies": {"black-hole": {"odds": 1}}}));
    run.wait(30);
    assert_eq!(
        run.state()
            .enemies
            .iter()
            .filter(|enemy| enemy.kind == 0)
            .count(),
        2
    );
}

#[test]
fn the_multiplier_rises_to_20_and_lapses_after_0_8_seconds() {
    let mut run = empty();
    for _ in 0..25 {
        shoot_down(&mut run, "wanderer", 1);
    }
    assert_eq!(run.status().score, (1..=20).sum::<u32>() + 5 * 20);
    run.wait(47);
    assert_eq!(run.state().teams[0].multiplier, 20);
    run.wait(1);
    assert_eq!(run.state().teams[0].multiplier, 1);
}

#[test]
fn there_are_four_lives_and_one_more_every_2000_points() {
    let mut run = empty();
    run.state_mut().teams[0].score = 1999;
    assert!(shoot_down(&mut run, "wanderer", 1).contains(&"extra_life"));
    for _ in 0..5 {
        assert_eq!(run.outcome(), Outcome::Running);
        add(&mut run, "seeker", Vec2::ZERO);
        run.hold_until(Input::default(), "player_die");
    }
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn an_arena_too_small_to_spawn_in_is_refused() {
    assert!(
        complaints::<Level>(json!({"arena": {"width": 300, "height": 300}})).contains("too small")
    );
}
