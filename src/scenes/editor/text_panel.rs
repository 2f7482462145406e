//! Shows the file's own text in place of the canvas. A click on a line edits it.

use super::Editor;
use super::commands::Command;
use crate::engine::math::{Rect, rect};
use crate::gfx::{Font, Gfx};
use crate::level::words::printable;
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{CREAM, MUTED, PINK, TEAL};

const FONT_SIZE: f32 = 14.0;
const GUTTER: f32 = 48.0;

fn shown(text: &str) -> String {
    printable(&text.replace('\t', "    "))
}

impl Editor {
    pub(super) fn text_widgets(&self) -> Vec<Widget<Command>> {
        let mut widgets = Vec::new();
        for (index, area) in self.lists.text.targets() {
            let number = self.text_rows.rows[index].line_number;
            let label = tr!("editor-line", number = number);
            widgets.push(Widget::button(area, label, Command::TextRow(index)));
        }
        widgets
    }

    pub(super) fn draw_text(&self, gfx: &mut Gfx) {
        self.lists
            .text
            .draw(gfx, |gfx, index, cell| self.draw_text_row(gfx, index, cell));
    }

    fn draw_text_row(&self, gfx: &mut Gfx, index: usize, mut area: Rect) {
        let text = self.draft.document.text();
        let row = &self.text_rows.rows[index];
        if self.is_hovered(Command::TextRow(index)) {
            gfx.fill(area, TEAL.faded(0.2));
        }
        let left = area.min.x + GUTTER;
        if let Some(bytes) = &self.problem.bytes
            && self.text_rows.row_at(bytes.start) == index
        {
            let width_to = |end: usize| {
                let part = &text[row.bytes.start..end.min(row.bytes.end)];
                gfx.text_width(&shown(part), FONT_SIZE)
            };
            let from = width_to(bytes.start);
            let width = (width_to(bytes.end) - from).max(4.0);
            gfx.fill(area, PINK.faded(0.15));
            gfx.fill(
                rect(left + from, area.min.y, width, area.height()),
                PINK.faded(0.5),
            );
        }
        let gutter = area.cut_left(GUTTER - 8.0);
        if row.bytes.start == row.line.start {
            let number = row.line_number.to_string();
            gfx.text(&number, Font::new(12.0, MUTED).right(), gutter);
        }
        // Wider than any row, so that none is wrapped or shrunk away from its mark.
        let room = rect(left, area.min.y, 2000.0, area.height());
        let font = Font::new(FONT_SIZE, CREAM).left();
        gfx.text(&shown(&text[row.bytes.clone()]), font, room);
    }
}
