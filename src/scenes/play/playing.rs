//! Playing: feeds the controls to a session, and shows the briefing and its two buttons.

use super::confirm::Question;
use super::pause::Pause;
use super::results::RunReport;
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::game::DrawOptions;
use crate::gfx::{Font, Gfx};
use crate::input::{Controls, Device, KeyCode, prompts};
use crate::platform::{self, date_text};
use crate::play::{Launch, Length, Session};
use crate::profile::Unfinished;
use crate::run::{AnyRun, NamedEvent};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::ui::theme::{self, CREAM, GOLD, INK, TEAL};
use crate::ui::{MenuInput, Widget, draw_icon};

const STEPS_BETWEEN_SAVES: u32 = 3 * TICKS_PER_SECOND;
/// A board or a choice waits for ever, but its idle steps count towards the longest run that can be stored.
const IDLE_SECONDS_BEFORE_PAUSING: f32 = 600.0;
/// The end of a run is shown for this long before the results cover it.
const TICKS_BEFORE_RESULTS: u32 = 45;
/// The briefing stays until the player acts. Then its two parts fade.
const GOAL_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.4, Ease::QuadIn).delayed(0.8);
const PROMPT_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.5, Ease::QuadIn).delayed(4.0);
const NEW_BEST: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.6, Ease::ElasticOut),
    Tween::new(1.0, 0.0, 0.2, Ease::QuadIn).delayed(1.2),
];
const LONGEST_BRIEFING_SECONDS: f32 = 5.0;

pub struct Play {
    session: Session,
    /// `None` while another scene is on top. They are wired again on return, since they may have been rebound.
    controls: Option<Controls>,
    buttons: Buttons<Action>,
    steps_at_last_save: u32,
    turns_at_last_save: Option<u32>,
    has_unsaved_steps: bool,
    /// An unfinished run of this game, which the player must be asked about before this one begins.
    run_to_replace: Option<Unfinished>,
    has_replaced_short_runs: bool,
    /// Present once the run has ended and been settled.
    report: Option<RunReport>,
    /// Seconds played.
    age: f32,
    /// The age at which the briefing began to go.
    briefed_at: f32,
    wants_pause: bool,
    idle_seconds: f32,
    /// The age at which the score passed the best on record.
    beat_best_at: Option<f32>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let steps_at_last_save = session.run().steps();
        let turns_at_last_save = session.run().turns();
        // A continued run waits for the player to be ready.
        let wants_pause = session.run().steps() > 0;
        Self {
            session,
            controls: None,
            buttons: Buttons::default(),
            steps_at_last_save,
            turns_at_last_save,
            has_unsaved_steps: false,
            run_to_replace: None,
            has_replaced_short_runs: false,
            report: None,
            age: 0.0,
            briefed_at: LONGEST_BRIEFING_SECONDS,
            beat_best_at: None,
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
            .map(area_and_held_action)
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
            self.has_unsaved_steps = true;
        }
        if session.is_rewinding {
            arcade.sound.menu("rewind");
        }

