//! One run by a bot: `LiveTrial` plays it and can be paused, and `Trial` is its result.

use super::level_runs::Plan;
use crate::engine::math::Vec2;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::PLAYER_DIE;
use crate::run::bot::attempt::{Attempt, Ending, Limits};
use crate::run::{AnyRun, DamageDealt, Setup, StarGoal};
use std::collections::BTreeSet;

/// Only this many runs keep their path: a plot of more would be a blur.
const MAX_PATHS: u32 = 60;
const TICKS_PER_SAMPLE: u32 = 4;
const TICKS_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Sample {
    pub tick: u32,
    pub at: Option<Vec2>,
    pub life: f32,
}

impl Sample {
    fn of(run: &dyn AnyRun) -> Self {
        let status = run.status();
        Self {
            tick: run.tick(),
            at: status.player,
            life: status.life,
        }
    }
}

/// The closest that a run came to a goal.
#[derive(Clone, Copy)]
pub struct Approach {
    pub distance: f32,
    pub at: Vec2,
}

pub struct Trial {
    pub seed: u64,
    pub ending: Ending,
    /// As `Attempt` counts it.
    pub work: f64,
    pub last: Sample,
    pub score: u32,
    pub turns: Option<u32>,
    pub stars: u8,
    /// Empty unless the run was won.
    pub star_goals: Vec<StarGoal>,
    /// The progress of each win condition.
    pub progress: Vec<u32>,
    pub damage_dealt: Vec<DamageDealt>,
    /// The minutes that it lived into, and those of them in which it lost health or a life.
    pub minutes: usize,
    pub minutes_hurt: usize,
    pub deaths: Vec<Sample>,
    pub path: Vec<Sample>,
    pub nearest: Option<Approach>,
}

impl Trial {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }

    pub fn is_cut_short(&self) -> bool {
        self.ending == Ending::OutOfTime
    }
}

/// The deaths, path and nearest approach, collected while a run plays.
struct Trace {
    keeps_path: bool,
    life: f32,
    minutes_hurt: BTreeSet<u32>,
    deaths: Vec<Sample>,
    path: Vec<Sample>,
    nearest: Option<Approach>,
}

impl Trace {
    fn record_step(&mut self, run: &dyn AnyRun, goals: &[Vec2]) {
        let now = Sample::of(run);
        if now.life < self.life {
            self.minutes_hurt
                .insert(now.tick.div_ceil(TICKS_PER_MINUTE));
        }
        self.life = now.life;
        let death = run
            .named_events()
            .into_iter()
            .find(|event| event.kind == PLAYER_DIE);
        if let Some(death) = death {
            self.deaths.push(Sample {
                at: death.at,
                ..now
            });
        }
        let is_on_path =
            now.tick.is_multiple_of(TICKS_PER_SAMPLE) || death.is_some() || run.is_over();
        if self.keeps_path && is_on_path {
            self.path.push(now);
        }
        let Some(at) = now.at else { return };
        for &goal in goals {
            let distance = at.distance(goal);
            if self
                .nearest
                .is_none_or(|nearest| distance < nearest.distance)
            {
                self.nearest = Some(Approach { distance, at });
            }
        }
    }
}

pub struct LiveTrial {
    /// The run's index among the level's runs.
    pub index: u32,
    pub attempt: Attempt,
    trace: Trace,
}

impl LiveTrial {
    pub fn start(plan: &Plan, index: u32) -> Self {
        let seed = plan.first_setup.seed.wrapping_add(index.into());
        let limits = Limits {
            ticks: plan.max_ticks,
            turns: plan.turns_allowed,
        };
        let setup = Setup {
            seed,
            ..plan.first_setup.clone()
        };
        let attempt = Attempt::start(&*plan.level, plan.skill, setup, limits).within(plan.max_work);
        let trace = Trace {
            keeps_path: plan.keeps_paths && index < MAX_PATHS,
            life: attempt.run().status().life,
            minutes_hurt: BTreeSet::new(),
            deaths: Vec::new(),
            path: vec![Sample::of(attempt.run())],
            nearest: None,
        };
        Self {
            index,
            attempt,
            trace,
        }
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.attempt.run()
    }

    /// Plays until the run ends or must stop, and returns it as it is then. Call again to go on.
    pub fn play(&mut self, plan: &Plan, must_stop: impl Fn() -> bool) -> Trial {
        let record_step = |run: &dyn AnyRun| self.trace.record_step(run, &plan.goals);
        let ending = self.attempt.play(must_stop, record_step);
        self.to_trial(ending)
    }

    fn to_trial(&self, ending: Ending) -> Trial {
        let run = self.run();
        let star_goals = if ending == Ending::Won {
            run.star_goals()
        } else {
            Vec::new()
        };
        Trial {
            seed: run.setup().seed,
            ending,
            work: self.attempt.work(),
            last: Sample::of(run),
            score: run.status().score,
            turns: run.turns(),
            stars: run.stars(),
            star_goals,
            progress: run.goals().iter().map(|(_, count)| *count).collect(),
            damage_dealt: run.damage_dealt(),
            minutes: run.tick().div_ceil(TICKS_PER_MINUTE) as usize,
            minutes_hurt: self.trace.minutes_hurt.len(),
            deaths: self.trace.deaths.clone(),
            path: self.trace.path.clone(),
            nearest: self.trace.nearest,
        }
    }
}
