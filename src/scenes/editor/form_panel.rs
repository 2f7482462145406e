//! Shows the form's fields as rows.

use super::Editor;
use super::commands::Command;
use super::form::FieldKind;
use crate::engine::math::Rect;
use crate::gfx::{Font, Gfx};
use crate::ui::Widget;
use crate::ui::theme::{CREAM, GOLD, INK, MUTED, PINK, TEAL};

const FONT_SIZE: f32 = 13.0;
/// More than a row can show. The rest would only slow its drawing.
const MAX_VALUE_LENGTH: usize = 80;

impl Editor {
    pub(super) fn form_widgets(&self) -> Vec<Widget<Command>> {
        let mut widgets = Vec::new();
        for (index, area) in self.lists.form.targets() {
            let field = &self.fields[index];
            if field.kind != FieldKind::Heading {
                widgets.push(Widget::button(area, &field.label, Command::Field(index)));
            }
        }
        widgets
    }

    pub(super) fn draw_form(&self, gfx: &mut Gfx) {
        self.lists.form.draw(gfx, |gfx, index, cell| {
            self.draw_field(gfx, index, cell.grown(-4.0, -1.0));
        });
    }

    fn draw_field(&self, gfx: &mut Gfx, index: usize, area: Rect) {
        let field = &self.fields[index];
        let mut inside = area.grown(-7.0, -2.0);
        if self.problem.marked_field == Some(index) {
            gfx.rounded(area, 6.0, PINK.faded(0.45));
        } else if self.is_hovered(Command::Field(index)) {
            gfx.rounded(area, 6.0, TEAL.faded(0.35));
        } else if field.kind != FieldKind::Heading {
            gfx.rounded(area, 6.0, INK.faded(0.7));
        }
        match field.kind {
            FieldKind::Heading => gfx.text(&field.label, Font::new(15.0, GOLD).left(), inside),
            FieldKind::Put(_) | FieldKind::Deselect => {
                gfx.text(&field.label, Font::new(FONT_SIZE, TEAL), inside);
            }
            _ => {
                let wanted = gfx.text_width(&field.label, FONT_SIZE) + 8.0;
                let label_area = inside.cut_left(wanted.min(150.0));
                gfx.text(&field.label, Font::new(FONT_SIZE, MUTED).left(), label_area);
                let value = shortened(gfx, &field.shown, inside.width());
                let color = if field.is_written { GOLD } else { CREAM };
                gfx.text(&value, Font::new(FONT_SIZE, color).right(), inside);
            }
        }
    }
}

/// A long text is cut short before it would be too small to read.
fn shortened(gfx: &Gfx, text: &str, width: f32) -> String {
    let mut shown: String = text.chars().take(MAX_VALUE_LENGTH).collect();
    while gfx.text_width(&shown, FONT_SIZE * 0.75) > width && shown.pop().is_some() {}
    if shown.len() < text.len() {
        shown.pop();
        shown.push('…');
    }
    shown
}
