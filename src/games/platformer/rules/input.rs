//! The player's input for one tick.

use crate::engine::action::{Action, Actions};
use crate::engine::math::{IVec2, ivec2};
use crate::run::{self, RecordedInput};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    /// Climbs a ladder and aims a dash. In `classic` it also jumps.
    pub up: bool,
    /// Climbs down, and drops through one-way platforms.
    pub down: bool,
    pub jump: bool,
    pub dash: bool,
}

impl Input {
    pub fn toward(direction: IVec2) -> Self {
        Self {
            left: direction.x < 0,
            right: direction.x > 0,
            up: direction.y < 0,
            down: direction.y > 0,
            ..Self::default()
        }
    }

    /// The direction held, with each axis -1, 0 or 1. Opposite keys cancel.
    pub fn way(self) -> IVec2 {
        ivec2(axis(self.left, self.right), axis(self.up, self.down))
    }
}

fn axis(negative: bool, positive: bool) -> i32 {
    match (negative, positive) {
        (true, false) => -1,
        (false, true) => 1,
        _ => 0,
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let two_bits = |low: bool, high: bool| u8::from(low) | u8::from(high) << 1;
        [
            two_bits(self.left, self.right),
            two_bits(self.up, self.down),
            self.jump.into(),
            self.dash.into(),
        ]
    }

    fn from_bytes([x, y, jump, dash]: RecordedInput) -> Self {
        Self {
            left: x & 1 != 0,
            right: x & 2 != 0,
            up: y & 1 != 0,
            down: y & 2 != 0,
            jump: jump & 1 != 0,
            dash: dash & 1 != 0,
        }
    }

    fn holding(actions: Actions) -> Self {
        Self {
            left: actions.has(Action::Left),
            right: actions.has(Action::Right),
            up: actions.has(Action::Up),
            down: actions.has(Action::Down),
            jump: actions.has(Action::Jump),
            dash: actions.has(Action::Dash),
        }
    }
}
