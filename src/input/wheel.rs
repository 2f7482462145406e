//! Turns what a wheel or a trackpad sends into whole notches.

/// A pause this long ends a scroll.
const PAUSE_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Wheel {
    /// How far it has turned since the last notch that counted.
    fraction: f32,
    /// The direction of the scroll that is going on, or 0.
    direction: f32,
    idle_seconds: f32,
}

impl Wheel {
    pub fn advance(&mut self, seconds: f32) {
        self.idle_seconds += seconds.max(0.0);
        if self.idle_seconds > PAUSE_SECONDS {
            self.direction = 0.0;
        }
    }

    /// Returns 1 or -1 when a notch is complete. A scroll's first event always is one, since some
    /// systems report a slow wheel's notch as a few pixels.
    pub fn turn(&mut self, notches: f32) -> Option<i32> {
        if notches == 0.0 {
            return None;
        }
        self.idle_seconds = 0.0;
        self.fraction += notches.abs();
        let is_first = self.direction != notches.signum();
        if !is_first && self.fraction < 1.0 {
            return None;
        }
        self.direction = notches.signum();
        self.fraction = 0.0;
        Some(self.direction as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches_from(events: usize, each: f32, seconds_between: f32) -> i32 {
        let mut wheel = Wheel::default();
        let mut total = 0;
        for _ in 0..events {
            wheel.advance(seconds_between);
            total += wheel.turn(each).unwrap_or(0);
        }
        total
    }

    #[test]
    fn each_notch_of_a_wheel_counts_once() {
        assert_eq!(notches_from(5, 1.0, 0.02), 5);
        assert_eq!(notches_from(5, -2.0, 0.02), -5);
        assert_eq!(notches_from(5, 0.07, 0.3), 5);
    }

    #[test]
    fn a_trackpad_scrolls_by_distance() {
        assert_eq!(notches_from(64, 0.0625, 0.008), 4);
    }
}
