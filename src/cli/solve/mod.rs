//! `pentacade solve`: has a bot play levels, and reports whether and how often it wins.

mod charts;
mod findings;
mod level_runs;
mod schedule;
mod stars;
mod svg;
mod trial;
mod verdict;
mod wording;
mod workers;

use super::output::{Done, Failure, note};
use super::output_file::{OutputFile, REPLAY};
use super::players::Players;
use super::with::With;
use super::{DEFAULT_TICKS, Program, target};
use crate::catalogue::{Catalogue, Level, Opened};
use crate::level::words::quoted;
use crate::run::{Chart, Setup, Skill};
use findings::Findings;
use level_runs::{LevelRuns, Plan};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use verdict::Verdict;

/// With no `--budget`, each level has this long for one win, or for a given number of runs.
const DEFAULT_SECONDS_FOR_A_WIN: f64 = 30.0;
const DEFAULT_SECONDS_FOR_RUNS: f64 = 600.0;
/// Reading the levels counts against the budget, but leaves the bot at least this much of it.
const MIN_PLAYING_TIME: Duration = Duration::from_millis(250);
/// The number of runs without `--runs`, where stopping at the first win does not apply.
const DEFAULT_RUNS: u32 = 8;
const MAX_RUNS: u32 = 100_000;

#[derive(clap::Args)]
pub struct Solve {
    /// A TARGET or a folder. Every level of a pack or a folder is played
    target: String,
    /// Play this many runs of each level, on consecutive seeds. Without it, stop at the first win
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_RUNS)))]
    runs: Option<u32>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// End each run after this many ticks
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u32,
    /// Stop after this long in all [default: 30 for each level, or 600 with --runs]
    #[arg(long, value_name = "SECONDS", value_parser = parse_budget)]
    budget: Option<f64>,
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    bot: Skill,
    /// Write the first level's first win as a replay, or its best run if it is endless
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the runs, with a plot for each level
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    players: Players,
}

fn parse_budget(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(seconds),
        _ => Err("give seconds, above 0 and up to 1000000"),
    }
}

/// The runs to play for one level.
struct Job {
    file: Option<String>,
    level_runs: LevelRuns,
    /// Extra runs with a higher turn limit, if the level's plot needs them.
    generous: Option<LevelRuns>,
}

impl Job {
    fn all_level_runs(&mut self) -> impl Iterator<Item = &mut LevelRuns> {
        std::iter::once(&mut self.level_runs).chain(&mut self.generous)
    }
}

impl Solve {
    pub fn run(self, program: &Program) -> Done {
        let started = Instant::now();
        let levels = self.levels(&program.catalogue)?;
        let (record, plot) = self.outputs()?;
        let mut jobs: Vec<Job> = levels
            .iter()
            .map(|(file, level)| self.job(file.clone(), level))
            .collect::<Result<_, _>>()?;
        jobs[0].level_runs.plan.keeps_replay = record.is_some();
        self.play(&mut jobs, started);

        let level_budget = self.budget.unwrap_or(self.default_budget());
        let verdict = Verdict {
            levels: jobs
                .iter()
                .map(|job| Findings::of(&job.level_runs, job.file.clone(), level_budget))
                .collect(),
            budget_seconds: self.budget.unwrap_or(level_budget * jobs.len() as f64),
        };
        if let Some(plot) = plot {
            let mut plots = Vec::new();
            for (job, findings) in jobs.iter().zip(&verdict.levels) {
                plots.push(charts::draw(
                    &job.level_runs,
                    job.generous.as_ref(),
                    &findings.headline(),
                ));
            }
            plot.write(svg::page(&plots).as_bytes())?;
        }
        if let Some(record) = record {
            match jobs[0].level_runs.replay() {
                Some(replay) => record.write(replay.to_text().as_bytes())?,
                None => note(format!(
                    "note: there is no win to record for {}",
                    quoted(&verdict.levels[0].level)
                )),
            }
        }
        verdict.print(self.json)
    }

    /// Returns at least one level. Levels from a folder come with the name of their file.
    fn levels(&self, catalogue: &Catalogue) -> Result<Vec<(Option<String>, Level)>, Failure> {
        let target = &self.target;
        if target::is_folder(target, catalogue) {
            let levels = target::levels_in_folder(target, catalogue)?;
            return Ok(levels
                .into_iter()
                .map(|(file, level)| (Some(file), level))
                .collect());
        }
        let levels = match target::open_whole(target, catalogue)? {
            Opened::Levels(first, rest) => [vec![first], rest].concat(),
            Opened::Replay(level, _) => vec![level],
        };
        if Path::new(target).is_dir() {
            note(format!(
                "note: this is the built-in level; for the folder, write ./{target}"
            ));
        }
        Ok(levels.into_iter().map(|level| (None, level)).collect())
    }

    /// Opens the files of `--record` and `--plot`, in that order.
    fn outputs(&self) -> Result<(Option<OutputFile>, Option<OutputFile>), Failure> {
        let input = target::path(&self.target);
        let open = |path: &Option<PathBuf>, kind| {
            path.as_ref()
                .map(|path| OutputFile::new(path, kind, input.as_deref()))
                .transpose()
        };
        let record = open(&self.record, &REPLAY)?;
        let plot = open(&self.plot, &svg::PLOT)?;
        if let (Some(record), Some(plot)) = (&record, &plot)
            && record.is_same_file(plot)
        {
            return Err("--record and --plot name the same file; give each its own".into());
        }
        Ok((record, plot))
    }

    fn job(&self, file: Option<String>, level: &Level) -> Result<Job, Failure> {
        let chart = level.rules.chart();
        let stops_at_a_win = self.runs.is_none() && !level.info().goals.is_endless();
        let sample_size = self.runs.unwrap_or(DEFAULT_RUNS);
        let plots_allowance = self.plot.is_some() && matches!(chart, Chart::Allowance);
        let plan = Plan {
            level: level.rules.clone(),
            skill: self.bot,
            first_setup: Setup {
                loadout: self.with.loadout(level)?,
                ..self.players.setup(level, self.seed)?
            },
            runs: if stops_at_a_win {
                MAX_RUNS
            } else {
                sample_size
            },
            stops_at_a_win,
            max_ticks: self.ticks,
            turns_allowed: None,
            keeps_paths: self.plot.is_some() && !plots_allowance,
            keeps_replay: false,
            goals: if let Chart::Route(map) = chart {
                map.goals
            } else {
                Vec::new()
            },
        };
        let generous = if plots_allowance {
            Some(LevelRuns::new(charts::generous_plan(&plan, sample_size)))
        } else {
            None
        };
        Ok(Job {
            file,
            level_runs: LevelRuns::new(plan),
            generous,
        })
    }

    fn default_budget(&self) -> f64 {
        if self.runs.is_some() {
            DEFAULT_SECONDS_FOR_RUNS
        } else {
            DEFAULT_SECONDS_FOR_A_WIN
        }
    }

    fn play(&self, jobs: &mut [Job], started: Instant) {
        if let Some(seconds) = self.budget {
            let budget = Duration::from_secs_f64(seconds);
            let deadline = (started + budget).max(Instant::now() + budget.min(MIN_PLAYING_TIME));
            let all_level_runs = jobs.iter_mut().flat_map(Job::all_level_runs).collect();
            schedule::play_until(all_level_runs, deadline);
            return;
        }
        for job in jobs {
            let deadline = Instant::now() + Duration::from_secs_f64(self.default_budget());
            schedule::play_until(job.all_level_runs().collect(), deadline);
        }
    }
}
