//! What a player can ask for, whichever key, button or finger asks it.

use super::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Dash,
    Flap,
    Fire,
    Bomb,
    AimLeft,
    AimRight,
    AimUp,
    AimDown,
    Select,
    Pause,
    Rewind,
    Retry,
}

impl Action {
    /// Whether it acts on the run, and not on a character.
    pub fn is_for_the_whole_run(self) -> bool {
        matches!(self, Self::Pause | Self::Rewind | Self::Retry)
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A set of actions, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions(u32);

impl Actions {
    pub fn has(self, action: Action) -> bool {
        self.0 & action.bit() != 0
    }

    pub fn set(&mut self, action: Action, on: bool) {
        if on {
            self.0 |= action.bit();
        } else {
            self.0 &= !action.bit();
        }
    }

    /// Each axis is -1, 0 or 1: opposite directions cancel.
    pub fn movement(self) -> Vec2 {
        vec2(
            self.axis(Action::Left, Action::Right),
            self.axis(Action::Up, Action::Down),
        )
    }

    pub fn aim(self) -> Vec2 {
        vec2(
            self.axis(Action::AimLeft, Action::AimRight),
            self.axis(Action::AimUp, Action::AimDown),
        )
    }

    fn axis(self, negative: Action, positive: Action) -> f32 {
        match (self.has(negative), self.has(positive)) {
            (true, false) => -1.0,
            (false, true) => 1.0,
            _ => 0.0,
        }
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let mut all = Self::default();
        for action in actions {
            all.set(action, true);
        }
        all
    }
}
