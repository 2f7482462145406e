//! Gathers keys, mouse, fingers and pads into one list of events a frame.

use crate::engine::math::{Rect, Vec2, vec2};
use crate::platform::{self, PAD_BUTTONS, PadState};
use crate::ui::MenuInput;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::BTreeSet;

pub const MOUSE: u64 = u64::MAX;
const DEAD_ZONE: f32 = 0.25;
/// A stick counts as a direction button beyond the first lean, and until it falls below the second.
const STICK_LEANS: (f32, f32) = (0.6, 0.4);
const REPEAT_SECONDS: (f32, f32) = (0.4, 0.11);
/// Some browsers follow a tap with a click of their own making.
const ECHO_SECONDS: f32 = 0.7;
const DIRECTIONS: [(Vec2, [&str; 4]); 4] = [
    (Vec2::NEG_X, ["Left", "A", "PadLeft", "StickLeft"]),
    (Vec2::X, ["Right", "D", "PadRight", "StickRight"]),
    (Vec2::NEG_Y, ["Up", "W", "PadUp", "StickUp"]),
    (Vec2::Y, ["Down", "S", "PadDown", "StickDown"]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Down(String),
    Up(String),
    /// A finger or the mouse, on the canvas.
    Pointer {
        id: u64,
        phase: PointerPhase,
        at: Vec2,
    },
}

pub fn is_pad_button(button: &str) -> bool {
    button.starts_with("Pad")
}

pub fn is_direction_button(button: &str) -> bool {
    DIRECTIONS
        .iter()
        .any(|(_, buttons)| buttons.contains(&button))
}

/// One frame of input.
#[derive(Clone, Default)]
pub struct FrameInput {
    pub events: Vec<InputEvent>,
    /// The same events, as a menu understands them.
    pub menu: Vec<MenuInput>,
    pub held: BTreeSet<String>,
    /// The keys that went down with Ctrl or Cmd, as part of a shortcut.
    pub shortcut_keys: BTreeSet<String>,
    /// Left and right, zero within the dead zone.
    pub sticks: [Vec2; 2],
    /// The one that was used last.
    pub device: Device,
    /// The window lost focus, or a pad was unplugged.
    pub interrupted: bool,
    pub pasted: Option<String>,
    /// Letters and backspaces, with the system's own repeats.
    pub typed: String,
    /// Closing the window was tried while there was unsaved work.
    pub closing: bool,
}

impl FrameInput {
    pub const BACKSPACE: char = '\u{8}';

    pub fn releases(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| {
            if let InputEvent::Up(button) = event {
                Some(button.as_str())
            } else {
                None
            }
        })
    }

    pub fn presses(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| {
            if let InputEvent::Down(button) = event {
                Some(button.as_str())
            } else {
                None
            }
        })
    }

    pub fn was_pressed(&self, button: &str) -> bool {
        self.presses().any(|pressed| pressed == button)
    }

    /// Forgets what happened, and keeps what is held.
    pub fn clear_events(&mut self) {
        self.events.clear();
        self.menu.clear();
        self.typed.clear();
        self.shortcut_keys.clear();
        (self.interrupted, self.pasted) = (false, None);
    }
}

#[derive(Default)]
pub struct Devices {
    pub input: FrameInput,
    /// Where the canvas is in the window, and its logical width.
    canvas: (Rect, f32),
    pads_connected: u32,
    /// A held direction, and the time until it repeats.
    repeat: Option<(String, Vec2, f32)>,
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
    pub fn begin_frame(&mut self, seconds: f32, window: Vec2, canvas: Vec2, pads: PadState) {
        self.input.clear_events();
        self.canvas = (Rect::sized(window).fit(canvas), canvas.x);
        self.echo_seconds_left -= seconds.max(0.0);
        self.on_pads(pads);
        self.repeat
            .take_if(|repeat| !self.input.held.contains(&repeat.0));
        if let Some((_, way, wait)) = &mut self.repeat {
            // A slow frame must not turn one press into two.
            *wait -= seconds.clamp(0.0, 0.05);
            if *wait <= 0.0 {
                *wait = REPEAT_SECONDS.1;
                self.input.menu.push(MenuInput::Move(*way));
            }
        }
    }

    fn on_pads(&mut self, pads: PadState) {
        self.input.interrupted |=
            pads.connected < std::mem::replace(&mut self.pads_connected, pads.connected);
        self.input.sticks = pads.sticks.map(|stick| {
            if stick.length() > DEAD_ZONE {
                stick
            } else {
                Vec2::ZERO
            }
        });
        for (index, button) in PAD_BUTTONS.iter().enumerate() {
            self.set(button, pads.buttons & 1 << index != 0, Device::Pad);
        }
        for (way, [.., button]) in DIRECTIONS {
            let least = if self.input.held.contains(button) {
                STICK_LEANS.1
            } else {
                STICK_LEANS.0
            };
            self.set(button, pads.sticks[0].dot(way) > least, Device::Pad);
        }
        if self.input.sticks[1] != Vec2::ZERO {
            self.input.device = Device::Pad;
        }
    }

