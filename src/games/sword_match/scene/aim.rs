//! What is shown before a move is made: the cursor, the hint, and where the swords would go.

use super::guide::Lesson;
use super::layout::cell_area;
use super::pieces::{block_area, draw_sword};
use super::{BREATH, Scene, VERMILION, color_of};
use crate::engine::color::Color;
use crate::engine::math::Rect;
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
            self.swap = best_move(run);
        }
    }
}

pub fn best_move(run: &Run<SwordMatch>) -> Option<Swap> {
    let mut wanted = Vec::new();
    for (goal, count) in run.goals() {
        if count < goal.target {
            wanted.push(goal);
        }
    }
    let moves = run.state().rated_moves(run.level(), &wanted);
    moves.first().map(|best| best.swap)
}

/// Over the swords: an arrow along each flight.
fn draw_arrows(gfx: &mut Gfx, forecast: &[Event]) {
    for (width, is_outline) in [(9.0, true), (4.5, false)] {
        for &event in forecast {
            let Event::Spent(flight) = event else {
                continue;
            };
            let Shape::Flight { way, range } = flight.shape else {
                continue;
            };
            let cells = flight.age.min(range) as i32;
            if cells == 0 {
                continue;
            }
            let color = if is_outline {
                INK
            } else {
                color_of(flight.element)
            };
            let tip = cell_centre(flight.from + way * cells);
            gfx.line(cell_centre(flight.from), tip, width, color);
            let back = -way.as_vec2().normalize() * 13.0;
            for barb in [back + back.perp() * 0.8, back - back.perp() * 0.8] {
                gfx.line(tip, tip + barb, width, color);
            }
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
                for step in 1..=projectile.age.min(range) as i32 {
                    let at = projectile.from + way * step;
                    mark(cell_area(at), light(projectile.element));
                }
            }
            _ => {}
        }
    }
}

impl Scene {
    /// The hand steps aside once the player's own has a sword.
    pub(super) fn lesson_to_show(&self, view: &GameView<SwordMatch>) -> Option<Lesson> {
        if view.device.is_none() || self.controller.selected.is_some() {
            return None;
        }
        self.lesson
    }

    /// The swap that is being held, by the player or by the hand of a lesson.
    pub(super) fn held_swap(&self, view: &GameView<SwordMatch>) -> Option<Swap> {
        let shown = self.lesson_to_show(view).and_then(Lesson::held_swap);
        self.controller.aimed.or(shown)
    }

    pub(super) fn forecast(&self, view: &GameView<SwordMatch>) -> Vec<Event> {
        match self.held_swap(view) {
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
        draw_arrows(gfx, forecast);
        for &event in forecast {
            match event {
                Event::Hit { unit, damage, .. } => damages[unit] += damage,
                Event::Parried(mark) => gfx.draw(
                    art.get("guard")
                        .at(cell_centre(mark.at))
                        .scaled(1.4 * throb),
                ),
                Event::FriendHit { at, .. } => {
                    draw_icon(gfx, "disc", cell_centre(at), 50.0 * throb, VERMILION);
                    draw_icon(gfx, "icon-warning", cell_centre(at), 36.0 * throb, CREAM);
                }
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
            let (text, color) = if damage == unit.health && !unit.is_enemy(view.level) {
                (tr!("sword-match-aim-break"), GOLD)
            } else if damage == unit.health {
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
