//! Achievements, which `levels/<game>/data/achievements.json` defines as counts of events in one run.

use crate::engine::embedded;
use crate::run::{AnyRun, Outcome};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    pub title: String,
    pub describe: String,
    /// What to count, and of which kind of unit or item.
    pub event: Option<String>,
    name: Option<String>,
    #[serde(default)]
    at_least: u32,
    at_most: Option<u32>,
    /// Judged only when the run is won.
    #[serde(default)]
    win: bool,
    /// Only in the level with this id.
    pub level: Option<String>,
}

pub fn of(game: &str) -> Vec<Achievement> {
    embedded::json(&format!("levels/{game}/data/achievements.json")).unwrap_or_default()
}

/// The achievements that a run has yet to earn, each with its count.
#[derive(Default)]
pub struct Tracker(Vec<(Achievement, u32)>);

impl Tracker {
    pub fn new(game: &str, level: &str) -> Self {
        let here = of(game)
            .into_iter()
            .filter(|achievement| achievement.level.as_deref().is_none_or(|id| id == level));
        Self(here.map(|achievement| (achievement, 0)).collect())
    }

    /// Counts the last step, and returns what it earned. An assisted run earns nothing.
    pub fn on_step(&mut self, run: &dyn AnyRun) -> Vec<Achievement> {
        for fact in run.facts() {
            for (achievement, count) in &mut self.0 {
                let named = achievement.name.is_none() || achievement.name.as_deref() == fact.name;
                if named && achievement.event.as_deref() == Some(fact.kind.name) {
                    *count = count.saturating_add(fact.count());
                }
            }
        }
        let is_met = |(achievement, count): &mut (Achievement, u32)| {
            (achievement.at_least..=achievement.at_most.unwrap_or(u32::MAX)).contains(count)
                && (!achievement.win || run.outcome() == Outcome::Won)
                && !run.is_assisted()
        };
        self.0
            .extract_if(.., is_met)
            .map(|earned| earned.0)
            .collect()
    }
}
