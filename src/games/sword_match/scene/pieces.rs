//! The board, its swords and its obstacles, in the rules' own pixels.

use super::layout::cell_area;
use super::{BREATH, INK, Scene, color_of};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::sword_match::rules::{
    CELL, Cell, Element, Phase, Special, Swap, SwordMatch, cell_centre,
};
use crate::gfx::{Gfx, Sheet, Sprite};
use crate::ui::theme::{self, GOLD};

const RIM: Color = Color::hex(0x7a2e22);

fn sheathed_sword(art: &Sheet, element: Element) -> Sprite {
    art.get(match element {
        Element::Metal => "sword-metal",
        Element::Wood => "sword-wood",
        Element::Water => "sword-water",
        Element::Fire => "sword-fire",
        Element::Earth => "sword-earth",
    })
}

fn empty_plots(view: &GameView<SwordMatch>) -> Vec<IVec2> {
    let plots = view.level.home.iter().map(|building| building.at);
    plots
        .filter(|&at| view.state.board[at].cell == Cell::Hole)
        .collect()
}

/// A rim that follows the board's own outline, the cells, and in a siege the gate.
pub fn draw_floor(gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
    let board = &view.state.board;
    let mut cells = board.cells_where(|tile| tile.cell != Cell::Hole);
    cells.extend(empty_plots(view));
    for (width, color) in [(13.0, INK), (10.5, RIM), (4.0, GOLD), (2.0, INK)] {
        for &at in &cells {
            gfx.rounded(cell_area(at).grown(width, width), width, color);
        }
    }
    for &at in &cells {
        gfx.draw(
            art.frame("cell", (at.x + at.y) as usize)
                .filling(cell_area(at)),
        );
    }
    if view.level.siege.is_some() {
        draw_gate(gfx, art, view);
    }
}

fn draw_gate(gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
    let board = &view.state.board;
    for x in 0..board.size().x {
        let fallen = if view.state.is_alive {
            0.0
        } else {
            0.5 - (x % 2) as f32
        };
        gfx.draw(
            art.get("gate")
                .at(cell_centre(ivec2(x, board.size().y)) - vec2(0.0, 12.0))
                .rotated(fallen),
        );
    }
}

pub fn draw_sword(
    gfx: &mut Gfx,
    art: &Sheet,
    element: Element,
    special: Option<Special>,
    at: Vec2,
    scale: f32,
    now: f32,
) {
    let sword = sheathed_sword(art, element).at(at).scaled(scale);
    let Some(special) = special else {
        gfx.draw(sword);
        return;
    };
    let light = if special == Special::Taiji {
        Color::WHITE
    } else {
        color_of(element)
    };
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .scaled(scale * 1.7)
            .tinted(light.faded(0.4 + 0.3 * BREATH.at(now)))
            .glowing(),
    );
    let mark = match special {
        Special::Cross => art.get("mark-cross"),
        Special::Burst => art.get("mark-burst"),
        Special::Seeker => art.get("mark-seeker"),
        Special::Taiji => {
            gfx.draw(art.get("taiji").at(at).scaled(scale).rotated(now * 1.5));
            return;
        }
    };
    gfx.draw(mark.at(at).scaled(scale * (1.0 + 0.06 * BREATH.at(now))));
    gfx.draw(sword.scaled(0.76));
}

/// Where the sword in a cell is drawn, and at what scale.
fn pose(at: IVec2, view: &GameView<SwordMatch>) -> (Vec2, f32) {
    let centre = cell_centre(at);
    let progress = view.state.timer.progress(view.blend);
    let toward_partner = |swap: &Swap, share: f32| {
        centre.lerp_to(cell_centre(swap.partner(at).unwrap_or(at)), share)
    };
    match &view.state.phase {
        Phase::Swapping(swap) => {
            let share = 1.0 - Ease::SineInOut.at(progress);
            (toward_partner(swap, share), 1.0)
        }
        Phase::Refusing(swap) => {
            let bounce = Tween::new(0.0, 0.7, 0.5, Ease::QuadOut).yoyo();
            (toward_partner(swap, bounce.at(progress)), 1.0)
        }
        Phase::Falling(falls) => {
            let from = falls
                .iter()
                .find(|fall| fall.to == at)
                .map_or(centre, |fall| cell_centre(ivec2(at.x, fall.from_y)));
            let position = from.lerp_to(centre, Ease::QuadIn.at(progress));
            // New swords grow in as they come over the rim.
            let top = (0..at.y)
                .take_while(|&y| view.state.board[ivec2(at.x, y)].cell == Cell::Hole)
                .count();
            let scale = (position.y - top as f32 * CELL) / (CELL / 2.0);
            (position, scale.clamp(0.0, 1.0))
        }
        Phase::Shuffling => (
            centre,
            Ease::BackOut.at(progress * 1.6 - (at.x + at.y) as f32 * 0.02),
        ),
        _ => (centre, 1.0),
    }
}

