//! Short messages that slide in at the top of the screen.

use super::draw_icon;
use super::theme::{self, GOLD, INK};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::message::Message;
use crate::engine::tween::{Ease, Tween, sequence};
use crate::gfx::{Font, Gfx};
use std::cell::Cell;

const MAX_SHOWN: usize = 3;
const MIN_READING_SECONDS: f32 = 2.5;
const MAX_READING_SECONDS: f32 = 12.0;
const CHARACTERS_READ_PER_SECOND: f32 = 20.0;
/// A stalled frame ages a notice by no more than this, so that it is still seen.
const MAX_FRAME_SECONDS: f32 = 0.25;
const FONT_SIZE: f32 = 17.0;
const LINE_HEIGHT: f32 = 23.0;
const MAX_LINES: f32 = 4.0;
const SLIDE_PIXELS: f32 = 30.0;

struct Notice {
    icon: &'static str,
    text: String,
    age: f32,
    /// As it was last drawn.
    area: Cell<Rect>,
}

impl Notice {
    /// The tweens that slide the notice in and, after time to read it, out again.
    fn presence(&self) -> [Tween<f32>; 2] {
        let reading_seconds =
            MIN_READING_SECONDS + self.text.chars().count() as f32 / CHARACTERS_READ_PER_SECOND;
        [
            Tween::new(0.0, 1.0, 0.3, Ease::BackOut),
            Tween::new(1.0, 0.0, 0.3, Ease::QuadIn)
                .delayed(reading_seconds.min(MAX_READING_SECONDS)),
        ]
    }

    fn lifetime(&self) -> f32 {
        self.presence().iter().map(Tween::end).sum()
    }

    fn draw(&self, gfx: &mut Gfx, mut area: Rect) {
        gfx.rounded(area.grown(2.0, 2.0), 14.0, GOLD);
        gfx.rounded(area, 12.0, INK);
        let tint = if self.icon.starts_with("icon") {
            GOLD
        } else {
            Color::WHITE
        };
        let icon_centre = area.cut_left(46.0).centre() + vec2(2.0, 0.0);
        draw_icon(gfx, self.icon, icon_centre, 26.0, tint);
        let font = Font::new(FONT_SIZE, theme::CREAM).left();
        gfx.text(&self.text, font, area.grown(-4.0, -5.0));
    }
}

#[derive(Default)]
pub struct Notices {
    queue: Vec<Notice>,
}

impl Notices {
    pub fn show(&mut self, icon: &'static str, message: impl Into<Message>) {
        let text = message.into().to_string();
        self.queue.retain(|notice| notice.text != text);
        self.queue.push(Notice {
            icon,
            text,
            age: 0.0,
            area: Cell::default(),
        });
    }

    pub fn warn(&mut self, message: impl Into<Message>) {
        self.show("icon-warning", message);
    }

    pub fn report(&mut self, result: Result<Message, Message>) {
        match result {
            Ok(done) => self.show("icon-check", done),
            Err(cause) => self.warn(cause),
        }
    }

    /// Closes the notice that is at this point. Returns whether there was one.
    pub fn dismiss_at(&mut self, at: Vec2) -> bool {
        let count = self.queue.len();
        self.queue.retain(|notice| !notice.area.get().contains(at));
        self.queue.len() < count
    }

    pub fn texts(&self) -> Vec<String> {
        self.queue
            .iter()
            .map(|notice| notice.text.clone())
            .collect()
    }

    pub fn update(&mut self, seconds: f32) {
        for notice in self.queue.iter_mut().take(MAX_SHOWN) {
            notice.age += seconds.clamp(0.0, MAX_FRAME_SECONDS);
        }
        self.queue.retain(|notice| notice.age < notice.lifetime());
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, below: f32) {
        let mut top = below + 10.0;
        for notice in self.queue.iter().take(MAX_SHOWN) {
            let text_width = gfx.text_width(&notice.text, FONT_SIZE);
            // The icon and padding take 70 pixels. Allowing 69 below keeps an exact fit on one
            // line.
            let width = (text_width + 70.0).min(screen.width().min(700.0) - 30.0);
            let lines = (text_width / (width - 69.0)).ceil().min(MAX_LINES);
            let height = 16.0 + LINE_HEIGHT * gfx.text_scale * lines;
            let presence = sequence(&notice.presence(), notice.age);
            let opacity = presence.min(1.0);
            let left = (screen.width() - width) / 2.0;
            let area = rect(left, top - (1.0 - presence) * SLIDE_PIXELS, width, height);
            notice.area.set(area);
            gfx.fading(opacity, |gfx| notice.draw(gfx, area));
            top += (height + 10.0) * opacity;
        }
    }
}
