//! Keeps a copy of the inputs of the run being played, out where a panic hook can reach it.

use crate::engine::embedded::with_games;
use crate::run::{AnyLevel, AnyRun, Replay, Setup, StepInput};
use std::cell::RefCell;
use std::sync::Arc;

struct CrashLog {
    level: Arc<dyn AnyLevel>,
    setup: Setup,
    inputs: Vec<StepInput>,
}

thread_local! {
    static CRASH_LOG: RefCell<Option<CrashLog>> = const { RefCell::new(None) };
}

pub(super) fn begin(level: Arc<dyn AnyLevel>, setup: Setup) {
    CRASH_LOG.set(Some(CrashLog {
        level,
        setup,
        inputs: Vec::new(),
    }));
}

/// Call before the step, since that may be the one that never returns.
pub(super) fn record(run: &dyn AnyRun, next_input: StepInput) {
    CRASH_LOG.with_borrow_mut(|log| {
        let Some(CrashLog { inputs, .. }) = log else {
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
    let CrashLog {
        level,
        setup,
        mut inputs,
    } = CRASH_LOG.with(|log| log.try_borrow_mut().ok()?.take())?;
    let last = inputs.pop();
    with_games(|| {
        let mut run = level.start(setup);
        for input in inputs {
            run.step_recorded(input);
        }
        Some(Replay::of(&*run).followed_by(last).to_text())
    })
}
