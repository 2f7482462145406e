//! `pentacade export`

use super::output::Done;
use super::output_file::create;
use super::{Program, target};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    /// GAME/ID, or any other TARGET
    target: String,
    /// The level file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Export {
    pub fn run(self, program: &Program) -> Done {
        let level = target::level(&self.target, &program.catalogue)?;
        create(&self.output, &level.text())
    }
}
