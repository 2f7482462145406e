//! Pearls, which are brought down to the bottom of the board.

use super::{Cell, Event, Level, SwordMatch};
use crate::engine::math::IVec2;

impl SwordMatch {
    pub fn pearls(&self) -> Vec<IVec2> {
        self.board.cells_where(|tile| tile.cell == Cell::Pearl)
    }

    /// A pearl must reach the last open cell of its column, so whatever stands there has to go first.
    pub(super) fn deliver_pearls(&mut self, level: &Level, events: &mut Vec<Event>) {
        for at in self.pearls() {
            if self.board.next_open_cell(at, IVec2::Y).is_none() {
                self.board[at] = Cell::Empty.into();
                self.has_gaps = true;
                self.add_score(level.tuning.kill_score);
                events.push(Event::Delivered(at));
            }
        }
    }
}
