//! Playing a level: the `Rules` that each game supplies, and all that is built on them once.

mod any;
mod bench;
mod bot;
#[cfg(test)]
mod condition_tests;
mod facts;
mod input_log;
pub mod link;
mod moment;
mod playthrough;
mod replay;
#[cfg(test)]
mod replay_tests;
mod rules;
pub mod search;
mod snapshots;
pub mod steering;
#[cfg(test)]
pub mod testing;
mod verify;

pub use any::{AnyLevel, AnyRun, Autoplay, Compiled, Pilot};
pub use bench::Workload;
pub use bot::{Bot, Budget, Delayed, Hold, Masher, NOVICE_REACTION_TICKS, Sight, Skill};
pub use facts::{Fact, Outcome, Status, Summary, Tally};
pub use moment::Moment;
pub use playthrough::Run;
pub use replay::{MAX_REPLAY_BYTES, Replay};
pub use rules::{Chart, Input, Loadout, Rules, Setup, Sketch};
