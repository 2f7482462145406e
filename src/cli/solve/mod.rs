//! `pentacade solve`

mod charts;
mod findings;
mod svg;
mod trials;

use super::output::{Done, Failure, note, say};
use super::output_file::{OutputFile, REPLAY};
use super::{DEFAULT_TICKS, Program, target};
use crate::run::{Chart, Skill};
use findings::Findings;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use trials::Plan;

/// Seconds allowed for finding one win, and for a given number of runs.
const DEFAULT_BUDGETS: (f64, f64) = (30.0, 600.0);
/// An endless level has no first win to stop at.
const DEFAULT_ENDLESS_RUNS: u32 = 8;
const MOST_RUNS: u32 = 100_000;

#[derive(clap::Args)]
pub struct Solve {
    target: String,
    /// Play this many runs, on consecutive seeds. Without it, stop at the first win
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: Option<u32>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// End each run after this many ticks
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u32,
    /// Stop after this long [default: 30, or 600 with --runs]
    #[arg(long, value_name = "SECONDS", value_parser = parse_budget)]
    budget: Option<f64>,
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    bot: Skill,
    /// Write the first win as a replay, or the best run of an endless level
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the runs
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_budget(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| *seconds > 0.0 && *seconds <= 1e6)
        .ok_or_else(|| "give seconds, above 0 and up to 1000000".into())
}

impl Solve {
    pub fn run(self, program: &Program) -> Done {
        let level = target::level(&self.target, &program.catalogue)?.rules;
        let input = target::path(&self.target, &program.catalogue);
        let open = |path: &Option<PathBuf>, kind| {
            path.as_ref().map(|path| OutputFile::new(path, kind, input.as_deref())).transpose()
        };
        let record = open(&self.record, &REPLAY)?;
        let plot = open(&self.plot, &svg::PLOT)?;
        if let (Some(record), Some(plot)) = (&record, &plot)
            && record.is_same_file(plot)
        {
            return Err("--record and --plot name the same file; give each its own".to_owned().into());
        }
        let (endless, chart) = (level.info().goals.is_endless(), level.chart());
        let budget =
            self.budget.unwrap_or(if self.runs.is_some() { DEFAULT_BUDGETS.1 } else { DEFAULT_BUDGETS.0 });
        let plan = Plan {
            level: &*level,
            skill: self.bot,
            first_seed: self.seed,
            runs: self.runs.unwrap_or(if endless { DEFAULT_ENDLESS_RUNS } else { MOST_RUNS }),
            stops_at_a_win: self.runs.is_none() && !endless,
            most_ticks: self.ticks,
            turns_allowed: None,
            deadline: Instant::now() + Duration::from_secs_f64(budget),
            keeps_paths: self.plot.is_some(),
            goals: if let Chart::Route(sketch) = &chart { &sketch.goals } else { &[] },
        };
        let (trials, replay) = plan.play();
        let findings = Findings::of(&plan, &trials, budget);
        if let Some(plot) = plot {
            plot.write(charts::draw(&chart, &plan, &trials, &findings.headline()).as_bytes())?;
        }
        match (record, replay) {
            (Some(record), Some(replay)) => record.write(replay.to_text().as_bytes())?,
            (Some(_), None) => note("note: there is no win to record"),
            _ => {}
        }
        let printed = if self.json { say(serde_json::json!(findings)) } else { say(&findings) };
        if endless || findings.wins > 0 { printed } else { Err(Failure::Reported) }
    }
}
