//! Score, lives, bombs, the multiplier, a boss's health and the wave's number.

use super::{BULLET_COLOR, SHIP_COLOR, enemy_style};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::game::hud::ConditionBars;
use crate::game::{GameView, scoreboard};
use crate::games::neon_shooter::rules::{Behaviour, Enemy, Event, Level, NeonShooter};
use crate::gfx::{Font, Gfx, Sheet, Sprite};
use crate::input::Device;
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, INK};

const MAX_ICONS: u32 = 5;
const DUEL_STRIP: Rect = rect(120.0, 6.0, 720.0, 30.0);
const GOAL_COLOR: Color = Color::hex(0x1e8cff);

pub struct Hud {
    multiplier: ProgressBar,
    boss: ProgressBar,
    score: Tween<f32>,
    conditions: ConditionBars,
    /// The last wave to begin.
    wave_number: u32,
    wave_banner_opacity: Tween<f32>,
}

fn multiplier_left(state: &NeonShooter) -> f32 {
    1.0 - state.teams[0].multiplier_timer.progress(0.0)
}

fn boss<'a>(state: &'a NeonShooter, level: &Level) -> Option<&'a Enemy> {
    let mut enemies = state.enemies.iter();
    enemies.find(|enemy| enemy.behaviour(level) == Behaviour::Boss)
}

fn boss_health(state: &NeonShooter, level: &Level) -> Option<f32> {
    let boss = boss(state, level)?;
    Some(boss.health as f32 / boss.max_health as f32)
}

/// Returns where the next row can start.
fn draw_icon_count(gfx: &mut Gfx, icon: Sprite, count: u32, mut at: Vec2) -> Vec2 {
    let icons = if count > MAX_ICONS { 1 } else { count };
    for _ in 0..icons {
        gfx.draw(icon.at(at).scaled(1.2).facing(Vec2::NEG_Y).glowing());
        at.x += 27.0;
    }
    if count > MAX_ICONS {
        gfx.text(
            &format!("× {count}"),
            theme::hud(18.0).left(),
            rect(at.x - 10.0, at.y - 12.0, 50.0, 24.0),
        );
        at.x += 50.0;
    }
    at + vec2(10.0, 0.0)
}

/// Each player's score, with what that player has left under it.
fn draw_duel(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let chips = scoreboard::draw_row(gfx, view.run, DUEL_STRIP);
    for (team, chip) in view.state.teams.iter().zip(chips) {
        let row = chip.moved(vec2(0.0, chip.height() - 4.0));
        let font = Font::new(17.0, BULLET_COLOR).outlined(INK).left();
        let multiplier = format!("×{}", team.multiplier);
        gfx.text(
            &multiplier,
            font,
            row.column(0, 3, 0.0).moved(vec2(8.0, 0.0)),
        );
        for (index, icon, count) in [(1, "bomb", Some(team.bombs)), (2, "life", team.lives)] {
            let Some(count) = count else { continue };
            let mut cell = row.column(index, 3, 0.0);
            let icon = art.get(icon).at(cell.cut_left(28.0).centre());
            gfx.draw(icon.facing(Vec2::NEG_Y).glowing());
            gfx.text(&count.to_string(), theme::hud(17.0).left(), cell);
        }
    }
}

impl Hud {
    pub fn new(run: &Run<NeonShooter>) -> Self {
        Self {
            multiplier: ProgressBar::new(multiplier_left(run.state())),
            boss: ProgressBar::new(boss_health(run.state(), run.level()).unwrap_or(0.0)),
            score: Tween::still(run.status().score as f32),
            conditions: ConditionBars::new(run),
            wave_number: 0,
            wave_banner_opacity: Tween::still(0.0),
        }
    }

    pub fn update(&mut self, run: &Run<NeonShooter>, now: f32) {
        self.multiplier.set(multiplier_left(run.state()), now);
        self.boss
            .set(boss_health(run.state(), run.level()).unwrap_or(0.0), now);
        self.score
            .retarget(run.status().score as f32, 0.25, Ease::QuadOut, now);
        self.conditions.update(run, now);
        for event in run.events() {
            if let Event::WaveBegan(number) = *event {
                self.wave_number = number;
                self.wave_banner_opacity =
                    Tween::new(1.0, 0.0, 0.5, Ease::QuadIn).delayed(now + 0.8);
            }
        }
    }

    /// The score, lives, bombs and multiplier of one player, or of players who share them.
    fn draw_shared(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
        let team = &view.state.teams[0];
        let score = format!("{:.0}", self.score.at(view.now));
        gfx.label(
            &score,
            Font::new(32.0, Color::WHITE).outlined(INK),
            vec2(view.screen.centre().x, 32.0),
        );
        let lives = team.lives.unwrap_or(0);
        let next = draw_icon_count(gfx, art.get("life"), lives, vec2(30.0, 28.0));
        draw_icon_count(gfx, art.get("bomb"), team.bombs, next);
        self.multiplier.draw(
            gfx,
            rect(18.0, 52.0, 110.0, 12.0),
            view.now,
            BarStyle::new(BULLET_COLOR),
            "",
        );
        let font = Font::new(22.0, BULLET_COLOR).outlined(INK).left();
        gfx.text(
            &format!("×{}", team.multiplier),
            font,
            rect(134.0, 43.0, 80.0, 30.0),
        );
    }

    pub fn draw(&self, gfx: &mut Gfx, view: &GameView<NeonShooter>, reticle: Option<Vec2>) {
        let art = gfx.sheet(Level::GAME, 1.0);
        let state = view.state;
        let middle = view.screen.centre().x;
        if view.run.is_contest() {
            draw_duel(gfx, &art, view);
        } else {
            self.draw_shared(gfx, &art, view);
        }
        self.conditions.draw(
            gfx,
            view.run,
            view.now,
            rect(18.0, 78.0, 190.0, 20.0),
            GOAL_COLOR,
        );
        if let Some(boss) = boss(state, view.level) {
            let phases = view.level.enemies[boss.kind].phases.len().max(2) as u32;
            let style = BarStyle::new(enemy_style(view.level, boss.kind).color).in_segments(phases);
            self.boss.draw(
                gfx,
                Rect::centred(vec2(middle, 70.0), vec2(380.0, 16.0)),
                view.now,
                style,
                "",
            );
        }
        gfx.fading(self.wave_banner_opacity.at(view.now), |gfx| {
            gfx.label(
                &tr!("neon-shooter-hud-wave", number = self.wave_number),
                Font::new(30.0, SHIP_COLOR).outlined(INK),
                view.screen.at(0.5, 0.84),
            );
        });
        if let Some(at) = reticle
            && view.device == Some(Device::Keyboard)
            && view.level.tuning.gun
        {
            gfx.draw(art.get("reticle").at(at).rotated(view.now).glowing());
        }
    }
}
