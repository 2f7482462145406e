//! Whichever of the two tools a game is edited with.

use super::draft::Draft;
use super::form::{self, Field};
use super::gestures::Pointer;
use super::grid::THINGS;
use super::painter::Painter;
use super::timeline::{LANE_KEY, Timeline};
use crate::engine::math::{Rect, Vec2};
use crate::engine::message::Message;
use crate::game::editor_palette::EditorPalette;
use crate::level::words::same;
use serde_json::Value;

pub enum Surface {
    Map(Painter),
    Timeline(Timeline),
    /// A game with no `editor.json` has just the form.
    Blank,
}

impl Surface {
    pub fn of(game: &str) -> Self {
        match EditorPalette::of(game) {
            Some(EditorPalette::Grid(palette)) => Self::Map(Painter::new(palette)),
            Some(EditorPalette::Timeline(track)) => Self::Timeline(Timeline::new(track)),
            None => Self::Blank,
        }
    }

    pub fn refresh(&mut self, draft: &Draft) {
        match self {
            Self::Map(painter) => painter.refresh(draft),
            Self::Timeline(timeline) => timeline.refresh(draft),
            Self::Blank => {}
        }
    }

    /// Returns a notice of anything that was lost.
    pub fn on_input(
        &mut self,
        draft: &mut Draft,
        canvas: Rect,
        pointer: Pointer,
    ) -> Option<Message> {
        match self {
            Self::Map(painter) => return painter.on_input(draft, canvas, pointer),
            Self::Timeline(timeline) => timeline.on_input(draft, canvas, pointer),
            Self::Blank => {}
        }
        None
    }

    /// Ends a drag whose release will not come.
    pub fn let_go(&mut self) {
        match self {
            Self::Map(painter) => painter.drag = None,
            Self::Timeline(timeline) => timeline.grab = None,
            Self::Blank => {}
        }
    }

    pub fn size_for_fingers(&mut self) {
        if let Self::Timeline(timeline) = self {
            timeline.is_sized_for_fingers = true;
        }
    }

    /// Pans by `pixels`, and zooms by `factor` about a point.
    pub fn pan_and_zoom(&mut self, canvas: Rect, pixels: Vec2, about: Vec2, factor: f32) {
        match self {
            Self::Map(painter) => {
                painter.pan(canvas, pixels);
                painter.zoom(canvas, about, factor);
            }
            Self::Timeline(timeline) => {
                timeline.pan(canvas, pixels);
                timeline.zoom(canvas, about, factor);
            }
            Self::Blank => {}
        }
    }

    /// The list and the index of the chosen entry.
    pub fn selection(&self) -> Option<(&str, usize)> {
        match self {
            Self::Map(painter) => Some((THINGS, painter.selected?)),
            Self::Timeline(timeline) => Some((&timeline.track.key, timeline.selected?)),
            Self::Blank => None,
        }
    }

    /// Chooses the entry that these keys lead into, and brings it into view. Otherwise none is chosen.
    pub fn select_entry_at(&mut self, keys: &[String], canvas: Rect) {
        self.deselect();
        let [list, index, ..] = keys else {
            return;
        };
        let Ok(index) = index.parse::<usize>() else {
            return;
        };
        match self {
            Self::Map(painter) if same(list, THINGS) && index < painter.grid.things.len() => {
                painter.selected = Some(index);
                if let Some(start) = painter.grid.things[index].points.first() {
                    painter.look_at(canvas, start.as_ivec2());
                }
            }
            Self::Timeline(timeline)
                if same(list, &timeline.track.key) && index < timeline.entries.len() =>
            {
                timeline.selected = Some(index);
                timeline.look_at(canvas, index);
            }
            _ => {}
        }
    }

    pub fn deselect(&mut self) {
        match self {
            Self::Map(painter) => painter.selected = None,
            Self::Timeline(timeline) => timeline.selected = None,
            Self::Blank => {}
        }
    }

    /// The chosen entry's, or else the level's.
    pub fn fields(&self, draft: &Draft) -> Vec<Field> {
        let Some((list, index)) = self.selection() else {
            let placed = match self {
                Self::Map(painter) => painter.grid.placed_units(),
                Self::Timeline(timeline) => timeline.placed_enemies(),
                Self::Blank => Vec::new(),
            };
            let lists = match self {
                Self::Timeline(timeline) => &timeline.track.lists[..],
                _ => &[],
            };
            return form::of_level(draft, &placed, lists);
        };
        let lanes = match self {
            Self::Timeline(timeline) => Some((LANE_KEY, &timeline.lanes[..])),
            _ => None,
        };
        form::of_entry(draft, list, index, lanes)
    }

    pub fn has_preview(&self) -> bool {
        matches!(self, Self::Timeline(timeline) if timeline.track.has_preview)
    }

    pub fn can_start_elsewhere(&self) -> bool {
        match self {
            Self::Map(painter) => painter.palette.start.is_some(),
            Self::Timeline(_) => true,
            Self::Blank => false,
        }
    }

    /// The level, changed to begin under the pointer.
    pub fn starting_at(&self, draft: &Draft, canvas: Rect, pointer: Vec2) -> Option<Value> {
        if !canvas.contains(pointer) {
            return None;
        }
        let written = &draft.level.as_ref()?.info().written;
        match self {
            Self::Map(painter) => {
                let cell = painter.cell_at(canvas, pointer);
                painter.palette.starting_in(written, cell)
            }
            Self::Timeline(timeline) => {
                let seconds = timeline.seconds_at(canvas, pointer.x).into();
                timeline
                    .track
                    .skipping(written, draft.merged(&timeline.track.key), seconds)
            }
            Self::Blank => None,
        }
    }
}
