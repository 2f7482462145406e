//! A bar for each of a level's conditions, for any game's HUD.

use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::gfx::Gfx;
use crate::level::Goal;
use crate::run::AnyRun;
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::PINK;

/// Goals fill up, and limits run down.
pub struct ConditionBars {
    bars: Vec<ProgressBar>,
}

/// One condition as its bar shows it.
struct Row<'a> {
    goal: &'a Goal,
    /// The count so far, or what is left of a limit.
    shown: u32,
    is_limit: bool,
}

impl Row<'_> {
    fn fraction(&self) -> f32 {
        self.shown as f32 / self.goal.target as f32
    }

    fn label(&self) -> String {
        if self.is_limit {
            tr!("hud-limit", name = self.goal.label(), left = self.shown)
        } else {
            tr!(
                "hud-goal",
                name = self.goal.label(),
                count = self.shown,
                target = self.goal.target
            )
        }
    }
}

/// The win conditions, and then the lose conditions.
fn rows(run: &dyn AnyRun) -> impl Iterator<Item = Row<'_>> {
    let goals = run.goals().into_iter().map(|(goal, count)| Row {
        goal,
        shown: count,
        is_limit: false,
    });
    let limits = run.limits().into_iter().map(|(goal, count)| Row {
        goal,
        shown: goal.target - count,
        is_limit: true,
    });
    goals.chain(limits)
}

impl ConditionBars {
    pub fn new(run: &dyn AnyRun) -> Self {
        let bars = rows(run)
            .map(|row| ProgressBar::new(row.fraction()))
            .collect();
        Self { bars }
    }

    pub fn update(&mut self, run: &dyn AnyRun, now: f32) {
        for (bar, row) in self.bars.iter_mut().zip(rows(run)) {
            bar.set(row.fraction(), now);
        }
    }

    /// The bar of win condition `index`, or of a lose condition after those.
    pub fn get(&self, index: usize) -> &ProgressBar {
        &self.bars[index]
    }

    /// One under another, starting with `first`. A thing to be done just once needs no bar.
    pub fn draw(&self, gfx: &mut Gfx, run: &dyn AnyRun, now: f32, first: Rect, color: Color) {
        let mut area = first;
        for (bar, row) in self.bars.iter().zip(rows(run)) {
            if row.goal.target <= 1 {
                continue;
            }
            let style = BarStyle::new(if row.is_limit { PINK } else { color });
            bar.draw(gfx, area, now, style, &row.label());
            area = area.moved(vec2(0.0, area.height() + 4.0));
        }
    }
}
