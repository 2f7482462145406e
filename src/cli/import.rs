//! `pentacade import`

use super::output::{Done, say};
use super::output_file::create;
use super::{Program, target};
use crate::catalogue::own_levels::LevelFolder;
use crate::level::words::printable;
use crate::level::{SourceFile, read_entries};
use crate::platform::StoragePath;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// A Tiled JSON map or an LDtk project. Without #LEVEL, a project becomes a pack of all its levels
    #[arg(value_name = "MAP[#LEVEL]")]
    map: String,
    /// The level file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Say what a name means: solid, oneway, ladder, hazard, collect, enemy, start, goal or decor
    #[arg(long = "as", value_name = "NAME=ROLE", value_parser = parse_role)]
    roles: Vec<(String, String)>,
}

fn parse_role(text: &str) -> Result<(String, String), &'static str> {
    text.rsplit_once('=')
        .map(|(name, role)| (name.into(), role.into()))
        .ok_or("write it as NAME=ROLE, such as Door=goal")
}

impl Import {
    pub fn run(self, program: &Program) -> Done {
        let (place, only) =
            target::file(&self.map).unwrap_or((StoragePath((&self.map).into()), None));
        let (name, bytes, folder) = (
            place.name(),
            target::read(&place.0)?,
            LevelFolder::new(&place),
        );
        let not_a_map = || {
            let problems = &mut Vec::new();
            read_entries(&name, &bytes, problems);
            problems.first().map_or_else(
                || format!("{name} is neither a Tiled JSON map nor an LDtk project"),
                ToString::to_string,
            )
        };
        let imported = program.catalogue.import(&SourceFile {
            only,
            roles: &self.roles,
            ..SourceFile::new(&name, &bytes, &folder)
        });
        let imported = imported
            .ok_or_else(not_a_map)?
            .map_err(|cause| format!("{name}: {cause}"))?;
        create(&self.output, &imported.text)?;
        imported
            .notes
            .iter()
            .try_for_each(|line| say(printable(line)))
    }
}
