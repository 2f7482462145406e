//! What a game supplies besides its rules, and the parts that every game's scene is built from.

pub mod achievements;
mod any_scene;
pub mod editor_palette;
mod effects;
pub mod hud;
mod info;
pub mod journey;
pub mod missions;
pub mod options;
mod scene;
pub mod shop;
mod start_position;
pub mod stat_tables;
pub mod unlocks;

pub use any_scene::{AnyGameScene, DrawOptions, RunWithScene};
pub use effects::{Effects, Preferences};
pub use info::GameInfo;
pub use scene::{GameScene, GameView, GhostView};
pub use shop::picture;
pub use stat_tables::{Stat, StatTable};
