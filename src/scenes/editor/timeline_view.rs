//! How the timeline is drawn.

use super::draft::Draft;
use super::layout::CANVAS_COLOR;
use super::timeline::{Entry, LANE_NAMES, MARGIN, RULER, Timeline};
use crate::engine::collision::boxes_overlap;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::updater::{clock_text, ticks};
use crate::game::picture;
use crate::gfx::{Font, Gfx};
use crate::text::keyword;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};

const PIPE: Color = Color::hex(0x2fbf8f);
const SKY: Color = Color::hex(0x3d6fa6);

impl Timeline {
    /// An entry of a timeline with no lanes: two pipes, and the coin before them.
    fn draw_gate(&self, gfx: &mut Gfx, canvas: Rect, entry: &Entry, is_selected: bool) {
        let chart = self.chart(canvas);
        let at = self.point(canvas, entry.at, entry.height);
        let color = if is_selected { GOLD } else { PIPE };
        let half_gap = entry.gap * chart.height() / 2.0;
        let upper = Rect {
            min: vec2(at.x - 9.0, chart.min.y),
            max: vec2(at.x + 9.0, (at.y - half_gap).max(chart.min.y)),
        };
        let lower = Rect {
            min: vec2(at.x - 9.0, (at.y + half_gap).min(chart.max.y)),
            max: vec2(at.x + 9.0, chart.max.y),
        };
        gfx.rounded(upper, 3.0, color);
        gfx.rounded(lower, 3.0, color);
        if let Some(height) = entry.coin {
            let times = self.entries.iter().map(|other| other.at);
            let previous = times.filter(|&time| time < entry.at).fold(0.0, f32::max);
            let coin = self.point(canvas, (previous + entry.at) / 2.0, height);
            gfx.rounded(Rect::centred(coin, Vec2::splat(13.0)), 6.5, GOLD);
        }
        let caption_area = Rect::centred(at, vec2(48.0, 56.0));
        gfx.text(&entry.caption, theme::hud(13.0), caption_area);
    }

    /// An entry in a lane: a dot, and a line for as long as it repeats.
    fn draw_wave(&self, gfx: &mut Gfx, canvas: Rect, entry: &Entry, is_selected: bool) {
        let at = self.point(canvas, entry.at, entry.height);
        let color = if is_selected { GOLD } else { TEAL };
        if let Some(until) = entry.until {
            let end = self.point(canvas, until, entry.height);
            gfx.line(at, end, 5.0, color.faded(0.4));
        }
        gfx.rounded(Rect::centred(at, Vec2::splat(13.0)), 6.5, color);
    }

    /// Beside each dot, unless another caption is there. The chosen entry's goes first.
    fn draw_wave_captions(&self, gfx: &mut Gfx, canvas: Rect) {
        let mut taken: Vec<Rect> = Vec::new();
        let chosen = self.selected.and_then(|index| self.entries.get(index));
        let entries = chosen.into_iter().chain(&self.entries);
        for entry in entries.filter(|entry| !entry.caption.is_empty()) {
            let area = self.caption_area(gfx, canvas, entry);
            let letters = area.grown(0.0, -3.5);
            if boxes_overlap(area, canvas)
                && !taken.iter().any(|other| boxes_overlap(*other, letters))
            {
                gfx.text(&entry.caption, theme::hud(12.0).left(), area);
                taken.push(letters);
            }
        }
    }

    fn caption_area(&self, gfx: &Gfx, canvas: Rect, entry: &Entry) -> Rect {
        let at = self.point(canvas, entry.at, entry.height);
        // The caption goes before a dot that is too near the end for it.
        let width = gfx.text_width(&entry.caption, 12.0) + 2.0;
        let is_at_the_end = at.x + 9.0 + width > canvas.max.x && at.x <= canvas.max.x;
        let left = if is_at_the_end {
            at.x - 9.0 - width
        } else {
            at.x + 9.0
        };
        rect(left, at.y - 9.0, width, 18.0)
    }

    /// The time of each mark of the ruler that has room for the whole of its label, and where that goes.
    pub fn marks(&self, canvas: Rect) -> Vec<(f32, Rect)> {
        let interval = self.mark_interval();
        let first_mark = (self.first_second / interval).ceil();
        let mut marks = Vec::new();
        for mark in 0..16 {
            let seconds = (first_mark + mark as f32) * interval;
            let x = self.point(canvas, seconds, 0.0).x;
            let area = rect(x - MARGIN + 1.0, canvas.min.y, 2.0 * MARGIN - 2.0, RULER);
            if area.max.x <= canvas.max.x {
                marks.push((seconds, area));
            }
        }
        marks
    }

    fn draw_ruler(&self, gfx: &mut Gfx, mut canvas: Rect) {
        let marks = self.marks(canvas);
        gfx.fill(canvas.cut_top(RULER), CANVAS_COLOR);
        for (seconds, area) in marks {
            gfx.text(&clock_text(ticks(seconds)), Font::new(12.0, MUTED), area);
        }
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        game: &str,
        draft: &Draft,
        canvas: Rect,
        cursor: Option<Vec2>,
    ) {
        let chart = self.chart(canvas);
        let lane_area = |lane: usize| {
            let height = chart.height() / self.lanes.len() as f32;
            rect(
                canvas.min.x,
                chart.min.y + height * lane as f32,
                canvas.width(),
                height,
            )
        };
        if let Some(ground) = draft.number("tuning/groundY") {
            let sky = Rect {
                max: chart.at(1.0, ground / SCREEN.y),
                ..chart
            };
            gfx.fill(sky, SKY);
        }
        for lane in (0..self.lanes.len()).step_by(2) {
            gfx.fill(lane_area(lane), Color::WHITE.faded(0.05));
        }
        for (_, label) in self.marks(canvas) {
            let top = label.at(0.5, 1.0);
            gfx.line(top, vec2(top.x, canvas.max.y), 1.0, CREAM.faded(0.15));
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let is_selected = self.selected == Some(index);
            if self.lanes.is_empty() {
                self.draw_gate(gfx, canvas, entry, is_selected);
            } else {
                self.draw_wave(gfx, canvas, entry, is_selected);
            }
        }
        if !self.lanes.is_empty() {
            self.draw_wave_captions(gfx, canvas);
        }
        for (lane, name) in self.lanes.iter().enumerate() {
            let mut area = lane_area(lane).cut_left(LANE_NAMES);
            gfx.fill(area, INK);
            let icon = area
                .cut_left(area.height().min(28.0) + 4.0)
                .grown(-2.0, 0.0);
            if let Some(path) = &self.pictures[lane] {
                let sprite = picture(gfx, game, path);
                gfx.draw(sprite.filling(icon.fit(sprite.size)));
            }
            // Chinese fills its whole line, and would touch the next lane's name.
            let area = area.grown(0.0, -1.5);
            gfx.text(&keyword(name), Font::new(13.0, CREAM).left(), area);
        }
        if let Some(at) = cursor
            && self.editable_area(canvas).contains(at)
        {
            gfx.line(vec2(at.x, chart.min.y), vec2(at.x, chart.max.y), 1.5, PINK);
        }
        self.draw_ruler(gfx, canvas);
    }
}
