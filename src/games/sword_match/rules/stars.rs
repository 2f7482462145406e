//! The second and third stars, which are for winning with moves or health to spare.

use super::level::{allowance, moves_to_spare};
use super::{Climb, Health, SwordMatch};
use crate::engine::message::msg;
use crate::run::{AnyRun, Run, StarGoal};

const ELITES_FOR_A_STAR: u32 = 3;

pub fn goals(run: &Run<SwordMatch>) -> Vec<StarGoal> {
    if let Some(climb) = &run.state().climb {
        return climb_goals(run.state(), climb);
    }
    if run.level().is_puzzle {
        return Vec::new();
    }
    let Some(index) = allowance(&run.info().goals) else {
        return run.state().health.map_or(Vec::new(), health_goals);
    };
    let (limit, used) = run.limits()[index];
    let left = limit.target - used;
    moves_to_spare(limit)
        .map(|spare| StarGoal::new(msg!("star-moves-to-spare", count = spare), left >= spare))
        .collect()
}

/// With no limit on moves, they are for a third and two thirds of the health.
fn health_goals(health: Health) -> Vec<StarGoal> {
    let thresholds = [health.full.div_ceil(3), (health.full * 2).div_ceil(3)];
    thresholds.map(|least| health_goal(health, least)).into()
}

fn health_goal(health: Health, least: u32) -> StarGoal {
    StarGoal::new(msg!("star-health-left", count = least), health.now >= least)
}

fn climb_goals(state: &SwordMatch, climb: &Climb) -> Vec<StarGoal> {
    let elites = StarGoal::new(
        msg!("star-elites", count = ELITES_FOR_A_STAR),
        climb.elites_beaten >= ELITES_FOR_A_STAR,
    );
    let mut goals = vec![elites];
    if let Some(health) = state.health {
        goals.push(health_goal(health, health.full.div_ceil(2)));
    }
    goals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::start;
    use serde_json::{Value, json};

    fn star_goals(limits: Value, lose_when: &str) -> Vec<String> {
        let map = [".....", ".....", "....."];
        let run: Run<SwordMatch> =
            start(json!({"map": map, "loseCondition": limits, "loseWhen": lose_when}));
        run.star_goals()
            .into_iter()
            .filter(|star_goal| star_goal.done)
            .map(|star_goal| star_goal.text.to_string())
            .collect()
    }

    #[test]
    fn stars_count_the_moves_that_the_run_has_and_no_other_limit() {
        let seconds = json!({"event": "second", "value": 600});
        let moves = |value: u32| json!({"event": "chu_qiao", "value": value});
        assert_eq!(
            star_goals(json!([seconds, moves(20)]), "any"),
            ["At least 2 moves to spare", "At least 5 moves to spare"]
        );
        assert_eq!(star_goals(json!([seconds]), "any"), [""; 0]);
        assert_eq!(
            star_goals(json!([moves(40), moves(20)]), "any"),
            ["At least 2 moves to spare", "At least 5 moves to spare"]
        );
        assert_eq!(
            star_goals(json!([moves(20), moves(40)]), "all"),
            ["At least 4 moves to spare", "At least 10 moves to spare"]
        );
        let begun = json!([{"event": "chu_qiao", "value": 100, "finished": 90}]);
        assert_eq!(
            star_goals(begun, "all"),
            ["At least 1 move to spare", "At least 2 moves to spare"]
        );
    }
}
