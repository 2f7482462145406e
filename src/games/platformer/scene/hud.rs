//! Lives or falls, fruit, keys, the clock and the owl's health.

use super::feedback::FOX;
use crate::engine::color::Color;
use crate::engine::math::{rect, vec2};
use crate::engine::updater::{clock_text, is_within, ticks};
use crate::game::GameView;
use crate::game::hud::ConditionBars;
use crate::games::platformer::rules::{OWL_HEALTH, Platformer};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::ui::draw_icon;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK, MUTED, PINK};

pub struct Hud {
    /// The fruit, and the owl's health.
    bars: [ProgressBar; 2],
    conditions: ConditionBars,
}

fn fractions(run: &Run<Platformer>) -> [f32; 2] {
    let owl_health = run.state().owl.as_ref().map_or(0, |owl| owl.health);
    [
        run.state().fruit_count as f32 / run.level().map.fruit.len().max(1) as f32,
        owl_health as f32 / OWL_HEALTH as f32,
    ]
}

impl Hud {
    pub fn new(run: &Run<Platformer>) -> Self {
        Self {
            bars: fractions(run).map(ProgressBar::new),
            conditions: ConditionBars::new(run),
        }
    }

    pub fn tick(&mut self, run: &Run<Platformer>, now: f32) {
        self.bars
            .iter_mut()
            .zip(fractions(run))
            .for_each(|(bar, fraction)| bar.set(fraction, now));
        self.conditions.update(run, now);
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        let (state, level, middle) = (view.state, view.level, view.screen.centre().x);
        gfx.draw(art.get("portrait").at(vec2(34.0, 32.0)).scaled(1.25));
        let beside_portrait = rect(62.0, 16.0, 160.0, 32.0);
        match level.tuning.lives {
            0 => gfx.text(
                &format!("Falls: {}", state.deaths),
                theme::hud(18.0).left(),
                beside_portrait,
            ),
            lives @ ..=6 => (0..lives).for_each(|life| {
                let color = if life + state.deaths < lives {
                    Color::WHITE
                } else {
                    INK.faded(0.4)
                };
                draw_icon(
                    gfx,
                    "heart",
                    vec2(76.0 + 30.0 * life as f32, 32.0),
                    30.0,
                    color,
                );
            }),
            lives => gfx.text(
                &format!("× {}", lives - state.deaths),
                theme::hud(22.0).left(),
                beside_portrait,
            ),
        }
        let (mut bar, total) = (rect(36.0, 62.0, 170.0, 22.0), level.map.fruit.len() as u32);
        for key in 0..state.keys.min(8) {
            gfx.draw(
                art.get("key")
                    .at(bar.at(1.0, 0.5) + vec2(24.0 + 22.0 * key as f32, 0.0)),
            );
        }
        if total > 0 {
            self.bars[0].draw(
                gfx,
                bar,
                view.now,
                BarStyle::new(FOX).in_segments(total),
                &format!("{}/{total}", state.fruit_count),
            );
            gfx.draw(art.get("fruit").at(bar.at(0.0, 0.45)));
            bar = bar.moved(vec2(0.0, 30.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
        gfx.label(
            &clock_text(view.run.tick()),
            theme::hud(28.0),
            vec2(middle, 28.0),
        );
        if let Some(par) = level.par_time.map(ticks) {
            let color = if is_within(view.run.tick(), par) {
                GOLD
            } else {
                MUTED
            };
            gfx.label(
                &format!("Par {}", clock_text(par)),
                Font::new(14.0, color).outlined(INK),
                vec2(middle, 52.0),
            );
        }
        if state
            .owl
            .as_ref()
            .is_some_and(|owl| owl.was.distance(state.hero.centre()) < 700.0)
        {
            let style = BarStyle::new(PINK).in_segments(OWL_HEALTH);
            self.bars[1].draw(
                gfx,
                rect(middle - 150.0, 68.0, 300.0, 22.0),
                view.now,
                style,
                "The Clockwork Owl",
            );
        }
    }
}
