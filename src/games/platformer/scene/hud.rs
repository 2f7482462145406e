//! Lives or falls, fruit, keys, the clock and a boss's health.

use super::feedback::FOX;
use crate::engine::color::Color;
use crate::engine::math::{rect, vec2};
use crate::engine::updater::{clock_text, is_within, ticks};
use crate::game::GameView;
use crate::game::hud::ConditionBars;
use crate::games::platformer::rules::{Kind, Platformer};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK, MUTED, PINK};

pub struct Hud {
    fruit_bar: ProgressBar,
    boss_bar: ProgressBar,
    conditions: ConditionBars,
}

fn fruit_fraction(run: &Run<Platformer>) -> f32 {
    run.state().fruit_count as f32 / run.level().map.fruit.len().max(1) as f32
}

fn boss_fraction(run: &Run<Platformer>) -> f32 {
    let level = run.level();
    let health = run
        .state()
        .boss
        .as_ref()
        .map_or(0, |boss| boss.health(level));
    health as f32 / level.boss_health_from(0).max(1) as f32
}

fn boss_name(kind: Kind) -> String {
    match kind {
        Kind::Queen => tr!("platformer-hud-queen"),
        Kind::Bat => tr!("platformer-hud-bat"),
        Kind::Ram => tr!("platformer-hud-ram"),
        _ => tr!("platformer-hud-owl"),
    }
}

impl Hud {
    pub fn new(run: &Run<Platformer>) -> Self {
        Self {
            fruit_bar: ProgressBar::new(fruit_fraction(run)),
            boss_bar: ProgressBar::new(boss_fraction(run)),
            conditions: ConditionBars::new(run),
        }
    }

    pub fn tick(&mut self, run: &Run<Platformer>, now: f32) {
        self.fruit_bar.set(fruit_fraction(run), now);
        self.boss_bar.set(boss_fraction(run), now);
        self.conditions.update(run, now);
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        // Racers who share the screen have a scoreboard instead.
        if view.race.is_none_or(|race| race.is_split) {
            self.draw_own(gfx, art, view);
        }
        draw_clock(gfx, view);
        self.draw_boss(gfx, view);
    }

    fn draw_own(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
        let state = view.state;
        let corner = vec2(34.0, 32.0);
        match view.race {
            Some(race) => view.draw_badge(gfx, race.seat, corner, 46.0),
            None => gfx.draw(art.get("portrait").at(corner).scaled(1.25)),
        }
        draw_lives(gfx, view.level.tuning.lives, state.deaths);

        let mut bar = rect(36.0, 62.0, 170.0, 22.0);
        for key in 0..state.keys.min(8) {
            let at = bar.at(1.0, 0.5) + vec2(24.0 + 22.0 * key as f32, 0.0);
            gfx.draw(art.get("key").at(at));
        }
        if state.secrets_found > 0 {
            gfx.draw(art.get("secret").at(vec2(190.0, 32.0)));
        }
        let total = view.level.map.fruit.len() as u32;
        if total > 0 {
            let style = BarStyle::new(FOX).in_segments(total);
            let label = format!("{}/{total}", state.fruit_count);
            self.fruit_bar.draw(gfx, bar, view.now, style, &label);
            gfx.draw(art.get("fruit").at(bar.at(0.0, 0.45)));
            bar = bar.moved(vec2(0.0, 30.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
    }

    fn draw_boss(&self, gfx: &mut Gfx, view: &GameView<Platformer>) {
        let state = view.state;
        if let Some(boss) = &state.boss
            && boss.at.distance(state.hero.centre()) < 700.0
        {
            let area = rect(view.screen.centre().x - 150.0, 68.0, 300.0, 22.0);
            let style = BarStyle::new(PINK).in_segments(view.level.boss_health_from(0));
            let name = boss_name(boss.thing(view.level).kind);
            self.boss_bar.draw(gfx, area, view.now, style, &name);
        }
    }
}

/// With no limit on lives, it counts the falls.
fn draw_lives(gfx: &mut Gfx, lives: u32, deaths: u32) {
    let beside_portrait = rect(62.0, 16.0, 160.0, 32.0);
    match lives {
        0 => {
            let text = tr!("platformer-hud-falls", count = deaths);
            gfx.text(&text, theme::hud(18.0).left(), beside_portrait);
        }
        1..=6 => {
            for life in 0..lives {
                let color = if life + deaths < lives {
                    Color::WHITE
                } else {
                    INK.faded(0.4)
                };
                let at = vec2(76.0 + 30.0 * life as f32, 32.0);
                draw_icon(gfx, "heart", at, 30.0, color);
            }
        }
        _ => {
            let text = format!("× {}", lives - deaths);
            gfx.text(&text, theme::hud(22.0).left(), beside_portrait);
        }
    }
}

fn draw_clock(gfx: &mut Gfx, view: &GameView<Platformer>) {
    let middle = view.screen.centre().x;
    let tick = view.run.tick();
    gfx.label(&clock_text(tick), theme::hud(28.0), vec2(middle, 28.0));
    if let Some(par) = view.level.par_time.map(ticks) {
        let color = if is_within(tick, par) { GOLD } else { MUTED };
        let font = Font::new(14.0, color).outlined(INK);
        gfx.label(
            &tr!("platformer-hud-par", time = clock_text(par)),
            font,
            vec2(middle, 52.0),
        );
    }
}
