//! The Pentathlon: five events a day, one from each game, made from the date.
//!
//! A past day must never change. So an event rests on a frozen preset, and its points on no bot.

mod recipe;
mod result;
mod scoring;
#[cfg(test)]
mod tests;

pub use result::{EventReplay, SharedResult, Verifier};
pub use scoring::MAX_POINTS;

use super::{Catalogue, Game, Level};
use crate::engine::digest::Digest;
use crate::engine::message::{Message, msg};
use crate::level::Entry;
use crate::level::words::quoted;
use crate::platform::{Date, date_text};
use crate::run::AnyRun;
use crate::text::in_english;
use recipe::{Recipe, Twist, adapt_to_a_party};
use scoring::Scoring;
use serde_json::Value;
use std::rc::Rc;

/// Its name wherever a game's id would stand: for its cabinet, its art and its unfinished runs.
pub const PENTATHLON: &str = "pentathlon";
/// The same for a party: a Pentathlon for those who are at the screen.
pub const PARTY: &str = "party";
pub const EVENTS_A_DAY: usize = 5;
/// An event's level id is this and the date.
const ID_PREFIX: &str = "pentathlon-";
const SEED_RANGE: u64 = 1_000_000_000;

/// What makes a level one of a day's events.
pub struct Event {
    pub day: u32,
    pub seed: u64,
    pub twist: String,
    scoring: Scoring,
    /// What the twist does to scores, in per cent.
    par: u32,
}

impl Event {
    pub fn points(&self, run: &dyn AnyRun) -> u32 {
        self.scoring.points(run, self.par)
    }
}

/// A date as a player or a script gives it.
pub fn parse_day(date: &str) -> Result<u32, Message> {
    match Date::parse(date.trim()) {
        Some(date) => Ok(date.day()),
        None => Err(msg!("pentathlon-bad-date", date = quoted(date))),
    }
}

/// The day that `pentathlon` or `pentathlon/DATE` names. `None` for any other name.
pub fn day_called(name: &str) -> Option<Result<u32, Message>> {
    match name.split_once('/') {
        None if name == PENTATHLON => Some(Ok(crate::platform::today())),
        Some((PENTATHLON, date)) => Some(parse_day(date)),
        _ => None,
    }
}

impl Game {
    /// `None` unless `id` is that of an event, and this game has one.
    pub(super) fn event_called(&self, id: &str) -> Option<Result<Level, Message>> {
        match parse_day(id.strip_prefix(ID_PREFIX)?) {
            Ok(day) => self.event(day).map(Ok),
            Err(cause) => Some(Err(cause)),
        }
    }

    fn event_json(&self, recipe: &Recipe, twist: &Twist, seed: u64) -> Value {
        let mut json = (self.frozen_preset)();
        recipe.lay_over(&mut json, twist, seed);
        json["game"] = self.id.into();
        json["name"] = in_english(&twist.text).into();
        json["helpinfo"] = in_english(&twist.text.attribute("describe")).into();
        json
    }

    fn event_level(&self, id: &str, json: &Value) -> Option<Level> {
        let mut problems = Vec::new();
        let entry = Entry::recorded(id, json).ok()?;
        let level = (self.load_recorded)(entry, None, &mut problems);
        // The recipes are built in, and tests make years of them.
        let mut level = level.unwrap_or_else(|| panic!("{}/{id}: {problems:?}", self.id));
        level.is_built_in = true;
        level.takes_purchases = false;
        Some(level)
    }

    /// It is made from a number and not from a date, so that a party gives no day away.
    fn party_event(&self, number: u32) -> Option<Level> {
        let recipe = Recipe::of(self.id)?;
        let seed = Digest::EMPTY
            .text(PARTY)
            .text(self.id)
            .number(number.into());
        let mut json = self.event_json(&recipe, recipe.twist_on(number, self.id), seed.value());
        adapt_to_a_party(self.id, &mut json);
        self.event_level(&format!("{PARTY}-{number}"), &json)
    }

    fn event(&self, day: u32) -> Option<Level> {
        let recipe = Recipe::of(self.id)?;
        let date = date_text(day);
        let seed = Digest::EMPTY.text(PENTATHLON).text(self.id).text(&date);
        let seed = seed.value() % SEED_RANGE;
        let twist = recipe.twist_on(day, self.id);
        let json = self.event_json(&recipe, twist, seed);
        let mut level = self.event_level(&format!("{ID_PREFIX}{date}"), &json)?;
        level.event = Some(Rc::new(Event {
            day,
            seed,
            twist: twist.id.clone(),
            par: twist.par,
            scoring: recipe.scoring.clone(),
        }));
        Some(level)
    }
}

impl Level {
    /// For a level that `Catalogue::events` gave.
    pub fn as_event(&self) -> &Event {
        self.event.as_deref().expect("the level is an event")
    }
}

impl Catalogue {
    /// A day's events, in the order in which they are offered.
    pub fn events(&self, day: u32) -> Vec<Level> {
        let events = self.games.iter().filter_map(|game| game.event(day));
        events.collect()
    }

    pub fn party_events(&self, number: u32) -> Vec<Level> {
        let games = self.games.iter();
        games.filter_map(|game| game.party_event(number)).collect()
    }
}
