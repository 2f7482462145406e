//! Sun and moon blocks, pods, the long jump, secrets, and a boss's phases.

use super::*;
use crate::engine::math::vec2;

const DASH: Input = Input {
    dash: true,
    ..RIGHT
};
const LEAP: Input = Input {
    jump: true,
    ..RIGHT
};

#[test]
fn a_jump_takes_the_sun_blocks_away_and_brings_the_moon_blocks() {
    let mut run = modern(&["P", "S", ".", "M", ".", "#"], json!({}));
    run.wait(30);
    assert_eq!(run.state().hero.feet().y, 32.0);
    for floor in [96.0, 160.0] {
        assert!(run.hold(JUMP, 1).contains(&"swap"));
        run.hold_until(IDLE, "land");
        assert_eq!(run.state().hero.feet().y, floor);
    }
}

#[test]
fn walking_off_an_edge_and_dashing_swap_nothing_and_a_death_brings_the_sun_back() {
    let mut run = modern(&["P.......", "S......."], json!({"tuning": {"dash": true}}));
    assert_eq!(times(&run.hold(DASH, 20), "swap"), 0);
    run.hold_until(IDLE, "respawn");
    run.hold(JUMP, 1);
    run.hold_until(IDLE, "respawn");
    assert_eq!(times(&run.wait(60), "player_die"), 0);
}

#[test]
fn a_block_waits_for_the_hero_to_leave_its_place() {
    let mut run = modern(&["....", "....", "PM..", "####"], json!({}));
    run.hold(RIGHT, 9);
    run.wait(10);
    assert_eq!(map::tile_at(centre(&run)), ivec2(1, 2));
    assert!(rise(&mut run, JUMP, 20) > 64.0);
    run.hold_until(IDLE, "land");
    assert_eq!(run.state().hero.feet().y, 64.0);
}

#[test]
fn a_pod_holds_the_hero_until_a_jump_fires_it_the_way_that_was_last_held() {
    let rows = [
        "P...........",
        "............",
        "@...........",
        "............",
    ];
    let mut run = modern(&rows, json!({"tuning": {"dash": true}}));
    run.hold(keys(&[Action::Dash, Action::Down]), 1);
    run.hold_until(IDLE, "pod_catch");
    run.hold(RIGHT, 2);
    run.wait(600);
    assert_eq!(centre(&run), vec2(16.0, 80.0));
    assert!(run.hold(JUMP, 18).contains(&"pod_launch"));
    assert!(centre(&run).distance(vec2(16.0 + 227.0, 80.0)) < 14.0);
    assert!(run.state().hero.has_dash);
}

/// How far a jump goes that is pressed this many ticks into a dash.
fn leap(ticks_into_dash: u32, tuning: Value) -> f32 {
    let floor = "#".repeat(40);
    let mut run = modern(&["P", &floor], json!({"tuning": tuning}));
    run.hold(DASH, ticks_into_dash);
    let from = centre(&run).x;
    run.hold_until(LEAP, "land");
    (centre(&run).x - from) / 32.0
}

#[test]
fn a_jump_at_any_moment_of_a_dash_goes_much_further_than_one_after_it() {
    let tuning = json!({"dash": true});
    assert!(leap(20, tuning.clone()) < 6.5);
    for ticks in 1..=9 {
        assert!(leap(ticks, tuning.clone()) > 11.0, "{ticks}");
    }
    assert!(leap(4, json!({"dash": true, "longJumpBraking": 0})) < 8.0);
}

#[test]
fn a_long_jump_gives_the_dash_back_and_letting_go_stops_it_short() {
    let mut run = modern(&["P", &"#".repeat(40)], json!({"tuning": {"dash": true}}));
    run.hold(DASH, 3);
    assert!(run.hold(LEAP, 1).contains(&"long_jump"));
    assert!(run.state().hero.has_dash);
    run.hold(JUMP, 17);
    assert_eq!(run.state().hero.velocity.x, 0);
}

#[test]
fn a_secret_behind_a_false_wall_is_found_once_and_a_death_keeps_it() {
    let mut run = modern(&["P~~$..", "####.."], json!({}));
    assert!(!run.has_found_secret());
    let events = run.hold(RIGHT, 400);
    assert!(times(&events, "player_die") > 1);
    assert_eq!(times(&events, "secret"), 1);
    assert!(run.has_found_secret());
}

#[test]
fn each_phase_of_a_boss_brings_its_own_things_and_a_death_goes_back_only_to_its_start() {
    let things = json!([
        {"kind": "bat", "at": [0, 4], "phase": 1},
        {"kind": "bat", "at": [6, 4], "phase": 2, "hits": 2, "every": 60},
        {"kind": "saw", "at": [0, 6], "phase": 2},
    ]);
    let rows = ["P", ".", ".", ".", ".", ".", ".", "########"];
    let mut run = modern(&rows, json!({"things": things}));
    let health = |run: &Run<Platformer>| run.state().boss.as_ref().unwrap().health(run.level());
    assert_eq!(health(&run), 3);
    run.hold_until(IDLE, "boss_phase");
    // The saw under the hero comes only when the boss has reached its new place.
    assert_eq!(run.hold_until(IDLE, "player_die"), 101);
    run.hold_until(IDLE, "respawn");
    assert_eq!(health(&run), 2);
    assert_eq!(run.state().boss.as_ref().unwrap().at, vec2(208.0, 144.0));
}

#[test]
fn a_ring_is_thrown_evenly_all_round_and_a_drop_straight_down() {
    let thrown = |attack: &str, shots: u32| {
        let boss = json!({"kind": "ram", "at": [6, 0], "attack": attack, "shots": shots});
        let mut run = modern(&["P.......", "########"], json!({"things": [boss]}));
        run.hold_until(IDLE, "shot");
        let thrown = &run.state().boss.as_ref().unwrap().thrown;
        assert_eq!(thrown.len(), shots as usize);
        thrown.iter().map(|shot| shot.velocity).sum::<Vec2>()
    };
    assert!(thrown("ring", 6).length() < 0.01);
    assert!(thrown("drop", 3).normalize().distance(Vec2::Y) < 0.01);
}

#[test]
fn phases_and_signs_that_cannot_work_are_reported() {
    let complaint =
        |things: Value| complaints::<Level>(json!({"map": ["PG", "##"], "things": things}));
    let boss = |phase: Value| json!({"kind": "queen", "at": [1, 0], "phase": phase});
    assert!(complaint(json!([boss(json!(1)), boss(json!(1))])).contains("second boss"));
    assert!(complaint(json!([boss(json!(1)), boss(json!(null))])).contains("second boss"));
    assert!(complaint(json!([{"kind": "saw", "at": [1, 0], "phase": 2}])).contains("never comes"));
    assert!(complaint(json!([{"kind": "sign", "at": [1, 0]}])).contains("says nothing"));
}

#[test]
fn a_pursuer_is_heard_twice_as_often_when_it_is_close() {
    let rumbles = |input: Input| {
        let row = format!("P{}", ".".repeat(80));
        let chase = json!({"chase": {"by": "boar", "speed": 60}});
        let mut run = modern(&[&row, &"#".repeat(81)], chase);
        run.hold(input, 60);
        times(&run.hold(input, 120), "rumble")
    };
    assert_eq!(rumbles(RIGHT), 4);
    assert_eq!(rumbles(IDLE), 8);
}
