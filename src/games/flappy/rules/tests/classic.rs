//! The rules of the `classic` preset.

use super::*;
use crate::run::testing::classic_level;

fn classic() -> Run<Flappy> {
    Run::new(classic_level(), Setup::seeded(1))
}

fn invincible() -> Run<Flappy> {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    Run::new(classic_level(), setup)
}

#[test]
fn the_bird_hovers_until_the_first_flap() {
    let mut run = classic();
    run.wait(300);
    assert_eq!(run.state().bird_y, 240.0);
    assert_eq!(run.state().gates.len(), 0);
    assert_eq!(run.outcome(), Outcome::Running);
}

#[test]
fn a_flap_sets_275_upward_and_gravity_is_900() {
    let mut run = classic();
    run.hold(FLAPPING, 1);
    assert_near(run.state().bird_y, 240.0 - 275.0 / 60.0);
    run.wait(29);
    assert_near(run.state().fall_speed * 60.0, -275.0 + 450.0);
    let before = run.state().bird_y;
    run.hold(FLAPPING, 1);
    assert_near(run.state().bird_y, before - 275.0 / 60.0);
}

#[test]
fn a_held_key_is_one_flap() {
    assert_eq!(times(&classic().hold(FLAPPING, 40), "flap"), 1);
}

#[test]
fn touching_the_ground_or_the_top_ends_the_game() {
    let mut run = classic();
    run.hold_until(FLAPPING, "player_die");
    assert_eq!(run.state().hitbox().max.y, 480.0);
    assert_eq!(run.outcome(), Outcome::Lost);

    let mut run = classic();
    for tick in 0..200 {
        run.step(Input {
            flap: tick % 2 == 0,
        });
    }
    assert_eq!(run.state().hitbox().min.y, 0.0);
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn the_bird_hits_a_pipe_when_its_centre_enters_the_pipe_grown_by_half_the_bird() {
    let survives = |offset: Vec2| {
        let mut run = classic();
        run.hold(FLAPPING, 1);
        let at = run.state().centre() + offset + vec2(145.0 / 60.0, 0.0);
        run.state_mut().gates = vec![Gate {
            at,
            gap: 115.0,
            passed: true,
            ..Gate::default()
        }];
        run.state_mut().fall_speed = 0.0;
        !run.wait(1).contains(&"player_die")
    };
    let across = 26.0 + 17.0;
    let down = 57.5 - 12.0;
    for sign in [-1.0, 1.0] {
        assert!(
            survives(vec2(sign * (across + 0.1), 100.0))
                && !survives(vec2(sign * (across - 0.1), 100.0))
        );
        assert!(
            survives(vec2(0.0, sign * (down - 0.1))) && !survives(vec2(0.0, sign * (down + 0.1)))
        );
    }
}

#[test]
fn a_pair_comes_every_1_3_seconds_at_145_and_scores_a_point() {
    let mut run = invincible();
    run.hold_until(FLAPPING, "pipe_passed");
    let before = run.state().gates[2].at.x;
    run.wait(6);
    assert_near(before - run.state().gates[2].at.x, 14.5);
    assert_eq!(times(&run.wait(78 * 20), "pipe_passed"), 20);
    assert_eq!(run.status().score, 21);
}

#[test]
fn gaps_stay_clear_of_top_and_ground_and_near_the_one_before() {
    let mut run = invincible();
    for _ in 0..500 {
        run.hold(FLAPPING, 78);
        for pair in run.state().gates.windows(2) {
            let [upper, lower] = pair[1].pipes(run.level());
            assert_near(lower.min.y - upper.max.y, 115.0);
            assert_near(upper.width(), 52.0);
            assert!(
                upper.max.y >= 50.0
                    && lower.min.y <= 430.0
                    && (pair[0].at.y - pair[1].at.y).abs() <= 120.0
            );
        }
    }
}

#[test]
fn tuning_changes_the_rules() {
    let mut run = start::<Flappy>(json!({"tuning": {"flapSpeed": 600}}));
    run.hold(FLAPPING, 1);
    assert_near(run.state().bird_y, 230.0);
}

#[test]
fn pipes_that_cannot_be_built_are_refused() {
    assert!(complaints::<Level>(json!({"tuning": {"gap": 400}})).contains("at most 380"));
    assert!(complaints::<Level>(json!({"tuning": {"gap": 20}})).contains("cannot fit"));
    assert!(complaints::<Level>(json!({"tuning": {"scrollSpeed": 20}})).contains("overlap"));
}
