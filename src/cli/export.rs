//! `pentacade export`

use super::output::Done;
use super::output_file::create;
use super::{Program, export_assets, target};
use crate::catalogue::{Catalogue, Level};
use crate::level::{Document, preset_tables};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    /// GAME/ID or any other TARGET; or `art` or `sound`, narrowed as in art/flappy/coin
    target: String,
    /// The level file to write; or for art and sound, the campaign's folder
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Export {
    pub fn run(self, program: &Program) -> Done {
        if let Some(done) = export_assets::export(&self.target, &self.output) {
            return done;
        }
        let level = target::level(&self.target, &program.catalogue)?;
        // A designer's own level stays as it was written, since its records are filed under that.
        let text = if level.is_built_in {
            with_tables(&level, &program.catalogue)
        } else {
            level.text()
        };
        create(&self.output, &text)
    }
}

/// A built-in level's text, and then each table that it takes from its preset, as the level has it.
fn with_tables(level: &Level, catalogue: &Catalogue) -> String {
    let info = level.info();
    let game = catalogue.game(info.game).expect("a level's game is listed");
    let mut document = Document::open(&info.id, level.text().as_bytes(), None)
        .expect("a built-in level has been read once already");
    for table in preset_tables(&(game.schema)()) {
        let Some(entries) = info.resolved[table].as_object() else {
            continue;
        };
        let mut entries = entries.clone();
        // Without its `null`, a removed entry would come back from the preset.
        for (name, entry) in info.written[table].as_object().into_iter().flatten() {
            if entry.is_null() {
                entries.insert(name.clone(), entry.clone());
            }
        }
        if !entries.is_empty() {
            document.set(table, entries.into());
        }
    }
    document.text().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::NoMaps;
    use crate::maps::SourceFile;

    #[test]
    fn with_its_tables_every_built_in_level_is_the_same_level_and_has_no_warning() {
        let catalogue = crate::games::catalogue();
        for level in catalogue.games.iter().flat_map(|game| game.levels()) {
            let text = with_tables(level, &catalogue);
            let copy = catalogue.contents(&SourceFile::new("copy.json", text.as_bytes(), &NoMaps));
            let id = level.key();
            assert!(copy.problems.is_empty(), "{id}: {:?}", copy.first_error());
            assert_eq!(
                copy.levels[0].info().resolved,
                level.info().resolved,
                "{id}"
            );
        }
    }
}
