//! Where the board, its two scrolls and the boosters go, on a wide screen or an upright one.

use crate::engine::math::{IVec2, Rect, Vec2, rect, vec2};
use crate::games::sword_match::rules::{Booster, CELL, SwordMatch};

const MAX_CELL_SIZE: f32 = 72.0;
const MAX_RELIC_SIZE: f32 = 56.0;
pub const SCROLL_HEADING_HEIGHT: f32 = 32.0;

/// The board is drawn in the rules' own pixels, through a camera that this describes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    /// All the room that there is for the board.
    pub room: Rect,
    pub zoom: f32,
    pub goals: Rect,
    pub moves: Rect,
    pub note: Rect,
    boosters: Rect,
    /// A lesson lies over the boosters.
    pub lesson: Rect,
}

const UPRIGHT: Layout = Layout {
    board: rect(0.0, 0.0, 0.0, 0.0),
    room: rect(26.0, 338.0, 488.0, 476.0),
    zoom: 1.0,
    goals: rect(14.0, 76.0, 310.0, 246.0),
    moves: rect(336.0, 76.0, 190.0, 246.0),
    note: rect(14.0, 838.0, 310.0, 92.0),
    boosters: rect(336.0, 852.0, 190.0, 64.0),
    lesson: rect(14.0, 838.0, 512.0, 92.0),
};
const WIDE: Layout = Layout {
    board: rect(0.0, 0.0, 0.0, 0.0),
    room: rect(246.0, 24.0, 468.0, 456.0),
    zoom: 1.0,
    goals: rect(22.0, 72.0, 200.0, 310.0),
    moves: rect(738.0, 72.0, 200.0, 310.0),
    note: rect(8.0, 386.0, 222.0, 114.0),
    boosters: rect(738.0, 392.0, 200.0, 64.0),
    lesson: rect(732.0, 386.0, 222.0, 114.0),
};

impl Layout {
    pub fn new(screen: Rect, state: &SwordMatch) -> Self {
        let panels = if screen.height() > screen.width() {
            UPRIGHT
        } else {
            WIDE
        };
        let cells = state.board.size().as_vec2();
        let cell = (panels.room.size() / cells)
            .min_element()
            .min(MAX_CELL_SIZE);
        Self {
            board: Rect::centred(panels.room.centre(), cells * cell),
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

    /// The inside of the scroll of goals, under its heading.
    pub fn goals_room(&self) -> Rect {
        scroll_room(self.goals)
    }

    pub fn goal(&self, index: usize, count: usize) -> Rect {
        let mut room = self.goals_room();
        let height = (room.height() / count as f32).min(72.0);
        room.cut_top(height * index as f32);
        room.cut_top(height)
    }

    /// In a climb, relics take the place of the goals. They shrink until all fit.
    pub fn relic(&self, index: usize, count: usize) -> Rect {
        let room = self.goals_room().grown(4.0, 0.0);
        let mut columns = (room.width() / MAX_RELIC_SIZE).ceil() as usize;
        while count.div_ceil(columns) as f32 * room.width() / columns as f32 > room.height() {
            columns += 1;
        }
        let side = room.width() / columns as f32;
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::sized(Vec2::splat(side)).moved(room.min + place * side)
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

/// The inside of a scroll, under its heading.
pub fn scroll_room(scroll: Rect) -> Rect {
    let mut inside = scroll.grown(-20.0, -24.0);
    inside.cut_top(SCROLL_HEADING_HEIGHT);
    inside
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
