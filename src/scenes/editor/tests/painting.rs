//! The painter's tools, and the units of a board.

use super::*;
use std::collections::BTreeSet;

const TWO_BOSSES: &str = r#"{"game": "sword-match", "units": {"C": "carp"}, "map": [
    "CCCC..", "CCCC..", "......", "......", "......"]}"#;

fn map_after(strokes: &[(&str, [i32; 4])]) -> Value {
    let mut designer = Designer::open(BY_HAND);
    for &(label, cells) in strokes {
        designer.stroke(label, cells);
    }
    designer.value("map")
}

#[test]
fn each_tool_does_its_job() {
    let outside = [-1, -1, -1, -1];
    let brushed = map_after(&[("Ice", [0, 2, 2, 2])]);
    assert_eq!(brushed, json!(["P", "...G", "III#"]));
    let started = map_after(&[("Start", [1, 1, 2, 1])]);
    assert_eq!(started, json!([".", "..PG", "####"]));
    let boxed = map_after(&[("Box", outside), ("Rectangle", [2, 1, 1, 0])]);
    assert_eq!(boxed, json!(["PBB", ".BBG", "####"]));
    let filled = map_after(&[("Fruit", outside), ("Fill", [3, 0, 3, 0])]);
    assert_eq!(filled, json!(["Pooo", "oooG", "####"]));
    let erased = map_after(&[("Erase", [1, 2, 2, 2])]);
    assert_eq!(erased, json!(["P", "...G", "#..#"]));
    let picked = map_after(&[("Pick", [3, 1, 3, 1]), ("Brush", [1, 1, 1, 1])]);
    assert_eq!(picked, json!(["P", ".G.G", "####"]));
    let resized = map_after(&[("Resize", [4, 1, 5, 1]), ("Resize", [2, 3, 2, 2])]);
    assert_eq!(resized, json!(["P....", "...G."]));
}

#[test]
fn a_thing_is_placed_given_a_path_and_keeps_its_place_when_the_map_grows() {
    let mut designer = Designer::open(BY_HAND);
    designer.stroke("Saw", [1, 0, 1, 0]);
    designer.stroke("Path", [2, 0, 3, 0]);
    designer.stroke("Resize", [2, -1, 2, -3]);
    assert_eq!(
        designer.value("things"),
        json!([{"kind": "saw", "at": [1, 2], "path": [[3, 2]]}])
    );
    designer.assert_sound();
}

#[test]
fn rows_keep_their_comments_when_the_top_is_resized() {
    let mut designer = Designer::open(BY_HAND);
    designer.stroke("Resize", [2, -1, 2, -2]);
    let taller = BY_HAND.replace("\"P\"", "\"....\",\r\n    \"P...\"");
    assert_eq!(designer.text(), taller);
    assert_eq!(designer.notices(), "");
}

#[test]
fn resizing_says_what_it_drops_and_undo_brings_it_back() {
    let mut designer = Designer::open(BY_HAND);
    designer.stroke("Saw", [2, 0, 2, 0]);
    let before = designer.text().to_owned();
    designer.stroke("Resize", [4, 1, 2, 1]);
    assert!(designer.notices().contains("dropped Goal, Saw, 2 × Solid."));
    assert_eq!(designer.value("things"), json!([]));
    designer.choose("Undo");
    assert_eq!(designer.text(), before);

    let mut designer = Designer::open(TWO_BOSSES);
    designer.stroke("Resize", [6, 2, 3, 2]);
    assert!(designer.notices().contains("dropped Moon Carp."));
    assert_eq!(designer.value("map/1"), "CC.");
    designer.assert_sound();
}

#[test]
fn a_boss_goes_whole_and_leaves_its_neighbour() {
    for (label, cell, rows) in [
        ("Erase", [2, 1], ["CC....", "CC....", "......"]),
        ("Erase", [1, 0], ["..CC..", "..CC..", "......"]),
        ("Rock", [3, 0], ["CC.#..", "CC....", "......"]),
        ("Moon Carp", [3, 1], ["CC....", "CC.CC.", "...CC."]),
    ] {
        let mut designer = Designer::open(TWO_BOSSES);
        designer.stroke(label, [cell[0], cell[1], cell[0], cell[1]]);
        let map = designer.value("map");
        assert_eq!(map.as_array().unwrap()[..3], rows, "{label}");
        designer.assert_sound();
    }
}

