//! Which way up the window is, and so which canvas a screen gets.

use crate::engine::math::{SCREEN, Vec2, vec2};
use crate::gfx::Canvas;
use crate::input::Device;

const UPRIGHT: Vec2 = vec2(SCREEN.y, SCREEN.x);

#[derive(Default)]
pub struct Orientation {
    /// `None` before the first frame.
    is_upright: Option<bool>,
    /// A screen that is touched can be held on its side. A monitor cannot.
    is_handheld: bool,
    /// The player would rather have a wide picture small than turned.
    stays_upright: bool,
}

impl Orientation {
    /// Returns whether the picture has moved under the player's thumbs.
    pub fn follow(&mut self, window: Vec2, device: Device) -> bool {
        let could_turn = self.can_turn();
        let is_upright = window.y > window.x;
        let Some(was_upright) = self.is_upright.replace(is_upright) else {
            self.is_handheld = device == Device::Touch;
            return false;
        };
        match device {
            Device::Touch => self.is_handheld = true,
            Device::Keyboard => self.is_handheld = false,
            // A phone is no less a phone for having a pad.
            Device::Pad => {}
        }
        was_upright != is_upright || could_turn != self.can_turn()
    }

    /// Whether a wide picture can be drawn turned.
    pub(super) fn can_turn(&self) -> bool {
        self.is_upright == Some(true) && self.is_handheld
    }

    pub(super) fn toggle_turn(&mut self) {
        self.stays_upright = !self.stays_upright;
    }

    pub(super) fn canvas(&self, fits_upright: bool) -> Canvas {
        if fits_upright && self.is_upright == Some(true) {
            return UPRIGHT.into();
        }
        Canvas {
            size: SCREEN,
            is_turned: self.can_turn() && !self.stays_upright,
        }
    }
}
