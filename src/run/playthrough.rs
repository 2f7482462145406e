//! A run: one attempt at a level, with the log of inputs that makes it a replay.

use super::snapshots::Snapshots;
use super::{
    AnyRun, DamageDealt, Input, Loadout, NamedEvent, Outcome, Rules, RunState, RunStatus,
    SeatStatus, Setup, StarGoal, StepInput, Teamplay, stars,
};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{Checked, LevelInfo};
use std::any::Any;
use std::sync::Arc;

/// A replay keeps a hash this often, to find where a desync began.
pub const STEPS_PER_HASH: u32 = 60;
const REWIND_STEPS: u32 = 10 * TICKS_PER_SECOND;

/// Where rewinding by `steps` from `now` leads, in a run that has been as far as `furthest`.
pub(super) fn rewound(now: u32, steps: u32, furthest: u32) -> Option<u32> {
    let earliest = furthest.saturating_sub(REWIND_STEPS);
    (now > earliest).then(|| now.saturating_sub(steps).max(earliest))
}

pub struct Run<R: Rules> {
    checked: Arc<Checked<R::Level>>,
    setup: Setup,
    now: RunState<R>,
    events: Vec<R::Event>,
    inputs: Vec<StepInput>,
    hashes: Vec<u32>,
    snapshots: Snapshots<R>,
    /// The number of steps that had been taken before each turn began.
    turn_starts: Vec<u32>,
    /// Rewinding reaches ten seconds back from here, however many times it is used.
    furthest_step: u32,
    assisted: bool,
}

impl<R: Rules> Run<R> {
    pub fn new(checked: Arc<Checked<R::Level>>, setup: Setup) -> Self {
        let now = RunState::start(&checked, &setup);
        Self {
            checked,
            assisted: setup.no_damage,
            setup,
            snapshots: Snapshots::new(now.clone()),
            now,
            events: Vec::new(),
            inputs: Vec::new(),
            hashes: Vec::new(),
            turn_starts: Vec::new(),
            furthest_step: 0,
        }
    }

    pub(super) fn give_up(&mut self) {
        self.now.give_up();
    }

    pub fn checked(&self) -> &Checked<R::Level> {
        &self.checked
    }

    pub fn level(&self) -> &R::Level {
        &self.checked.level
    }

    pub fn now(&self) -> &RunState<R> {
        &self.now
    }

    pub fn state(&self) -> &R {
        self.now.state()
    }

    /// The events of the last step.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    /// Lets a test set up a scenario.
    #[cfg(test)]
    pub fn state_mut(&mut self) -> &mut R {
        self.now.state_mut()
    }

    /// A second run that goes on from a clone of this state, with or without the same random draws.
    #[cfg(test)]
    pub fn fork(&self, new_seed: Option<u64>) -> Self {
        let now = match new_seed {
            Some(seed) => self.now.reseeded(seed),
            None => self.now.clone(),
        };
        Self {
            now,
            ..Self::new(self.checked.clone(), self.setup.clone())
        }
    }

    fn last_step_began_a_turn(&self) -> bool {
        let Some(turn) = R::TURN else {
            return false;
        };
        self.events
            .iter()
            .any(|event| R::name_event(event, self.level()).kind.name == turn)
    }
}

impl<R: Rules> AnyRun for Run<R> {
    fn step_recorded(&mut self, input: StepInput) {
        let steps_before = self.now.steps();
        let players = self.setup.players;
        let inputs = input.seats.map(R::Input::from_bytes);
        self.now
            .step(&self.checked, &inputs[..players], &mut self.events);
        if self.now.steps() == steps_before {
            return;
        }
        self.inputs.push(input.of_first(players));
        self.furthest_step = self.furthest_step.max(self.now.steps());
        self.snapshots.offer(&self.now);
        if self.now.steps().is_multiple_of(STEPS_PER_HASH) {
            self.hashes.push(self.now.hash() as u32);
        }
        if self.last_step_began_a_turn() {
            self.turn_starts.push(steps_before);
        }
    }

