//! A tablet: no hover, no right button and no keys but those of a text box.

use super::*;
use crate::engine::math::vec2;

impl Designer {
    #[track_caller]
    fn tap_button(&mut self, label: &str) {
        self.tap(self.button(label));
    }

    /// Moves two fingers, one at a time.
    fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        for (phase, places) in [
            (TouchPhase::Started, from),
            (TouchPhase::Moved, to),
            (TouchPhase::Ended, to),
        ] {
            self.touch(phase, 7, places[0]);
            self.touch(phase, 8, places[1]);
        }
    }
}

#[test]
fn a_finger_paints_erases_picks_undoes_and_types() {
    let mut designer = Designer::open(BY_HAND);
    designer.tap_button("Fruit");
    designer.swipe(designer.cell(0, 1), designer.cell(2, 1));
    designer.tap_button("Erase");
    designer.tap(designer.cell(1, 1));
    designer.tap(designer.cell(2, 1));
    designer.tap_button("Undo");
    designer.tap_button("Pick");
    designer.tap(designer.cell(0, 2));
    designer.tap(designer.cell(3, 0));
    assert_eq!(designer.value("map"), json!(["P..#", "o.oG", "####"]));
    designer.tap_button("Name");
    designer.type_text("Hop");
    designer.tap_button("OK");
    assert_eq!(designer.value("name"), "Hop");
}

#[test]
fn two_fingers_keep_hold_of_the_map_and_paint_nothing() {
    let mut designer = Designer::open(catalogue().game("platformer").unwrap().starter());
    let from = [designer.cell(10, 4), designer.cell(16, 4)];
    let to = [from[0] + vec2(-70.0, 30.0), from[1] + vec2(20.0, 30.0)];
    designer.pinch(from, to);
    assert!(designer.cell(10, 4).distance(to[0]) < 8.0);
    assert!(designer.cell(16, 4).distance(to[1]) < 8.0);
    assert!(!designer.editor.draft.document.can_undo());
}

#[test]
fn a_second_finger_takes_back_what_the_first_began() {
    for mut designer in Designer::of_each_starter() {
        let before = designer.text().to_owned();
        let start = match designer.editor.painter() {
            Some(_) => designer.cell(2, 2),
            None => {
                let entry = &designer.timeline().entries[0];
                designer.at_time(entry.at, entry.height)
            }
        };
        let end = start + vec2(40.0, 0.0);
        designer.touch(TouchPhase::Started, 1, start);
        designer.touch(TouchPhase::Moved, 1, end);
        assert_ne!(designer.text(), before);
        designer.touch(TouchPhase::Started, 2, end + 60.0);
        designer.touch(TouchPhase::Ended, 2, end + 60.0);
        designer.touch(TouchPhase::Ended, 1, end);
        assert_eq!(designer.text(), before);
        assert!(!designer.editor.draft.document.can_undo());
    }
}

#[test]
fn a_drag_scrolls_a_list_and_presses_nothing_in_it() {
    let mut designer = Designer::open(catalogue().game("sword-match").unwrap().starter());
    designer.tap_button("Brush");
    assert!(!designer.labels().contains(&"Fall time"));
    for _ in 0..5 {
        designer.swipe(vec2(830.0, 450.0), vec2(830.0, 100.0));
    }
    assert!(designer.labels().contains(&"Fall time"));
    assert!(!designer.labels().contains(&"Golden Dragon"));
    designer.swipe(vec2(70.0, 450.0), vec2(70.0, 200.0));
    assert!(designer.labels().contains(&"Golden Dragon"));
    assert_eq!(designer.painter().swatch, 0);
    assert!(designer.editor.popup.is_none());
    assert!(!designer.editor.has_unsaved_work());
}

#[test]
fn on_a_timeline_a_tap_adds_and_a_drag_from_an_empty_place_pans() {
    for mut designer in Designer::of_each_timeline() {
        let count = designer.timeline().entries.len();
        designer.swipe(vec2(660.0, 400.0), vec2(460.0, 400.0));
        assert!(designer.timeline().first_second > 0.0);
        assert_eq!(designer.timeline().entries.len(), count);
        designer.tap(vec2(660.0, 400.0));
        assert_eq!(designer.timeline().entries.len(), count + 1);
        designer.tap_button("Back to the level");
        designer.tap(vec2(672.0, 400.0));
        assert_eq!(designer.editor.surface.selection().unwrap().1, count);
    }
}

#[test]
fn every_target_is_as_large_as_a_finger() {
    let assert_large = |designer: &Designer| {
        for widget in &designer.editor.buttons.widgets {
            let area = widget.area;
            // A list's last row may be partly scrolled out.
            let is_cut = area.max.y == layout::SIDE.max.y;
            let is_large = area.size().min_element() >= layout::FINGER;
            assert!(is_large || is_cut, "{}", widget.label);
        }
    };
    for mut designer in Designer::of_each_starter() {
        for label in ["Text", "Line 2", "Cancel", "Text", "Name", "OK"] {
            designer.tap_button(label);
            assert_large(&designer);
        }
    }
}
