//! A bot's runs of one level, on consecutive seeds and on every core. It can be stopped and resumed.

use super::trial::{LiveTrial, Trial};
use super::workers::{Queue, Workers};
use crate::engine::math::Vec2;
use crate::run::{AnyLevel, Replay, Setup, Skill};
use indicatif::ProgressBar;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

#[derive(Clone)]
pub struct Plan {
    pub level: Arc<dyn AnyLevel>,
    pub skill: Skill,
    /// Each later run has the next seed.
    pub first_setup: Setup,
    pub runs: u32,
    pub stops_at_a_win: bool,
    pub max_ticks: u32,
    /// The budget, if it is one of work. No run may cost more, and none counts that begins once it is spent.
    pub max_work: f64,
    /// In a turn-based game, this replaces the level's own turn limit.
    pub turns_allowed: Option<u32>,
    pub keeps_paths: bool,
    pub keeps_replay: bool,
    /// Where the level's goals are. Each run notes how near it came to one.
    pub goals: Vec<Vec2>,
}

impl Plan {
    pub fn is_endless(&self) -> bool {
        self.level.info().goals.is_endless()
    }
}

/// Orders runs for `--record`, best first: by highest score in an endless level, then by lowest
/// index.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Reverse<u32>,
    index: u32,
}

pub struct LevelRuns {
    pub plan: Plan,
    /// Results by run index. A run that was cut short is replaced when a later try gets further.
    trials: BTreeMap<u32, Trial>,
    /// Every run with an index below this has finished.
    finished_prefix: u32,
    /// No run is wanted from this index on.
    end: u32,
    /// The earliest run that was cut short, kept so that it can resume. Later ones restart, since a
    /// paused search takes much memory.
    paused: Option<LiveTrial>,
    /// The best so far, and any earlier runs that would take its place if it turned out not to count.
    best: BTreeMap<Rank, Replay>,
}

