//! Mirrors, portals and prisms.

use super::*;
use crate::games::sword_match::rules::bends::MAX_BENDS;

/// What each `B` loses to the first move's volley.
fn damages(map: &[&str]) -> Vec<u32> {
    let healths = healths_after(&mut battle(map, json!({})), first_move());
    healths.into_iter().map(|health| 1000 - health).collect()
}

#[test]
fn a_mirror_turns_a_flight_the_way_that_it_leans() {
    assert_eq!(damages(&["1121`B", "____B_"]), [0, 3]);
    assert_eq!(damages(&["1121\\B", "____B_"]), [0, 3]);
    assert_eq!(damages(&["1121/B", "____B_"]), [0, 0]);
    assert_eq!(damages(&["1121`_B", "B___/_B"]), [0, 3, 0]);
}

#[test]
fn a_flight_leaves_the_twin_of_the_portal_that_it_enters() {
    assert_eq!(damages(&["1121(B", "B)__B_", "[B_]B_"]), [0, 0, 3, 0, 0]);
}

#[test]
fn a_prism_splits_a_flight_three_ways_and_only_once() {
    assert_eq!(damages(&["1121x_xB", "____B_B_"]), [3, 3, 0]);
}

#[test]
fn a_flight_that_goes_round_and_round_comes_to_an_end() {
    let mut run = battle(&["(1121B)"], json!({}));
    let healths = healths_after(&mut run, swap((4, 0), (3, 0)));
    // One way it starts in front of the unit, and the other way behind it.
    assert_eq!(healths, [1000 - 3 * (2 * MAX_BENDS + 1)]);
}

#[test]
fn a_special_sword_cuts_straight_over_a_mirror() {
    let mut run = battle(&["1121`B", "____B_"], json!({"preset": "modern"}));
    run.state_mut().board[IVec2::ZERO].special = Some(Special::Cross);
    assert_eq!(healths_after(&mut run, first_move()), [996, 997]);
}

#[test]
fn a_portal_with_no_twin_or_two_is_refused() {
    let lone = complaints::<Level>(json!({"map": ["....(", "....."]}));
    assert!(lone.contains("this portal leads nowhere"), "{lone}");
    let three = complaints::<Level>(json!({"map": ["....[", "...]]"]}));
    assert!(three.contains("there are 3 portals"), "{three}");
}
