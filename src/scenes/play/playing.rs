//! Playing: feeds the controls to a session, until the run is paused or over.

use super::autosave::Autosave;
use super::briefing::Briefing;
use super::confirm::Question;
use super::new_best::NewBest;
use super::overlay;
use super::pause::Pause;
use super::run_report::RunReport;
use crate::engine::action::Action;
use crate::engine::math::Vec2;
use crate::engine::message::msg;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::input::{Controls, KeyCode};
use crate::platform::{self, date_text};
use crate::play::{Launch, Length, Session};
use crate::profile::Unfinished;
use crate::run::{AnyRun, NamedEvent};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::ui::MenuInput;

/// A board or a choice waits for ever, but its idle steps count towards the longest run that can be stored.
const IDLE_SECONDS_BEFORE_PAUSING: f32 = 600.0;
/// The end of a run is shown for this long before the results cover it.
const TICKS_BEFORE_RESULTS: u32 = 45;

pub struct Play {
    session: Session,
    /// `None` while another scene is on top. They are wired again on return, since they may have been rebound.
    controls: Option<Controls>,
    buttons: Buttons<Action>,
    autosave: Autosave,
    /// An unfinished run of this game, which the player must be asked about before this one begins.
    run_to_replace: Option<Unfinished>,
    /// Present once the run has ended and been settled.
    report: Option<RunReport>,
    /// Seconds played.
    age: f32,
    briefing: Briefing,
    new_best: NewBest,
    wants_pause: bool,
    idle_seconds: f32,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let autosave = Autosave::new(session.run());
        // A continued run waits for the player to be ready.
        let wants_pause = session.run().steps() > 0;
        Self {
            session,
            controls: None,
            buttons: Buttons::default(),
            autosave,
            run_to_replace: None,
            report: None,
            age: 0.0,
            briefing: Briefing::default(),
            new_best: NewBest::default(),
            wants_pause,
            idle_seconds: 0.0,
        }
    }

    pub fn start(launch: Launch, arcade: &mut Arcade) -> Self {
        let launch = launch.with_latest_ghost(&arcade.store, &arcade.catalogue);
        Self::new(Session::new(launch, &mut arcade.store))
    }

    pub fn asking_first(mut self, arcade: &Arcade) -> Self {
        self.run_to_replace = self
            .session
            .earlier_runs(&arcade.store)
            .into_iter()
            .find(|run| run.is_worth_keeping);
        self
    }

    /// On the first frame, and on each return from a scene that was on top.
    fn resume(&mut self, frame: Frame, arcade: &mut Arcade) {
        let level = &self.session.launch.level;
        let scheme = arcade.profile().settings.control_scheme(level);
        self.controls = Some(Controls::new(&scheme, &frame.input.held));
        let sound = if self.age == 0.0 { "start" } else { "resume" };
        arcade.sound.menu(sound);
        self.session.updater.paused = false;
        // The only way back from the results is their "Rewind".
        if self.session.ticks_over >= TICKS_BEFORE_RESULTS {
            self.session.rewind_a_little();
            self.session.ticks_over = 0;
        }
    }

    fn was_pressed(&self, action: Action, frame: Frame) -> bool {
        self.controls
            .as_ref()
            .is_some_and(|controls| controls.was_pressed(frame.input, action))
    }

    fn was_pause_pressed(&self, frame: Frame) -> bool {
        let button = self.buttons.widgets[0].area;
        let clicked = frame
            .input
            .menu
            .iter()
            .any(|&input| matches!(input, MenuInput::Press(at) if button.contains(at)));
        clicked
            || self.was_pressed(Action::Pause, frame)
            || frame.input.was_pressed(KeyCode::Escape)
    }

    fn advance(&mut self, frame: Frame, arcade: &mut Arcade) {
        let Some(controls) = &mut self.controls else {
            return;
        };
        let buttons: Vec<_> = self
            .buttons
            .widgets
            .iter()
            .map(overlay::area_and_held_action)
            .collect();
        controls.on_input(frame.input, frame.screen, &buttons);

        let session = &mut self.session;
        let listener = session.run().status().player;
        let on_event = |event: &NamedEvent| {
            let pan = stereo_pan(event.at, listener);
            arcade.sound.event(event.kind.name, event.name, pan);
        };
        let steps_before = session.run().steps();
        let settings = &arcade.store.profile.settings;
        session.advance(frame.seconds, settings, || controls.take(), on_event);
        if session.is_rewinding || session.run().steps() != steps_before {
            self.autosave.mark_unsaved();
        }
        if session.is_rewinding {
            arcade.sound.menu("rewind");
        }

        self.age += frame.seconds.clamp(0.0, 0.1);
        self.briefing.update(self.age, frame, self.session.run());
    }

    fn pause_if_idle(&mut self, frame: Frame) {
        let run = self.session.run();
        let is_waiting = run.turns().is_some() || run.status().time_stopped;
        self.idle_seconds += frame.seconds.clamp(0.0, 0.25);
        if !is_waiting || !frame.input.events.is_empty() {
            self.idle_seconds = 0.0;
        } else if self.idle_seconds > IDLE_SECONDS_BEFORE_PAUSING {
            self.idle_seconds = 0.0;
            self.wants_pause = true;
        }
    }

    fn award_achievements(&mut self, arcade: &mut Arcade) {
        for achievement in std::mem::take(&mut self.session.earned) {
            let key = format!("{}/{}", self.session.run().info().game, achievement.id);
            if !arcade.profile().records.achievements.contains_key(&key) {
                arcade
                    .store
                    .update(|profile| profile.records.award(&key, &date_text(platform::today())));
                let notice = msg!(
                    "play-achievement-earned",
                    title = achievement.text.clone(),
                    description = achievement.description()
                );
                arcade.notices.show("medal", notice);
                arcade.sound.menu("achievement");
            }
        }
    }

    /// Settles a run the moment that it ends. Until then it is saved every few seconds, and at every turn.
    fn settle_or_autosave(&mut self, arcade: &mut Arcade) {
        let run = self.session.run();
        if run.is_over() {
            if self.report.is_none() {
                let settled = self.session.settle(&mut arcade.store);
                self.report = Some(RunReport::new(&self.session, settled));
            }
            return;
        }
        // A lost run that is rewound was settled, and has no saved copy any more.
        let was_settled = self.report.take().is_some();
        if (self.autosave.is_due(run) || was_settled) && self.session.has_had_input() {
            self.save(arcade);
        }
    }

    fn ask(&mut self, question: Question) -> Transition {
        self.leave(Route::Confirm(question, self.session.launch.clone()))
    }

    fn leave(&mut self, route: Route) -> Transition {
        self.controls = None;
        self.session.updater.paused = true;
        Transition::Push(route)
    }
}

