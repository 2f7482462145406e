//! Racing the clock: the times that earn medals, and the splits at checkpoints.

use super::GhostRun;
use crate::catalogue::Level;
use crate::engine::embedded;
use crate::engine::math::Vec2;
use crate::profile::Medal;
use crate::run::AnyRun;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const CHECKPOINT: &str = "checkpoint";

/// In ticks. `scripts/medals.js` takes them from the rivals' runs.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MedalTimes {
    gold: u32,
    silver: u32,
    bronze: u32,
}

/// By the level's key.
static MEDAL_TIMES: LazyLock<BTreeMap<String, MedalTimes>> = LazyLock::new(|| {
    let tables = embedded::under("levels/").iter();
    let mut all = BTreeMap::new();
    for (path, _) in tables.filter(|(path, _)| path.ends_with("/data/medals.json")) {
        all.append(&mut embedded::json(path).unwrap_or_default());
    }
    all
});

impl MedalTimes {
    pub fn of(level: &Level) -> Option<Self> {
        MEDAL_TIMES.get(&level.key()).copied()
    }

    /// The best first.
    pub fn all(self) -> [(Medal, u32); 3] {
        [
            (Medal::Gold, self.gold),
            (Medal::Silver, self.silver),
            (Medal::Bronze, self.bronze),
        ]
    }

    pub fn earned_in(self, ticks: u32) -> Option<Medal> {
        let (medal, _) = self.all().into_iter().find(|&(_, time)| ticks <= time)?;
        Some(medal)
    }
}

/// The first touch of a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    place: Option<Vec2>,
    pub tick: u32,
}

#[derive(Clone, Default)]
pub struct Splits {
    pub taken: Vec<Split>,
    /// Those of the run that is being raced.
    to_beat: Vec<Split>,
}

impl Splits {
    pub fn race(&mut self, other: &GhostRun) {
        let mut run = other.level.rules.start(other.replay.setup.clone());
        let mut splits = Self::default();
        for &input in &other.replay.inputs {
            run.step_recorded(input);
            splits.on_step(&*run);
        }
        self.to_beat = splits.taken;
    }

    pub fn on_step(&mut self, run: &dyn AnyRun) {
        for event in run.named_events() {
            let is_new = self.taken.iter().all(|split| split.place != event.at);
            if event.kind.name == CHECKPOINT && is_new {
                self.taken.push(Split {
                    place: event.at,
                    tick: run.tick(),
                });
            }
        }
    }

    pub fn rewind_to(&mut self, tick: u32) {
        self.taken.retain(|split| split.tick <= tick);
    }

    /// How many ticks later than the raced run it was, if that came the same way.
    pub fn lag(&self, split: Split) -> Option<i64> {
        let other = self
            .to_beat
            .iter()
            .find(|other| other.place == split.place)?;
        Some(i64::from(split.tick) - i64::from(other.tick))
    }
}
