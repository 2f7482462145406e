//! The screen after a run: its scorecard, and what to do next.

use super::run_report::RunReport;
use super::scorecard::Scorecard;
use crate::engine::action::Action;
use crate::engine::math::{Rect, vec2};
use crate::game::shop::Shop;
use crate::game::stat_tables;
use crate::gfx::Gfx;
use crate::input::{ChoiceGuard, Controls};
use crate::platform::{self, date_text};
use crate::play::Launch;
use crate::profile::is_in_campaign;
use crate::run::Replay;
use crate::run::replay::link;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget};

/// Input is ignored for at least this long, so that a last frantic tap does not restart the game.
const GUARD_SECONDS: f32 = 0.25;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Restart,
    Rewind,
    Menu,
    Shop,
    Watch,
    Save,
    CopyLink,
}

pub struct Results {
    report: RunReport,
    next: Option<Launch>,
    shop: Option<Shop>,
    age: f32,
    guard: ChoiceGuard,
    buttons: Buttons<Choice>,
}

fn panel(frame: Frame) -> Rect {
    dialog(frame, vec2(560.0, 450.0))
}

/// The next level of the pack that is being played, or else of the campaign.
fn next_launch(launch: &Launch, arcade: &Arcade) -> Option<Launch> {
    if let Some((next, rest)) = launch.following.split_first() {
        return Some(Launch {
            following: rest.to_vec(),
            ..Launch::of(next)
        });
    }
    if launch.is_practice || !is_in_campaign(&launch.level) {
        return None;
    }
    let levels = arcade
        .catalogue
        .game(launch.level.info().game)
        .ok()?
        .levels();
    let index = levels.iter().position(|level| level.key() == launch.key)?;
    let later = &levels[index + 1..];
    let next = later.iter().find(|level| is_in_campaign(level))?;
    Some(Launch::of(next))
}

impl Results {
    pub fn new(report: RunReport, arcade: &Arcade) -> Self {
        let next = if report.is_win() {
            next_launch(&report.launch, arcade)
        } else {
            None
        };
        Self {
            shop: Shop::of(report.launch.level.info().game),
            report,
            next,
            age: 0.0,
            guard: ChoiceGuard::new(GUARD_SECONDS),
            buttons: Buttons::default(),
        }
    }

    fn scorecard(&self) -> Scorecard<'_> {
        Scorecard {
            report: &self.report,
            shop: self.shop.as_ref(),
            age: self.age,
        }
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut main = vec![
            RowButton::new(tr!("common-restart"), "icon-retry", Choice::Restart),
            RowButton::new(tr!("common-menu"), "icon-home", Choice::Menu),
        ];
        if self.next.is_some() {
            main.insert(
                0,
                RowButton::new(tr!("results-next-level"), "icon-play", Choice::Next),
            );
        } else if self.report.can_rewind {
            main.insert(
                1,
                RowButton::new(tr!("common-rewind"), "icon-rewind", Choice::Rewind),
            );
        }
        if self.shop.is_some() {
            main.insert(
                main.len() - 1,
                RowButton::new(tr!("common-shop"), "icon-shop", Choice::Shop),
            );
        }
        let replay = [
            RowButton::new(tr!("results-watch"), "icon-film", Choice::Watch),
            RowButton::new(tr!("results-save-replay"), "icon-save", Choice::Save),
            RowButton::new(tr!("results-copy-link"), "icon-link", Choice::CopyLink),
        ];
        let mut area = panel(frame).grown(-28.0, -26.0).cut_bottom(98.0 + GAP);
        let mut widgets = button_row(area.cut_top(54.0), &main);
        widgets.extend(button_row(area.cut_bottom(44.0), &replay));
        widgets
    }

    fn on_choice(&self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let RunReport {
            launch,
            level,
            replay,
            ..
        } = &self.report;
        let game = launch.level.info().game;
        match choice {
            Choice::Next => {
                let next = self.next.as_ref().unwrap_or(launch);
                Transition::Switch(Route::Play(next.clone()))
            }
            Choice::Restart => Transition::Restart(launch.clone()),
            Choice::Rewind => Transition::Pop,
            Choice::Shop => Route::shop(game),
            Choice::Menu => Transition::Switch(Route::Menu(Some(game))),
            Choice::Watch => {
                let replay = Box::new(Replay::clone(replay));
                Transition::Push(Route::Viewer(level.clone(), replay))
            }
            Choice::Save => {
                save_replay(replay, arcade);
                Transition::Stay
            }
            Choice::CopyLink => {
                arcade.copy_link(&link::of_replay(replay));
                Transition::Stay
            }
        }
    }
}

fn save_replay(replay: &Replay, arcade: &mut Arcade) {
    let date = date_text(platform::today());
    let name = format!("{}-{date}-{}", replay.summary.game, replay.summary.score);
    arcade
        .host
        .save_as(&format!("{name}.replay"), replay.to_text().as_bytes());
}

impl Scene for Results {
    fn name(&self) -> SceneName {
        SceneName::Results
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let seconds = frame.seconds.clamp(0.0, 0.25);
        let is_press =
            |input: &MenuInput| matches!(input, MenuInput::Confirm | MenuInput::Press(_));
        self.guard
            .update(seconds, frame.input.menu.iter().any(is_press));
        let age = self.age + seconds;
        self.scorecard().play_sounds(age, arcade);
        self.age = age;
        arcade.offer_a_backup();
        let widgets = self.widgets(frame);
        let level = &self.report.launch.level;
        let scheme = arcade.profile().settings.control_scheme(level);
        let controls = Controls::new(&scheme, &frame.input.held);
        if controls.was_pressed(frame.input, Action::Retry) {
            return self.on_choice(Choice::Restart, arcade);
        }
        if controls.was_pressed(frame.input, Action::Rewind) && self.report.can_rewind {
            return Transition::Pop;
        }
        if !self.guard.is_open() {
            self.buttons.widgets = widgets
                .into_iter()
                .map(|widget| widget.enabled(false))
                .collect();
            return Transition::Stay;
        }
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Menu), frame, arcade);
        match choice {
            Some(choice) => self.on_choice(choice, arcade),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let game = self.report.launch.level.info().game;
        let panel = panel(frame);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            self.scorecard().draw(gfx, panel, arcade);
            self.buttons.draw(gfx, frame);
            stat_tables::draw(gfx, game, &self.report.tables, panel, frame.screen);
        });
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
