//! A game's ending: its drawn scene, its last words, and the player's figures.

use super::credits::CREDITS_MUSIC;
use crate::audio::MusicCue;
use crate::engine::math::{Rect, SCREEN, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::clock_text;
use crate::game::unlocks::{self, Measure, UnlockKind};
use crate::game::{Stat, achievements, picture};
use crate::gfx::{Font, Gfx};
use crate::input::ChoiceGuard;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, draw_backdrop};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{self, GOLD, INK};
use crate::ui::{MenuInput, Widget, draw_panel};

const FADE_IN: Tween<f32> = Tween::new(1.0, 0.0, 0.8, Ease::QuadOut);
const PULL_BACK: Tween<f32> = Tween::new(1.12, 1.0, 5.0, Ease::CubicOut);
/// So that the press which won the game does not skip its ending.
const GUARD_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
enum Choice {
    Credits,
    Continue,
}

pub struct Ending {
    game: &'static str,
    words: String,
    figures: Vec<Stat>,
    age: f32,
    guard: ChoiceGuard,
    buttons: Buttons<Choice>,
}

struct Areas {
    picture: Rect,
    panel: Rect,
    text: Rect,
    buttons: Rect,
}

impl Areas {
    fn new(frame: Frame) -> Self {
        let mut picture = frame.screen;
        let mut panel = rect(10.0, 386.0, 940.0, 148.0);
        if frame.is_upright() {
            picture = rect(0.0, 130.0, SCREEN.y, SCREEN.y * SCREEN.y / SCREEN.x);
            panel = rect(10.0, 450.0, 520.0, 380.0);
        }
        let mut text = panel.grown(-26.0, -20.0);
        let buttons = if frame.is_upright() {
            text.cut_bottom(124.0)
        } else {
            text.cut_right(170.0)
        };
        Self {
            picture,
            panel,
            text: text.grown(-GAP, 0.0),
            buttons,
        }
    }
}

fn figures(game: &str, arcade: &Arcade) -> Vec<Stat> {
    let profile = arcade.profile();
    let levels = arcade
        .catalogue
        .game(game)
        .map_or(&[][..], |game| game.levels());
    let winnable = levels
        .iter()
        .filter(|level| !level.info().goals.is_endless());
    let out_of = |measure, total: usize| {
        tr!(
            "menu-tally",
            earned = profile.measure(game, &measure),
            total = total
        )
    };
    let mut ticks: u32 = 0;
    for record in profile.built_in_records(game) {
        let wins = record.scores.iter().filter(|score| score.won);
        ticks = ticks.saturating_add(wins.map(|score| score.ticks).min().unwrap_or(0));
    }
    vec![
        Stat::new(
            tr!("ending-levels"),
            out_of(Measure::LevelsWon, winnable.count()),
        ),
        Stat::new(
            tr!("ending-stars"),
            out_of(Measure::Stars, levels.len() * 3),
        ),
        Stat::new(
            tr!("ending-trophies"),
            out_of(Measure::Trophies, achievements::of(game).len()),
        ),
        Stat::new(tr!("ending-time"), clock_text(ticks)),
    ]
}

impl Ending {
    /// Whether winning this level ends its game.
    pub fn follows(game: &str, level: &str) -> bool {
        let ending = unlocks::of(game).find(|unlock| unlock.kind == UnlockKind::Ending);
        let deed = ending.and_then(|ending| ending.deed.as_ref());
        deed.is_some_and(|deed| deed.measure == Measure::Level(level.into()))
    }

    pub fn new(game: &'static str, arcade: &Arcade) -> Self {
        let ending = unlocks::of(game).find(|unlock| unlock.kind == UnlockKind::Ending);
        let words = ending.map(|ending| ending.text.attribute("describe").to_string());
        Self {
            game,
            words: words.unwrap_or_default(),
            figures: figures(game, arcade),
            age: 0.0,
            guard: ChoiceGuard::new(GUARD_SECONDS),
            buttons: Buttons::default(),
        }
    }
}

impl Scene for Ending {
    fn name(&self) -> SceneName {
        SceneName::Ending
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let seconds = frame.seconds.clamp(0.0, 0.1);
        self.age += seconds;
        self.guard
            .update(seconds, frame.input.menu.contains(&MenuInput::Confirm));
        let is_open = self.guard.is_open();
        let mut area = Areas::new(frame).buttons;
        let height = (area.height() - GAP) / 2.0;
        let go_on = Widget::button(
            area.cut_top(height),
            tr!("common-continue"),
            Choice::Continue,
        );
        let credits = Widget::button(
            area.cut_bottom(height),
            tr!("credits-title"),
            Choice::Credits,
        );
        let widgets = vec![
            go_on.icon("icon-play").enabled(is_open),
            credits.icon("icon-heart").enabled(is_open),
        ];
        match self
            .buttons
            .update(widgets, Some(Choice::Continue), frame, arcade)
        {
            None => Transition::Stay,
            Some(Choice::Continue) => Transition::Pop,
            Some(Choice::Credits) => Transition::Push(Route::Credits),
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut areas = Areas::new(frame);
        if frame.is_upright() {
            draw_backdrop(gfx, frame);
        }
        let is_still = arcade.profile().settings.reduced_motion;
        let zoom = if is_still {
            1.0
        } else {
            PULL_BACK.at(self.age)
        };
        let scene = picture(gfx, self.game, "ending/ending").filling(areas.picture);
        gfx.clipped(areas.picture, |gfx| gfx.draw(scene.scaled(zoom)));
        gfx.fill(areas.picture, INK.faded(FADE_IN.at(self.age)));

        draw_panel(gfx, areas.panel);
        let figures = areas.text.cut_bottom(areas.text.height().min(130.0) * 0.5);
        gfx.text(
            &self.words,
            Font::new(20.0, theme::CREAM).title(),
            areas.text,
        );
        for (index, figure) in self.figures.iter().enumerate() {
            let mut cell = figures.column(index, self.figures.len(), GAP);
            cell = cell.moved(vec2(0.0, -2.0));
            gfx.text(&figure.value, Font::new(26.0, GOLD), cell.cut_top(32.0));
            gfx.text(&figure.label, theme::NOTE, cell);
        }
        self.buttons.draw(gfx, frame);
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.game)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(CREDITS_MUSIC)
    }

    fn message(&self) -> Option<String> {
        Some(self.words.clone())
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
