//! The pieces that every game builds on. Nothing here touches a window, a clock or a file.

pub mod action;
pub mod collision;
pub mod color;
pub mod digest;
pub mod embedded;
pub mod heading;
pub mod math;
pub mod message;
pub mod rng;
pub mod stats;
pub mod tween;
pub mod updater;
pub mod words;

/// How many can play on one screen.
pub const MAX_PLAYERS: usize = 4;
