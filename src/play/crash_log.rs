//! Keeps a copy of the inputs of the run being played, out where a panic hook can reach it.

use crate::run::{AnyLevel, AnyRun, RecordedInput, Replay, Setup};
use std::cell::RefCell;
use std::sync::Arc;

struct Flight {
    level: Arc<dyn AnyLevel>,
    setup: Setup,
    inputs: Vec<RecordedInput>,
}

thread_local! {
    static FLIGHT: RefCell<Option<Flight>> = const { RefCell::new(None) };
}

pub(super) fn begin(level: Arc<dyn AnyLevel>, setup: Setup) {
    FLIGHT.set(Some(Flight {
        level,
        setup,
        inputs: Vec::new(),
    }));
}

/// Call before the step, since that may be the one that never returns.
pub(super) fn note(run: &dyn AnyRun, next_input: RecordedInput) {
    FLIGHT.with_borrow_mut(|flight| {
        let Some(Flight { inputs, .. }) = flight else {
            return;
        };
        // A rewind has dropped inputs, and continuing a run has added some unseen.
        inputs.truncate(run.inputs().len());
        inputs.extend_from_slice(&run.inputs()[inputs.len()..]);
        inputs.push(next_input);
    });
}

/// The last run as a replay. Its last input is added without being played, so watching the replay
/// meets the same fault.
pub fn recover() -> Option<String> {
    let Flight {
        level,
        setup,
        mut inputs,
    } = FLIGHT.with(|flight| flight.try_borrow_mut().ok()?.take())?;
    let (last, mut run) = (inputs.pop(), level.start(setup));
    inputs
        .into_iter()
        .for_each(|input| run.step_recorded(input));
    Some(Replay::of(&*run).followed_by(last).to_text())
}
