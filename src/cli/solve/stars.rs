//! The stars that a bot earned, and what it missed for the rest.

use super::level_runs::LevelRuns;
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stars {
    /// The most stars that one run earned.
    pub stars: u8,
    /// The seed of the first run that earned that many. `None` if no run could earn any.
    pub stars_seed: Option<u64>,
    /// The star goals that this run missed.
    #[serde(rename = "missedFeats")]
    pub missed_star_goals: Vec<String>,
    #[serde(rename = "feats")]
    pub star_goals: Vec<StarGoalCount>,
}

#[derive(Serialize)]
pub struct StarGoalCount {
    pub name: String,
    /// How many of the sample's wins achieved this goal.
    pub wins: usize,
}

impl Stars {
    pub fn of(level_runs: &LevelRuns) -> Self {
        let star_scores = &level_runs.plan.level.info().star_scores;
        let is_by_score = level_runs.plan.is_endless() && !star_scores.is_empty();
        let mut trials = level_runs.trials();
        trials.retain(|trial| trial.is_won() || is_by_score);
        let Some(best) = trials.into_iter().min_by_key(|trial| Reverse(trial.stars)) else {
            return Self::default();
        };
        let missed_star_goals = if is_by_score {
            let missed = star_scores.iter().filter(|&&score| best.score < score);
            missed.map(|score| format!("A score of {score}")).collect()
        } else {
            best.star_goals
                .iter()
                .filter(|star_goal| !star_goal.done)
                .map(|star_goal| star_goal.text.to_string())
                .collect()
        };

        let sample = level_runs.sample();
        let mut star_goals = Vec::new();
        for (index, star_goal) in best.star_goals.iter().enumerate() {
            let achieved = sample
                .iter()
                .filter_map(|trial| trial.star_goals.get(index))
                .filter(|star_goal| star_goal.done);
            star_goals.push(StarGoalCount {
                name: star_goal.text.to_string(),
                wins: achieved.count(),
            });
        }
        Self {
            stars: best.stars,
            stars_seed: Some(best.seed),
            missed_star_goals,
            star_goals,
        }
    }
}
