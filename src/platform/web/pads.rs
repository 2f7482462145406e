//! Gamepads, from `assets/web/pads.js`.

use crate::engine::math::vec2;
use crate::platform::{PadButton, PadState};
use strum::IntoEnumIterator;

/// Where browsers put the hat switch of a pad whose layout they do not know.
const HAT_AXIS: u16 = 9;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Reads the pads, and returns how many there are. The others answer from that reading.
    safe fn pads_poll() -> u32;
    safe fn pad_id(pad: u32) -> u32;
    safe fn pad_is_standard(pad: u32) -> bool;
    safe fn pad_button_count(pad: u32) -> u16;
    safe fn pad_is_pressed(pad: u32, button: u16) -> bool;
    safe fn pad_axis_count(pad: u32) -> u16;
    safe fn pad_axis(pad: u32, axis: u16) -> f32;
}

pub struct Pads;

impl Pads {
    pub fn new() -> Self {
        Self
    }

    pub fn poll(&mut self) -> Vec<PadState> {
        (0..pads_poll()).map(read).collect()
    }
}

fn read(pad: u32) -> PadState {
    let mut state = PadState {
        id: pad_id(pad),
        ..PadState::default()
    };
    state.sticks[0] = vec2(pad_axis(pad, 0), pad_axis(pad, 1));
    if pad_is_standard(pad) {
        read_standard(pad, &mut state);
    } else {
        read_unmapped(pad, &mut state);
    }
    state
}

fn read_standard(pad: u32, state: &mut PadState) {
    for (number, button) in (0..).zip(PadButton::iter()) {
        if pad_is_pressed(pad, number) {
            state.buttons |= button.bit();
        }
    }
    state.sticks[1] = vec2(pad_axis(pad, 2), pad_axis(pad, 3));
}

/// Axes 2 and 3 may be triggers, so they are not taken for the right stick.
fn read_unmapped(pad: u32, state: &mut PadState) {
    for number in 0..pad_button_count(pad) {
        if pad_is_pressed(pad, number) {
            state.press_unmapped_button(number);
        }
    }
    for number in 2..pad_axis_count(pad) {
        let value = pad_axis(pad, number);
        if number == HAT_AXIS {
            state.buttons |= hat_buttons(value);
        } else {
            state.tilt_unmapped_axis(number, value);
        }
    }
}

/// A hat goes clockwise from -1, which is up, to 1 in eight steps. At rest it is at no step.
fn hat_buttons(value: f32) -> u32 {
    use PadButton::{Down, Left, Right, Up};
    let step = (value + 1.0) * 3.5;
    if (step - step.round()).abs() > 0.1 {
        return 0;
    }
    match step.round() as i32 {
        0 => Up.bit(),
        1 => Up.bit() | Right.bit(),
        2 => Right.bit(),
        3 => Down.bit() | Right.bit(),
        4 => Down.bit(),
        5 => Down.bit() | Left.bit(),
        6 => Left.bit(),
        7 => Up.bit() | Left.bit(),
        _ => 0,
    }
}
