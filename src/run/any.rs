//! Levels, runs and bots with their game's types erased, so that commands and screens are written once.

use super::bot::Script;
use super::{
    Bot, BotView, Budget, Chart, DamageDealt, Hold, Loadout, NamedEvent, Outcome, RecordedInput,
    Rules, Run, RunStatus, Setup, Skill, StarGoal, Summary,
};
use crate::engine::digest::Digest;
use crate::engine::rng::Rng;
use crate::level::{Checked, Goal, LevelFormat, LevelInfo, Subject};
use std::any::Any;
use std::sync::Arc;

pub trait AnyRun: Any + Send {
    /// Takes one input in its recorded form.
    fn step_recorded(&mut self, input: RecordedInput);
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
    fn outcome(&self) -> Outcome;
    /// The game time in ticks.
    fn tick(&self) -> u32;
    /// Turns taken, in a game of turns.
    fn turns(&self) -> Option<u32>;
    /// The progress of each win condition, then of each lose condition.
    fn counts(&self) -> &[u32];
    fn hash(&self) -> u64;
    fn inputs(&self) -> &[RecordedInput];
    /// The low half of the hash at every `STEPS_PER_HASH` steps.
    fn hashes(&self) -> &[u32];

    fn steps(&self) -> u32 {
        self.inputs().len() as u32
    }

    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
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

/// The source of inputs when no person is playing.
#[derive(Clone)]
pub enum Pilot {
    Bot(Skill),
    Holds(Vec<Hold>),
}

pub trait AnyLevel: Send + Sync {
    fn info(&self) -> &LevelInfo;
    fn chart(&self) -> Chart;
    /// The kinds of unit or item that a condition on `event` can name.
    fn subjects(&self, event: &str) -> Vec<Subject>;
    /// The lose condition that counts turns, if there is one.
    fn turn_limit(&self) -> Option<&Goal>;
    fn start(&self, setup: Setup) -> Box<dyn AnyRun>;
    fn autoplay(&self, setup: Setup, pilot: Pilot) -> Box<dyn Autoplay>;
}

/// A run and its pilot.
pub trait Autoplay: Send {
    /// Takes one step and returns true, unless the budget runs out first. Call again to go on.
    fn advance(&mut self, budget: &mut Budget) -> bool;
    fn has_given_up(&self) -> bool;
    fn run(&self) -> &dyn AnyRun;

    /// Plays until the run ends or its clock reaches `tick`.
    fn play_until(&mut self, tick: u32) {
        while !self.run().is_over() && self.run().tick() < tick {
            self.advance(&mut Budget::slice());
        }
    }
}

/// A bot gets a different seed from the run, or it could predict the run's random draws.
pub fn bot_rng(setup: &Setup) -> Rng {
    Rng::new(Digest::EMPTY.text("bot").number(setup.seed).value())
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
        Box::new(Run::<R>::new(self.0.clone(), setup))
    }

    fn autoplay(&self, setup: Setup, pilot: Pilot) -> Box<dyn Autoplay> {
        let bot = match pilot {
            Pilot::Bot(skill) => R::bot(skill, bot_rng(&setup)),
            Pilot::Holds(holds) => Box::new(Script { holds }),
        };
        Box::new(Piloted {
            run: Run::new(self.0.clone(), setup),
            bot,
        })
    }
}

struct Piloted<R: Rules> {
    run: Run<R>,
    bot: Box<dyn Bot<R>>,
}

impl<R: Rules> Autoplay for Piloted<R> {
    fn advance(&mut self, budget: &mut Budget) -> bool {
        let Some(input) = self.bot.decide(&BotView::of(&self.run), budget) else {
            return false;
        };
        self.run.step(input);
        true
    }

    fn has_given_up(&self) -> bool {
        self.bot.has_given_up()
    }

    fn run(&self) -> &dyn AnyRun {
        &self.run
    }
}
