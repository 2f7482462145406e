//! Whichever of the two tools a game is edited with.

use super::form::{self, Field};
use super::grid::THINGS;
use super::painter::Painter;
use super::timeline::{LANE_KEY, Timeline};
use super::{Command, Draft, Pointer};
use crate::engine::math::{Rect, Vec2};
use crate::game::editor_palette::EditorPalette;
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

    pub fn on_input(&mut self, draft: &mut Draft, canvas: Rect, pointer: Pointer) {
        match self {
            Self::Map(painter) => painter.on_input(draft, canvas, pointer),
            Self::Timeline(timeline) => timeline.on_input(draft, canvas, pointer),
            Self::Blank => {}
        }
    }

    /// Selects the tool or the swatch that `command` chooses, if any.
    pub fn select_tool(&mut self, command: Command) {
        match (self, command) {
            (Self::Map(painter), Command::Tool(tool)) => painter.tool = tool,
            (Self::Map(painter), Command::Swatch(index)) => painter.choose_swatch(index),
            _ => {}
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
            return form::of_level(draft);
        };
        let lanes = match self {
            Self::Timeline(timeline) => Some((LANE_KEY, &timeline.lanes[..])),
            _ => None,
        };
        form::of_entry(draft, list, index, lanes)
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
