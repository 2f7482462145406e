//! The second and third stars: the health that the witches have left between them.

use super::Survivor;
use crate::engine::message::msg;
use crate::run::{Run, StarGoal};

pub fn goals(run: &Run<Survivor>) -> Vec<StarGoal> {
    let mut total = 0;
    let mut total_max = 0;
    for witch in &run.state().witches {
        let (health, max_health) = witch.whole_health(run.level());
        total += u64::from(health);
        total_max += u64::from(max_health);
    }
    let tenths = total * 10 / total_max;
    vec![
        StarGoal::new(msg!("star-half-health"), tenths >= 5),
        StarGoal::new(msg!("star-nine-tenths-health"), tenths >= 9),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::start;
    use serde_json::json;

    #[test]
    fn health_is_shown_whole_and_the_stars_go_by_what_is_shown() {
        let hazel = json!({"weapon": "frost", "gives": {"health": 0.2}});
        let mut run: Run<Survivor> =
            start(json!({"preset": "modern", "witches": {"hazel": hazel}}));
        assert_eq!(run.state().witches[0].whole_health(run.level()), (120, 120));
        for (left, shown, expected) in [
            (107.5, 108, [true, true]),
            (107.0, 107, [true, false]),
            (59.2, 60, [true, false]),
            (0.001, 1, [false, false]),
            (0.0, 0, [false, false]),
        ] {
            run.state_mut().witches[0].health = left;
            assert_eq!(
                run.state().witches[0].whole_health(run.level()),
                (shown, 120)
            );
            let done: Vec<bool> = goals(&run).iter().map(|goal| goal.done).collect();
            assert_eq!(done, expected);
        }
    }
}
