//! What a set of trials shows, as JSON or in words.

use super::trials::{Ending, Plan, Trial};
use crate::cli::output::counted;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::words::printable;
use crate::run::Skill;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// For 95% confidence.
const Z: f64 = 1.96;
const MOST_LOSSES_LISTED: usize = 200;

#[derive(Serialize)]
struct Spread {
    min: f64,
    median: f64,
    max: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let mut sorted: Vec<f64> = values.collect();
        sorted.sort_by(f64::total_cmp);
        Some(Self { min: *sorted.first()?, median: sorted[sorted.len() / 2], max: sorted[sorted.len() - 1] })
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}, median {}", self.min, self.max, self.median)
    }
}

/// One weapon, over all the runs in which it was held.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Damage {
    runs: usize,
    total: f64,
    /// While it was held.
    per_second: f64,
}

fn damage(trials: &[&Trial]) -> BTreeMap<String, Damage> {
    let all = || trials.iter().flat_map(|trial| &trial.tallies);
    let of = |name: &String| {
        let own = || all().filter(|tally| tally.name == *name);
        let total = own().map(|tally| tally.amount).sum::<f64>().round();
        let held = own().map(|tally| seconds(tally.ticks)).sum::<f64>().max(1.0);
        (name.clone(), Damage { runs: own().count(), total, per_second: (total / held).round() })
    };
    all().map(|tally| &tally.name).collect::<BTreeSet<_>>().into_iter().map(of).collect()
}

#[derive(Serialize)]
struct Loss {
    seed: u64,
    seconds: f64,
    x: Option<f32>,
    y: Option<f32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    game: &'static str,
    level: String,
    bot: Skill,
    endless: bool,
    runs: usize,
    pub wins: usize,
    win_rate: f64,
    /// Half the width of `interval`.
    margin: f64,
    /// Wilson's, at 95%. Unlike the usual one, it is honest about 0 of 20.
    interval: [f64; 2],
    first_winning_seed: Option<u64>,
    score: Option<Spread>,
    seconds: Option<Spread>,
    turns: Option<Spread>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    damage: BTreeMap<String, Damage>,
    lost: usize,
    lost_at_seconds: Option<Spread>,
    losses: Vec<Loss>,
    /// Runs that reached the limit of ticks, or in which the search found no way on.
    unfinished: usize,
    /// How far the best run got, when none won.
    furthest: Option<String>,
    budget_seconds: f64,
    budget_spent: bool,
}

pub fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) / f64::from(TICKS_PER_SECOND) * 10.0).round() / 10.0
}

