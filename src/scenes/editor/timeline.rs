//! The timeline: entries by their time, in a lane for each enemy, or as gaps at their heights.

use super::draft::rounded;
use super::{Draft, Pointer};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::editor_palette::TimelinePalette;
use crate::input::PointerPhase;
use crate::level::words::same;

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
        let kinds = self.track.lanes.iter().flat_map(|table| {
            draft
                .merged(&table.key)
                .as_object()
                .into_iter()
                .flatten()
                .map(move |kind| (table, kind))
        });
        (self.lanes, self.pictures) = kinds
            .map(|(table, (name, kind))| (name.clone(), table.picture(kind)))
            .unzip();
        let entry = |index| {
            let path = |key: &str| format!("{}/{index}/{key}", self.track.key);
            let (number, enemy) = (|key| draft.number(&path(key)), draft.value(&path(LANE_KEY)));
            let lane = self
                .lanes
                .iter()
                .position(|name| same(name, enemy.as_str().unwrap_or_default()));
            let marks = self.track.marks.iter().filter(|key| {
                ![None, Some(false.into())].contains(&draft.document.get(&path(key)))
            });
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
                    .chain(marks.cloned())
                    .collect::<Vec<_>>()
                    .join(" "),
            }
        };
        self.entries = (0..draft.count(&self.track.key)).map(entry).collect();
        self.selected = self.selected.filter(|&index| index < self.entries.len());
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
        self.chart(canvas).at(
            ((seconds - self.first_second) / self.seconds_shown).clamp(-1.0, 2.0),
            height,
        )
    }

    pub fn pan(&mut self, canvas: Rect, pixels: Vec2) {
        self.first_second = (self.first_second
            - pixels.x / self.chart(canvas).width() * self.seconds_shown)
            .max(0.0);
    }

    pub fn zoom(&mut self, canvas: Rect, about: Vec2, factor: f32) {
        let (fixed, seconds) = (
            self.seconds_at(canvas, about.x),
            (self.seconds_shown / factor).clamp(4.0, 3600.0),
        );
        (self.first_second, self.seconds_shown) = (
            (fixed - (fixed - self.first_second) * seconds / self.seconds_shown).max(0.0),
            seconds,
        );
    }

    /// The seconds between the ruler's marks.
    pub fn mark_interval(&self) -> f32 {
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

    pub fn on_input(
        &mut self,
        draft: &mut Draft,
        canvas: Rect,
        Pointer { phase, at, .. }: Pointer,
    ) {
        match (phase, self.selected, self.grabbed_at) {
            (PointerPhase::Down, ..) if self.chart(canvas).grown(GRIP, 0.0).contains(at) => {
                let is_under = |entry: &Entry| {
                    let offset = (self.point(canvas, entry.at, entry.height) - at).abs();
                    offset.x < GRIP && (self.lanes.is_empty() || offset.y < GRIP)
                };
                let index = self.entries.iter().rposition(is_under).unwrap_or_else(|| {
                    draft.set(
                        &format!("{}/{}", self.track.key, self.entries.len()),
                        self.track.fresh.clone(),
                    );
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
}
