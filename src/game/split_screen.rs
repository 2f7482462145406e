//! When a race's screen is split, and where each racer's pane is.

use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::tween::{Ease, Lerp};
use crate::engine::updater::TICKS_PER_SECOND;

const SLIDE_TICKS: u32 = 14;
/// Racers must stay together for this long before their panes join, or the screen would flicker.
const TICKS_TO_JOIN: u32 = 2 * TICKS_PER_SECOND;
/// How large the game is drawn in half of the screen, and in a quarter.
const HALF_ZOOM: f32 = 0.66;
const QUARTER_ZOOM: f32 = 0.58;

pub struct Pane {
    pub area: Rect,
    pub zoom: f32,
}

pub struct SplitScreen {
    ticks_together: u32,
    /// From 0 when it is whole to `SLIDE_TICKS`.
    slide: u32,
}

impl SplitScreen {
    pub fn new(are_together: bool) -> Self {
        if are_together {
            Self {
                ticks_together: TICKS_TO_JOIN,
                slide: 0,
            }
        } else {
            Self {
                ticks_together: 0,
                slide: SLIDE_TICKS,
            }
        }
    }

    pub fn tick(&mut self, are_together: bool) {
        self.ticks_together = if are_together {
            self.ticks_together + 1
        } else {
            0
        };
        self.slide = if self.ticks_together >= TICKS_TO_JOIN {
            self.slide.saturating_sub(1)
        } else {
            (self.slide + 1).min(SLIDE_TICKS)
        };
    }

    pub fn is_split(&self) -> bool {
        self.slide > 0
    }

    /// Two racers have a half each, one over the other, and more have a quarter. A pane shrinks to its
    /// place from the whole screen, so that its player's eye can follow it.
    pub fn pane(&self, screen: Rect, seat: usize, players: usize) -> Pane {
        let (columns, zoom) = if players == 2 {
            (1, HALF_ZOOM)
        } else {
            (2, QUARTER_ZOOM)
        };
        let size = screen.size() / vec2(columns as f32, 2.0);
        let place = vec2((seat % columns) as f32, (seat / columns) as f32);
        let min: Vec2 = screen.min + place * size;
        let share = Ease::CubicOut.at(self.slide as f32 / SLIDE_TICKS as f32);
        Pane {
            area: Rect {
                min: screen.min.lerp_to(min, share),
                max: screen.max.lerp_to(min + size, share),
            },
            zoom: 1.0.lerp_to(zoom, share),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_splits_at_once_and_joins_only_after_two_seconds_together() {
        let mut screen = SplitScreen::new(true);
        screen.tick(false);
        assert!(screen.is_split());
        for tick in 0..600 {
            screen.tick(tick % 100 != 0);
            assert!(screen.is_split());
        }
        for _ in 0..TICKS_TO_JOIN {
            screen.tick(true);
        }
        assert!(!screen.is_split());
    }
}
