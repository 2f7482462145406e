//! The screen after a run: its scorecard, and what to do next.

use super::gif_maker::{GifMaker, file_stem};
use super::run_report::RunReport;
use super::scorecard::Scorecard;
use super::{missions, team_card};
use crate::engine::action::Action;
use crate::engine::math::{Rect, rect, vec2};
use crate::game::shop::Shop;
use crate::game::stat_tables;
use crate::gfx::Gfx;
use crate::input::{ChoiceGuard, Controls};
use crate::play::Launch;
use crate::profile::is_on_the_road;
use crate::run::Replay;
use crate::run::replay::link;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::campaign::{draw_progress, route_after_win};
use crate::scenes::collection::{Ending, UnlockNews};
use crate::scenes::layout::{GAP, RowButton, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, theme};

/// Input is ignored for at least this long, so that a last frantic tap does not restart the game.
const GUARD_SECONDS: f32 = 0.25;

/// An unlock's moment covers the scorecard, so it waits for that to be read, and longer if stars pop in.
const NEWS_DELAY_SECONDS: f32 = 0.7;
const NEWS_DELAY_SECONDS_A_STAR: f32 = 0.35;

#[derive(Clone, Copy)]
enum Choice {
    More(bool),
    Gif,
    Next,
    /// To whatever a campaign has after the level.
    Onward,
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
    news: UnlockNews,
    /// What `news` has in sight.
    message: Option<String>,
    is_ending_due: bool,
    shows_more: bool,
    age: f32,
    guard: ChoiceGuard,
    buttons: Buttons<Choice>,
}

struct Areas {
    panel: Rect,
    scorecard: Rect,
    next_unlock: Rect,
    buttons: Rect,
}

impl Areas {
    fn new(frame: Frame) -> Self {
        let panel = dialog(frame, vec2(560.0, 460.0));
        let mut scorecard = panel.grown(-28.0, -24.0);
        let buttons = scorecard.cut_bottom(66.0);
        scorecard.cut_bottom(GAP);
        let next_unlock = scorecard.cut_bottom(62.0);
        scorecard.cut_bottom(GAP);
        Self {
            panel,
            scorecard,
            next_unlock,
            buttons,
        }
    }
}

/// The next level of the pack that is being played, or else of its game's road.
fn next_launch(launch: &Launch, arcade: &Arcade) -> Option<Launch> {
    if let Some((next, rest)) = launch.following.split_first() {
        return Some(Launch {
            following: rest.to_vec(),
            loadout: launch.loadout.clone(),
            team: launch.team.clone(),
            ..Launch::of(next)
        });
    }
    if launch.is_practice || launch.is_in_a_campaign() || !is_on_the_road(&launch.level) {
        return None;
    }
    let levels = arcade
        .catalogue
        .game(launch.level.info().game)
        .ok()?
        .levels();
    let index = levels.iter().position(|level| level.key() == launch.key)?;
    let later = &levels[index + 1..];
    let next = later.iter().find(|level| is_on_the_road(level))?;
    Some(Launch {
        team: launch.team.clone(),
        ..Launch::of(next)
    })
}

