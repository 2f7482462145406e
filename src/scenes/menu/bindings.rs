//! Choosing keys and pad buttons, game by game.

use crate::engine::action::Action;
use crate::gfx::Gfx;
use crate::input::{Device, button_name, is_pad_button};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Scene, Transition};
use crate::ui::{MenuInput, Widget, theme};

/// A pad has no key that can only mean "cancel", so waiting also ends by itself.
const WAIT_SECONDS: f32 = 5.0;

#[derive(Clone, Copy)]
enum Choice {
    Game(i32),
    Rebind(Action),
    Reset,
    Back,
}

pub struct Bindings {
    game: usize,
    /// The action that the next press will be bound to, and until when.
    waiting: Option<(Action, f32)>,
    buttons: Buttons<Choice>,
}

fn list_of(buttons: &[String]) -> String {
    buttons
        .iter()
        .map(|button| button_name(button))
        .collect::<Vec<_>>()
        .join(" or ")
}

impl Bindings {
    pub fn new(game: usize) -> Self {
        Self {
            game,
            waiting: None,
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let (game, page) = (&arcade.catalogue.games[self.game], Page::new(frame));
        let mut body = page.body;
        let mut top = body.cut_top(page.row);
        let reset = Widget::button(top.cut_right(140.0), "Reset", Choice::Reset).icon("icon-retry");
        top.cut_right(GAP);
        let number = format!("{} of {}", self.game + 1, arcade.catalogue.games.len());
        let mut widgets = vec![
            Widget::button(top, game.game_info.title, Choice::Game(1))
                .value(number)
                .stepping(Choice::Game(-1), Choice::Game(1)),
        ];
        body.cut_top(GAP * 2.0);
        body.cut_bottom(34.0);
        for (index, control) in game.game_info.all_controls().enumerate() {
            let mut buttons = arcade.profile().settings.buttons(game.id, control);
            buttons.retain(|button| is_pad_button(button) == (frame.input.device == Device::Pad));
            let value = match self.waiting {
                Some((action, _)) if action == control.action => "Press one now".into(),
                _ => list_of(&buttons),
            };
            let area = page.cell(body, index, game.game_info.all_controls().count(), page.row);
            widgets.push(
                Widget::button(area, control.name, Choice::Rebind(control.action)).value(value),
            );
        }
        widgets.extend([reset, page.back_button(Choice::Back)]);
        widgets
    }

    fn listen(&mut self, action: Action, until: f32, frame: Frame, arcade: &mut Arcade) {
        let game = &arcade.catalogue.games[self.game];
        let reserved = |button: &&str| {
            button.starts_with("Stick")
                || ["MouseLeft", "Escape", "F3", "F5", "F11", "Unknown"].contains(button)
        };
        let tapped = frame
            .input
            .menu
            .iter()
            .any(|input| matches!(input, MenuInput::Press(_)));
        if let Some(button) = frame.input.presses().find(|button| !reserved(button)) {
            let losers = arcade.store.change_settings(|settings| {
                settings.rebind(game.id, game.game_info, action, button)
            });
            for control in losers {
                let mut buttons = arcade.profile().settings.buttons(game.id, control);
                buttons.retain(|other| is_pad_button(other) == is_pad_button(button));
                let taken = button_name(button);
                let action = control.name;
                arcade.notices.warn(match list_of(&buttons).as_str() {
                    "" => format!("{taken} was taken from {action}, which now has no button"),
                    left => format!("{taken} was taken from {action}, which is now on {left}"),
                });
            }
            arcade.sound.menu("toggle");
            self.waiting = None;
        } else if frame.now > until || tapped || frame.input.was_pressed("Escape") {
            self.waiting = None;
        }
    }
}

impl Scene for Bindings {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some((action, until)) = self.waiting {
            self.listen(action, until, frame, arcade);
            self.buttons.widgets = self.widgets(frame, arcade);
            return Transition::Stay;
        }
        let game = arcade.catalogue.games[self.game].id;
        match self.buttons.update(
            self.widgets(frame, arcade),
            Some(Choice::Back),
            frame,
            arcade,
        ) {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Game(step)) => {
                self.game = around(self.game, step, arcade.catalogue.games.len())
            }
            Some(Choice::Rebind(action)) => self.waiting = Some((action, frame.now + WAIT_SECONDS)),
            Some(Choice::Reset) => {
                arcade
                    .store
                    .change_settings(|settings| settings.bindings.remove(game));
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        let mut page = Page::new(frame);
        page.draw(gfx, frame, "Controls");
        self.buttons.draw(gfx, frame);
        let note = "Choose an action, then press a key or a pad button. Esc always pauses, and the sticks always steer.";
        gfx.text(note, theme::NOTE, page.body.cut_bottom(34.0));
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
