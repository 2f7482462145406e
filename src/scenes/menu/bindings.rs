//! Choosing keys and pad buttons, game by game, for one player or for a seat of a team.

use crate::engine::action::Action;
use crate::engine::math::Rect;
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::input::{Button, Device, KeyCode, KeyboardHalf, MouseButton, Source};
use crate::profile::{Keymap, KeymapOwner};
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, around};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::{MenuInput, Widget, seats, theme};

/// A pad has no key that can only mean "cancel", so waiting also ends by itself.
const WAIT_SECONDS: f32 = 5.0;
const OWNERS: [KeymapOwner; 7] = [
    KeymapOwner::Solo,
    KeymapOwner::Keys(KeyboardHalf::Left),
    KeymapOwner::Keys(KeyboardHalf::Right),
    KeymapOwner::Pad(0),
    KeymapOwner::Pad(1),
    KeymapOwner::Pad(2),
    KeymapOwner::Pad(3),
];

#[derive(Clone, Copy)]
enum Choice {
    Game(i32),
    Owner(i32),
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
    owner: KeymapOwner,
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
    pub fn new(game: usize, owner: KeymapOwner) -> Self {
        Self {
            game,
            owner,
            waiting: None,
            buttons: Buttons::default(),
        }
    }

    fn keymap(&self, arcade: &Arcade) -> Keymap<'static> {
        Keymap {
            game: arcade.catalogue.games[self.game].id,
            owner: self.owner,
        }
    }

    fn can_bind(&self, button: Button) -> bool {
        match self.owner {
            KeymapOwner::Solo => true,
            KeymapOwner::Keys(_) => button.key().is_some(),
            KeymapOwner::Pad(_) => button.is_pad(),
        }
    }

    fn owner_index(&self) -> usize {
        OWNERS
            .iter()
            .position(|&owner| owner == self.owner)
            .unwrap_or(0)
    }

    fn owner_row(&self, area: Rect) -> Widget<Choice> {
        let name = match self.owner {
            KeymapOwner::Solo => msg!("bindings-solo"),
            KeymapOwner::Keys(half) => Source::Keys(half).name(),
            KeymapOwner::Pad(seat) => msg!("bindings-pad-of", player = seats::name(seat)),
        };
        let number = tr!(
            "bindings-game-number",
            number = self.owner_index() + 1,
            count = OWNERS.len()
        );
        Widget::button(area, name, Choice::Owner(1))
            .value(number)
            .stepping(Choice::Owner(-1), Choice::Owner(1))
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let game = &arcade.catalogue.games[self.game];
        let page = Page::new(frame);
        let mut body = page.body;
        let mut top = body.cut_top(page.row);
        let reset = Widget::button(top.cut_right(140.0), tr!("bindings-reset"), Choice::Reset)
            .icon("icon-retry");
        top.cut_right(GAP);
        let owner_area = if frame.is_upright() {
            body.cut_top(GAP);
            body.cut_top(page.row)
        } else {
            let area = top.column(1, 2, GAP);
            top = top.column(0, 2, GAP);
            area
        };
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
            let mut buttons = arcade
                .profile()
                .settings
                .buttons(self.keymap(arcade), control);
            buttons.retain(|&button| match self.owner {
                KeymapOwner::Solo => button.is_pad() == (frame.input.device == Device::Pad),
                _ => self.can_bind(button),
            });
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
        widgets.extend([
            self.owner_row(owner_area),
            reset,
            page.back_button(Choice::Back),
        ]);
        widgets
    }

    fn wait_for_button(&mut self, pending: PendingBinding, frame: Frame, arcade: &mut Arcade) {
        let tapped = frame
            .input
            .menu
            .iter()
            .any(|input| matches!(input, MenuInput::Press(_)));
        let mut presses = frame.input.presses();
        if let Some(button) = presses.find(|&button| !is_reserved(button) && self.can_bind(button))
        {
            self.rebind(pending.action, button, arcade);
            self.waiting = None;
        } else if frame.now > pending.until || tapped || frame.input.was_pressed(KeyCode::Escape) {
            self.waiting = None;
        }
    }

    /// Warns of each action that loses the button.
    fn rebind(&self, action: Action, button: Button, arcade: &mut Arcade) {
        let game = &arcade.catalogue.games[self.game];
        let keymap = self.keymap(arcade);
        let losers = arcade
            .store
            .change_settings(|settings| settings.rebind(keymap, game.game_info, action, button));
        for control in losers {
            let mut buttons = arcade
                .profile()
                .settings
                .buttons(self.keymap(arcade), control);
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
        let keymap = self.keymap(arcade);
        let widgets = self.widgets(frame, arcade);
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade);
        match choice {
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Game(step)) => {
                self.game = around(self.game, step, arcade.catalogue.games.len())
            }
            Some(Choice::Owner(step)) => {
                self.owner = OWNERS[around(self.owner_index(), step, OWNERS.len())];
            }
            Some(Choice::Rebind(action)) => {
                let until = frame.now + WAIT_SECONDS;
                self.waiting = Some(PendingBinding { action, until });
            }
            Some(Choice::Reset) => {
                arcade
                    .store
                    .change_settings(|settings| settings.reset_keymap(keymap));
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
