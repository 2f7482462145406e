//! Anything that can be pressed, and the name that a profile stores it by.

use super::{KeyCode, PadButton};
use crate::platform::RawPadInput;
use macroquad::miniquad;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// A constant list of any kinds of button: `buttons![KeyCode::Space, PadButton::A]`.
macro_rules! buttons {
    ($($button:expr),* $(,)?) => {
        const { &[$($button.button()),*] }
    };
}
pub(crate) use buttons;

/// Stored as `"Space"`, `"MouseLeft"`, `"PadA"`, `"PadButton17"`, `"PadAxisPlus5"` or `"StickUp"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
    RawPad(RawPadInput),
    Stick(StickDirection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    /// Any other, since miniquad does not tell them apart.
    #[strum(serialize = "Unknown")]
    Side,
}

/// The left stick counts as a button while it is tilted far enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
pub enum StickDirection {
    Left,
    Right,
    Up,
    Down,
}

impl Button {
    pub fn key(self) -> Option<KeyCode> {
        match self {
            Self::Key(key) => Some(key),
            _ => None,
        }
    }

    pub fn is_mouse(self) -> bool {
        matches!(self, Self::Mouse(_))
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::RawPad(_))
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        match button {
            Button::Key(key) => <&str>::from(key).to_owned(),
            Button::Mouse(button) => format!("Mouse{}", <&str>::from(button)),
            Button::Pad(button) => format!("Pad{}", <&str>::from(button)),
            Button::RawPad(RawPadInput::Button(number)) => format!("PadButton{number}"),
            Button::RawPad(RawPadInput::AxisPlus(number)) => format!("PadAxisPlus{number}"),
            Button::RawPad(RawPadInput::AxisMinus(number)) => format!("PadAxisMinus{number}"),
            Button::Stick(direction) => format!("Stick{}", <&str>::from(direction)),
        }
    }
}

impl TryFrom<String> for Button {
    type Error = strum::ParseError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let number_after = |prefix| name.strip_prefix(prefix)?.parse().ok();
        if let Some(number) = number_after("PadButton") {
            Ok(Self::RawPad(RawPadInput::Button(number)))
        } else if let Some(number) = number_after("PadAxisPlus") {
            Ok(Self::RawPad(RawPadInput::AxisPlus(number)))
        } else if let Some(number) = number_after("PadAxisMinus") {
            Ok(Self::RawPad(RawPadInput::AxisMinus(number)))
        } else if let Some(button) = name.strip_prefix("Mouse") {
            button.parse().map(Self::Mouse)
        } else if let Some(button) = name.strip_prefix("Pad") {
            button.parse().map(Self::Pad)
        } else if let Some(direction) = name.strip_prefix("Stick") {
            direction.parse().map(Self::Stick)
        } else {
            name.parse().map(Self::Key)
        }
    }
}

impl From<miniquad::MouseButton> for MouseButton {
    fn from(button: miniquad::MouseButton) -> Self {
        match button {
            miniquad::MouseButton::Left => Self::Left,
            miniquad::MouseButton::Middle => Self::Middle,
            miniquad::MouseButton::Right => Self::Right,
            miniquad::MouseButton::Unknown => Self::Side,
        }
    }
}

impl KeyCode {
    pub const fn button(self) -> Button {
        Button::Key(self)
    }
}

impl From<KeyCode> for Button {
    fn from(key: KeyCode) -> Self {
        Self::Key(key)
    }
}

impl MouseButton {
    pub const fn button(self) -> Button {
        Button::Mouse(self)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl PadButton {
    pub const fn button(self) -> Button {
        Button::Pad(self)
    }
}

impl From<PadButton> for Button {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    /// Every name that a released profile can hold. The pad's are in the browser's order.
    const STORED_NAMES: &str = "
        Space Apostrophe Comma Minus Period Slash Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8
        Key9 Semicolon Equal A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftBracket
        Backslash RightBracket GraveAccent World1 World2 Escape Enter Tab Backspace Insert
        Delete Right Left Down Up PageUp PageDown Home End CapsLock ScrollLock NumLock
        PrintScreen Pause F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20
        F21 F22 F23 F24 F25 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide
        KpMultiply KpSubtract KpAdd KpEnter KpEqual LeftShift LeftControl LeftAlt LeftSuper
        RightShift RightControl RightAlt RightSuper Menu Back Unknown
        MouseLeft MouseMiddle MouseRight MouseUnknown StickLeft StickRight StickUp StickDown
        PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadBack PadStart PadLS PadRS
        PadUp PadDown PadLeft PadRight";

    #[test]
    fn every_stored_name_is_read_and_written_back() {
        let numbered = ["PadButton17", "PadAxisPlus5", "PadAxisMinus2"];
        for name in STORED_NAMES.split_whitespace().chain(numbered) {
            let button: Button = serde_json::from_value(name.into()).unwrap();
            assert_eq!(serde_json::to_value(button).unwrap(), name);
        }
    }

    #[test]
    fn pad_buttons_are_in_the_browsers_order() {
        let expected: Vec<&str> = STORED_NAMES
            .split_whitespace()
            .filter(|name| name.starts_with("Pad"))
            .collect();
        let names: Vec<String> = PadButton::iter()
            .map(|button| button.button().into())
            .collect();
        assert_eq!(names, expected);
    }
}
