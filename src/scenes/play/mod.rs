//! The screens during a run and after it.

mod autosave;
mod briefing;
pub mod confirm;
pub mod continuing;
mod countdown;
pub mod gif_maker;
mod hud_buttons;
mod idle_timer;
mod missions;
mod new_best;
pub mod pause;
pub mod playing;
mod rejoin;
pub mod results;
pub mod run_report;
mod scorecard;
mod stereo;
mod team_card;
mod team_prompts;
pub mod time_trial;
mod trophies;
pub mod viewer;
