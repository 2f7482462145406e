//! Each player's badge and score, for the HUD of any game that has several.

use crate::engine::math::{Rect, Vec2, vec2};
use crate::gfx::{Font, Gfx};
use crate::run::{AnyRun, places};
use crate::ui::theme::{CREAM, GOLD, INK};
use crate::ui::{draw_icon, seats};

const MAX_CHIP_WIDTH: f32 = 170.0;
const GAP: f32 = 6.0;

/// Side by side in the middle of `strip`. Returns each seat's area.
pub fn draw_row(gfx: &mut Gfx, run: &dyn AnyRun, strip: Rect) -> Vec<Rect> {
    let count = run.setup().players;
    let width = strip.width().min((MAX_CHIP_WIDTH + GAP) * count as f32);
    let strip = Rect::centred(strip.centre(), vec2(width, strip.height()));
    let chips: Vec<Rect> = (0..count)
        .map(|seat| strip.column(seat, count, GAP))
        .collect();
    for (seat, &chip) in chips.iter().enumerate() {
        draw_chip(gfx, run, seat, chip);
    }
    chips
}

/// One under another, starting with `first`.
pub fn draw_column(gfx: &mut Gfx, run: &dyn AnyRun, first: Rect) {
    for seat in 0..run.setup().players {
        let offset = Vec2::Y * (first.height() + GAP) * seat as f32;
        draw_chip(gfx, run, seat, first.moved(offset));
    }
}

/// It is lit on that seat's turn, and dim once the player is out.
fn draw_chip(gfx: &mut Gfx, run: &dyn AnyRun, seat: usize, mut area: Rect) {
    let statuses = run.seats();
    let status = statuses[seat];
    let height = area.height();
    if run.active_seat() == Some(seat) && !run.is_over() {
        gfx.rounded(area.grown(3.0, 3.0), height / 2.0 + 3.0, CREAM);
    }
    gfx.rounded(area, height / 2.0, INK.faded(0.85));
    gfx.keep_clear(area);
    let places = places(&statuses);
    let leaders = places.iter().filter(|&&place| place == 0).count();
    let opacity = if status.is_out { 0.5 } else { 1.0 };
    gfx.fading(opacity, |gfx| {
        seats::draw_badge(gfx, seat, area.cut_left(height + 6.0).centre(), height);
        let corner = area.cut_right(height * 0.9).centre();
        if run.is_contest() && places[seat] == 0 && leaders == 1 {
            draw_icon(gfx, "icon-trophy", corner, height * 0.6, GOLD);
        }
        gfx.text(
            &status.score.to_string(),
            Font::new(height * 0.62, CREAM),
            area,
        );
    });
}
