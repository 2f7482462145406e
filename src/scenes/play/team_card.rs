//! A team's part of the results: a podium after a contest, or what each did after playing together.

use super::run_report::RunReport;
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::scenes::layout::GAP;
use crate::scenes::together::podium;
use crate::ui::seats;
use crate::ui::theme::{self, CREAM};

pub fn draw_contest(gfx: &mut Gfx, report: &RunReport, mut area: Rect, age: f32) {
    podium::draw_winner(gfx, &report.seats, area.cut_top(46.0));
    gfx.text(
        &report.level.info().name.to_string(),
        theme::NOTE,
        area.cut_top(20.0),
    );
    podium::draw(gfx, &report.seats, area, age);
}

pub fn draw_shares(gfx: &mut Gfx, report: &RunReport, strip: Rect) {
    let count = report.seats.len();
    let strip = Rect::centred(
        strip.centre(),
        vec2(strip.width() * count as f32 / 4.0, 44.0),
    );
    for (seat, status) in report.seats.iter().enumerate() {
        let mut cell = strip.column(seat, count, GAP);
        seats::draw_badge(gfx, seat, cell.cut_left(44.0).centre(), 34.0);
        gfx.text(
            &status.score.to_string(),
            Font::new(20.0, CREAM).left(),
            cell,
        );
    }
}
