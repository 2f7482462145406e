//! A full search of each built-in puzzle.

use super::*;
use crate::games::sword_match::rules::bot::puzzle::{after, moves_of};
use crate::run::RunState;

const PUZZLE_COUNT: u32 = 20;
const MAX_SOLUTIONS: usize = 3;

#[derive(Default)]
struct Findings {
    /// Every sequence of moves that wins.
    solutions: Vec<Vec<Swap>>,
    /// The exact chance that moves picked evenly at random win.
    luck: f32,
}

fn search(view: &BotView<SwordMatch>, state: &RunState<SwordMatch>) -> Findings {
    let mut findings = Findings::default();
    match state.outcome() {
        Outcome::Lost => {}
        Outcome::Won => {
            findings.solutions.push(Vec::new());
            findings.luck = 1.0;
        }
        Outcome::Running => {
            let moves = moves_of(state.state());
            for &swap in &moves {
                let later = search(view, &after(view, state, swap, &mut Budget::of(u32::MAX)));
                findings.luck += later.luck / moves.len() as f32;
                for rest in later.solutions {
                    findings.solutions.push([vec![swap], rest].concat());
                }
            }
        }
    }
    findings
}

fn puzzles() -> impl Iterator<Item = Arc<Checked<Level>>> {
    (1..=PUZZLE_COUNT).map(|number| built_in(&format!("puzzle-{number}")))
}

#[test]
fn each_puzzle_has_a_solution_and_few_needs_all_its_moves_and_is_seldom_solved_by_luck() {
    for checked in puzzles() {
        let id = &checked.info.id;
        let moves = checked.info.goals.allowed("chu_qiao").unwrap() as usize;
        let run = Run::<SwordMatch>::new(checked.clone(), Setup::seeded(1));
        let Findings { solutions, luck } = search(&BotView::of(&run), run.now());
        println!(
            "{id}: {moves} moves, {} solutions, luck {luck}",
            solutions.len()
        );
        assert!((1..=4).contains(&moves), "{id}");
        assert!((1..=MAX_SOLUTIONS).contains(&solutions.len()), "{id}");
        assert!(
            solutions.iter().all(|solution| solution.len() == moves),
            "{id}"
        );
        assert!(moves == 1 || luck <= 0.06, "{id}");
    }
}

#[test]
fn a_puzzle_is_the_same_on_every_seed_and_the_expert_solves_it_for_three_stars() {
    for checked in puzzles() {
        let one = by_bot(&checked, Skill::Expert, Setup::seeded(1));
        let other = by_bot(&checked, Skill::Expert, Setup::seeded(2));
        assert_eq!(one.state(), other.state());
        assert!(!one.depends_on_seed(), "{}", checked.info.id);
        assert_eq!(one.stars(), 3, "{}", checked.info.id);
    }
}

#[test]
fn no_sword_comes_into_a_puzzle_and_one_with_no_move_left_is_lost() {
    let keys = json!({"puzzle": true, "winCondition": [{"event": "unit_die"}]});
    let mut run = battle(&["1121", "___A"], keys);
    play(&mut run, first_move());
    let swords = run.state().board.cells_where(|tile| tile.sword().is_some());
    assert_eq!(swords, [ivec2(3, 0)]);
    assert_eq!(run.outcome(), Outcome::Lost);
    assert!(run.has_free_undo());
}

#[test]
fn a_puzzle_with_no_first_move_is_refused() {
    for map in [["1234_", "3451_"], ["1234_", "____."]] {
        let problems = complaints::<Level>(json!({"puzzle": true, "map": map}));
        assert!(problems.contains("starts with no move"), "{problems}");
    }
}

#[test]
fn what_a_puzzles_units_do_is_the_same_on_every_seed() {
    let map = ["......", "..X...", "......", "......", "......"];
    let keys = json!({"preset": "modern", "puzzle": true, "map": map, "units": {"X": "monkey"}});
    let [one, other] = [1, 2].map(|seed| {
        let mut run = Run::new(level(keys.clone()), Setup::seeded(seed));
        for _ in 0..2 {
            let input = any_move(&run);
            play(&mut run, input);
        }
        assert!(!run.depends_on_seed());
        run
    });
    assert_eq!(one.state(), other.state());
}
