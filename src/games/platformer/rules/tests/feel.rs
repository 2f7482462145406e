//! Each rule of the modern feel, at its boundary.

use super::*;
use crate::engine::collision::{boxes_overlap, tiles_under};
use map::{LEGEND, TILE};

const FLAT: &[&str] = &["P...................", "####################"];

fn speed(run: &Run<Platformer>) -> Vec2 {
    (centre(run) - run.state().hero.was) * 60.0
}

#[test]
fn the_run_reaches_nine_tiles_a_second_in_six_ticks_and_stops_in_four() {
    let mut run = modern(FLAT, json!({}));
    run.hold(RIGHT, 5);
    assert!(speed(&run).x < 287.0);
    run.hold(RIGHT, 1);
    assert_near(speed(&run).x, 288.0);
    run.wait(3);
    assert!(speed(&run).x > 0.0);
    run.wait(1);
    assert_eq!(speed(&run).x, 0.0);
}

#[test]
fn a_tap_jumps_a_tile_and_a_held_key_over_three() {
    let height = |held| {
        let mut run = modern(FLAT, json!({}));
        rise(&mut run, JUMP, held) + rise(&mut run, IDLE, 30)
    };
    assert!(
        (20.0..32.0).contains(&height(1))
            && height(6) > height(5)
            && (104.0..112.0).contains(&height(20))
    );
}

#[test]
fn gravity_is_halved_at_the_apex_only_while_jump_is_held() {
    let pull_at = |upward: i32, input| {
        let mut run = modern(&["P", ".", ".", "#"], json!({}));
        run.state_mut().hero.velocity.y = -upward;
        run.step(input);
        run.state().hero.velocity.y + upward
    };
    assert_eq!(
        [
            pull_at(1499, JUMP),
            pull_at(1500, JUMP),
            pull_at(1499, IDLE)
        ],
        [333, 667, 667]
    );
}

#[test]
fn a_fall_is_capped() {
    let mut run = modern(&[&["P"][..], &["."; 40]].concat(), json!({}));
    run.wait(60);
    assert_eq!(speed(&run).y.round(), 620.0);
}

#[test]
fn a_jump_6_ticks_after_the_ledge_counts_and_at_7_it_does_not() {
    for (late, counts) in [(6, true), (7, false)] {
        let mut run = modern(&["P.....", "#.....", "......", "......"], json!({}));
        while stance(&run) == Stance::Standing {
            run.step(RIGHT);
        }
        run.hold(RIGHT, late - 1);
        assert_eq!(run.hold(JUMP, 1).contains(&"jump"), counts, "{late}");
    }
}

#[test]
fn a_press_6_ticks_too_early_is_remembered_and_at_7_it_is_not() {
    let falling = || modern(&["P", ".", ".", ".", "#"], json!({}));
    let first_chance = falling().hold_until(IDLE, "land") + 1;
    for (early, counts) in [(6, true), (7, false)] {
        let mut run = falling();
        run.wait(first_chance - early - 1);
        run.step(JUMP);
        assert_eq!(run.wait(20).contains(&"jump"), counts, "{early}");
    }
}

#[test]
fn a_held_key_does_not_jump_again_and_up_does_not_jump() {
    assert_eq!(times(&modern(FLAT, json!({})).hold(JUMP, 200), "jump"), 1);
    assert_eq!(
        times(
            &modern(FLAT, json!({})).hold(keys(&[Action::Up]), 20),
            "jump"
        ),
        0
    );
}

#[test]
fn a_head_that_clips_a_corner_by_8_px_is_eased_round_it_and_by_9_is_not() {
    for (overlap, passes) in [(8.0, true), (9.0, false)] {
        let mut run = modern(&["#..", "...", ".P.", "###"], json!({}));
        run.state_mut().hero.body = body::Body::standing_at(Vec2::new(42.0 - overlap, 96.0));
        assert_eq!(rise(&mut run, JUMP, 20) > 100.0, passes, "{overlap}");
    }
}

#[test]
fn a_double_jump_works_once_a_landing_and_only_where_it_is_on() {
    for (is_on, jumps) in [(true, 2), (false, 1)] {
        let mut run = modern(FLAT, json!({"tuning": {"doubleJump": is_on}}));
        for _ in 0..2 {
            let taps: Vec<_> = (0..6)
                .flat_map(|tap| {
                    run.hold(
                        Input {
                            jump: tap % 2 == 0,
                            ..IDLE
                        },
                        3,
                    )
                })
                .collect();
            assert_eq!(times(&taps, "jump"), jumps);
            run.wait(90);
        }
    }
}

#[test]
fn pressing_on_a_wall_slows_a_fall_but_not_on_ice_or_the_side_of_the_map() {
    let fall_speed = |wall: &str, is_on: bool| {
        let rows = [vec![format!("P{wall}")], vec![format!(".{wall}"); 20]].concat();
        let mut run = start::<Platformer>(
            json!({"preset": "modern", "map": rows, "tuning": {"wallSlide": is_on}}),
        );
        run.hold(RIGHT, 30);
        speed(&run).y.round()
    };
    assert_eq!(
        [("#", true), ("#", false), ("I", true), ("", true)].map(|(wall, on)| fall_speed(wall, on)),
        [110.0, 620.0, 620.0, 620.0]
    );
}

