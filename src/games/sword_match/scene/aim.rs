//! What is shown before a move is made: the cursor, the hint, and where the swords would go.

use super::layout::cell_area;
use super::pieces::{block_area, draw_sword};
use super::{BREATH, Scene, color_of};
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::game::GameView;
use crate::games::sword_match::rules::{Event, Phase, Shape, Swap, SwordMatch, cell_centre};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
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
            return *self = Self::default();
        }
        self.idle_ticks += 1;
        if self.idle_ticks == TICKS_BEFORE_A_HINT {
            let unmet = run
                .goals()
                .into_iter()
                .filter(|(goal, count)| *count < goal.target);
            let wanted: Vec<_> = unmet.map(|goal| goal.0).collect();
            self.swap = run
                .state()
                .rated_moves(run.level(), &wanted)
                .first()
                .map(|best| best.1);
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
            Event::Spent(stroke) => {
                let Shape::Flight { way, room } = stroke.shape else {
                    continue;
                };
                let end = stroke.from + way * stroke.age.min(room) as i32;
                mark(
                    block_area(stroke.from.min(end), (end - stroke.from).abs() + IVec2::ONE),
                    light(stroke.element),
                );
            }
            _ => {}
        }
    }
}

impl Scene {
    pub(super) fn forecast(&self, view: &GameView<SwordMatch>) -> Vec<Event> {
        let swap = self.hand.aimed.filter(|_| view.state.phase == Phase::Ready);
        swap.map(|swap| view.state.foresee(view.level, swap))
            .unwrap_or_default()
    }

    pub(super) fn draw_aim(
        &self,
        gfx: &mut Gfx,
        art: &Sheet,
        view: &GameView<SwordMatch>,
        forecast: &[Event],
    ) {
        let (mut damages, throb) = (
            vec![0; view.state.units.len()],
            1.0 + 0.1 * BREATH.at(view.now),
        );
        for &event in forecast {
            match event {
                Event::Hit { unit, damage, .. } => damages[unit] += damage,
                Event::Blocked(at) => {
                    draw_icon(gfx, "icon-cross", cell_centre(at), 40.0 * throb, PINK)
                }
                Event::Cleared(at, _) => {
                    gfx.draw(gfx.ui("ring").filling(cell_area(at)).scaled(0.8 * throb))
                }
                Event::Forged(new) => gfx.fading(0.85, |gfx| {
                    draw_sword(
                        gfx,
                        art,
                        (new.element, Some(new.special)),
                        cell_area(new.at).at(0.85, 0.15),
                        0.55,
                        view.now,
                    )
                }),
                _ => {}
            }
        }
        for (unit, damage) in view.state.units.iter().zip(damages).filter(|hit| hit.1 > 0) {
            let area = block_area(unit.at, view.level.roles[unit.role].size);
            gfx.draw(
                gfx.ui("ring")
                    .filling(area.grown(4.0, 4.0))
                    .scaled(throb)
                    .tinted(GOLD),
            );
            let (text, color) = if damage == unit.health {
                ("Kill".into(), GOLD)
            } else {
                (format!("−{damage}"), CREAM)
            };
            gfx.label(&text, Font::new(26.0, color).outlined(INK), area.centre());
        }
        if view.device.is_none() || view.run.is_over() {
            return;
        }
        for at in self
            .hint
            .swap
            .into_iter()
            .filter(|_| self.hand.aimed.is_none())
            .flat_map(|swap| [swap.from, swap.to])
        {
            gfx.draw(
                gfx.ui("ring")
                    .filling(cell_area(at))
                    .scaled(throb)
                    .tinted(Color::WHITE.faded(0.7))
                    .glowing(),
            );
        }
        for at in self
            .hand
            .shows_cursor
            .then_some(self.hand.cursor)
            .into_iter()
            .chain(self.hand.selected)
        {
            gfx.draw(art.get("cursor").at(cell_centre(at)));
        }
    }
}
