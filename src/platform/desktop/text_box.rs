//! The desktop lends no text box, so the game edits and draws its own.

use crate::engine::math::Rect;
use std::ops::Range;

#[derive(Default)]
pub struct SystemTextBox {}

impl SystemTextBox {
    pub const EXISTS: bool = false;

    pub fn show(
        &mut self,
        _text: &str,
        _selection: Range<usize>,
        _area: Rect,
        _screen: Rect,
    ) -> Option<String> {
        None
    }
}
