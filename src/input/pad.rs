//! One pad's buttons and sticks, as presses and releases from frame to frame.

use super::{Button, InputEvent, PadButton, StickDirection};
use crate::engine::math::Vec2;
use crate::platform::{PadState, RawPadInput};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const DEAD_ZONE: f32 = 0.25;
/// A stick counts as a direction button once it tilts beyond this.
const STICK_PRESS_TILT: f32 = 0.6;
/// It goes on counting until it falls back to this.
const STICK_RELEASE_TILT: f32 = 0.4;
const STICK_DIRECTIONS: [(Vec2, StickDirection); 4] = [
    (Vec2::NEG_X, StickDirection::Left),
    (Vec2::X, StickDirection::Right),
    (Vec2::NEG_Y, StickDirection::Up),
    (Vec2::Y, StickDirection::Down),
];

#[derive(Clone)]
pub struct PadInput {
    pub id: u32,
    /// This frame's.
    pub events: Vec<InputEvent>,
    pub held: BTreeSet<Button>,
    /// Left and right, zero within the dead zone.
    pub sticks: [Vec2; 2],
    /// The ends of the axes that were tilted when it was plugged in, as a trigger is at rest.
    resting_axes: BTreeSet<RawPadInput>,
}

fn outside_dead_zone(stick: Vec2) -> Vec2 {
    if stick.length() > DEAD_ZONE {
        stick
    } else {
        Vec2::ZERO
    }
}

impl PadInput {
    pub(super) fn plugged_in(state: &PadState) -> Self {
        let mut resting_axes = state.raw_inputs.clone();
        resting_axes.retain(|input| !matches!(input, RawPadInput::Button(_)));
        Self {
            id: state.id,
            events: Vec::new(),
            held: BTreeSet::new(),
            sticks: [Vec2::ZERO; 2],
            resting_axes,
        }
    }

    pub(super) fn update(&mut self, state: &PadState) {
        let raw_inputs = state.raw_inputs.difference(&self.resting_axes);
        let mut held: BTreeSet<Button> = raw_inputs.copied().map(Button::RawPad).collect();
        let pressed = PadButton::iter().filter(|button| state.buttons & button.bit() != 0);
        held.extend(pressed.map(Button::Pad));
        for (way, direction) in STICK_DIRECTIONS {
            let button = Button::Stick(direction);
            let threshold = if self.held.contains(&button) {
                STICK_RELEASE_TILT
            } else {
                STICK_PRESS_TILT
            };
            if state.sticks[0].dot(way) > threshold {
                held.insert(button);
            }
        }
        let releases = self.held.difference(&held).copied().map(InputEvent::Up);
        let presses = held.difference(&self.held).copied().map(InputEvent::Down);
        self.events = releases.chain(presses).collect();
        self.held = held;
        self.sticks = state.sticks.map(outside_dead_zone);
    }

    /// Whether one of its buttons went down on this frame, besides B, which means "back".
    pub fn asks_to_join(&self) -> bool {
        self.events.iter().any(|event| match event {
            InputEvent::Down(button) => button.is_pad() && *button != Button::Pad(PadButton::B),
            _ => false,
        })
    }
}
