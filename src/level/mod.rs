//! From a file as a person saved it to a checked level, or to problems that say what to mend.
//!
//! `encoding` decodes the bytes and `node` parses them, keeping every position. `pack` finds the
//! levels in a file. For each, `load` has `conform` tidy it against the game's schema, lays it over
//! its preset and map, and hands the result to the game's `LevelFormat::compile`.

mod checked_file;
mod condition;
mod conform;
mod declared;
mod diagnostics;
mod document;
mod encoding;
mod event_kind;
mod folder;
mod goals;
mod header;
mod load;
mod location;
mod map_rows;
mod node;
mod pack;
mod pasted;
mod placeholder;
mod presets;
mod problem;
mod removal;
mod schema;
mod source;
mod splice;
mod stars;
mod syntax;
mod tidy;
pub mod words;

pub use checked_file::{file_schema, read_checked};
pub use declared::declared_format;
pub use diagnostics::Diagnostics;
pub use document::Document;
pub use encoding::{MAX_FILE_BYTES, MAX_MAP_BYTES, decode, text_of};
pub use event_kind::{EventKind, PLAYER, PLAYER_DIE, SCORE, SECOND, Subject};
pub use folder::{MapFolder, NoMaps};
pub use goals::{Aims, Goal, Goals};
pub use load::{Checked, LevelInfo, Loader, MAX_RESOLVED_BYTES};
pub use location::Location;
pub use pack::{Entry, read_entries};
pub use placeholder::{is_placeholder, may_be_placeholder, unfilled};
pub use problem::{Problem, Severity};
pub use removal::Pruning;
pub use schema::preset_tables;
pub use tidy::tidy_json;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

/// A game's level, checked and resolved: ticks, indices and grids.
pub trait LevelFormat: Sized + Send + Sync + 'static {
    /// The game's id in files, links and commands.
    const GAME: &'static str;
    /// What can happen in this game, besides the events that all games share.
    const EVENTS: &'static [EventKind];
    /// A key that names a shared map file. A level with that key and no `game` belongs to this game.
    const MAP_KEY: Option<&'static str> = None;

    /// What a designer writes: seconds, names and rows of characters. The doc comments and ranges on
    /// its fields become the schema, and every file is checked against that before `compile` sees it.
    type File: DeserializeOwned + JsonSchema;

    /// Reports whatever would crash or hang the game. A level with an error is discarded.
    fn compile(file: Self::File, diagnostics: &mut Diagnostics) -> Option<Self>;

    /// When a level removes entries from its tables, removes what the preset has only for their sake.
    fn remove_dependents(_level: &mut Pruning) {}

    /// The kinds of unit or item that `event` can be about in this level. `None` if it is not about any.
    fn subjects(&self, _event: &str) -> Option<Vec<Subject>> {
        None
    }

    /// The event that wins, and how many times, when the file has no `winCondition`.
    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        None
    }

    /// Warns of what is certainly futile in a level that has no errors, such as a star that no run can earn.
    fn review(&self, _aims: &Aims, _diagnostics: &mut Diagnostics) {}

    /// A score that no run can pass. `None` if there is no telling.
    fn top_score(&self, _goals: &Goals) -> Option<u32> {
        None
    }
}
