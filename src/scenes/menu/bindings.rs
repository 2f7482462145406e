//! Choosing keys and pad buttons, game by game.

use crate::engine::action::Action;
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::input::{Button, Device, KeyCode, MouseButton};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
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

/// The action that the next press will be bound to, and until when.
#[derive(Clone, Copy)]
struct PendingBinding {
    action: Action,
    until: f32,
}

pub struct Bindings {
    game: usize,
    waiting: Option<PendingBinding>,
    buttons: Buttons<Choice>,
}

/// `None` if there are no buttons.
fn list_of(buttons: &[Button]) -> Option<Message> {
    buttons
        .iter()
        .map(|button| button.label())
        .reduce(|list, button| msg!("bindings-or", list = list, button = button))
}

fn is_reserved(button: Button) -> bool {
    use KeyCode::{Escape, F3, F5, F11, Unknown};
    matches!(
        button,
        Button::Stick(_)
            | Button::Mouse(MouseButton::Left)
            | Button::Key(Escape | F3 | F5 | F11 | Unknown)
    )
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
        let game = &arcade.catalogue.games[self.game];
        let page = Page::new(frame);
        let mut body = page.body;
        let mut top = body.cut_top(page.row);
        let reset = Widget::button(top.cut_right(140.0), tr!("bindings-reset"), Choice::Reset)
            .icon("icon-retry");
        top.cut_right(GAP);
        let number = tr!(
            "bindings-game-number",
            number = self.game + 1,
            count = arcade.catalogue.games.len()
        );
        let mut widgets = vec![
            Widget::button(top, game.game_info.title, Choice::Game(1))
                .value(number)
                .stepping(Choice::Game(-1), Choice::Game(1)),
        ];
        body.cut_top(GAP * 2.0);
        body.cut_bottom(34.0);
        for (index, control) in game.game_info.all_controls().enumerate() {
            let mut buttons = arcade.profile().settings.buttons(game.id, control);
            buttons.retain(|button| button.is_pad() == (frame.input.device == Device::Pad));
            let value = match self.waiting {
                Some(pending) if pending.action == control.action => tr!("bindings-waiting"),
                _ => list_of(&buttons)
                    .map(|list| list.to_string())
                    .unwrap_or_default(),
            };
            let area = page.cell(body, index, game.game_info.all_controls().count(), page.row);
            widgets.push(
                Widget::button(
                    area,
                    control.name.to_string(),
                    Choice::Rebind(control.action),
                )
                .value(value),
            );
        }
        widgets.extend([reset, page.back_button(Choice::Back)]);
        widgets
    }

    fn wait_for_button(&mut self, pending: PendingBinding, frame: Frame, arcade: &mut Arcade) {
        let tapped = frame
            .input
            .menu
            .iter()
            .any(|input| matches!(input, MenuInput::Press(_)));
        if let Some(button) = frame.input.presses().find(|&button| !is_reserved(button)) {
            self.rebind(pending.action, button, arcade);
            self.waiting = None;
        } else if frame.now > pending.until || tapped || frame.input.was_pressed(KeyCode::Escape) {
            self.waiting = None;
        }
    }

    /// Warns of each action that loses the button.
    fn rebind(&self, action: Action, button: Button, arcade: &mut Arcade) {
        let game = &arcade.catalogue.games[self.game];
        let losers = arcade
            .store
            .change_settings(|settings| settings.rebind(game.id, game.game_info, action, button));
        for control in losers {
            let mut buttons = arcade.profile().settings.buttons(game.id, control);
            buttons.retain(|other| other.is_pad() == button.is_pad());
            let taken = button.label();
            let warning = match list_of(&buttons) {
                Some(left) => msg!(
                    "bindings-taken",
                    button = taken,
                    control = control.name,
                    buttons = left
                ),
                None => msg!(
                    "bindings-last-taken",
                    button = taken,
                    control = control.name
                ),
            };
            arcade.notices.warn(warning);
        }
        arcade.sound.menu("toggle");
    }
}

impl Scene for Bindings {
    fn name(&self) -> SceneName {
        SceneName::Bindings
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(pending) = self.waiting {
            self.wait_for_button(pending, frame, arcade);
            self.buttons.widgets = self.widgets(frame, arcade);
            return Transition::Stay;
        }
        let game = arcade.catalogue.games[self.game].id;
        let widgets = self.widgets(frame, arcade);
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade);
        match choice {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Game(step)) => {
                self.game = around(self.game, step, arcade.catalogue.games.len())
            }
            Some(Choice::Rebind(action)) => {
                let until = frame.now + WAIT_SECONDS;
                self.waiting = Some(PendingBinding { action, until });
            }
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
        page.draw(gfx, frame, &tr!("bindings-title"));
        self.buttons.draw(gfx, frame);
        let note = tr!("bindings-note");
        gfx.text(&note, theme::NOTE, page.body.cut_bottom(34.0));
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
