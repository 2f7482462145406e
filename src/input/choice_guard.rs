//! Keeps a choice that pops up in mid-play from being made by a press that was meant for the game.

/// Presses that come closer together than this are a player who has not yet looked up.
const QUIET_SECONDS: f32 = 0.25;
/// By then the choice has been seen, however the player goes on pressing.
const LONGEST_SECONDS: f32 = 1.5;

pub struct ChoiceGuard {
    age: f32,
    opens_at: f32,
}

impl ChoiceGuard {
    /// It is shut for at least this long.
    pub fn new(seconds: f32) -> Self {
        Self {
            age: 0.0,
            opens_at: seconds,
        }
    }

    pub fn update(&mut self, seconds: f32, has_press: bool) {
        if has_press && !self.is_open() {
            let when_quiet = self.age + seconds + QUIET_SECONDS;
            self.opens_at = when_quiet.clamp(self.opens_at, LONGEST_SECONDS);
        }
        self.age += seconds;
    }

    pub fn is_open(&self) -> bool {
        self.age >= self.opens_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pressing_without_end_does_not_keep_it_shut_for_ever() {
        let mut guard = ChoiceGuard::new(0.5);
        let mut presses = 0;
        while !guard.is_open() {
            guard.update(0.125, true);
            presses += 1;
        }
        assert_eq!(presses, 12);
    }
}