    /// Goes by what is held, not by the system's "repeat" flag, which X11 gets wrong after a refocus.
    fn set(&mut self, button: &str, down: bool, device: Device) {
        if !down && self.input.held.remove(button) {
            self.input.events.push(InputEvent::Up(button.into()));
        } else if down && self.input.held.insert(button.into()) {
            (self.input.device, self.is_in_background) = (device, false);
            self.input.events.push(InputEvent::Down(button.into()));
            if self.input.shortcut_keys.contains(button) {
                return;
            }
            let way = DIRECTIONS
                .iter()
                .find(|(_, buttons)| buttons.contains(&button))
                .map(|direction| direction.0);
            self.repeat = way.map(|way| (button.into(), way, REPEAT_SECONDS.0));
            self.input.menu.extend(match button {
                "Enter" | "KpEnter" | "Space" | "PadA" => Some(MenuInput::Confirm),
                "Escape" | "PadB" => Some(MenuInput::Back),
                _ => way.map(MenuInput::Move),
            });
        }
    }

    fn release_keys(&mut self) {
        for button in self
            .input
            .held
            .clone()
            .iter()
            .filter(|button| !is_pad_button(button))
        {
            self.set(button, false, Device::Keyboard);
        }
    }

    fn point(&mut self, id: u64, phase: PointerPhase, x: f32, y: f32) {
        let (area, width) = self.canvas;
        let at = (vec2(x, y) - area.min) * width / area.width().max(1.0);
        self.input
            .events
            .push(InputEvent::Pointer { id, phase, at });
        self.input.menu.push(match phase {
            PointerPhase::Down => MenuInput::Press(at),
            PointerPhase::Move => MenuInput::Hover(at),
            PointerPhase::Up => MenuInput::Release(at),
        });
    }

    fn click(&mut self, button: MouseButton, down: bool, x: f32, y: f32) {
        let name = format!("Mouse{button:?}");
        if self.echo_seconds_left <= 0.0 && down != self.input.held.contains(&name) {
            if button == MouseButton::Left {
                self.point(
                    MOUSE,
                    if down {
                        PointerPhase::Down
                    } else {
                        PointerPhase::Up
                    },
                    x,
                    y,
                );
            }
            self.set(&name, down, Device::Keyboard);
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _: bool) {
        self.input
            .typed
            .extend((key == KeyCode::Backspace).then_some(FrameInput::BACKSPACE));
        let name = format!("{key:?}");
        if modifiers.ctrl || modifiers.logo {
            self.input.shortcut_keys.insert(name.clone());
        }
        self.set(&name, true, Device::Keyboard);
    }

    /// Windows reports AltGr as Control and Alt together.
    fn char_event(&mut self, letter: char, keys: KeyMods, _: bool) {
        self.input.typed.extend(
            Some(letter)
                .filter(|letter| !letter.is_control() && (!keys.ctrl || keys.alt) && !keys.logo),
        );
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.set(&format!("{key:?}"), false, Device::Keyboard);
        // macOS does not report a key that comes up while Cmd is down.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.release_keys();
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if self.echo_seconds_left <= 0.0 {
            self.point(MOUSE, PointerPhase::Move, x, y);
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.click(button, false, x, y);
    }

    /// A notch is a different number on every system, so only its sign is used.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.input
            .menu
            .extend((y != 0.0).then_some(MenuInput::Scroll(-y.signum() as i32)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        (self.input.device, self.echo_seconds_left) = (Device::Touch, ECHO_SECONDS);
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended | TouchPhase::Cancelled => PointerPhase::Up,
        };
        self.point(id, phase, x, y);
    }

    fn window_restored_event(&mut self) {
        self.is_in_background = false;
    }

    /// This is all that is heard of losing focus: the keys that are down will never be heard to come up.
    fn window_minimized_event(&mut self) {
        (self.input.interrupted, self.is_in_background) = (true, true);
        self.release_keys();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::SCREEN;

    fn frame(devices: &mut Devices, pads: PadState) {
        devices.begin_frame(0.016, vec2(1920.0, 1480.0), SCREEN, pads);
    }

    #[test]
    fn a_tap_that_the_browser_also_sends_as_a_click_is_one_press() {
        let mut devices = Devices::default();
        frame(&mut devices, PadState::default());
        devices.touch_event(TouchPhase::Started, 0, 200.0, 400.0);
        devices.mouse_button_down_event(MouseButton::Left, 200.0, 400.0);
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
        (0..2).for_each(|_| devices.key_down_event(KeyCode::Space, KeyMods::default(), true));
        devices.window_minimized_event();
        assert_eq!(
            devices.input.events,
            [
                InputEvent::Down("Space".into()),
                InputEvent::Up("Space".into())
            ]
        );
        assert!(devices.input.interrupted);
    }

    #[test]
    fn a_resting_stick_does_nothing_and_unplugging_interrupts() {
        let mut devices = Devices::default();
        frame(
            &mut devices,
            PadState {
                connected: 1,
                buttons: 0,
                sticks: [vec2(0.15, -0.1); 2],
            },
        );
        assert_eq!(
            (devices.input.sticks, devices.input.device),
            ([Vec2::ZERO; 2], Device::Keyboard)
        );
        frame(&mut devices, PadState::default());
        assert!(devices.input.interrupted);
    }
}
