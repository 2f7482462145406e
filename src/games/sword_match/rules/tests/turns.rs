//! Several players on one board.

use crate::games::sword_match::rules::{Input, SwordMatch};
use crate::run::testing::start_team;
use crate::run::{AnyRun, Run};
use serde_json::json;

#[test]
fn players_move_in_turn_and_each_move_scores_for_whoever_made_it() {
    let level = json!({"preset": "modern", "map": vec!["......."; 7]});
    let mut run: Run<SwordMatch> = start_team(level, 3, true);
    for seat in [0, 1, 2, 0] {
        assert_eq!(run.active_seat(), Some(seat));
        let before = run.seats();
        let swap = Input::swapping(run.state().board.moves().next());
        let mut out_of_turn = [swap; 3];
        out_of_turn[seat] = Input::default();
        run.step_team(&out_of_turn);
        assert!(run.status().settled);
        run.step_team(&[swap; 3]);
        while !run.status().settled {
            assert_eq!(run.active_seat(), Some(seat));
            run.wait(1);
        }
        for (index, status) in run.seats().iter().enumerate() {
            assert_eq!(status.score > before[index].score, index == seat);
        }
    }
    let total: u32 = run.seats().iter().map(|status| status.score).sum();
    assert_eq!(total, run.status().score);
}
