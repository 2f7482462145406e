//! The ready screen, the score, the combo, the coins, and the bar to the next medal or the finish.

use super::bird::HOVER;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::message::{Key, key};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::game::hud::ConditionBars;
use crate::game::{GameView, Stat, StatTable, picture};
use crate::games::flappy::rules::{Event, Flappy, Level, MEDAL_PAIRS};
use crate::gfx::{Font, Gfx};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, GOLD, INK};

struct Medal {
    name: Key,
    picture: &'static str,
}

const MEDALS: [Medal; 4] = [
    Medal {
        name: key!("flappy-medal-bronze"),
        picture: "medal-bronze",
    },
    Medal {
        name: key!("flappy-medal-silver"),
        picture: "medal-silver",
    },
    Medal {
        name: key!("flappy-medal-gold"),
        picture: "medal-gold",
    },
    Medal {
        name: key!("flappy-medal-platinum"),
        picture: "medal-platinum",
    },
];
const MEDAL_SHOW: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.3, 0.5, Ease::ElasticOut),
    Tween::new(1.3, 0.0, 0.2, Ease::QuadIn).delayed(1.2),
];

pub struct Hud {
    score_pop: Tween<f32>,
    combo_pop: Tween<f32>,
    next_medal: ProgressBar,
    /// The bar's label for each medal, which is not worth wording again on every frame.
    medal_labels: [String; MEDALS.len()],
    /// The last to be won, and when.
    medal: Option<(usize, f32)>,
    conditions: ConditionBars,
}

fn medal_label(medal: usize) -> String {
    tr!(
        "flappy-next-medal",
        medal = MEDALS[medal].name,
        score = MEDAL_PAIRS[medal]
    )
}

/// In an endless level: the next medal, and how far the flight is from the last one to it.
fn next_medal(run: &Run<Flappy>) -> Option<(usize, f32)> {
    if !run.info().goals.is_endless() {
        return None;
    }
    let pairs = run.state().pairs;
    let next = MEDAL_PAIRS.iter().position(|&medal| medal > pairs)?;
    let last = MEDAL_PAIRS[..next].last().unwrap_or(&0);
    let progress = (pairs - last) as f32 / (MEDAL_PAIRS[next] - last) as f32;
    Some((next, progress))
}

pub fn medal_table(run: &Run<Flappy>) -> Option<StatTable> {
    if !run.level().course.is_empty() {
        return None;
    }
    let mut rows = Vec::new();
    for (medal, pairs) in MEDAL_PAIRS.into_iter().enumerate() {
        if run.state().pairs >= pairs {
            rows.push(Stat {
                picture: Some(MEDALS[medal].picture.into()),
                ..Stat::new(MEDALS[medal].name, tr!("flappy-medal-pipes", count = pairs))
            });
        }
    }
    if rows.is_empty() {
        return None;
    }
    Some(StatTable {
        heading: key!("flappy-medals"),
        rows,
    })
}

impl Hud {
    pub fn new(run: &Run<Flappy>) -> Self {
        let next_medal = ProgressBar::new(next_medal(run).map_or(0.0, |(_, progress)| progress));
        Self {
            score_pop: Tween::still(1.0),
            combo_pop: Tween::still(1.0),
            next_medal,
            medal_labels: std::array::from_fn(medal_label),
            medal: None,
            conditions: ConditionBars::new(run),
        }
    }

    pub fn update(&mut self, run: &Run<Flappy>, now: f32) {
        self.conditions.update(run, now);
        self.next_medal
            .set(next_medal(run).map_or(1.0, |(_, progress)| progress), now);
        for event in run.events() {
            match *event {
                Event::Passed(_) => {
                    self.score_pop = Tween::new(1.4, 1.0, 0.3, Ease::BackOut).delayed(now)
                }
                Event::Combo { .. } => {
                    self.combo_pop = Tween::new(1.7, 1.0, 0.35, Ease::BackOut).delayed(now)
                }
                Event::Medalled(medal) => self.medal = Some((medal, now)),
                _ => {}
            }
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        self.draw_bars(gfx, view);
        // A race has a scoreboard instead.
        if view.race.is_none() {
            self.draw_score(gfx, view);
            draw_coins(gfx, view);
        }
    }

    fn draw_score(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let score_y = if view.is_upright() { 140.0 } else { 50.0 };
        let score_at = vec2(view.screen.centre().x, score_y);
        if view.state.ticks_flown > 0 {
            let font = theme::hud(64.0 * self.score_pop.at(view.now));
            gfx.label(&view.state.score().to_string(), font, score_at);
        } else if view.device.is_some() {
            draw_get_ready(gfx, view);
        }
        if view.state.combo > 0 {
            let text = tr!("flappy-combo", count = view.state.combo);
            let font = Font::new(24.0 * self.combo_pop.at(view.now), GOLD).outlined(INK);
            gfx.label(&text, font, score_at + vec2(0.0, 48.0));
        }
        if let Some((medal, won_at)) = self.medal {
            let sprite = picture(gfx, Level::GAME, MEDALS[medal].picture);
            let scale = sequence(&MEDAL_SHOW, view.now - won_at);
            gfx.draw(sprite.at(score_at + vec2(100.0, 6.0)).scaled(scale));
        }
    }

    fn draw_bars(&self, gfx: &mut Gfx, view: &GameView<Flappy>) {
        let mut bar = rect(16.0, 18.0, 200.0, 24.0);
        if let Some((medal, _)) = next_medal(view.run) {
            let label = &self.medal_labels[medal];
            self.next_medal
                .draw(gfx, bar, view.now, BarStyle::new(GOLD), label);
            let sprite = picture(gfx, Level::GAME, MEDALS[medal].picture);
            gfx.draw(sprite.at(bar.at(1.0, 0.5)).sized(Vec2::splat(40.0)));
            bar = bar.moved(vec2(0.0, 32.0));
        }
        self.conditions.draw(gfx, view.run, view.now, bar, GOLD);
    }
}

/// Clear of the bird, and above "Get ready!".
pub fn briefing_room(screen: Rect) -> Rect {
    if screen.height() > screen.width() {
        rect(10.0, 76.0, 520.0, 240.0)
    } else {
        rect(300.0, 62.0, 600.0, 240.0)
    }
}

fn draw_get_ready(gfx: &mut Gfx, view: &GameView<Flappy>) {
    let at = if view.is_upright() {
        view.screen.at(0.58, 0.46)
    } else {
        view.screen.at(0.62, 0.64)
    };
    let tap = picture(gfx, Level::GAME, "tap");
    let hover = HOVER.at(view.now);
    gfx.label(&tr!("flappy-get-ready"), theme::hud(44.0 + hover * 0.3), at);
    gfx.draw(tap.at(at + vec2(40.0, 76.0 + hover)));
}

fn draw_coins(gfx: &mut Gfx, view: &GameView<Flappy>) {
    let taken = view.state.coins;
    let all = view.level.course_coins();
    let coin = picture(gfx, Level::GAME, "coin");
    if all == 0 && taken == 0 {
        return;
    }
    let text = if all > 0 {
        format!("{taken}/{all}")
    } else {
        taken.to_string()
    };
    gfx.draw(coin.at(vec2(262.0, 30.0)));
    gfx.text(
        &text,
        theme::hud(22.0).left(),
        rect(282.0, 16.0, 90.0, 28.0),
    );
}
