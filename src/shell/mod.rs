//! What stands between a game and the screens: the trait that a game's scene fulfils, the catalogue,
//! controls, the profile, and a play session that ties them together.

pub mod achievements;
pub mod bench;
pub mod black_box;
mod button_names;
mod card;
mod catalogue;
#[cfg(test)]
mod conformance;
mod contents;
mod controls;
mod effects;
mod game_scene;
mod ghost;
pub mod hud;
mod input;
mod launch;
mod lookout;
pub mod map_parts;
mod notices;
mod opening;
#[cfg(any(test, fuzzing))]
pub mod ordeal;
pub mod own_levels;
pub mod profile;
pub mod prompts;
mod replay_level;
mod session;
pub mod shop;
mod stage;
pub mod tables;
pub mod toolbox;
mod touch;
mod watch;

pub use button_names::button_name;
pub use card::{Card, Control, Touch};
pub use catalogue::{Catalogue, Game, Level, Opened};
pub use contents::Contents;
pub use controls::{Controls, Intent};
pub use effects::Effects;
pub use game_scene::{Feat, GameScene, View};
pub use input::{Device, Devices, Input, InputEvent, PointerPhase, is_direction_button, is_pad_button};
pub use launch::{GhostRun, Launch};
pub use lookout::Lookout;
pub use notices::Notices;
pub use session::{Length, Session};
pub use shop::picture;
pub use stage::{Look, Stage, Staged, stars_of};
pub use tables::{Figure, Table};
pub use watch::Watch;
