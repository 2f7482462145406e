//! Missions, from `levels/<game>/data/missions.json`: things to do in one run, offered a few at a time.

use crate::engine::embedded;
use crate::engine::message::Message;
use crate::run::{AnyRun, Outcome};
use serde::Deserialize;

/// How many are on offer, which is also how many make a rank.
pub const AT_A_TIME: usize = 3;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Mission {
    pub id: String,
    /// What to do. It is given `$count`.
    text: Message,
    pub event: String,
    /// If given, only events about this kind of unit or item count.
    name: Option<String>,
    pub at_least: u32,
    /// Whether the largest amount of one event counts, and not the total.
    #[serde(default)]
    peak: bool,
    /// An event that ends the counting.
    pub until: Option<String>,
    /// Whether the run must also be won.
    #[serde(default)]
    win: bool,
    /// If given, it can be done only with this hero, or in the level with this id.
    pub hero: Option<String>,
    pub level: Option<String>,
}

impl Mission {
    pub fn title(&self) -> Message {
        self.text.clone().with("count", self.at_least)
    }

    fn applies_to(&self, run: &dyn AnyRun) -> bool {
        let has_hero = |hero: &String| run.setup().loadout.contains_key(hero);
        self.hero.as_ref().is_none_or(has_hero)
            && self.level.as_ref().is_none_or(|id| *id == run.info().id)
    }
}

pub fn of(game: &str) -> Vec<Mission> {
    embedded::json(&format!("levels/{game}/data/missions.json")).unwrap_or_default()
}

/// How far one run has got with a mission.
#[derive(Clone)]
pub struct MissionProgress {
    pub mission: Mission,
    pub count: u32,
    pub is_done: bool,
    has_stopped: bool,
}

impl MissionProgress {
    pub fn new(mission: Mission) -> Self {
        Self {
            mission,
            count: 0,
            is_done: false,
            has_stopped: false,
        }
    }

    /// Counts the last step. An assisted run counts for nothing.
    pub fn on_step(&mut self, run: &dyn AnyRun) {
        let mission = &self.mission;
        if self.is_done || self.has_stopped || run.is_assisted() || !mission.applies_to(run) {
            return;
        }
        for event in run.named_events() {
            let name_matches = mission.name.is_none() || mission.name.as_deref() == event.name;
            if mission.until.as_deref() == Some(event.kind.name) {
                self.has_stopped = true;
            } else if event.kind.name == mission.event && name_matches {
                self.count = if mission.peak {
                    self.count.max(event.count())
                } else {
                    self.count.saturating_add(event.count())
                };
            }
        }
        let has_ended_well = !mission.win || run.outcome() == Outcome::Won;
        self.is_done = self.count >= mission.at_least && has_ended_well;
    }
}
