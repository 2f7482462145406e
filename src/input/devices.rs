//! Gathers keys, mouse, fingers and pads into one list of events a frame.

use super::menu_buttons::{direction_of, menu_input_of};
use super::text_keys::text_key_of;
use super::wheel::Wheel;
use super::{
    Button, Device, FrameInput, InputEvent, KeyCode, MOUSE, MouseButton, PadInput, PointerPhase,
};
use crate::engine::math::{Vec2, vec2};
use crate::gfx::Canvas;
use crate::platform::{self, PadState};
use crate::ui::{MenuInput, TextKey};
use macroquad::miniquad::{self, EventHandler, KeyMods, TouchPhase};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_INTERVAL_SECONDS: f32 = 0.11;
/// Some browsers follow a tap with a click of their own making.
const ECHO_SECONDS: f32 = 0.7;
/// macOS sends its arrow and function keys as these characters too.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';
/// A direction button that is held, and so moves through a menu again and again.
struct KeyRepeat {
    button: Button,
    direction: Vec2,
    seconds_left: f32,
}

#[derive(Default)]
pub struct Devices {
    pub input: FrameInput,
    window: Vec2,
    canvas: Canvas,
    wheel: Wheel,
    repeat: Option<KeyRepeat>,
    echo_seconds_left: f32,
    pub is_in_background: bool,
}

impl Devices {
    pub fn new() -> Self {
        let device = if platform::has_touch_screen() {
            Device::Touch
        } else {
            Device::Keyboard
        };
        Self {
            input: FrameInput {
                device,
                ..FrameInput::default()
            },
            ..Self::default()
        }
    }

    /// Call before passing on the window's events.
    pub fn begin_frame(
        &mut self,
        seconds: f32,
        window: Vec2,
        canvas: impl Into<Canvas>,
        pads: &[PadState],
    ) {
        self.input.clear_events();
        self.window = window;
        self.canvas = canvas.into();
        self.echo_seconds_left -= seconds.max(0.0);
        self.wheel.advance(seconds);
        self.on_pads(pads);
        self.repeat_held_direction(seconds);
    }

    fn repeat_held_direction(&mut self, seconds: f32) {
        let Some(repeat) = &mut self.repeat else {
            return;
        };
        if !self.input.is_held(repeat.button) {
            self.repeat = None;
            return;
        }
        // A slow frame must not turn one press into two.
        repeat.seconds_left -= seconds.clamp(0.0, 0.05);
        if repeat.seconds_left <= 0.0 {
            repeat.seconds_left = REPEAT_INTERVAL_SECONDS;
            self.input.menu.push(MenuInput::Move(repeat.direction));
        }
    }

    /// Each pad is kept apart for the seats of a team, and all are also summed for menus and for one player.
    fn on_pads(&mut self, states: &[PadState]) {
        let mut known = std::mem::take(&mut self.input.pads);
        let mut held = BTreeSet::new();
        self.input.sticks = [Vec2::ZERO; 2];
        for state in states {
            let mut pad = match known.iter().position(|pad| pad.id == state.id) {
                Some(index) => known.remove(index),
                None => PadInput::plugged_in(state),
            };
            pad.update(state);
            held.extend(&pad.held);
            self.input.sticks[0] += pad.sticks[0];
            self.input.sticks[1] += pad.sticks[1];
            self.input.pads.push(pad);
        }
        self.input.interrupted |= !known.is_empty();
        for button in &self.input.held | &held {
            if button.is_pad() || matches!(button, Button::Stick(_)) {
                self.set_button(button, held.contains(&button), Device::Pad);
            }
        }
        if self.input.sticks[1] != Vec2::ZERO {
            self.input.device = Device::Pad;
        }
    }

    fn set_button(&mut self, button: Button, is_down: bool, device: Device) {
        if is_down {
            self.press(button, device);
        } else {
            self.release(button);
        }
    }

    /// Goes by what is held, not by the system's "repeat" flag, which X11 gets wrong after a refocus.
    fn press(&mut self, button: Button, device: Device) {
        let is_new = self.input.held.insert(button);
        if !is_new {
            return;
        }
        self.input.device = device;
        self.is_in_background = false;
        self.input.events.push(InputEvent::Down(button));
        if self.input.shortcut_keys.contains(&button) {
            return;
        }
        self.repeat = direction_of(button).map(|direction| KeyRepeat {
            button,
            direction,
            seconds_left: REPEAT_DELAY_SECONDS,
        });
        if let Some(menu_input) = menu_input_of(button) {
            self.input.menu.push(menu_input);
        }
    }

    fn release(&mut self, button: Button) {
        let was_held = self.input.held.remove(&button);
        if was_held {
            self.input.events.push(InputEvent::Up(button));
        }
    }

    fn release_keys(&mut self) {
        for button in self.input.held.clone() {
            if !button.is_pad() {
                self.release(button);
            }
        }
    }

    fn on_pointer(&mut self, id: u64, phase: PointerPhase, x: f32, y: f32) {
        let at = self.canvas.point_under(vec2(x, y), self.window);
        self.input
            .events
            .push(InputEvent::Pointer { id, phase, at });
        self.input.menu.push(match phase {
            PointerPhase::Down => MenuInput::Press(at),
            PointerPhase::Move => MenuInput::Hover(at),
            PointerPhase::Up => MenuInput::Release(at),
        });
    }

