//! What players call each key and button.

use super::{Button, KeyCode, MouseButton, PadButton, StickDirection};
use crate::engine::message::{Message, msg};

impl Button {
    pub fn label(self) -> Message {
        match self {
            Self::Key(key) => key.label(),
            Self::Mouse(button) => mouse_label(button),
            Self::Pad(button) => pad_label(button),
            Self::Stick(direction) => stick_label(direction),
        }
    }
}

impl KeyCode {
    pub fn label(self) -> Message {
        match self {
            Self::Space => msg!("key-space"),
            Self::Apostrophe => Message::verbatim("'"),
            Self::Comma => Message::verbatim(","),
            Self::Minus => Message::verbatim("-"),
            Self::Period => Message::verbatim("."),
            Self::Slash => Message::verbatim("/"),
            Self::Key0 => Message::verbatim(0),
            Self::Key1 => Message::verbatim(1),
            Self::Key2 => Message::verbatim(2),
            Self::Key3 => Message::verbatim(3),
            Self::Key4 => Message::verbatim(4),
            Self::Key5 => Message::verbatim(5),
            Self::Key6 => Message::verbatim(6),
            Self::Key7 => Message::verbatim(7),
            Self::Key8 => Message::verbatim(8),
            Self::Key9 => Message::verbatim(9),
            Self::Semicolon => Message::verbatim(";"),
            Self::Equal => Message::verbatim("="),
            Self::LeftBracket => Message::verbatim("["),
            Self::Backslash => Message::verbatim("\\"),
            Self::RightBracket => Message::verbatim("]"),
            Self::GraveAccent => Message::verbatim("`"),
            Self::World1 => msg!("key-extra", number = 1),
            Self::World2 => msg!("key-extra", number = 2),
            Self::Escape => msg!("key-escape"),
            Self::Enter => msg!("key-enter"),
            Self::Tab => msg!("key-tab"),
            Self::Backspace => msg!("key-backspace"),
            Self::Insert => msg!("key-insert"),
            Self::Delete => msg!("key-delete"),
            Self::Right => msg!("key-right"),
            Self::Left => msg!("key-left"),
            Self::Down => msg!("key-down"),
            Self::Up => msg!("key-up"),
            Self::PageUp => msg!("key-page-up"),
            Self::PageDown => msg!("key-page-down"),
            Self::Home => msg!("key-home"),
            Self::End => msg!("key-end"),
            Self::CapsLock => msg!("key-caps-lock"),
            Self::ScrollLock => msg!("key-scroll-lock"),
            Self::NumLock => msg!("key-num-lock"),
            Self::PrintScreen => msg!("key-print-screen"),
            Self::Pause => msg!("key-pause"),
            Self::Kp0 => msg!("key-numpad", symbol = "0"),
            Self::Kp1 => msg!("key-numpad", symbol = "1"),
            Self::Kp2 => msg!("key-numpad", symbol = "2"),
            Self::Kp3 => msg!("key-numpad", symbol = "3"),
            Self::Kp4 => msg!("key-numpad", symbol = "4"),
            Self::Kp5 => msg!("key-numpad", symbol = "5"),
            Self::Kp6 => msg!("key-numpad", symbol = "6"),
            Self::Kp7 => msg!("key-numpad", symbol = "7"),
            Self::Kp8 => msg!("key-numpad", symbol = "8"),
            Self::Kp9 => msg!("key-numpad", symbol = "9"),
            Self::KpDecimal => msg!("key-numpad", symbol = "."),
            Self::KpDivide => msg!("key-numpad", symbol = "/"),
            Self::KpMultiply => msg!("key-numpad", symbol = "*"),
            Self::KpSubtract => msg!("key-numpad", symbol = "-"),
            Self::KpAdd => msg!("key-numpad", symbol = "+"),
            Self::KpEnter => msg!("key-numpad-enter"),
            Self::KpEqual => msg!("key-numpad", symbol = "="),
            Self::LeftShift => msg!("key-left-shift"),
            Self::LeftControl => msg!("key-left-control"),
            Self::LeftAlt => msg!("key-left-alt"),
            Self::LeftSuper => msg!("key-left-super"),
            Self::RightShift => msg!("key-right-shift"),
            Self::RightControl => msg!("key-right-control"),
            Self::RightAlt => msg!("key-right-alt"),
            Self::RightSuper => msg!("key-right-super"),
            Self::Menu => msg!("key-menu"),
            Self::Back => msg!("key-back"),
            Self::Unknown => msg!("key-unknown"),
            // Letters and function keys are marked with their own names.
            _ => Message::verbatim(<&str>::from(self)),
        }
    }
}

fn mouse_label(button: MouseButton) -> Message {
    match button {
        MouseButton::Left => msg!("mouse-left"),
        MouseButton::Middle => msg!("mouse-middle"),
        MouseButton::Right => msg!("mouse-right"),
        MouseButton::Side => msg!("mouse-side"),
    }
}

fn pad_label(button: PadButton) -> Message {
    match button {
        PadButton::A => Message::verbatim("A"),
        PadButton::B => Message::verbatim("B"),
        PadButton::X => Message::verbatim("X"),
        PadButton::Y => Message::verbatim("Y"),
        PadButton::LeftBumper => msg!("pad-left-bumper"),
        PadButton::RightBumper => msg!("pad-right-bumper"),
        PadButton::LeftTrigger => msg!("pad-left-trigger"),
        PadButton::RightTrigger => msg!("pad-right-trigger"),
        PadButton::Back => msg!("pad-back"),
        PadButton::Start => msg!("pad-start"),
        PadButton::LeftStick => msg!("pad-left-stick"),
        PadButton::RightStick => msg!("pad-right-stick"),
        PadButton::Up => msg!("pad-up"),
        PadButton::Down => msg!("pad-down"),
        PadButton::Left => msg!("pad-left"),
        PadButton::Right => msg!("pad-right"),
    }
}

fn stick_label(direction: StickDirection) -> Message {
    match direction {
        StickDirection::Left => msg!("stick-left"),
        StickDirection::Right => msg!("stick-right"),
        StickDirection::Up => msg!("stick-up"),
        StickDirection::Down => msg!("stick-down"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_are_named_as_they_are_labelled() {
        let raw = [
            "MouseMiddle",
            "Key7",
            "Kp7",
            "KpEnter",
            "LeftShift",
            "PageDown",
            "Comma",
            "PadRight",
            "F2",
        ];
        let shown = [
            "Middle click",
            "7",
            "Num 7",
            "Num Enter",
            "Left Shift",
            "Page Down",
            ",",
            "D-pad right",
            "F2",
        ];
        let label = |name: &str| {
            Button::try_from(name.to_owned())
                .unwrap()
                .label()
                .to_string()
        };
        assert_eq!(raw.map(label), shown);
    }
}
