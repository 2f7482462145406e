//! A game's controls, and the buttons that the player has put them on.

use super::{Button, Device, KeyCode, PadButton, buttons};
use crate::engine::action::{Action, Actions};
use crate::engine::message::{Key, key};

/// All that `Controls` and the prompts need to know of one level and one player.
pub struct ControlScheme {
    pub bindings: Vec<Binding>,
    /// The actions that do nothing in this level, and so get no prompt.
    pub unused_actions: Actions,
    pub touch: Vec<TouchControl>,
    pub auto_aim: bool,
    pub auto_fire: bool,
}

pub struct Binding {
    pub control: &'static Control,
    pub buttons: Vec<Button>,
}

impl Binding {
    /// The one to show to a player who is using this device.
    pub fn first_button(&self, device: Device) -> Option<Button> {
        let mut buttons = self.buttons.iter().copied();
        buttons.find(|button| button.is_pad() == (device == Device::Pad))
    }
}

/// An action and its default buttons.
#[derive(Clone, Copy)]
pub struct Control {
    pub action: Action,
    /// In the list for rebinding.
    pub name: Key,
    /// In the prompts, where neighbours with the same one are shown together.
    pub prompt: Option<Key>,
    pub buttons: &'static [Button],
}

impl Control {
    pub const fn new(
        action: Action,
        name: Key,
        prompt: Option<Key>,
        buttons: &'static [Button],
    ) -> Self {
        Self {
            action,
            name,
            prompt,
            buttons,
        }
    }

    pub const fn left(prompt: Key) -> Self {
        Self::new(
            Action::Left,
            key!("control-left"),
            Some(prompt),
            buttons![KeyCode::Left, KeyCode::A, PadButton::Left],
        )
    }

    pub const fn right(prompt: Key) -> Self {
        Self::new(
            Action::Right,
            key!("control-right"),
            Some(prompt),
            buttons![KeyCode::Right, KeyCode::D, PadButton::Right],
        )
    }

    pub const fn up(prompt: Key) -> Self {
        Self::new(
            Action::Up,
            key!("control-up"),
            Some(prompt),
            buttons![KeyCode::Up, KeyCode::W, PadButton::Up],
        )
    }

    pub const fn down(prompt: Key) -> Self {
        Self::new(
            Action::Down,
            key!("control-down"),
            Some(prompt),
            buttons![KeyCode::Down, KeyCode::S, PadButton::Down],
        )
    }
}

/// A control for fingers, with its prompt. The first is at the left, and the rest at the right.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchControl {
    MoveStick(Key),
    AimStick(Key),
    Button(Action, Key),
    /// Anywhere, with nothing drawn.
    Tap(Action, Key),
    /// The scene reads the pointer itself.
    Direct(Key),
}

impl TouchControl {
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Button(action, _) | Self::Tap(action, _) => Some(action),
            Self::MoveStick(_) | Self::AimStick(_) | Self::Direct(_) => None,
        }
    }
}
