//! The keys of a keyboard.

use macroquad::miniquad;
use strum::{EnumString, IntoStaticStr};

/// Declares `KeyCode`, and its conversion from miniquad's, which does not compile if a key is left out.
macro_rules! key_codes {
    ($($key:ident)*) => {
        /// Profiles store these names, so none may be renamed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(EnumString, IntoStaticStr)]
        pub enum KeyCode {
            $($key,)*
        }

        impl From<miniquad::KeyCode> for KeyCode {
            fn from(key: miniquad::KeyCode) -> Self {
                match key {
                    $(miniquad::KeyCode::$key => Self::$key,)*
                }
            }
        }
    };
}

key_codes! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Apostrophe Comma Minus Period Slash Semicolon Equal
    LeftBracket Backslash RightBracket GraveAccent World1 World2
    Space Escape Enter Tab Backspace Insert Delete
    Left Right Up Down PageUp PageDown Home End
    CapsLock ScrollLock NumLock PrintScreen Pause Menu Back
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
    KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
    LeftShift LeftControl LeftAlt LeftSuper
    RightShift RightControl RightAlt RightSuper
    Unknown
}

impl KeyCode {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::LeftShift | Self::RightShift)
    }

    pub fn is_alt(self) -> bool {
        matches!(self, Self::LeftAlt | Self::RightAlt)
    }

    pub fn is_control_or_command(self) -> bool {
        matches!(
            self,
            Self::LeftControl | Self::RightControl | Self::LeftSuper | Self::RightSuper
        )
    }
}
