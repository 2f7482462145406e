//! Lowers the cost of drawing while frames are slow, and raises it again once they are fast.

use super::program::Method;
use crate::engine::math::{SCREEN, Vec2};

/// The share of the window's width and height that is drawn at each step down.
const RESOLUTIONS: [f32; 4] = [1.0, 1.0, 0.75, 0.5];
/// In pixels along the picture's longer side. With fewer, small text could not be read.
const MIN_LENGTH: f32 = SCREEN.x * 0.8;
/// A display that saves power shows 30 frames a second, and is not slow.
const SLOW_SECONDS: f32 = 1.0 / 24.0;
const FAST_SECONDS: f32 = 1.0 / 50.0;
/// A frame that takes longer than this was held up by something else, such as a hidden window.
const STALL_SECONDS: f32 = 2.0;
/// Loading art makes a few slow frames on any machine.
const SLOW_FRAMES: u32 = 5;
const FIRST_PATIENCE_SECONDS: f32 = 10.0;

pub struct Pace {
    step: usize,
    /// In a row.
    slow_frames: u32,
    fast_seconds: f32,
    /// How long frames must be fast for. It doubles at each step up, so that the picture settles.
    patience_seconds: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            step: 0,
            slow_frames: 0,
            fast_seconds: 0.0,
            patience_seconds: FIRST_PATIENCE_SECONDS,
        }
    }
}

impl Pace {
    /// `updating` is the part of the frame that went on other things than drawing.
    pub fn note_frame(&mut self, seconds: f32, updating: f32) {
        let is_slow = (SLOW_SECONDS..STALL_SECONDS).contains(&(seconds - updating));
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { 0 };
        self.fast_seconds = if seconds < FAST_SECONDS {
            self.fast_seconds + seconds
        } else {
            0.0
        };
        if self.slow_frames >= SLOW_FRAMES {
            self.slow_frames = 0;
            self.step = (self.step + 1).min(RESOLUTIONS.len() - 1);
        }
        // The first step down changes no pixel, so it is kept.
        if self.fast_seconds > self.patience_seconds && self.step > 1 {
            self.fast_seconds = 0.0;
            self.patience_seconds *= 2.0;
            self.step -= 1;
        }
    }

    pub(super) fn method(&self) -> Method {
        if self.step == 0 {
            Method::Instanced
        } else {
            Method::Repeated
        }
    }

    /// The size to draw at, if it is less than the window's.
    pub(super) fn reduced(&self, window: Vec2) -> Option<Vec2> {
        let share = RESOLUTIONS[self.step].max(MIN_LENGTH / window.max_element());
        (share < 0.9).then(|| (window * share).round().max(Vec2::ONE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::vec2;

    const WINDOW: Vec2 = vec2(1920.0, 1080.0);

    fn run(pace: &mut Pace, frames: u32, seconds: f32, updating: f32) {
        for _ in 0..frames {
            pace.note_frame(seconds, updating);
        }
    }

    #[test]
    fn slow_drawing_lowers_the_resolution_to_a_floor_and_fast_frames_raise_it() {
        let mut pace = Pace::default();
        run(&mut pace, 5, 0.3, 0.0);
        assert_eq!(
            (pace.method(), pace.reduced(WINDOW)),
            (Method::Repeated, None)
        );
        run(&mut pace, 100, 0.1, 0.0);
        assert_eq!(pace.reduced(WINDOW), Some(WINDOW / 2.0));
        assert_eq!(pace.reduced(vec2(1280.0, 720.0)), Some(vec2(768.0, 432.0)));
        assert_eq!(pace.reduced(vec2(390.0, 844.0)), None);
        run(&mut pace, 60 * 11, 1.0 / 60.0, 0.0);
        assert_eq!(pace.reduced(WINDOW), Some(WINDOW * 0.75));
        run(&mut pace, 60 * 21, 1.0 / 60.0, 0.0);
        assert_eq!(pace.reduced(WINDOW), None);
    }

    #[test]
    fn a_30_hz_display_a_busy_bot_and_a_few_long_frames_lower_nothing() {
        let mut pace = Pace::default();
        run(&mut pace, 100, 1.0 / 30.0, 0.0);
        run(&mut pace, 100, 0.1, 0.09);
        run(&mut pace, 4, 0.5, 0.0);
        run(&mut pace, 100, 5.0, 0.0);
        assert_eq!(pace.method(), Method::Instanced);
    }
}
