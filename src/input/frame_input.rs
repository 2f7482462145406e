//! One frame's input, as the screens are given it.

use super::{Button, KeyCode, PadInput};
use crate::engine::math::Vec2;
use crate::ui::{MenuInput, TextKey};
use std::collections::BTreeSet;

pub const MOUSE: u64 = u64::MAX;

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
    Down(Button),
    Up(Button),
    /// A finger or the mouse, on the canvas.
    Pointer {
        id: u64,
        phase: PointerPhase,
        at: Vec2,
    },
}

#[derive(Clone, Default)]
pub struct FrameInput {
    pub events: Vec<InputEvent>,
    /// The same events, as a menu understands them.
    pub menu: Vec<MenuInput>,
    pub held: BTreeSet<Button>,
    /// The keys that went down with Ctrl or Cmd, as part of a shortcut.
    pub shortcut_keys: BTreeSet<Button>,
    /// Left and right, zero within the dead zone.
    pub sticks: [Vec2; 2],
    pub pads: Vec<PadInput>,
    /// The one that was used last.
    pub device: Device,
    /// The window lost focus, or a pad was unplugged.
    pub interrupted: bool,
    /// The phone went from upright to its side, or back.
    pub has_rotated: bool,
    pub pasted: Option<String>,
    /// The keys as a text box understands them, with the system's own repeats.
    pub typed: Vec<TextKey>,
    /// Closing the window was tried while there was unsaved work.
    pub closing: bool,
}

impl FrameInput {
    pub fn releases(&self) -> impl Iterator<Item = Button> {
        self.events.iter().filter_map(|event| match event {
            InputEvent::Up(button) => Some(*button),
            _ => None,
        })
    }

    pub fn presses(&self) -> impl Iterator<Item = Button> {
        self.events.iter().filter_map(|event| match event {
            InputEvent::Down(button) => Some(*button),
            _ => None,
        })
    }

    pub fn key_presses(&self) -> impl Iterator<Item = KeyCode> {
        self.presses().filter_map(Button::key)
    }

    /// The same keys by their letters, and not by their positions.
    pub fn shortcut_presses(&self) -> impl Iterator<Item = KeyCode> {
        self.key_presses().map(KeyCode::as_shortcut)
    }

    pub fn was_pressed(&self, button: impl Into<Button>) -> bool {
        self.events.contains(&InputEvent::Down(button.into()))
    }

    pub fn is_held(&self, button: impl Into<Button>) -> bool {
        self.held.contains(&button.into())
    }

    /// Forgets what happened, and keeps what is held.
    pub fn clear_events(&mut self) {
        self.events.clear();
        for pad in &mut self.pads {
            pad.events.clear();
        }
        self.menu.clear();
        self.typed.clear();
        self.shortcut_keys.clear();
        self.interrupted = false;
        self.pasted = None;
    }
}
