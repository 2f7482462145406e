//! Gamepads through gilrs.

use crate::engine::math::vec2;
use crate::platform::{PadButton, PadState};
use gilrs::{Axis, Button, EventType, Gilrs};
use strum::IntoEnumIterator;

fn gilrs_button(button: PadButton) -> Button {
    match button {
        PadButton::A => Button::South,
        PadButton::B => Button::East,
        PadButton::X => Button::West,
        PadButton::Y => Button::North,
        PadButton::LeftBumper => Button::LeftTrigger,
        PadButton::RightBumper => Button::RightTrigger,
        PadButton::LeftTrigger => Button::LeftTrigger2,
        PadButton::RightTrigger => Button::RightTrigger2,
        PadButton::Back => Button::Select,
        PadButton::Start => Button::Start,
        PadButton::LeftStick => Button::LeftThumb,
        PadButton::RightStick => Button::RightThumb,
        PadButton::Up => Button::DPadUp,
        PadButton::Down => Button::DPadDown,
        PadButton::Left => Button::DPadLeft,
        PadButton::Right => Button::DPadRight,
    }
}

fn button_bits(is_down: impl Fn(Button) -> bool) -> u32 {
    let mut bits = 0;
    for button in PadButton::iter() {
        if is_down(gilrs_button(button)) {
            bits |= button.bit();
        }
    }
    bits
}

pub struct Pads(Option<Gilrs>);

impl Pads {
    pub fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn poll(&mut self) -> PadState {
        let mut state = PadState::default();
        let Some(gilrs) = &mut self.0 else {
            return state;
        };
        while let Some(event) = gilrs.next_event() {
            // A tap that began and ended since the last frame still counts.
            if let EventType::ButtonPressed(pressed, _) = event.event {
                state.buttons |= button_bits(|button| button == pressed);
            }
        }
        for (_, pad) in gilrs.gamepads() {
            state.connected += 1;
            state.buttons |= button_bits(|button| pad.is_pressed(button));
            state.sticks[0] += vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
            state.sticks[1] += vec2(pad.value(Axis::RightStickX), -pad.value(Axis::RightStickY));
        }
        state
    }
}
