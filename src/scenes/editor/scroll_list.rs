//! Cells of one size in an area that scrolls.

use crate::engine::math::{Rect, rect};
use crate::gfx::Gfx;
use crate::ui::theme::MUTED;

#[derive(Default)]
pub struct ScrollList {
    pub area: Rect,
    count: usize,
    columns: usize,
    row_height: f32,
    /// How much is hidden above the area, in pixels.
    offset: f32,
}

impl ScrollList {
    pub fn lay_out(&mut self, area: Rect, count: usize, columns: usize, row_height: f32) {
        self.area = area;
        self.count = count;
        self.columns = columns;
        self.row_height = row_height;
        self.scroll_by(0.0);
    }

    fn height(&self) -> f32 {
        self.count.div_ceil(self.columns) as f32 * self.row_height
    }

    pub fn can_scroll(&self) -> bool {
        self.height() > self.area.height()
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        let hidden = (self.height() - self.area.height()).max(0.0);
        self.offset = (self.offset + pixels).clamp(0.0, hidden);
    }

    /// Brings a cell to the middle, unless all of it shows already.
    pub fn reveal(&mut self, index: usize) {
        let cell = self.cell(index);
        if cell.min.y < self.area.min.y || cell.max.y > self.area.max.y {
            self.scroll_by(cell.centre().y - self.area.centre().y);
        }
    }

    fn cell(&self, index: usize) -> Rect {
        let top = self.area.min.y + (index / self.columns) as f32 * self.row_height - self.offset;
        let row = rect(self.area.min.x, top, self.area.width(), self.row_height);
        row.column(index % self.columns, self.columns, 0.0)
    }

    fn cells_in_view(&self) -> impl Iterator<Item = (usize, Rect)> {
        let first_row = (self.offset / self.row_height) as usize;
        let end_row = ((self.offset + self.area.height()) / self.row_height).ceil() as usize;
        let end = (end_row * self.columns).min(self.count);
        (first_row * self.columns..end).map(|index| (index, self.cell(index)))
    }

    /// The part of each cell that can be pressed. A mere sliver cannot.
    pub fn targets(&self) -> Vec<(usize, Rect)> {
        let mut targets = Vec::new();
        for (index, cell) in self.cells_in_view() {
            if self.area.contains(cell.centre()) {
                let shown = Rect {
                    min: self.area.nearest_to(cell.min),
                    max: self.area.nearest_to(cell.max),
                };
                targets.push((index, shown));
            }
        }
        targets
    }

    /// Draws the cells that show, and a scrollbar at their right.
    pub fn draw(&self, gfx: &mut Gfx, mut draw_cell: impl FnMut(&mut Gfx, usize, Rect)) {
        gfx.clipped(self.area, |gfx| {
            for (index, cell) in self.cells_in_view() {
                draw_cell(gfx, index, cell);
            }
        });
        if self.can_scroll() {
            let room = self.area.height();
            let length = (room * room / self.height()).max(16.0);
            let top = self.area.min.y + (room - length) * self.offset / (self.height() - room);
            gfx.rounded(rect(self.area.max.x + 1.0, top, 4.0, length), 2.0, MUTED);
        }
    }
}
