//! What the arcade needs to know about a game in order to offer it and wire up its controls.

use crate::engine::action::Action;
use crate::engine::color::Color;

pub struct Card {
    pub title: &'static str,
    pub accent: Color,
    /// Whether its scene lays itself out for a phone held upright.
    pub fits_upright: bool,
    /// Whether an earlier run can be raced.
    pub has_ghost: bool,
    /// Whether a faster win is a better one, before score is counted.
    pub ranks_by_time: bool,
    pub controls: &'static [Control],
    pub touch: &'static [Touch],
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
        Self { action, name, prompt, buttons }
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

const IN_EVERY_GAME: [Control; 3] = [
    Control::new(Action::Rewind, "Rewind", "Rewind", &["Z", "Backspace", "PadLB"]),
    Control::new(Action::Retry, "Restart", "", &["R", "PadBack"]),
    Control::new(Action::Pause, "Pause", "Pause", &["Escape", "P", "PadStart"]),
];

impl Card {
    pub fn all_controls(&self) -> impl Iterator<Item = &'static Control> {
        self.controls.iter().chain(&IN_EVERY_GAME)
    }
}

/// A control for fingers, with its prompt. The first is at the left, and the rest at the right.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    MoveStick(&'static str),
    AimStick(&'static str),
    Button(Action, &'static str),
    /// Anywhere, with nothing drawn.
    Tap(Action, &'static str),
    /// The scene reads the pointer itself.
    Direct(&'static str),
}

impl Touch {
    pub fn action(self) -> Option<Action> {
        if let Self::Button(action, _) | Self::Tap(action, _) = self { Some(action) } else { None }
    }
}
