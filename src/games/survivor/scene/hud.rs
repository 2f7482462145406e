//! Experience, health, the clock, the build and the boss's bar.

use super::cards::describe;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, rect, vec2};
use crate::engine::updater::clock_text;
use crate::games::survivor::rules::{Enemy, Survivor, Upgrade};
use crate::gfx::{Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::shell::View;
use crate::shell::hud::ConditionBars;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, INK, TEAL};

const EXP_AREA: Rect = rect(0.0, 0.0, SCREEN.x, 5.0);
const EXP_STYLE: BarStyle = BarStyle { framed: false, ..BarStyle::new(Color::hex(0xffe11f)) };
const HEALTH: Color = Color::hex(0xf03048);
const BOSS: Color = Color::hex(0xb45cff);

pub struct Hud {
    /// Experience, health, and the boss's health.
    bars: [ProgressBar; 3],
    conditions: ConditionBars,
}

fn boss(run: &Run<Survivor>) -> Option<&Enemy> {
    run.state().enemies.iter().find(|enemy| run.level().enemies[enemy.kind].boss)
}

fn fractions(run: &Run<Survivor>) -> [f32; 3] {
    let (growth, level) = (&run.state().growth, run.level());
    let exp = if growth.offer.is_some() { 1.0 } else { growth.exp as f32 / growth.exp_needed(level) as f32 };
    [exp, run.status().life, boss(run).map_or(0.0, |boss| boss.health / level.enemies[boss.kind].health)]
}

impl Hud {
    pub fn new(run: &Run<Survivor>) -> Self {
        Self { bars: fractions(run).map(ProgressBar::new), conditions: ConditionBars::new(run) }
    }

    pub fn tick(&mut self, run: &Run<Survivor>, now: f32) {
        self.bars.iter_mut().zip(fractions(run)).for_each(|(bar, fraction)| bar.set(fraction, now));
        self.conditions.update(run, now);
        // The clock stops for the cards, and would leave the bar short of the end.
        if run.state().growth.offer.is_some() {
            self.bars[0] = ProgressBar::new(1.0);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, view: &View<Survivor>) {
        let ([exp, health, boss_health], state) = (&self.bars, view.state);
        exp.draw(gfx, EXP_AREA, view.now, EXP_STYLE, "");
        let label = format!("{:.0}/{:.0}", state.witch.health.ceil(), view.level.tuning.health);
        health.draw(gfx, rect(54.0, 18.0, 190.0, 22.0), view.now, BarStyle::new(HEALTH), &label);
        gfx.draw(art.get("portrait").at(vec2(38.0, 40.0)).scaled(1.1));
        gfx.text(
            &format!("Level {}", state.growth.level),
            theme::hud(17.0).left(),
            rect(70.0, 42.0, 90.0, 24.0),
        );
        gfx.draw(art.get("skull").at(vec2(176.0, 54.0)).scaled(0.85));
        gfx.text(&state.kills.to_string(), theme::hud(17.0).left(), rect(190.0, 42.0, 80.0, 24.0));
        gfx.label(&clock_text(view.run.tick()), theme::hud(30.0), vec2(SCREEN.x / 2.0, 32.0));
        for (slot, upgrade) in
            Upgrade::ALL.into_iter().filter(|&upgrade| state.growth.rank(upgrade) > 0).enumerate()
        {
            let area = rect(14.0 + 38.0 * slot as f32, 74.0, 34.0, 34.0);
            gfx.rounded(area, 8.0, INK.faded(0.7));
            gfx.draw(art.get(describe(upgrade, view.level).0).filling(area.grown(-2.0, -2.0)));
            gfx.label(&state.growth.rank(upgrade).to_string(), theme::hud(13.0), area.at(0.85, 0.85));
        }
        self.conditions.draw(gfx, view.run, view.now, rect(14.0, 116.0, 200.0, 20.0), TEAL);
        if let Some(boss) = boss(view.run) {
            let title = &view.level.enemies[boss.kind].title;
            boss_health.draw(gfx, rect(280.0, 58.0, 400.0, 22.0), view.now, BarStyle::new(BOSS), title);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_experience_bar_is_yellow_5_high_and_spans_the_top() {
        let Color { r, g, b, .. } = EXP_STYLE.color;
        assert!(r > 0.9 && g > 0.8 && b < 0.2);
        assert_eq!(EXP_AREA, rect(0.0, 0.0, 960.0, 5.0));
    }
}
