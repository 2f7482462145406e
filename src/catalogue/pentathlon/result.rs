//! A day's result as it is sent to a friend, and how it is verified. It holds no level, seed or setup:
//! those come from the date, so they cannot be other than what everyone had.

use super::parse_day;
use crate::catalogue::{Catalogue, Level};
use crate::engine::message::{Message, msg};
use crate::platform::date_text;
use crate::run::replay::link::{self, LinkError};
use crate::run::replay::{ReplayError, input_log};
use crate::run::{AnyRun, Playback, Replay, Setup, StepInput, max_steps};
use serde::{Deserialize, Serialize};

/// All that is needed to play a run of an event again, and what it should come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventReplay {
    pub game: String,
    revision: u32,
    steps: u32,
    inputs: String,
    score: u32,
    pub points: u32,
    hash: String,
}

impl EventReplay {
    pub fn of(run: &dyn AnyRun, event: &Level) -> Self {
        let summary = run.summary();
        Self {
            game: summary.game,
            revision: run.setup().revision.unwrap_or(run.revision()),
            steps: run.steps(),
            inputs: input_log::pack(run.inputs(), 1),
            score: summary.score,
            points: event.as_event().points(run),
            hash: summary.hash,
        }
    }

    /// Plays it through at once, and gives it as an ordinary replay.
    pub fn to_replay(&self, event: &Level) -> Result<Replay, Message> {
        let mut check = Check::start(self.clone(), event.clone())?;
        check.work(&|| true)?;
        Ok(Replay::of(&*check.run))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedResult {
    date: String,
    events: Vec<EventReplay>,
}

impl SharedResult {
    pub fn new(day: u32, events: Vec<EventReplay>) -> Self {
        Self {
            date: date_text(day),
            events,
        }
    }

    /// The `#…` part of its link.
    pub fn fragment(&self) -> String {
        link::of_pentathlon(&serde_json::json!(self).to_string())
    }
}

/// One event's replay, being played again.
struct Check {
    claim: EventReplay,
    event: Level,
    inputs: Vec<StepInput>,
    run: Box<dyn AnyRun>,
}

impl Check {
    fn start(claim: EventReplay, event: Level) -> Result<Self, Message> {
        let setup = Setup::seeded(event.as_event().seed);
        if claim.revision > event.rules.start(setup.clone()).revision() {
            let revision = claim.revision;
            return Err(ReplayError::NewerRules { revision }.into());
        }
        if claim.steps > max_steps(1) || claim.revision == 0 || claim.game != event.info().game {
            return Err(edited(&event));
        }
        let Some(inputs) = input_log::unpack(&claim.inputs, claim.steps as usize, 1) else {
            return Err(edited(&event));
        };
        let run = event.rules.start(Setup {
            revision: Some(claim.revision),
            ..setup
        });
        Ok(Self {
            claim,
            event,
            inputs,
            run,
        })
    }

    /// Returns false if the time ran out first.
    fn work(&mut self, has_time: &impl Fn() -> bool) -> Result<bool, Message> {
        let playback = Playback::new(&self.inputs);
        if !playback.seek_while(&mut *self.run, playback.steps(), has_time) {
            return Ok(false);
        }
        let summary = self.run.summary();
        let is_as_claimed = self.run.steps() == self.claim.steps
            && summary.hash == self.claim.hash
            && summary.score == self.claim.score
            && self.event.as_event().points(&*self.run) == self.claim.points;
        if !is_as_claimed {
            return Err(edited(&self.event));
        }
        Ok(true)
    }
}

fn edited(event: &Level) -> Message {
    msg!("pentathlon-link-edited", game = event.game_info.title)
}

/// Plays a shared result's five runs again, a slice at a time.
pub struct Verifier {
    pub day: u32,
    checks: Vec<Check>,
}

impl Verifier {
    /// `bytes` is what the link unpacked to.
    pub fn start(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, Message> {
        let shared: SharedResult = serde_json::from_slice(bytes).or(Err(LinkError::Damaged))?;
        let day = parse_day(&shared.date)?;
        let events = catalogue.events(day);
        if shared.events.len() != events.len() {
            return Err(LinkError::Damaged.into());
        }
        let mut checks = Vec::new();
        for (claim, event) in shared.events.into_iter().zip(events) {
            checks.push(Check::start(claim, event)?);
        }
        Ok(Self { day, checks })
    }

    /// Returns true once every run has come to what it claimed.
    pub fn work(&mut self, has_time: impl Fn() -> bool) -> Result<bool, Message> {
        for check in &mut self.checks {
            if !check.work(&has_time)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Each event's run, as far as it has been played, with its points.
    pub fn runs(&self) -> impl Iterator<Item = (&dyn AnyRun, u32)> {
        self.checks.iter().map(|check| {
            let points = check.event.as_event().points(&*check.run);
            (&*check.run, points)
        })
    }
}
