//! The ready screen, the score, the coins, and the bar to the next medal or the finish.

use super::bird::HOVER;
use crate::engine::math::{Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::game::hud::ConditionBars;
use crate::game::{GameView, Stat, StatTable, picture};
use crate::games::flappy::rules::{Event, Flappy, Level, MEDAL_SCORES};
use crate::gfx::Gfx;
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD};

const MEDALS: [&str; 4] = ["Bronze", "Silver", "Gold", "Platinum"];
const MEDAL_SHOW: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.3, 0.5, Ease::ElasticOut),
    Tween::new(1.3, 0.0, 0.2, Ease::QuadIn).delayed(1.2),
];

pub struct Hud {
    score_pop: Tween<f32>,
    next_medal: ProgressBar,
    /// The last to be won, and when.
    medal: Option<(usize, f32)>,
    conditions: ConditionBars,
}

fn medal_picture(medal: usize) -> String {
    format!("medal-{}", MEDALS[medal].to_lowercase())
}

/// In an endless level: the next medal, and how far the score is from the last one to it.
fn next_medal(run: &Run<Flappy>) -> Option<(usize, f32)> {
    let score = run.state().score;
    let next = MEDAL_SCORES
        .iter()
        .position(|&medal| medal > score)
        .filter(|_| run.info().goals.is_endless())?;
    let last = MEDAL_SCORES[..next].last().unwrap_or(&0);
    Some((
        next,
        (score - last) as f32 / (MEDAL_SCORES[next] - last) as f32,
    ))
}

pub fn medal_table(run: &Run<Flappy>) -> Option<StatTable> {
    let won = (0..MEDALS.len())
        .filter(|&medal| run.level().course.is_empty() && run.state().score >= MEDAL_SCORES[medal]);
    let row = |medal| Stat {
        picture: Some(medal_picture(medal)),
        ..Stat::new(MEDALS[medal], format!("{} pipes", MEDAL_SCORES[medal]))
    };
    Some(StatTable {
        heading: "Medals",
        rows: won.map(row).collect(),
    })
    .filter(|table| !table.rows.is_empty())
}

impl Hud {
    pub fn new(run: &Run<Flappy>) -> Self {
        let next_medal = ProgressBar::new(next_medal(run).map_or(0.0, |next| next.1));
        Self {
            score_pop: Tween::still(1.0),
            next_medal,
            medal: None,
            conditions: ConditionBars::new(run),
        }
    }

    pub fn update(&mut self, run: &Run<Flappy>, now: f32) {
        self.conditions.update(run, now);
        self.next_medal
            .set(next_medal(run).map_or(1.0, |next| next.1), now);
        for event in run.events() {
            match *event {
                Event::Passed(_) => {
                    self.score_pop = Tween::new(1.4, 1.0, 0.3, Ease::BackOut).delayed(now)
                }
                Event::Medalled(medal) => self.medal = Some((medal, now)),
                _ => {}
            }
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let (state, art) = (view.state, |gfx: &mut Gfx, name: &str| {
            picture(gfx, Level::GAME, name)
        });
        let score_at = vec2(
            view.screen.centre().x,
            if view.is_upright() { 140.0 } else { 50.0 },
        );
        if state.ticks_flown > 0 {
            gfx.label(
                &state.score.to_string(),
                theme::hud(64.0 * self.score_pop.at(view.now)),
                score_at,
            );
        } else if view.device.is_some() {
            let (at, tap) = (
                view.screen
                    .at(0.5, if view.is_upright() { 0.28 } else { 0.45 }),
                art(gfx, "tap"),
            );
            gfx.label(
                "Get ready!",
                theme::hud(44.0 + HOVER.at(view.now) * 0.3),
                at,
            );
            gfx.draw(tap.at(at + vec2(40.0, 76.0 + HOVER.at(view.now))));
        }
        if let Some((medal, since)) = self.medal {
            let sprite = art(gfx, &medal_picture(medal));
            gfx.draw(
                sprite
                    .at(score_at + vec2(100.0, 6.0))
                    .scaled(sequence(&MEDAL_SHOW, view.now - since)),
            );
        }
        let mut bar = rect(16.0, 18.0, 200.0, 24.0);
        if let Some((medal, _)) = next_medal(view.run) {
            self.next_medal.draw(
                gfx,
                bar,
                view.now,
                BarStyle::new(GOLD),
                &format!("{} at {}", MEDALS[medal], MEDAL_SCORES[medal]),
            );
            let sprite = art(gfx, &medal_picture(medal));
            gfx.draw(sprite.at(bar.at(1.0, 0.5)).sized(Vec2::splat(40.0)));
            bar = bar.moved(vec2(0.0, 32.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
        let (all, coin) = (view.level.course_coins(), art(gfx, "coin"));
        if all + state.coins > 0 {
            let text = if all > 0 {
                format!("{}/{all}", state.coins)
            } else {
                state.coins.to_string()
            };
            gfx.draw(coin.at(vec2(262.0, 30.0)));
            gfx.text(
                &text,
                theme::hud(22.0).left(),
                rect(282.0, 16.0, 90.0, 28.0),
            );
        }
    }
}