impl LevelRuns {
    pub fn new(plan: Plan) -> Self {
        Self {
            end: plan.runs,
            plan,
            trials: BTreeMap::new(),
            finished_prefix: 0,
            paused: None,
            best: BTreeMap::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.finished_prefix >= self.end
    }

    fn is_finished(&self, index: u32) -> bool {
        self.trials
            .get(&index)
            .is_some_and(|trial| !trial.is_cut_short())
    }

    /// Every run that was begun, in order of seed.
    pub fn trials(&self) -> Vec<&Trial> {
        self.trials.values().collect()
    }

    /// The runs to take figures from. Those that ended while an earlier one was still going are left
    /// out, since they would tilt the figures towards quick runs.
    pub fn sample(&self) -> Vec<&Trial> {
        let mut trials = self.trials();
        let finished = self.finished_prefix;
        if self.plan.stops_at_a_win {
            // A search for one win gives no statistics, so any finished run will do.
            trials.retain(|trial| !trial.is_cut_short());
        } else if self.plan.is_endless() && finished == 0 {
            // A bot may never lose, and its scores so far are better than none.
            trials.retain(|trial| trial.last.tick > 0);
        } else {
            trials.truncate(finished as usize);
        }
        trials
    }

    /// The first win, or the best run of an endless level.
    pub fn replay(&self) -> Option<&Replay> {
        self.best.values().next()
    }

    pub fn has_paused_run(&self) -> bool {
        self.paused.is_some()
    }

    /// Frees the paused run's memory. That run restarts if the level is resumed.
    pub fn drop_paused_run(&mut self) {
        self.paused = None;
    }

    fn start_workers(&mut self, deadline: Option<Instant>, bar: &ProgressBar) -> Workers {
        let later = self
            .trials
            .range(self.finished_prefix..)
            .map(|(&index, _)| index);
        let skipped = later.filter(|&index| self.is_finished(index)).collect();
        bar.set_length(self.end.into());
        Workers::start(Queue {
            plan: self.plan.clone(),
            next: self.finished_prefix.into(),
            end: self.end.into(),
            skipped,
            paused: Mutex::new(self.paused.take()),
            deadline,
        })
    }

    /// Tells runs to stop at `deadline`, and abandons any that is still going at `give_up_at`.
    pub fn play_until(&mut self, deadline: Instant, give_up_at: Instant, bar: &ProgressBar) {
        let mut workers = self.start_workers(Some(deadline), bar);
        while !self.is_done() {
            bar.set_position(self.finished_prefix.into());
            let Some((trial, live)) = workers.next_result(Some(give_up_at)) else {
                break;
            };
            self.store(trial, live);
            workers.end_at(self.end);
        }
    }

    /// Plays until it is done or the plan's work is spent. The runs are counted in order of seed, so the
    /// result is the same on any number of cores, however busy they are.
    pub fn play_within_work(&mut self, bar: &ProgressBar) {
        let mut workers = self.start_workers(None, bar);
        let mut counted = 0;
        let mut work = 0.0;
        while counted < self.end && work < self.plan.max_work {
            bar.set_position(counted.into());
            if let Some(trial) = self.trials.get(&counted) {
                work += trial.work;
                counted += 1;
            } else if let Some((trial, live)) = workers.next_result(None) {
                self.store(trial, live);
                workers.end_at(self.end);
            } else {
                break;
            }
        }
        workers.end_at(0);
        self.trials.retain(|&index, _| index < counted);
        self.best.retain(|rank, _| rank.index < counted);
        self.finished_prefix = self.finished_prefix.min(counted);
        self.paused = None;
    }

    fn store(&mut self, trial: Trial, live: LiveTrial) {
        let index = live.index;
        if index >= self.end {
            return;
        }
        let is_cut_short = trial.is_cut_short();
        if self.plan.stops_at_a_win && (trial.is_won() || live.attempt.stands_for_every_seed()) {
            self.end = index + 1;
            self.trials.retain(|&other, _| other <= index);
            if self
                .paused
                .as_ref()
                .is_some_and(|paused| paused.index > index)
            {
                self.paused = None;
            }
        }
        self.keep_replay_if_best(&trial, &live);
        let is_furthest = self
            .trials
            .get(&index)
            .is_none_or(|stored| trial.last.tick >= stored.last.tick);
        if is_furthest {
            self.trials.insert(index, trial);
        }
        while self.is_finished(self.finished_prefix) {
            self.finished_prefix += 1;
        }
        let is_earliest = self
            .paused
            .as_ref()
            .is_none_or(|paused| index < paused.index);
        if is_cut_short && is_earliest {
            self.paused = Some(live);
        }
    }

    fn keep_replay_if_best(&mut self, trial: &Trial, live: &LiveTrial) {
        let is_endless = self.plan.is_endless();
        let score = if is_endless { trial.score } else { 0 };
        let rank = Rank {
            score: Reverse(score),
            index: live.index,
        };
        let is_outdone = |by: &Rank, rank: &Rank| by < rank && by.index <= rank.index;
        let is_best = !self.best.keys().any(|other| is_outdone(other, &rank));
        if self.plan.keeps_replay && (is_endless || trial.is_won()) && is_best {
            self.best.retain(|other, _| !is_outdone(&rank, other));
            self.best.insert(rank, Replay::of(live.run()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_of_work_counts_the_same_runs_as_playing_them_one_by_one() {
        let level = crate::games::catalogue().built_in("flappy/4-jaws").unwrap();
        let mut plan = Plan {
            level: level.rules,
            skill: Skill::Novice,
            first_setup: Setup::seeded(1),
            runs: 1000,
            stops_at_a_win: false,
            max_ticks: 10_000,
            max_work: f64::INFINITY,
            turns_allowed: None,
            keeps_paths: false,
            keeps_replay: false,
            goals: Vec::new(),
        };
        let work_of = |index| LiveTrial::start(&plan, index).play(&plan, || false).work;
        let works: Vec<f64> = (0..20).map(work_of).collect();
        let all: f64 = works.iter().sum();
        for (max_work, finished, begun) in [(all - works[19] / 2.0, 20, 20), (works[0] / 2.0, 0, 1)]
        {
            plan.max_work = max_work;
            let mut runs = LevelRuns::new(plan.clone());
            runs.play_within_work(&ProgressBar::hidden());
            assert_eq!(
                (runs.sample().len(), runs.trials().len()),
                (finished, begun)
            );
            assert!(!runs.is_done());
        }
    }
}