impl Results {
    pub fn new(report: RunReport, arcade: &Arcade) -> Self {
        let next = if report.is_win() {
            let players = report.seats.len();
            let fits = |next: &Launch| players <= next.level.info().max_players;
            next_launch(&report.launch, arcade).filter(fits)
        } else {
            None
        };
        let launch = &report.launch;
        let info = launch.level.info();
        let delay = NEWS_DELAY_SECONDS + NEWS_DELAY_SECONDS_A_STAR * f32::from(report.stars);
        let is_a_real_win = report.is_win() && launch.earns_rewards();
        Self {
            news: UnlockNews::new(launch.cabinet(), delay, arcade),
            message: None,
            is_ending_due: is_a_real_win && Ending::follows(info.game, &info.id),
            shows_more: false,
            shop: Shop::of(info.game).filter(|_| !launch.is_in_a_campaign()),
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

    /// The one large button.
    fn main_button(&self, area: Rect) -> Widget<Choice> {
        if self.report.launch.is_counted_try() {
            Widget::button(area, tr!("common-continue"), Choice::Menu).icon("icon-play")
        } else if self.report.is_win() && self.report.launch.is_in_a_campaign() {
            Widget::button(area, tr!("common-continue"), Choice::Onward).icon("icon-play")
        } else if self.next.is_some() {
            Widget::button(area, tr!("results-next-level"), Choice::Next).icon("icon-play")
        } else {
            Widget::button(area, tr!("results-retry"), Choice::Restart).icon("icon-retry")
        }
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        if self.shows_more {
            return self.more_widgets(frame);
        }
        let mut strip = Areas::new(frame).buttons;
        let more = Widget::button(
            strip.cut_right(124.0),
            tr!("results-more"),
            Choice::More(true),
        );
        strip.cut_right(GAP);
        vec![self.main_button(strip), more.icon("icon-more")]
    }

    fn more_widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let mut buttons = vec![
            RowButton::new(tr!("common-menu"), "icon-home", Choice::Menu),
            RowButton::new(tr!("common-restart"), "icon-retry", Choice::Restart),
        ];
        if self.report.can_rewind {
            buttons.push(RowButton::new(
                tr!("common-rewind"),
                "icon-rewind",
                Choice::Rewind,
            ));
        }
        if let Some(shop) = &self.shop {
            buttons.push(RowButton::new(shop.title(), "icon-shop", Choice::Shop));
        }
        buttons.extend([
            RowButton::new(tr!("results-watch"), "icon-film", Choice::Watch),
            RowButton::new(tr!("gif-save"), "icon-camera", Choice::Gif),
            RowButton::new(tr!("results-save-replay"), "icon-save", Choice::Save),
            RowButton::new(tr!("results-copy-link"), "icon-link", Choice::CopyLink),
        ]);
        let Areas {
            mut scorecard,
            buttons: foot,
            ..
        } = Areas::new(frame);
        scorecard.cut_top(58.0);
        let mut widgets = Vec::new();
        for pair in buttons.chunks(2) {
            let row = rect(scorecard.min.x, scorecard.min.y, scorecard.width(), 62.0);
            widgets.extend(button_row(row, pair));
            scorecard = scorecard.moved(vec2(0.0, row.height() + GAP));
        }
        widgets
            .push(Widget::button(foot, tr!("common-back"), Choice::More(false)).icon("icon-left"));
        widgets
    }

    fn on_choice(&mut self, choice: Choice, arcade: &mut Arcade) -> Transition {
        let RunReport {
            launch,
            level,
            replay,
            ..
        } = &self.report;
        let game = launch.level.info().game;
        match choice {
            Choice::More(shows_more) => {
                self.shows_more = shows_more;
                self.buttons.focus.index = 0;
                Transition::Stay
            }
            Choice::Gif => {
                Transition::Push(GifMaker::route(level, replay, replay.summary.ticks, arcade))
            }
            Choice::Next => {
                let next = self.next.as_ref().unwrap_or(launch);
                Transition::Switch(Route::Play(next.clone()))
            }
            Choice::Onward => Transition::Switch(route_after_win(&launch.key, arcade)),
            Choice::Restart => Transition::Restart(launch.clone()),
            Choice::Rewind => Transition::Pop,
            Choice::Shop => Route::shop(game),
            Choice::Menu => Transition::Switch(Route::out_of(launch)),
            Choice::Watch => {
                let replay = Box::new(Replay::clone(replay));
                Transition::Push(Route::Viewer(level.clone(), replay))
            }
            Choice::Save => {
                let name = format!("{}.replay", file_stem(replay));
                arcade.host.save_as(&name, replay.to_text().as_bytes());
                Transition::Stay
            }
            Choice::CopyLink => {
                arcade.copy_link(&link::of_replay(replay));
                Transition::Stay
            }
        }
    }
}

impl Scene for Results {
    fn name(&self) -> SceneName {
        SceneName::Results
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if std::mem::take(&mut self.is_ending_due) {
            return Transition::Push(Route::Ending(self.report.launch.level.info().game));
        }
        let seconds = frame.seconds.clamp(0.0, 0.25);
        let launch = &self.report.launch;
        if !self.shows_more && launch.team.is_none() && !launch.is_in_a_campaign() {
            self.news.update(seconds, arcade);
        }
        self.message = self.news.message(arcade);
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
        let scorecard = Areas::new(frame).scorecard;
        let is_on_scorecard =
            |input: &MenuInput| matches!(input, MenuInput::Press(at) if scorecard.contains(*at));
        if !self.shows_more && frame.input.menu.iter().any(is_on_scorecard) {
            self.news.skip();
        }
        let on_back = if self.shows_more {
            Choice::More(false)
        } else {
            Choice::Menu
        };
        let choice = self.buttons.update(widgets, Some(on_back), frame, arcade);
        match choice {
            Some(choice) => self.on_choice(choice, arcade),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let game = self.report.launch.level.info().game;
        let mut areas = Areas::new(frame);
        draw_dialog(gfx, frame, areas.panel, self.age, |gfx| {
            if self.shows_more {
                gfx.text(
                    &tr!("results-more"),
                    theme::TITLE,
                    areas.scorecard.cut_top(46.0),
                );
            } else if self.report.is_contest {
                let area = Rect {
                    max: areas.next_unlock.max,
                    ..areas.scorecard
                };
                team_card::draw_contest(gfx, &self.report, area, self.age);
            } else if self.report.launch.team.is_some() {
                self.scorecard().draw(gfx, areas.scorecard, arcade);
                team_card::draw_shares(gfx, &self.report, areas.next_unlock);
            } else if self.report.launch.is_in_a_campaign() {
                self.scorecard().draw(gfx, areas.scorecard, arcade);
                draw_progress(gfx, areas.next_unlock, frame.now, arcade);
            } else {
                self.scorecard().draw(gfx, areas.scorecard, arcade);
                self.news.draw_next(gfx, areas.next_unlock, arcade);
                self.news.draw_moment(gfx, areas.scorecard, arcade);
            }
            self.buttons.draw(gfx, frame);
            stat_tables::draw(gfx, game, &self.report.tables, areas.panel, frame.screen);
            let missions = &self.report.missions;
            missions::draw(gfx, missions, game, areas.panel, frame.screen, arcade);
        });
    }

    fn has_dialog(&self) -> bool {
        self.shows_more
    }

    fn message(&self) -> Option<String> {
        self.message.clone()
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.report.launch.level.info().game)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
