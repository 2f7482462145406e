//! What differs between the desktop and the browser. Both halves offer the same names.

mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

pub use calendar::{date_text, today};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use crate::engine::math::Vec2;

/// A pad's buttons, in the order of the browser's standard layout.
pub const PAD_BUTTONS: [&str; 16] = [
    "PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadBack", "PadStart",
    "PadLS", "PadRS", "PadUp", "PadDown", "PadLeft", "PadRight",
];

/// Every connected pad, as if they were one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    pub connected: u32,
    /// A bit for each of `PAD_BUTTONS`.
    pub buttons: u32,
    /// Left, then right, with y downward and no dead zone.
    pub sticks: [Vec2; 2],
}

pub struct HandedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Something that the player has handed to the game, or the answer to a request.
pub enum Arrival {
    File(HandedFile),
    /// A file that was picked to be imported as a profile, whatever it turns out to be.
    Profile(Vec<u8>),
    Pasted(String),
    /// This text is now on the clipboard.
    Copied(String),
    NotCopied(String),
    /// The page's address now ends in this `#…`.
    #[cfg(target_arch = "wasm32")]
    Link(String),
}

/// Seconds since 1970. std's clocks panic in the browser.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}

pub fn fresh_seed() -> u64 {
    (now() * 1000.0) as u64 % 1_000_000_000
}
