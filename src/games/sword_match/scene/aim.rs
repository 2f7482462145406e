//! What is shown before a move is made: the cursor, the hint, and where the swords would go.

use super::layout::cell_area;
use super::pieces::{block_area, draw_sword};
use super::{BREATH, Scene, color_of};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::game::GameView;
use crate::games::sword_match::rules::{
    Event, Forging, Phase, Shape, Swap, SwordMatch, cell_centre,
};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, GOLD, INK, PINK};

const TICKS_BEFORE_A_HINT: u32 = 6 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Hint {
    pub swap: Option<Swap>,
    idle_ticks: u32,
}

impl Hint {
    pub fn tick(&mut self, run: &Run<SwordMatch>, is_on: bool) {
        if !is_on || run.is_over() || run.state().phase != Phase::Ready {
            *self = Self::default();
            return;
        }
        self.idle_ticks += 1;
        if self.idle_ticks == TICKS_BEFORE_A_HINT {
            let mut wanted = Vec::new();
            for (goal, count) in run.goals() {
                if count < goal.target {
                    wanted.push(goal);
                }
            }
            let moves = run.state().rated_moves(run.level(), &wanted);
            self.swap = moves.first().map(|best| best.swap);
        }
    }
}

/// Under the swords: the cells that would match or be cut, and the lanes that they would fly along.
pub fn draw_lanes(gfx: &mut Gfx, view: &GameView<SwordMatch>, forecast: &[Event]) {
    let light = |element| color_of(element).faded(0.35 + 0.15 * BREATH.at(view.now));
    let mut mark = |area: Rect, color| gfx.rounded(area.grown(-4.0, -4.0), 14.0, color);
    for &event in forecast {
        match event {
            Event::Matched { shape, .. } => {
                mark(block_area(shape.first, shape.size), light(shape.element))
            }
            Event::Cut(at, element) => mark(cell_area(at), light(element)),
            Event::Spent(projectile) => {
                let Shape::Flight { way, range } = projectile.shape else {
                    continue;
                };
                let end = projectile.from + way * projectile.age.min(range) as i32;
                mark(
                    block_area(
                        projectile.from.min(end),
                        (end - projectile.from).abs() + IVec2::ONE,
                    ),
                    light(projectile.element),
                );
            }
            _ => {}
        }
    }
}

impl Scene {
    pub(super) fn forecast(&self, view: &GameView<SwordMatch>) -> Vec<Event> {
        match self.controller.aimed {
            Some(swap) if view.state.phase == Phase::Ready => view.state.forecast(view.level, swap),
            _ => Vec::new(),
        }
    }

    pub(super) fn draw_aim(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        forecast: &[Event],
    ) {
        let mut damages = vec![0; view.state.units.len()];
        let throb = 1.0 + 0.1 * BREATH.at(view.now);
        for &event in forecast {
            match event {
                Event::Hit { unit, damage, .. } => damages[unit] += damage,
                Event::Blocked(at) => {
                    draw_icon(gfx, "icon-cross", cell_centre(at), 40.0 * throb, PINK)
                }
                Event::Cleared(at, _) => {
                    gfx.draw(gfx.ui("ring").filling(cell_area(at)).scaled(0.8 * throb))
                }
                Event::Forged(Forging {
                    at,
                    special,
                    element,
                }) => {
                    let corner = cell_area(at).at(0.85, 0.15);
                    gfx.fading(0.85, |gfx| {
                        draw_sword(gfx, art, element, Some(special), corner, 0.55, view.now);
                    });
                }
                _ => {}
            }
        }
        for (unit, damage) in view.state.units.iter().zip(damages) {
            if damage == 0 {
                continue;
            }
            let area = block_area(unit.at, view.level.roles[unit.role].size);
            gfx.draw(
                gfx.ui("ring")
                    .filling(area.grown(4.0, 4.0))
                    .scaled(throb)
                    .tinted(GOLD),
            );
            let (text, color) = if damage == unit.health {
                (tr!("sword-match-aim-kill"), GOLD)
            } else {
                (format!("−{damage}"), CREAM)
            };
            gfx.label(&text, Font::new(26.0, color).outlined(INK), area.centre());
        }
        if view.device.is_none() || view.run.is_over() {
            return;
        }
        if self.controller.aimed.is_none()
            && let Some(swap) = self.hint.swap
        {
            for at in [swap.from, swap.to] {
                gfx.draw(
                    gfx.ui("ring")
                        .filling(cell_area(at))
                        .scaled(throb)
                        .tinted(Color::WHITE.faded(0.7))
                        .glowing(),
                );
            }
        }
        if self.controller.shows_cursor {
            gfx.draw(art.get("cursor").at(cell_centre(self.controller.cursor)));
        }
        if let Some(at) = self.controller.selected {
            gfx.draw(art.get("cursor").at(cell_centre(at)));
        }
    }
}