#[test]
fn a_wall_jump_reaches_6_px_and_throws_the_hero_away() {
    for (gap, is_on, works) in [(6.0, true, true), (7.0, true, false), (0.0, false, false)] {
        let mut run = modern(
            &["...P#", "....#", "....#", "....#"],
            json!({"tuning": {"wallJump": is_on}}),
        );
        run.state_mut().hero.body = body::Body::standing_at(Vec2::new(118.0 - gap, 32.0));
        run.step(JUMP);
        run.hold(
            Input {
                right: works,
                ..JUMP
            },
            8,
        );
        assert_eq!(
            speed(&run).x < -280.0 && speed(&run).y < 0.0,
            works,
            "{gap}"
        );
    }
}

#[test]
fn a_dash_goes_straight_in_any_of_eight_ways_once_until_the_hero_lands() {
    let sky = [
        &["..........."; 5][..],
        &[".....P....."],
        &["..........."; 30],
    ]
    .concat();
    for direction in (0..9)
        .map(|index| ivec2(index % 3 - 1, index / 3 - 1))
        .filter(|&direction| direction != IVec2::ZERO)
    {
        let mut run = modern(&sky, json!({"tuning": {"dash": true}}));
        let dash = Input {
            dash: true,
            ..Input::toward(direction)
        };
        let from = centre(&run);
        run.hold(dash, 10);
        assert!(
            (centre(&run) - from).distance(direction.as_vec2().normalize() * 113.3) < 0.1,
            "{direction}"
        );
        run.wait(20);
        assert!(!run.hold(dash, 1).contains(&"dash"));
    }
    let dashes = |is_on: bool| {
        let mut run = modern(FLAT, json!({"tuning": {"dash": is_on}}));
        (0..4)
            .map(|beat| {
                times(
                    &run.hold(
                        Input {
                            dash: beat % 2 == 0,
                            ..IDLE
                        },
                        15,
                    ),
                    "dash",
                )
            })
            .sum::<usize>()
    };
    assert_eq!([dashes(true), dashes(false)], [2, 0]);
}

#[test]
fn nothing_catches_on_a_seam_between_kinds_of_tile() {
    let mut run = modern(
        &["P...........", "#=#H%#==#F##"],
        json!({"tuning": {"fanReach": 1}}),
    );
    run.hold(RIGHT, 6);
    for _ in 0..45 {
        run.step(RIGHT);
        assert_eq!(speed(&run).round(), Vec2::new(288.0, 0.0));
        assert_eq!(stance(&run), Stance::Standing);
    }
}

#[test]
fn a_respawn_takes_under_half_a_second() {
    let mut run = modern(&["P^", "##"], json!({}));
    run.hold_until(RIGHT, "player_die");
    assert!(run.hold_until(IDLE, "respawn") < 30);
}

#[test]
fn the_hero_is_never_alive_inside_a_solid_whatever_the_map_the_speed_and_the_keys() {
    let mut rng = Rng::new(5);
    let symbols: Vec<char> = LEGEND
        .iter()
        .map(|(symbol, ..)| *symbol)
        .filter(|symbol| !"PG".contains(*symbol))
        .chain("######%%%".chars())
        .chain(['.'; 50])
        .collect();
    for round in 0..300 {
        let mut map: Vec<String> = (0..14)
            .map(|_| (0..14).map(|_| rng.pick(&symbols).unwrap()).collect())
            .collect();
        map[0] = "......P.......".into();
        let mut random_tile = || [rng.below(14), 2 + rng.below(12)];
        let things = ["platform", "platform", "crusher"]
            .map(|kind| json!({"kind": kind, "at": random_tile(), "path": [random_tile()]}));
        let fastest = if round % 2 == 0 { 700.0 } else { 3000.0 };
        let run_speed = rng.between(200.0, fastest);
        let jump_speed = rng.between(200.0, fastest);
        let dash_speed = rng.between(200.0, fastest);
        let tuning = json!({"runSpeed": run_speed, "jumpSpeed": jump_speed, "dashSpeed": dash_speed, "returnTime": 0.2, "dash": true, "doubleJump": true, "wallJump": true, "wallSlide": true});
        let mut run = start::<Platformer>(
            json!({"preset": "modern", "map": map, "things": things, "tuning": tuning}),
        );
        for _ in 0..150 {
            let input = Input::from_bytes((rng.bits() as u32).to_le_bytes());
            for _ in 0..=rng.below(8) {
                run.step(input);
                let state = run.state();
                let level = run.level();
                let body = state.hero.hitbox();
                let in_tile =
                    tiles_under(body, TILE).any(|at| state.tile_state.tile(level, at).is_solid());
                let mut movers = level
                    .things
                    .iter()
                    .filter(|thing| thing.kind.is_solid() && state.clock > 0);
                let in_mover = movers
                    .any(|thing| boxes_overlap(thing.body(state.clock), body.grown(-0.1, -0.1)));
                assert!(
                    state.respawn.is_running() || !in_tile && !in_mover,
                    "round {round}, tick {}: {in_tile} {:?}",
                    run.tick(),
                    state.hero
                );
            }
        }
    }
}
