//! What the arcade needs to know about a game in order to offer it and wire up its controls.

use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::Rect;
use crate::engine::message::{Key, key};
use crate::input::{Control, KeyCode, PadButton, TouchControl, buttons};

pub struct GameInfo {
    pub title: Key,
    /// How a team plays it. Unless that is a race, its `.duel` attribute says how rivals do.
    pub team_rule: Key,
    pub accent: Color,
    /// Whether its scene lays itself out for a phone held upright.
    pub fits_upright: bool,
    /// Given the screen, the part that the briefing may cover. With none, it lies across the top.
    pub briefing_room: Option<fn(Rect) -> Rect>,
    /// Whether an earlier run can be raced.
    pub has_ghost: bool,
    /// Whether a faster win is a better one, before score is counted.
    pub ranks_by_time: bool,
    /// A level's thumbnail shows it after a bot has played for this long.
    pub thumbnail_ticks: u32,
    pub controls: &'static [Control],
    pub touch: &'static [TouchControl],
}

const IN_EVERY_GAME: [Control; 3] = [
    Control::new(
        Action::Rewind,
        key!("control-rewind"),
        Some(key!("prompt-rewind")),
        buttons![KeyCode::Z, KeyCode::Backspace, PadButton::LeftBumper],
    ),
    Control::new(
        Action::Retry,
        key!("control-restart"),
        None,
        buttons![KeyCode::R, PadButton::Back],
    ),
    Control::new(
        Action::Pause,
        key!("control-pause"),
        Some(key!("prompt-pause")),
        buttons![KeyCode::Escape, KeyCode::P, PadButton::Start],
    ),
];

impl GameInfo {
    pub fn all_controls(&self) -> impl Iterator<Item = &'static Control> {
        self.controls.iter().chain(&IN_EVERY_GAME)
    }
}