#[test]
fn a_boss_is_painted_only_whole_and_on_the_board() {
    let mut designer = Designer::open(TWO_BOSSES);
    designer.stroke("Moon Carp", [5, 4, 5, 4]);
    assert_eq!(designer.value("map/3"), "....CC");
    designer.stroke("Rectangle", [0, 2, 2, 4]);
    assert_eq!(designer.value("map/3"), "CC..CC");
    assert_eq!(designer.value("map/4"), "....CC");
    designer.assert_sound();
}

#[test]
fn erasing_each_unit_of_each_built_in_board_leaves_no_error() {
    let catalogue = catalogue();
    for level in catalogue.game("sword-match").unwrap().levels() {
        let mut draft = Draft::copy_of(level, &catalogue).unwrap();
        let Surface::Map(mut painter) = Surface::of("sword-match") else {
            panic!("not a painter");
        };
        painter.refresh(&draft);
        for at in grid::cells_between(IVec2::ZERO, painter.grid.size - 1) {
            if painter.grid.symbol(at).is_ascii_uppercase() {
                painter
                    .grid
                    .paint(&mut draft, &painter.palette, vec![at], '.');
                draft.check(&catalogue);
                if draft.level.is_none() {
                    // A climb's first fight needs its last enemy.
                    let problem = draft.problems[0].message();
                    assert!(problem.contains("this fight has no enemy"), "{problem}");
                }
            }
        }
    }
}

#[test]
fn erasing_a_unit_that_does_not_exist_takes_its_name_too() {
    let mut designer = Designer::open(TWO_BOSSES.replace("carp", "karp"));
    assert_eq!(designer.errors().len(), 1);
    designer.stroke("Erase", [0, 0, 3, 0]);
    assert_eq!(designer.errors().len(), 1);
    designer.stroke("Erase", [0, 1, 3, 1]);
    designer.assert_sound();
}

#[test]
fn a_shared_board_stays_while_an_error_stands_and_painting_copies_it_in() {
    for mistake in [
        r#""reward": "lots""#,
        r#""winCondition": [{"event": "unit_die", "name": "nobody"}]"#,
        r#""roles": {"eel": {"look": 5}}"#,
    ] {
        let mut designer = Designer::open(format!(r#"{{"mapNo": "map001", {mistake}}}"#));
        let errors = designer.errors();
        assert!(!errors.is_empty());
        assert_eq!(designer.painter().grid.size, ivec2(7, 6));
        assert!(designer.painter().swatch_of('A').is_some());
        designer.stroke("Moon Carp", [2, 2, 2, 2]);
        assert_eq!(designer.value("map/3"), "42CC142");
        assert_eq!(designer.value("map/5"), "A244341");
        assert_eq!(designer.value("units/C"), "carp");
        assert_eq!(designer.errors().len(), errors.len());
    }
}

#[test]
fn a_level_that_has_no_map_is_given_one_by_painting() {
    for (game, swatch) in [("platformer", "Start"), ("sword-match", "Rock")] {
        let mut designer = Designer::open(format!(r#"{{"game": "{game}"}}"#));
        designer.stroke(swatch, [1, 1, 1, 1]);
        designer.assert_sound();
    }
}

#[test]
fn no_two_swatches_or_lanes_share_a_title() {
    let mut designers = Designer::of_each_starter();
    let renamed = r#"{"mapNo": "map001", "roles": {"fox": {"title": "Rock"}}}"#;
    designers.push(Designer::open(renamed));
    for designer in designers {
        let titles: Vec<String> = match &designer.editor.surface {
            Surface::Map(painter) => {
                let swatches = painter.palette.swatches.iter();
                swatches.map(|swatch| swatch.title.to_string()).collect()
            }
            Surface::Timeline(timeline) => timeline.lanes.clone(),
            Surface::Blank => panic!("a game has no palette"),
        };
        let distinct = BTreeSet::from_iter(&titles);
        assert_eq!(distinct.len(), titles.len(), "{titles:?}");
    }
}
