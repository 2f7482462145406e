//! The list of all that is wrong with the file.

use super::Editor;
use super::commands::Command;
use super::layout::SIDE;
use crate::engine::color::Color;
use crate::gfx::{Font, Gfx};
use crate::level::Problem;
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{self, CREAM, GOLD, INK, PINK, TEAL};

pub fn color_of(problem: &Problem) -> Color {
    if problem.is_error() { PINK } else { GOLD }
}

impl Editor {
    pub(super) fn problem_widgets(&self) -> Vec<Widget<Command>> {
        let mut widgets = Vec::new();
        for (index, area) in self.lists.problems.targets() {
            let label = self.problem_text(index);
            widgets.push(Widget::button(area, label, Command::Problem(index)));
        }
        widgets
    }

    pub(super) fn draw_problems(&self, gfx: &mut Gfx) {
        if self.draft.all_problems().next().is_none() {
            gfx.text(&tr!("editor-no-problems"), theme::NOTE, SIDE);
        }
        self.lists.problems.draw(gfx, |gfx, index, cell| {
            let Some(problem) = self.draft.all_problems().nth(index) else {
                return;
            };
            let mut area = cell.grown(-4.0, -2.0);
            let is_lit = index == self.problem.index || self.is_hovered(Command::Problem(index));
            let background = if is_lit {
                TEAL.faded(0.2)
            } else {
                INK.faded(0.7)
            };
            gfx.rounded(area, 6.0, background);
            gfx.rounded(area.cut_left(4.0), 2.0, color_of(problem));
            let font = Font::new(13.0, CREAM).left();
            gfx.text(&self.problem_text(index), font, area.grown(-5.0, -3.0));
        });
    }
}
