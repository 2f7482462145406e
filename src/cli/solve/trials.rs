//! Plays a bot's runs on every core, until they are done or the time is up.

use crate::engine::math::Vec2;
use crate::level::PLAYER_DIE;
use crate::run::{AnyLevel, AnyRun, Budget, Outcome, Pilot, Replay, Setup, Skill, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use std::cmp::Reverse;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

/// A plot of more would be a blur.
const MOST_PATHS: u32 = 60;
const TICKS_A_SAMPLE: u32 = 4;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub level: &'a dyn AnyLevel,
    pub skill: Skill,
    pub first_seed: u64,
    pub runs: u32,
    pub stops_at_a_win: bool,
    pub most_ticks: u32,
    /// In a game of turns, plays to this many in place of the level's own limit.
    pub turns_allowed: Option<u32>,
    pub deadline: Instant,
    pub keeps_paths: bool,
    /// Places to measure the nearest approach to.
    pub goals: &'a [Vec2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    /// It reached the limit of ticks.
    Unfinished,
    /// The bot's search found no way on.
    Stuck,
    OutOfTime,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub tick: u32,
    pub at: Option<Vec2>,
    pub life: f32,
}

pub struct Trial {
    pub seed: u64,
    pub ending: Ending,
    pub last: Sample,
    pub score: u32,
    pub turns: Option<u32>,
    /// The progress of each win condition.
    pub progress: Vec<u32>,
    pub tallies: Vec<Tally>,
    pub deaths: Vec<Sample>,
    pub path: Vec<Sample>,
    /// The least distance to a goal, and where that was.
    pub nearest: Option<(f32, Vec2)>,
}

fn sample(run: &dyn AnyRun) -> Sample {
    Sample { tick: run.tick(), at: run.status().player, life: run.status().life }
}

impl Plan<'_> {
    /// The trials in order of seed, and the replay of the first win, or of an endless level's best run.
    pub fn play(&self) -> (Vec<Trial>, Option<Replay>) {
        let (next, end) = (AtomicU32::new(0), AtomicU32::new(self.runs));
        let (trials, best) = (Mutex::new(Vec::new()), Mutex::new(None));
        let (bar, endless) = (self.progress_bar(), self.level.info().goals.is_endless());
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_wanted = || index < end.load(Relaxed);
                if !is_wanted() || index > 0 && Instant::now() > self.deadline {
                    break;
                }
                let trial = self.play_one(index, is_wanted, |trial, run| {
                    // With nothing left to chance and a bot that makes no slips, other seeds would be the same run.
                    let is_the_only_run = self.skill == Skill::Expert && !run.depends_on_seed();
                    if self.stops_at_a_win && (trial.ending == Ending::Won || is_the_only_run) {
                        end.fetch_min(index + 1, Relaxed);
                    }
                    let (rank, mut best) =
                        ((Reverse(if endless { trial.score } else { 0 }), index), best.lock().unwrap());
                    if (endless || trial.ending == Ending::Won)
                        && best.as_ref().is_none_or(|(other, _)| rank < *other)
                    {
                        *best = Some((rank, Replay::of(run)));
                    }
                });
                trials.lock().unwrap().push((index, trial));
                bar.inc(1);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
        bar.finish_and_clear();

        let mut trials = trials.into_inner().unwrap();
        trials.retain(|(index, _)| *index < end.load(Relaxed));
        trials.sort_by_key(|(index, _)| *index);
        (
            trials.into_iter().map(|(_, trial)| trial).collect(),
            best.into_inner().unwrap().map(|(_, replay)| replay),
        )
    }

    /// Drawn on standard error, and only on a terminal.
    fn progress_bar(&self) -> ProgressBar {
        let seconds = self.deadline.saturating_duration_since(Instant::now()).as_secs_f64().round();
        let template = if self.stops_at_a_win {
            "{spinner} {pos} runs, {elapsed} of {msg}"
        } else {
            "{bar:30} {pos}/{len} runs, {elapsed} of {msg}"
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar =
            ProgressBar::new(self.runs.into()).with_style(style).with_message(format!("at most {seconds}s"));
        bar.enable_steady_tick(std::time::Duration::from_millis(120));
        bar
    }

    fn play_one(
        &self,
        index: u32,
        is_wanted: impl Fn() -> bool,
        at_the_end: impl FnOnce(&Trial, &dyn AnyRun),
    ) -> Trial {
        let seed = self.first_seed.wrapping_add(index.into());
        let setup = Setup { no_damage: self.turns_allowed.is_some(), ..Setup::seeded(seed) };
        let mut autoplay = self.level.autoplay(setup, Pilot::Bot(self.skill));
        let (mut deaths, mut path, mut nearest) =
            (Vec::new(), vec![sample(autoplay.run())], None::<(f32, Vec2)>);
        let ending = loop {
            let run = autoplay.run();
            let out_of_turns =
                self.turns_allowed.is_some() && run.turns() >= self.turns_allowed && run.status().settled;
            match run.outcome() {
                Outcome::Won => break Ending::Won,
                Outcome::Lost => break Ending::Lost,
                _ if run.tick() >= self.most_ticks || out_of_turns => break Ending::Unfinished,
                _ if autoplay.has_given_up() => break Ending::Stuck,
                _ if Instant::now() > self.deadline || !is_wanted() => break Ending::OutOfTime,
                _ if !autoplay.advance(&mut Budget::slice()) => continue,
                _ => {}
            }
            let (run, now) = (autoplay.run(), sample(autoplay.run()));
            let died = run.facts().into_iter().find(|fact| fact.kind == PLAYER_DIE);
            deaths.extend(died.map(|fact| Sample { at: fact.at, ..now }));
            if self.keeps_paths
                && index < MOST_PATHS
                && (now.tick.is_multiple_of(TICKS_A_SAMPLE) || died.is_some() || run.is_over())
            {
                path.push(now);
            }
            for (at, goal) in now.at.into_iter().flat_map(|at| self.goals.iter().map(move |&goal| (at, goal)))
            {
                nearest = nearest
                    .filter(|nearest| nearest.0 <= at.distance(goal))
                    .or(Some((at.distance(goal), at)));
            }
        };
        let run = autoplay.run();
        let progress = run.goals().iter().map(|goal| goal.1).collect();
        let trial = Trial {
            seed,
            tallies: run.tallies(),
            ending,
            last: sample(run),
            score: run.status().score,
            turns: run.turns(),
            progress,
            deaths,
            path,
            nearest,
        };
        at_the_end(&trial, run);
        trial
    }
}
