//! Playing a level: the `Rules` that each game supplies, and all that is built on them once.

mod any;
mod bench;
pub mod bot;
#[cfg(test)]
mod condition_tests;
mod playthrough;
mod race;
pub mod replay;
mod rules;
mod snapshots;
mod stars;
mod state;
mod status;
mod team;
#[cfg(test)]
pub mod testing;

pub use any::{AnyLevel, AnyRun, Autoplay, Compiled};
pub use bench::Workload;
pub use bot::crew::{Crew, Pilot};
pub use bot::{Bot, BotView, Budget, ButtonMasher, Delayed, Hold, NOVICE_REACTION_TICKS, Skill};
pub use playthrough::Run;
pub use race::Race;
pub use replay::{MAX_REPLAY_BYTES, Playback, Replay};
pub use rules::{Chart, Input, LOCKED, Loadout, MapOutline, RecordedInput, Rules, Setup};
pub use stars::StarGoal;
pub use state::{RunState, max_steps};
pub use status::{DamageDealt, NamedEvent, Outcome, RunStatus, Summary};
pub use team::{SeatStatus, StepInput, Teamplay, nearest_seat_of, places, team_scale};
