//! What lies over a level while the last save of its file cannot be played.

use crate::engine::math::Rect;
use crate::gfx::{Font, Gfx};
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, INK, PINK};

pub fn draw_problem(gfx: &mut Gfx, screen: Rect, problem: &str) {
    let mut area = screen.grown(-60.0, -40.0).cut_bottom(110.0);
    gfx.rounded(area.grown(3.0, 3.0), 17.0, PINK);
    gfx.rounded(area, 14.0, INK);
    let icon_centre = area.cut_left(64.0).centre();
    draw_icon(gfx, "icon-warning", icon_centre, 34.0, PINK);
    let font = Font::new(18.0, CREAM).left();
    gfx.text(problem, font, area.grown(-8.0, -10.0));
}
