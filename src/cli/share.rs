//! `pentacade share`

use super::output::{Done, note, say};
use super::{Program, target};
use crate::level::words::printable;
use crate::run::link;
use crate::shell::Opened;
use crate::shell::profile::Store;

#[derive(clap::Args)]
pub struct Share {
    /// A level or a replay
    file: String,
    /// The address of a page that serves the game. The default is the one in the settings
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

impl Share {
    pub fn run(self, program: &Program) -> Done {
        let fragment = match target::open(&self.file, &program.catalogue)? {
            Opened::Levels(level, _) => link::of_level(level.info()),
            Opened::Replay(level, replay) => {
                replay.verify(&*level.rules).map(|_| link::of_replay(&replay))?
            }
        };
        let base =
            self.base.unwrap_or_else(|| Store::open(program.storage.clone()).profile.settings.share_base);
        if base.is_empty() {
            note("note: add this to the address of a page that serves the game, or give that with --base");
        }
        say(printable(base.split('#').next().unwrap_or_default()) + &fragment)
    }
}
