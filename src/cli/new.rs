//! `pentacade new`

use super::output::{Done, note, say};
use super::output_file::create;
use super::{Program, new_campaign};
use crate::catalogue::campaign::CAMPAIGN;
use crate::level::words::{printable, same};
use crate::platform::StoragePath;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct New {
    /// A game's id, or `campaign`
    game: String,
    /// The level to write, which keeps its comments if this ends in .jsonc; or the campaign's folder
    file: PathBuf,
}

impl New {
    pub fn run(self, program: &Program) -> Done {
        if same(&self.game, CAMPAIGN) {
            return new_campaign::write(&self.file, &program.catalogue);
        }
        let game = program.catalogue.game(&self.game)?;
        let keeps_comments = self
            .file
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonc"));
        let schema_name = format!("{}.schema.json", game.id);
        let text = level_text(&game.starter(), &schema_name, keeps_comments);
        let file_name = self.file.file_name();
        if file_name.is_some_and(|name| name.eq_ignore_ascii_case(&schema_name)) {
            return Err(format!(
                "{schema_name} is the name of the level's schema; choose another name"
            )
            .into());
        }
        create(&self.file, &text)?;
        let schema = format!("{:#}\n", (game.schema)());
        write_schema(&self.file.with_file_name(schema_name), &schema)?;
        say(printable(&format!(
            "Wrote {0}. Next: pentacade play {0}",
            self.file.display()
        )))
    }
}

/// The starter level, with a first key that names its schema.
fn level_text(starter: &str, schema_name: &str, keeps_comments: bool) -> String {
    let text: String = starter
        .split_inclusive('\n')
        .filter(|line| keeps_comments || !line.trim_start().starts_with("//"))
        .collect();
    let opening = format!("{{\n  \"$schema\": \"./{schema_name}\",\n");
    text.replacen("{\n", &opening, 1)
}

/// Other levels in the folder share it, and a designer may have changed it, so one that is there stays.
fn write_schema(path: &Path, schema: &str) -> Done {
    if path.symlink_metadata().is_err() {
        return create(path, schema);
    }
    let is_current = path.is_file()
        && StoragePath(path.into())
            .read(schema.len())
            .is_ok_and(|bytes| bytes == schema.as_bytes());
    if !is_current {
        note(printable(&format!(
            "note: {} was left as it is, and differs from what `pentacade schema` prints",
            path.display()
        )));
    }
    Ok(())
}
