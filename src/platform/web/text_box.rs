//! The browser's own text box, from `assets/web/text-box.js`.

use crate::engine::math::Rect;
use std::ops::Range;

// SAFETY: each pointer comes with its length, and the host touches nothing outside that range.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn text_box_open(text: *const u8, length: usize, selection_start: usize, selection_end: usize);
    safe fn text_box_place(
        x: f32,
        y: f32,
        width: f32,
        height: f32,
        screen_width: f32,
        screen_height: f32,
    );
    /// Copies as much as fits, and returns the length of the whole.
    fn text_box_read(into: *mut u8, room: usize) -> usize;
    safe fn text_box_close();
}

#[derive(Default)]
pub struct SystemTextBox {
    is_open: bool,
}

impl SystemTextBox {
    pub const EXISTS: bool = true;

    /// Lays it over `area`, and returns what it holds. `text` and `selection` count only the first time.
    pub fn show(
        &mut self,
        text: &str,
        selection: Range<usize>,
        area: Rect,
        screen: Rect,
    ) -> Option<String> {
        if !self.is_open {
            self.is_open = true;
            let in_utf16 = |offset: usize| text[..offset].encode_utf16().count();
            let start = in_utf16(selection.start);
            let end = in_utf16(selection.end);
            unsafe { text_box_open(text.as_ptr(), text.len(), start, end) };
        }
        text_box_place(
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
            screen.width(),
            screen.height(),
        );
        let length = unsafe { text_box_read(std::ptr::null_mut(), 0) };
        let mut bytes = vec![0; length];
        unsafe { text_box_read(bytes.as_mut_ptr(), length) };
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for SystemTextBox {
    fn drop(&mut self) {
        if self.is_open {
            text_box_close();
        }
    }
}
