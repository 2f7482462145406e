//! Asks before a run is thrown away.

use crate::engine::action::Action;
use crate::engine::math::{Rect, vec2};
use crate::engine::updater::clock_text;
use crate::gfx::Gfx;
use crate::input::Controls;
use crate::play::{Launch, Session};
use crate::profile::Unfinished;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{RowButton, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme;

pub enum Question {
    /// The run on the screen has lasted this many ticks.
    Restart(u32),
    /// The game has an unfinished run, and another is about to begin.
    Replace(Box<Unfinished>),
}

#[derive(Clone, Copy)]
enum Answer {
    Keep,
    StartAgain,
    Back,
}

pub struct Confirm {
    question: Question,
    launch: Launch,
    age: f32,
    buttons: Buttons<Answer>,
}

fn panel(frame: Frame) -> Rect {
    dialog(frame, vec2(560.0, 270.0))
}

impl Confirm {
    pub fn new(question: Question, launch: Launch) -> Self {
        Self {
            question,
            launch,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    /// The answer that loses nothing comes first, and has the focus.
    fn answers(&self) -> Vec<RowButton<Answer>> {
        match self.question {
            Question::Restart(_) => vec![
                RowButton::new(tr!("confirm-keep-playing"), "icon-play", Answer::Keep),
                RowButton::new(tr!("common-restart"), "icon-retry", Answer::StartAgain),
            ],
            Question::Replace(_) => vec![
                RowButton::new(tr!("common-continue"), "icon-play", Answer::Keep),
                RowButton::new(tr!("confirm-new-run"), "icon-plus", Answer::StartAgain),
                RowButton::new(tr!("common-menu"), "icon-home", Answer::Back),
            ],
        }
    }

    fn on_answer(&self, answer: Answer, arcade: &mut Arcade) -> Transition {
        let game = self.launch.cabinet();
        match (&self.question, answer) {
            (Question::Restart(_), Answer::Keep | Answer::Back) => Transition::Pop,
            (Question::Restart(_), Answer::StartAgain) => Transition::Restart(self.launch.clone()),
            (Question::Replace(saved), Answer::Keep) => {
                let is_of_its_kind =
                    |run: &Unfinished| run.is_of_kind(&saved.key, saved.team.is_some());
                arcade.continue_run(game, is_of_its_kind)
            }
            (Question::Replace(_), Answer::Back) => Transition::Switch(Route::out_of(&self.launch)),
            (Question::Replace(asked_about), Answer::StartAgain) => {
                // Another window may have played it further, or finished it, while the question stood.
                let mut runs = arcade.store.unfinished_runs(game).into_iter();
                if let Some(saved) = runs.find(|run| run.id == asked_about.id) {
                    Session::give_up(&saved, &arcade.catalogue, &mut arcade.store);
                }
                Transition::Restart(self.launch.clone())
            }
        }
    }

    fn title(&self) -> String {
        match self.question {
            Question::Restart(_) => tr!("confirm-restart-title"),
            Question::Replace(_) => tr!("confirm-replace-title"),
        }
    }

    fn text(&self) -> String {
        match &self.question {
            Question::Restart(_) if self.launch.is_counted_try() => tr!("confirm-restart-counted"),
            Question::Restart(ticks) => tr!("confirm-restart", time = clock_text(*ticks)),
            Question::Replace(saved) => tr!(
                "confirm-replace",
                level = &saved.name,
                time = clock_text(saved.ticks)
            ),
        }
    }
}

impl Scene for Confirm {
    fn name(&self) -> SceneName {
        SceneName::Confirm
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        self.age += frame.seconds.max(0.0);
        let scheme = arcade.profile().settings.control_scheme(&self.launch.level);
        let controls = Controls::new(&scheme, &frame.input.held);
        if matches!(self.question, Question::Restart(_))
            && controls.was_pressed(frame.input, Action::Retry)
        {
            return self.on_answer(Answer::StartAgain, arcade);
        }
        let strip = panel(frame).grown(-28.0, -26.0).cut_bottom(54.0);
        let widgets = button_row(strip, &self.answers());
        match self
            .buttons
            .update(widgets, Some(Answer::Back), frame, arcade)
        {
            Some(answer) => self.on_answer(answer, arcade),
            None => Transition::Stay,
        }
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        draw_dialog(gfx, frame, panel(frame), self.age, |gfx| {
            let mut area = panel(frame).grown(-32.0, -24.0);
            gfx.text(&self.title(), theme::TITLE, area.cut_top(50.0));
            gfx.text(&self.text(), theme::BODY, area.cut_top(100.0));
            self.buttons.draw(gfx, frame);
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

    fn message(&self) -> Option<String> {
        Some(self.text())
    }
}
