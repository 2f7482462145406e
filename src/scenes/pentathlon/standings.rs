//! A day's events with everyone else's runs of them: the rivals', as they are played out, and a
//! friend's, as they are verified.

use crate::catalogue::pentathlon::Verifier;
use crate::catalogue::{Catalogue, Level};
use crate::engine::message::Message;
use crate::platform;
use crate::play::{GhostRun, RIVALS, Racer, RivalRun};
use crate::profile::{History, Marks};
use crate::run::Replay;
use std::rc::Rc;

pub struct EventStanding {
    pub level: Level,
    pub rivals: [RivalRun; 3],
    /// Present once a friend's result has been verified.
    pub friend: Option<FriendsRun>,
}

pub struct FriendsRun {
    pub run: GhostRun,
    pub points: u32,
}

impl EventStanding {
    pub fn game(&self) -> &'static str {
        self.level.info().game
    }

    /// Those that the player was up against, if the event has counted. `None` until the rivals have played.
    pub fn marks(&self, history: &History) -> Option<Marks> {
        let event = self.level.as_event();
        if let Some(result) = history.result(event.day, self.game()) {
            return Some(result.marks);
        }
        let mut marks = Marks::default();
        for (mark, rival) in marks.iter_mut().zip(&self.rivals) {
            *mark = event.points(rival.finished()?);
        }
        Some(marks)
    }

    pub fn is_ready(&self) -> bool {
        self.rivals.iter().all(|rival| rival.finished().is_some())
    }

    /// A friend's run, or else that of the novice, until the player has matched it.
    pub fn ghost(&self, history: &History) -> Option<GhostRun> {
        if !self.level.game_info.has_ghost {
            return None;
        }
        if let Some(friend) = &self.friend {
            return Some(friend.run.clone());
        }
        let [_, novice, expert] = &self.rivals;
        let [_, novices_mark, _] = self.marks(history)?;
        let result = history.result(self.level.as_event().day, self.game());
        if result.is_some_and(|result| result.points >= novices_mark) {
            expert.ghost()
        } else {
            novice.ghost()
        }
    }
}

pub struct Standings {
    pub day: u32,
    pub events: Vec<EventStanding>,
    /// Present while a friend's result is being verified.
    pub verifier: Option<Verifier>,
}

impl Standings {
    pub fn new(day: u32, catalogue: &Catalogue) -> Self {
        let mut events = Vec::new();
        for level in catalogue.events(day) {
            let seed = level.as_event().seed;
            events.push(EventStanding {
                rivals: RIVALS
                    .each_ref()
                    .map(|rival| RivalRun::start(rival, &level, seed)),
                level,
                friend: None,
            });
        }
        Self {
            day,
            events,
            verifier: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.verifier.is_some() || !self.events.iter().all(EventStanding::is_ready)
    }

    /// The friend's total.
    pub fn friends_points(&self) -> Option<u32> {
        let runs = self.events.iter().map(|event| event.friend.as_ref());
        runs.map(|run| Some(run?.points)).sum()
    }

    /// Works for `seconds`: on the friend's result, then on the event at `first`, then on the rest.
    /// The error is why the result was refused.
    pub fn work(&mut self, seconds: f64, first: usize) -> Result<(), Message> {
        let deadline = platform::now() + seconds;
        if let Some(mut verifier) = self.verifier.take() {
            if verifier.work(|| platform::now() < deadline)? {
                self.admit(&verifier);
            } else {
                self.verifier = Some(verifier);
            }
            return Ok(());
        }
        let count = self.events.len();
        for index in first..first + count {
            for rival in &mut self.events[index % count].rivals {
                if rival.finished().is_none() && platform::now() < deadline {
                    rival.work(deadline);
                }
            }
        }
        Ok(())
    }

    fn admit(&mut self, verified: &Verifier) {
        for (event, (run, points)) in self.events.iter_mut().zip(verified.runs()) {
            let run = GhostRun {
                level: event.level.clone(),
                replay: Rc::new(Replay::of(run)),
                racer: Racer::Friend,
            };
            event.friend = Some(FriendsRun { run, points });
        }
    }
}
