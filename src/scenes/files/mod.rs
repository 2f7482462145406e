//! Opening the player's own files: taking them in, and the screens that say what came of it.

mod library;
pub mod problem_banner;
pub mod prompt;
mod receiving;
mod replace;
mod report;
mod report_lines;
mod roles;
mod scroll;
pub mod text_prompt;

pub use library::Library;
pub use replace::Replace;
pub use report::Report;
pub use report_lines::import_summary;
pub use roles::Roles;
