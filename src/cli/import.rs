//! `pentacade import`

use super::output::{Done, say};
use super::output_file::create;
use super::{Program, target};
use crate::catalogue::own_levels::LevelFolder;
use crate::engine::message::Message;
use crate::level::read_entries;
use crate::level::words::printable;
use crate::maps::SourceFile;
use crate::platform::StoragePath;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// A Tiled map (.tmx, .tmj, .json) or an LDtk project. Without #LEVEL, a project becomes a pack of all its levels
    #[arg(value_name = "MAP[#LEVEL]")]
    map: String,
    /// The level file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Say what a name means: solid, oneway, ladder, hazard, collect, enemy, checkpoint, start, goal or decor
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
        let (path, only) = match target::file(&self.map) {
            Some(file) => file,
            None => (StoragePath(PathBuf::from(&self.map)), None),
        };
        let name = path.name();
        let bytes = target::read(&path.0)?;
        let folder = LevelFolder::new(&path);
        let file = SourceFile {
            only,
            roles: &self.roles,
            ..SourceFile::new(&name, &bytes, &folder)
        };
        let Some(imported) = program.catalogue.import(&file) else {
            return Err(why_not_a_map(&name, &bytes).into());
        };
        let imported = imported.map_err(|error| format!("{name}: {}", Message::from(error)))?;
        create(&self.output, &imported.text)?;
        for line in &imported.notes {
            say(printable(&line.to_string()))?;
        }
        Ok(())
    }
}

fn why_not_a_map(name: &str, bytes: &[u8]) -> String {
    let mut problems = Vec::new();
    read_entries(name, bytes, &mut problems);
    match problems.first() {
        Some(problem) => problem.to_string(),
        None => format!("{name} is neither a Tiled map nor an LDtk project"),
    }
}
