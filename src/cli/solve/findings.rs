//! The statistics of one level's runs. `solve --json` prints them as they are here.

use super::level_runs::LevelRuns;
use super::stars::Stars;
use super::trial::Trial;
use crate::engine::stats::median;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::Goal;
use crate::level::words::printable;
use crate::run::bot::attempt::Ending;
use crate::run::{DamageDealt, Skill};
use serde::Serialize;
use std::collections::BTreeMap;

/// The z-score of a 95% confidence interval.
const Z: f64 = 1.96;
const MAX_LOSSES_LISTED: usize = 200;

#[derive(Serialize)]
pub struct Spread {
    pub min: f64,
    pub median: f64,
    pub max: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let mut sorted: Vec<f64> = values.collect();
        sorted.sort_by(f64::total_cmp);
        // The values are in tenths at the finest, so this only takes off floating-point noise.
        let median = (median(&sorted)? * 100.0).round() / 100.0;
        Some(Self {
            min: *sorted.first()?,
            median,
            max: *sorted.last()?,
        })
    }
}

/// The damage that one weapon dealt, over all the runs in which it was held.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    pub runs: usize,
    /// How many of those runs were won.
    wins: usize,
    total: f64,
    /// Damage per second of the time for which the weapon was held.
    pub per_second: f64,
}

impl Damage {
    /// `by_run` is what one weapon dealt in each run that had it.
    fn of(by_run: &[&DamageDealt], wins: usize) -> Self {
        let total = by_run.iter().map(|dealt| dealt.amount).sum::<f64>().round();
        let seconds_held: f64 = by_run.iter().map(|dealt| seconds(dealt.ticks)).sum();
        Self {
            runs: by_run.len(),
            wins,
            total,
            per_second: (total / seconds_held.max(1.0)).round(),
        }
    }
}

fn damage_by_weapon(trials: &[&Trial]) -> BTreeMap<String, Damage> {
    let mut by_weapon: BTreeMap<&str, Vec<&DamageDealt>> = BTreeMap::new();
    for trial in trials {
        for dealt in &trial.damage_dealt {
            by_weapon.entry(&dealt.source).or_default().push(dealt);
        }
    }
    let mut damage = BTreeMap::new();
    for (name, by_run) in by_weapon {
        let has_it = |trial: &Trial| trial.damage_dealt.iter().any(|dealt| dealt.source == name);
        let wins = trials
            .iter()
            .filter(|trial| trial.is_won() && has_it(trial));
        damage.insert(name.to_owned(), Damage::of(&by_run, wins.count()));
    }
    damage
}

#[derive(Serialize)]
struct Loss {
    seed: u64,
    seconds: f64,
    x: Option<f32>,
    y: Option<f32>,
}

impl Loss {
    fn of(trial: &Trial) -> Self {
        let end = trial.deaths.last().unwrap_or(&trial.last);
        let at = end.at.map(|at| at.round());
        Self {
            seed: trial.seed,
            seconds: seconds(trial.last.tick),
            x: at.map(|at| at.x),
            y: at.map(|at| at.y),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub game: &'static str,
    pub level: String,
    /// The level's file, when a folder is solved: ids can repeat across its files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// What a sweep has given its key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<serde_json::Value>,
    pub bot: Skill,
    pub endless: bool,
    pub runs: usize,
    pub wins: usize,
    /// How many runs were asked for. `None` in a search for one win.
    pub runs_wanted: Option<u32>,
    /// The budget ran out before the runs that were wanted had been played out.
    pub short_sample: bool,
    /// How many runs of an endless level the budget stopped early.
    #[serde(skip)]
    pub cut_short: usize,
    /// `None` if no run finished.
    pub win_rate: Option<f64>,
    /// Half the width of `interval`.
    pub margin: f64,
    /// The 95% Wilson interval of the win rate. Unlike the normal approximation, it stays valid
    /// when no run, or every run, is won.
    pub interval: [f64; 2],
    /// This seed may come after the runs that a short sample counts.
    pub first_winning_seed: Option<u64>,
    #[serde(flatten)]
    pub stars: Stars,
    pub score: Option<Spread>,
    pub seconds: Option<Spread>,
    pub turns: Option<Spread>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub damage: BTreeMap<String, Damage>,
    /// Over all runs: the minutes that were begun, and those in which health or a life was lost.
    minutes: usize,
    minutes_hurt: usize,
    pub lost: usize,
    pub lost_at_seconds: Option<Spread>,
    #[serde(skip)]
    pub lost_at_x: Option<Spread>,
    #[serde(skip)]
    pub lost_at_y: Option<Spread>,
    losses: Vec<Loss>,
    /// Runs that reached the limit of ticks, or in which the search found no way on.
    pub unfinished: usize,
    /// How far the best run got, when none won.
    pub furthest: Option<String>,
    pub budget_seconds: f64,
    pub budget_spent: bool,
    pub work_seconds: f64,
}

/// Converts ticks to seconds, rounded to a tenth.
fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) / f64::from(TICKS_PER_SECOND) * 10.0).round() / 10.0
}

