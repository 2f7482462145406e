//! The second and third stars: few lives lost, and no bomb.

use super::NeonShooter;
use crate::engine::message::msg;
use crate::run::{Run, StarGoal};

pub fn goals(run: &Run<NeonShooter>) -> Vec<StarGoal> {
    let state = run.state();
    let is_flawless = state.deaths == 0 && state.bombs_used == 0;
    vec![
        StarGoal::new(msg!("star-one-life-lost"), state.deaths <= 1),
        StarGoal::new(msg!("star-no-life-no-bomb"), is_flawless),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::start;

    #[test]
    fn a_bomb_or_a_life_costs_one_star_and_a_second_life_costs_another() {
        let mut run: Run<NeonShooter> = start(serde_json::json!({}));
        for (deaths, bombs_used, expected) in [
            (0, 0, [true, true]),
            (0, 1, [true, false]),
            (1, 0, [true, false]),
            (2, 0, [false, false]),
        ] {
            run.state_mut().deaths = deaths;
            run.state_mut().bombs_used = bombs_used;
            let done: Vec<bool> = goals(&run).iter().map(|goal| goal.done).collect();
            assert_eq!(done, expected);
        }
    }
}
