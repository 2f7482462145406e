//! What ships share. Players who play together are one team, and in a duel each is a team alone.

use super::{Level, NeonShooter};
use crate::engine::updater::{Timer, ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Team {
    /// The lives left, with those of the ships in play. `None` if they are unlimited.
    pub lives: Option<u32>,
    pub bombs: u32,
    /// How many times the gun has been upgraded.
    pub gun: u32,
    pub score: u32,
    pub multiplier: u32,
    pub multiplier_timer: Timer,
    pub(super) kills: u32,
    lives_at_start: u32,
}

impl Team {
    pub(super) fn new(level: &Level, ships: usize) -> Self {
        let lives = level.tuning.lives + level.team.lives * (ships as u32 - 1);
        Self {
            lives: (level.tuning.lives > 0).then_some(lives),
            bombs: level.tuning.bombs,
            gun: 0,
            score: 0,
            multiplier: 1,
            multiplier_timer: Timer::default(),
            kills: 0,
            lives_at_start: lives,
        }
    }

    /// From 1 down to 0.
    pub(super) fn life(&self) -> f32 {
        match self.lives {
            Some(lives) => (lives as f32 / self.lives_at_start as f32).min(1.0),
            None => 1.0,
        }
    }

    pub(super) fn lose_a_life(&mut self) {
        if let Some(lives) = &mut self.lives {
            *lives -= 1;
        }
        self.multiplier = 1;
        self.multiplier_timer = Timer::default();
        self.gun = self.gun.saturating_sub(1);
    }

    pub(super) fn raise_multiplier(&mut self, level: &Level) {
        self.multiplier = (self.multiplier + 1).min(level.tuning.top_multiplier);
        self.multiplier_timer = Timer::new(ticks(level.tuning.multiplier_time));
    }

    pub(super) fn decay_multiplier(&mut self, level: &Level) {
        if !self.multiplier_timer.tick() {
            return;
        }
        self.multiplier = if level.tuning.geoms {
            self.multiplier.div_ceil(2)
        } else {
            1
        };
        self.multiplier_timer = if self.multiplier > 1 {
            Timer::new(ticks(level.tuning.multiplier_time))
        } else {
            Timer::default()
        };
    }
}

impl NeonShooter {
    pub fn team_of(&self, seat: usize) -> &Team {
        &self.teams[self.ships[seat].team]
    }

    pub(super) fn team_of_mut(&mut self, seat: usize) -> &mut Team {
        &mut self.teams[self.ships[seat].team]
    }
}
