//! Scrolls something that is taller than its window, by wheel, drag, keys or pad.

use crate::engine::math::{Rect, Vec2, rect};
use crate::gfx::Gfx;
use crate::ui::MenuInput;
use crate::ui::theme::{GOLD, MUTED};

const STEP: f32 = 64.0;
pub const BAR_WIDTH: f32 = 18.0;
const SHORTEST_THUMB: f32 = 30.0;

#[derive(Clone, Copy)]
struct Drag {
    last_y: f32,
    /// How far it scrolls for each pixel. The content goes against the drag, and the bar with it.
    rate: f32,
}

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    window: Rect,
    content_height: f32,
    drag: Option<Drag>,
}

impl Scroll {
    pub fn fit(&mut self, window: Rect, content_height: f32) {
        self.window = window;
        self.content_height = content_height;
        self.move_by(0.0);
    }

    fn max_offset(&self) -> f32 {
        (self.content_height - self.window.height()).max(0.0)
    }

    /// Returns whether it moved.
    fn move_by(&mut self, distance: f32) -> bool {
        let before = self.offset;
        self.offset = (self.offset + distance).clamp(0.0, self.max_offset());
        self.offset != before
    }

    pub fn turn_page(&mut self, pages: f32) {
        self.move_by(pages * (self.window.height() - STEP));
    }

    /// Returns whether it has used the input. Up and down are left for the buttons at either end.
    pub fn on_input(&mut self, input: MenuInput) -> bool {
        match input {
            MenuInput::Scroll(notches) => self.move_by(notches as f32 * STEP),
            MenuInput::Move(direction) => self.move_by(direction.y * STEP),
            MenuInput::Press(at) if self.window.contains(at) => {
                self.grab(at);
                true
            }
            MenuInput::Hover(at) => self.drag_to(at),
            MenuInput::Release(_) => self.drag.take().is_some(),
            _ => false,
        }
    }

    fn grab(&mut self, at: Vec2) {
        let mut rate = -1.0;
        if at.x > self.window.max.x - BAR_WIDTH {
            let thumb = self.thumb();
            rate = self.max_offset() / (self.window.height() - thumb.height()).max(1.0);
            if at.y < thumb.min.y || at.y > thumb.max.y {
                self.move_by((at.y - thumb.centre().y) * rate);
            }
        }
        self.drag = Some(Drag { last_y: at.y, rate });
    }

    fn drag_to(&mut self, at: Vec2) -> bool {
        let Some(Drag { last_y, rate }) = self.drag else {
            return false;
        };
        self.move_by((at.y - last_y) * rate);
        self.drag = Some(Drag { last_y: at.y, rate });
        true
    }

    fn track(&self) -> Rect {
        self.window.grown(-4.0, -6.0).cut_right(8.0)
    }

    fn thumb(&self) -> Rect {
        let track = self.track();
        let share = (self.window.height() / self.content_height.max(1.0)).min(1.0);
        let height = (track.height() * share).max(SHORTEST_THUMB);
        let progress = self.offset / self.max_offset().max(1.0);
        let top = track.min.y + (track.height() - height) * progress;
        rect(track.min.x, top, track.width(), height)
    }

    pub fn draw_bar(&self, gfx: &mut Gfx) {
        if self.max_offset() > 0.0 {
            gfx.rounded(self.track(), 4.0, MUTED.faded(0.2));
            gfx.rounded(self.thumb(), 4.0, GOLD);
        }
    }
}
