//! What holds on any board at all.

use super::*;
use crate::games::sword_match::rules::matching::matches;

const ROLES: [&str; 5] = ["shaman", "monkey", "maiden", "jailer", "toad"];
/// Thirty rounds of a cascade and a shuffle take far fewer.
const LONGEST_MOVE_TICKS: u32 = 20_000;

fn random_level(rng: &mut Rng) -> Value {
    let width = 1 + rng.below(8);
    let height = 1 + rng.below(8);
    let symbols: Vec<char> = "."
        .repeat(8 + rng.below(60) as usize)
        .chars()
        .chain("#_*%~@+o^?XY".chars())
        .collect();
    let map: Vec<String> = (0..height)
        .map(|_| (0..width).filter_map(|_| rng.pick(&symbols)).collect())
        .collect();
    let mut keys = json!({"preset": "modern", "map": map, "units": {"X": rng.pick(&ROLES), "Y": rng.pick(&ROLES)}});
    if rng.one_in(4) {
        keys["siege"] = json!({"roles": ROLES, "newRoleEvery": 1, "rate": 3, "rateGrowth": 0, "healthGrowth": 9, "bounty": 0});
    }
    keys
}

#[test]
fn a_board_is_refused_or_else_every_move_ends_with_it_full_with_no_match_and_a_move() {
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for seed in 0..600 {
        let keys = random_level(&mut rng);
        let complaint = complaints::<Level>(keys.clone());
        if !complaint.is_empty() {
            assert!(complaint.contains("never have a move"), "{complaint}");
            refused += 1;
            continue;
        }
        let mut run = Run::<SwordMatch>::new(
            level(keys.clone()),
            Setup {
                no_damage: true,
                ..Setup::seeded(seed)
            },
        );
        for _ in 0..25 {
            let state = run.state();
            let moves = run.state().board.moves().collect::<Vec<_>>();
            assert!(
                matches(&state.board).is_empty() && !moves.is_empty(),
                "{keys}"
            );
            for at in state.board.cells() {
                assert_ne!(state.board[at].cell, Cell::Empty, "{keys}");
                assert_eq!(
                    state.board[at].cell == Cell::Unit,
                    state.unit_at(run.level(), at).is_some(),
                    "{keys}"
                );
            }
            run.step(Input::swapping(rng.pick(&moves)));
            for _ in 0..LONGEST_MOVE_TICKS {
                run.step(Input {
                    play: None,
                    hurry: true,
                    choice: None,
                });
                if run.status().settled {
                    break;
                }
            }
            assert!(run.status().settled, "{keys}");
        }
    }
    assert!((30..300).contains(&refused), "{refused}");
}
