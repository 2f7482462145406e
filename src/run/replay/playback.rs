//! Feeds recorded inputs to a run.

use crate::run::{AnyRun, StepInput};

/// It is quicker to play this many steps than to copy a run and go back in it.
const NEAR_STEPS: u32 = 600;

/// Reads inputs by the run's step count, and keeps no position of its own, so it stays right after
/// a rewind.
#[derive(Clone, Copy)]
pub struct Playback<'a> {
    inputs: &'a [StepInput],
}

impl<'a> Playback<'a> {
    pub fn new(inputs: &'a [StepInput]) -> Self {
        Self { inputs }
    }

    pub fn steps(self) -> u32 {
        self.inputs.len() as u32
    }

    /// How far the run has got, from 0 to 1.
    pub fn progress(self, run: &dyn AnyRun) -> f32 {
        run.steps() as f32 / self.steps().max(1) as f32
    }

    /// `None` once the inputs have run out, or the run is over. An altered replay can end early.
    pub fn next_input(self, run: &dyn AnyRun) -> Option<StepInput> {
        if run.is_over() {
            return None;
        }
        self.inputs.get(run.steps() as usize).copied()
    }

    /// Takes the run back or forward to `step`, or as near as the inputs go.
    pub fn seek(self, run: &mut dyn AnyRun, step: u32) {
        self.seek_while(run, step, || true);
    }

    /// Takes `run` a long way towards `step` at once, if `scout` has played these inputs further than it has.
    pub fn skip_towards(run: &mut dyn AnyRun, step: u32, scout: &dyn AnyRun) {
        if step.min(scout.steps()) > run.steps() + NEAR_STEPS {
            run.become_copy_of(scout);
        }
    }

    /// Seeks as `seek` does, but returns false if the time runs out first. Call again to go on.
    pub fn seek_while(self, run: &mut dyn AnyRun, step: u32, has_time: impl Fn() -> bool) -> bool {
        if step < run.steps() {
            run.back_to(step);
        }
        while run.steps() < step
            && let Some(input) = self.next_input(run)
        {
            if !has_time() {
                return false;
            }
            run.step_recorded(input);
        }
        true
    }
}
