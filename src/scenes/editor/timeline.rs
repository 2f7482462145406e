//! The timeline: entries by their time, in a lane for each enemy, or as gaps at their heights.

use super::draft::rounded;
use super::{Draft, Pointer};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::updater::{clock_text, ticks};
use crate::gfx::{Font, Gfx};
use crate::level::words::same;
use crate::shell::toolbox::Track;
use crate::shell::{PointerPhase, picture};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};

pub const LANE_KEY: &str = "enemy";
const RULER: f32 = 22.0;
const LANE_NAMES: f32 = 118.0;
const GRIP: f32 = 11.0;
const PIPE: Color = Color::hex(0x2fbf8f);
const SKY: Color = Color::hex(0x3d6fa6);

struct Entry {
    at: f32,
    /// When one that repeats stops.
    until: Option<f32>,
    /// From 0 at the top of the chart to 1.
    height: f32,
    gap: f32,
    coin: Option<f32>,
    caption: String,
}

pub struct Timeline {
    pub track: Track,
    pub lanes: Vec<String>,
    pictures: Vec<Option<String>>,
    entries: Vec<Entry>,
    pub selected: Option<usize>,
    /// Where the pointer went down, until it comes up.
    grabbed_at: Option<Vec2>,
    first_second: f32,
    seconds_shown: f32,
}

impl Timeline {
    pub fn new(track: Track) -> Self {
        Self {
            seconds_shown: track.seconds_shown,
            track,
            lanes: Vec::new(),
            pictures: Vec::new(),
            entries: Vec::new(),
            selected: None,
            grabbed_at: None,
            first_second: 0.0,
        }
    }

    pub fn refresh(&mut self, draft: &Draft) {
        let kinds = self.track.lanes.iter().flat_map(|table| {
            draft.merged(&table.key).as_object().into_iter().flatten().map(move |kind| (table, kind))
        });
        (self.lanes, self.pictures) =
            kinds.map(|(table, (name, kind))| (name.clone(), table.picture(kind))).unzip();
        let entry = |index| {
            let path = |key: &str| format!("{}/{index}/{key}", self.track.key);
            let (number, enemy) = (|key| draft.number(&path(key)), draft.value(&path(LANE_KEY)));
            let lane = self.lanes.iter().position(|name| same(name, enemy.as_str().unwrap_or_default()));
            let marks = ["sway", "close", "wind", "flip", "elite"]
                .into_iter()
                .filter(|key| ![None, Some(false.into())].contains(&draft.document.get(&path(key))));
            Entry {
                at: number("at").unwrap_or(0.0),
                until: number("every").map(|_| number("until").unwrap_or(f32::MAX)),
                height: lane.map_or(number("y").unwrap_or(0.0) / SCREEN.y, |lane| {
                    (lane as f32 + 0.5) / self.lanes.len() as f32
                }),
                gap: number("gap").or(draft.number("tuning/gap")).unwrap_or(0.0) / SCREEN.y,
                coin: number("coin").map(|y| y / SCREEN.y),
                caption: number("count")
                    .map(|count| format!("×{count}"))
                    .into_iter()
                    .chain(marks.map(String::from))
                    .collect::<Vec<_>>()
                    .join(" "),
            }
        };
        self.entries = (0..draft.count(&self.track.key)).map(entry).collect();
        self.selected = self.selected.filter(|&index| index < self.entries.len());
    }

    fn chart(&self, mut canvas: Rect) -> Rect {
        canvas.cut_top(RULER);
        canvas.cut_left(if self.lanes.is_empty() { 12.0 } else { LANE_NAMES + GRIP });
        canvas
    }

    pub fn seconds_at(&self, canvas: Rect, x: f32) -> f32 {
        let chart = self.chart(canvas);
        (self.first_second + (x - chart.min.x) / chart.width() * self.seconds_shown).max(0.0)
    }

    fn point(&self, canvas: Rect, seconds: f32, height: f32) -> Vec2 {
        self.chart(canvas).at(((seconds - self.first_second) / self.seconds_shown).clamp(-1.0, 2.0), height)
    }

    pub fn pan(&mut self, canvas: Rect, pixels: Vec2) {
        self.first_second =
            (self.first_second - pixels.x / self.chart(canvas).width() * self.seconds_shown).max(0.0);
    }

    pub fn zoom(&mut self, canvas: Rect, about: Vec2, factor: f32) {
        let (fixed, seconds) =
            (self.seconds_at(canvas, about.x), (self.seconds_shown / factor).clamp(4.0, 3600.0));
        (self.first_second, self.seconds_shown) =
            ((fixed - (fixed - self.first_second) * seconds / self.seconds_shown).max(0.0), seconds);
    }

    /// The seconds between the ruler's marks.
    fn mark_interval(&self) -> f32 {
        [1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0]
            .into_iter()
            .find(|interval| interval * 14.0 > self.seconds_shown)
            .unwrap_or(300.0)
    }

