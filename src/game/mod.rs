//! What a game supplies besides its rules, and the parts that every game's scene is built from.

pub mod achievements;
mod animation;
mod any_scene;
pub mod editor_palette;
mod effects;
pub mod hud;
mod info;
pub mod journey;
pub mod missions;
pub mod options;
mod race_scene;
mod scene;
pub mod scoreboard;
pub mod shop;
mod split_screen;
mod start_position;
pub mod stat_tables;
pub mod team;
pub mod unlocks;

pub use any_scene::{AnyGameScene, DrawOptions, RunWithScene};
pub use effects::{Effects, Preferences};
pub use info::GameInfo;
pub use race_scene::RaceWithScenes;
pub use scene::{GameScene, GameView, GhostView, RaceView};
pub use shop::picture;
pub use stat_tables::{Stat, StatTable};
