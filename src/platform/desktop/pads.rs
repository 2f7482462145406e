//! Gamepads through gilrs.

use crate::engine::math::vec2;
use crate::platform::PadState;
use gilrs::Button::*;
use gilrs::{Axis, Button, EventType, Gilrs};

/// In the order of `PAD_BUTTONS`.
const BUTTONS: [Button; 16] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];

/// A bit for each of `BUTTONS` that is down.
fn button_bits(is_down: impl Fn(Button) -> bool) -> u32 {
    let mut bits = 0;
    for (index, button) in BUTTONS.into_iter().enumerate() {
        if is_down(button) {
            bits |= 1 << index;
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
