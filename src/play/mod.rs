//! A run being played by a person: its clock, rewinding, the ghost, the crash log, saving and settling.

pub mod crash_log;
mod ghost;
mod launch;
mod session;

pub use launch::{GhostRun, Launch};
pub use session::{Length, Session};
