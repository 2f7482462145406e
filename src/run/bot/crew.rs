//! Bots in the seats of a run: in all of them for a proof, or beside people.

use super::{Bot, BotView, Budget, Hold, Script, Skill};
use crate::engine::digest::Digest;
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::Checked;
use crate::run::race::starting_gun;
use crate::run::{AnyRun, Input, Race, RecordedInput, Rules, Run, Setup, StepInput};
use std::any::Any;
use std::sync::Arc;

/// How far a racing bot gets ahead of the race when it has time to spare.
const LEAD_STEPS: u32 = 20 * TICKS_PER_SECOND;

/// The source of a seat's inputs when no person is in it.
#[derive(Clone)]
pub enum Pilot {
    Bot(Skill),
    Holds(Vec<Hold>),
}

pub trait SeatBot: Send {
    /// Its input for the run's next step, or `None` if the budget ran out first.
    fn decide(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> Option<RecordedInput>;

    /// Works on later steps. Returns false if there was nothing to do.
    fn think_ahead(&mut self, _run: &dyn AnyRun, _budget: &mut Budget) -> bool {
        false
    }

    fn has_given_up(&self) -> bool;
}

/// A bot gets a different seed from the run, or it could predict the run's random draws.
pub fn bot_rng(setup: &Setup, seat: usize) -> Rng {
    let seed = Digest::EMPTY.text("bot").number(setup.seed).value();
    Rng::new(seed.wrapping_add(seat as u64))
}

pub fn seat_bot<R: Rules>(
    checked: &Arc<Checked<R::Level>>,
    run: &dyn AnyRun,
    seat: usize,
    pilot: &Pilot,
) -> Box<dyn SeatBot> {
    let bot = match pilot {
        Pilot::Bot(skill) => R::bot(*skill, bot_rng(run.setup(), seat)),
        Pilot::Holds(holds) => Box::new(Script::of_seat(holds, seat)),
    };
    if !Race::<R>::is_wanted(run.setup()) {
        return Box::new(Teammate { seat, bot });
    }
    let mut lane = Run::new(checked.clone(), run.setup().of_seat(seat));
    for &input in run.lane(seat).inputs() {
        lane.step_recorded(input);
    }
    Box::new(Racer { lane, bot })
}

/// A bot that looks at the run itself.
struct Teammate<R: Rules> {
    seat: usize,
    bot: Box<dyn Bot<R>>,
}

impl<R: Rules> SeatBot for Teammate<R> {
    fn decide(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> Option<RecordedInput> {
        if run.active_seat().is_some_and(|active| active != self.seat) {
            return Some(RecordedInput::default());
        }
        let run: &Run<R> = (run as &dyn Any)
            .downcast_ref()
            .expect("a bot is given only runs of its own game");
        let input = self.bot.decide(&BotView::of_seat(run, self.seat), budget)?;
        Some(input.to_bytes())
    }

    fn has_given_up(&self) -> bool {
        self.bot.has_given_up()
    }
}

/// No racer can touch another, so a racing bot plays a copy of its lane ahead of time. Then a long
/// search does not hold up the people that it races.
struct Racer<R: Rules> {
    lane: Run<R>,
    bot: Box<dyn Bot<R>>,
}

impl<R: Rules> Racer<R> {
    fn step(&mut self, budget: &mut Budget) -> Option<()> {
        let input = match starting_gun(&self.lane) {
            Some(input) => input,
            None => self
                .bot
                .decide(&BotView::of(&self.lane), budget)?
                .to_bytes(),
        };
        self.lane.step_recorded(StepInput::solo(input));
        Some(())
    }
}

impl<R: Rules> SeatBot for Racer<R> {
    fn decide(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> Option<RecordedInput> {
        while !self.lane.is_over() && self.lane.steps() <= run.steps() {
            self.step(budget)?;
        }
        let input = self.lane.inputs().get(run.steps() as usize);
        Some(input.map_or_else(RecordedInput::default, |input| input.seats[0]))
    }

    fn think_ahead(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> bool {
        let has_work = !self.lane.is_over() && self.lane.steps() < run.steps() + LEAD_STEPS;
        if has_work {
            self.step(budget);
        }
        has_work
    }

    fn has_given_up(&self) -> bool {
        self.bot.has_given_up()
    }
}

struct Member {
    seat: usize,
    bot: Box<dyn SeatBot>,
    /// Its input for the next step, while the others are still thinking.
    decided: Option<RecordedInput>,
}

/// All the bots of one run.
#[derive(Default)]
pub struct Crew {
    members: Vec<Member>,
}

impl Crew {
    pub fn add(&mut self, seat: usize, bot: Box<dyn SeatBot>) {
        self.members.push(Member {
            seat,
            bot,
            decided: None,
        });
    }

    /// Returns whether every bot has its next input. If the budget ran out first, call again.
    pub fn decide(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> bool {
        for member in &mut self.members {
            if member.decided.is_none() {
                member.decided = member.bot.decide(run, budget);
            }
            if member.decided.is_none() {
                return false;
            }
        }
        true
    }

    /// What they have decided, with the other seats idle.
    pub fn take(&mut self) -> StepInput {
        let mut step = StepInput::IDLE;
        for member in &mut self.members {
            step.seats[member.seat] = member.decided.take().unwrap_or_default();
        }
        step
    }

    /// Returns false if none had anything to do.
    pub fn think_ahead(&mut self, run: &dyn AnyRun, budget: &mut Budget) -> bool {
        let mut has_worked = false;
        for member in &mut self.members {
            has_worked |= member.bot.think_ahead(run, budget);
        }
        has_worked
    }

    pub fn has_given_up(&self) -> bool {
        self.members.iter().all(|member| member.bot.has_given_up())
    }
}
