//! Playing a level from the editor. Nothing is recorded, and one key goes back.

use crate::catalogue::Level;
use crate::engine::action::Action;
use crate::engine::math::rect;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::input::{Controls, KeyCode};
use crate::play::{Launch, Session};
use crate::run::{AnyRun, Outcome};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, theme};

pub struct Trial {
    session: Session,
    controls: Option<Controls>,
    buttons: Buttons<()>,
}

impl Trial {
    pub fn new(level: &Level, arcade: &mut Arcade) -> Self {
        Self {
            session: Session::new(Launch::of(level), &mut arcade.store),
            controls: None,
            buttons: Buttons::default(),
        }
    }
}

impl Scene for Trial {
    fn name(&self) -> SceneName {
        SceneName::Play
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let input = frame.input;
        let back = rect(frame.screen.max.x - 160.0, 12.0, 150.0, 38.0);
        self.buttons.widgets = vec![
            Widget::button(back, tr!("editor-return"), ())
                .captioned(tr!("editor-return-caption"))
                .icon("icon-edit"),
        ];
        let clicked = input
            .menu
            .iter()
            .any(|&input| matches!(input, MenuInput::Press(at) if back.contains(at)));
        let level = &self.session.launch.level;
        let settings = &arcade.store.profile.settings;
        let controls = self
            .controls
            .get_or_insert_with(|| Controls::new(&settings.control_scheme(level), &input.held));
        if clicked
            || input.closing
            || input.was_pressed(KeyCode::F5)
            || controls.was_pressed(input, Action::Pause)
        {
            return Transition::Pop;
        }
        if controls.was_pressed(input, Action::Retry) {
            *self = Self::new(&level.clone(), arcade);
            return Transition::Stay;
        }
        controls.on_input(input, frame.screen);
        self.session.advance(
            frame.seconds,
            settings,
            || controls.take(),
            |event| arcade.sound.event(event.kind.name, event.name, 0.0),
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

    fn fits_upright(&self) -> bool {
        false
    }

    fn run(&self) -> Option<&dyn AnyRun> {
        Some(self.session.run())
    }
}
