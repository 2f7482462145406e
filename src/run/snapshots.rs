//! Sparse copies of a run's past, from which any step can be simulated again.

use super::{Rules, RunState};

const STEPS_PER_SNAPSHOT: u32 = 30;
/// This many of the newest snapshots (12 s) are never thinned, so that rewinding is cheap.
const DENSE_SNAPSHOTS: usize = 24;
/// Older ones are thinned to stay under this many, so that memory is flat however long the run.
const MAX_SNAPSHOTS: usize = 120;

#[derive(Clone)]
pub struct Snapshots<R> {
    /// In order of step. The first is the start of the run.
    states: Vec<RunState<R>>,
    /// How far apart the older ones are kept. It doubles as the run grows.
    sparse_steps: u32,
}

impl<R: Rules> Snapshots<R> {
    pub fn new(start: RunState<R>) -> Self {
        Self {
            states: vec![start],
            sparse_steps: STEPS_PER_SNAPSHOT,
        }
    }

    pub fn offer(&mut self, state: &RunState<R>) {
        if !state.steps().is_multiple_of(STEPS_PER_SNAPSHOT) {
            return;
        }
        self.states.push(state.clone());
        while self.states.len() > MAX_SNAPSHOTS {
            let old = &self.states[..self.states.len() - DENSE_SNAPSHOTS];
            let spare = old
                .iter()
                .position(|state| !state.steps().is_multiple_of(self.sparse_steps));
            if let Some(index) = spare {
                self.states.remove(index);
            } else {
                self.sparse_steps *= 2;
            }
        }
    }

    /// Forgets everything after `step`, and returns the latest state that is left.
    pub fn back_to(&mut self, step: u32) -> RunState<R> {
        let kept = self.states.partition_point(|state| state.steps() <= step);
        self.states.truncate(kept);
        self.states[self.states.len() - 1].clone()
    }
}
