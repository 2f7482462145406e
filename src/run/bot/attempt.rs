//! A bot's attempt to win a level on one seed. It plays for as long as it is allowed, and can go on later.

use super::{Budget, Skill};
use crate::run::{AnyLevel, AnyRun, Autoplay, Outcome, Pilot, Setup};

/// How many steps a bot may simulate between looks at the clock. It is low because steps in a
/// crowded level are slow.
const STEPS_PER_SLICE: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    /// The run reached the limit of ticks or turns.
    Unfinished,
    /// The bot's search found no way on.
    Stuck,
    /// The caller's time ran out, and the attempt can be resumed; or it has done all the work that it may.
    OutOfTime,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub ticks: u32,
    /// In a turn-based game, this replaces the level's own turn limit.
    pub turns: Option<u32>,
}

pub struct Attempt {
    autoplay: Autoplay,
    skill: Skill,
    limits: Limits,
    /// What it has cost so far, and may cost, in seconds of `Rules::step_nanoseconds`.
    work: f64,
    max_work: f64,
}

impl Attempt {
    pub fn start(level: &dyn AnyLevel, skill: Skill, setup: Setup, limits: Limits) -> Self {
        let setup = Setup {
            no_damage: limits.turns.is_some(),
            ..setup
        };
        Self {
            autoplay: level.autoplay(setup, Pilot::Bot(skill)),
            skill,
            limits,
            work: 0.0,
            max_work: f64::INFINITY,
        }
    }

    pub fn within(self, max_work: f64) -> Self {
        Self { max_work, ..self }
    }

    pub fn work(&self) -> f64 {
        self.work
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.autoplay.run()
    }

    /// Plays until the run ends or the caller's time is spent. `on_step` sees the run after each step.
    pub fn play(
        &mut self,
        is_out_of_time: impl Fn() -> bool,
        mut on_step: impl FnMut(&dyn AnyRun),
    ) -> Ending {
        loop {
            if let Some(ending) = self.ending() {
                return ending;
            }
            if self.work >= self.max_work || is_out_of_time() {
                return Ending::OutOfTime;
            }
            let mut budget = Budget::of(STEPS_PER_SLICE);
            let has_stepped = self.autoplay.advance(&mut budget);
            let steps = f64::from(budget.spent) + self.run().setup().players as f64;
            self.work += steps * f64::from(self.run().step_nanoseconds()) * 1e-9;
            if has_stepped {
                on_step(self.run());
            }
        }
    }

    /// Whether every other seed would give the same run: it has ended without a random draw, and
    /// the expert bot makes no random mistakes.
    pub fn stands_for_every_seed(&self) -> bool {
        self.ending().is_some() && self.skill == Skill::Expert && !self.run().depends_on_seed()
    }

    fn ending(&self) -> Option<Ending> {
        let run = self.run();
        let is_out_of_turns =
            self.limits.turns.is_some() && run.turns() >= self.limits.turns && run.status().settled;
        match run.outcome() {
            Outcome::Won => Some(Ending::Won),
            Outcome::Lost => Some(Ending::Lost),
            _ if run.tick() >= self.limits.ticks || is_out_of_turns => Some(Ending::Unfinished),
            _ if self.autoplay.has_given_up() => Some(Ending::Stuck),
            _ => None,
        }
    }
}
