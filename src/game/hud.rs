//! A bar for each of a level's conditions, for any game's HUD.

use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::gfx::Gfx;
use crate::level::Goal;
use crate::run::AnyRun;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::PINK;

/// Goals fill up, and limits run down.
pub struct ConditionBars(Vec<ProgressBar>);

/// Each condition, the number to show, and whether it is a limit.
fn rows(run: &dyn AnyRun) -> impl Iterator<Item = (&Goal, u32, bool)> {
    let goals = run
        .goals()
        .into_iter()
        .map(|(goal, count)| (goal, count, false));
    goals.chain(
        run.limits()
            .into_iter()
            .map(|(limit, count)| (limit, limit.target - count, true)),
    )
}

impl ConditionBars {
    pub fn new(run: &dyn AnyRun) -> Self {
        Self(
            rows(run)
                .map(|(goal, shown, _)| ProgressBar::new(shown as f32 / goal.target as f32))
                .collect(),
        )
    }

    pub fn update(&mut self, run: &dyn AnyRun, now: f32) {
        for (bar, (goal, shown, _)) in self.0.iter_mut().zip(rows(run)) {
            bar.set(shown as f32 / goal.target as f32, now);
        }
    }

    /// The bar of win condition `index`, or of a lose condition after those.
    pub fn get(&self, index: usize) -> &ProgressBar {
        &self.0[index]
    }

    /// One under another, starting with `first`. A thing to be done just once needs no bar.
    pub fn draw(&self, gfx: &mut Gfx, run: &dyn AnyRun, now: f32, mut first: Rect, color: Color) {
        for (bar, (goal, shown, is_limit)) in self
            .0
            .iter()
            .zip(rows(run))
            .filter(|row| row.1.0.target > 1)
        {
            let label = match is_limit {
                true => format!("{} left: {shown}", goal.label()),
                false => format!("{} {shown}/{}", goal.label(), goal.target),
            };
            bar.draw(
                gfx,
                first,
                now,
                BarStyle::new(if is_limit { PINK } else { color }),
                &label,
            );
            first = first.moved(vec2(0.0, first.height() + 4.0));
        }
    }
}
