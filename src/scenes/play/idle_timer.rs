//! Notices a player who has walked away from a board or a choice.

use crate::run::AnyRun;
use crate::scenes::Frame;

/// A board or a choice waits for ever, but its idle steps count towards the longest run that can be stored.
const MAX_IDLE_SECONDS: f32 = 600.0;

#[derive(Default)]
pub struct IdleTimer {
    seconds: f32,
}

impl IdleTimer {
    /// Call once a frame. It starts again once it has run out.
    pub fn has_run_out(&mut self, run: &dyn AnyRun, frame: Frame) -> bool {
        let is_waiting = run.turns().is_some() || run.status().time_stopped;
        let is_idle = is_waiting && frame.input.events.is_empty();
        self.seconds += frame.seconds.clamp(0.0, 0.25);
        let has_run_out = is_idle && self.seconds > MAX_IDLE_SECONDS;
        if !is_idle || has_run_out {
            self.seconds = 0.0;
        }
        has_run_out
    }
}
