//! The three rivals, who are the bots at their three skills.

use super::{GhostRun, Racer};
use crate::catalogue::Level;
use crate::engine::message::{Key, key};
use crate::engine::updater::TICKS_PER_SECOND;
use crate::platform;
use crate::run::bot::attempt::{Attempt, Ending, Limits};
use crate::run::{AnyRun, Replay, Setup, Skill};
use std::rc::Rc;

/// In an endless level, the expert would never stop.
const MAX_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

#[derive(Debug, PartialEq)]
pub struct Rival {
    /// The name of its portrait.
    pub id: &'static str,
    /// Its `.describe` attribute says which bot it is.
    pub name: Key,
    pub skill: Skill,
}

/// The weakest first.
pub static RIVALS: [Rival; 3] = [
    Rival {
        id: "dizzy",
        name: key!("rival-dizzy"),
        skill: Skill::Random,
    },
    Rival {
        id: "scout",
        name: key!("rival-scout"),
        skill: Skill::Novice,
    },
    Rival {
        id: "vega",
        name: key!("rival-vega"),
        skill: Skill::Expert,
    },
];

/// A rival's run of a level, which is played out a slice each frame.
pub struct RivalRun {
    pub rival: &'static Rival,
    level: Level,
    attempt: Attempt,
    is_done: bool,
}

impl RivalRun {
    pub fn start(rival: &'static Rival, level: &Level, seed: u64) -> Self {
        let limits = Limits {
            ticks: MAX_TICKS,
            turns: None,
        };
        Self {
            rival,
            level: level.clone(),
            attempt: Attempt::start(&*level.rules, rival.skill, Setup::seeded(seed), limits),
            is_done: false,
        }
    }

    /// `deadline` is by `platform::now`.
    pub fn work(&mut self, deadline: f64) {
        let is_out_of_time = || platform::now() > deadline;
        self.is_done = self.attempt.play(is_out_of_time, |_| {}) != Ending::OutOfTime;
    }

    /// `None` until it is over.
    pub fn finished(&self) -> Option<&dyn AnyRun> {
        self.is_done.then(|| self.attempt.run())
    }

    pub fn ghost(&self) -> Option<GhostRun> {
        Some(GhostRun {
            level: self.level.clone(),
            replay: Rc::new(Replay::of(self.finished()?)),
            racer: Racer::Rival(self.rival),
        })
    }
}
