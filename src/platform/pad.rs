//! What pads report, on either platform.

use crate::engine::math::Vec2;
use std::collections::BTreeSet;
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

/// An axis with no name counts as a button beyond this.
const AXIS_PRESS: f32 = 0.6;

/// In the order of the browser's standard layout. Profiles store the names that strum gives them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr,
)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    #[strum(serialize = "LB")]
    LeftBumper,
    #[strum(serialize = "RB")]
    RightBumper,
    #[strum(serialize = "LT")]
    LeftTrigger,
    #[strum(serialize = "RT")]
    RightTrigger,
    Back,
    Start,
    #[strum(serialize = "LS")]
    LeftStick,
    #[strum(serialize = "RS")]
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A part of a pad that the standard layout has no name for. It goes by the pad's own number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RawPadInput {
    Button(u16),
    AxisPlus(u16),
    AxisMinus(u16),
}

/// One connected pad.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    /// It stays the same while the pad is connected, and often when it is connected again.
    pub id: u32,
    /// The `PadButton::bit` of each that is down.
    pub buttons: u32,
    /// Those that are down.
    pub raw_inputs: BTreeSet<RawPadInput>,
    /// Left, then right, with y downward and no dead zone.
    pub sticks: [Vec2; 2],
}

impl PadState {
    /// For a pad whose layout is not known. Its first buttons take the standard names, so that it can
    /// work the menus. Later ones are not its D-pad, which such pads report as axes.
    pub fn press_unmapped_button(&mut self, number: u16) {
        match PadButton::iter().nth(number.into()) {
            Some(button) if button < PadButton::Up => self.buttons |= button.bit(),
            _ => {
                self.raw_inputs.insert(RawPadInput::Button(number));
            }
        }
    }

    pub fn tilt_unmapped_axis(&mut self, number: u16, value: f32) {
        if value > AXIS_PRESS {
            self.raw_inputs.insert(RawPadInput::AxisPlus(number));
        } else if value < -AXIS_PRESS {
            self.raw_inputs.insert(RawPadInput::AxisMinus(number));
        }
    }
}
