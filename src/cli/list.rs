//! `pentacade list`

use super::Program;
use super::output::{Done, say, show_problems, use_english_if};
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
        use_english_if(self.json);
        let games = &program.catalogue.games;
        for game in games {
            show_problems(game.problems());
        }
        let levels = games
            .iter()
            .flat_map(|game| game.levels())
            .map(|level| level.info());
        if self.json {
            let rows = levels.map(|info| {
                json!({
                    "game": info.game,
                    "id": info.id,
                    "name": info.name.to_string(),
                    "endless": info.goals.is_endless(),
                })
            });
            return say(rows.collect::<Value>());
        }
        for info in levels {
            let endless = if info.goals.is_endless() {
                " (endless)"
            } else {
                ""
            };
            let key = format!("{}/{}", info.game, info.id);
            say(printable(&format!("{key:<28} {}{endless}", info.name)))?;
        }
        Ok(())
    }
}
