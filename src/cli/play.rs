//! `pentacade play`

use super::output::Done;
use super::{Program, target, window};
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
        let mut route = Route::from(target::open(&self.target, &program.catalogue)?);
        if let Route::Play(launch) = &mut route {
            launch.seed = self.seed;
        }
        window::open_arcade(program, route)
    }
}
