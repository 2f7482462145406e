//! Short messages that pop up, as near the top of the screen as its titles and buttons allow.

use super::draw_icon;
use super::notice_place::{GAP, find_place};
use super::theme::{self, GOLD, INK};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};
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
/// It grows from this share of its size, since a slide would take it over what is beside it.
const START_SCALE: f32 = 0.8;
/// The icon and the padding.
const MARGINS: f32 = 70.0;
/// A notice with no room is squeezed to these heights in turn, and its text shrinks.
const SQUEEZED_HEIGHTS: [f32; 2] = [52.0, 36.0];

struct Notice {
    icon: &'static str,
    text: String,
    age: f32,
    /// As it was last drawn. `None` while it waits for room.
    area: Cell<Option<Rect>>,
    is_waiting: Cell<bool>,
}

impl Notice {
    /// The tweens that bring the notice in and, after time to read it, out again.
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

    /// The sizes that it could have, the best first.
    fn sizes(&self, gfx: &Gfx, screen: Rect) -> Vec<Vec2> {
        let text_width = gfx.text_width(&self.text, FONT_SIZE);
        let widest = screen.width().min(700.0) - 30.0;
        let mut sizes = Vec::new();
        for max_width in [widest, widest * 0.8, widest * 0.55] {
            let width = (text_width + MARGINS).min(max_width);
            // The spare pixel keeps an exact fit on one line.
            let lines = (text_width / (width - MARGINS + 1.0)).ceil().min(MAX_LINES);
            sizes.push(vec2(width, 16.0 + LINE_HEIGHT * gfx.text_scale * lines));
        }
        for height in SQUEEZED_HEIGHTS {
            for index in 0..3 {
                sizes.push(vec2(sizes[index].x, sizes[index].y.min(height)));
            }
        }
        sizes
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
        gfx.text(&self.text, font, area.grown(-4.0, -3.0));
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
            is_waiting: Cell::default(),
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
        self.queue
            .retain(|notice| notice.area.get().is_none_or(|area| !area.contains(at)));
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
            if !notice.is_waiting.get() {
                notice.age += seconds.clamp(0.0, MAX_FRAME_SECONDS);
            }
        }
        self.queue.retain(|notice| notice.age < notice.lifetime());
    }

    /// Where each one that is showing was last drawn.
    #[cfg(test)]
    pub fn areas(&self) -> Vec<Rect> {
        let areas = self.queue.iter().filter_map(|notice| notice.area.get());
        areas.collect()
    }

    /// Call after all else has been drawn. A notice that finds no room waits for those before it to go.
    pub fn draw(&self, gfx: &mut Gfx, screen: Rect) {
        if self.queue.is_empty() {
            return;
        }
        let mut obstacles = gfx.kept_clear();
        for (index, notice) in self.queue.iter().take(MAX_SHOWN).enumerate() {
            let sizes = notice.sizes(gfx, screen);
            let mut place = find_place(&sizes, notice.area.get(), &obstacles, screen);
            if index == 0 && place.is_none() {
                // What it says may matter more than any button.
                place = find_place(&sizes, None, &[], screen);
            }
            notice.area.set(place);
            notice.is_waiting.set(place.is_none());
            let Some(area) = place else { continue };
            obstacles.push(area.grown(GAP, GAP));
            let presence = sequence(&notice.presence(), notice.age).min(1.0);
            let zoom = START_SCALE + (1.0 - START_SCALE) * presence;
            gfx.with_camera(area.centre(), area.centre(), zoom, |gfx| {
                gfx.fading(presence, |gfx| notice.draw(gfx, area));
            });
        }
    }
}
