//! Achievements, which `levels/<game>/data/achievements.json` defines as counts of events in one run.

use crate::engine::embedded;
use crate::engine::message::Message;
use crate::run::{AnyRun, NamedEvent, Outcome};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    /// The title's message. Its `.describe` attribute is the description.
    pub text: Message,
    /// The name of the event to count.
    pub event: Option<String>,
    /// If given, only events about this kind of unit or item count.
    name: Option<String>,
    #[serde(default)]
    at_least: u32,
    at_most: Option<u32>,
    /// Whether the run must also be won.
    #[serde(default)]
    win: bool,
    /// If given, the achievement can be earned only in the level with this id.
    pub level: Option<String>,
}

impl Achievement {
    pub fn description(&self) -> Message {
        self.text.attribute("describe")
    }

    fn counts(&self, event: &NamedEvent) -> bool {
        let name_matches = self.name.is_none() || self.name.as_deref() == event.name;
        name_matches && self.event.as_deref() == Some(event.kind.name)
    }

    fn is_earned(&self, count: u32, run: &dyn AnyRun) -> bool {
        let wanted = self.at_least..=self.at_most.unwrap_or(u32::MAX);
        wanted.contains(&count)
            && (!self.win || run.outcome() == Outcome::Won)
            && !run.is_assisted()
    }
}

pub fn of(game: &str) -> Vec<Achievement> {
    embedded::json(&format!("levels/{game}/data/achievements.json")).unwrap_or_default()
}

struct Progress {
    achievement: Achievement,
    count: u32,
}

/// The achievements that a run has yet to earn, each with its count.
#[derive(Default)]
pub struct Tracker {
    pending: Vec<Progress>,
}

impl Tracker {
    pub fn new(game: &str, level: &str) -> Self {
        let mut pending = Vec::new();
        for achievement in of(game) {
            if achievement.level.as_deref().is_none_or(|id| id == level) {
                pending.push(Progress {
                    achievement,
                    count: 0,
                });
            }
        }
        Self { pending }
    }

    /// Counts the last step, and returns what it earned. An assisted run earns nothing.
    pub fn on_step(&mut self, run: &dyn AnyRun) -> Vec<Achievement> {
        for event in &run.named_events() {
            for progress in &mut self.pending {
                if progress.achievement.counts(event) {
                    progress.count = progress.count.saturating_add(event.count());
                }
            }
        }
        let is_earned =
            |progress: &mut Progress| progress.achievement.is_earned(progress.count, run);
        let earned = self.pending.extract_if(.., is_earned);
        earned.map(|progress| progress.achievement).collect()
    }
}
