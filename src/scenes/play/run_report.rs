//! What the results need to know of a run, taken at the moment that it is settled.

use super::time_trial;
use crate::catalogue::Level;
use crate::engine::message::msg;
use crate::game::StatTable;
use crate::game::missions::MissionProgress;
use crate::play::{Launch, Session};
use crate::profile::{Medal, Settled};
use crate::run::{AnyRun, Outcome, Replay, SeatStatus, StarGoal};
use std::rc::Rc;

#[derive(Clone)]
pub struct RunReport {
    pub launch: Launch,
    /// What the replay is of.
    pub level: Level,
    pub replay: Rc<Replay>,
    pub stars: u8,
    /// What earns each star, or after a loss, how far each goal got.
    pub star_goals: Vec<StarGoal>,
    pub settled: Settled,
    /// In an event of the Pentathlon.
    pub points: Option<u32>,
    pub can_rewind: bool,
    pub tables: Vec<StatTable>,
    /// For its time.
    pub medal: Option<Medal>,
    pub missions: Vec<MissionProgress>,
    pub seats: Vec<SeatStatus>,
    pub is_contest: bool,
}

impl RunReport {
    pub fn new(session: &Session, settled: Settled) -> Self {
        let run = session.run();
        let won = run.outcome() == Outcome::Won;
        let star_goals = if won {
            run.star_goals()
        } else if run.info().goals.is_endless() {
            score_goals(run)
        } else {
            goal_progress(run)
        };
        let event = session.launch.level.event.as_ref();
        let stars = if session.launch.is_practice || event.is_some() || run.is_contest() {
            0
        } else {
            run.stars()
        };
        Self {
            launch: session.launch.clone(),
            level: session.level.clone(),
            replay: Rc::new(Replay::of(run)),
            stars,
            star_goals,
            settled,
            points: event.map(|event| event.points(run)),
            can_rewind: session.may_rewind() && run.rewind_target(1).is_some(),
            tables: time_trial::tables(session),
            medal: time_trial::medal_of(session),
            missions: session.missions.clone(),
            seats: run.seats(),
            is_contest: run.is_contest(),
        }
    }

    pub fn is_win(&self) -> bool {
        self.replay.summary.outcome == Outcome::Won
    }
}

/// The scores that earn an endless level's stars.
fn score_goals(run: &dyn AnyRun) -> Vec<StarGoal> {
    let mut star_goals = Vec::new();
    for &score in &run.info().star_scores {
        let is_reached = run.status().score >= score;
        star_goals.push(StarGoal::new(
            msg!("results-score-goal", score = score),
            is_reached,
        ));
    }
    star_goals
}

/// How far each of a level's goals got.
fn goal_progress(run: &dyn AnyRun) -> Vec<StarGoal> {
    let mut star_goals = Vec::new();
    for (goal, count) in run.goals() {
        let text = msg!(
            "results-goal-progress",
            goal = goal.label(),
            count = count,
            target = goal.target
        );
        star_goals.push(StarGoal::new(text, count == goal.target));
    }
    star_goals
}
