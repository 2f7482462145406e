//! The second and third stars, which are for winning with moves to spare.

use super::SwordMatch;
use super::level::{allowance, moves_to_spare};
use crate::engine::message::msg;
use crate::run::{AnyRun, Run, StarGoal};

pub fn goals(run: &Run<SwordMatch>) -> Vec<StarGoal> {
    let Some(index) = allowance(&run.info().goals) else {
        return Vec::new();
    };
    let (limit, used) = run.limits()[index];
    let left = limit.target - used;
    moves_to_spare(limit)
        .map(|spare| StarGoal::new(msg!("star-moves-to-spare", count = spare), left >= spare))
        .collect()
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
            ["2 to spare", "5 to spare"]
        );
        assert_eq!(star_goals(json!([seconds]), "any"), [""; 0]);
        assert_eq!(
            star_goals(json!([moves(40), moves(20)]), "any"),
            ["2 to spare", "5 to spare"]
        );
        assert_eq!(
            star_goals(json!([moves(20), moves(40)]), "all"),
            ["4 to spare", "10 to spare"]
        );
        let begun = json!([{"event": "chu_qiao", "value": 100, "finished": 90}]);
        assert_eq!(star_goals(begun, "all"), ["1 to spare", "2 to spare"]);
    }
}
