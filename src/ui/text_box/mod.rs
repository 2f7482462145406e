//! A box for typing one line. On the page the browser's own input lies over it and does the editing,
//! since only that raises a tablet's keyboard, or takes Chinese from an input method.

mod layout;
mod line;
#[cfg(test)]
mod tests;

pub use line::Motion;

use super::MenuInput;
use super::theme::{CREAM, INK, TEAL};
use crate::engine::math::{Rect, Vec2, rect};
use crate::gfx::{Font, Gfx};
use crate::platform::{Host, SystemTextBox};
use layout::Layout;
use line::Line;
use std::cell::{Cell, RefCell};
use std::ops::Range;

const FONT_SIZE: f32 = 20.0;
const PADDING: f32 = 10.0;
const DOUBLE_CLICK_SECONDS: f32 = 0.4;
const DOUBLE_CLICK_REACH: f32 = 8.0;

/// A key press as a text box understands it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    Letter(char),
    Move(Motion),
    Select(Motion),
    Erase(Motion),
    SelectAll,
    Cut,
    Copy,
    Paste,
    Finish(TextBoxEnd),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextBoxEnd {
    Confirmed,
    Cancelled,
}

/// The part of a frame that a text box reads.
#[derive(Clone, Copy)]
pub struct TextBoxInput<'a> {
    pub keys: &'a [TextKey],
    pub pointer: &'a [MenuInput],
    pub pasted: Option<&'a str>,
    pub screen: Rect,
    pub now: f32,
}

#[derive(Clone, Copy)]
struct Click {
    at: Vec2,
    time: f32,
    /// 2 for a double click.
    count: u32,
}

pub struct TextBox {
    line: Line,
    area: Rect,
    system: SystemTextBox,
    last_click: Option<Click>,
    is_dragging: bool,
    /// The caret blinks from this time on, so that it shows while it is moving.
    last_used: f32,
    /// These are as it was last drawn, since only drawing knows the widths of letters.
    layout: RefCell<Layout>,
    scroll: Cell<f32>,
}

impl TextBox {
    /// With all of `text` selected, so that typing replaces it.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            line: Line::all_selected(text.into()),
            area: Rect::default(),
            system: SystemTextBox::default(),
            last_click: None,
            is_dragging: false,
            last_used: 0.0,
            layout: RefCell::default(),
            scroll: Cell::default(),
        }
    }

    /// With these bytes selected instead.
    pub fn selecting(mut self, bytes: Range<usize>) -> Self {
        self.line.select(bytes);
        self
    }

    pub fn text(&self) -> &str {
        &self.line.text
    }

    /// Call it on every frame, and drop the box to close it. Put it high, above a tablet's keyboard.
    pub fn update(
        &mut self,
        area: Rect,
        input: TextBoxInput,
        host: &mut Host,
    ) -> Option<TextBoxEnd> {
        self.area = area;
        let selection = self.line.selection();
        match self
            .system
            .show(&self.line.text, selection, area, input.screen)
        {
            Some(text) => self.line = Line::all_selected(text),
            None => self.edit(input, host),
        }
        input.keys.iter().find_map(|key| match key {
            TextKey::Finish(end) => Some(*end),
            _ => None,
        })
    }

    fn edit(&mut self, input: TextBoxInput, host: &mut Host) {
        for &pointer in input.pointer {
            self.on_pointer(pointer, input.now);
        }
        if let Some(pasted) = input.pasted {
            self.line.paste(pasted);
        }
        for &key in input.keys {
            self.last_used = input.now;
            match key {
                TextKey::Letter(letter) => self.line.replace_selection(&letter.to_string()),
                TextKey::Move(motion) => self.line.move_caret(motion, false),
                TextKey::Select(motion) => self.line.move_caret(motion, true),
                TextKey::Erase(motion) => self.line.erase(motion),
                TextKey::SelectAll => self.line.select(0..self.line.text.len()),
                TextKey::Cut | TextKey::Copy if self.line.selection().is_empty() => {}
                TextKey::Cut => {
                    host.copy_by_key(self.line.selected_text());
                    self.line.replace_selection("");
                }
                TextKey::Copy => host.copy_by_key(self.line.selected_text()),
                TextKey::Paste => host.paste_by_key(),
                TextKey::Finish(_) => return,
            }
        }
    }

    fn on_pointer(&mut self, input: MenuInput, now: f32) {
        match input {
            MenuInput::Press(at) if self.area.contains(at) => self.click(at, now),
            MenuInput::Hover(at) if self.is_dragging => {
                let offset = self.layout.borrow().offset_at(at.x - self.text_left());
                self.line.place_caret(offset, true);
            }
            MenuInput::Release(_) => self.is_dragging = false,
            _ => {}
        }
    }

    /// One click places the caret, a second selects the word, and a third everything.
    fn click(&mut self, at: Vec2, time: f32) {
        let count = match self.last_click {
            Some(last)
                if time - last.time < DOUBLE_CLICK_SECONDS
                    && at.distance(last.at) < DOUBLE_CLICK_REACH =>
            {
                last.count + 1
            }
            _ => 1,
        };
        self.last_click = Some(Click { at, time, count });
        self.last_used = time;
        self.is_dragging = count == 1;
        let x = at.x - self.text_left();
        let layout = self.layout.borrow();
        match (count, layout.cluster_at(x)) {
            (1, _) => self.line.place_caret(layout.offset_at(x), false),
            (2, Some(cluster)) => self.line.select_word_at(cluster.bytes.start),
            _ => self.line.select(0..self.line.text.len()),
        }
    }

    fn text_left(&self) -> f32 {
        self.area.min.x + PADDING - self.scroll.get()
    }

    /// As little as will keep the caret in the box.
    fn scroll_to_caret(&self, layout: &Layout) {
        let room = self.area.width() - 2.0 * PADDING;
        let caret = layout.caret_x(self.line.caret);
        let scroll = self.scroll.get().max(caret - room).min(caret);
        self.scroll.set(scroll.min(layout.width() - room).max(0.0));
    }

    pub fn draw(&self, gfx: &mut Gfx, now: f32) {
        gfx.rounded(self.area.grown(2.0, 2.0), 8.0, TEAL);
        gfx.rounded(self.area, 6.0, INK);
        if SystemTextBox::EXISTS {
            return;
        }
        let layout = Layout::of(&self.line.text, |shape| gfx.text_width(shape, FONT_SIZE));
        self.scroll_to_caret(&layout);
        gfx.clipped(self.area, |gfx| self.draw_line(gfx, &layout, now));
        self.layout.replace(layout);
    }

    fn draw_line(&self, gfx: &mut Gfx, layout: &Layout, now: f32) {
        let inside = self.area.grown(0.0, -6.0);
        let column =
            |x: f32, width: f32| rect(self.text_left() + x, inside.min.y, width, inside.height());
        let selection = self.line.selection();
        for cluster in &layout.clusters {
            let area = column(cluster.left, cluster.right - cluster.left);
            if area.max.x < self.area.min.x || area.min.x > self.area.max.x {
                continue;
            }
            if selection.contains(&cluster.bytes.start) {
                gfx.fill(area, TEAL.faded(0.4));
            }
            let room = area.grown(FONT_SIZE, 0.0).moved(Vec2::X * FONT_SIZE);
            gfx.text(&cluster.shape, Font::new(FONT_SIZE, CREAM).left(), room);
        }
        if (now - self.last_used).fract() < 0.6 {
            gfx.fill(column(layout.caret_x(self.line.caret) - 1.0, 2.0), CREAM);
        }
    }
}
