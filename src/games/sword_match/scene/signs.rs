//! What the board says of the turn to come: marked cells, roads, dishes for pearls, pairs that wait.

use super::layout::cell_area;
use super::{BREATH, INK, VERMILION};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Vec2, ivec2, vec2};
use crate::engine::tween::Lerp;
use crate::game::GameView;
use crate::games::sword_match::rules::{Act, Cell, Mark, Phase, Swap, SwordMatch, cell_centre};
use crate::gfx::{Gfx, Sheet};
use crate::ui::draw_icon;
use crate::ui::theme::{self, GOLD};

const SPELL: Color = Color::hex(0xd08cff);

fn color_of(mark: Mark) -> Color {
    if mark.act == Act::Strike {
        Color::hex(0xff4a3a)
    } else {
        SPELL
    }
}

/// Under the swords.
pub fn draw_ground(gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
    let state = view.state;
    for &mark in &state.marks {
        let area = cell_area(mark.at).grown(-2.0, -2.0);
        gfx.rounded(area, 10.0, color_of(mark).faded(0.45));
    }
    for unit in state.living() {
        let color = if unit.is_friend(view.level) {
            Color::hex(0xf7e2a0)
        } else {
            VERMILION
        };
        for at in state.road_of(view.level, unit) {
            gfx.fill(cell_area(at), color.faded(0.3));
        }
    }
    for pearl in state.pearls() {
        let is_open = |&at: &IVec2| state.board[at].cell != Cell::Hole;
        let mut column = (0..state.board.size().y).map(|y| ivec2(pearl.x, y));
        let bottom = column.rfind(is_open).unwrap_or(pearl);
        gfx.draw(art.get("basket").at(cell_centre(bottom) + vec2(0.0, 42.0)));
    }
}

/// Over the swords.
pub fn draw_signs(gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
    let state = view.state;
    let breath = BREATH.at(view.now);
    for unit in state.living() {
        let heading = view.level.roles[unit.role].heading.as_vec2();
        for at in state.road_of(view.level, unit) {
            let print = art.get("footprint").at(cell_centre(at) + heading * 32.0);
            gfx.draw(print.facing(heading).scaled(0.75));
        }
    }
    for &mark in &state.marks {
        let area = cell_area(mark.at);
        let target = art.get("target").filling(area).scaled(0.96 + 0.06 * breath);
        gfx.draw(target.tinted(color_of(mark)));
        let intent = art.get(&format!("intent-{}", mark.act.name()));
        gfx.draw(intent.at(area.at(0.2, 0.2)));
    }
    if state.phase == Phase::Ready {
        draw_pair_links(gfx, view);
    }
    for &mark in state.marks.iter().filter(|mark| mark.act == Act::Strike) {
        let damage = state.strike_damage(view.level, mark.unit);
        let corner = cell_area(mark.at).at(0.76, 0.78);
        gfx.label(&format!("−{damage}"), theme::hud(20.0), corner);
    }
}

/// A knot between two special swords that can be swapped with each other.
fn draw_pair_links(gfx: &mut Gfx, view: &GameView<SwordMatch>) {
    let board = &view.state.board;
    for from in board.cells_where(|tile| tile.special.is_some()) {
        for to in [from + IVec2::X, from + IVec2::Y] {
            if board[to].special.is_some() && board.can_swap(Swap { from, to }) {
                let at: Vec2 = cell_centre(from).lerp_to(cell_centre(to), 0.5);
                let size = 24.0 + 4.0 * BREATH.at(view.now);
                draw_icon(gfx, "disc", at, size + 4.0, INK);
                draw_icon(gfx, "disc", at, size, GOLD);
                draw_icon(gfx, "icon-link", at, size * 0.7, INK);
            }
        }
    }
}
