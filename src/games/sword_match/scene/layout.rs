//! Where the board, its two scrolls and the boosters go, on a wide screen or an upright one.

use crate::engine::math::{IVec2, Rect, Vec2, rect, vec2};
use crate::games::sword_match::rules::{Booster, CELL, SwordMatch};

const LARGEST_CELL: f32 = 72.0;

/// The board is drawn in the rules' own pixels, through a camera that this describes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    pub zoom: f32,
    pub goals: Rect,
    pub moves: Rect,
    pub note: Rect,
    boosters: Rect,
}

impl Layout {
    pub fn new(screen: Rect, state: &SwordMatch) -> Self {
        let [room, goals, moves, note, boosters] = match screen.height() > screen.width() {
            true => [
                rect(26.0, 338.0, 488.0, 476.0),
                rect(14.0, 76.0, 310.0, 246.0),
                rect(336.0, 76.0, 190.0, 246.0),
                rect(14.0, 842.0, 310.0, 84.0),
                rect(336.0, 852.0, 190.0, 64.0),
            ],
            false => [
                rect(246.0, 24.0, 468.0, 456.0),
                rect(22.0, 72.0, 200.0, 310.0),
                rect(738.0, 72.0, 200.0, 310.0),
                rect(22.0, 392.0, 200.0, 104.0),
                rect(738.0, 392.0, 200.0, 64.0),
            ],
        };
        let cells = state.board.size().as_vec2();
        let cell = (room.size() / cells).min_element().min(LARGEST_CELL);
        Self {
            board: Rect::centred(room.centre(), cells * cell),
            zoom: cell / CELL,
            goals,
            moves,
            note,
            boosters,
        }
    }

    /// For the level's name, over the goals.
    pub fn title(&self) -> Rect {
        rect(
            self.goals.min.x,
            self.goals.min.y - 50.0,
            self.goals.width(),
            40.0,
        )
    }

    pub fn booster(&self, booster: Booster) -> Rect {
        self.boosters
            .column(booster as usize, Booster::ALL.len(), 6.0)
    }

    /// A point of the screen, in cells.
    pub fn in_cells(&self, at: Vec2) -> Vec2 {
        (at - self.board.min) / self.zoom / CELL
    }
}

pub fn cell_area(at: IVec2) -> Rect {
    Rect::sized(vec2(CELL, CELL)).moved(at.as_vec2() * CELL)
}
