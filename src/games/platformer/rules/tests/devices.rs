//! What each device and each enemy does.

use super::*;

fn plain(map: &[&str]) -> Run<Platformer> {
    modern(map, json!({}))
}

fn with(thing: Value, map: &[&str]) -> Run<Platformer> {
    modern(map, json!({"things": [thing]}))
}

fn dies(mut run: Run<Platformer>, input: Input, ticks: u32) -> bool {
    run.hold(input, ticks).contains(&"player_die")
}

#[test]
fn spikes_kill_from_floor_wall_and_roof() {
    assert!(dies(plain(&["P^", "##"]), RIGHT, 30) && dies(plain(&["P[#", "###"]), RIGHT, 30));
    assert!(
        dies(plain(&["#", "v", "P", "#"]), JUMP, 30)
            && !dies(plain(&["##", "vv", "P.", "##"]), RIGHT, 30)
    );
}

#[test]
fn a_saw_follows_its_path_and_kills() {
    let saw = |to: u32| {
        with(
            json!({"kind": "saw", "at": [6, 0], "path": [[to, 0]]}),
            &["P......", "#######"],
        )
    };
    assert!(dies(saw(0), IDLE, 120) && !dies(saw(2), IDLE, 600));
}

#[test]
fn a_jet_kills_only_while_it_burns() {
    let mut run = with(
        json!({"kind": "jet", "at": [0, 1], "every": 2}),
        &["P", "#"],
    );
    assert_eq!(run.hold_until(IDLE, "player_die"), 72);
}

#[test]
fn a_platform_carries_the_hero_across_up_and_down() {
    let mut run = with(
        json!({"kind": "platform", "at": [0, 5], "path": [[4, 5], [4, 2], [0, 7]]}),
        &[&["........"; 4][..], &[".P......"], &["........"; 4]].concat(),
    );
    run.wait(2);
    for _ in 0..700 {
        run.wait(1);
        let deck = run.level().things[0].body(run.state().clock);
        assert_eq!(run.state().hero.feet(), deck.at(0.5, 0.0));
        assert_eq!(stance(&run), Stance::Standing);
    }
}

#[test]
fn a_platform_shoves_the_hero_and_crushes_only_against_something() {
    let ram = |to: u32| {
        with(
            json!({"kind": "platform", "at": [0, 0.3], "path": [[to, 0.3]], "width": 2}),
            &["...P...#", "########"],
        )
    };
    let mut run = ram(4);
    assert!(!run.wait(120).contains(&"player_die") && centre(&run).x == 202.0);
    assert!(dies(ram(5), IDLE, 200));
    assert!(dies(
        with(
            json!({"kind": "platform", "at": [0, 4], "path": [[0, 1]]}),
            &["###", "...", "...", ".P.", "..."]
        ),
        IDLE,
        120
    ));
}

#[test]
fn a_crusher_waits_then_slams() {
    let mut run = with(
        json!({"kind": "crusher", "at": [0, 0], "path": [[0, 3]]}),
        &["..", "..", "..", "..", "P.", "##"],
    );
    assert!((73..=82).contains(&run.hold_until(IDLE, "player_die")));
}

#[test]
fn a_crumbling_platform_holds_for_half_a_second_and_comes_back() {
    let mut run = plain(&["P", "%", ".", "#"]);
    run.wait(30);
    assert_eq!(stance(&run), Stance::Standing);
    run.wait(1);
    assert_eq!(stance(&run), Stance::Airborne);
    run.wait(150);
    assert_eq!(
        run.state().tile_state.tile(run.level(), ivec2(0, 1)),
        Tile::Crumbling
    );
}

#[test]
fn a_trampoline_throws_the_hero_seven_tiles_whether_or_not_jump_is_held() {
    let mut run = plain(&["PT", "##"]);
    run.hold_until(RIGHT, "spring");
    assert!((224.0..256.0).contains(&rise(&mut run, IDLE, 40)));
}

#[test]
fn a_fan_holds_the_hero_up_at_the_top_of_its_draught() {
    let mut run = plain(&[&["."; 10][..], &["P", "F"]].concat());
    run.wait(180);
    assert!((centre(&run).y - 4.0 * 32.0).abs() < 40.0);
}

#[test]
fn ice_makes_stopping_take_far_longer() {
    let skid = |floor: &str| {
        let mut run = plain(&[&format!("P{}", ".".repeat(19)), &floor.repeat(20)]);
        run.hold(RIGHT, 60);
        let from = centre(&run).x;
        run.wait(60);
        centre(&run).x - from
    };
    assert!(skid("#") < 10.0 && skid("I") > 64.0);
}

#[test]
fn a_conveyor_carries_a_hero_who_stands_still() {
    for (floor, moved) in [(">>>>>>>", 75.0), ("<<<<<<<", -75.0)] {
        let mut run = plain(&["...P...", floor]);
        run.wait(30);
        assert_eq!(centre(&run).x - 112.0, moved);
    }
}

#[test]
fn a_box_breaks_from_above_from_below_or_by_a_dash_but_not_by_a_push() {
    let mut run = plain(&["P", ".", "B", "#"]);
    run.hold_until(IDLE, "smash");
    assert!(rise(&mut run, IDLE, 30) > 90.0);
    assert!(
        plain(&["B", ".", "P", "#"])
            .hold(JUMP, 20)
            .contains(&"smash")
    );
    let wall = || modern(&["PBB...", "######"], json!({"tuning": {"dash": true}}));
    assert_eq!(
        [
            RIGHT,
            Input {
                dash: true,
                ..RIGHT
            }
        ]
        .map(|input| times(&wall().hold(input, 30), "smash")),
        [0, 2]
    );
}