fn wilson(wins: usize, runs: usize) -> [f64; 2] {
    if runs == 0 {
        return [0.0, 1.0];
    }
    let n = runs as f64;
    let rate = wins as f64 / n;
    let centre = rate + Z * Z / (2.0 * n);
    let radius = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
    let scale = 1.0 + Z * Z / n;
    [centre - radius, centre + radius].map(|bound| (bound / scale).clamp(0.0, 1.0))
}

impl Findings {
    pub fn of(level_runs: &LevelRuns, file: Option<String>, budget_seconds: f64) -> Self {
        let plan = &level_runs.plan;
        let sample = level_runs.sample();
        let runs = sample.len();
        let wins = sample.iter().filter(|trial| trial.is_won()).count();
        let interval = wilson(wins, runs);
        let first_winning_seed = level_runs
            .trials()
            .iter()
            .find(|trial| trial.is_won())
            .map(|trial| trial.seed);
        let lost_trials = sample.iter().filter(|trial| trial.ending == Ending::Lost);
        let losses: Vec<Loss> = lost_trials.map(|trial| Loss::of(trial)).collect();
        let lacks_a_win = first_winning_seed.is_none() && !plan.is_endless();
        Self {
            game: plan.level.info().game,
            level: plan.level.info().id.clone(),
            file,
            value: None,
            bot: plan.skill,
            endless: plan.is_endless(),
            runs,
            wins,
            runs_wanted: (!plan.stops_at_a_win).then_some(plan.runs),
            short_sample: !plan.stops_at_a_win && !level_runs.is_done(),
            cut_short: sample.iter().filter(|trial| trial.is_cut_short()).count(),
            win_rate: (runs > 0).then(|| wins as f64 / runs as f64),
            margin: (interval[1] - interval[0]) / 2.0,
            interval,
            first_winning_seed,
            stars: Stars::of(level_runs),
            score: Spread::of(sample.iter().map(|trial| trial.score.into())),
            seconds: Spread::of(sample.iter().map(|trial| seconds(trial.last.tick))),
            turns: Spread::of(sample.iter().filter_map(|trial| trial.turns.map(f64::from))),
            damage: damage_by_weapon(&sample),
            minutes: sample.iter().map(|trial| trial.minutes).sum(),
            minutes_hurt: sample.iter().map(|trial| trial.minutes_hurt).sum(),
            lost: losses.len(),
            lost_at_seconds: Spread::of(losses.iter().map(|loss| loss.seconds)),
            lost_at_x: Spread::of(losses.iter().filter_map(|loss| loss.x.map(f64::from))),
            lost_at_y: Spread::of(losses.iter().filter_map(|loss| loss.y.map(f64::from))),
            unfinished: runs - wins - losses.len(),
            losses: losses.into_iter().take(MAX_LOSSES_LISTED).collect(),
            furthest: if lacks_a_win {
                furthest(level_runs)
            } else {
                None
            },
            budget_seconds,
            budget_spent: !level_runs.is_done(),
            work_seconds: level_runs.trials().iter().map(|trial| trial.work).sum(),
        }
    }

    pub fn lacks_a_win(&self) -> bool {
        self.first_winning_seed.is_none() && !self.endless
    }
}

/// Adds up the fraction of each win condition that a run met.
fn progress(trial: &Trial, goals: &[Goal]) -> f32 {
    goals
        .iter()
        .zip(&trial.progress)
        .map(|(goal, &count)| count as f32 / goal.target as f32)
        .sum()
}

fn distance_to_goal(trial: &Trial) -> f32 {
    trial
        .nearest
        .map_or(f32::INFINITY, |nearest| nearest.distance)
}

/// Describes how far the best run got.
fn furthest(level_runs: &LevelRuns) -> Option<String> {
    let goals = &level_runs.plan.level.info().goals.win;
    let best = level_runs.trials().into_iter().max_by(|a, b| {
        progress(a, goals)
            .total_cmp(&progress(b, goals))
            .then(distance_to_goal(b).total_cmp(&distance_to_goal(a)))
            .then(a.last.tick.cmp(&b.last.tick))
    })?;
    let counts: Vec<String> = goals
        .iter()
        .zip(&best.progress)
        .map(|(goal, count)| format!("{} {count}/{}", goal.label(), goal.target))
        .collect();
    let position = best.nearest.map(|nearest| {
        let at = nearest.at;
        format!(
            ", reaching x={:.0} y={:.0}, {:.0} px from the goal",
            at.x, at.y, nearest.distance
        )
    });
    let ending = match best.ending {
        Ending::Stuck => "the search found no way further",
        Ending::OutOfTime => "the budget ran out",
        Ending::Unfinished => "the limit of ticks came",
        _ => "it lost",
    };
    Some(printable(&format!(
        "{}{}; after {} s {ending}",
        counts.join(", "),
        position.unwrap_or_default(),
        seconds(best.last.tick)
    )))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_wilsons_tables() {
        assert_eq!(
            super::wilson(0, 20).map(|rate| (rate * 1000.0).round()),
            [0.0, 161.0]
        );
        assert_eq!(
            super::wilson(50, 100).map(|rate| (rate * 1000.0).round()),
            [404.0, 596.0]
        );
    }
}
