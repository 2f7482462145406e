//! `pentacade schema`

use super::Program;
use super::output::{Done, say};

#[derive(clap::Args)]
pub struct Schema {
    game: String,
}

impl Schema {
    pub fn run(self, program: &Program) -> Done {
        let game = program.catalogue.game(&self.game)?;
        say(format!("{:#}", (game.schema)()))
    }
}
