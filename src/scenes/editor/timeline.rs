//! The timeline: entries by their time, in a lane for each enemy, or as gaps at their heights.

use super::draft::rounded;
use super::{Draft, Pointer};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::editor_palette::TimelinePalette;
use crate::input::PointerPhase;
use crate::level::words::same;
use serde_json::Value;

pub const LANE_KEY: &str = "enemy";
pub const RULER: f32 = 22.0;
pub const LANE_NAMES: f32 = 118.0;
const GRIP: f32 = 11.0;

pub struct Entry {
    pub at: f32,
    /// When one that repeats stops.
    pub until: Option<f32>,
    /// From 0 at the top of the chart to 1.
    pub height: f32,
    pub gap: f32,
    pub coin: Option<f32>,
    pub caption: String,
}

pub struct Timeline {
    pub track: TimelinePalette,
    pub lanes: Vec<String>,
    pub pictures: Vec<Option<String>>,
    pub entries: Vec<Entry>,
    pub selected: Option<usize>,
    /// Where the pointer went down, until it comes up.
    grabbed_at: Option<Vec2>,
    pub first_second: f32,
    seconds_shown: f32,
}

impl Timeline {
    pub fn new(track: TimelinePalette) -> Self {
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
        self.lanes.clear();
        self.pictures.clear();
        if let Some(table) = &self.track.lanes
            && let Some(kinds) = draft.merged(&table.key).as_object()
        {
            for (name, kind) in kinds {
                self.lanes.push(name.clone());
                self.pictures.push(table.picture(kind));
            }
        }
        let count = draft.count(&self.track.key);
        self.entries = (0..count)
            .map(|index| self.read_entry(draft, index))
            .collect();
        self.selected = self.selected.filter(|&index| index < self.entries.len());
    }

    /// Where `key` of an entry is written in the level.
    fn path(&self, index: usize, key: &str) -> String {
        format!("{}/{index}/{key}", self.track.key)
    }

    fn read_entry(&self, draft: &Draft, index: usize) -> Entry {
        let number = |key: &str| draft.number(&self.path(index, key));
        let enemy = draft.value(&self.path(index, LANE_KEY));
        let enemy = enemy.as_str().unwrap_or_default();
        let height = match self.lanes.iter().position(|name| same(name, enemy)) {
            Some(lane) => (lane as f32 + 0.5) / self.lanes.len() as f32,
            None => number("y").unwrap_or(0.0) / SCREEN.y,
        };
        let repeats = number("every").is_some();
        Entry {
            at: number("at").unwrap_or(0.0),
            until: repeats.then(|| number("until").unwrap_or(f32::MAX)),
            height,
            gap: number("gap").or(draft.number("tuning/gap")).unwrap_or(0.0) / SCREEN.y,
            coin: number("coin").map(|y| y / SCREEN.y),
            caption: self.caption(draft, index),
        }
    }

    /// An entry's count, and the marks that it has turned on.
    fn caption(&self, draft: &Draft, index: usize) -> String {
        let mut words = Vec::new();
        if let Some(count) = draft.number(&self.path(index, "count")) {
            words.push(format!("×{count}"));
        }
        for mark in &self.track.marks {
            let value = draft.document.get(&self.path(index, mark));
            if !matches!(value, None | Some(Value::Bool(false))) {
                words.push(mark.clone());
            }
        }
        words.join(" ")
    }

    pub fn chart(&self, mut canvas: Rect) -> Rect {
        canvas.cut_top(RULER);
        canvas.cut_left(if self.lanes.is_empty() {
            12.0
        } else {
            LANE_NAMES + GRIP
        });
        canvas
    }

    pub fn seconds_at(&self, canvas: Rect, x: f32) -> f32 {
        let chart = self.chart(canvas);
        (self.first_second + (x - chart.min.x) / chart.width() * self.seconds_shown).max(0.0)
    }

    pub fn point(&self, canvas: Rect, seconds: f32, height: f32) -> Vec2 {
        let across = (seconds - self.first_second) / self.seconds_shown;
        self.chart(canvas).at(across.clamp(-1.0, 2.0), height)
    }

    pub fn pan(&mut self, canvas: Rect, pixels: Vec2) {
        let seconds = pixels.x / self.chart(canvas).width() * self.seconds_shown;
        self.first_second = (self.first_second - seconds).max(0.0);
    }

    pub fn zoom(&mut self, canvas: Rect, about: Vec2, factor: f32) {
        let fixed = self.seconds_at(canvas, about.x);
        let seconds_shown = (self.seconds_shown / factor).clamp(4.0, 3600.0);
        let before_fixed = (fixed - self.first_second) * seconds_shown / self.seconds_shown;
        self.first_second = (fixed - before_fixed).max(0.0);
        self.seconds_shown = seconds_shown;
    }

    /// The seconds between the ruler's marks.
    pub fn mark_interval(&self) -> f32 {
        [1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0]
            .into_iter()
            .find(|interval| interval * 14.0 > self.seconds_shown)
            .unwrap_or(300.0)
    }

    fn move_to(&self, draft: &mut Draft, canvas: Rect, index: usize, at: Vec2) {
        let path = |key: &str| self.path(index, key);
        let chart = self.chart(canvas);
        let snap = self.mark_interval() / 10.0;
        let height = ((at.y - chart.min.y) / chart.height()).clamp(0.0, 0.999);
        let seconds = (self.seconds_at(canvas, at.x) / snap).round() * snap;
        if let Some(until) = draft.number(&path("until"))
            && let Some(start) = draft.number(&path("at"))
        {
            draft.set(&path("until"), rounded(until + seconds - start));
        }
        draft.set(&path("at"), rounded(seconds));
        match self.lanes.get((height * self.lanes.len() as f32) as usize) {
            Some(lane) => draft.set(&path(LANE_KEY), lane.as_str()),
            None => draft.set(&path("y"), rounded((height * SCREEN.y / 5.0).round() * 5.0)),
        }
    }

    /// The topmost entry under a point of the screen.
    fn entry_at(&self, canvas: Rect, at: Vec2) -> Option<usize> {
        self.entries.iter().rposition(|entry| {
            let offset = (self.point(canvas, entry.at, entry.height) - at).abs();
            offset.x < GRIP && (self.lanes.is_empty() || offset.y < GRIP)
        })
    }

    /// Returns the new entry's index.
    fn add_entry(&self, draft: &mut Draft, canvas: Rect, at: Vec2) -> usize {
        let index = self.entries.len();
        let path = format!("{}/{index}", self.track.key);
        draft.set(&path, self.track.fresh.clone());
        self.move_to(draft, canvas, index, at);
        index
    }

    pub fn on_input(&mut self, draft: &mut Draft, canvas: Rect, pointer: Pointer) {
        let at = pointer.at;
        match pointer.phase {
            PointerPhase::Down if self.chart(canvas).grown(GRIP, 0.0).contains(at) => {
                let index = match self.entry_at(canvas, at) {
                    Some(index) => index,
                    None => self.add_entry(draft, canvas, at),
                };
                self.selected = Some(index);
                self.grabbed_at = Some(at);
            }
            PointerPhase::Move => {
                // A click that only chooses an entry must not nudge it.
                if let Some(index) = self.selected
                    && let Some(start) = self.grabbed_at
                    && start.distance(at) > 4.0
                {
                    // Far from everywhere, so that from now on every move counts.
                    self.grabbed_at = Some(Vec2::MAX);
                    self.move_to(draft, canvas, index, at);
                }
            }
            PointerPhase::Up => self.grabbed_at = None,
            _ => {}
        }
    }
}
