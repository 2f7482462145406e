//! What differs between the desktop and the browser. Both halves offer the same names.

mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod storage_error;
#[cfg(target_arch = "wasm32")]
mod web;

pub use calendar::{date_text, today};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use files::{IncomingFile, PROFILE_FILE_NAME, Pick};
pub use storage_error::StorageError;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use crate::engine::math::Vec2;
use crate::engine::message::Message;
use strum::{EnumIter, EnumString, IntoStaticStr};

/// In the order of the browser's standard layout. Profiles store the names that strum gives them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr,
)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    #[strum(serialize = "LB")]
    LeftBumper,
    #[strum(serialize = "RB")]
    RightBumper,
    #[strum(serialize = "LT")]
    LeftTrigger,
    #[strum(serialize = "RT")]
    RightTrigger,
    Back,
    Start,
    #[strum(serialize = "LS")]
    LeftStick,
    #[strum(serialize = "RS")]
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// Every connected pad, as if they were one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    pub connected: u32,
    /// The `PadButton::bit` of each that is down.
    pub buttons: u32,
    /// Left, then right, with y downward and no dead zone.
    pub sticks: [Vec2; 2],
}

/// Something that the player has handed to the game, or the answer to a request.
pub enum HostEvent {
    File(IncomingFile),
    /// A file that was picked to be imported as a profile, whatever it turns out to be.
    Profile(Vec<u8>),
    /// How saving a file went, or why one could not be had.
    Report(Result<Message, Message>),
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
