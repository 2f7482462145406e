//! What stands between a game and the screens: the trait that a game's scene fulfils, the catalogue,
//! controls, the profile, and a play session that ties them together.

pub mod achievements;
pub mod bench;
mod card;
mod catalogue;
#[cfg(test)]
mod conformance;
mod controls;
mod effects;
mod game_scene;
mod ghost;
pub mod hud;
mod input;
mod notices;
pub mod profile;
pub mod prompts;
mod session;
pub mod shop;
mod stage;
pub mod tables;
mod touch;

pub use card::{Card, Control, Touch};
pub use catalogue::{Catalogue, Game, Level, Opened};
pub use controls::{Controls, Intent};
pub use effects::Effects;
pub use game_scene::{Feat, GameScene, View};
pub use input::{Device, Devices, Input, InputEvent, PointerPhase, is_pad_button};
pub use notices::Notices;
pub use session::{Launch, Session};
pub use shop::picture;
pub use stage::{Look, Stage, Staged};
pub use tables::{Figure, Table};
