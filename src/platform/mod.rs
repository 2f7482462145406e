//! What differs between the desktop and the browser. Both halves offer the same names.

mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod glyph;
mod pad;
mod printing_keys;
mod storage_error;
#[cfg(target_arch = "wasm32")]
mod web;

pub use calendar::{Date, date_text, today};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use files::{IncomingFile, PROFILE_FILE_NAME, Pick};
pub use glyph::{Coverage, SystemGlyph};
pub use pad::{PadButton, PadState, RawPadInput};
pub use printing_keys::{Legends, PRINTING_KEYS};
pub use storage_error::StorageError;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use crate::engine::message::Message;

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
