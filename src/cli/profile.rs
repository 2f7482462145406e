//! `pentacade profile`

use super::Program;
use super::output::{Done, note, save, say};
use crate::shell::profile::Store;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Transfer {
    /// Write the settings, records and best replays to one file
    Export { file: PathBuf },
    /// Merge an exported profile into this one
    Import { file: PathBuf },
}

impl Transfer {
    pub fn run(self, program: Program) -> Done {
        let mut store = Store::open(program.storage);
        store.notices.drain(..).for_each(note);
        match self {
            Self::Export { file } => save(&file, store.export().as_bytes()),
            Self::Import { file } => {
                let bytes = std::fs::read(&file)
                    .map_err(|error| format!("cannot read {}: {error}", file.display()))?;
                let imported = store.import(&bytes)?;
                store.notices.drain(..).for_each(note);
                if store.is_saved() {
                    say(imported)
                } else {
                    Err("the profile could not be saved".to_owned().into())
                }
            }
        }
    }
}