#[test]
fn a_key_opens_one_whole_door() {
    let mut run = plain(&["...D.D.", "PK.D.D.", "#######"]);
    assert_eq!(times(&run.hold(RIGHT, 120), "unlock"), 1);
    assert_eq!(centre(&run).x, 150.0);
    assert_eq!(
        run.state().tile_state.tile(run.level(), ivec2(3, 0)),
        Tile::Air
    );
}

#[test]
fn a_crystal_gives_the_dash_back_in_mid_air() {
    let mut run = modern(
        &["P..*.....", ".........", "........."],
        json!({"tuning": {"dash": true}}),
    );
    run.hold_until(
        Input {
            dash: true,
            ..RIGHT
        },
        "refill",
    );
    run.wait(1);
    assert!(
        run.hold(
            Input {
                dash: true,
                ..RIGHT
            },
            1
        )
        .contains(&"dash")
    );
}

#[test]
fn a_beetle_turns_at_walls_and_edges_and_a_frog_hops() {
    let run = plain(&["P.#.b....f..", "#######.###."]);
    let [beetle, frog] = [0, 1].map(|index| run.level().things[index].track.bounds());
    assert_eq!(
        [beetle.min.x, beetle.max.x, beetle.height()],
        [112.0, 208.0, 0.0]
    );
    assert_eq!([frog.width(), frog.height()], [64.0, 84.0]);
}

#[test]
fn an_urchin_crawls_all_round_its_block() {
    let track = plain(&["P.u..", "#.##.", "....."]).level().things[0]
        .track
        .bounds();
    assert_eq!(track.min, Vec2::new(48.0, 16.0));
    assert_eq!(track.max, Vec2::new(144.0, 80.0));
}

#[test]
fn enemies_kill_from_the_side_and_all_but_the_urchin_can_be_stomped() {
    for kind in ["beetle", "frog", "bee", "cannon", "urchin"] {
        let enemy =
            |x: u32| json!({"kind": kind, "at": [x, 2], "path": [[x, 2]], "facing": "right"});
        assert!(
            dies(with(enemy(2), &["...", "...", "P..", "###"]), RIGHT, 30),
            "{kind}"
        );
        let events = with(enemy(0), &["P", ".", ".", "#"]).wait(20);
        assert_eq!(events.contains(&"unit_die"), kind != "urchin", "{kind}");
        assert_eq!(events.contains(&"player_die"), kind == "urchin", "{kind}");
    }
}

#[test]
fn a_cannons_peas_kill_unless_a_wall_is_in_the_way() {
    let cannon = json!({"kind": "cannon", "at": [6, 0]});
    assert!(dies(
        with(cannon.clone(), &["P......", "#######"]),
        IDLE,
        60
    ));
    assert!(!dies(with(cannon, &["P.#....", "#######"]), IDLE, 400));
}

#[test]
fn a_death_restores_enemies_and_boxes_but_not_fruit() {
    let mut run = with(
        json!({"kind": "bee", "at": [0, 3]}),
        &["P", "o", "B", ".", "^", "#"],
    );
    for fruit in [1, 0] {
        let events = (0..)
            .map(|_| run.wait(1))
            .take_while(|events| !events.contains(&"respawn"))
            .flatten()
            .collect::<Vec<_>>();
        assert_eq!(
            ["collect", "smash", "unit_die"].map(|event| times(&events, event)),
            [fruit, 1, 1]
        );
    }
}

#[test]
fn a_pursuer_catches_a_hero_who_stands_still_and_starts_again_behind_the_checkpoint() {
    for by in ["boar", "lava"] {
        let mut run = modern(&["P", "#"], json!({"chase": {"by": by, "speed": 200}}));
        let first = run.hold_until(IDLE, "player_die");
        run.hold_until(IDLE, "respawn");
        assert!(first > 90 && run.hold_until(IDLE, "player_die") == first);
    }
}

#[test]
fn the_owl_throws_things_and_four_stomps_win_its_key() {
    assert!(dies(
        with(
            json!({"kind": "owl", "at": [6, 0]}),
            &["........", "P.......", "########"]
        ),
        IDLE,
        300
    ));
    let mut run = with(
        json!({"kind": "owl", "at": [0, 4]}),
        &["P", ".", ".", ".", ".", "#"],
    );
    for _ in 0..4 {
        run.state_mut().hero = Hero::new(&run.level().map, ivec2(0, 0));
        run.state_mut().boss.as_mut().unwrap().stun = Timer::default();
        run.hold_until(IDLE, "boss_hit");
    }
    assert_eq!(&run.state().boss, &None);
    assert_eq!(run.state().keys, 1);
}

#[test]
fn a_thing_that_cannot_work_is_refused() {
    let complaint =
        |thing: Value| complaints::<Level>(json!({"map": ["P.", "##"], "things": [thing]}));
    assert!(complaint(json!({"kind": "crusher", "at": [1, 0]})).contains("`path` of one place"));
    assert!(complaint(json!({"kind": "jet", "at": [0, 0]})).contains("no room"));
    assert!(complaint(json!({"kind": "saw", "at": [1]})).contains("2 items long"));
}