    fn move_to(&self, draft: &mut Draft, canvas: Rect, index: usize, at: Vec2) {
        let (chart, path, snap) = (
            self.chart(canvas),
            |key: &str| format!("{}/{index}/{key}", self.track.key),
            self.mark_interval() / 10.0,
        );
        let (height, seconds) = (
            ((at.y - chart.min.y) / chart.height()).clamp(0.0, 0.999),
            (self.seconds_at(canvas, at.x) / snap).round() * snap,
        );
        if let Some((until, start)) = draft.number(&path("until")).zip(draft.number(&path("at"))) {
            draft.set(&path("until"), rounded(until + seconds - start));
        }
        draft.set(&path("at"), rounded(seconds));
        match self.lanes.get((height * self.lanes.len() as f32) as usize) {
            Some(lane) => draft.set(&path(LANE_KEY), lane.as_str()),
            None => draft.set(&path("y"), rounded((height * SCREEN.y / 5.0).round() * 5.0)),
        }
    }

    pub fn hear(&mut self, draft: &mut Draft, canvas: Rect, Pointer { phase, at, .. }: Pointer) {
        match (phase, self.selected, self.grabbed_at) {
            (PointerPhase::Down, ..) if self.chart(canvas).grown(GRIP, 0.0).contains(at) => {
                let is_under = |entry: &Entry| {
                    let offset = (self.point(canvas, entry.at, entry.height) - at).abs();
                    offset.x < GRIP && (self.lanes.is_empty() || offset.y < GRIP)
                };
                let index = self.entries.iter().rposition(is_under).unwrap_or_else(|| {
                    draft
                        .set(&format!("{}/{}", self.track.key, self.entries.len()), self.track.fresh.clone());
                    self.move_to(draft, canvas, self.entries.len(), at);
                    self.entries.len()
                });
                (self.selected, self.grabbed_at) = (Some(index), Some(at));
            }
            // A click that only chooses an entry must not nudge it.
            (PointerPhase::Move, Some(index), Some(start)) if start.distance(at) > 4.0 => {
                self.grabbed_at = Some(Vec2::MAX);
                self.move_to(draft, canvas, index, at);
            }
            (PointerPhase::Up, ..) => self.grabbed_at = None,
            _ => {}
        }
    }

    fn draw_entry(&self, gfx: &mut Gfx, canvas: Rect, index: usize) {
        let (entry, chart, is_selected) =
            (&self.entries[index], self.chart(canvas), self.selected == Some(index));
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
            let before =
                self.entries.iter().map(|other| other.at).filter(|&time| time < entry.at).fold(0.0, f32::max);
            let coin = entry.coin.map(|height| self.point(canvas, (before + entry.at) / 2.0, height));
            coin.into_iter().for_each(|at| gfx.rounded(Rect::centred(at, Vec2::splat(13.0)), 6.5, GOLD));
            return gfx.text(&entry.caption, theme::hud(13.0), Rect::centred(at, vec2(48.0, 56.0)));
        }
        if let Some(until) = entry.until {
            gfx.line(at, self.point(canvas, until, entry.height), 5.0, color.faded(0.4));
        }
        gfx.rounded(Rect::centred(at, Vec2::splat(13.0)), 6.5, color);
        gfx.text(&entry.caption, theme::hud(12.0).left(), rect(at.x + 9.0, at.y - 9.0, 80.0, 18.0));
    }

    pub fn draw(&self, gfx: &mut Gfx, draft: &Draft, canvas: Rect, pointer: Vec2) {
        let (chart, interval) = (self.chart(canvas), self.mark_interval());
        let lane_area = |lane: usize| {
            let height = chart.height() / self.lanes.len() as f32;
            rect(canvas.min.x, chart.min.y + height * lane as f32, canvas.width(), height)
        };
        if let Some(ground) = draft.number("tuning/groundY") {
            gfx.fill(Rect { max: chart.at(1.0, ground / SCREEN.y), ..chart }, SKY);
        }
        (0..self.lanes.len()).step_by(2).for_each(|lane| gfx.fill(lane_area(lane), Color::WHITE.faded(0.05)));
        for seconds in (0..16).map(|mark| ((self.first_second / interval).ceil() + mark as f32) * interval) {
            let top = self.point(canvas, seconds, 0.0);
            gfx.line(top, vec2(top.x, chart.max.y), 1.0, CREAM.faded(0.15));
            gfx.label(&clock_text(ticks(seconds)), Font::new(12.0, MUTED), top - vec2(0.0, RULER / 2.0));
        }
        (0..self.entries.len()).for_each(|index| self.draw_entry(gfx, canvas, index));
        for (lane, name) in self.lanes.iter().enumerate() {
            let mut area = lane_area(lane).cut_left(LANE_NAMES);
            gfx.fill(area, INK);
            let icon = area.cut_left(area.height().min(28.0) + 4.0).grown(-2.0, 0.0);
            if let Some(sprite) = self.pictures[lane].as_ref().map(|path| picture(gfx, draft.game, path)) {
                gfx.draw(sprite.filling(icon.fit(sprite.size)));
            }
            gfx.text(name, Font::new(13.0, CREAM).left(), area);
        }
        if chart.contains(pointer) {
            gfx.line(vec2(pointer.x, chart.min.y), vec2(pointer.x, chart.max.y), 1.5, PINK);
        }
    }
}
