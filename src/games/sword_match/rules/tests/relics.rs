//! Each of the climb's relics, as its file gives it, on a board made to show it.

use super::climb::win_fight;
use super::*;

/// A puzzle, so that nothing new falls. `B` never dies, `S` strikes, and `A` is an imp.
fn holding(relics: &[&str], map: &[&str]) -> Run<SwordMatch> {
    let keys = json!({
        "preset": "modern",
        "puzzle": true,
        "health": 20,
        "relics": file_of("climb")["relics"],
        "units": {"S": "striker", "T": "tortoise", "F": "fox", "W": "water-seal"},
        "roles": {"striker": {"health": 1000, "acts": ["strike"], "every": 1}},
    });
    // A spare move in a walled room keeps the puzzle from ending.
    let mut run = battle(&[map, &["########", "5545#"]].concat(), keys);
    run.state_mut().marks.clear();
    give(&mut run, relics);
    run
}

fn give(run: &mut Run<SwordMatch>, relics: &[&str]) {
    let mut state = run.state().clone();
    for name in relics {
        let mut powers = run.level().powers.iter();
        state.hold(
            run.level(),
            powers.position(|power| power.name == *name).unwrap(),
        );
    }
    *run.state_mut() = state;
}

fn lost(run: &Run<SwordMatch>) -> Vec<u32> {
    let units = run.state().units.iter();
    units.map(|unit| unit.full_health - unit.health).collect()
}

/// What each unit loses to the first move.
fn damages(relics: &[&str], map: &[&str]) -> Vec<u32> {
    let mut run = holding(relics, map);
    play(&mut run, first_move());
    lost(&run)
}

/// Plays the top row's move `times` times, putting its swords back before each.
fn repeated(run: &mut Run<SwordMatch>, times: u32) {
    let top: Vec<Tile> = (0..4).map(|x| run.state().board[ivec2(x, 0)]).collect();
    for _ in 0..times {
        for (x, &tile) in (0..).zip(&top) {
            run.state_mut().board[ivec2(x, 0)] = tile;
        }
        play(run, first_move());
    }
}

fn with_special(relic: &str, map: &[&str], x: i32) -> Vec<u32> {
    let mut run = holding(&[relic], map);
    run.state_mut().board[ivec2(x, 0)].special = Some(Special::Cross);
    play(&mut run, first_move());
    lost(&run)
}

/// Marks a cell for a strike by the first unit.
fn threaten(run: &mut Run<SwordMatch>, at: IVec2) {
    let act = Act::Strike;
    run.state_mut().marks = vec![Mark { unit: 0, act, at }];
}

fn specials(run: &Run<SwordMatch>) -> Vec<Special> {
    let board = &run.state().board;
    board.cells().filter_map(|at| board[at].special).collect()
}

/// A climb, as its second fight begins.
fn second_fight(relic: &str) -> Run<SwordMatch> {
    let mut run = Run::<SwordMatch>::new(built_in("climb"), Setup::seeded(1));
    run.state_mut().health.as_mut().unwrap().now = 10;
    give(&mut run, &[relic]);
    win_fight(&mut run);
    play(&mut run, Input::choosing(0));
    run.state_mut().powers.truncate(1);
    play(&mut run, Input::choosing(0));
    run
}

/// How many swords of the element the relic's next effect adds to a full board.
fn dyed(relic: &str, trigger: Trigger, times: u32, element: Element) -> usize {
    let mut run = Run::<SwordMatch>::new(built_in("climb"), Setup::seeded(1));
    give(&mut run, &[relic]);
    let mut state = run.state().clone();
    let count = |state: &SwordMatch| {
        state
            .board
            .cells_where(|tile| tile.sword() == Some(element))
            .len()
    };
    for _ in 0..times {
        state.trigger(run.level(), trigger, IVec2::ZERO, None);
    }
    state.work_powers(run.level(), &mut Rng::new(1), &mut Vec::new());
    count(&state) - count(run.state())
}

