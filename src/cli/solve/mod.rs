//! `pentacade solve`: has a bot play levels, and reports whether and how often it wins.

mod charts;
mod findings;
mod level_runs;
mod schedule;
mod stars;
mod subjects;
mod svg;
mod table;
mod trial;
mod tuning;
mod verdict;
mod wording;
mod workers;

use super::output::{Done, Failure, note, use_english_if};
use super::output_file::{OutputFile, REPLAY};
use super::players::Players;
use super::set::Set;
use super::with::With;
use super::{DEFAULT_TICKS, Program, target};
use crate::catalogue::{Catalogue, Level};
use crate::level::words::quoted;
use crate::run::{Chart, Setup, Skill};
use findings::Findings;
use level_runs::{LevelRuns, Plan};
use serde_json::Value;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use subjects::Subjects;
use tuning::{Expected, Sweep, parse_expected, parse_sweep};
use verdict::Verdict;

/// With no `--budget`, each level has this much work for one win, or for a given number of runs.
const DEFAULT_SECONDS_FOR_A_WIN: f64 = 30.0;
const DEFAULT_SECONDS_FOR_RUNS: f64 = 600.0;
/// Reading the levels counts against the budget, but leaves the bot at least this much of it.
const MIN_PLAYING_TIME: Duration = Duration::from_millis(250);
/// The number of runs without `--runs`, where stopping at the first win does not apply.
const DEFAULT_RUNS: u32 = 8;
/// The same, where win rates are to be compared.
const DEFAULT_RUNS_FOR_RATES: u32 = 20;
const MAX_RUNS: u32 = 100_000;

#[derive(clap::Args)]
pub struct Solve {
    /// A TARGET or a folder. Every level of a pack, a folder or a campaign is played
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
    /// Stop after this long in all [default: for each level, the work that a quiet machine does in 30, or in 600 with --runs]
    #[arg(long, value_name = "SECONDS", value_parser = parse_budget)]
    budget: Option<f64>,
    #[arg(long, value_name = "SKILL", default_value = "expert")]
    bot: Skill,
    /// Write the first level's first win as a replay, or its best run if it is endless
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the runs, with a plot for each level, under a folder's curve. With --sweep, draw its curve
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Try each of these values of a key, such as tuning.gap=90,120,150
    #[arg(long, value_name = "KEY=A,B,C", value_parser = parse_sweep)]
    sweep: Option<Sweep>,
    /// Fail if a level's win rate, in per cent, is outside this range, such as 30..70
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_expected)]
    expect: Option<Expected>,
    #[command(flatten)]
    set: Set,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    players: Players,
}

pub fn parse_budget(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(seconds),
        _ => Err("give seconds, above 0 and up to 1000000"),
    }
}

/// The runs to play for one level.
struct Job {
    file: Option<String>,
    /// What the sweep has given its key.
    value: Option<Value>,
    level_runs: LevelRuns,
    /// Extra runs with a higher turn limit, if the level's plot needs them.
    generous: Option<LevelRuns>,
}

impl Job {
    fn findings(&self, budget_seconds: f64) -> Findings {
        let mut findings = Findings::of(&self.level_runs, self.file.clone(), budget_seconds);
        findings.value.clone_from(&self.value);
        findings
    }

    fn all_level_runs(&mut self) -> impl Iterator<Item = &mut LevelRuns> {
        std::iter::once(&mut self.level_runs).chain(&mut self.generous)
    }
}

impl Solve {
    pub fn run(mut self, program: &Program) -> Done {
        use_english_if(self.json);
        let started = Instant::now();
        let subjects = Subjects::of(&self.target, &program.catalogue)?;
        let plots_a_curve = self.plot.is_some() && subjects.title.is_some();
        if plots_a_curve || self.sweep.is_some() || self.expect.is_some() {
            self.runs.get_or_insert(DEFAULT_RUNS_FOR_RATES);
        }
        let (record, plot) = self.outputs()?;
        let mut jobs = self.jobs(&subjects, &program.catalogue)?;
        jobs[0].level_runs.plan.keeps_replay = record.is_some();
        self.play(&mut jobs, started);

        let level_budget = self.budget.unwrap_or(self.default_budget());
        let verdict = Verdict {
            levels: jobs.iter().map(|job| job.findings(level_budget)).collect(),
            budget_seconds: self.budget.unwrap_or(level_budget * jobs.len() as f64),
            title: subjects.title,
            sweep: self.sweep.clone(),
            expected: self.expect,
        };
        if let Some(plot) = plot {
            let mut plots = verdict.curves();
            for (job, findings) in jobs
                .iter()
                .zip(&verdict.levels)
                .filter(|_| self.plots_runs())
            {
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

    fn plots_runs(&self) -> bool {
        self.plot.is_some() && self.sweep.is_none()
    }

    /// Every level with the sweep's first value, and then with each of the others.
    fn jobs(&self, subjects: &Subjects, catalogue: &Catalogue) -> Result<Vec<Job>, Failure> {
        let swept: Vec<_> = match &self.sweep {
            Some(sweep) => sweep.values.iter().map(Some).collect(),
            None => vec![None],
        };
        let mut jobs = Vec::new();
        for each in swept {
            let overrides: Vec<_> = self.set.overrides.iter().chain(each).cloned().collect();
            let levels = catalogue.overridden(&subjects.levels, &overrides)?;
            for (level, file) in levels.iter().zip(&subjects.files) {
                jobs.push(Job {
                    value: each.map(|each| each.value.clone()),
                    ..self.job(file.clone(), level)?
                });
            }
        }
        if self.expect.is_some() && jobs.iter().all(|job| job.level_runs.plan.is_endless()) {
            return Err("--expect is about a win rate, and an endless level has none".into());
        }
        Ok(jobs)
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
        let plots_allowance = self.plots_runs() && matches!(chart, Chart::Allowance);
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
            max_work: self.budget.map_or(self.default_budget(), |_| f64::INFINITY),
            turns_allowed: None,
            keeps_paths: self.plots_runs() && !plots_allowance,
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
            value: None,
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
        for level_runs in jobs.iter_mut().flat_map(Job::all_level_runs) {
            schedule::play_within_work(level_runs);
        }
    }
}
