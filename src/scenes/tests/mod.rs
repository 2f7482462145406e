//! The screens as a player meets them, with no window.

mod cut_text;
mod driver;
mod files;
mod holds;
mod misfires;
mod phones;
mod presses;
mod runs;
mod truth;
