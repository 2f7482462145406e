//! Sparse copies of a run's past, from which any step can be simulated again.

use super::{Rules, RunState};

const STEPS_APART: u32 = 30;
/// This many of the newest stay close together, so that rewinding is cheap: 12 s.
const DENSE: usize = 24;
/// Older ones are thinned to stay under this many, so that memory is flat however long the run.
const MOST: usize = 120;

#[derive(Clone)]
pub struct Snapshots<R> {
    /// In order of step. The first is the start of the run.
    moments: Vec<RunState<R>>,
    /// How far apart the older ones are kept. It doubles as the run grows.
    sparse_steps: u32,
}

impl<R: Rules> Snapshots<R> {
    pub fn new(start: RunState<R>) -> Self {
        Self {
            moments: vec![start],
            sparse_steps: STEPS_APART,
        }
    }

    pub fn offer(&mut self, moment: &RunState<R>) {
        if !moment.steps().is_multiple_of(STEPS_APART) {
            return;
        }
        self.moments.push(moment.clone());
        while self.moments.len() > MOST {
            let old = &self.moments[..self.moments.len() - DENSE];
            match old
                .iter()
                .position(|moment| !moment.steps().is_multiple_of(self.sparse_steps))
            {
                Some(index) => drop(self.moments.remove(index)),
                None => self.sparse_steps *= 2,
            }
        }
    }

    /// Forgets everything after `step`, and returns the latest moment that is left.
    pub fn back_to(&mut self, step: u32) -> RunState<R> {
        self.moments.truncate(
            self.moments
                .partition_point(|moment| moment.steps() <= step),
        );
        self.moments[self.moments.len() - 1].clone()
    }
}
