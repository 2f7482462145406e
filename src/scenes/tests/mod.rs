//! The screens as a player meets them, with no window.

mod adding;
mod campaign_editor;
mod campaigns;
mod driver;
mod files;
mod holds;
mod mastery;
mod misfires;
mod my_levels;
mod notices;
mod options;
mod pentathlon;
mod phones;
mod presses;
mod proofreading;
mod reports;
mod runs;
mod swords;
mod together;
mod truth;
mod unlocks;
mod watching;
