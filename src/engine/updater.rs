//! The 60 Hz fixed-step clock, and timers that count its ticks.

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// After a longer frame the game slows down, and does not leap ahead of the player.
const MAX_FRAME_SECONDS: f64 = 0.2;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Converts pixels a second to pixels a tick. Apply it twice to an acceleration.
pub fn per_tick(per_second: f32) -> f32 {
    per_second / TICKS_PER_SECOND as f32
}

/// Whether a time is no later than `limit` as the clock shows them both, in whole seconds.
pub fn is_within(ticks: u32, limit: u32) -> bool {
    ticks / TICKS_PER_SECOND <= limit / TICKS_PER_SECOND
}

/// Formats ticks as, say, "3:07". It counts whole seconds, as conditions and achievements do.
pub fn clock_text(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Turns frames of any length into ticks.
#[derive(Clone, Debug)]
pub struct Updater {
    /// Time so far, in ticks and fractions of a tick.
    elapsed_ticks: f64,
    pub speed: f32,
    pub paused: bool,
}

impl Default for Updater {
    fn default() -> Self {
        Self {
            elapsed_ticks: 0.0,
            speed: 1.0,
            paused: false,
        }
    }
}

impl Updater {
    /// Adds a frame's time, and returns how many ticks are now due.
    pub fn advance(&mut self, frame_seconds: f32) -> u32 {
        if self.paused {
            return 0;
        }
        let before = self.elapsed_ticks.floor();
        let seconds = f64::from(frame_seconds).clamp(0.0, MAX_FRAME_SECONDS);
        self.elapsed_ticks += seconds * f64::from(self.speed) * f64::from(TICKS_PER_SECOND);
        (self.elapsed_ticks.floor() - before) as u32
    }

    /// How far the frame is between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.elapsed_ticks.fract() as f32
    }

    pub fn seconds(&self) -> f32 {
        (self.elapsed_ticks / f64::from(TICKS_PER_SECOND)) as f32
    }
}

/// Counts ticks down to zero. The default timer has already run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    left: u32,
    length: u32,
}

impl Timer {
    pub const fn new(ticks: u32) -> Self {
        Self {
            left: ticks,
            length: ticks,
        }
    }

    /// Returns true on the one tick on which it runs out.
    pub fn tick(&mut self) -> bool {
        let was_running = self.is_running();
        self.left = self.left.saturating_sub(1);
        was_running && !self.is_running()
    }

    /// Uses the timer as a cooldown: if it has run out, restarts it and returns true.
    pub fn fire(&mut self, ticks: u32) -> bool {
        let ready = !self.is_running();
        if ready {
            *self = Self::new(ticks);
        }
        ready
    }

    pub fn is_running(self) -> bool {
        self.left > 0
    }

    /// Returns 0 at the start and 1 at the end, interpolated `blend` of the way into the next tick.
    pub fn progress(self, blend: f32) -> f32 {
        if self.is_running() {
            1.0 - (self.left as f32 - blend) / self.length as f32
        } else {
            1.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(updater: &mut Updater, hertz: u32) -> u32 {
        (0..hertz * 10)
            .map(|_| updater.advance(1.0 / hertz as f32))
            .sum()
    }

    #[test]
    fn game_speed_is_the_same_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            assert_eq!(
                ticks_in_ten_seconds(&mut Updater::default(), hertz),
                600,
                "{hertz} Hz"
            );
        }
    }

    #[test]
    fn a_time_is_within_a_limit_exactly_when_the_clock_says_so() {
        for limit in [ticks(65.0), ticks(65.5)] {
            for time in ticks(63.0)..ticks(68.0) {
                assert_eq!(
                    is_within(time, limit),
                    clock_text(time) <= clock_text(limit),
                    "{time}"
                );
            }
        }
    }

    #[test]
    fn half_speed_gives_half_the_ticks() {
        let mut updater = Updater {
            speed: 0.5,
            ..Updater::default()
        };
        assert_eq!(ticks_in_ten_seconds(&mut updater, 60), 300);
    }

    #[test]
    fn a_stalled_or_backward_frame_does_not_jump_the_game() {
        let mut updater = Updater::default();
        assert_eq!(updater.advance(-3.0), 0);
        assert_eq!(updater.advance(300.0), 12);
    }

    #[test]
    fn a_pause_freezes_the_clock_and_the_blend() {
        let mut updater = Updater::default();
        updater.advance(0.025);
        let seconds_before = updater.seconds();
        let blend_before = updater.blend();
        updater.paused = true;
        assert_eq!(updater.advance(0.1), 0);
        assert_eq!(updater.seconds(), seconds_before);
        assert_eq!(updater.blend(), blend_before);
    }

    #[test]
    fn a_cooldown_fires_once_a_period() {
        let mut cooldown = Timer::default();
        let mut fired = Vec::new();
        for tick in 0..13 {
            cooldown.tick();
            if cooldown.fire(6) {
                fired.push(tick);
            }
        }
        assert_eq!(fired, [0, 6, 12]);
    }
}
