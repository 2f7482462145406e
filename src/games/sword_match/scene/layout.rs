//! Where the board and its two scrolls go, on a wide screen or an upright one.

use crate::engine::math::{IVec2, Rect, Vec2, rect, vec2};
use crate::games::sword_match::rules::CELL;

const LARGEST_CELL: f32 = 72.0;

/// The board is drawn in the rules' own pixels, through a camera that this describes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    pub zoom: f32,
    pub goals: Rect,
    pub moves: Rect,
}

impl Layout {
    pub fn new(screen: Rect, cells: IVec2) -> Self {
        let (room, goals, moves) = match screen.height() > screen.width() {
            true => (
                rect(22.0, 360.0, 496.0, 540.0),
                rect(14.0, 84.0, 310.0, 246.0),
                rect(336.0, 84.0, 190.0, 246.0),
            ),
            false => (
                rect(252.0, 26.0, 456.0, 456.0),
                rect(22.0, 76.0, 200.0, 330.0),
                rect(738.0, 76.0, 200.0, 330.0),
            ),
        };
        let cell = (room.size() / cells.as_vec2()).min_element().min(LARGEST_CELL);
        Self { board: Rect::centred(room.centre(), cells.as_vec2() * cell), zoom: cell / CELL, goals, moves }
    }

    /// For the level's name, over the goals.
    pub fn title(&self) -> Rect {
        rect(self.goals.min.x, self.goals.min.y - 50.0, self.goals.width(), 40.0)
    }

    /// A point of the screen, in cells.
    pub fn in_cells(&self, at: Vec2) -> Vec2 {
        (at - self.board.min) / self.zoom / CELL
    }
}

pub fn cell_area(at: IVec2) -> Rect {
    Rect::sized(vec2(CELL, CELL)).moved(at.as_vec2() * CELL)
}
