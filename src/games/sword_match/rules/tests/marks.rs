//! Enemies show the cells of their next act, and swords parry it.

use super::*;

/// `X` acts after every move. No move reaches it.
fn facing(act: &str, seed: u64) -> Run<SwordMatch> {
    let keys = json!({
        "preset": "modern",
        "health": 50,
        "map": ["1121___", "#######", "#23452#", "#45X34#", "#23452#"],
        "units": {"X": "it"},
        "roles": {"it": {"health": 99, "acts": [act], "every": 1, "power": 2}},
    });
    Run::new(level(keys), Setup::seeded(seed))
}

#[test]
fn an_act_takes_the_cells_that_were_marked_and_not_parried_and_no_others() {
    let mut parries = 0;
    for act in ["freeze", "chain", "miasma", "summon", "move", "strike"] {
        for seed in 0..12 {
            let mut run = facing(act, seed);
            let mut expected: Vec<IVec2> = run.state().marks.iter().map(|mark| mark.at).collect();
            let count = if matches!(act, "summon" | "move") {
                1
            } else {
                2
            };
            assert_eq!(expected.len(), count);
            let mut taken = Vec::new();
            run.step(first_move());
            while !run.status().settled {
                run.wait(1);
                for event in run.events() {
                    match *event {
                        Event::Parried(mark) => {
                            expected.retain(|&at| at != mark.at);
                            parries += 1;
                        }
                        Event::Acted { to, .. } => taken.push(to),
                        _ => {}
                    }
                }
            }
            assert_eq!(taken.len(), expected.len(), "{act} {seed}");
            assert!(taken.iter().all(|at| expected.contains(at)), "{act} {seed}");
        }
    }
    assert!(parries > 5);
}

#[test]
fn a_strike_is_parried_by_a_match_on_its_cell_or_a_flight_through_it() {
    for (x, y, health) in [(0, 0, 50), (3, 0, 50), (1, 2, 49)] {
        let mut run = facing("strike", 1);
        let at = ivec2(x, y);
        run.state_mut().marks = vec![Mark {
            unit: 0,
            act: Act::Strike,
            at,
        }];
        play(&mut run, first_move());
        assert_eq!(run.state().health.unwrap().now, health);
    }
}

#[test]
fn marks_come_one_move_before_the_act_and_go_with_their_unit() {
    let keys = json!({"preset": "modern", "health": 9, "units": {"X": "crow"}, "roles": {"crow": {"health": 99, "look": "crow"}}});
    let mut run = battle(
        &["1121_", "#####", "3343X", "#####", "23452", "45234"],
        keys,
    );
    assert!(run.state().marks.is_empty());
    play(&mut run, first_move());
    assert_eq!(run.state().marks.len(), 2);
    run.state_mut().units[0].health = 1;
    let row = [
        Element::Water,
        Element::Water,
        Element::Fire,
        Element::Water,
    ];
    for (x, element) in (0..).zip(row) {
        run.state_mut().board[ivec2(x, 2)] = Cell::Sword(element).into();
    }
    play(&mut run, swap((3, 2), (2, 2)));
    assert!(run.state().marks.is_empty());
    assert_eq!(run.state().health.unwrap().now, 9);
}
