//! The form, and the popups that it opens.

use super::*;
use crate::engine::math::vec2;
use crate::scenes::editor::form::FieldKind;

#[test]
fn the_form_writes_text_in_any_script_numbers_and_choices() {
    let mut designer = Designer::open(r#"{"game": "platformer", "map": ["PG", "=="]}"#);
    for (path, text) in [("name", "a 灵剑 \"x\""), ("tuning/runSpeed", " 300.5")] {
        designer.choose_field(path);
        designer.type_text(text);
        designer.press(KeyCode::Enter);
    }
    designer.choose_field("tuning/dash");
    designer.choose_field("world");
    let world = designer.labels()[1].to_owned();
    designer.choose(&world);
    assert_eq!(designer.value("name"), "a 灵剑 \"x\"");
    assert_eq!(designer.value("world"), world);
    assert_eq!(
        designer.value("tuning"),
        json!({"runSpeed": 300.5, "dash": true})
    );
    designer.choose_field("tuning/gravity");
    designer.type_text("heavy");
    designer.choose("OK");
    assert!(designer.errors()[0].contains("must be a number"));
}

#[test]
fn every_click_on_a_row_of_two_values_changes_what_it_shows() {
    for mut designer in Designer::of_each_starter() {
        assert_eq!(designer.shown("preset"), "modern");
        for field in designer.editor.fields.clone() {
            if !matches!(field.kind, FieldKind::Toggle(_)) {
                continue;
            }
            for _ in 0..2 {
                let before = designer.shown(&field.path).to_owned();
                designer.choose_field(&field.path);
                assert_ne!(designer.shown(&field.path), before, "{}", field.path);
            }
        }
    }
}

#[test]
fn no_click_on_a_popup_a_notice_or_a_panel_edits_what_is_beneath() {
    for mut designer in Designer::of_each_starter() {
        let before = designer.text().to_owned();
        designer.choose("Name");
        for at in [layout::TEXT_BOX.centre(), vec2(400.0, 200.0)] {
            designer.click(at);
            assert!(designer.editor.is_typing());
        }
        designer.drag(layout::TEXT_BOX.centre(), vec2(400.0, 300.0));
        designer.click(vec2(400.0, 300.0));
        assert!(!designer.editor.is_typing());

        let added = format!(
            "winCondition/{}",
            designer.editor.draft.count("winCondition")
        );
        designer.choose_field(&added);
        designer.choose_field(&format!("{added}/event"));
        assert!(designer.editor.popup.is_some());
        designer.click(vec2(400.0, 100.0));
        designer.click(vec2(400.0, 480.0));
        assert!(designer.editor.popup.is_none());
        designer.choose("Undo");

        designer.choose("Save");
        designer.arcade.notices.update(0.25);
        designer.screen();
        designer.click(vec2(450.0, 75.0));
        assert_eq!(designer.notices(), "");

        designer.drag(vec2(400.0, 20.0), vec2(400.0, 300.0));
        designer.drag(vec2(400.0, 520.0), vec2(400.0, 300.0));
        assert_eq!(designer.text(), before);
    }
}

#[test]
fn a_conditions_unit_is_picked_from_those_on_the_board() {
    let level = json!({
        "game": "sword-match",
        "map": ["A....", ".....", "..B..", "....."],
        "units": {"A": "role001", "B": "shaman", "C": "fox"},
        "winCondition": [{"event": "unit_die"}],
    });
    let mut designer = Designer::open(level.to_string());
    assert_eq!(designer.shown("winCondition/0/name"), "Any");
    designer.choose("Which");
    let offered = ["Any", "Ink imp", "Paper shaman", "Cancel"];
    assert_eq!(designer.labels(), offered);
    designer.choose("Paper shaman");
    assert_eq!(designer.value("winCondition/0/name"), "shaman");
    designer.choose("Event");
    designer.choose("score");
    assert_eq!(designer.value("winCondition"), json!([{"event": "score"}]));
    assert!(!designer.labels().contains(&"Which"));
}

#[test]
fn a_conditions_enemy_is_picked_from_those_in_the_waves() {
    for (game, enemy) in [("survivor", "wisp"), ("neon-shooter", "rocket")] {
        let level = json!({
            "game": game,
            "waves": [{"at": 1, "enemy": enemy, "count": 3}],
            "winCondition": [{"event": "unit_die"}],
        });
        let mut designer = Designer::open(level.to_string());
        designer.choose("Which");
        let labels = designer.labels();
        assert_eq!(labels.len(), 3, "{labels:?}");
        let label = labels[1].to_owned();
        designer.choose(&label);
        assert_eq!(designer.value("winCondition/0/name"), enemy);
    }
}

#[test]
fn the_form_mends_a_condition_whose_unit_has_been_erased() {
    let level = json!({
        "game": "platformer",
        "map": ["P..b..f", "#######"],
        "winCondition": [{"event": "unit_die", "name": "beetle"}],
    });
    let mut designer = Designer::open(level.to_string());
    designer.stroke("Erase", [3, 0, 3, 0]);
    assert_eq!(designer.errors().len(), 1);
    designer.choose("Problems");
    designer.choose("is never about");
    designer.choose("Which");
    assert_eq!(designer.labels(), ["Any", "frog", "Cancel"]);
    designer.choose("frog");
    designer.assert_sound();
}
