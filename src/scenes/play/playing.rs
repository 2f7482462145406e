//! Playing: feeds the controls to a session, until the run is paused or over.

use super::autosave::Autosave;
use super::briefing;
use super::confirm::Question;
use super::countdown::Countdown;
use super::hud_buttons::{HudButtons, Pace};
use super::idle_timer::IdleTimer;
use super::new_best::NewBest;
use super::pause::Pause;
use super::rejoin::Rejoin;
use super::run_report::RunReport;
use super::{missions, stereo, time_trial, trophies};
use crate::audio::MusicCue;
use crate::engine::action::Action;
use crate::engine::math::Rect;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::input::{KeyCode, TeamControls};
use crate::play::{Launch, Length, Session};
use crate::profile::Unfinished;
use crate::run::{AnyRun, NamedEvent};
use crate::scenes::buttons::ButtonList;
use crate::scenes::{Arcade, Frame, Hold, Route, Scene, SceneName, Transition};
use crate::ui::theme::{CREAM, TEAL};
use crate::ui::{MenuInput, draw_icon};

/// The end of a run is shown for this long before the results cover it.
const TICKS_BEFORE_RESULTS: u32 = 45;

pub struct Play {
    session: Session,
    /// `None` while another scene is on top. They are wired again on return, since they may have been rebound.
    controls: Option<TeamControls>,
    buttons: HudButtons,
    autosave: Autosave,
    /// An unfinished run of this game, which the player must be asked about before this one begins.
    run_to_replace: Option<Unfinished>,
    /// Present once the run has ended and been settled.
    report: Option<RunReport>,
    /// Seconds played.
    age: f32,
    is_continued: bool,
    /// A new run stands under its briefing until the first input.
    has_begun: bool,
    countdown: Countdown,
    /// Present while a seat has lost its pad.
    rejoin: Option<Rejoin>,
    new_best: NewBest,
    wants_pause: bool,
    idle: IdleTimer,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let autosave = Autosave::new(session.run());
        let is_continued = session.run().steps() > 0;
        Self {
            session,
            controls: None,
            buttons: HudButtons::default(),
            autosave,
            run_to_replace: None,
            report: None,
            age: 0.0,
            is_continued,
            has_begun: is_continued,
            countdown: Countdown::default(),
            rejoin: None,
            new_best: NewBest::default(),
            // A continued run waits for the player to be ready.
            wants_pause: is_continued,
            idle: IdleTimer::default(),
        }
    }

    pub fn start(launch: Launch, arcade: &mut Arcade) -> Self {
        if let Some(team) = &launch.team {
            arcade.team = team.clone();
        }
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
        let team = self.session.launch.team.as_ref();
        let schemes = arcade.profile().settings.seat_schemes(level, team);
        self.controls = Some(TeamControls::new(&schemes, frame.input));
        if self.age == 0.0 && level.game_info.ranks_by_time && team.is_none() {
            let launch = &self.session.launch;
            let best = || launch.personal_best(&arcade.store, &arcade.catalogue);
            if let Some(other) = launch.ghost.clone().or_else(best) {
                self.session.splits.race(&other);
            }
        }
        let sound = if self.age == 0.0 { "start" } else { "resume" };
        arcade.sound.menu(sound);
        self.session.updater.paused = false;
        // The only way back from the results is their "Rewind".
        if self.session.ticks_over >= TICKS_BEFORE_RESULTS {
            self.session.rewind_a_little();
            self.session.ticks_over = 0;
        } else if self.has_begun && self.is_in_real_time() {
            self.countdown = Countdown::start();
        }
    }

    /// Whether the game moves with or without the player.
    fn is_in_real_time(&self) -> bool {
        let run = self.session.run();
        run.turns().is_none() && !run.is_over() && !run.status().time_stopped
    }

    fn was_pressed(&self, action: Action, frame: Frame) -> bool {
        self.controls
            .as_ref()
            .is_some_and(|controls| controls.was_pressed(frame.input, action))
    }

    /// Gives the frame's input to the buttons and the controls. Returns whether it asks for a pause.
    fn read_input(&mut self, frame: Frame) -> bool {
        let pace = if self.session.run().turns().is_some() {
            Pace::Turns
        } else if self.hold().is_some() {
            Pace::Held
        } else {
            Pace::Running
        };
        let Some(controls) = &mut self.controls else {
            return false;
        };
        controls.active_seat = self.session.run().active_seat();
        let has_rewind = self.session.launch.allows_assists();
        self.buttons.update(frame, pace, has_rewind, controls)
            || controls.was_pressed(frame.input, Action::Pause)
            || frame.input.was_pressed(KeyCode::Escape)
    }

    fn advance(&mut self, frame: Frame, arcade: &mut Arcade) {
        // One player's first press must not start the game under the others.
        let needs_a_countdown = self.session.launch.team.is_some() && self.is_in_real_time();
        let Some(controls) = &mut self.controls else {
            return;
        };
        self.session.think_ahead();
        if !self.has_begun
            && (controls.is_playing() || frame.input.menu.contains(&MenuInput::Confirm))
        {
            self.has_begun = true;
            if needs_a_countdown {
                self.countdown = Countdown::start();
            }
        }
        if !self.has_begun {
            controls.forget_presses();
            let settings = &arcade.profile().settings;
            self.session
                .idle(frame.seconds, settings, || controls.take());
            return;
        }
        if self.countdown.is_running() {
            controls.forget_presses();
            self.countdown.update(frame.seconds, arcade);
            return;
        }

        let session = &mut self.session;
        let listener = stereo::listener(session.run());
        let on_event = |event: &NamedEvent| {
            let pan = stereo::pan(event.at, listener);
            arcade
                .sound
                .event(event.kind.name, event.name, event.count(), pan);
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
    }

    /// Settles a run the moment that it ends. Until then it is saved every few seconds, and at every turn.
    fn settle_or_autosave(&mut self, arcade: &mut Arcade) {
        let run = self.session.run();
        if run.is_over() {
            // A party lives in its saved run, until its table saves the next.
            let can_wait = self.session.launch.party.is_some()
                && self.session.ticks_over < TICKS_BEFORE_RESULTS;
            if self.report.is_none() && !can_wait {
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

    fn halt(&mut self) {
        self.controls = None;
        self.buttons.release();
        self.session.updater.paused = true;
    }

    fn leave(&mut self, route: Route) -> Transition {
        self.halt();
        Transition::Push(route)
    }

    /// `None` unless a seat has lost its pad. The run stands still until someone is in that seat.
    fn wait_for_pads(&mut self, frame: Frame, arcade: &mut Arcade) -> Option<Transition> {
        if self.rejoin.is_none() && !self.session.run().is_over() {
            self.rejoin = Some(Rejoin::if_needed(&self.session, frame.input)?);
            self.save(arcade);
            self.halt();
        }
        let rejoin = self.rejoin.as_mut()?;
        let transition = rejoin.update(&mut self.session, frame, arcade);
        self.rejoin.take_if(|rejoin| rejoin.is_done);
        Some(transition)
    }

    /// What follows a run that has been settled.
    fn after_the_end(&mut self, report: RunReport, arcade: &Arcade) -> Transition {
        let run = self.session.run();
        let launch = &report.launch;
        if let (Some(mut party), Some(team)) = (launch.party.clone(), launch.team.clone()) {
            party.enter(run);
            return Transition::Switch(Route::Party(party, team));
        }
        if report.is_win()
            && let Some(next) = launch.next_in_world(run, &arcade.catalogue)
        {
            return Transition::Switch(Route::Retry(next));
        }
        self.leave(Route::Results(Box::new(report)))
    }
}

fn draw_rewinding(gfx: &mut Gfx, screen: Rect) {
    gfx.draw(gfx.ui("vignette").filling(screen).tinted(TEAL.faded(0.7)));
    let centre = screen.at(0.5, 0.25);
    draw_icon(gfx, "icon-rewind", centre, 72.0, CREAM.faded(0.85));
}

impl Scene for Play {
    fn name(&self) -> SceneName {
        if self.rejoin.is_some() {
            SceneName::Rejoin
        } else {
            SceneName::Play
        }
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(saved) = self.run_to_replace.take() {
            return self.ask(Question::Replace(Box::new(saved)));
        }
        if let Some(transition) = self.wait_for_pads(frame, arcade) {
            return transition;
        }
        if self.controls.is_none() {
            self.resume(frame, arcade);
        }
        if self.was_pressed(Action::Retry, frame) && self.session.launch.can_restart() {
            if self.session.run().is_over() || !self.session.has_lasted(Length::LONG) {
                return Transition::Restart(self.session.launch.clone());
            }
            self.save(arcade);
            return self.ask(Question::Restart(self.session.run().tick()));
        }
        // The briefing is when people turn the phone to suit the game, and nothing moves yet.
        let has_rotated_in_play = frame.input.has_rotated && self.has_begun;
        let should_pause = self.read_input(frame)
            || frame.input.interrupted
            || has_rotated_in_play
            || std::mem::take(&mut self.wants_pause);
        if should_pause && !self.session.run().is_over() {
            self.save(arcade);
            arcade.sound.menu("pause");
            return self.leave(Route::Pause(Box::new(Pause::new(&self.session))));
        }
        self.advance(frame, arcade);
        self.wants_pause = self.has_begun && self.idle.has_run_out(self.session.run(), frame);
        trophies::award(&mut self.session, arcade);
        missions::award(&self.session, arcade);
        self.new_best.update(self.age, &self.session, arcade);
        self.settle_or_autosave(arcade);
        if self.session.ticks_over >= TICKS_BEFORE_RESULTS
            && let Some(report) = self.report.clone()
        {
            return self.after_the_end(report, arcade);
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let options = DrawOptions {
            shows_hitboxes: frame.debugging,
            ..self.session.draw_options(frame.screen, frame.input.device)
        };
        self.session.scene.draw(gfx, options);
        if let Some(rejoin) = &self.rejoin {
            rejoin.draw(gfx, frame);
        }
        let Some(controls) = &self.controls else {
            return;
        };
        self.new_best.draw(gfx, frame.screen, self.age);
        time_trial::draw_hud(gfx, frame.screen, &self.session);
        if self.session.is_rewinding {
            draw_rewinding(gfx, frame.screen);
        }
        if !self.session.run().status().time_stopped && !self.session.run().is_over() {
            controls.draw(gfx, frame.screen, frame.input.device);
            let settings = &arcade.profile().settings;
            // A team's goal makes way for its countdown.
            let is_team_under_way = self.session.launch.team.is_some() && self.has_begun;
            let shows_goal = !self.is_continued && !is_team_under_way;
            briefing::draw(gfx, frame, self.age, shows_goal, &self.session, settings);
        }
        self.buttons.draw(gfx, self.session.run().is_assisted());
        self.countdown.draw(gfx, frame.screen);
    }

    fn save(&mut self, arcade: &mut Arcade) {
        self.autosave.save(&self.session, arcade);
    }

    fn is_in_mid_action(&self) -> bool {
        self.is_in_real_time() && self.session.has_had_input()
    }

    fn hold(&self) -> Option<Hold> {
        if !self.has_begun {
            Some(Hold::Briefing)
        } else if self.countdown.is_running() {
            Some(Hold::Countdown)
        } else if self.session.run().status().time_stopped {
            Some(Hold::Choice)
        } else {
            None
        }
    }

    fn abandon(&mut self, arcade: &mut Arcade) {
        if !self.session.run().is_over() {
            self.session.settle(&mut arcade.store);
        }
    }

    fn buttons(&self) -> ButtonList {
        match &self.rejoin {
            Some(rejoin) => rejoin.buttons.list(),
            None => self.buttons.list(),
        }
    }

    fn has_dialog(&self) -> bool {
        self.rejoin.is_some()
    }

    fn is_paused(&self) -> bool {
        self.rejoin.is_some()
    }

    fn skin(&self) -> Option<&'static str> {
        Some(self.session.run().info().game)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(self.session.scene.music())
    }

    fn launch(&self) -> Option<&Launch> {
        Some(&self.session.launch)
    }

    fn fits_upright(&self) -> bool {
        self.session.launch.fits_upright()
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        Some(self.session.run())
    }
}
