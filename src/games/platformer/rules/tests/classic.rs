//! The rules of the `classic` preset.

use super::*;
use crate::run::testing::classic_level;

fn on(map: &[&str]) -> Run<Platformer> {
    start(json!({"map": map}))
}

#[test]
fn left_and_right_run_2_a_tick_at_once_and_cancel_together() {
    let mut run = on(&["..P..", "#####"]);
    for (actions, x, facing_left) in [
        (&[Action::Right][..], 82.0, false),
        (&[Action::Left, Action::Right], 82.0, false),
        (&[Action::Left], 80.0, true),
        (&[], 80.0, true),
    ] {
        run.step(keys(actions));
        assert_eq!(centre(&run).x, x);
        assert_eq!(run.state().hero.facing_left, facing_left);
    }
}

#[test]
fn a_jump_follows_the_table_with_up_or_space_and_while_running() {
    for actions in [
        &[Action::Jump][..],
        &[Action::Up],
        &[Action::Up, Action::Right],
    ] {
        let mut run = Run::<Platformer>::new(classic_level(), Setup::seeded(1));
        let ground = centre(&run).y;
        for (tick, y) in [
            (1, -12.0),
            (2, -23.2),
            (3, -33.6),
            (4, -43.2),
            (15, -96.0),
            (16, -96.0),
            (30, -12.0),
            (31, 0.0),
        ] {
            run.hold(keys(actions), tick - run.tick());
            assert_near(centre(&run).y - ground, y);
        }
    }
}

#[test]
fn there_is_no_jump_in_mid_air_and_a_held_key_jumps_again_on_landing() {
    let mut run = on(&["P", "#"]);
    let mut tapping = Vec::new();
    for tick in 0..31 {
        let input = if tick % 2 == 0 { JUMP } else { IDLE };
        tapping.extend(run.hold(input, 1));
    }
    assert_eq!(times(&tapping, "jump"), 1);
    assert_eq!(
        times(&on(&["P", "#"]).hold(keys(&[Action::Jump]), 63), "jump"),
        3
    );
}

#[test]
fn a_jump_reaches_a_ledge_three_tiles_up_wherever_it_stands_but_not_four() {
    for (height, reaches) in [(3, true), (4, false)] {
        for (sky, left) in [(0, 0), (7, 3), (130, 700), (490, 1990)] {
            let row = |symbols: &str| "#".repeat(left) + symbols;
            let map = [
                vec![row("..."); sky],
                vec![row(".##"); height - 1],
                vec![row("P##"), row("###")],
            ]
            .concat();
            let mut run = start::<Platformer>(json!({"map": map}));
            let ground = centre(&run).y;
            run.hold(keys(&[Action::Jump, Action::Right]), 1);
            run.hold(keys(&[Action::Right]), 40);
            assert_eq!(
                centre(&run).y == ground - 96.0,
                reaches,
                "{height} tiles at row {sky}"
            );
        }
    }
}

#[test]
fn fruit_vanishes_on_touch() {
    let mut run = on(&["Po", "##"]);
    let events = run.hold(keys(&[Action::Right]), 60);
    assert_eq!(times(&events, "collect"), 1);
    assert_eq!(
        run.state().tile_state.tile(run.level(), ivec2(1, 0)),
        Tile::Air
    );
}

#[test]
fn classic_gives_three_lives_and_modern_has_no_limit() {
    let mut run = on(&["P^", "##"]);
    let events = run.hold(keys(&[Action::Right]), 600);
    assert_eq!(times(&events, "player_die"), 3);
    assert_eq!(run.outcome(), Outcome::Lost);
    let mut run = start::<Platformer>(json!({"preset": "modern", "map": ["P^", "##"]}));
    assert!(times(&run.hold(keys(&[Action::Right]), 600), "player_die") > 10 && !run.is_over());
}

#[test]
fn falling_out_kills_and_the_hero_returns_to_the_last_checkpoint() {
    let mut run = on(&["P.C...", "###..."]);
    run.hold_until(keys(&[Action::Right]), "player_die");
    assert!(run.hold_until(Input::default(), "respawn") < 30);
    assert_eq!(centre(&run).x, 80.0);
}

#[test]
fn the_sides_block_however_high_and_the_top_is_open() {
    let mut run = on(&["P", "#"]);
    run.hold(keys(&[Action::Left, Action::Jump]), 15);
    assert_eq!(centre(&run), Vec2::new(10.0, 18.0 - 96.0));
}

#[test]
fn a_one_way_platform_is_jumped_through_stood_on_and_dropped_from() {
    let mut run = on(&["=", ".", "P", "#"]);
    run.hold(keys(&[Action::Jump]), 1);
    run.wait(60);
    assert_eq!(run.state().hero.feet().y, 0.0);
    run.hold(keys(&[Action::Down]), 60);
    assert_eq!(run.state().hero.feet().y, 96.0);
}

#[test]
fn up_climbs_a_ladder_to_its_top_without_jumping_and_down_comes_back() {
    let mut run = on(&[".H", ".H", ".H", ".H", "PH", "##"]);
    run.hold(keys(&[Action::Right]), 16);
    assert_eq!(times(&run.hold(keys(&[Action::Up]), 200), "jump"), 0);
    assert_eq!(run.state().hero.feet().y, 0.0);
    assert_eq!(run.state().hero.stance, Stance::Standing);
    run.hold(keys(&[Action::Down]), 200);
    assert_eq!(run.state().hero.feet().y, 160.0);
}

#[test]
fn a_map_with_a_goal_is_won_there() {
    let mut run = on(&["P.G", "###"]);
    run.hold_until(keys(&[Action::Right]), "reach_goal");
    assert_eq!(run.outcome(), Outcome::Won);
    assert!(on(&["P", "#"]).info().goals.is_endless());
}

#[test]
fn classic_starts_on_flat_ground_with_four_clear_tiles_overhead_and_to_the_right() {
    let map = &classic_level::<Level>().level.map;
    for x in 0..=4 {
        assert_eq!(map.tile(map.start + ivec2(x, 1)), Tile::Solid);
        assert!((0..=4).all(|y| map.tile(map.start + ivec2(x, -y)) == Tile::Air));
    }
}

#[test]
fn a_map_needs_one_start_and_known_symbols() {
    assert!(complaints::<Level>(json!({"map": ["..G", "###"]})).contains("no `P`"));
    assert!(complaints::<Level>(json!({"map": ["P.P"]})).contains("second `P`"));
    assert!(complaints::<Level>(json!({"map": ["P.x"]})).contains("`x` means nothing"));
}