    fn on_mouse_button(&mut self, button: MouseButton, is_down: bool, x: f32, y: f32) {
        let is_echo = self.echo_seconds_left > 0.0;
        if is_echo || is_down == self.input.is_held(button) {
            return;
        }
        if button == MouseButton::Left {
            let phase = if is_down {
                PointerPhase::Down
            } else {
                PointerPhase::Up
            };
            self.on_pointer(MOUSE, phase, x, y);
        }
        self.set_button(Button::Mouse(button), is_down, Device::Keyboard);
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: miniquad::KeyCode, modifiers: KeyMods, _: bool) {
        let key = KeyCode::from(key);
        self.input.typed.extend(text_key_of(key, modifiers));
        if modifiers.ctrl || modifiers.logo {
            self.input.shortcut_keys.insert(Button::Key(key));
        }
        self.press(Button::Key(key), Device::Keyboard);
    }

    /// Windows reports AltGr as Control and Alt together.
    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        let is_shortcut = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
        if !letter.is_control() && !MAC_FUNCTION_KEYS.contains(&letter) && !is_shortcut {
            self.input.typed.push(TextKey::Letter(letter));
        }
    }

    fn key_up_event(&mut self, key: miniquad::KeyCode, _: KeyMods) {
        let key = KeyCode::from(key);
        self.release(Button::Key(key));
        // macOS does not report a key that comes up while Cmd is down.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.release_keys();
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if self.echo_seconds_left <= 0.0 {
            self.on_pointer(MOUSE, PointerPhase::Move, x, y);
        }
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.on_mouse_button(button.into(), true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.on_mouse_button(button.into(), false, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if let Some(notch) = self.wheel.turn(-y / platform::WHEEL_NOTCH) {
            self.input.menu.push(MenuInput::Scroll(notch));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.input.device = Device::Touch;
        self.echo_seconds_left = ECHO_SECONDS;
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended | TouchPhase::Cancelled => PointerPhase::Up,
        };
        self.on_pointer(id, phase, x, y);
    }

    fn window_restored_event(&mut self) {
        self.is_in_background = false;
    }

    /// This is the only sign of losing focus: no release will be reported for the keys that are down.
    fn window_minimized_event(&mut self) {
        self.input.interrupted = true;
        self.is_in_background = true;
        self.release_keys();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::SCREEN;
    use crate::platform::RawPadInput;

    fn frame(devices: &mut Devices, pads: &[PadState]) {
        devices.begin_frame(0.016, vec2(1920.0, 1480.0), SCREEN, pads);
    }

    #[test]
    fn a_tap_that_the_browser_also_sends_as_a_click_is_one_press() {
        let mut devices = Devices::default();
        frame(&mut devices, &[]);
        devices.touch_event(TouchPhase::Started, 0, 200.0, 400.0);
        devices.mouse_button_down_event(miniquad::MouseButton::Left, 200.0, 400.0);
        assert_eq!(
            devices.input.events,
            [InputEvent::Pointer {
                id: 0,
                phase: PointerPhase::Down,
                at: vec2(100.0, 100.0)
            }]
        );
    }

    #[test]
    fn a_repeating_key_is_one_press_and_losing_focus_releases_it() {
        let mut devices = Devices::default();
        for _ in 0..2 {
            devices.key_down_event(miniquad::KeyCode::Space, KeyMods::default(), true);
        }
        devices.window_minimized_event();
        assert_eq!(
            devices.input.events,
            [
                InputEvent::Down(KeyCode::Space.into()),
                InputEvent::Up(KeyCode::Space.into())
            ]
        );
        assert!(devices.input.interrupted);
    }

    #[test]
    fn an_unmapped_trigger_is_a_button_that_is_up_at_rest() {
        let mut devices = Devices::default();
        let mut held_at = |value| {
            let mut pads = PadState::default();
            pads.tilt_unmapped_axis(2, value);
            frame(&mut devices, &[pads]);
            Vec::from_iter(devices.input.held.clone())
        };
        assert_eq!(held_at(-1.0), []);
        assert_eq!(held_at(1.0), [Button::RawPad(RawPadInput::AxisPlus(2))]);
        assert_eq!(held_at(-1.0), []);
    }

    #[test]
    fn an_arrow_key_on_a_mac_types_nothing() {
        let mut devices = Devices::default();
        devices.char_event('\u{f702}', KeyMods::default(), false);
        assert!(devices.input.typed.is_empty());
    }

    #[test]
    fn a_resting_stick_does_nothing_and_unplugging_interrupts() {
        let mut devices = Devices::default();
        let resting = PadState {
            sticks: [vec2(0.15, -0.1); 2],
            ..PadState::default()
        };
        frame(&mut devices, &[resting]);
        assert_eq!(devices.input.sticks, [Vec2::ZERO; 2]);
        assert_eq!(devices.input.device, Device::Keyboard);
        frame(&mut devices, &[]);
        assert!(devices.input.interrupted);
    }
}
