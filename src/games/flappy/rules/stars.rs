//! The second and third stars: half of a course's coins, and all of them.

use super::Flappy;
use crate::engine::message::msg;
use crate::run::{Run, StarGoal};

pub fn goals(run: &Run<Flappy>) -> Vec<StarGoal> {
    let total = run.level().course_coins();
    if total == 0 {
        return Vec::new();
    }
    let collect = |count: u32| {
        let text = msg!("star-coins", count = count, total = total);
        StarGoal::new(text, run.state().coins >= count)
    };
    vec![collect(total.div_ceil(2)), collect(total)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::start;
    use serde_json::json;

    #[test]
    fn half_of_the_coins_is_rounded_up() {
        let course = [2, 4, 6].map(|at| json!({"at": at, "y": 250, "coin": 250}));
        let mut run: Run<Flappy> = start(json!({"course": course}));
        assert_eq!(goals(&run)[0].text.to_string(), "2 of 3 coins");
        for (coins, expected) in [(1, [false, false]), (2, [true, false]), (3, [true, true])] {
            run.state_mut().coins = coins;
            let done: Vec<bool> = goals(&run).iter().map(|goal| goal.done).collect();
            assert_eq!(done, expected);
        }
    }

    #[test]
    fn a_course_with_no_coins_asks_for_nothing() {
        let run = start(json!({"course": [{"at": 2, "y": 250}]}));
        assert_eq!(goals(&run), []);
    }
}