    fn back_to(&mut self, step: u32) {
        self.now = self.snapshots.back_to(step);
        let kept = self.now.steps();
        self.hashes.truncate((kept / STEPS_PER_HASH) as usize);
        self.turn_starts.retain(|&start| start < kept);
        let later_inputs = self.inputs.split_off(kept as usize);
        for input in later_inputs.into_iter().take((step - kept) as usize) {
            self.step_recorded(input);
        }
        self.events.clear();
    }

    fn rewind_target(&self, steps: u32) -> Option<u32> {
        if R::TURN.is_some() {
            return self.turn_starts.last().copied();
        }
        rewound(self.steps(), steps, self.furthest_step)
    }

    fn named_events(&self) -> Vec<NamedEvent<'_>> {
        self.now.named_events(self.level(), &self.events).collect()
    }

    fn step_nanoseconds(&self) -> u32 {
        self.state().step_nanoseconds()
    }

    fn become_copy_of(&mut self, other: &dyn AnyRun) {
        let other: &Self = (other as &dyn Any)
            .downcast_ref()
            .expect("it is of the same level");
        self.now = other.now.clone();
        self.events.clear();
        self.inputs.clone_from(&other.inputs);
        self.hashes.clone_from(&other.hashes);
        self.snapshots = other.snapshots.clone();
        self.turn_starts.clone_from(&other.turn_starts);
        self.furthest_step = other.furthest_step;
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    fn is_assisted(&self) -> bool {
        self.assisted
    }

    fn has_free_undo(&self) -> bool {
        R::has_free_undo(self.level())
    }

    fn depends_on_seed(&self) -> bool {
        self.now.has_drawn_since(self.setup.seed)
    }

    fn info(&self) -> &LevelInfo {
        &self.checked.info
    }

    fn revision(&self) -> u32 {
        R::REVISION
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn reward(&self) -> u32 {
        self.state().reward(self.level(), self.outcome())
    }

    fn has_found_secret(&self) -> bool {
        self.state().has_found_secret()
    }

    fn used_up(&self) -> Loadout {
        self.state().used_up()
    }

    fn star_goals(&self) -> Vec<StarGoal> {
        R::star_goals(self)
    }

    fn stars(&self) -> u8 {
        stars::earned_by(self)
    }

    fn damage_dealt(&self) -> Vec<DamageDealt> {
        self.state().damage_dealt(self.level())
    }

    fn status(&self) -> RunStatus {
        self.now.status()
    }

    fn teamplay(&self) -> Teamplay {
        R::TEAMPLAY
    }

    fn seats(&self) -> Vec<SeatStatus> {
        if self.setup.players > 1 {
            let seats = 0..self.setup.players;
            return seats.map(|seat| self.state().seat_status(seat)).collect();
        }
        vec![SeatStatus {
            score: self.status().score,
            at: self.status().player,
            is_out: self.outcome() == Outcome::Lost,
            finish: (self.outcome() == Outcome::Won).then(|| self.tick()),
            ticks: self.tick(),
        }]
    }

    fn active_seat(&self) -> Option<usize> {
        self.state().active_seat()
    }

    fn lane(&self, _: usize) -> &dyn AnyRun {
        self
    }

    fn outcome(&self) -> Outcome {
        self.now.outcome()
    }

    fn tick(&self) -> u32 {
        self.now.tick()
    }

    fn turns(&self) -> Option<u32> {
        R::TURN.map(|_| self.turn_starts.len() as u32)
    }

    fn counts(&self) -> &[u32] {
        self.now.counts()
    }

    fn hash(&self) -> u64 {
        self.now.hash()
    }

    fn inputs(&self) -> &[StepInput] {
        &self.inputs
    }

    fn hashes(&self) -> &[u32] {
        &self.hashes
    }
}
