//! Gamepads through gilrs.

use crate::engine::math::vec2;
use crate::platform::{PadButton, PadState, RawPadInput};
use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use strum::IntoEnumIterator;

/// Linux numbers a joystick's buttons from here.
const FIRST_JOYSTICK_BUTTON: u16 = 0x120;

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

    pub fn poll(&mut self) -> Vec<PadState> {
        let Some(gilrs) = &mut self.0 else {
            return Vec::new();
        };
        // A tap that began and ended since the last frame still counts.
        let mut taps = Vec::new();
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(button, _) = event.event {
                taps.push((event.id, button));
            }
        }
        let mut states = Vec::new();
        for (id, pad) in gilrs.gamepads() {
            let mut state = PadState {
                id: usize::from(id) as u32,
                buttons: button_bits(|button| {
                    pad.is_pressed(button) || taps.contains(&(id, button))
                }),
                sticks: [
                    vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
                    vec2(pad.value(Axis::RightStickX), -pad.value(Axis::RightStickY)),
                ],
                ..PadState::default()
            };
            read_unnamed_parts(&pad, &mut state);
            states.push(state);
        }
        states
    }
}

/// For a pad that gilrs has no mapping for, and for the extra buttons of one that it has.
fn read_unnamed_parts(pad: &Gamepad, state: &mut PadState) {
    let is_unnamed = |code: Code| pad.axis_or_btn_name(code).is_none();
    let is_mapped = pad.button_code(Button::South).is_some();
    for (code, button) in pad.state().buttons() {
        if !button.is_pressed() || !is_unnamed(code) {
            continue;
        }
        let number = number_of(code);
        if is_mapped {
            state.raw_inputs.insert(RawPadInput::Button(number));
        } else {
            state.press_unmapped_button(number);
        }
    }
    for (code, axis) in pad.state().axes() {
        if is_unnamed(code) {
            state.tilt_unmapped_axis(number_of(code), axis.value());
        }
    }
}

fn number_of(code: Code) -> u16 {
    // The upper half says whether it is a button or an axis.
    let number = code.into_u32() as u16;
    number.checked_sub(FIRST_JOYSTICK_BUTTON).unwrap_or(number)
}
