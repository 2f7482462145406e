//! `pentacade profile`

use super::Program;
use super::output::{Done, note, say};
use super::output_file::{FileKind, OutputFile};
use crate::shell::profile::{Profile, Store};
use std::path::PathBuf;

const BACKUP: FileKind = FileKind { name: "a profile", max_bytes: 1 << 30, matches: Profile::is_one };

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
            Self::Export { file } => OutputFile::new(&file, &BACKUP, None)?.write(store.export().as_bytes()),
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
