//! A level's lessons: a hand takes a sword, holds it over its neighbour to show the aim, and lets go.

use super::aim::best_move;
use super::layout::cell_area;
use super::{INK, PAPER, VERMILION};
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::TICK;
use crate::game::GameView;
use crate::games::sword_match::rules::{Cell, Event, Phase, Swap, SwordMatch, cell_centre};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};

const LOOP_SECONDS: f32 = 3.6;
const DRAG: Tween<f32> = Tween::new(0.0, 1.0, 0.5, Ease::SineInOut).delayed(0.5);
const FADE_IN: Tween<f32> = Tween::new(0.0, 1.0, 0.25, Ease::QuadOut);
const FADE_OUT: Tween<f32> = Tween::new(1.0, 0.0, 0.25, Ease::QuadIn).delayed(3.2);

#[derive(Clone, Copy)]
pub struct Lesson {
    /// An index into the level's guide, which is also the number of moves made.
    step: usize,
    pub swap: Swap,
    ticks: u32,
}

impl Lesson {
    /// The lesson for the move that is awaited. `last` is that of the tick before.
    pub fn next(last: Option<Self>, run: &Run<SwordMatch>) -> Option<Self> {
        let state = run.state();
        let step = state.moves as usize;
        let planned = run.level().guide.get(step)?.swap;
        if run.is_over() || state.phase != Phase::Ready {
            return None;
        }
        if let Some(last) = last {
            let ticks = last.ticks + 1;
            return Some(Self { ticks, ..last });
        }
        let planned = planned.filter(|&swap| state.board.is_move(swap));
        Some(Self {
            step,
            swap: planned.or_else(|| best_move(run))?,
            ticks: 0,
        })
    }

    fn time(self) -> f32 {
        self.ticks as f32 * TICK % LOOP_SECONDS
    }

    /// The swap, while the hand is holding it.
    pub fn held_swap(self) -> Option<Swap> {
        (self.time() >= DRAG.end() - 0.2).then_some(self.swap)
    }

    /// Dims the swords that have no part in the move.
    pub fn draw_spotlight(self, gfx: &mut Gfx, view: &GameView<SwordMatch>) {
        let mut lit = vec![self.swap.from, self.swap.to];
        for event in view.state.forecast(view.level, self.swap) {
            if let Event::Matched { shape, .. } = event {
                lit.extend(shape.cells());
            }
        }
        let board = &view.state.board;
        for at in board.cells_where(|tile| matches!(tile.cell, Cell::Sword(_))) {
            if !lit.contains(&at) {
                gfx.fill(cell_area(at), Color::BLACK.faded(0.45));
            }
        }
    }

    pub fn draw_hand(self, gfx: &mut Gfx, art: &Sheet) {
        let time = self.time();
        let tip = cell_centre(self.swap.from).lerp_to(cell_centre(self.swap.to), DRAG.at(time));
        let hand = art.get("hand");
        let fingertip = vec2(22.0, 4.0);
        let opacity = FADE_IN.at(time) * FADE_OUT.at(time);
        gfx.draw(hand.at(tip + hand.size / 2.0 - fingertip).faded(opacity));
    }

    pub fn draw_text(self, gfx: &mut Gfx, view: &GameView<SwordMatch>, area: Rect) {
        gfx.rounded(area, 10.0, VERMILION);
        gfx.rounded(area.grown(-4.0, -4.0), 7.0, PAPER);
        let text = &view.level.guide[self.step].text;
        gfx.text(
            &text.to_string(),
            Font::new(19.0, INK),
            area.grown(-12.0, -8.0),
        );
    }
}
