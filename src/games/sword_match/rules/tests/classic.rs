//! The rules of the `classic` preset.

use super::*;
use crate::run::testing::classic_level;

fn limited_to(moves: u32, kills: u32) -> Value {
    json!({
        "winCondition": [{"event": "unit_die", "name": "role001", "value": kills}],
        "loseCondition": [{"event": "chu_qiao", "name": "player1", "value": moves}],
    })
}

#[test]
fn a_swap_that_matches_nothing_springs_back_and_costs_nothing() {
    let mut run = battle(&["11213A"], limited_to(1, 1));
    let before = run.state().board.clone();
    assert_eq!(play(&mut run, swap((3, 0), (4, 0))), ["swap_refused"]);
    assert_eq!(&run.state().board, &before);
    assert_eq!(run.counts(), &[0, 0][..]);
    assert_eq!(run.outcome(), Outcome::Running);
}

#[test]
fn a_row_match_flies_both_ways_along_its_row_only() {
    let mut run = battle(&["__B_____", "BB1121_B", "__B_____"], json!({}));
    assert_eq!(
        healths_after(&mut run, swap((4, 1), (5, 1))),
        [1000, 997, 997, 997, 1000]
    );
}

#[test]
fn a_column_match_flies_both_ways_and_a_longer_one_hits_harder() {
    let mut run = battle(&["B__", "1B_", "1__", "21_", "1__", "B__"], json!({}));
    assert_eq!(
        healths_after(&mut run, swap((0, 3), (1, 3))),
        [996, 1000, 996]
    );
}

#[test]
fn rock_stops_a_flying_sword() {
    assert_eq!(
        healths_after(&mut battle(&["B#1121B"], json!({})), swap((4, 0), (5, 0))),
        [1000, 997]
    );
}

#[test]
fn swords_fall_past_units_which_stand_still() {
    let mut run = battle(&["5___", "B___", "1121"], json!({}));
    healths_after(&mut run, swap((2, 2), (3, 2)));
    let board = &run.state().board;
    assert_eq!(board[ivec2(0, 2)].cell, Cell::Sword(Element::Earth));
    assert_eq!(board[ivec2(0, 1)].cell, Cell::Unit);
}

#[test]
fn a_cascade_is_free() {
    let mut run = battle(&["_22_", "1121"], json!({}));
    let events = play(&mut run, swap((2, 1), (3, 1)));
    assert!(times(&events, "match") >= 2);
    assert_eq!(times(&events, "chu_qiao"), 1);
}

#[test]
fn a_kill_on_the_last_unsheathing_wins() {
    let mut run = battle(&["1121A"], limited_to(1, 1));
    play(&mut run, swap((2, 0), (3, 0)));
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn using_up_the_allowance_loses_and_a_retry_starts_from_zero() {
    let mut keys = limited_to(1, 2);
    keys["map"] = json!(["1121A#A"]);
    keys["units"] = json!({"A": "role001"});
    let level = level(keys);
    let mut run = Run::<SwordMatch>::new(level.clone(), Setup::seeded(1));
    play(&mut run, swap((2, 0), (3, 0)));
    assert_eq!(run.outcome(), Outcome::Lost);
    assert_eq!(run.counts(), &[1, 1][..]);
    assert_eq!(
        Run::<SwordMatch>::new(level.clone(), Setup::seeded(1)).counts(),
        [0, 0]
    );
    drop(run);
    assert_eq!(
        std::sync::Arc::strong_count(&level),
        1,
        "leaving a battle frees what it held"
    );
}

#[test]
fn rewinding_undoes_a_whole_move() {
    let mut run = battle(&["1121B"], json!({}));
    let before = run.state().clone();
    play(&mut run, swap((2, 0), (3, 0)));
    run.wait(2000);
    run.back_to(run.rewind_target(1).unwrap());
    assert_eq!(run.state(), &before);
    assert_eq!(run.rewind_target(1), None);
}

#[test]
fn hurrying_gives_the_same_board_sooner() {
    let mut slow = Run::<SwordMatch>::new(classic_level(), Setup::seeded(4));
    let mut fast = Run::<SwordMatch>::new(classic_level(), Setup::seeded(4));
    let input = Input::swapping(slow.state().board.moves().next());
    play(&mut slow, input);
    fast.step(input);
    fast.hold(
        Input {
            play: None,
            hurry: true,
            choice: None,
        },
        slow.tick() / 2,
    );
    assert_eq!(fast.state(), slow.state());
}

#[test]
fn map001_has_two_role001_that_two_unsheathings_kill() {
    let mut keys = limited_to(2, 2);
    keys["mapNo"] = "map001".into();
    keys["preset"] = "modern".into();
    for seed in 1..=20 {
        let mut run = Run::<SwordMatch>::new(level(keys.clone()), Setup::seeded(seed));
        assert_eq!(run.state().units.len(), 2);
        play(&mut run, swap((2, 0), (3, 0)));
        play(&mut run, swap((4, 5), (5, 5)));
        assert_eq!(run.outcome(), Outcome::Won, "seed {seed}");
    }
}

#[test]
fn classic_is_a_battle_of_twenty_unsheathings() {
    let goals = &classic_level::<Level>().info.goals;
    assert_eq!(goals.lose[0].kind.name, "chu_qiao");
    assert_eq!(goals.lose[0].target, 20);
}

#[test]
fn boards_that_break_the_rules_are_refused() {
    let complaint =
        |map: &[&str]| complaints::<Level>(json!({"map": map, "units": {"A": "role001"}}));
    assert!(complaint(&["111."]).contains("starts with a match"));
    assert!(complaint(&["..#..", "..A.."]).contains("never have a move"));
    assert!(complaint(&[]).contains("never have a move"));
    assert!(complaint(&["....Z"]).contains("`Z` is not named"));
    assert!(complaints::<Level>(json!({})).contains("no board"));
}
