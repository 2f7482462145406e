//! The desktop lends no text box, so the game edits and draws its own. It lends an input method.

use super::window::set_typing_area;
use crate::engine::math::{Rect, Vec2};
use std::cell::Cell;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Placement {
    area: Rect,
    screen: Rect,
}

thread_local! {
    static OPEN_BOX: Cell<Option<Placement>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct SystemTextBox {}

impl SystemTextBox {
    pub const EXISTS: bool = false;

    pub fn show(
        &mut self,
        _text: &str,
        _selection: Range<usize>,
        area: Rect,
        screen: Rect,
    ) -> Option<String> {
        OPEN_BOX.set(Some(Placement { area, screen }));
        None
    }
}

/// Call once a frame, before reading keys. It is on only if the last frame showed a text box, since it
/// would take the play keys for its own.
pub fn update_input_method(window: Vec2) {
    let in_window = |Placement { area, screen }| {
        let viewport = Rect::sized(window).fit(screen.size());
        let scale = viewport.width() / screen.width();
        Rect {
            min: viewport.min + area.min * scale,
            max: viewport.min + area.max * scale,
        }
    };
    set_typing_area(OPEN_BOX.take().map(in_window));
}
