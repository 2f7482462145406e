//! Friends, escorts, seals, pearls and survival.

use super::*;

fn with_goal(map: &[&str], role: &str, event: &str) -> Run<SwordMatch> {
    let keys =
        json!({"preset": "modern", "units": {"X": role}, "winCondition": [{"event": event}]});
    battle(map, keys)
}

#[test]
fn hitting_a_friend_loses_even_on_the_move_that_meets_the_goal() {
    let mut run = with_goal(&["1121AX", "######", "334355"], "rabbit", "unit_die");
    let events = play(&mut run, first_move());
    assert_eq!(times(&events, "unit_die"), 1);
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn a_friend_loses_one_heart_to_a_hit_and_none_to_a_cascade_or_with_the_assist() {
    let mut run = against("child", &["1121X", "#####", "33435"]);
    assert_eq!(healths_after(&mut run, first_move()), [1]);

    // The upright match drops a wood sword into the rabbit's row.
    let keys = json!({"preset": "modern", "puzzle": true, "units": {"X": "rabbit"}});
    let mut run = battle(&["2____", "1____", "1____", "2125X"], keys);
    let events = play(&mut run, swap((1, 3), (0, 3)));
    assert_eq!(times(&events, "match"), 2);
    assert_eq!(times(&events, "friend_hit"), 0);

    let keys =
        json!({"preset": "modern", "map": ["1121X", "#####", "33435"], "units": {"X": "rabbit"}});
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    assert_eq!(
        healths_after(&mut Run::new(level(keys), setup), first_move()),
        [1]
    );
}

#[test]
fn seekers_and_taiji_leave_friends_alone() {
    for special in [Special::Seeker, Special::Taiji] {
        let mut run = against("rabbit", &["1121#", "33435", "#X#B#"]);
        run.state_mut().board[ivec2(3, 0)].special = Some(special);
        assert_eq!(healths_after(&mut run, first_move()), [1, 996]);
    }
}

#[test]
fn the_player_is_hardly_ever_left_with_only_moves_that_hit_a_friend() {
    let map = ["X....", ".X...", "..X..", ".....", "....."];
    let checked = level(json!({"preset": "modern", "map": map, "units": {"X": "rabbit"}}));
    let mut cornered = 0;
    for seed in 0..200 {
        let mut run = Run::<SwordMatch>::new(checked.clone(), Setup::seeded(seed));
        for _ in 0..5 {
            let state = run.state();
            let safe = state
                .board
                .moves()
                .find(|&swap| state.spares_friends(run.level(), swap));
            if safe.is_none() {
                cornered += 1;
                break;
            }
            play(&mut run, Input::swapping(safe));
        }
    }
    assert_eq!(cornered, 0);
}

#[test]
fn a_pilgrim_walks_a_step_a_move_waits_at_what_bars_the_road_and_arrives() {
    let mut run = with_goal(&[".....", ".....", "#####", "X.#.@"], "pilgrim", "arrive");
    let step = |run: &mut Run<SwordMatch>| {
        let input = Input::swapping(run.state().board.moves().next());
        play(run, input);
        run.state().units[0].at.x
    };
    assert_eq!([(); 3].map(|()| step(&mut run)), [1, 3, 3]);
    run.state_mut().board[ivec2(4, 3)] = Cell::Sword(Element::Fire).into();
    assert_eq!(step(&mut run), 4);
    step(&mut run);
    assert_eq!(run.outcome(), Outcome::Won);
    assert!(run.state().board[ivec2(4, 3)].sword().is_some());
}

#[test]
fn a_seal_breaks_only_to_its_element() {
    let mut run = with_goal(&["1121X"], "metal-seal", "unseal");
    let events = play(&mut run, first_move());
    assert_eq!(
        (times(&events, "unseal"), times(&events, "unit_die")),
        (1, 0)
    );
    assert_eq!(run.outcome(), Outcome::Won);
    let mut run = with_goal(&["1121X"], "fire-seal", "unseal");
    assert_eq!(healths_after(&mut run, first_move()), [1]);
}

#[test]
fn a_warded_unit_takes_no_harm_while_a_seal_stands() {
    let keys = json!({
        "preset": "modern",
        "units": {"X": "it", "S": "metal-seal"},
        "roles": {"it": {"health": 9, "warded": true}},
    });
    assert_eq!(
        healths_after(&mut battle(&["1121XS"], keys.clone()), first_move()),
        [9, 0]
    );
    assert_eq!(
        healths_after(&mut battle(&["1121SX"], keys), first_move()),
        [0, 6]
    );
}

#[test]
fn a_pearl_falls_to_its_dish_unless_something_stands_at_the_bottom() {
    for (bottom, delivered) in [("_#", 1), ("@#", 0)] {
        let mut run = with_goal(&["$_", "1_", "1_", "21", bottom], "rabbit", "deliver");
        run.step(swap((1, 3), (0, 3)));
        let events = run.wait(70);
        assert_eq!(times(&events, "deliver"), delivered);
    }
}

#[test]
fn a_pearl_swaps_with_a_sword_that_then_matches_and_with_nothing_else() {
    let run = against("rabbit", &["11$1?$", "234523"]);
    let board = &run.state().board;
    let is_move = |from, to| board.is_move(Swap::between(ivec2(from, 0), ivec2(to, 0)).unwrap());
    assert!(is_move(2, 3));
    assert!(!is_move(4, 5));
}

#[test]
fn the_move_on_which_health_runs_out_is_not_survived() {
    let keys = json!({
        "health": 4,
        "units": {"X": "it"},
        "roles": {"it": {"health": 99, "acts": ["strike"], "every": 1, "damage": 2}},
        "winCondition": [{"event": "survive", "value": 2}],
    });
    let mut run = battle(&[".....", ".....", "#####", "X____"], keys);
    for (life, outcome) in [(0.5, Outcome::Running), (0.0, Outcome::Lost)] {
        let input = Input::swapping(run.state().board.moves().next());
        play(&mut run, input);
        assert_eq!((run.status().life, run.outcome()), (life, outcome));
    }
}

#[test]
fn the_journey_has_60_levels_and_no_kind_of_goal_in_more_than_half() {
    let levels: Vec<_> = journey().into_iter().map(built_in::<Level>).collect();
    assert_eq!(levels.len(), 60);
    for event in [
        "unit_die", "clear", "arrive", "unseal", "deliver", "survive",
    ] {
        let has_it = |level: &&Arc<Checked<Level>>| level.info.goals.needed(event) > 0;
        let count = levels.iter().filter(has_it).count();
        assert!((5..=30).contains(&count), "{event} is in {count}");
    }
}

#[test]
fn the_first_three_levels_start_with_a_lesson_whose_swap_is_a_move_on_any_seed() {
    for id in &journey()[..3] {
        let checked = built_in::<Level>(id);
        let swap = checked.level.guide[0].swap.unwrap();
        for seed in 0..100 {
            let run = Run::<SwordMatch>::new(checked.clone(), Setup::seeded(seed));
            assert!(run.state().board.is_move(swap), "{id} {seed}");
        }
    }
}

#[test]
fn a_goal_that_nothing_can_meet_gets_a_warning() {
    for (event, value, cause) in [
        ("bend", 1, "nothing in this level causes `bend`"),
        ("parry", 1, "nothing in this level causes `parry`"),
        ("summit", 1, "nothing in this level causes `summit`"),
        ("wave", 1, "nothing in this level causes `wave`"),
        ("survive", 30, "more often than 10"),
        ("arrive", 1, "0"),
        ("deliver", 1, "0"),
    ] {
        let problems = complaints::<Level>(json!({
            "map": ["....X", "....."],
            "units": {"X": "rabbit"},
            "health": 5,
            "winCondition": [{"event": event, "value": value}],
            "loseCondition": [{"event": "chu_qiao", "value": 10}],
        }));
        assert_eq!(problems.lines().count(), 1, "{problems}");
        assert!(problems.contains(cause), "{problems}");
    }
}
