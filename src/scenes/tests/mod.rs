//! The screens as a player meets them, with no window.

mod driver;
mod files;
mod presses;
mod runs;
mod truth;
