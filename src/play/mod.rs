//! A run being played by a person: its clock, rewinding, the ghost, the crash log, saving and settling.

pub mod clip;
pub mod crash_log;
mod ghost;
mod launch;
mod rivals;
mod session;
mod time_trial;
mod world_run;

pub use launch::{GhostRun, Launch, Racer};
pub use rivals::{RIVALS, Rival, RivalRun};
pub use session::{Length, Session};
pub use time_trial::{MedalTimes, Split, Splits};
pub use world_run::world_key;
