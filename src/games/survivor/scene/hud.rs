//! The HUD: experience, health, the clock, the build and the boss's bar.

use super::{coven_hud, text};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::engine::updater::clock_text;
use crate::game::hud::ConditionBars;
use crate::game::{GameView, scoreboard};
use crate::games::survivor::rules::{Build, Card, Enemy, Level, Survivor};
use crate::gfx::{Font, Gfx, Sheet};
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK, PINK, TEAL};

const EXP_AREA: Rect = rect(0.0, 0.0, SCREEN.x, 5.0);
const EXP_STYLE: BarStyle = BarStyle {
    framed: false,
    ..BarStyle::new(Color::hex(0xffe11f))
};
pub const HEALTH: BarStyle = BarStyle::new(Color::hex(0xf03048));
pub const SLOT_GAP: f32 = 3.0;
const BOSS: BarStyle = BarStyle::new(Color::hex(0xb45cff));
const BANNER: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.4, Ease::BackOut),
    Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(2.2),
];

pub struct Hud {
    exp_bar: ProgressBar,
    /// One for each seat.
    health_bars: Vec<ProgressBar>,
    boss_bar: ProgressBar,
    conditions: ConditionBars,
    banner: Option<Banner>,
}

struct Banner {
    text: String,
    shown_at: f32,
}

fn boss(run: &Run<Survivor>) -> Option<&Enemy> {
    run.state()
        .enemies
        .iter()
        .filter(|enemy| enemy.is_boss)
        .min_by_key(|boss| boss.id)
}

fn lives(run: &Run<Survivor>) -> impl Iterator<Item = f32> {
    let witches = run.state().witches.iter();
    witches.map(|witch| witch.life(run.level()))
}

fn exp_fraction(run: &Run<Survivor>) -> f32 {
    let progression = &run.state().progression;
    progression.exp as f32 / progression.exp_needed(run.level()) as f32
}

fn boss_health_fraction(run: &Run<Survivor>) -> f32 {
    boss(run).map_or(0.0, |boss| boss.health / boss.max_health)
}

impl Hud {
    pub fn new(run: &Run<Survivor>) -> Self {
        Self {
            exp_bar: ProgressBar::new(exp_fraction(run)),
            health_bars: lives(run).map(ProgressBar::new).collect(),
            boss_bar: ProgressBar::new(boss_health_fraction(run)),
            conditions: ConditionBars::new(run),
            banner: None,
        }
    }

    pub fn announce(&mut self, text: String, now: f32) {
        self.banner = Some(Banner {
            text,
            shown_at: now,
        });
    }

    pub fn tick(&mut self, run: &Run<Survivor>, now: f32) {
        self.exp_bar.set(exp_fraction(run), now);
        for (bar, life) in self.health_bars.iter_mut().zip(lives(run)) {
            bar.set(life, now);
        }
        self.boss_bar.set(boss_health_fraction(run), now);
        self.conditions.update(run, now);
        let banner_seconds: f32 = BANNER.iter().map(Tween::end).sum();
        if let Some(banner) = &self.banner
            && now - banner.shown_at > banner_seconds
        {
            self.banner = None;
        }
        // The clock stops for the cards, and would leave the bar short of the end.
        if let Some(offer) = &run.state().progression.offer
            && !offer.is_chest
        {
            self.exp_bar = ProgressBar::new(1.0);
        }
    }

    /// In the sky, where the player is already looking.
    pub fn draw_health_under(
        &self,
        gfx: &mut Gfx,
        view: &GameView<Survivor>,
        seat: usize,
        at: Vec2,
    ) {
        let witch = &view.state.witches[seat];
        if witch.is_flying() && witch.life(view.level) < 1.0 && !view.run.is_over() {
            let area = Rect::centred(at + vec2(0.0, 42.0), vec2(56.0, 9.0));
            self.health_bars[seat].draw(gfx, area, view.now, HEALTH, "");
        }
    }

