//! `pentacade replay`

use super::output::{Done, Failure, say};
use super::target::{self, Target};
use super::{Program, window};
use crate::run::replay::link::Shared;
use crate::scenes::Route;
use std::path::Path;

#[derive(clap::Args)]
pub struct ReplayCommand {
    /// A replay file or link
    file: String,
    /// Play it again with no window, check every hash, and print the summary
    #[arg(long)]
    verify: bool,
}

impl ReplayCommand {
    pub fn run(self, program: Program) -> Done {
        let (name, bytes) = match Target::parse(&self.file) {
            Target::Link(Shared::Replay(bytes), _) => ("the link", bytes),
            Target::Link(Shared::Level(_), _) => {
                return Err("that link holds a level, not a replay; open it with `play`".into());
            }
            Target::BadLink(cause) => return Err(cause.into()),
            Target::File(..) | Target::BuiltIn => {
                (self.file.as_str(), target::read(Path::new(&self.file))?)
            }
        };
        let named = |cause| Failure::in_file(name, cause);
        let (level, replay) = program.catalogue.open_replay(&bytes).map_err(named)?;
        let summary = replay.verify(&*level.rules).map_err(named)?;
        if self.verify {
            say(serde_json::json!(summary))
        } else {
            window::open_arcade(program, Route::Viewer(level, Box::new(replay)))
        }
    }
}
