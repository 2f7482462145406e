//! Where the board, its two scrolls and the boosters go, on a wide screen or an upright one.

use crate::engine::math::{IVec2, Rect, Vec2, rect, vec2};
use crate::games::sword_match::rules::{Booster, CELL, SwordMatch};

const MAX_CELL_SIZE: f32 = 72.0;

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

/// In these two, `board` is all the room that there is for it.
const UPRIGHT: Layout = Layout {
    board: rect(26.0, 338.0, 488.0, 476.0),
    zoom: 1.0,
    goals: rect(14.0, 76.0, 310.0, 246.0),
    moves: rect(336.0, 76.0, 190.0, 246.0),
    note: rect(14.0, 842.0, 310.0, 84.0),
    boosters: rect(336.0, 852.0, 190.0, 64.0),
};
const WIDE: Layout = Layout {
    board: rect(246.0, 24.0, 468.0, 456.0),
    zoom: 1.0,
    goals: rect(22.0, 72.0, 200.0, 310.0),
    moves: rect(738.0, 72.0, 200.0, 310.0),
    note: rect(22.0, 392.0, 200.0, 104.0),
    boosters: rect(738.0, 392.0, 200.0, 64.0),
};

impl Layout {
    pub fn new(screen: Rect, state: &SwordMatch) -> Self {
        let panels = if screen.height() > screen.width() {
            UPRIGHT
        } else {
            WIDE
        };
        let cells = state.board.size().as_vec2();
        let cell = (panels.board.size() / cells)
            .min_element()
            .min(MAX_CELL_SIZE);
        Self {
            board: Rect::centred(panels.board.centre(), cells * cell),
            zoom: cell / CELL,
            ..panels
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
            .column(booster.index(), Booster::ALL.len(), 6.0)
    }

    /// A point of the screen, in cells.
    pub fn in_cells(&self, at: Vec2) -> Vec2 {
        (at - self.board.min) / self.zoom / CELL
    }
}

/// Over the scrolls, and clear of the board.
pub fn briefing_room(screen: Rect) -> Rect {
    if screen.height() > screen.width() {
        rect(14.0, 76.0, 512.0, 246.0)
    } else {
        rect(6.0, 16.0, 226.0, 480.0)
    }
}

pub fn cell_area(at: IVec2) -> Rect {
    Rect::sized(vec2(CELL, CELL)).moved(at.as_vec2() * CELL)
}
