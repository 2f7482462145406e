//! The levels on offer: those that are built in, and the player's own files.

mod contents;
mod file_watcher;
mod games;
mod live_reload;
pub mod map_parts;
pub mod own_levels;
mod replay_level;

pub use contents::Contents;
pub use file_watcher::FileWatcher;
pub use games::{Catalogue, Game, Level, Opened};
pub use live_reload::LiveReload;
