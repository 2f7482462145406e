//! `pentacade replay`

use super::output::{Done, say};
use super::{Program, target, window};
use crate::scenes::Route;
use crate::shell::Opened;
use std::path::Path;

#[derive(clap::Args)]
pub struct Watch {
    /// A replay file or link
    file: String,
    /// Play it again with no window, check every hash, and print the summary
    #[arg(long)]
    verify: bool,
}

impl Watch {
    pub fn run(self, program: Program) -> Done {
        let name = if self.file.contains("#replay=") { "the link" } else { &self.file };
        let named = |cause: String| format!("{name}: {cause}");
        let (level, replay) = match program.catalogue.open_link(&self.file).transpose()? {
            Some(Opened::Replay(level, replay)) => (level, *replay),
            Some(Opened::Levels(..)) => {
                return Err("that link holds a level, not a replay; open it with `play`".to_owned().into());
            }
            None => program.catalogue.open_replay(&target::read(Path::new(&self.file))?).map_err(named)?,
        };
        let summary = replay.verify(&*level.rules).map_err(named)?;
        if self.verify {
            say(serde_json::json!(summary))
        } else {
            window::open_arcade(program, Route::Viewer(level, Box::new(replay)))
        }
    }
}
