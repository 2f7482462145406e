//! The screens during a run and after it.

mod autosave;
mod briefing;
pub mod confirm;
pub mod continuing;
mod new_best;
mod overlay;
pub mod pause;
pub mod playing;
pub mod results;
pub mod run_report;
mod scorecard;
pub mod viewer;
pub mod waiting;
