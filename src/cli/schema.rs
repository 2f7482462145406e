//! `pentacade schema`

use super::Program;
use super::output::{Done, say};
use crate::catalogue::campaign::{self, CAMPAIGN};
use crate::level::words::same;

#[derive(clap::Args)]
pub struct Schema {
    /// A game's id, or `campaign`
    game: String,
}

impl Schema {
    pub fn run(self, program: &Program) -> Done {
        if same(&self.game, CAMPAIGN) {
            return say(format!("{:#}", campaign::schema()));
        }
        let game = program.catalogue.game(&self.game)?;
        say(format!("{:#}", (game.schema)()))
    }
}
