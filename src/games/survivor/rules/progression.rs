//! Experience and levels, which a team shares, and the picks and rerolls that are left.

use super::{Build, Card, Event, Level, Offer};
use crate::run::team_scale;

#[derive(Clone, Debug, PartialEq)]
pub struct Progression {
    pub level: u32,
    pub exp: u32,
    /// The cards or the chest on show. While there is an offer, game time stops.
    pub offer: Option<Offer>,
    pub rerolls: u32,
    pub skips: u32,
    pub banishes: u32,
    /// The seat that takes the next card.
    pub turn: usize,
    pub(super) pending_picks: u32,
    pub(super) banished: Vec<Card>,
    /// The fraction of an experience point that bonuses have added, carried over to the next gain.
    exp_remainder: f32,
    exp_scale: f32,
}

impl Progression {
    pub fn new(level: &Level, build: &Build, players: usize) -> Self {
        Self {
            level: 1,
            exp: 0,
            offer: None,
            rerolls: level.tuning.rerolls + build.bonus.rerolls,
            skips: level.tuning.skips,
            banishes: level.tuning.banishes,
            turn: 0,
            pending_picks: 0,
            banished: Vec::new(),
            exp_remainder: 0.0,
            exp_scale: team_scale(players, level.team.experience),
        }
    }

    pub fn exp_needed(&self, level: &Level) -> u32 {
        self.level.saturating_mul(level.tuning.exp_step)
    }

    pub fn gain(&mut self, level: &Level, build: &Build, exp: u32, events: &mut Vec<Event>) {
        let growth = (1.0 + build.bonus.growth).max(0.0) * self.exp_scale;
        let boosted = exp as f32 * growth + self.exp_remainder;
        self.exp_remainder = boosted.fract();
        events.push(Event::GainedExp(boosted as u32));
        self.exp = self.exp.saturating_add(boosted as u32);
        while self.exp >= self.exp_needed(level) {
            self.exp -= self.exp_needed(level);
            self.level += 1;
            self.pending_picks += 1;
            events.push(Event::LevelledUp);
        }
    }
}
