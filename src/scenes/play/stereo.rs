//! Where a run's sounds are heard, between the left ear and the right.

use crate::engine::math::{Rect, Vec2};
use crate::run::AnyRun;

/// The middle of the players.
pub fn listener(run: &dyn AnyRun) -> Option<Vec2> {
    let positions = run.seats().into_iter().filter_map(|seat| seat.at);
    Rect::around(positions).map(Rect::centre)
}

pub fn pan(source: Option<Vec2>, listener: Option<Vec2>) -> f32 {
    match (source, listener) {
        (Some(source), Some(listener)) => ((source.x - listener.x) / 900.0).clamp(-0.6, 0.6),
        _ => 0.0,
    }
}