        self.age += frame.seconds.clamp(0.0, 0.1);
        if self.is_player_acting(frame) {
            self.briefed_at = self.briefed_at.min(self.age);
        }
    }

    fn is_player_acting(&self, frame: Frame) -> bool {
        let has_pressed = frame.input.presses().next().is_some();
        let has_clicked = frame
            .input
            .menu
            .iter()
            .any(|input| matches!(input, MenuInput::Press(_)));
        let mut recent_inputs = self.session.run().inputs().iter().rev().take(12);
        has_pressed || has_clicked || recent_inputs.any(|input| *input != [0; 4])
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

    fn check_for_new_best(&mut self, arcade: &mut Arcade) {
        let run = self.session.run();
        let launch = &self.session.launch;
        let can_set_record =
            run.info().goals.is_endless() && !run.is_assisted() && !launch.is_practice;
        if !can_set_record || self.beat_best_at.is_some() {
            return;
        }
        let record = arcade.profile().records.levels.get(&launch.key);
        let Some(best) = record.and_then(|record| record.scores.first()) else {
            return;
        };
        if best.score > 0 && run.status().score > best.score {
            self.beat_best_at = Some(self.age);
            arcade.sound.menu("record");
        }
    }

    fn award_achievements(&mut self, arcade: &mut Arcade) {
        for achievement in std::mem::take(&mut self.session.earned) {
            let key = format!("{}/{}", self.session.run().info().game, achievement.id);
            if !arcade.profile().records.achievements.contains_key(&key) {
                arcade
                    .store
                    .update(|profile| profile.records.award(&key, &date_text(platform::today())));
                arcade.notices.show(
                    "medal",
                    format!("{}: {}", achievement.text, achievement.description()),
                );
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
        let unsaved_steps = run.steps().abs_diff(self.steps_at_last_save);
        let is_due = unsaved_steps >= STEPS_BETWEEN_SAVES || run.turns() != self.turns_at_last_save;
        if (is_due || was_settled) && self.session.has_had_input() {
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

    fn draw_briefing(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let since = self.age - self.briefed_at;
        gfx.fading(GOAL_FADE.at(since), |gfx| self.draw_goal(gfx, frame));
        gfx.fading(PROMPT_FADE.at(since), |gfx| {
            self.draw_prompts(gfx, frame, arcade);
        });
    }

    fn draw_goal(&self, gfx: &mut Gfx, frame: Frame) {
        let info = self.session.run().info();
        let goal = info.goals.sentence().to_string();
        let name_width = gfx.text_width(&info.name, 26.0);
        let goal_width = gfx.text_width(&goal, 18.0);
        let hint_width = gfx.text_width(&info.helpinfo, 16.0);
        let widest = name_width.max(goal_width).max(hint_width).max(180.0);
        let max_width = frame.screen.width().min(680.0) - 60.0;
        let width = widest.min(max_width) + 40.0;

        let wrapped_height = |text_width: f32| {
            let lines = (text_width / (width - 39.0)).ceil().min(3.0);
            lines * 24.0 * gfx.text_scale
        };
        let goal_height = wrapped_height(goal_width);
        let hint_height = wrapped_height(hint_width);
        let height = 54.0 + goal_height + hint_height;

        let left = (frame.screen.width() - width) / 2.0;
        let top = if frame.is_upright() { 70.0 } else { 64.0 };
        let panel = rect(left, top, width, height);
        gfx.rounded(panel, 16.0, INK.faded(0.85));
        let mut text = panel.grown(-16.0, -8.0);
        gfx.text(&info.name, Font::new(26.0, GOLD), text.cut_top(36.0));
        gfx.text(&goal, Font::new(18.0, TEAL), text.cut_top(goal_height));
        gfx.text(&info.helpinfo, Font::new(16.0, CREAM), text);
    }

    fn draw_prompts(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let level = &self.session.launch.level;
        let scheme = arcade.profile().settings.control_scheme(level);
        let prompts = prompts::prompts(&scheme, frame.input.device);
        let at = frame.screen.at(0.5, 1.0) - vec2(0.0, 9.0);
        prompts::draw(gfx, &prompts, at, frame.screen.width() - 40.0);
    }

    fn draw_new_best(&self, gfx: &mut Gfx, screen: Rect) {
        let Some(beat_best_at) = self.beat_best_at else {
            return;
        };
        let scale = sequence(&NEW_BEST, self.age - beat_best_at);
        if scale >= 0.1 {
            let font = Font::new(34.0 * scale, GOLD).outlined(INK);
            gfx.label("New best!", font, screen.at(0.5, 0.21));
        }
    }

    fn draw_buttons(&self, gfx: &mut Gfx) {
        let widgets = &self.buttons.widgets;
        for (widget, icon) in widgets.iter().zip(["icon-pause", "icon-rewind"]) {
            let size = widget.area.width() * 0.55;
            gfx.rounded(widget.area, 12.0, INK.faded(0.6));
            draw_icon(gfx, icon, widget.area.centre(), size, Color::WHITE);
        }
        if self.session.run().is_assisted()
            && let Some(pause) = widgets.first()
        {
            let area = Rect {
                min: pause.area.at(-1.5, 1.05),
                max: pause.area.max + vec2(0.0, 20.0),
            };
            gfx.text("Assisted", theme::hud(13.0).right(), area);
        }
    }
}

/// Of the two buttons, only Rewind acts for as long as it is held.
fn area_and_held_action(widget: &Widget<Action>) -> (Rect, Option<Action>) {
    match widget.action {
        Action::Rewind => (widget.area, Some(Action::Rewind)),
        _ => (widget.area, None),
    }
}

fn stereo_pan(source: Option<Vec2>, listener: Option<Vec2>) -> f32 {
    match (source, listener) {
        (Some(source), Some(listener)) => ((source.x - listener.x) / 900.0).clamp(-0.6, 0.6),
        _ => 0.0,
    }
}

fn draw_rewind_overlay(gfx: &mut Gfx, screen: Rect) {
    gfx.draw(gfx.ui("vignette").filling(screen).tinted(TEAL.faded(0.7)));
    let centre = screen.at(0.5, 0.25);
    draw_icon(gfx, "icon-rewind", centre, 72.0, CREAM.faded(0.85));
}

fn widgets(frame: Frame) -> Vec<Widget<Action>> {
    let side = if frame.input.device == Device::Touch {
        56.0
    } else {
        38.0
    };
    let pause = rect(frame.screen.max.x - side - 10.0, 12.0, side, side);
    let rewind = pause.moved(vec2(-side - 6.0, 0.0));
    vec![
        Widget::button(pause, "Pause", Action::Pause).icon("icon-pause"),
        Widget::button(rewind, "Rewind", Action::Rewind).icon("icon-rewind"),
    ]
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
        self.buttons.widgets = widgets(frame);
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
        self.check_for_new_best(arcade);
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
        self.draw_new_best(gfx, frame.screen);
        if self.session.is_rewinding {
            draw_rewind_overlay(gfx, frame.screen);
        }
        if !self.session.run().status().time_stopped && !self.session.run().is_over() {
            controls.draw(gfx, frame.screen, frame.input.device);
            self.draw_briefing(gfx, frame, arcade);
        }
        self.draw_buttons(gfx);
    }

    fn save(&mut self, arcade: &mut Arcade) {
        let run = self.session.run();
        // Saving a run that has not moved would undo what another window has since done with it.
        if run.is_over() || !self.has_unsaved_steps {
            return;
        }
        self.steps_at_last_save = run.steps();
        self.turns_at_last_save = run.turns();
        self.has_unsaved_steps = false;
        self.session.save(&mut arcade.store);
        if self.session.has_had_input() && !self.has_replaced_short_runs {
            self.has_replaced_short_runs = true;
            for saved in self.session.earlier_runs(&arcade.store) {
                if !saved.is_worth_keeping {
                    Session::give_up(&saved, &arcade.catalogue, &mut arcade.store);
                }
            }
        }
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
