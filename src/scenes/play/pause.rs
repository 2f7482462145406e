//! The pause: the goal, the hint and the controls again, and the ways out.

use super::confirm::Question;
use super::team_prompts::Prompts;
use super::{missions, time_trial};
use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::{Rect, rect, vec2};
use crate::game::missions::MissionProgress;
use crate::game::{StatTable, stat_tables};
use crate::gfx::{Font, Gfx};
use crate::input::Controls;
use crate::play::{Launch, Length, Session};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, dialog, draw_dialog, draw_mascot};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{self, TEAL};

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Settings,
    Menu,
    Turn,
}

pub struct Pause {
    launch: Launch,
    /// What the run is on.
    level: Level,
    tables: Vec<StatTable>,
    missions: Vec<MissionProgress>,
    /// The run's ticks, if it is long enough for a restart to need confirming.
    long_run_ticks: Option<u32>,
    age: f32,
    buttons: Buttons<Choice>,
}

fn panel(frame: Frame, launch: &Launch) -> Rect {
    let needs_room = frame.is_upright() || launch.team.is_some();
    let height = if needs_room { 540.0 } else { 450.0 };
    dialog(frame, vec2(560.0, height))
}

impl Pause {
    pub fn new(session: &Session) -> Self {
        Self {
            launch: session.launch.clone(),
            level: session.level.clone(),
            tables: time_trial::tables(session),
            missions: session.missions.clone(),
            long_run_ticks: session
                .has_lasted(Length::LONG)
                .then(|| session.run().tick()),
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    fn shortcut(&self, frame: Frame, arcade: &Arcade) -> Option<Choice> {
        let scheme = arcade.profile().settings.control_scheme(&self.launch.level);
        let controls = Controls::new(&scheme, &frame.input.held);
        if controls.was_pressed(frame.input, Action::Pause) {
            Some(Choice::Resume)
        } else if self.launch.can_restart() && controls.was_pressed(frame.input, Action::Retry) {
            Some(Choice::Restart)
        } else {
            None
        }
    }
}

impl Scene for Pause {
    fn name(&self) -> SceneName {
        SceneName::Pause
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.age += frame.seconds.max(0.0);
        let mut area = panel(frame, &self.launch)
            .grown(-28.0, -26.0)
            .cut_bottom(104.0 + GAP);
        let mut widgets = button_row(
            area.cut_top(54.0),
            &[RowButton::new(
                tr!("pause-resume"),
                "icon-play",
                Choice::Resume,
            )],
        );
        let mut others = vec![
            RowButton::new(tr!("common-settings"), "icon-settings", Choice::Settings),
            RowButton::new(tr!("common-menu"), "icon-home", Choice::Menu),
        ];
        if self.launch.can_restart() {
            let restart = RowButton::new(tr!("common-restart"), "icon-retry", Choice::Restart);
            others.insert(0, restart);
        }
        widgets.extend(button_row(area.cut_bottom(50.0), &others));
        if arcade.orientation.can_turn() && !self.launch.fits_upright() {
            let mut top = panel(frame, &self.launch).grown(-22.0, -20.0).cut_top(56.0);
            let turn = Widget::button(top.cut_right(64.0), tr!("pause-turn"), Choice::Turn);
            widgets.push(turn.icon("icon-turn-phone"));
        }

        let shortcut = self.shortcut(frame, arcade);
        let pressed = self
            .buttons
            .update(widgets, Some(Choice::Resume), frame, arcade);
        let game = self.launch.level.info().game;
        match pressed.or(shortcut) {
            None => Transition::Stay,
            Some(Choice::Resume) => Transition::Pop,
            Some(Choice::Restart) => match self.long_run_ticks {
                Some(ticks) => Transition::Push(Route::Confirm(
                    Question::Restart(ticks),
                    self.launch.clone(),
                )),
                None => Transition::Restart(self.launch.clone()),
            },
            Some(Choice::Settings) => Transition::Push(Route::Settings(game)),
            Some(Choice::Menu) => Transition::Switch(Route::out_of(&self.launch)),
            Some(Choice::Turn) => {
                arcade.orientation.toggle_turn();
                Transition::Stay
            }
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let info = self.level.info();
        let panel = panel(frame, &self.launch);
        draw_dialog(gfx, frame, panel, self.age, |gfx| {
            let mut text = panel.grown(-28.0, -22.0);
            draw_mascot(
                gfx,
                "waiting",
                rect(text.min.x, text.min.y - 6.0, 88.0, 88.0),
            );
            gfx.text(&tr!("pause-title"), theme::TITLE, text.cut_top(46.0));
            gfx.text(
                &info.name.to_string(),
                Font::new(22.0, theme::CREAM).title(),
                text.cut_top(32.0).grown(-92.0, 0.0),
            );
            // The buttons, then the prompts, and the goal and the hint share what is left.
            text.cut_bottom(132.0);
            let settings = &arcade.profile().settings;
            let prompts = Prompts::new(&self.launch, settings, frame.input.device);
            let prompts_area = text.cut_bottom(prompts.height(gfx, text.width()));
            prompts.draw(gfx, prompts_area.at(0.5, 1.0), text.width());
            gfx.text(
                &info.goals.sentence().to_string(),
                Font::new(17.0, TEAL),
                text.cut_top(text.height() * 0.4),
            );
            gfx.text(&info.helpinfo.to_string(), theme::BODY, text);
            self.buttons.draw(gfx, frame);
            stat_tables::draw(gfx, info.game, &self.tables, panel, frame.screen);
            missions::draw(gfx, &self.missions, info.game, panel, frame.screen, arcade);
        });
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_paused(&self) -> bool {
        true
    }
}