/// Writes a test for each relic, and one that none is left out.
macro_rules! relic_tests {
    ($($relic:ident $body:block)*) => {
        $(#[test] fn $relic() $body)*

        #[test]
        fn there_are_at_least_30_relics_and_each_has_a_test_and_a_picture() {
            let checked = built_in::<Level>("climb");
            let names: Vec<&str> = checked.level.powers.iter().map(|power| power.name.as_str()).collect();
            assert_eq!(names, [$(stringify!($relic)),*]);
            assert!(names.len() >= 30);
            let pictures = crate::engine::embedded::sprite_names(&["sword-match/relics"]);
            assert!(names.iter().all(|name| pictures.contains(name)));
        }
    };
}

relic_tests! {
    awl {
        assert_eq!(damages(&["awl"], &["1121#@B"]), [3]);
        assert_eq!(damages(&[], &["1121#@B"]), [0]);
    }
    swallow {
        assert_eq!(damages(&["swallow"], &["1121B"]), [3 + 2]);
    }
    conch {
        assert_eq!(damages(&["conch"], &["3343", "_B__"]), [3]);
        assert_eq!(damages(&["conch"], &["1121", "_B__"]), [0]);
    }
    rake {
        assert_eq!(damages(&["rake"], &["2232B", "____B", "____B"]), [3, 3, 0]);
    }
    compass {
        assert_eq!(damages(&["compass"], &["1121_", "_____", "____B"]), [3]);
    }
    antler {
        assert_eq!(damages(&["antler"], &["1121BB", "____BB"]), [3, 3, 3, 0]);
    }
    mirror {
        assert_eq!(damages(&["mirror"], &["1121B`", "_____B"]), [3, 6]);
    }
    scale {
        assert_eq!(damages(&["scale"], &["4454B"]), [6]);
        assert_eq!(damages(&["scale"], &["4454W"]), [0]);
    }
    brush {
        let mut run = holding(&["brush"], &["1121BB"]);
        run.state_mut().units[0].health = 6;
        run.state_mut().units[1].health = 7;
        assert_eq!(healths_after(&mut run, first_move()), [0, 4]);
    }
    cup {
        let mut run = holding(&["cup"], &["1121A", "#B###"]);
        run.state_mut().units[0].health = 1;
        assert_eq!(healths_after(&mut run, first_move()), [0, 998]);
    }
    hammer {
        assert_eq!(damages(&["hammer"], &["1121T"]), [3]);
    }
    bell {
        assert_eq!(with_special("bell", &["1121#B"], 0), [8]);
    }
    feather {
        let mut run = holding(&["feather"], &["1121#S", "#####2"]);
        for health in [10, 0] {
            run.state_mut().health.as_mut().unwrap().now = 1;
            threaten(&mut run, ivec2(5, 1));
            let top = run.state().board.clone();
            play(&mut run, first_move());
            assert_eq!(run.state().health.unwrap().now, health);
            run.state_mut().board = top;
        }
    }
    abacus {
        let mut run = Run::<SwordMatch>::new(built_in("climb"), Setup::seeded(1));
        let offer = Offer { goods: Goods::Leave, price: 60 };
        give(&mut run, &["abacus"]);
        assert_eq!(run.state().price_of(run.level(), offer), 30);
    }
    sickle {
        assert_eq!(with_special("sickle", &["11213#B"], 4), [4]);
    }
    tassel {
        assert_eq!(damages(&["tassel"], &["5545B__B"]), [4, 7]);
        assert_eq!(damages(&["tassel"], &["5545`", "____B"]), [5]);
    }
    firecracker {
        assert_eq!(damages(&["firecracker"], &["1121A#", "####B#", "####B#", "####B#"]), [3, 4, 4, 0]);
    }
    crane {
        for (moves, damage) in [(2, 0), (3, 4)] {
            let mut run = holding(&["crane"], &["1121#B"]);
            repeated(&mut run, moves);
            assert_eq!(lost(&run), [damage]);
        }
    }
    whetstone {
        assert_eq!(specials(&second_fight("whetstone")), [Special::Cross; 2]);
    }
    disc {
        let mut run = second_fight("disc");
        assert_eq!(specials(&run), []);
        win_fight(&mut run);
        while let Some(choice) = run.state().choice() {
            let last = choice.offers.len() - 1;
            run.state_mut().powers.truncate(1);
            play(&mut run, Input::choosing(last));
        }
        assert_eq!(specials(&run), [Special::Taiji]);
    }
    thorn {
        let mut run = holding(&["thorn"], &["1121#S"]);
        threaten(&mut run, IVec2::ZERO);
        play(&mut run, first_move());
        assert_eq!(lost(&run), [2]);
    }
    shell {
        let mut run = holding(&["shell"], &["5545#S", "#####2"]);
        threaten(&mut run, ivec2(5, 1));
        assert_eq!(times(&play(&mut run, first_move()), "hurt"), 1);
        assert_eq!(run.state().health, Some(Health::new(20)));
    }
    gourd {
        assert_eq!(second_fight("gourd").state().health.unwrap().now, 12);
    }
    peach {
        let mut run = holding(&["peach"], &["1121FF"]);
        run.state_mut().health.as_mut().unwrap().now = 5;
        play(&mut run, first_move());
        assert_eq!(run.state().health.unwrap().now, 7);
    }
    brazier {
        let mut run = holding(&["brazier"], &["4454B"]);
        play(&mut run, first_move());
        assert_eq!(lost(&run), [3 + 3]);
        play(&mut run, swap((3, 2), (2, 2)));
        assert_eq!(lost(&run), [3 + 3 + 2]);
    }
    needle {
        let mut run = holding(&["needle"], &["3343S", "####2"]);
        threaten(&mut run, ivec2(4, 1));
        assert_eq!(times(&play(&mut run, first_move()), "hurt"), 0);
        assert_eq!(run.state().units[0].stun, 1);
    }
    drum {
        let mut run = holding(&["drum"], &["2___", "1___", "1___", "2125"]);
        play(&mut run, swap((1, 3), (0, 3)));
        assert_eq!(run.state().charge, 1);
    }
    beads {
        let mut run = holding(&["beads"], &["1121#", "#####", "3343B"]);
        play(&mut run, first_move());
        play(&mut run, swap((3, 2), (2, 2)));
        assert_eq!(lost(&run), [3 + 4]);
    }
    mask {
        let mut run = holding(&["mask"], &["1121#SB", "#####2#"]);
        threaten(&mut run, ivec2(5, 1));
        run.state_mut().powers[0].count = 2;
        play(&mut run, first_move());
        assert_eq!(lost(&run), [2, 2]);
    }
    thunder {
        assert_eq!(with_special("thunder", &["1121", "#B##"], 0), [1]);
    }
    bellows {
        let mut run = holding(&["bellows"], &["1121", "#####"]);
        let mut state = run.state().clone();
        let forging = Forging { at: IVec2::ZERO, special: Special::Cross, element: Element::Wood };
        for _ in 0..2 {
            state.notice(run.level(), Event::Forged(forging));
        }
        state.work_powers(run.level(), &mut Rng::new(1), &mut Vec::new());
        *run.state_mut() = state;
        assert_eq!(specials(&run), [Special::Burst]);
    }
    cinnabar {
        assert_eq!(dyed("cinnabar", Trigger::Move, 3, Element::Fire), 0);
        assert_eq!(dyed("cinnabar", Trigger::Move, 4, Element::Fire), 4);
    }
    jar {
        assert_eq!(dyed("jar", Trigger::Kill, 1, Element::Water), 5);
    }
    toad {
        let mut run = holding(&["toad"], &["1121F"]);
        run.state_mut().climb = Run::<SwordMatch>::new(built_in("climb"), Setup::seeded(1)).state().climb.clone();
        play(&mut run, first_move());
        assert_eq!(run.state().climb.as_ref().unwrap().coins, 6);
    }
    rings {
        for (row, hurts) in [("1121SB", 0), ("1121S_", 1)] {
            let mut run = holding(&["rings"], &[row, "####2"]);
            threaten(&mut run, ivec2(4, 1));
            assert_eq!(times(&play(&mut run, first_move()), "hurt"), hurts);
        }
    }
    knot {
        let mut run = holding(&["knot"], &["1121#S"]);
        let marks = (0..3).map(|x| Mark { unit: 0, act: Act::Strike, at: ivec2(x, 0) });
        run.state_mut().marks = marks.collect();
        play(&mut run, first_move());
        assert_eq!(specials(&run), [Special::Seeker]);
    }
}

#[test]
fn the_blow_that_ends_a_fight_still_pays() {
    let mut file = file_of("climb");
    file["preset"] = "modern".into();
    file["map"] = json!(["1121F"]);
    file["roles"]["fox"]["health"] = 1.into();
    let prize = file["climb"]["coins"].as_u64().unwrap() as u32;
    let mut run = start(file);
    give(&mut run, &["toad"]);
    play(&mut run, first_move());
    assert_eq!(run.state().climb.as_ref().unwrap().coins, prize + 6);
}

#[test]
fn relics_combine() {
    // The flight that comes back, and the two that split off, all count as turned.
    assert_eq!(damages(&["swallow", "mirror"], &["1121B"]), [3 + 4]);
    assert_eq!(damages(&["antler", "mirror"], &["1121B", "____B"]), [3, 6]);
    // The burst of a fallen spirit is fire.
    assert_eq!(
        damages(&["firecracker", "scale"], &["1121A", "####B"]),
        [3, 8]
    );
}

#[test]
fn relics_that_set_each_other_off_come_to_rest() {
    let checked = built_in::<Level>("climb");
    let all: Vec<&str> = checked
        .level
        .powers
        .iter()
        .map(|power| power.name.as_str())
        .collect();
    for seed in 0..10 {
        let mut file = file_of("climb");
        file["preset"] = "modern".into();
        file["roles"]["crow"] = json!({"look": "crow", "health": 10_000});
        let mut run = Run::new(level(file), Setup::seeded(seed));
        give(&mut run, &all);
        for _ in 0..10 {
            run.step(any_move(&run));
            let steps = (0..6000).find(|_| run.wait(1).is_empty() && run.status().settled);
            assert!(steps.is_some());
        }
    }
}
