//! Levels, runs and bots with their game's types erased, so that commands and screens are written once.

use super::bot::crew::{SeatBot, seat_bot};
use super::{
    Budget, Chart, Crew, DamageDealt, Loadout, NamedEvent, Outcome, Pilot, Race, Rules, Run,
    RunStatus, SeatStatus, Setup, StarGoal, StepInput, Summary, Teamplay, places,
};
use crate::level::{Checked, Goal, LevelFormat, LevelInfo, Subject};
use std::any::Any;
use std::sync::Arc;

pub trait AnyRun: Any + Send {
    /// Live play goes through the recorded form too, so nothing can happen that a replay would miss.
    fn step_recorded(&mut self, input: StepInput);
    /// Returns to how things were after `step` steps, and forgets the inputs since.
    fn back_to(&mut self, step: u32);
    /// Where rewinding by `steps`, or by one turn in a game of turns, would lead. `None` at the limit.
    fn rewind_target(&self, steps: u32) -> Option<u32>;
    /// The events of the last step.
    fn named_events(&self) -> Vec<NamedEvent<'_>>;
    /// Marks the run as assisted, so that it sets no record.
    fn mark_assisted(&mut self);
    fn is_assisted(&self) -> bool;
    /// Whether rewinding is part of playing this level, and so is no assist.
    fn has_free_undo(&self) -> bool;
    /// False if nothing has been left to chance so far, so that any seed would have given this run.
    fn depends_on_seed(&self) -> bool;
    fn info(&self) -> &LevelInfo;
    /// The revision of this build's rules. The setup says whether the run uses an older one.
    fn revision(&self) -> u32;
    fn setup(&self) -> &Setup;
    fn reward(&self) -> u32;
    fn used_up(&self) -> Loadout;
    fn has_found_secret(&self) -> bool;
    /// The goals for a win's second and third stars, and whether each is met so far.
    fn star_goals(&self) -> Vec<StarGoal>;
    /// The stars earned, from 0 to 3.
    fn stars(&self) -> u8;
    fn damage_dealt(&self) -> Vec<DamageDealt>;
    fn status(&self) -> RunStatus;
    fn teamplay(&self) -> Teamplay;
    fn seats(&self) -> Vec<SeatStatus>;
    /// Whose turn it is, while only one seat's input counts.
    fn active_seat(&self) -> Option<usize>;
    /// The run that a seat plays in: its own in a race, or else this one.
    fn lane(&self, seat: usize) -> &dyn AnyRun;
    fn outcome(&self) -> Outcome;
    /// The game time in ticks.
    fn tick(&self) -> u32;
    /// Turns taken, in a game of turns.
    fn turns(&self) -> Option<u32>;
    /// The progress of each win condition, then of each lose condition.
    fn counts(&self) -> &[u32];
    fn hash(&self) -> u64;
    /// As `Rules::step_nanoseconds`.
    fn step_nanoseconds(&self) -> u32;
    /// `other` must be a run of the same level and setup.
    fn become_copy_of(&mut self, other: &dyn AnyRun);
    fn inputs(&self) -> &[StepInput];
    /// The low half of the hash at every `STEPS_PER_HASH` steps.
    fn hashes(&self) -> &[u32];

    fn steps(&self) -> u32 {
        self.inputs().len() as u32
    }

    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }

    /// Whether there are several players, and they play against each other.
    fn is_contest(&self) -> bool {
        let setup = self.setup();
        setup.players > 1 && (setup.duel || self.teamplay().is_race())
    }

    /// Of those who are level, the first.
    fn leading_seat(&self) -> usize {
        let places = places(&self.seats());
        places.iter().position(|&place| place == 0).unwrap_or(0)
    }

    /// Each win condition with its progress.
    fn goals(&self) -> Vec<(&Goal, u32)> {
        with_progress(&self.info().goals.win, self.counts())
    }

    /// Each lose condition with its progress.
    fn limits(&self) -> Vec<(&Goal, u32)> {
        let goals = &self.info().goals;
        with_progress(&goals.lose, &self.counts()[goals.win.len()..])
    }

    fn summary(&self) -> Summary {
        Summary {
            game: self.info().game.into(),
            level: self.info().id.clone(),
            seed: self.setup().seed,
            ticks: self.tick(),
            outcome: self.outcome(),
            score: self.status().score,
            hash: format!("{:016x}", self.hash()),
        }
    }
}

