//! A party as far as it has got: five events for those at the screen, with points for their places.

use crate::engine::MAX_PLAYERS;
use crate::run::{AnyRun, SeatStatus, places};
use serde::{Deserialize, Serialize};

const POINTS_BY_PLACE: [u32; MAX_PLAYERS] = [10, 6, 3, 1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub points: u32,
    pub score: u32,
    /// The tick on which the player finished a race.
    pub finish: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// What its events are made from.
    pub number: u32,
    /// Of each event that has been played, each seat's.
    pub results: Vec<[Placing; MAX_PLAYERS]>,
}

impl Party {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            results: Vec::new(),
        }
    }

    pub fn enter(&mut self, run: &dyn AnyRun) {
        let seats = run.seats();
        let mut placings = [Placing::default(); MAX_PLAYERS];
        for (seat, place) in places(&seats).into_iter().enumerate() {
            placings[seat] = Placing {
                points: POINTS_BY_PLACE[place],
                score: seats[seat].score,
                finish: seats[seat].finish,
            };
        }
        self.results.push(placings);
    }

    /// Each seat's points so far, as its score.
    pub fn totals(&self, players: usize) -> Vec<SeatStatus> {
        let total = |seat: usize| {
            let points = self.results.iter().map(|placings| placings[seat].points);
            SeatStatus {
                score: points.fold(0, u32::saturating_add),
                ..SeatStatus::default()
            }
        };
        (0..players).map(total).collect()
    }
}