fn wilson(wins: usize, runs: usize) -> [f64; 2] {
    let (n, rate) = (runs.max(1) as f64, wins as f64 / runs.max(1) as f64);
    let reach = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
    [-reach, reach].map(|side| ((rate + Z * Z / (2.0 * n) + side) / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
}

impl Findings {
    pub fn of(plan: &Plan, all: &[Trial], budget_seconds: f64) -> Self {
        let (info, endless) = (plan.level.info(), plan.level.info().goals.is_endless());
        // A run that the clock cut short is neither a win nor a loss, but in an endless level it has a score.
        let trials: Vec<&Trial> =
            all.iter().filter(|trial| endless || trial.ending != Ending::OutOfTime).collect();
        let ended = |ending| trials.iter().filter(move |trial| trial.ending == ending);
        let (runs, wins, lost) = (trials.len(), ended(Ending::Won).count(), ended(Ending::Lost).count());
        let interval = wilson(wins, runs);
        let loss = |trial: &&Trial| {
            let at = trial.deaths.last().unwrap_or(&trial.last).at.map(|at| at.round());
            Loss {
                seed: trial.seed,
                seconds: seconds(trial.last.tick),
                x: at.map(|at| at.x),
                y: at.map(|at| at.y),
            }
        };
        Self {
            game: info.game,
            level: info.id.clone(),
            bot: plan.skill,
            endless,
            runs,
            wins,
            win_rate: wins as f64 / runs.max(1) as f64,
            margin: (interval[1] - interval[0]) / 2.0,
            interval,
            first_winning_seed: ended(Ending::Won).next().map(|trial| trial.seed),
            score: Spread::of(trials.iter().map(|trial| trial.score.into())),
            seconds: Spread::of(trials.iter().map(|trial| seconds(trial.last.tick))),
            turns: Spread::of(trials.iter().filter_map(|trial| trial.turns.map(f64::from))),
            damage: damage(&trials),
            lost,
            lost_at_seconds: Spread::of(ended(Ending::Lost).map(|trial| seconds(trial.last.tick))),
            losses: ended(Ending::Lost).take(MOST_LOSSES_LISTED).map(loss).collect(),
            unfinished: runs - wins - lost,
            furthest: furthest(plan, all).filter(|_| wins == 0 && !endless),
            budget_seconds,
            budget_spent: std::time::Instant::now() > plan.deadline,
        }
    }

    pub fn headline(&self) -> String {
        let subject = printable(&format!(
            "{}/{}: the {} bot",
            self.game,
            self.level,
            format!("{:?}", self.bot).to_lowercase()
        ));
        match self.endless {
            true => format!("{subject} played {} of an endless level", counted(self.runs, "run")),
            false => format!("{subject} won {} of {}", self.wins, counted(self.runs, "run")),
        }
    }
}

fn furthest(plan: &Plan, trials: &[Trial]) -> Option<String> {
    let goals = &plan.level.info().goals.win;
    let share = |trial: &Trial| {
        goals.iter().zip(&trial.progress).map(|(goal, &count)| count as f32 / goal.target as f32).sum::<f32>()
    };
    let distance = |trial: &Trial| trial.nearest.map_or(0.0, |nearest| nearest.0);
    let best = trials.iter().max_by(|a, b| {
        share(a)
            .total_cmp(&share(b))
            .then(distance(b).total_cmp(&distance(a)))
            .then(a.last.tick.cmp(&b.last.tick))
    })?;
    let counts: Vec<String> = goals
        .iter()
        .zip(&best.progress)
        .map(|(goal, count)| format!("{} {count}/{}", goal.label(), goal.target))
        .collect();
    let place = best.nearest.map(|(distance, at)| {
        format!(", reaching x={:.0} y={:.0}, {distance:.0} px from the goal", at.x, at.y)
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
        place.unwrap_or_default(),
        seconds(best.last.tick)
    )))
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.headline())?;
        let [low, high] = self.interval.map(|rate| rate * 100.0);
        let rate = format!(
            "{:.0}% ± {:.0} ({low:.0}% to {high:.0}% at 95% confidence)",
            self.win_rate * 100.0,
            self.margin * 100.0
        );
        let place =
            |part: fn(&Loss) -> Option<f32>| Spread::of(self.losses.iter().filter_map(part).map(f64::from));
        let spread = |spread: &Option<Spread>| spread.as_ref().map(Spread::to_string);
        let lines = [
            ("win rate", Some(rate).filter(|_| !self.endless && self.runs > 1)),
            ("first win", self.first_winning_seed.map(|seed| format!("seed {seed}"))),
            ("score", spread(&self.score)),
            ("seconds", spread(&self.seconds)),
            ("turns", spread(&self.turns)),
            (
                "lost",
                self.lost_at_seconds
                    .as_ref()
                    .map(|when| format!("{}, at seconds {when}", counted(self.lost, "run"))),
            ),
            (
                "lost where",
                place(|loss| loss.x).zip(place(|loss| loss.y)).map(|(x, y)| format!("x {x}; y {y}")),
            ),
            ("unfinished", (self.unfinished > 0).then(|| counted(self.unfinished, "run"))),
            ("furthest", self.furthest.clone()),
            (
                "budget",
                Some(format!(
                    "{} s{}",
                    self.budget_seconds,
                    if self.budget_spent { ", all spent" } else { "" }
                )),
            ),
        ];
        for (name, value) in lines {
            value.iter().try_for_each(|value| write!(f, "\n  {name:<11} {value}"))?;
        }
        for (name, Damage { runs, per_second, .. }) in &self.damage {
            write!(
                f,
                "\n  damage      {:<14} {per_second:>6} a second, in {}",
                printable(name),
                counted(*runs, "run")
            )?;
        }
        if self.furthest.is_some() {
            write!(f, "\nNo win was found. A person, or a longer search, may still find one.")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_wilsons_tables() {
        assert_eq!(super::wilson(0, 20).map(|rate| (rate * 1000.0).round()), [0.0, 161.0]);
        assert_eq!(super::wilson(50, 100).map(|rate| (rate * 1000.0).round()), [404.0, 596.0]);
    }
}
