//! The painter's tools and swatches, at the left of the canvas.

use super::Editor;
use super::commands::Command;
use super::layout::{FINGER, PALETTE_COLUMNS, TOOL_GRID};
use super::map_view::swatch_quad;
use super::painter::TOOLS;
use crate::engine::color::Color;
use crate::engine::math::rect;
use crate::gfx::Gfx;
use crate::ui::Widget;
use crate::ui::theme::{self, GOLD};

const SWATCH_COLOR: Color = Color::hex(0x4a3f80);

fn tool_widgets() -> Vec<Widget<Command>> {
    let mut widgets = Vec::new();
    for (index, info) in TOOLS.iter().enumerate() {
        let x = TOOL_GRID.min.x + (index % PALETTE_COLUMNS) as f32 * FINGER;
        let y = TOOL_GRID.min.y + (index / PALETTE_COLUMNS) as f32 * FINGER;
        let area = rect(x, y, FINGER, FINGER);
        widgets.push(Widget::button(area, info.name, Command::Tool(info.tool)).icon(info.icon));
    }
    widgets
}

impl Editor {
    pub(super) fn palette_widgets(&self) -> Vec<Widget<Command>> {
        let Some(painter) = self.painter() else {
            return Vec::new();
        };
        let mut widgets = tool_widgets();
        for (index, area) in self.lists.swatches.targets() {
            let title = &painter.palette.swatches[index].title;
            widgets.push(Widget::button(area, title, Command::Swatch(index)));
        }
        widgets
    }

    pub(super) fn draw_palette(&self, gfx: &mut Gfx, game: &str) {
        let Some(painter) = self.painter() else {
            return;
        };
        for widget in tool_widgets() {
            widget.draw(gfx, widget.action == Command::Tool(painter.tool), -1.0);
        }
        self.lists.swatches.draw(gfx, |gfx, index, cell| {
            let swatch = &painter.palette.swatches[index];
            let background = if painter.swatch == index {
                GOLD
            } else {
                SWATCH_COLOR
            };
            gfx.rounded(cell.grown(-1.5, -1.5), 7.0, background);
            if swatch.picture.is_empty() {
                let title = swatch.title.to_string();
                gfx.text(&title, theme::hud(11.0), cell.grown(-3.0, -3.0));
            } else {
                let quad = swatch_quad(gfx, game, swatch, cell.grown(-5.0, -5.0));
                gfx.draw(quad);
            }
        });
    }
}
