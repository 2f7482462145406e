//! Flappy's course, and the waves of the other two.

use super::*;
use crate::engine::math::vec2;
use crate::scenes::Route;

impl Designer {
    pub fn timeline(&self) -> &timeline::Timeline {
        let Surface::Timeline(timeline) = &self.editor.surface else {
            panic!("not a timeline");
        };
        timeline
    }

    pub fn at_time(&self, seconds: f32, height: f32) -> Vec2 {
        self.timeline().point(self.editor.canvas(), seconds, height)
    }

    pub fn of_each_timeline() -> Vec<Self> {
        let mut designers = Self::of_each_starter();
        designers.retain(|designer| designer.editor.painter().is_none());
        assert_eq!(designers.len(), 3);
        designers
    }
}

#[test]
fn the_timeline_adds_and_moves_entries_and_plays_from_a_place() {
    let mut designer = Designer::open(r#"{"game": "flappy"}"#);
    for (from, to) in [(5.0, 5.0), (10.0, 10.0), (10.0, 15.0)] {
        designer.drag(designer.at_time(from, 0.5), designer.at_time(to, 0.5));
    }
    assert_eq!(
        designer.value("course"),
        json!([{"at": 5, "y": 270}, {"at": 15, "y": 270}])
    );
    designer.choose("Play from");
    designer.click(designer.at_time(10.0, 0.2));
    let Some(Transition::Push(Route::Trial(level))) = &designer.transition else {
        panic!("it did not play");
    };
    assert_eq!(level.info().written["course"], json!([{"at": 7, "y": 270}]));
    assert_eq!(designer.editor.draft.count("course"), 2);
}

#[test]
fn every_label_of_the_ruler_is_whole_and_the_last_second_has_one() {
    for mut designer in Designer::of_each_timeline() {
        let canvas = designer.editor.canvas();
        let marks = designer.timeline().marks(canvas);
        let seconds_shown = designer.timeline().track.seconds_shown;
        assert_eq!(marks.last().unwrap().0, seconds_shown);
        for step in 0..40 {
            let surface = &mut designer.editor.surface;
            let factor = if step < 30 { 0.87 } else { 1.9 };
            surface.pan_and_zoom(canvas, vec2(-13.0, 0.0), canvas.centre(), factor);
            let marks = designer.timeline().marks(canvas);
            assert!(marks.len() > 2);
            for (_, label) in marks {
                assert!(canvas.contains(label.min) && canvas.contains(label.max));
            }
        }
    }
}

#[test]
fn every_entry_can_be_removed_with_no_error_left() {
    for mut designer in Designer::of_each_timeline() {
        while let Some(entry) = designer.timeline().entries.first() {
            let count = designer.timeline().entries.len();
            designer.click(designer.at_time(entry.at, entry.height));
            designer.choose("Remove");
            assert_eq!(designer.timeline().entries.len(), count - 1);
            designer.assert_sound();
        }
    }
}

#[test]
fn a_wall_is_added_changed_and_removed_in_the_form() {
    let mut designer = Designer::open(r#"{"game": "neon-shooter"}"#);
    designer.choose_field("walls/0");
    designer.choose_field("walls/0/spin");
    designer.type_text("20");
    designer.choose("OK");
    assert_eq!(designer.value("walls/0/spin"), 20);
    assert_eq!(designer.shown("arena/shape"), "rectangle");
    designer.assert_sound();

    let mut fields = designer.editor.fields.iter();
    let remove = fields.rposition(|field| field.path == "walls/0").unwrap();
    designer.editor.lists.form.reveal(remove);
    designer.frame(|_| {});
    designer.choose("Remove");
    assert_eq!(designer.value("walls"), json!([]));
}
