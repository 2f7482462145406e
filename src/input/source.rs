//! What one of several people plays with: a pad, half of the keyboard, the mouse, or a corner of the screen.

use super::{Button, Control, Device, FrameInput, KeyCode, buttons};
use crate::engine::action::Action;
use crate::engine::math::Rect;
use crate::engine::message::{Message, msg};
use serde::{Deserialize, Serialize};

/// Each seat's corner, as fractions of the screen. The first two are at the bottom, where hands are.
const CORNERS: [(f32, f32); 4] = [(0.0, 0.5), (0.5, 0.5), (0.0, 0.0), (0.5, 0.0)];
/// A press of any key for these claims that half of the keyboard.
const JOINING_ACTIONS: [Action; 6] = [
    Action::Left,
    Action::Right,
    Action::Up,
    Action::Down,
    Action::Jump,
    Action::Dash,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum KeyboardHalf {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Keys(KeyboardHalf),
    Mouse,
    /// Holds the pad's id.
    Pad(u32),
    /// The quarter of a touch screen that goes with the seat.
    Corner,
}

impl KeyboardHalf {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Half a keyboard has no keys to spare for aiming.
    fn keys_for(self, action: Action) -> &'static [Button] {
        let [left, right]: [&[Button]; 2] = match action {
            Action::Left => [buttons![KeyCode::A], buttons![KeyCode::Left]],
            Action::Right => [buttons![KeyCode::D], buttons![KeyCode::Right]],
            Action::Up => [buttons![KeyCode::W], buttons![KeyCode::Up]],
            Action::Down => [buttons![KeyCode::S], buttons![KeyCode::Down]],
            Action::Jump | Action::Select => [buttons![KeyCode::Space], buttons![KeyCode::Enter]],
            Action::Flap => [
                buttons![KeyCode::W, KeyCode::Space],
                buttons![KeyCode::Up, KeyCode::Enter],
            ],
            Action::Dash | Action::Bomb => [
                buttons![KeyCode::E, KeyCode::LeftShift],
                buttons![KeyCode::Period, KeyCode::RightShift],
            ],
            _ => [&[], &[]],
        };
        if self == Self::Left { left } else { right }
    }

    /// Pausing, rewinding and restarting keep their usual keys.
    pub fn default_keys(self, control: &Control) -> Vec<Button> {
        if control.action.is_for_the_whole_run() {
            let keys = control
                .buttons
                .iter()
                .filter(|button| button.key().is_some());
            return keys.copied().collect();
        }
        self.keys_for(control.action).to_vec()
    }

    fn asks_to_join(self, input: &FrameInput) -> bool {
        let mut keys = JOINING_ACTIONS
            .iter()
            .flat_map(|&action| self.keys_for(action));
        keys.any(|&key| input.was_pressed(key) && !input.shortcut_keys.contains(&key))
    }
}

impl Source {
    /// The pads and the halves of the keyboard on which something was pressed on this frame.
    pub fn asking_to_join(input: &FrameInput) -> Vec<Self> {
        let halves = KeyboardHalf::BOTH.into_iter();
        let halves = halves
            .filter(|half| half.asks_to_join(input))
            .map(Self::Keys);
        let pads = input.pads.iter().filter(|pad| pad.asks_to_join());
        halves.chain(pads.map(|pad| Self::Pad(pad.id))).collect()
    }

    pub fn is_connected(self, input: &FrameInput) -> bool {
        match self {
            Self::Pad(id) => input.pads.iter().any(|pad| pad.id == id),
            _ => true,
        }
    }

    pub fn has(self, button: Button) -> bool {
        match self {
            Self::Keys(_) => button.key().is_some(),
            Self::Mouse => button.is_mouse(),
            Self::Pad(_) => button.is_pad(),
            Self::Corner => false,
        }
    }

    pub fn device(self) -> Device {
        match self {
            Self::Keys(_) | Self::Mouse => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
            Self::Corner => Device::Touch,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Keys(KeyboardHalf::Left) => msg!("team-left-keys"),
            Self::Keys(KeyboardHalf::Right) => msg!("team-right-keys"),
            Self::Mouse => msg!("team-mouse"),
            Self::Pad(id) => msg!("team-pad", number = id.saturating_add(1)),
            Self::Corner => msg!("team-corner"),
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Keys(_) => "icon-keyboard",
            Self::Mouse => "icon-mouse",
            Self::Pad(_) => "icon-dpad",
            Self::Corner => "icon-finger",
        }
    }
}

pub(super) fn corner(screen: Rect, seat: usize) -> Rect {
    let (x, y) = CORNERS[seat];
    Rect::sized(screen.size() / 2.0).moved(screen.at(x, y))
}
