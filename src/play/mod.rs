//! A run being played by a person: its clock, rewinding, the ghost, the crash log, saving and settling.

pub mod clip;
pub mod crash_log;
mod ghost;
mod launch;
mod rivals;
mod session;

pub use launch::{GhostRun, Launch, Racer};
pub use rivals::{RIVALS, Rival, RivalRun};
pub use session::{Length, Session};
