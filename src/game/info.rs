//! What the arcade needs to know about a game in order to offer it and wire up its controls.

use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::input::{Control, TouchControl};

pub struct GameInfo {
    pub title: &'static str,
    pub accent: Color,
    /// Whether its scene lays itself out for a phone held upright.
    pub fits_upright: bool,
    /// Whether an earlier run can be raced.
    pub has_ghost: bool,
    /// Whether a faster win is a better one, before score is counted.
    pub ranks_by_time: bool,
    pub controls: &'static [Control],
    pub touch: &'static [TouchControl],
}

const IN_EVERY_GAME: [Control; 3] = [
    Control::new(
        Action::Rewind,
        "Rewind",
        "Rewind",
        &["Z", "Backspace", "PadLB"],
    ),
    Control::new(Action::Retry, "Restart", "", &["R", "PadBack"]),
    Control::new(
        Action::Pause,
        "Pause",
        "Pause",
        &["Escape", "P", "PadStart"],
    ),
];

impl GameInfo {
    pub fn all_controls(&self) -> impl Iterator<Item = &'static Control> {
        self.controls.iter().chain(&IN_EVERY_GAME)
    }
}
