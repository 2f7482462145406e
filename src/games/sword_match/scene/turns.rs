//! With several players: whose turn it is, and what each has scored.

use super::INK;
use super::layout::Layout;
use crate::engine::math::{Rect, rect, vec2};
use crate::game::{GameView, scoreboard};
use crate::games::sword_match::rules::SwordMatch;
use crate::gfx::{Font, Gfx};
use crate::run::AnyRun;
use crate::text::tr;
use crate::ui::seats;

const BANNER: Rect = rect(738.0, 22.0, 124.0, 40.0);

pub fn draw(gfx: &mut Gfx, view: &GameView<SwordMatch>, layout: Layout) {
    let Some(seat) = view.run.active_seat() else {
        return;
    };
    let Some(color) = view.seat_color(seat) else {
        return;
    };
    let centre = view.screen.at(0.5, 1.0) - vec2(0.0, 21.0);
    // Until the first step, the prompts for keys are there.
    if view.run.steps() > 0 {
        scoreboard::draw_row(gfx, view.run, Rect::centred(centre, vec2(510.0, 30.0)));
    }
    if view.run.is_over() {
        return;
    }
    if view.state.choice().is_none() {
        let frame = layout.board.grown(9.0, 9.0);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
        for side in corners.map(|(x, y)| frame.at(x, y)).windows(2) {
            gfx.line(side[0], side[1], 7.0, color);
        }
    }
    let mut banner = BANNER;
    gfx.rounded(banner, 8.0, INK);
    seats::draw_badge(gfx, seat, banner.cut_left(44.0).centre(), 36.0);
    gfx.text(
        &tr!("team-your-turn"),
        Font::new(18.0, color),
        banner.grown(-3.0, -3.0),
    );
}
