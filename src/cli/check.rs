//! `pentacade check`

use super::Program;
use super::output::{Done, Failure, note, say, show_problems, use_english_if};
use crate::catalogue::campaign::{Campaign, Files};
use crate::catalogue::own_levels::{LevelFolder, campaign_folders, level_files};
use crate::catalogue::{Catalogue, Contents};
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
    /// Files, folders or campaigns. With none, the built-in levels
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
        use_english_if(self.json);
        let mut levels = 0;
        let mut problems = Vec::new();
        if self.paths.is_empty() {
            for game in &program.catalogue.games {
                levels += game.levels().len();
                problems.extend_from_slice(game.problems());
            }
        }
        for path in &self.paths {
            for contents in contents_at(&StoragePath(path.clone()), &program.catalogue) {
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
            say(msg!(
                "check-summary",
                levels = msg!("check-levels", count = levels),
                errors = msg!("check-errors", count = errors),
                warnings = msg!("check-warnings", count = problems.len() - errors)
            ))
        };
        if errors > 0 || (self.strict && !problems.is_empty()) {
            Err(Failure::Reported)
        } else {
            printed
        }
    }
}

/// What each file or campaign there holds, one at a time.
fn contents_at<'a>(
    path: &StoragePath,
    catalogue: &'a Catalogue,
) -> Box<dyn Iterator<Item = Contents> + 'a> {
    let refusal = |cause| Contents::of_problems(vec![Problem::in_file(&path.name(), cause)]);
    let contents = match Files::at(path) {
        Some(Ok(files)) => Campaign::open(files, catalogue).review(catalogue),
        Some(Err(cause)) => refusal(cause),
        None if path.0.is_dir() => {
            let inside = [level_files(path), campaign_folders(path)].concat();
            if !inside.is_empty() {
                return Box::new(
                    inside
                        .into_iter()
                        .flat_map(|each| contents_at(&each, catalogue)),
                );
            }
            refusal(msg!("files-folder-has-no-levels"))
        }
        None => catalogue.read(&LevelFolder::new(path)),
    };
    Box::new(std::iter::once(contents))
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
