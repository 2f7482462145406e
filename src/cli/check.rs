//! `pentacade check`

use super::Program;
use super::output::{Done, Failure, counted, say, show_problems};
use super::target::{MapsBeside, entries_in, is_level_file};
use crate::level::Problem;
use crate::level::words::level_order;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

/// Finding a problem's line takes time, so a file with more than this gets only its first ones listed.
const MOST_PROBLEMS_A_FILE: usize = 1000;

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
        let (mut levels, mut problems) = (0, Vec::new());
        for game in program.catalogue.games.iter().filter(|_| self.paths.is_empty()) {
            levels += game.levels().len();
            problems.extend_from_slice(game.problems());
        }
        for path in &self.paths {
            let files = level_files(path);
            if files.is_empty() {
                problems.push(Problem::in_file(
                    &path.display().to_string(),
                    "this folder holds no .json or .jsonc levels",
                ));
            }
            for file in files {
                let mut found = Vec::new();
                for entry in entries_in(&file, &mut found) {
                    levels +=
                        usize::from(program.catalogue.load(entry, &MapsBeside(&file), &mut found).is_some());
                }
                if found.len() > MOST_PROBLEMS_A_FILE {
                    found.sort_by_key(|problem| !problem.is_error());
                }
                problems.extend(found.into_iter().take(MOST_PROBLEMS_A_FILE));
            }
        }

        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        let printed = if self.json {
            say(json!({"levels": levels, "problems": problems.iter().map(to_json).collect::<Value>()}))
        } else {
            show_problems(&problems);
            say(format!(
                "{} ready, {}, {}",
                counted(levels, "level"),
                counted(errors, "error"),
                counted(problems.len() - errors, "warning")
            ))
        };
        if errors > 0 || self.strict && !problems.is_empty() { Err(Failure::Reported) } else { printed }
    }
}

fn to_json(problem: &Problem) -> Value {
    let (line, column) = problem.position();
    json!({"file": problem.file(), "line": line, "column": column, "severity": problem.severity, "message": problem.message()})
}

/// A path that is not a folder is taken as it is. Links to folders are not followed, since they can loop.
fn level_files(path: &Path) -> Vec<PathBuf> {
    let Ok(folder) = fs::read_dir(path) else { return vec![path.into()] };
    let mut children: Vec<PathBuf> = folder.flatten().map(|child| child.path()).collect();
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    children.sort_by(|a, b| level_order(&name(a), &name(b)));
    let holds_levels = |child: &PathBuf| match name(child) {
        name if name.starts_with('.') => false,
        name if child.is_dir() => name != "data" && name != "maps" && !child.is_symlink(),
        name => is_level_file(child) && !name.ends_with(".schema.json"),
    };
    children.into_iter().filter(holds_levels).flat_map(|child| level_files(&child)).collect()
}
