use super::Motion::*;
use super::TextKey::*;
use super::*;
use crate::engine::math::{SCREEN, vec2};
use crate::gfx::Gpu;
use crate::platform::Storage;

const AREA: Rect = rect(100.0, 100.0, 300.0, 44.0);

/// Draws the box, and then gives it one frame of input.
fn frame(text_box: &mut TextBox, keys: &[TextKey], pointer: &[MenuInput]) -> Option<TextBoxEnd> {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::files_only(&Storage::new(Some(folder.path().into())));
    text_box.area = AREA;
    Gfx::new(Gpu::Absent).frame_of(SCREEN, SCREEN, None, |gfx| text_box.draw(gfx, 0.0));
    let input = TextBoxInput {
        keys,
        pointer,
        pasted: None,
        screen: Rect::sized(SCREEN),
        now: 0.0,
    };
    text_box.update(AREA, input, &mut host)
}

fn after(text: &str, keys: &[TextKey]) -> String {
    let mut text_box = TextBox::new(text);
    frame(&mut text_box, keys, &[]);
    text_box.text().into()
}

/// The point of the screen where the caret would be at this offset.
fn point_at(text_box: &mut TextBox, offset: usize) -> Vec2 {
    frame(text_box, &[], &[]);
    let x = text_box.text_left() + text_box.layout.borrow().caret_x(offset);
    vec2(x, AREA.centre().y)
}

#[test]
fn keys_move_select_and_erase() {
    assert_eq!(after("old", &[Letter('n')]), "n");
    assert_eq!(after("old", &[Move(Left), Letter('b')]), "bold");
    assert_eq!(
        after("old", &[Move(Home), Erase(Right), Move(End), Letter('!')]),
        "ld!"
    );
    assert_eq!(
        after("one two", &[Move(End), Select(WordLeft), Letter('2')]),
        "one 2"
    );
    assert_eq!(
        after("one two", &[Move(Home), Select(WordRight), Cut]),
        " two"
    );
    assert_eq!(
        after("one two", &[Move(End), Erase(WordLeft), Copy]),
        "one "
    );
    assert_eq!(
        after("one", &[Move(End), SelectAll, Erase(Left), Erase(Left)]),
        ""
    );
}

#[test]
fn a_grapheme_of_any_script_goes_whole() {
    for grapheme in ["剑", "e\u{301}", "कि", "👩‍👩‍👧", "🇯🇵", "한"] {
        let text = format!("a{grapheme}b");
        assert_eq!(after(&text, &[Move(End), Move(Left), Erase(Left)]), "ab");
        assert_eq!(after(&text, &[Move(Home), Move(Right), Erase(Right)]), "ab");
    }
}

#[test]
fn right_to_left_text_has_its_start_at_the_right() {
    assert_eq!(after("אבג", &[Move(Home), Move(Left), Letter('ד')]), "אדבג");
    for text in ["אבג", "سلام"] {
        let layout = Layout::of(text, |_| 10.0);
        assert_eq!(layout.caret_x(0), layout.width());
        assert_eq!(layout.offset_at(1.0), text.len());
    }
    let mixed = Layout::of("ab אב", |_| 10.0);
    assert_eq!(mixed.offset_at(41.0), "ab א".len());
}

#[test]
fn a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_the_word() {
    let mut text_box = TextBox::new("one two three");
    let in_two = point_at(&mut text_box, 5);
    let in_three = point_at(&mut text_box, 10);
    let drag = [
        MenuInput::Press(in_three),
        MenuInput::Hover(in_two),
        MenuInput::Release(in_two),
    ];
    frame(&mut text_box, &[], &drag);
    assert_eq!(text_box.line.selected_text(), "wo th");
    let click = [MenuInput::Press(in_two), MenuInput::Release(in_two)];
    for selected in [5..5, 4..7, 0..13] {
        frame(&mut text_box, &[], &click);
        assert_eq!(text_box.line.selection(), selected);
    }
}

#[test]
fn the_caret_of_a_long_line_stays_in_the_box() {
    let mut text_box = TextBox::new("long ".repeat(40));
    assert!(AREA.contains(point_at(&mut text_box, 200)));
    frame(&mut text_box, &[Move(Home)], &[]);
    assert!(AREA.contains(point_at(&mut text_box, 0)));
}

#[test]
fn pasted_lines_become_one_and_an_empty_clipboard_erases_nothing() {
    let mut line = Line::all_selected("old".into());
    line.paste("");
    assert_eq!(line.text, "old");
    line.paste("灵剑\r\nhop\r\n");
    assert_eq!(line.text, "灵剑 hop");
}

#[test]
fn what_is_typed_after_enter_is_left_out() {
    let mut text_box = TextBox::new("");
    let keys = [Letter('a'), Finish(TextBoxEnd::Confirmed), Letter('b')];
    assert_eq!(
        frame(&mut text_box, &keys, &[]),
        Some(TextBoxEnd::Confirmed)
    );
    assert_eq!(text_box.text(), "a");
}
