//! What follows the hero through a chase.

use super::level::{Chase, Pursuer};
use super::{Event, Happening, Level, Platformer};
use crate::engine::math::Vec2;
use crate::engine::updater::per_tick;

/// A pursuer waits this long after each start, so that the player can get their bearings.
const HEAD_START_TICKS: u32 = 50;
const CATCH_UP_FACTOR: f32 = 2.5;
/// The pursuer catches the hero when its front is this near to the hero's centre.
const CATCH_DISTANCE: f32 = 6.0;
/// It is heard this often, and twice as often when it is close.
const RUMBLE_TICKS: u32 = 30;

impl Chase {
    /// The direction in which the pursuer advances.
    pub fn way(self) -> Vec2 {
        match self.by {
            Pursuer::Boar => Vec2::X,
            Pursuer::Lava => Vec2::NEG_Y,
        }
    }

    /// How far behind the hero it starts.
    fn start_gap(self) -> f32 {
        match self.by {
            Pursuer::Boar => 280.0,
            Pursuer::Lava => 170.0,
        }
    }

    /// When the pursuer is further behind than this, it speeds up.
    fn max_gap(self) -> f32 {
        self.gap.unwrap_or(match self.by {
            Pursuer::Boar => 480.0,
            Pursuer::Lava => 340.0,
        })
    }

    /// Where the pursuer's front starts, measured along its direction.
    pub(super) fn start(self, hero: Vec2) -> f32 {
        hero.dot(self.way()) - self.start_gap()
    }
}

impl Platformer {
    /// Returns whether the pursuer has caught the hero.
    pub(super) fn pursue(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some(chase) = level.chase else {
            return false;
        };
        if self.clock < HEAD_START_TICKS {
            return false;
        }
        if self.clock == HEAD_START_TICKS {
            events.push(Happening::Alarm.at(self.hero.centre()));
        }
        let hero_progress = self.hero.centre().dot(chase.way());
        let is_close = hero_progress - self.pursuit < chase.start_gap();
        let beat = if is_close {
            RUMBLE_TICKS / 2
        } else {
            RUMBLE_TICKS
        };
        if self.clock.is_multiple_of(beat) {
            let front = self.hero.centre() + chase.way() * (self.pursuit - hero_progress);
            events.push(Happening::Rumbled(chase.by).at(front));
        }
        // When it has fallen behind it hurries, but never leaps.
        let is_behind = hero_progress - self.pursuit > chase.max_gap();
        let hurry = if is_behind { CATCH_UP_FACTOR } else { 1.0 };
        self.pursuit += per_tick(chase.speed) * hurry;
        self.pursuit > hero_progress - CATCH_DISTANCE
    }
}
