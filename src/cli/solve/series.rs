//! A bot's runs of one level, on consecutive seeds and on every core. It can be stopped and resumed.

use super::trial::{LiveTrial, Trial};
use crate::engine::math::Vec2;
use crate::run::{AnyLevel, AnyRun, Replay, Skill};
use crate::shell::Feat;
use indicatif::ProgressBar;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

#[derive(Clone)]
pub struct Plan<'a> {
    pub level: &'a dyn AnyLevel,
    pub feats: fn(&dyn AnyRun) -> Vec<Feat>,
    pub skill: Skill,
    pub first_seed: u64,
    pub runs: u32,
    pub stops_at_a_win: bool,
    pub max_ticks: u32,
    /// In a game of turns, plays to this many in place of the level's own limit.
    pub turns_allowed: Option<u32>,
    pub keeps_paths: bool,
    pub keeps_replay: bool,
    /// Places to measure the nearest approach to.
    pub goals: Vec<Vec2>,
}

impl Plan<'_> {
    pub fn is_endless(&self) -> bool {
        self.level.info().goals.is_endless()
    }
}

/// The least is the run to record: the highest score in an endless level, and then the lowest index.
type Rank = (Reverse<u32>, u32);

#[derive(Default)]
struct Results {
    /// By index. One that was cut short is replaced when it gets further.
    trials: BTreeMap<u32, Trial>,
    /// The earliest run that was cut short. Later ones start again, since a search takes much memory.
    paused: Option<LiveTrial>,
    best: Option<(Rank, Replay)>,
}

impl Results {
    fn is_finished(&self, index: u32) -> bool {
        self.trials.get(&index).is_some_and(|trial| !trial.is_cut_short())
    }
}

pub struct Series<'a> {
    pub plan: Plan<'a>,
    /// No run is wanted from this index on.
    end: u32,
    results: Results,
}

impl<'a> Series<'a> {
    pub fn new(plan: Plan<'a>) -> Self {
        Self { end: plan.runs, plan, results: Results::default() }
    }

    pub fn is_done(&self) -> bool {
        self.finished_in_a_row() == self.end
    }

    /// How many runs come before the first that has not been played out.
    fn finished_in_a_row(&self) -> u32 {
        let mut count = 0;
        while self.results.is_finished(count) {
            count += 1;
        }
        count
    }

    /// Every run that was begun, in order of seed.
    pub fn trials(&self) -> Vec<&Trial> {
        self.results.trials.values().collect()
    }

    /// The runs to take figures from. Those that ended while an earlier one was still going are left
    /// out, since they would tilt the figures towards quick runs.
    pub fn sample(&self) -> Vec<&Trial> {
        let mut trials = self.trials();
        let finished = self.finished_in_a_row();
        if self.plan.stops_at_a_win {
            // A search for one win is no sample, and any win will do.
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
        self.results.best.as_ref().map(|(_, replay)| replay)
    }

    pub fn has_paused_run(&self) -> bool {
        self.results.paused.is_some()
    }

    /// Frees its memory. The run starts again if the series is resumed.
    pub fn drop_paused_run(&mut self) {
        self.results.paused = None;
    }

    pub fn play_until(&mut self, deadline: Instant, bar: &ProgressBar) {
        let next = self.finished_in_a_row();
        bar.set_length(self.end.into());
        bar.set_position(next.into());
        let workers = Workers {
            plan: &self.plan,
            deadline,
            bar,
            next: AtomicU32::new(next),
            end: AtomicU32::new(self.end),
            results: Mutex::new(&mut self.results),
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(|| workers.work());
            }
        });
        self.end = workers.end.into_inner();
        self.results.trials.retain(|&index, _| index < self.end);
        self.results.paused.take_if(|paused| paused.index >= self.end);
    }
}

/// What the threads share.
struct Workers<'a> {
    plan: &'a Plan<'a>,
    deadline: Instant,
    bar: &'a ProgressBar,
    next: AtomicU32,
    end: AtomicU32,
    results: Mutex<&'a mut Results>,
}

impl Workers<'_> {
    fn work(&self) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let must_stop = || index >= self.end.load(Relaxed) || Instant::now() > self.deadline;
            if must_stop() {
                return;
            }
            if let Some(mut live) = self.start_or_resume(index) {
                let trial = live.play(self.plan, must_stop);
                self.store(trial, live);
            }
            self.bar.inc(1);
        }
    }

    /// `None` if that run has been played out already.
    fn start_or_resume(&self, index: u32) -> Option<LiveTrial> {
        let mut results = self.results.lock().unwrap();
        if results.is_finished(index) {
            return None;
        }
        let paused = results.paused.take_if(|paused| paused.index == index);
        drop(results);
        Some(paused.unwrap_or_else(|| LiveTrial::start(self.plan, index)))
    }

    fn store(&self, trial: Trial, live: LiveTrial) {
        let plan = self.plan;
        let index = live.index;
        let is_cut_short = trial.is_cut_short();
        // With nothing left to chance and a bot that makes no slips, other seeds would be the same run.
        let is_the_only_run = !is_cut_short && plan.skill == Skill::Expert && !live.run().depends_on_seed();
        if plan.stops_at_a_win && (trial.is_won() || is_the_only_run) {
            self.end.fetch_min(index + 1, Relaxed);
        }

        let mut results = self.results.lock().unwrap();
        let rank = (Reverse(if plan.is_endless() { trial.score } else { 0 }), index);
        let is_best = results.best.as_ref().is_none_or(|(best, _)| rank <= *best);
        if plan.keeps_replay && (plan.is_endless() || trial.is_won()) && is_best {
            results.best = Some((rank, Replay::of(live.run())));
        }
        let got_further = results.trials.get(&index).is_none_or(|before| trial.last.tick >= before.last.tick);
        if got_further {
            results.trials.insert(index, trial);
        }
        if is_cut_short && results.paused.as_ref().is_none_or(|paused| index < paused.index) {
            results.paused = Some(live);
        }
    }
}
