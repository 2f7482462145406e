//! `pentacade replay`

use super::gif::GifOptions;
use super::output::{Done, Failure, say};
use super::target::{self, Target};
use super::{Program, window};
use crate::catalogue::pentathlon::Verifier;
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
    #[command(flatten)]
    gif: GifOptions,
}

impl ReplayCommand {
    pub fn run(self, program: Program) -> Done {
        let gif = self.gif.output(Path::new(&self.file))?;
        let (name, bytes) = match Target::parse(&self.file) {
            Target::Link(Shared::Replay(bytes), _) => (target::LINK_NAME, bytes),
            Target::Link(Shared::Pentathlon(bytes), _) if self.verify && gif.is_none() => {
                return verify_pentathlon(&bytes, &program);
            }
            Target::Link(Shared::Pentathlon(_), _) => return Err(target::holds_a_pentathlon()),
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
        let run = replay.verified_run(&*level.rules).map_err(named)?;
        if self.verify {
            say(serde_json::json!(run.summary()))?;
        }
        match gif {
            Some(output) => self.gif.write(&output, &level, replay, &program),
            None if self.verify => Ok(()),
            None => {
                let route = Route::LoadedViewer(level, Box::new(replay), run);
                window::open_arcade(program, route)
            }
        }
    }
}

/// Prints each event's summary, with its points.
fn verify_pentathlon(bytes: &[u8], program: &Program) -> Done {
    let mut verifier = Verifier::start(bytes, &program.catalogue)?;
    verifier.work(|| true)?;
    for (run, points) in verifier.runs() {
        let mut line = serde_json::json!(run.summary());
        line["points"] = points.into();
        say(line)?;
    }
    Ok(())
}