impl Scene {
    pub(super) fn draw_tiles(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
        let board = &view.state.board;
        let breath = BREATH.at(view.now);
        let (leaning, lean) = match self.held_swap(view) {
            Some(swap) => (Some(swap), 0.18),
            None => (self.hint.swap, 0.16 * breath),
        };
        for at in board.cells() {
            let tile = board[at];
            let area = cell_area(at);
            match tile.cell {
                Cell::Rock => gfx.draw(art.get("rock").filling(area)),
                Cell::Miasma => gfx.draw(
                    art.animated("miasma", view.now + at.x as f32 * 0.3, 2.0)
                        .filling(area),
                ),
                Cell::Urn { cracked } => gfx.draw(art.frame("urn", cracked.into()).filling(area)),
                Cell::Mirror { rising } => {
                    gfx.draw(art.get("mirror").filling(area).mirrored(!rising))
                }
                Cell::Portal { pair: 0 } => gfx.draw(art.get("portal-round").filling(area)),
                Cell::Portal { .. } => gfx.draw(art.get("portal-eight").filling(area)),
                Cell::Prism => gfx.draw(art.get("prism").filling(area)),
                Cell::Sword(_) | Cell::Pearl => {
                    let (mut position, scale) = pose(at, view);
                    if let Some(swap) = leaning
                        && let Some(partner) = swap.partner(at)
                    {
                        position = position.lerp_to(cell_centre(partner), lean);
                    }
                    let lift = if self.controller.selected == Some(at) {
                        1.08 + 0.08 * breath
                    } else {
                        1.0
                    };
                    let scale = scale * lift;
                    match tile.sword() {
                        Some(element) => {
                            draw_sword(gfx, art, element, tile.special, position, scale, view.now)
                        }
                        None => gfx.draw(art.get("pearl").at(position).scaled(scale)),
                    }
                }
                Cell::Hole | Cell::Unit | Cell::Building | Cell::Empty => {}
            }
            if let Some(obstacle) = tile.held_by {
                gfx.draw(art.get(obstacle.name()).filling(area));
            }
            if view.shows_hitboxes && tile.cell != Cell::Hole {
                gfx.outline(area, theme::TEAL);
            }
        }
    }

    /// Each building of the home, with the moves until it next works.
    pub(super) fn draw_buildings(&self, gfx: &mut Gfx, view: &GameView<SwordMatch>) {
        for at in empty_plots(view) {
            let plot = gfx.sheet("sword-match/home", 1.0).get("plot");
            gfx.draw(plot.filling(cell_area(at)).faded(0.45));
        }
        let mut countdowns = Vec::new();
        for building in &view.level.home {
            for (rank, &power) in building.ranks.iter().enumerate() {
                let mut powers = view.state.powers.iter();
                let Some(held) = powers.find(|held| held.power == power) else {
                    continue;
                };
                let art = gfx.sheet("sword-match/home", 1.0);
                let sprite = art.frame(&building.name, rank);
                let area = cell_area(building.at);
                let pop = self.power_pops[power].at(view.now);
                gfx.draw(sprite.filling(area).scaled(1.1 * pop));
                let power = &view.level.powers[power];
                if power.when.is_some() {
                    countdowns.push((power.every - held.count, area.at(0.82, 0.2)));
                }
            }
        }
        for (count, at) in countdowns {
            gfx.label(&count.to_string(), theme::hud(18.0), at);
        }
    }
}

pub fn block_area(corner: IVec2, size: IVec2) -> Rect {
    Rect {
        max: cell_area(corner + size - 1).max,
        ..cell_area(corner)
    }
}