fn stereo_pan(source: Option<Vec2>, listener: Option<Vec2>) -> f32 {
    match (source, listener) {
        (Some(source), Some(listener)) => ((source.x - listener.x) / 900.0).clamp(-0.6, 0.6),
        _ => 0.0,
    }
}

impl Scene for Play {
    fn name(&self) -> SceneName {
        SceneName::Play
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(saved) = self.run_to_replace.take() {
            return self.ask(Question::Replace(Box::new(saved)));
        }
        if self.controls.is_none() {
            self.resume(frame, arcade);
        }
        self.buttons.widgets = overlay::widgets(frame);
        if self.was_pressed(Action::Retry, frame) {
            if self.session.run().is_over() || !self.session.has_lasted(Length::LONG) {
                return Transition::Restart(self.session.launch.clone());
            }
            self.save(arcade);
            return self.ask(Question::Restart(self.session.run().tick()));
        }
        let should_pause = self.was_pause_pressed(frame)
            || frame.input.interrupted
            || std::mem::take(&mut self.wants_pause);
        if should_pause && !self.session.run().is_over() {
            self.save(arcade);
            arcade.sound.menu("pause");
            return self.leave(Route::Pause(Box::new(Pause::new(&self.session))));
        }
        self.advance(frame, arcade);
        self.pause_if_idle(frame);
        self.award_achievements(arcade);
        self.new_best.update(self.age, &self.session, arcade);
        self.settle_or_autosave(arcade);
        if self.session.ticks_over >= TICKS_BEFORE_RESULTS
            && let Some(report) = self.report.clone()
        {
            return self.leave(Route::Results(Box::new(report)));
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let options = DrawOptions {
            shows_hitboxes: frame.debugging,
            ..self.session.draw_options(frame.screen, frame.input.device)
        };
        self.session.scene.draw(gfx, options);
        let Some(controls) = &self.controls else {
            return;
        };
        self.new_best.draw(gfx, frame.screen, self.age);
        if self.session.is_rewinding {
            overlay::draw_rewinding(gfx, frame.screen);
        }
        if !self.session.run().status().time_stopped && !self.session.run().is_over() {
            controls.draw(gfx, frame.screen, frame.input.device);
            let settings = &arcade.profile().settings;
            self.briefing
                .draw(gfx, frame, self.age, &self.session, settings);
        }
        let is_assisted = self.session.run().is_assisted();
        overlay::draw_buttons(gfx, &self.buttons.widgets, is_assisted);
    }

    fn save(&mut self, arcade: &mut Arcade) {
        self.autosave.save(&self.session, arcade);
    }

    fn is_in_mid_action(&self) -> bool {
        let run = self.session.run();
        run.turns().is_none()
            && !run.is_over()
            && !run.status().time_stopped
            && self.session.has_had_input()
    }

    fn abandon(&mut self, arcade: &mut Arcade) {
        if !self.session.run().is_over() {
            self.session.settle(&mut arcade.store);
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn fits_upright(&self) -> bool {
        self.session.launch.level.game_info.fits_upright
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        Some(self.session.run())
    }
}
