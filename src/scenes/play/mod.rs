//! The screens during a run and after it.

mod autosave;
mod briefing;
pub mod confirm;
pub mod continuing;
mod countdown;
pub mod gif_maker;
mod hud_buttons;
mod missions;
mod new_best;
pub mod pause;
pub mod playing;
pub mod results;
pub mod run_report;
mod scorecard;
pub mod time_trial;
pub mod viewer;
