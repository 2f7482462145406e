//! What players call each key and button.

use super::{Button, KeyCode, MouseButton, PadButton, StickDirection};
use crate::engine::message::{Message, msg};
use crate::platform::RawPadInput;

impl Button {
    pub fn label(self) -> Message {
        match self {
            Self::Key(key) => key.label(),
            Self::Mouse(button) => mouse_label(button),
            Self::Pad(button) => pad_label(button),
            Self::RawPad(input) => raw_pad_label(input),
            Self::Stick(direction) => stick_label(direction),
        }
    }
}

impl KeyCode {
    /// For the key at this position, as the player's layout marks it.
    pub fn label(self) -> Message {
        match self.legend() {
            Some(legend) => keycap_label(legend),
            None => self.name(),
        }
    }

    /// For a shortcut, which is the same letter wherever the layout puts it.
    pub fn shortcut_label(self) -> Message {
        match self.us_legend() {
            Some(legend) => keycap_label(legend),
            None => self.name(),
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Space => msg!("key-space"),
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
            // Function keys are marked with their own names.
            _ => Message::verbatim(<&str>::from(self)),
        }
    }
}

/// Keys bear capitals, except for a letter such as ß, whose capital is two.
fn keycap_label(legend: char) -> Message {
    let capital = legend.to_uppercase();
    if capital.len() == 1 {
        Message::verbatim(capital)
    } else {
        Message::verbatim(legend)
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

/// Players count from 1.
fn raw_pad_label(input: RawPadInput) -> Message {
    let shown = |number: u16| i32::from(number) + 1;
    match input {
        RawPadInput::Button(number) => msg!("pad-button-number", number = shown(number)),
        RawPadInput::AxisPlus(number) => msg!("pad-axis-plus", number = shown(number)),
        RawPadInput::AxisMinus(number) => msg!("pad-axis-minus", number = shown(number)),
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
