//! What a player can do on one tick.

use crate::engine::action::{Action, Actions};
use crate::engine::heading::Heading;
use crate::engine::math::{Vec2, direction, quantise_direction};
use crate::run::{self, RecordedInput};

const AIM_DIRECTIONS: u32 = 256;
// The bits of a recorded input's third byte.
const FIRE_FLAG: u8 = 1;
const AIM_FLAG: u8 = 2;
const BOMB_FLAG: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub heading: Heading,
    /// One of `AIM_DIRECTIONS`. With `None`, the ship fires where it faces.
    pub aim: Option<u8>,
    pub fire: bool,
    /// Whether the bomb key is down. Only the press sets one off.
    pub bomb: bool,
}

impl Input {
    /// Fires toward `aim`, unless that is zero.
    pub fn new(heading: Heading, aim: Vec2) -> Self {
        let aim = (aim != Vec2::ZERO).then(|| quantise_direction(aim, AIM_DIRECTIONS) as u8);
        Self {
            heading,
            aim,
            fire: aim.is_some(),
            bomb: false,
        }
    }

    pub fn aim_vector(self) -> Option<Vec2> {
        self.aim.map(|aim| direction(aim.into(), AIM_DIRECTIONS))
    }

    /// Where a ship that faces this way fires, if it does.
    pub fn firing_toward(self, facing: Vec2) -> Option<Vec2> {
        self.fire.then(|| self.aim_vector().unwrap_or(facing))
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        let mut flags = 0;
        if self.fire {
            flags |= FIRE_FLAG;
        }
        if self.aim.is_some() {
            flags |= AIM_FLAG;
        }
        if self.bomb {
            flags |= BOMB_FLAG;
        }
        [self.heading.byte(), self.aim.unwrap_or(0), flags, 0]
    }

    fn from_bytes([heading, aim, flags, _]: RecordedInput) -> Self {
        Self {
            heading: Heading::from_byte(heading),
            aim: (flags & AIM_FLAG != 0).then_some(aim),
            fire: flags & FIRE_FLAG != 0,
            bomb: flags & BOMB_FLAG != 0,
        }
    }

    fn holding(actions: Actions) -> Self {
        Self {
            heading: Heading::toward(actions.movement()),
            aim: None,
            fire: actions.has(Action::Fire),
            bomb: actions.has(Action::Bomb),
        }
    }
}
