//! What the player means on one tick.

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
    pub fn toward(way: IVec2) -> Self {
        Self {
            left: way.x < 0,
            right: way.x > 0,
            up: way.y < 0,
            down: way.y > 0,
            ..Self::default()
        }
    }

    /// Opposites cancel.
    pub fn way(self) -> IVec2 {
        ivec2(
            i32::from(self.right) - i32::from(self.left),
            i32::from(self.down) - i32::from(self.up),
        )
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let pair = |low: bool, high: bool| u8::from(low) | u8::from(high) << 1;
        [
            pair(self.left, self.right),
            pair(self.up, self.down),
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
