//! Playing a level: the `Rules` that each game supplies, and all that is built on them once.

mod any;
mod bench;
pub mod bot;
#[cfg(test)]
mod condition_tests;
mod playthrough;
pub mod replay;
mod rules;
mod snapshots;
mod stars;
mod state;
mod status;
#[cfg(test)]
pub mod testing;

pub use any::{AnyLevel, AnyRun, Autoplay, Compiled, Pilot};
pub use bench::Workload;
pub use bot::{Bot, BotView, Budget, ButtonMasher, Delayed, Hold, NOVICE_REACTION_TICKS, Skill};
pub use playthrough::Run;
pub use replay::{MAX_REPLAY_BYTES, Playback, Replay};
pub use rules::{Chart, Input, LOCKED, Loadout, MapOutline, RecordedInput, Rules, Setup};
pub use stars::StarGoal;
pub use state::{MAX_STEPS, RunState};
pub use status::{DamageDealt, NamedEvent, Outcome, RunStatus, Summary};
