//! Playing: feeds the controls to a session, and shows the briefing and its two buttons.

use super::confirm::Question;
use super::pause::Pause;
use super::results::RunReport;
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, rect, vec2};
use crate::engine::tween::{Ease, Tween, sequence};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::game::DrawOptions;
use crate::gfx::{Font, Gfx};
use crate::input::{Controls, Device, prompts};
use crate::platform::{self, date_text};
use crate::play::{Launch, Length, Session};
use crate::profile::Unfinished;
use crate::run::{AnyRun, NamedEvent};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::{Arcade, Frame, Route, Scene, Transition};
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
    /// The run's steps and turns when it was last saved.
    saved_at: (u32, Option<u32>),
    has_unsaved_steps: bool,
    /// An unfinished run of this game, which the player must be asked about before this one begins.
    in_the_way: Option<Unfinished>,
    has_replaced_short_runs: bool,
    /// Whether this ending has been filed.
    report: Option<RunReport>,
    /// Seconds played, and the reading at which the briefing began to go.
    age: f32,
    briefed_at: f32,
    wants_pause: bool,
    idle_seconds: f32,
    /// The reading at which the score passed the best on record.
    beat_best_at: Option<f32>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let saved_at = (session.run().steps(), session.run().turns());
        // A continued run waits for the player to be ready.
        let wants_pause = session.run().steps() > 0;
        Self {
            session,
            controls: None,
            buttons: Buttons::default(),
            saved_at,
            has_unsaved_steps: false,
            in_the_way: None,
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
        self.in_the_way = self
            .session
            .earlier_runs(&arcade.store)
            .into_iter()
            .find(|run| run.is_worth_keeping);
        self
    }

    fn advance(&mut self, frame: Frame, arcade: &mut Arcade) {
        let (session, Arcade { store, sound, .. }) = (&mut self.session, &mut *arcade);
        let Some(controls) = &mut self.controls else {
            return;
        };
        let held_by_button = |widget: &Widget<Action>| {
            (
                widget.area,
                Some(widget.action).filter(|&action| action == Action::Rewind),
            )
        };
        controls.on_input(
            frame.input,
            frame.screen,
            &self
                .buttons
                .widgets
                .iter()
                .map(held_by_button)
                .collect::<Vec<_>>(),
        );
        let listener = session.run().status().player;
        let hear = |fact: &NamedEvent| {
            let offset = fact
                .at
                .zip(listener)
                .map_or(0.0, |(at, listener)| at.x - listener.x);
            sound.event(fact.kind.name, fact.name, (offset / 900.0).clamp(-0.6, 0.6));
        };
        let steps_before = session.run().steps();
        session.advance(
            frame.seconds,
            &store.profile.settings,
            || controls.take(),
            hear,
        );
        self.has_unsaved_steps |= session.is_rewinding || session.run().steps() != steps_before;
        if session.is_rewinding {
            sound.menu("rewind");
        }
        self.age += frame.seconds.clamp(0.0, 0.1);
        let has_pressed = frame.input.presses().next().is_some()
            || frame
                .input
                .menu
                .iter()
                .any(|input| matches!(input, MenuInput::Press(_)));
        if has_pressed
            || session
                .run()
                .inputs()
                .iter()
                .rev()
                .take(12)
                .any(|input| *input != [0; 4])
        {
            self.briefed_at = self.briefed_at.min(self.age);
        }
    }

    fn pause_if_left_alone(&mut self, frame: Frame) {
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

    fn watch_for_a_new_best(&mut self, arcade: &mut Arcade) {
        let (run, record) = (
            self.session.run(),
            arcade
                .profile()
                .records
                .levels
                .get(&self.session.launch.key),
        );
        let best = record.and_then(|record| record.scores.first()).filter(|_| {
            run.info().goals.is_endless() && !run.is_assisted() && !self.session.launch.is_practice
        });
        if self.beat_best_at.is_none()
            && best.is_some_and(|best| (1..run.status().score).contains(&best.score))
        {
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
                    format!("{}: {}", achievement.title, achievement.describe),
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
                self.report = Some(RunReport::new(
                    &self.session,
                    self.session.settle(&mut arcade.store),
                ));
            }
            return;
        }
        // A lost run that is rewound was settled, and has no saved copy any more.
        let was_settled = self.report.take().is_some();
        let (steps, turns) = self.saved_at;
        let is_due = run.steps().abs_diff(steps) >= STEPS_BETWEEN_SAVES || run.turns() != turns;
        if (is_due || was_settled) && self.session.has_had_input() {
            self.save(arcade);
        }
    }

    fn ask(&mut self, question: Question) -> Transition {
        self.leave(Route::Confirm(question, self.session.launch.clone()))
    }

    fn leave(&mut self, route: Route) -> Transition {
        (self.controls, self.session.updater.paused) = (None, true);
        Transition::Push(route)
    }

    fn draw_briefing(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let (info, since) = (self.session.run().info(), self.age - self.briefed_at);
        gfx.fading(GOAL_FADE.at(since), |gfx| {
            let (goal, gap) = (
                info.goals.sentence(),
                if frame.is_upright() { 70.0 } else { 64.0 },
            );
            let widest = [(&info.name, 26.0), (&goal, 18.0), (&info.helpinfo, 16.0)]
                .map(|(text, size)| gfx.text_width(text, size));
            let width = widest
                .into_iter()
                .fold(180.0, f32::max)
                .min(frame.screen.width().min(680.0) - 60.0)
                + 40.0;
            let lines = |text_width: f32| {
                (text_width / (width - 39.0)).ceil().min(3.0) * 24.0 * gfx.text_scale
            };
            let (goal_height, hint_height) = (lines(widest[1]), lines(widest[2]));
            let panel = rect(
                (frame.screen.width() - width) / 2.0,
                gap,
                width,
                54.0 + goal_height + hint_height,
            );
            gfx.rounded(panel, 16.0, INK.faded(0.85));
            let mut text = panel.grown(-16.0, -8.0);
            gfx.text(&info.name, Font::new(26.0, GOLD), text.cut_top(36.0));
            gfx.text(&goal, Font::new(18.0, TEAL), text.cut_top(goal_height));
            gfx.text(&info.helpinfo, Font::new(16.0, CREAM), text);
        });
        gfx.fading(PROMPT_FADE.at(since), |gfx| {
            let prompts = prompts::prompts(
                &arcade
                    .profile()
                    .settings
                    .control_scheme(&self.session.launch.level),
                frame.input.device,
            );
            prompts::draw(
                gfx,
                &prompts,
                frame.screen.at(0.5, 1.0) - vec2(0.0, 9.0),
                frame.screen.width() - 40.0,
            );
        });
    }
}

