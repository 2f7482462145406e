//! `pentacade new`

use super::Program;
use super::output::{Done, create, say};
use crate::level::words::printable;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    game: String,
    /// The level to write. It keeps its comments if this ends in .jsonc
    file: PathBuf,
}

impl New {
    pub fn run(self, program: &Program) -> Done {
        let game = program.catalogue.game(&self.game)?;
        let keeps_comments =
            self.file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonc"));
        let (starter, schema_name) = (game.starter(), format!("{}.schema.json", game.id));
        let lines = starter
            .split_inclusive('\n')
            .filter(|line| keeps_comments || !line.trim_start().starts_with("//"));
        let text = lines.collect::<String>().replacen(
            "{\n",
            &format!("{{\n  \"$schema\": \"./{schema_name}\",\n"),
            1,
        );
        create(&self.file, &text)?;
        let schema = self.file.with_file_name(schema_name);
        if !schema.exists() {
            create(&schema, &format!("{:#}\n", (game.schema)()))?;
        }
        say(printable(&format!("Wrote {0}. Next: pentacade play {0}", self.file.display())))
    }
}
