//! `pentacade schema`

use super::Program;
use super::output::{Done, say};

#[derive(clap::Args)]
pub struct Schema {
    game: String,
}

impl Schema {
    pub fn run(self, program: &Program) -> Done {
        say(format!(
            "{:#}",
            (program.catalogue.game(&self.game)?.schema)()
        ))
    }
}
