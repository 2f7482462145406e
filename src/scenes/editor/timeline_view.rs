//! How the timeline is drawn.

use super::Draft;
use super::timeline::{LANE_NAMES, RULER, Timeline};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::updater::{clock_text, ticks};
use crate::game::picture;
use crate::gfx::{Font, Gfx};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};

const PIPE: Color = Color::hex(0x2fbf8f);
const SKY: Color = Color::hex(0x3d6fa6);

impl Timeline {
    fn draw_entry(&self, gfx: &mut Gfx, canvas: Rect, index: usize) {
        let (entry, chart, is_selected) = (
            &self.entries[index],
            self.chart(canvas),
            self.selected == Some(index),
        );
        let (at, color) = (
            self.point(canvas, entry.at, entry.height),
            if is_selected {
                GOLD
            } else if self.lanes.is_empty() {
                PIPE
            } else {
                TEAL
            },
        );
        if self.lanes.is_empty() {
            let half = entry.gap * chart.height() / 2.0;
            gfx.rounded(
                Rect {
                    min: vec2(at.x - 9.0, chart.min.y),
                    max: vec2(at.x + 9.0, (at.y - half).max(chart.min.y)),
                },
                3.0,
                color,
            );
            gfx.rounded(
                Rect {
                    min: vec2(at.x - 9.0, (at.y + half).min(chart.max.y)),
                    max: vec2(at.x + 9.0, chart.max.y),
                },
                3.0,
                color,
            );
            let before = self
                .entries
                .iter()
                .map(|other| other.at)
                .filter(|&time| time < entry.at)
                .fold(0.0, f32::max);
            let coin = entry
                .coin
                .map(|height| self.point(canvas, (before + entry.at) / 2.0, height));
            coin.into_iter()
                .for_each(|at| gfx.rounded(Rect::centred(at, Vec2::splat(13.0)), 6.5, GOLD));
            return gfx.text(
                &entry.caption,
                theme::hud(13.0),
                Rect::centred(at, vec2(48.0, 56.0)),
            );
        }
        if let Some(until) = entry.until {
            gfx.line(
                at,
                self.point(canvas, until, entry.height),
                5.0,
                color.faded(0.4),
            );
        }
        gfx.rounded(Rect::centred(at, Vec2::splat(13.0)), 6.5, color);
        gfx.text(
            &entry.caption,
            theme::hud(12.0).left(),
            rect(at.x + 9.0, at.y - 9.0, 80.0, 18.0),
        );
    }

    pub fn draw(&self, gfx: &mut Gfx, draft: &Draft, canvas: Rect, pointer: Vec2) {
        let (chart, interval) = (self.chart(canvas), self.mark_interval());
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
            gfx.fill(
                Rect {
                    max: chart.at(1.0, ground / SCREEN.y),
                    ..chart
                },
                SKY,
            );
        }
        (0..self.lanes.len())
            .step_by(2)
            .for_each(|lane| gfx.fill(lane_area(lane), Color::WHITE.faded(0.05)));
        for seconds in
            (0..16).map(|mark| ((self.first_second / interval).ceil() + mark as f32) * interval)
        {
            let top = self.point(canvas, seconds, 0.0);
            gfx.line(top, vec2(top.x, chart.max.y), 1.0, CREAM.faded(0.15));
            gfx.label(
                &clock_text(ticks(seconds)),
                Font::new(12.0, MUTED),
                top - vec2(0.0, RULER / 2.0),
            );
        }
        (0..self.entries.len()).for_each(|index| self.draw_entry(gfx, canvas, index));
        for (lane, name) in self.lanes.iter().enumerate() {
            let mut area = lane_area(lane).cut_left(LANE_NAMES);
            gfx.fill(area, INK);
            let icon = area
                .cut_left(area.height().min(28.0) + 4.0)
                .grown(-2.0, 0.0);
            if let Some(sprite) = self.pictures[lane]
                .as_ref()
                .map(|path| picture(gfx, draft.game, path))
            {
                gfx.draw(sprite.filling(icon.fit(sprite.size)));
            }
            gfx.text(name, Font::new(13.0, CREAM).left(), area);
        }
        if chart.contains(pointer) {
            gfx.line(
                vec2(pointer.x, chart.min.y),
                vec2(pointer.x, chart.max.y),
                1.5,
                PINK,
            );
        }
    }
}