/// Each condition with its count, which stops at its target.
fn with_progress<'a>(goals: &'a [Goal], counts: &[u32]) -> Vec<(&'a Goal, u32)> {
    goals
        .iter()
        .zip(counts)
        .map(|(goal, &count)| (goal, count.min(goal.target)))
        .collect()
}

pub trait AnyLevel: Send + Sync {
    fn info(&self) -> &LevelInfo;
    fn chart(&self) -> Chart;
    /// The kinds of unit or item that a condition on `event` can name.
    fn subjects(&self, event: &str) -> Vec<Subject>;
    /// The lose condition that counts turns, if there is one.
    fn turn_limit(&self) -> Option<&Goal>;
    fn start(&self, setup: Setup) -> Box<dyn AnyRun>;
    fn teamplay(&self) -> Teamplay;
    /// A bot that takes over a seat of `run`, which must be a run of this level.
    fn seat_bot(&self, run: &dyn AnyRun, seat: usize, pilot: &Pilot) -> Box<dyn SeatBot>;

    /// A run with this pilot in every seat.
    fn autoplay(&self, setup: Setup, pilot: Pilot) -> Autoplay {
        let run = self.start(setup);
        let mut crew = Crew::default();
        for seat in 0..run.setup().players {
            crew.add(seat, self.seat_bot(&*run, seat, &pilot));
        }
        Autoplay { run, crew }
    }
}

/// A run and the bots that play it.
pub struct Autoplay {
    run: Box<dyn AnyRun>,
    crew: Crew,
}

impl Autoplay {
    /// Takes one step and returns true, unless the budget runs out first. Call again to go on.
    pub fn advance(&mut self, budget: &mut Budget) -> bool {
        if !self.crew.decide(&*self.run, budget) {
            return false;
        }
        self.run.step_recorded(self.crew.take());
        true
    }

    pub fn has_given_up(&self) -> bool {
        self.crew.has_given_up()
    }

    pub fn run(&self) -> &dyn AnyRun {
        &*self.run
    }

    /// Plays until the run ends or its clock reaches `tick`.
    pub fn play_until(&mut self, tick: u32) {
        while !self.run.is_over() && self.run.tick() < tick {
            self.advance(&mut Budget::slice());
        }
    }
}

pub struct Compiled<R: Rules>(pub Arc<Checked<R::Level>>);

impl<R: Rules> AnyLevel for Compiled<R> {
    fn info(&self) -> &LevelInfo {
        &self.0.info
    }

    fn chart(&self) -> Chart {
        R::chart(&self.0.level)
    }

    fn subjects(&self, event: &str) -> Vec<Subject> {
        self.0.level.subjects(event).unwrap_or_default()
    }

    fn turn_limit(&self) -> Option<&Goal> {
        let limits = &self.0.info.goals.lose;
        limits.iter().find(|limit| Some(limit.kind.name) == R::TURN)
    }

    fn start(&self, setup: Setup) -> Box<dyn AnyRun> {
        if Race::<R>::is_wanted(&setup) {
            Box::new(Race::<R>::new(self.0.clone(), setup))
        } else {
            Box::new(Run::<R>::new(self.0.clone(), setup))
        }
    }

    fn teamplay(&self) -> Teamplay {
        R::TEAMPLAY
    }

    fn seat_bot(&self, run: &dyn AnyRun, seat: usize, pilot: &Pilot) -> Box<dyn SeatBot> {
        seat_bot::<R>(&self.0, run, seat, pilot)
    }
}
