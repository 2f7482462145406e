//! A game's controls, and the buttons that the player has put them on.

use crate::engine::action::{Action, Actions};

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
    pub buttons: Vec<String>,
}

/// An action and its default buttons. Keys have miniquad's names; the others start with `Pad` or `Mouse`.
#[derive(Clone, Copy)]
pub struct Control {
    pub action: Action,
    /// In the list for rebinding.
    pub name: &'static str,
    /// In the prompts, where neighbours with the same word are shown together. Empty hides it.
    pub prompt: &'static str,
    pub buttons: &'static [&'static str],
}

impl Control {
    pub const fn new(
        action: Action,
        name: &'static str,
        prompt: &'static str,
        buttons: &'static [&'static str],
    ) -> Self {
        Self {
            action,
            name,
            prompt,
            buttons,
        }
    }

    pub const fn left(prompt: &'static str) -> Self {
        Self::new(Action::Left, "Left", prompt, &["Left", "A", "PadLeft"])
    }

    pub const fn right(prompt: &'static str) -> Self {
        Self::new(Action::Right, "Right", prompt, &["Right", "D", "PadRight"])
    }

    pub const fn up(prompt: &'static str) -> Self {
        Self::new(Action::Up, "Up", prompt, &["Up", "W", "PadUp"])
    }

    pub const fn down(prompt: &'static str) -> Self {
        Self::new(Action::Down, "Down", prompt, &["Down", "S", "PadDown"])
    }
}

/// A control for fingers, with its prompt. The first is at the left, and the rest at the right.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchControl {
    MoveStick(&'static str),
    AimStick(&'static str),
    Button(Action, &'static str),
    /// Anywhere, with nothing drawn.
    Tap(Action, &'static str),
    /// The scene reads the pointer itself.
    Direct(&'static str),
}

impl TouchControl {
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Button(action, _) | Self::Tap(action, _) => Some(action),
            Self::MoveStick(_) | Self::AimStick(_) | Self::Direct(_) => None,
        }
    }
}
