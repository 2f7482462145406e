//! What a bot is, and all that it is allowed to know.

pub mod attempt;
pub mod crew;
pub mod search;
pub mod steering;

use super::{Input, RecordedInput, Rules, Run, RunState};
use crate::engine::MAX_PLAYERS;
use crate::engine::action::Action;
use crate::engine::rng::Rng;
use crate::level::{Checked, Goal};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// A person's reaction time: 250 ms.
pub const NOVICE_REACTION_TICKS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Presses anything
    Random,
    /// Reacts in a quarter of a second, and makes mistakes
    Novice,
    /// Reacts at once, and looks ahead
    Expert,
}

pub trait Bot<R: Rules>: Send {
    /// The next input, or `None` if the budget ran out first. The answer never depends on how the
    /// thinking was sliced.
    fn decide(&mut self, view: &BotView<R>, budget: &mut Budget) -> Option<R::Input>;

    /// Whether the bot has run out of things to try. It still answers, with idle inputs.
    fn has_given_up(&self) -> bool {
        false
    }
}

/// How many steps a bot may simulate before it returns. The browser has no threads, so a search
/// must be able to pause and resume.
pub struct Budget {
    steps: u32,
    /// A bot that cannot pause may overspend.
    spent: u32,
}

impl Budget {
    /// A budget of about a millisecond in the lighter games.
    pub fn slice() -> Self {
        Self::of(10_000)
    }

    pub fn of(steps: u32) -> Self {
        Self { steps, spent: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.steps
    }
}

/// A bot's view of a run: what is on the screen, and the rules, but neither the seed nor the generator.
pub struct BotView<'a, R: Rules> {
    checked: &'a Checked<R::Level>,
    now: &'a RunState<R>,
    seat: usize,
}

impl<'a, R: Rules> BotView<'a, R> {
    pub fn of(run: &'a Run<R>) -> Self {
        Self::of_seat(run, 0)
    }

    pub fn of_seat(run: &'a Run<R>, seat: usize) -> Self {
        Self {
            checked: run.checked(),
            now: run.now(),
            seat,
        }
    }

    /// The seat that the bot plays in.
    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn level(&self) -> &'a R::Level {
        &self.checked.level
    }

    pub fn state(&self) -> &'a R {
        self.now.state()
    }

    pub fn tick(&self) -> u32 {
        self.now.tick()
    }

    /// The win conditions that `state` has not met, each with how many more it needs.
    pub fn wants(&self, state: &RunState<R>) -> impl Iterator<Item = (&'a Goal, u32)> {
        let goals = &self.checked.info.goals;
        goals
            .win
            .iter()
            .zip(state.counts())
            .map(|(goal, &count)| (goal, goal.target.saturating_sub(count)))
            .filter(|&(_, needed)| needed > 0)
    }

    /// The lose conditions, each with its count at `state`.
    pub fn limits(&self, state: &RunState<R>) -> impl Iterator<Item = (&'a Goal, u32)> {
        let goals = &self.checked.info.goals;
        let lose_counts = &state.counts()[goals.win.len()..];
        goals.lose.iter().zip(lose_counts.iter().copied())
    }

    /// Clones the current state for lookahead, reseeded from the bot's own generator.
    pub fn imagine(&self, rng: &mut Rng) -> RunState<R> {
        self.now.reseeded(rng.bits())
    }

    /// Steps an imagined state through the real rules, and returns what happened. Every seat is
    /// imagined to do as the bot would.
    pub fn try_step(
        &self,
        state: &mut RunState<R>,
        input: R::Input,
        budget: &mut Budget,
    ) -> Vec<R::Event> {
        let mut events = Vec::new();
        let inputs = [input; MAX_PLAYERS];
        state.step(self.checked, &inputs[..state.players()], &mut events);
        budget.spent = budget.spent.saturating_add(1);
        events
    }
}

/// A delay line that gives the novice bot its reaction time: what goes in comes out
/// `NOVICE_REACTION_TICKS` later.
pub struct Delayed<T> {
    queue: VecDeque<T>,
}

impl<T> Default for Delayed<T> {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
        }
    }
}

impl<T> Delayed<T> {
    /// What has been put in and has not yet come out, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = &T> {
        self.queue.iter()
    }

    pub fn pass(&mut self, newest: T) -> Option<T> {
        self.queue.push_back(newest);
        if self.queue.len() > NOVICE_REACTION_TICKS as usize {
            self.queue.pop_front()
        } else {
            None
        }
    }
}

/// The `random` bot of a game in real time: mashes the controls, changing its mind every few ticks.
pub struct ButtonMasher {
    rng: Rng,
    held: RecordedInput,
}

impl ButtonMasher {
    pub fn new(rng: Rng) -> Self {
        Self { rng, held: [0; 4] }
    }
}

impl<R: Rules> Bot<R> for ButtonMasher {
    fn decide(&mut self, _: &BotView<R>, _: &mut Budget) -> Option<R::Input> {
        if self.rng.one_in(10) {
            self.held = (self.rng.bits() as u32).to_le_bytes();
        }
        Some(R::Input::from_bytes(self.held))
    }
}

/// An action held over a range of ticks, counting from 1.
#[derive(Clone, Debug)]
pub struct Hold {
    pub seat: usize,
    pub action: Action,
    pub ticks: RangeInclusive<u32>,
}

/// Plays what `simulate --hold` asks for.
struct Script {
    holds: Vec<Hold>,
}

impl Script {
    fn of_seat(holds: &[Hold], seat: usize) -> Self {
        let own = holds.iter().filter(|hold| hold.seat == seat);
        Self {
            holds: own.cloned().collect(),
        }
    }
}

impl<R: Rules> Bot<R> for Script {
    fn decide(&mut self, view: &BotView<R>, _: &mut Budget) -> Option<R::Input> {
        let tick = view.tick() + 1;
        let held = self.holds.iter().filter(|hold| hold.ticks.contains(&tick));
        Some(R::Input::holding(held.map(|hold| hold.action).collect()))
    }
}
