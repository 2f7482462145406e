//! What a run of several players adds: an input and a status for each seat, and their places.

use super::RecordedInput;
use crate::engine::MAX_PLAYERS;
use crate::engine::math::Vec2;
use std::cmp::Reverse;

/// How several players play a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Teamplay {
    /// Each has a one-player run of the same level and seed, so the rules need know nothing of it.
    Race {
        /// In a game that waits for its first input, what every racer is given as the first.
        starting_gun: Option<RecordedInput>,
    },
    /// All are in one world, and the rules take an input for each.
    Shared { has_duel: bool },
}

impl Teamplay {
    pub fn is_race(self) -> bool {
        matches!(self, Self::Race { .. })
    }

    pub fn has_duel(self) -> bool {
        self == Self::Shared { has_duel: true }
    }
}

/// Every seat's input for one step. An empty seat's is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepInput {
    pub seats: [RecordedInput; MAX_PLAYERS],
}

impl StepInput {
    pub const IDLE: Self = Self {
        seats: [[0; 4]; MAX_PLAYERS],
    };

    pub fn solo(input: RecordedInput) -> Self {
        let mut step = Self::IDLE;
        step.seats[0] = input;
        step
    }

    /// Without what it has for any seat after the first `players`.
    pub(super) fn of_first(mut self, players: usize) -> Self {
        self.seats[players..].fill([0; 4]);
        self
    }
}

/// What a number is multiplied by, if each player after the first adds `share` of it.
pub fn team_scale(players: usize, share: f32) -> f32 {
    1.0 + share * (players - 1) as f32
}

/// Given where each seat is, or `None` for one that is out, the nearest. The first if all are out.
pub fn nearest_seat_of(seats: impl Iterator<Item = Option<Vec2>>, to: Vec2) -> usize {
    let distance = |(seat, at): (usize, Option<Vec2>)| Some((seat, at?.distance_squared(to)));
    let distances = seats.enumerate().filter_map(distance);
    let nearest = distances.min_by(|(_, a), (_, b)| a.total_cmp(b));
    nearest.map_or(0, |(seat, _)| seat)
}

/// How one player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatStatus {
    pub score: u32,
    /// The player's centre, in games where a player has a position.
    pub at: Option<Vec2>,
    /// Whether the player has crashed, fallen or run out of lives.
    pub is_out: bool,
    /// The tick on which a racer won the level.
    pub finish: Option<u32>,
    /// How long a racer has lasted.
    pub ticks: u32,
}

impl SeatStatus {
    /// The greater is ahead: the first to finish, then the higher score, then the longer run.
    fn standing(&self) -> impl Ord + use<> {
        (self.finish.map(Reverse), self.score, self.ticks)
    }
}

/// Each seat's place, counting from 0. Those who are level share the better place.
pub fn places(seats: &[SeatStatus]) -> Vec<usize> {
    let ahead_of = |seat: &SeatStatus| {
        let others = seats.iter();
        others
            .filter(|other| other.standing() > seat.standing())
            .count()
    };
    seats.iter().map(ahead_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finishing_beats_scoring_and_equals_share_a_place() {
        let racer = |finish, score| SeatStatus {
            finish,
            score,
            ..SeatStatus::default()
        };
        let seats = [
            racer(None, 900),
            racer(Some(700), 50),
            racer(Some(600), 0),
            racer(Some(700), 50),
        ];
        assert_eq!(places(&seats), [3, 1, 0, 1]);
    }
}
