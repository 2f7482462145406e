//! `pentacade play`

use super::output::{Done, Failure};
use super::{Program, target, window};
use crate::catalogue::{LiveReload, Opened};
use crate::scenes::Route;

#[derive(clap::Args)]
pub struct Play {
    target: String,
    /// Use this seed for every try, in place of a new one each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub fn run(self, program: Program) -> Done {
        let mut route = match (
            target::open(&self.target, &program.catalogue),
            target::file(&self.target),
        ) {
            // A broken file has had its problems printed, and is played once it is mended.
            (Ok(Opened::Levels(..)) | Err(Failure::Reported), Some((file, id))) => {
                Route::LiveReload(LiveReload::new(file, id.map(String::from), self.seed))
            }
            (opened, _) => opened?.into(),
        };
        if let Route::Play(launch) = &mut route {
            launch.seed = self.seed;
        }
        window::open_arcade(program, route)
    }
}
