//! The levels on offer: those that are built in, the player's own files, and campaigns.

pub mod adding;
mod arrival;
pub mod campaign;
mod change;
mod choices;
mod contents;
mod file_names;
mod file_watcher;
mod game;
mod games;
mod level;
pub mod listing;
mod live_reload;
mod map_parts;
mod overrides;
pub mod own_levels;
pub mod pentathlon;
mod replay_level;

pub use arrival::{Clash, ClashKind};
pub use change::Change;
pub use choices::MapChoices;
pub use contents::Contents;
pub use file_watcher::FileWatcher;
pub use game::Game;
pub use games::{Catalogue, Opened};
pub use level::Level;
pub use live_reload::{LEVELS_AT_HAND, LiveReload, Review};
pub use overrides::Override;
