//! The timeline: entries by their time, in a lane for each enemy, or as gaps at their heights.

use super::draft::{Draft, rounded};
use super::gestures::Pointer;
use super::layout::FINGER;
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::editor_palette::TimelinePalette;
use crate::input::PointerPhase;
use crate::level::words::same;
use crate::text::keyword;
use serde_json::Value;

pub const LANE_KEY: &str = "enemy";
pub const RULER: f32 = 22.0;
pub const LANE_NAMES: f32 = 118.0;
/// Half the width of a label of the ruler, which the chart leaves free at each end.
pub const MARGIN: f32 = 22.0;
/// How near to an entry the mouse must be to take it.
const GRIP: f32 = 11.0;

/// What the pointer that is down is doing.
#[derive(Clone, Copy)]
pub enum Grab {
    /// It went down here, on the chosen entry. A click that only chooses one must not nudge it.
    Holding(Vec2),
    Moving,
    /// A finger on an empty place adds an entry if it lifts, and pans if it moves.
    Undecided,
    Panning,
}

pub struct Entry {
    pub at: f32,
    /// When one that repeats stops.
    pub until: Option<f32>,
    /// From 0 at the top of the chart to 1.
    pub height: f32,
    pub gap: f32,
    pub coin: Option<f32>,
    pub caption: String,
    enemy: String,
}

pub struct Timeline {
    pub track: TimelinePalette,
    pub lanes: Vec<String>,
    pub pictures: Vec<Option<String>>,
    pub entries: Vec<Entry>,
    pub selected: Option<usize>,
    pub grab: Option<Grab>,
    pub is_sized_for_fingers: bool,
    /// How much of the lanes is hidden above the canvas, in pixels.
    scroll: f32,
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
            grab: None,
            is_sized_for_fingers: false,
            scroll: 0.0,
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

    pub fn placed_enemies(&self) -> Vec<&str> {
        self.entries
            .iter()
            .map(|entry| entry.enemy.as_str())
            .collect()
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
            // One whose enemy is unknown must still be there to be chosen.
            None if !self.lanes.is_empty() => 0.5 / self.lanes.len() as f32,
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
            enemy: enemy.into(),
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
                words.push(keyword(mark));
            }
        }
        words.join(" ")
    }

    /// Where entries are. Lanes that do not fit the canvas reach beyond it.
    pub fn chart(&self, mut canvas: Rect) -> Rect {
        canvas.cut_top(RULER);
        canvas.cut_left(MARGIN);
        canvas.cut_right(MARGIN);
        if !self.lanes.is_empty() {
            canvas.cut_left(LANE_NAMES - GRIP);
        }
        let hidden = self.hidden_height(canvas.height());
        canvas.max.y += hidden;
        canvas.moved(Vec2::NEG_Y * self.scroll.min(hidden))
    }

    fn hidden_height(&self, room: f32) -> f32 {
        let lane = if self.is_sized_for_fingers {
            FINGER
        } else {
            GRIP * 1.5
        };
        (self.lanes.len() as f32 * lane - room).max(0.0)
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
        let hidden = self.hidden_height(canvas.height() - RULER);
        self.scroll = (self.scroll - pixels.y).clamp(0.0, hidden);
    }

    /// Brings an entry to the middle of the canvas, unless it is in view already.
    pub fn look_at(&mut self, canvas: Rect, index: usize) {
        let Entry { at, height, .. } = self.entries[index];
        let point = self.point(canvas, at, height);
        if !self.editable_area(canvas).contains(point) {
            self.first_second = (at - self.seconds_shown / 2.0).max(0.0);
            self.pan(canvas, Vec2::Y * (canvas.centre().y - point.y));
        }
    }

    /// The canvas without the ruler and the lanes' names, which a drag pans.
    pub fn editable_area(&self, mut canvas: Rect) -> Rect {
        canvas.cut_top(RULER);
        if !self.lanes.is_empty() {
            canvas.cut_left(LANE_NAMES);
        }
        canvas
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

    /// The entry nearest to the pointer, if it is within reach. Of two at one place, the topmost.
    fn entry_at(&self, canvas: Rect, pointer: Pointer) -> Option<usize> {
        let reach = if pointer.is_finger {
            FINGER / 2.0
        } else {
            GRIP
        };
        let mut nearest = None;
        let mut least_distance = reach;
        for (index, entry) in self.entries.iter().enumerate() {
            let offset = (self.point(canvas, entry.at, entry.height) - pointer.at).abs();
            let distance = if self.lanes.is_empty() {
                offset.x
            } else {
                offset.max_element()
            };
            if distance <= least_distance {
                nearest = Some(index);
                least_distance = distance;
            }
        }
        nearest
    }

    /// Returns the new entry's index.
    fn add_entry(&self, draft: &mut Draft, canvas: Rect, at: Vec2) -> usize {
        let index = self.entries.len();
        let path = format!("{}/{index}", self.track.key);
        draft.set(&path, self.track.fresh.clone());
        self.move_to(draft, canvas, index, at);
        index
    }

    fn press(&mut self, draft: &mut Draft, canvas: Rect, pointer: Pointer) -> Grab {
        if !self.editable_area(canvas).contains(pointer.at) {
            return Grab::Panning;
        }
        self.selected = match self.entry_at(canvas, pointer) {
            Some(index) => Some(index),
            None if pointer.is_finger => return Grab::Undecided,
            None => Some(self.add_entry(draft, canvas, pointer.at)),
        };
        Grab::Holding(pointer.at)
    }

    pub fn on_input(&mut self, draft: &mut Draft, canvas: Rect, pointer: Pointer) {
        let at = pointer.at;
        self.grab = match (pointer.phase, self.grab) {
            (PointerPhase::Down, _) => Some(self.press(draft, canvas, pointer)),
            (PointerPhase::Move, Some(Grab::Holding(start))) if start.distance(at) <= 4.0 => {
                self.grab
            }
            (PointerPhase::Move, Some(Grab::Holding(_) | Grab::Moving)) => {
                if let Some(index) = self.selected {
                    self.move_to(draft, canvas, index, at);
                }
                Some(Grab::Moving)
            }
            (PointerPhase::Move, Some(Grab::Undecided | Grab::Panning)) => {
                self.pan(canvas, pointer.moved);
                Some(Grab::Panning)
            }
            (PointerPhase::Up, Some(Grab::Undecided)) if pointer.moved == Vec2::ZERO => {
                self.selected = Some(self.add_entry(draft, canvas, at));
                None
            }
            _ => None,
        };
    }
}
