//! `pentacade check`

use super::Program;
use super::output::{Done, Failure, counted, note, say, show_problems};
use crate::catalogue::own_levels::{LevelFolder, level_files};
use crate::engine::message::msg;
use crate::level::Problem;
use crate::level::words::printable;
use crate::platform::StoragePath;
use serde_json::{Value, json};
use std::path::PathBuf;

/// Finding a problem's line takes time, so a file with more than this gets only its first ones listed.
const MAX_PROBLEMS_PER_FILE: usize = 1000;

#[derive(clap::Args)]
pub struct Check {
    /// Files or folders. With none, the built-in levels
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self, program: &Program) -> Done {
        let mut levels = 0;
        let mut problems = Vec::new();
        if self.paths.is_empty() {
            for game in &program.catalogue.games {
                levels += game.levels().len();
                problems.extend_from_slice(game.problems());
            }
        }
        for path in &self.paths {
            let files = if path.is_dir() {
                level_files(&StoragePath(path.clone()))
            } else {
                vec![StoragePath(path.clone())]
            };
            if files.is_empty() {
                problems.push(Problem::in_file(
                    &path.display().to_string(),
                    msg!("files-folder-has-no-levels"),
                ));
            }
            for file in files {
                let contents = program.catalogue.read(&LevelFolder::new(&file));
                for line in &contents.notes {
                    note(printable(line));
                }
                levels += contents.levels.len();
                let mut found = contents.problems;
                if found.len() > MAX_PROBLEMS_PER_FILE {
                    found.sort_by_key(|problem| !problem.is_error());
                }
                problems.extend(found.into_iter().take(MAX_PROBLEMS_PER_FILE));
            }
        }

        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let printed = if self.json {
            let rows: Value = problems.iter().map(to_json).collect();
            say(json!({"levels": levels, "problems": rows}))
        } else {
            show_problems(&problems);
            say(format!(
                "{} ready, {}, {}",
                counted(levels, "level"),
                counted(errors, "error"),
                counted(problems.len() - errors, "warning")
            ))
        };
        if errors > 0 || (self.strict && !problems.is_empty()) {
            Err(Failure::Reported)
        } else {
            printed
        }
    }
}

fn to_json(problem: &Problem) -> Value {
    let (line, column) = problem.position();
    json!({
        "file": problem.file(),
        "line": line,
        "column": column,
        "severity": problem.severity,
        "message": problem.message(),
    })
}
