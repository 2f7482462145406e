//! A team's part of the HUD: a panel for each witch along the bottom, with her health and her build.

use super::hud::{HEALTH, SLOT_GAP, draw_build};
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::Survivor;
use crate::gfx::Gfx;
use crate::text::tr;
use crate::ui::progress_bar::ProgressBar;
use crate::ui::seats;
use crate::ui::theme::INK;

const PANEL_SIZE: Vec2 = vec2(226.0, 54.0);
const PANEL_GAP: f32 = 10.0;

pub fn draw(gfx: &mut Gfx, view: &GameView<Survivor>, health_bars: &[ProgressBar]) {
    // The cards' buttons lie along the bottom, so only the chooser's panel stays, in a corner.
    if let Some(offer) = &view.state.progression.offer {
        let corner = view.screen.at(1.0, 0.0) + vec2(-PANEL_SIZE.x - PANEL_GAP, 62.0);
        let panel = Rect::sized(PANEL_SIZE).moved(corner);
        return draw_panel(gfx, view, offer.seat, &health_bars[offer.seat], panel);
    }
    let witches = &view.state.witches;
    let width = (PANEL_SIZE.x + PANEL_GAP) * witches.len() as f32 - PANEL_GAP;
    let centre = view.screen.at(0.5, 1.0) - vec2(0.0, PANEL_SIZE.y / 2.0 + 4.0);
    let strip = Rect::centred(centre, vec2(width, PANEL_SIZE.y));
    for (seat, health_bar) in health_bars.iter().enumerate().take(witches.len()) {
        let panel = strip.column(seat, witches.len(), PANEL_GAP);
        draw_panel(gfx, view, seat, health_bar, panel);
    }
}

fn draw_panel(
    gfx: &mut Gfx,
    view: &GameView<Survivor>,
    seat: usize,
    health_bar: &ProgressBar,
    panel: Rect,
) {
    let witch = &view.state.witches[seat];
    gfx.rounded(panel, 12.0, INK.faded(0.85));
    let mut inside = panel.grown(-6.0, -4.0);
    seats::draw_badge(gfx, seat, inside.cut_left(40.0).centre(), 36.0);
    let (health, max_health) = witch.whole_health(view.level);
    let label = if witch.is_flying() {
        format!("{health}/{max_health}")
    } else {
        tr!("survivor-hud-fallen")
    };
    health_bar.draw(gfx, inside.cut_top(19.0), view.now, HEALTH, &label);
    let slots = witch.build.slots as f32;
    let pitch = (inside.width() / (slots * 2.0)).min(28.0);
    let side = pitch - SLOT_GAP;
    let first = rect(inside.min.x, inside.min.y + 2.0, side, side);
    let to_passives = Vec2::X * (pitch * slots + SLOT_GAP);
    draw_build(gfx, view.level, &witch.build, first, to_passives);
}