    fn draw_lone_witch(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
        let witch = &view.state.witches[0];
        let level = view.level;
        let shade = gfx.ui("glow").at(vec2(90.0, 50.0));
        gfx.draw(shade.sized(vec2(620.0, 340.0)).tinted(INK));
        let (health, max_health) = witch.whole_health(level);
        let label = format!("{health}/{max_health}");
        let area = rect(54.0, 16.0, 190.0, 22.0);
        self.health_bars[0].draw(gfx, area, view.now, HEALTH, &label);
        let look = &level.witches[witch.build.witch].look;
        let portrait = art.get(&format!("{look}-portrait"));
        gfx.draw(portrait.at(vec2(36.0, 38.0)).scaled(1.1));
        draw_build(
            gfx,
            level,
            &witch.build,
            rect(12.0, 70.0, 32.0, 32.0),
            vec2(0.0, 35.0),
        );
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
        let state = view.state;
        let level = view.level;
        let is_alone = state.witches.len() == 1;
        if is_alone {
            self.draw_lone_witch(gfx, art, view);
        } else {
            gfx.rounded(rect(58.0, 14.0, 236.0, 28.0), 14.0, INK.faded(0.7));
            coven_hud::draw(gfx, view, &self.health_bars);
        }
        if view.run.is_contest() {
            scoreboard::draw_column(gfx, view.run, rect(12.0, 76.0, 132.0, 28.0));
        }
        self.exp_bar.draw(gfx, EXP_AREA, view.now, EXP_STYLE, "");
        let top = if is_alone { 40.0 } else { 16.0 };
        gfx.text(
            &tr!("survivor-hud-level", level = state.progression.level),
            theme::hud(16.0).left(),
            rect(68.0, top, 76.0, 24.0),
        );
        for (picture, count, x) in [("skull", state.kills, 154.0), ("coin", state.coins, 230.0)] {
            if count > 0 {
                gfx.draw(
                    art.get(picture)
                        .at(vec2(x, top + 12.0))
                        .sized(Vec2::splat(19.0)),
                );
                gfx.text(
                    &count.to_string(),
                    theme::hud(16.0).left(),
                    rect(x + 13.0, top, 54.0, 24.0),
                );
            }
        }
        gfx.label(
            &clock_text(view.run.tick()),
            theme::hud(30.0),
            vec2(SCREEN.x / 2.0, 32.0),
        );
        if state.tier > 0 {
            let curse = tr!("survivor-hud-curse", tier = state.tier);
            let font = Font::new(17.0, PINK).outlined(INK).left();
            gfx.text(&curse, font, rect(540.0, 20.0, 140.0, 24.0));
        }
        self.conditions.draw(
            gfx,
            view.run,
            view.now,
            rect(12.0, if is_alone { 144.0 } else { 46.0 }, 200.0, 20.0),
            TEAL,
        );
        if let Some(boss) = boss(view.run) {
            self.boss_bar.draw(
                gfx,
                rect(310.0, 56.0, 340.0, 22.0),
                view.now,
                BOSS,
                &tr!(
                    "survivor-hud-boss-bar",
                    name = &level.enemies[boss.kind()].title
                ),
            );
        }
        if let Some(banner) = &self.banner
            && state.progression.offer.is_none()
        {
            let scale = sequence(&BANNER, view.now - banner.shown_at).max(0.3);
            let font = Font::new(40.0 * scale, PINK).outlined(INK);
            gfx.label(&banner.text, font, view.screen.at(0.5, 0.24));
        }
    }
}

/// A row of weapons that starts in `first`, and a row of passives that starts this far from it.
pub fn draw_build(gfx: &mut Gfx, level: &Level, build: &Build, first: Rect, to_passives: Vec2) {
    let weapons: Vec<Card> = build
        .weapons
        .iter()
        .map(|held| Card::Weapon(held.index))
        .collect();
    let passives: Vec<Card> = build
        .passives
        .iter()
        .map(|held| Card::Passive(held.index))
        .collect();
    let slots = build.slots;
    let weapon_slots = slots.min(level.weapons.rows.len());
    let passive_slots = slots.min(level.passives.rows.len());
    draw_slots(gfx, level, build, &weapons, weapon_slots, first);
    draw_slots(
        gfx,
        level,
        build,
        &passives,
        passive_slots,
        first.moved(to_passives),
    );
}

fn draw_slots(
    gfx: &mut Gfx,
    level: &Level,
    build: &Build,
    cards: &[Card],
    slots: usize,
    first: Rect,
) {
    let icons = gfx.sheet("survivor/icons", 1.0);
    for slot in 0..slots {
        let area = first.moved(Vec2::X * (first.width() + SLOT_GAP) * slot as f32);
        let Some(&card) = cards.get(slot) else {
            gfx.rounded(area, 8.0, INK.faded(0.35));
            continue;
        };
        gfx.rounded(area, 8.0, INK.faded(0.8));
        let icon = icons.get(text::icon(card, level));
        gfx.draw(icon.filling(area.grown(-1.0, -1.0)));
        let is_evolved = matches!(card, Card::Weapon(index) if level.weapons[index].is_evolved);
        if !is_evolved {
            let rank = build.rank(card).to_string();
            let font = Font::new(13.0, GOLD).outlined(INK);
            gfx.label(&rank, font, area.at(0.85, 0.82));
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
