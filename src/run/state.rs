//! One instant of a run: the game's state, the generator, the clock and the progress of each
//! condition. This is the only place that calls `Rules::step`.

use super::{NamedEvent, Outcome, Rules, RunStatus, Setup};
use crate::engine::digest::Digest;
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{Checked, Goal, Goals, SCORE, SECOND};

/// The time that all of a run's players have between them, so that every run fits in a replay.
pub const MAX_HOURS: u32 = 24;
const SECONDS_PER_HOUR: u32 = 3600;

/// A run is over after this many.
pub const fn max_steps(players: usize) -> u32 {
    MAX_HOURS * SECONDS_PER_HOUR * TICKS_PER_SECOND / players as u32
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunState<R> {
    state: R,
    rng: Rng,
    status: RunStatus,
    players: usize,
    /// Inputs taken so far. It runs ahead of `tick` by the steps spent on choices.
    steps: u32,
    tick: u32,
    /// A count for each win condition, then for each lose condition.
    counts: Vec<u32>,
    /// All counted events so far.
    event_digest: Digest,
    outcome: Outcome,
    limits_apply: bool,
    /// The score that the last step added, for the `score` event.
    gained_score: u32,
    /// Whether the last step began a new second, for the `second` event.
    began_second: bool,
}

impl<R: Rules> RunState<R> {
    pub(super) fn start(checked: &Checked<R::Level>, setup: &Setup) -> Self {
        let mut rng = Rng::new(setup.seed);
        let state = R::start(&checked.level, setup, &mut rng);
        Self {
            status: state.status(&checked.level),
            state,
            rng,
            players: setup.players,
            steps: 0,
            tick: 0,
            counts: all_conditions(&checked.info.goals)
                .map(|goal| goal.head_start)
                .collect(),
            event_digest: Digest::EMPTY,
            outcome: Outcome::Running,
            limits_apply: !(setup.no_damage && R::TURN.is_some()),
            gained_score: 0,
            began_second: false,
        }
    }

    /// Replaces `events` with those of this step. A run ends once: after that, steps do nothing.
    pub(super) fn step(
        &mut self,
        checked: &Checked<R::Level>,
        inputs: &[R::Input],
        events: &mut Vec<R::Event>,
    ) {
        events.clear();
        self.gained_score = 0;
        self.began_second = false;
        if self.outcome != Outcome::Running {
            return;
        }
        let before = self.status;
        self.state
            .step(&checked.level, inputs, &mut self.rng, events);
        self.status = self.state.status(&checked.level);
        self.steps += 1;
        self.gained_score = self.status.score.saturating_sub(before.score);
        if !before.time_stopped {
            self.tick += 1;
            self.began_second = self.tick.is_multiple_of(TICKS_PER_SECOND);
        }
        let goals = &checked.info.goals;
        for event in self.named_events(&checked.level, events) {
            if event.kind.is_counted() {
                self.count(goals, &event);
            }
        }
        if self.judge(goals) == Outcome::Won {
            let spare_turns = self.spare_turns(goals);
            self.state.on_goals_met(&checked.level, spare_turns);
            self.status = self.state.status(&checked.level);
        }
        self.outcome = self.judge(goals);
        if self.outcome == Outcome::Running && self.steps >= max_steps(self.players) {
            self.outcome = Outcome::Lost;
        }
    }

    /// Ends a run that is still going as lost.
    pub(super) fn give_up(&mut self) {
        if self.outcome == Outcome::Running {
            self.outcome = Outcome::Lost;
        }
    }

    fn spare_turns(&self, goals: &Goals) -> u32 {
        let lose_counts = &self.counts[goals.win.len()..];
        for (limit, &used) in goals.lose.iter().zip(lose_counts) {
            if Some(limit.kind.name) == R::TURN {
                return limit.target.saturating_sub(used);
            }
        }
        0
    }

    /// The last step's `events` by name, and the events that every game has.
    pub(super) fn named_events<'a>(
        &self,
        level: &'a R::Level,
        events: &'a [R::Event],
    ) -> impl Iterator<Item = NamedEvent<'a>> + use<'a, R> {
        let score =
            (self.gained_score > 0).then(|| NamedEvent::new(SCORE).amount(self.gained_score));
        let second = self.began_second.then(|| NamedEvent::new(SECOND));
        events
            .iter()
            .map(|event| R::name_event(event, level))
            .chain(score)
            .chain(second)
    }

    fn count(&mut self, goals: &Goals, event: &NamedEvent) {
        self.event_digest = self
            .event_digest
            .text(event.kind.name)
            .text(event.name.unwrap_or_default())
            .point(event.at.unwrap_or_default())
            .number(event.count().into());
        for (goal, count) in all_conditions(goals).zip(&mut self.counts) {
            if goal.counts(event.kind.name, event.name) {
                *count = count.saturating_add(event.count());
            }
        }
    }

    fn judge(&self, goals: &Goals) -> Outcome {
        let (win_counts, lose_counts) = self.counts.split_at(goals.win.len());
        let limits_to_lose = if goals.lose_on_any {
            1
        } else {
            goals.lose.len().max(1)
        };
        let over_limit = self.limits_apply && count_met(&goals.lose, lose_counts) >= limits_to_lose;
        if !self.status.settled {
            Outcome::Running
        } else if self.status.is_forfeit {
            Outcome::Lost
        } else if !goals.is_endless() && count_met(&goals.win, win_counts) == goals.win.len() {
            Outcome::Won
        } else if self.status.life <= 0.0 || over_limit {
            Outcome::Lost
        } else {
            Outcome::Running
        }
    }

    /// A digest of chosen values, not of the state's layout, so that adding a field breaks no replay.
    pub fn hash(&self) -> u64 {
        let mut digest = self
            .event_digest
            .number(self.steps.into())
            .number(self.tick.into())
            .number(self.status.score.into())
            .point(self.status.player.unwrap_or_default())
            .number(self.rng.clone().bits());
        for seat in 1..self.players {
            let status = self.state.seat_status(seat);
            digest = digest
                .number(status.score.into())
                .point(status.at.unwrap_or_default());
        }
        digest.value()
    }

    /// Clones the state with a new seed, so that its future random draws differ.
    pub(super) fn reseeded(&self, seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            ..self.clone()
        }
    }

    pub(super) fn has_drawn_since(&self, seed: u64) -> bool {
        self.rng != Rng::new(seed)
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn status(&self) -> RunStatus {
        self.status
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The progress of each win condition, then of each lose condition.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// Lets a test set up a scenario.
    #[cfg(test)]
    pub(super) fn state_mut(&mut self) -> &mut R {
        &mut self.state
    }
}

fn all_conditions(goals: &Goals) -> impl Iterator<Item = &Goal> {
    goals.win.iter().chain(&goals.lose)
}

/// How many of these conditions have reached their targets.
fn count_met(goals: &[Goal], counts: &[u32]) -> usize {
    goals
        .iter()
        .zip(counts)
        .filter(|&(goal, &count)| count >= goal.target)
        .count()
}
