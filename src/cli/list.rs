//! `pentacade list`

use super::Program;
use super::output::{Done, say, show_problems};
use crate::level::words::printable;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct List {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, program: &Program) -> Done {
        let games = &program.catalogue.games;
        games.iter().for_each(|game| show_problems(game.problems()));
        let mut levels = games
            .iter()
            .flat_map(|game| game.levels())
            .map(|level| level.info());
        if self.json {
            let rows = levels.map(|info| json!({"game": info.game, "id": info.id, "name": info.name, "endless": info.goals.is_endless()}));
            return say(rows.collect::<Value>());
        }
        levels.try_for_each(|info| {
            let endless = if info.goals.is_endless() {
                " (endless)"
            } else {
                ""
            };
            say(printable(&format!(
                "{:<28} {}{endless}",
                format!("{}/{}", info.game, info.id),
                info.name
            )))
        })
    }
}
