//! Experience, health, the clock, the build and the boss's bar.

use super::wording;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::engine::updater::clock_text;
use crate::game::GameView;
use crate::game::hud::ConditionBars;
use crate::games::survivor::rules::{Card, Enemy, Survivor};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK, PINK, TEAL};

const EXP_AREA: Rect = rect(0.0, 0.0, SCREEN.x, 5.0);
const EXP_STYLE: BarStyle = BarStyle {
    framed: false,
    ..BarStyle::new(Color::hex(0xffe11f))
};
const HEALTH: BarStyle = BarStyle::new(Color::hex(0xf03048));
const BOSS: BarStyle = BarStyle::new(Color::hex(0xb45cff));
const BANNER: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.4, Ease::BackOut),
    Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(2.2),
];

pub struct Hud {
    /// Experience, health, and the boss's health.
    bars: [ProgressBar; 3],
    conditions: ConditionBars,
    /// With the time at which it appeared.
    banner: Option<(String, f32)>,
}

fn boss(run: &Run<Survivor>) -> Option<&Enemy> {
    run.state()
        .enemies
        .iter()
        .filter(|enemy| enemy.is_boss)
        .min_by_key(|boss| boss.id)
}

fn fractions(run: &Run<Survivor>) -> [f32; 3] {
    let growth = &run.state().growth;
    let exp = growth.exp as f32 / growth.exp_needed(run.level()) as f32;
    [
        exp,
        run.status().life,
        boss(run).map_or(0.0, |boss| boss.health / boss.most_health),
    ]
}

impl Hud {
    pub fn new(run: &Run<Survivor>) -> Self {
        Self {
            bars: fractions(run).map(ProgressBar::new),
            conditions: ConditionBars::new(run),
            banner: None,
        }
    }

    pub fn announce(&mut self, text: String, now: f32) {
        self.banner = Some((text, now));
    }

    pub fn tick(&mut self, run: &Run<Survivor>, now: f32) {
        self.bars
            .iter_mut()
            .zip(fractions(run))
            .for_each(|(bar, fraction)| bar.set(fraction, now));
        self.conditions.update(run, now);
        self.banner
            .take_if(|banner| now - banner.1 > BANNER.iter().map(Tween::end).sum());
        // The clock stops for the cards, and would leave the bar short of the end.
        if run
            .state()
            .growth
            .offer
            .as_ref()
            .is_some_and(|offer| !offer.is_chest)
        {
            self.bars[0] = ProgressBar::new(1.0);
        }
    }

    /// In the sky, where the player is already looking.
    pub fn draw_health_under(&self, gfx: &mut Gfx, view: &GameView<Survivor>, witch: Vec2) {
        if view.run.status().life < 1.0 && !view.run.is_over() {
            self.bars[1].draw(
                gfx,
                Rect::centred(witch + vec2(0.0, 42.0), vec2(56.0, 9.0)),
                view.now,
                HEALTH,
                "",
            );
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
        let ([exp, health, boss_health], state, level) = (&self.bars, view.state, view.level);
        gfx.draw(
            gfx.ui("glow")
                .at(vec2(90.0, 50.0))
                .sized(vec2(620.0, 340.0))
                .tinted(INK),
        );
        exp.draw(gfx, EXP_AREA, view.now, EXP_STYLE, "");
        let (left, most) = wording::health(state, level);
        let label = format!("{left}/{most}");
        health.draw(gfx, rect(54.0, 16.0, 190.0, 22.0), view.now, HEALTH, &label);
        gfx.draw(
            art.get(&format!(
                "{}-portrait",
                level.witches[state.build.witch].look
            ))
            .at(vec2(36.0, 38.0))
            .scaled(1.1),
        );
        gfx.text(
            &format!("Level {}", state.growth.level),
            theme::hud(16.0).left(),
            rect(68.0, 40.0, 76.0, 24.0),
        );
        for (picture, count, x) in [("skull", state.kills, 154.0), ("coin", state.coins, 230.0)] {
            if count > 0 {
                gfx.draw(art.get(picture).at(vec2(x, 52.0)).sized(Vec2::splat(19.0)));
                gfx.text(
                    &count.to_string(),
                    theme::hud(16.0).left(),
                    rect(x + 13.0, 40.0, 54.0, 24.0),
                );
            }
        }
        gfx.label(
            &clock_text(view.run.tick()),
            theme::hud(30.0),
            vec2(SCREEN.x / 2.0, 32.0),
        );
        draw_build(gfx, view);
        self.conditions.draw(
            gfx,
            view.run,
            view.now,
            rect(12.0, 144.0, 200.0, 20.0),
            TEAL,
        );
        if let Some(boss) = boss(view.run) {
            boss_health.draw(
                gfx,
                rect(310.0, 56.0, 340.0, 22.0),
                view.now,
                BOSS,
                &level.enemies[boss.kind()].title,
            );
        }
        if let Some((text, since)) = self
            .banner
            .as_ref()
            .filter(|_| state.growth.offer.is_none())
        {
            let font =
                Font::new(40.0 * sequence(&BANNER, view.now - since).max(0.3), PINK).outlined(INK);
            gfx.label(text, font, view.screen.at(0.5, 0.24));
        }
    }
}

/// A row of weapons over a row of passives.
fn draw_build(gfx: &mut Gfx, view: &GameView<Survivor>) {
    let (build, level, icons) = (
        &view.state.build,
        view.level,
        gfx.sheet("survivor/icons", 1.0),
    );
    let weapons: Vec<Card> = build
        .weapons
        .iter()
        .map(|held| Card::Weapon(held.index))
        .collect();
    let passives: Vec<Card> = build
        .passives
        .iter()
        .map(|held| Card::Passive(held.0))
        .collect();
    for (row, cards) in [weapons, passives].iter().enumerate() {
        for slot in 0..(level.tuning.slots as usize)
            .min([level.weapons.rows.len(), level.passives.rows.len()][row])
        {
            let area = rect(
                12.0 + 35.0 * slot as f32,
                70.0 + 35.0 * row as f32,
                32.0,
                32.0,
            );
            gfx.rounded(
                area,
                8.0,
                INK.faded(if slot < cards.len() { 0.8 } else { 0.35 }),
            );
            let Some(&card) = cards.get(slot) else {
                continue;
            };
            gfx.draw(
                icons
                    .get(wording::icon(card, level))
                    .filling(area.grown(-1.0, -1.0)),
            );
            if !matches!(card, Card::Weapon(index) if level.weapons[index].is_evolved) {
                gfx.label(
                    &build.rank(card).to_string(),
                    Font::new(13.0, GOLD).outlined(INK),
                    area.at(0.85, 0.82),
                );
            }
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