fn widgets(frame: Frame) -> Vec<Widget<Action>> {
    let side = if frame.input.device == Device::Touch {
        56.0
    } else {
        38.0
    };
    let pause = rect(frame.screen.max.x - side - 10.0, 12.0, side, side);
    vec![
        Widget::button(pause, "Pause", Action::Pause).icon("icon-pause"),
        Widget::button(
            pause.moved(vec2(-side - 6.0, 0.0)),
            "Rewind",
            Action::Rewind,
        )
        .icon("icon-rewind"),
    ]
}

impl Scene for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(saved) = self.in_the_way.take() {
            return self.ask(Question::Replace(Box::new(saved)));
        }
        let launch = &self.session.launch;
        let input = frame.input;
        if self.controls.is_none() {
            self.controls = Some(Controls::new(
                &arcade.profile().settings.control_scheme(&launch.level),
                &input.held,
            ));
            arcade
                .sound
                .menu(if self.age == 0.0 { "start" } else { "resume" });
            self.session.updater.paused = false;
            // The only way back from the results is their "Rewind".
            if self.session.ticks_over >= TICKS_BEFORE_RESULTS {
                self.session.rewind_a_little();
                self.session.ticks_over = 0;
            }
        }
        self.buttons.widgets = widgets(frame);
        let pressed = |action| {
            self.controls
                .as_ref()
                .is_some_and(|controls| controls.was_pressed(input, action))
        };
        if pressed(Action::Retry) {
            if self.session.run().is_over() || !self.session.has_lasted(Length::LONG) {
                return Transition::Restart(self.session.launch.clone());
            }
            self.save(arcade);
            return self.ask(Question::Restart(self.session.run().tick()));
        }
        let clicked = input
            .menu
            .iter()
            .any(|&input| matches!(input, MenuInput::Press(at) if self.buttons.widgets[0].area.contains(at)));
        let asked = clicked || pressed(Action::Pause) || input.was_pressed("Escape");
        if (asked || input.interrupted || std::mem::take(&mut self.wants_pause))
            && !self.session.run().is_over()
        {
            self.save(arcade);
            arcade.sound.menu("pause");
            return self.leave(Route::Pause(Box::new(Pause::new(&self.session))));
        }
        self.advance(frame, arcade);
        self.pause_if_left_alone(frame);
        self.award_achievements(arcade);
        self.watch_for_a_new_best(arcade);
        self.settle_or_autosave(arcade);
        match self
            .report
            .clone()
            .filter(|_| self.session.ticks_over >= TICKS_BEFORE_RESULTS)
        {
            Some(report) => self.leave(Route::Results(Box::new(report))),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let look = DrawOptions {
            shows_hitboxes: frame.debugging,
            ..self.session.look(frame.screen, frame.input.device)
        };
        self.session.scene.draw(gfx, look);
        let Some(controls) = &self.controls else {
            return;
        };
        if let Some(size @ 0.1..) = self
            .beat_best_at
            .map(|since| sequence(&NEW_BEST, self.age - since))
        {
            gfx.label(
                "New best!",
                Font::new(34.0 * size, GOLD).outlined(INK),
                frame.screen.at(0.5, 0.21),
            );
        }
        if self.session.is_rewinding {
            gfx.draw(
                gfx.ui("vignette")
                    .filling(frame.screen)
                    .tinted(TEAL.faded(0.7)),
            );
            draw_icon(
                gfx,
                "icon-rewind",
                frame.screen.at(0.5, 0.25),
                72.0,
                CREAM.faded(0.85),
            );
        }
        if !self.session.run().status().time_stopped && !self.session.run().is_over() {
            controls.draw(gfx, frame.screen, frame.input.device);
            self.draw_briefing(gfx, frame, arcade);
        }
        for (widget, icon) in self
            .buttons
            .widgets
            .iter()
            .zip(["icon-pause", "icon-rewind"])
        {
            gfx.rounded(widget.area, 12.0, INK.faded(0.6));
            draw_icon(
                gfx,
                icon,
                widget.area.centre(),
                widget.area.width() * 0.55,
                Color::WHITE,
            );
        }
        if let Some(pause) = self
            .buttons
            .widgets
            .first()
            .filter(|_| self.session.run().is_assisted())
        {
            gfx.text(
                "Assisted",
                theme::hud(13.0).right(),
                Rect {
                    min: pause.area.at(-1.5, 1.05),
                    max: pause.area.max + vec2(0.0, 20.0),
                },
            );
        }
    }

    fn save(&mut self, arcade: &mut Arcade) {
        let run = self.session.run();
        // Saving a run that has not moved would undo what another window has since done with it.
        if run.is_over() || !self.has_unsaved_steps {
            return;
        }
        self.saved_at = (run.steps(), run.turns());
        self.has_unsaved_steps = false;
        self.session.save(&mut arcade.store);
        if self.session.has_had_input() && !self.has_replaced_short_runs {
            self.has_replaced_short_runs = true;
            for saved in self
                .session
                .earlier_runs(&arcade.store)
                .iter()
                .filter(|run| !run.is_worth_keeping)
            {
                Session::give_up(saved, &arcade.catalogue, &mut arcade.store);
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
