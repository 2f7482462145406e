//! The second and third stars: all the fruit, and the par time or no life lost.

use super::Platformer;
use crate::engine::message::msg;
use crate::engine::updater::{clock_text, is_within, ticks};
use crate::run::{AnyRun, Run, StarGoal};

pub fn goals(run: &Run<Platformer>) -> Vec<StarGoal> {
    let has_all_fruit = run.state().fruit_count as usize == run.level().map.fruit.len();
    let second = StarGoal::new(msg!("star-all-fruit"), has_all_fruit);
    let third = match run.level().par_time.map(ticks) {
        Some(par) => StarGoal::new(
            msg!("star-par-time", time = clock_text(par)),
            is_within(run.tick(), par),
        ),
        None => StarGoal::new(msg!("star-no-life-lost"), run.state().deaths == 0),
    };
    vec![second, third]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::start;

    #[test]
    fn the_par_star_is_earned_for_as_long_as_the_clock_shows_the_par() {
        let mut run: Run<Platformer> =
            start(serde_json::json!({"map": ["P.G", "###"], "parTime": 65}));
        for (steps, clock, done) in [(65 * 60 + 59, "1:05", true), (1, "1:06", false)] {
            run.wait(steps);
            let star_goal = run.star_goals().remove(1);
            assert_eq!(clock_text(run.tick()), clock);
            assert_eq!(star_goal.text.to_string(), "Within 1:05");
            assert_eq!(star_goal.done, done);
        }
    }
}
