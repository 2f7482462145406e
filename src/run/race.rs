//! A race: a one-player run for each seat, all on the same level and seed, stepped together.

use super::playthrough::{STEPS_PER_HASH, rewound};
use super::{
    AnyRun, DamageDealt, Loadout, NamedEvent, Outcome, RecordedInput, Rules, Run, RunStatus,
    SeatStatus, Setup, StarGoal, StepInput, Teamplay, max_steps, stars,
};
use crate::engine::digest::Digest;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{Checked, LevelInfo, SECOND};
use std::sync::Arc;

/// How long the others have to finish once one has, so that nobody waits for ever.
const GRACE_STEPS: u32 = 45 * TICKS_PER_SECOND;

pub struct Race<R: Rules> {
    lanes: Vec<Run<R>>,
    setup: Setup,
    inputs: Vec<StepInput>,
    hashes: Vec<u32>,
    furthest_step: u32,
    assisted: bool,
}

/// What a lane is given on this step in place of its seat's input, if anything.
pub(super) fn starting_gun<R: Rules>(lane: &Run<R>) -> Option<RecordedInput> {
    match R::TEAMPLAY {
        Teamplay::Race { starting_gun } if lane.steps() == 0 => starting_gun,
        _ => None,
    }
}

impl<R: Rules> Race<R> {
    pub fn is_wanted(setup: &Setup) -> bool {
        setup.players > 1 && R::TEAMPLAY.is_race()
    }

    pub fn new(checked: Arc<Checked<R::Level>>, setup: Setup) -> Self {
        let lane = |seat| Run::new(checked.clone(), setup.of_seat(seat));
        Self {
            lanes: (0..setup.players).map(lane).collect(),
            assisted: setup.no_damage,
            setup,
            inputs: Vec::new(),
            hashes: Vec::new(),
            furthest_step: 0,
        }
    }

    pub fn lanes(&self) -> &[Run<R>] {
        &self.lanes
    }

    /// The steps that are left to those still racing. `None` until one has finished.
    pub fn steps_left(&self) -> Option<u32> {
        let winners = self.lanes.iter();
        let winners = winners.filter(|lane| lane.outcome() == Outcome::Won);
        let first_finish = winners.map(|lane| lane.steps()).min()?;
        Some((first_finish + GRACE_STEPS).saturating_sub(self.steps()))
    }

    fn leader(&self) -> &Run<R> {
        &self.lanes[self.leading_seat()]
    }
}

impl<R: Rules> AnyRun for Race<R> {
    fn step_recorded(&mut self, input: StepInput) {
        let was_over = self.is_over();
        for (lane, own) in self.lanes.iter_mut().zip(input.seats) {
            lane.step_recorded(StepInput::solo(starting_gun(lane).unwrap_or(own)));
        }
        if was_over {
            return;
        }
        self.inputs.push(input.of_first(self.lanes.len()));
        self.furthest_step = self.furthest_step.max(self.steps());
        if self.steps_left() == Some(0) || self.steps() >= max_steps(self.lanes.len()) {
            for lane in &mut self.lanes {
                lane.give_up();
            }
        }
        if self.steps().is_multiple_of(STEPS_PER_HASH) {
            self.hashes.push(self.hash() as u32);
        }
    }

    fn back_to(&mut self, step: u32) {
        for lane in &mut self.lanes {
            if lane.steps() > step {
                lane.back_to(step);
            }
        }
        self.inputs.truncate(step as usize);
        self.hashes.truncate((step / STEPS_PER_HASH) as usize);
    }

    fn rewind_target(&self, steps: u32) -> Option<u32> {
        rewound(self.steps(), steps, self.furthest_step)
    }

    fn named_events(&self) -> Vec<NamedEvent<'_>> {
        let mut events: Vec<NamedEvent> = Vec::new();
        for event in self.lanes.iter().flat_map(|lane| lane.named_events()) {
            // There is one clock.
            if event.kind != SECOND || !events.contains(&event) {
                events.push(event);
            }
        }
        events
    }

    fn step_nanoseconds(&self) -> u32 {
        self.leader().step_nanoseconds()
    }

    fn become_copy_of(&mut self, other: &dyn AnyRun) {
        for (seat, lane) in self.lanes.iter_mut().enumerate() {
            lane.become_copy_of(other.lane(seat));
        }
        self.inputs = other.inputs().into();
        self.hashes = other.hashes().into();
        self.furthest_step = other.steps();
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    fn is_assisted(&self) -> bool {
        self.assisted
    }

    fn has_free_undo(&self) -> bool {
        false
    }

    fn depends_on_seed(&self) -> bool {
        self.lanes.iter().any(|lane| lane.depends_on_seed())
    }

    fn info(&self) -> &LevelInfo {
        self.lanes[0].info()
    }

    fn revision(&self) -> u32 {
        R::REVISION
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn reward(&self) -> u32 {
        self.leader().reward()
    }

    fn used_up(&self) -> Loadout {
        self.lanes[0].used_up()
    }

    fn has_found_secret(&self) -> bool {
        self.lanes.iter().any(|lane| lane.has_found_secret())
    }

    fn star_goals(&self) -> Vec<StarGoal> {
        self.leader().star_goals()
    }

    fn stars(&self) -> u8 {
        stars::earned_by(self)
    }

    fn damage_dealt(&self) -> Vec<DamageDealt> {
        self.leader().damage_dealt()
    }

    fn status(&self) -> RunStatus {
        let mut status = self.lanes[0].status();
        for lane in &self.lanes[1..] {
            status.score = status.score.max(lane.status().score);
            status.life = status.life.max(lane.status().life);
        }
        status
    }

    fn teamplay(&self) -> Teamplay {
        R::TEAMPLAY
    }

    fn seats(&self) -> Vec<SeatStatus> {
        self.lanes.iter().flat_map(|lane| lane.seats()).collect()
    }

    fn active_seat(&self) -> Option<usize> {
        None
    }

    fn lane(&self, seat: usize) -> &dyn AnyRun {
        &self.lanes[seat]
    }

    fn outcome(&self) -> Outcome {
        let has = |outcome| self.lanes.iter().any(|lane| lane.outcome() == outcome);
        if has(Outcome::Running) {
            Outcome::Running
        } else if has(Outcome::Won) {
            Outcome::Won
        } else {
            Outcome::Lost
        }
    }

    fn tick(&self) -> u32 {
        self.lanes.iter().map(|lane| lane.tick()).max().unwrap_or(0)
    }

    fn turns(&self) -> Option<u32> {
        None
    }

    fn counts(&self) -> &[u32] {
        self.leader().counts()
    }

    fn hash(&self) -> u64 {
        let mut digest = Digest::EMPTY;
        for lane in &self.lanes {
            digest = digest.number(lane.hash());
        }
        digest.value()
    }

    fn inputs(&self) -> &[StepInput] {
        &self.inputs
    }

    fn hashes(&self) -> &[u32] {
        &self.hashes
    }
}
