//! Playing a level from the editor. Nothing is recorded, and one key goes back.

use super::layout::FINGER;
use super::shortcuts::PLAY_KEY;
use crate::audio::MusicCue;
use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::{Rect, rect, vec2};
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::input::{Controls, Device};
use crate::play::{Launch, Session};
use crate::run::{AnyRun, Outcome};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, theme};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Return,
    Retry,
}

pub struct Trial {
    session: Session,
    controls: Option<Controls>,
    buttons: Buttons<Choice>,
}

impl Trial {
    pub fn new(level: &Level, arcade: &mut Arcade) -> Self {
        Self {
            session: Session::new(Launch::of(level), &mut arcade.store),
            controls: None,
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Choice>> {
        let area = rect(frame.screen.max.x - 160.0, 8.0, 150.0, FINGER);
        let mut back = Widget::button(area, tr!("editor-return"), Choice::Return).icon("icon-edit");
        if frame.input.device == Device::Keyboard {
            back = back.captioned(tr!("editor-return-caption", key = PLAY_KEY.label()));
        }
        let mut widgets = vec![back];
        if self.session.run().is_over() {
            let area = Rect::centred(frame.screen.at(0.5, 0.42), vec2(200.0, 50.0));
            let retry = Widget::button(area, tr!("editor-try-again"), Choice::Retry);
            widgets.push(retry.icon("icon-retry"));
        }
        widgets
    }

    fn is_pressed(&self, choice: Choice, frame: Frame) -> bool {
        let mut widgets = self.buttons.widgets.iter();
        let Some(widget) = widgets.find(|widget| widget.action == choice) else {
            return false;
        };
        let is_on_it =
            |input: &MenuInput| matches!(*input, MenuInput::Press(at) if widget.area.contains(at));
        frame.input.menu.iter().any(is_on_it)
    }
}

impl Scene for Trial {
    fn name(&self) -> SceneName {
        SceneName::Play
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let input = frame.input;
        self.buttons.widgets = self.widgets(frame);
        let returns = self.is_pressed(Choice::Return, frame);
        let retries = self.is_pressed(Choice::Retry, frame);
        let level = &self.session.launch.level;
        let settings = &arcade.store.profile.settings;
        let controls = self
            .controls
            .get_or_insert_with(|| Controls::new(&settings.control_scheme(level), &input.held));
        if returns
            || input.closing
            || input.was_pressed(PLAY_KEY)
            || controls.was_pressed(input, Action::Pause)
        {
            return Transition::Pop;
        }
        if retries || controls.was_pressed(input, Action::Retry) {
            *self = Self::new(&level.clone(), arcade);
            return Transition::Stay;
        }
        controls.on_input(input, frame.screen);
        self.session.advance(
            frame.seconds,
            settings,
            || vec![controls.take()],
            |event| {
                arcade
                    .sound
                    .event(event.kind.name, event.name, event.count(), 0.0)
            },
        );
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        self.session.scene.draw(
            gfx,
            DrawOptions {
                shows_hitboxes: frame.debugging,
                ..self.session.draw_options(frame.screen, frame.input.device)
            },
        );
        if let Some(controls) = &self.controls {
            controls.draw(gfx, frame.screen, frame.input.device);
        }
        for widget in &self.buttons.widgets {
            widget.draw(gfx, false, 0.0);
        }
        if self.session.run().is_over() {
            let ending = if self.session.run().outcome() == Outcome::Won {
                tr!("editor-trial-won")
            } else {
                tr!("editor-trial-lost")
            };
            gfx.label(&ending, theme::hud(30.0), frame.screen.at(0.5, 0.3));
        }
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn music(&self) -> Option<MusicCue> {
        Some(self.session.scene.music())
    }

    fn fits_upright(&self) -> bool {
        false
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        Some(self.session.run())
    }
}
