//! The tries that counted in each day's Pentathlon, with their medals and streaks.

use super::EntryId;
use crate::catalogue::pentathlon::{EVENTS_A_DAY, EventReplay, SharedResult};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A day's replays take about 10 kB, so only those of the last days that were played are kept.
const DAYS_WITH_REPLAYS: usize = 7;

/// The points of the three rivals.
pub type Marks = [u32; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// One grade for each rival who was matched or beaten.
    pub fn earned_by(points: u32, marks: Marks) -> Option<Self> {
        let matched = marks.iter().filter(|&&mark| points >= mark.max(1));
        match matched.count() {
            0 => None,
            1 => Some(Self::Bronze),
            2 => Some(Self::Silver),
            _ => Some(Self::Gold),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventResult {
    pub run: EntryId,
    pub steps: u32,
    pub points: u32,
    /// As they were on the day, so that a medal stands even if a bot is improved.
    pub marks: Marks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<EventReplay>,
}

impl EventResult {
    pub fn medal(&self) -> Option<Medal> {
        Medal::earned_by(self.points, self.marks)
    }

    /// Of two results, the lower stands: that of the earlier run, as far as it was played.
    fn precedence(&self) -> impl Ord + use<> {
        let furthest = Reverse((self.steps, self.points, self.replay.is_some()));
        (self.run.clone(), furthest)
    }
}

/// By day, and then by game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(BTreeMap<u32, BTreeMap<String, EventResult>>);

impl History {
    pub fn result(&self, day: u32, game: &str) -> Option<&EventResult> {
        self.0.get(&day)?.get(game)
    }

    pub fn results_on(&self, day: u32) -> impl Iterator<Item = &EventResult> {
        self.0.get(&day).into_iter().flat_map(BTreeMap::values)
    }

    pub fn all_results(&self) -> impl Iterator<Item = &EventResult> {
        self.0.values().flat_map(BTreeMap::values)
    }

    /// Only today's first try counts, or yesterday's if that day was begun before midnight.
    pub fn would_count(&self, day: u32, game: &str, today: u32) -> bool {
        let is_open = day == today || (day + 1 == today && self.0.contains_key(&day));
        is_open && self.result(day, game).is_none()
    }

    /// Enters a try, unless another run has counted already.
    pub fn enter(&mut self, day: u32, game: &str, result: &EventResult) {
        let counted = self.result(day, game);
        if counted.is_none_or(|counted| counted.run == result.run) {
            self.merge_result(day, game, result);
            self.drop_old_replays();
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&day, results) in &other.0 {
            for (game, result) in results {
                self.merge_result(day, game, result);
            }
        }
        self.drop_old_replays();
    }

    fn merge_result(&mut self, day: u32, game: &str, result: &EventResult) {
        let known = self.result(day, game);
        if known.is_none_or(|known| result.precedence() < known.precedence()) {
            let results = self.0.entry(day).or_default();
            results.insert(game.into(), result.clone());
        }
    }

    fn drop_old_replays(&mut self) {
        for results in self.0.values_mut().rev().skip(DAYS_WITH_REPLAYS) {
            for result in results.values_mut() {
                result.replay = None;
            }
        }
    }

    pub fn is_finished(&self, day: u32) -> bool {
        self.results_on(day).count() >= EVENTS_A_DAY
    }

    pub fn points(&self, day: u32) -> u32 {
        let points = self.results_on(day).map(|result| result.points);
        points.fold(0, u32::saturating_add)
    }

    /// The medal for the total, once the day is finished.
    pub fn medal(&self, day: u32) -> Option<Medal> {
        if !self.is_finished(day) {
            return None;
        }
        let mut totals = Marks::default();
        for result in self.results_on(day) {
            for (total, mark) in totals.iter_mut().zip(result.marks) {
                *total = total.saturating_add(mark);
            }
        }
        Medal::earned_by(self.points(day), totals)
    }

    /// The days running that have been finished. Today may still be to come.
    pub fn streak(&self, today: u32) -> u32 {
        let yesterday = today.saturating_sub(1);
        self.streak_ending(today).max(self.streak_ending(yesterday))
    }

    pub fn streak_ending(&self, last: u32) -> u32 {
        let days = (0..=last).rev();
        days.take_while(|&day| self.is_finished(day)).count() as u32
    }

    pub fn longest_streak(&self) -> u32 {
        let last_days = self
            .0
            .keys()
            .filter(|&&day| !self.is_finished(day.saturating_add(1)));
        let streaks = last_days.map(|&day| self.streak_ending(day));
        streaks.max().unwrap_or(0)
    }

    /// `None` unless there is a replay for each of `games`.
    pub fn shared(&self, day: u32, games: &[&str]) -> Option<SharedResult> {
        let mut replays = Vec::new();
        for game in games {
            replays.push(self.result(day, game)?.replay.clone()?);
        }
        Some(SharedResult::new(day, replays))
    }
}
