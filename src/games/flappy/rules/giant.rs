//! A course's set piece: a giant that moves about the screen on a script, and is solid.

use crate::engine::collision::Capsule;
use crate::engine::math::Vec2;
use crate::engine::tween::{Ease, Lerp};

const HALF_LENGTH: f32 = 110.0;
/// A little less than it is drawn, so that a near miss is a miss.
const RADIUS: f32 = 66.0;
/// A move of this many pixels to the left is a lunge, which it announces.
const LUNGE: f32 = 200.0;

#[derive(Clone, Copy)]
pub struct Keyframe {
    /// In ticks since the first flap.
    pub tick: u32,
    pub at: Vec2,
}

/// With no keyframes there is no giant.
pub struct Giant {
    /// In order of time.
    pub keyframes: Vec<Keyframe>,
}

impl Giant {
    /// The keyframes on either side of a moment. `None` before it comes, and after it has gone.
    fn leg(&self, clock: f32) -> Option<[Keyframe; 2]> {
        let passed = self
            .keyframes
            .partition_point(|key| key.tick as f32 <= clock);
        let from = self.keyframes.get(passed.checked_sub(1)?)?;
        Some([*from, *self.keyframes.get(passed)?])
    }

    pub fn centre(&self, clock: f32) -> Option<Vec2> {
        let [from, to] = self.leg(clock)?;
        let fraction = (clock - from.tick as f32) / (to.tick - from.tick) as f32;
        Some(from.at.lerp_to(to.at, Ease::SineInOut.at(fraction)))
    }

    pub fn hitbox(&self, clock: f32) -> Option<Capsule> {
        let centre = self.centre(clock)?;
        let half = Vec2::X * HALF_LENGTH;
        Some(Capsule {
            ends: [centre - half, centre + half],
            radius: RADIUS,
        })
    }

    pub fn lunges_at(&self, tick: u32) -> bool {
        self.leg(tick as f32)
            .is_some_and(|[from, to]| from.tick == tick && from.at.x - to.at.x >= LUNGE)
    }
}
