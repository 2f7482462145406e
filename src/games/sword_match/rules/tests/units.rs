//! Each kind of unit, each boss and each obstacle.

use super::*;

/// A row whose first move is a metal match, that flies into `X` from the left.
const LANE: [&str; 2] = ["1121X", "#####"];
/// The same move, which hits nothing, over a room where `X` has swords all round it.
const YARD: [&str; 6] = ["1121_", "#####", "23452", "45X34", "23452", "45234"];

/// Gives the units their turn, as after a move, and returns what they did.
fn turns(run: &mut Run<SwordMatch>, count: u32) -> Vec<Act> {
    let level = run.level();
    let mut state = run.state().clone();
    let mut events = Vec::new();
    for seed in 0..count {
        let mut rng = Rng::new(seed.into());
        state.let_units_act(level, &mut rng, &mut events);
        state.mark_targets(level, &mut rng);
    }
    *run.state_mut() = state;
    let mut acts = Vec::new();
    for event in events {
        if let Event::Acted {
            act, unit: Some(0), ..
        } = event
        {
            acts.push(act);
        }
    }
    acts.dedup();
    acts
}

#[test]
fn a_unit_takes_double_damage_only_from_the_element_that_overcomes_it() {
    for (own, weakness) in [
        ("wood", 1),
        ("earth", 2),
        ("fire", 3),
        ("metal", 4),
        ("water", 5),
    ] {
        for element in 1..=5 {
            let row = format!("{element}{element}{}{element}X", element % 5 + 1);
            let keys =
                json!({"units": {"X": "it"}, "roles": {"it": {"health": 10, "element": own}}});
            assert_eq!(
                healths_after(&mut battle(&[&row], keys), first_move()),
                [if element == weakness { 4 } else { 7 }]
            );
        }
    }
}

#[test]
fn a_tortoises_armour_takes_2_off_each_hit() {
    assert_eq!(
        healths_after(&mut against("tortoise", &LANE), first_move()),
        [5]
    );
}

#[test]
fn a_lions_shield_stops_swords_from_its_side_and_turns() {
    assert_eq!(
        healths_after(&mut against("lion", &["BX1121"]), swap((5, 0), (4, 0))),
        [1000, 9]
    );
    let mut run = against("lion", &["BX1121"]);
    turns(&mut run, 2);
    assert_eq!(run.state().units[1].shield, Some(IVec2::Y));
    assert_eq!(healths_after(&mut run, swap((5, 0), (4, 0))), [997, 6]);
}

#[test]
fn a_unit_acts_after_a_move_when_its_count_runs_out() {
    let mut run = against("maiden", &YARD);
    turns(&mut run, 1);
    assert!(!play(&mut run, first_move()).contains(&"act"));
    let unit = run.state().units[0];
    let next = Input::swapping(run.state().board.moves().next());
    assert_eq!(unit.wait, 1);
    assert_eq!(unit.intent(run.level()), Some(Act::Freeze));
    run.state_mut().units[0].health = 1000;
    assert!(play(&mut run, next).contains(&"act"));
}

#[test]
fn a_lotus_heals_the_wounded_but_never_past_full() {
    let mut run = against("lotus", &["1121XBB"]);
    run.state_mut().units[1].health = 990;
    run.state_mut().units[2].health = 999;
    turns(&mut run, 3);
    assert_eq!(
        run.state()
            .living()
            .map(|unit| unit.health)
            .collect::<Vec<_>>(),
        [6, 992, 1000]
    );
}

#[test]
fn a_shaman_calls_a_doll_to_its_side() {
    let mut run = against("shaman", &YARD);
    turns(&mut run, 3);
    let [shaman, doll] = run.state().units[..] else {
        panic!("no doll came")
    };
    assert!(
        run.level().roles[doll.role].name == "doll" && Swap::between(shaman.at, doll.at).is_some()
    );
    assert_eq!(run.state().board[doll.at].cell, Cell::Unit);
}

#[test]
fn a_monkey_changes_places_with_a_sword() {
    let mut run = against("monkey", &YARD);
    turns(&mut run, 1);
    let at = run.state().units[0].at;
    let board = &run.state().board;
    assert!(
        Swap::between(ivec2(2, 3), at).is_some()
            && board[at].cell == Cell::Unit
            && board[ivec2(2, 3)].is_loose()
    );
}

#[test]
fn a_maiden_freezes_a_jailer_chains_and_a_toad_breathes_miasma() {
    for (role, obstacle, made) in [
        ("maiden", Obstacle::Ice, 2),
        ("jailer", Obstacle::Chains, 2),
        ("toad", Obstacle::Miasma, 2),
    ] {
        let mut run = against(role, &YARD);
        turns(&mut run, 3);
        assert_eq!(count(&run, obstacle), made, "{role}");
    }
}

#[test]
fn each_boss_goes_through_its_own_acts() {
    use Act::*;
    for (boss, row, moves, acts) in [
        ("tiger", "..XX...", 2, vec![Turn, Summon]),
        ("carp", "..XX...", 6, vec![Freeze, Heal]),
        ("ox", "..XX...", 4, vec![Chain, Turn]),
        (
            "dragon",
            "..XXX..",
            6,
            vec![Shift, Freeze, Shift, Summon, Shift, Miasma],
        ),
    ] {
        let mut run = against(
            boss,
            &[".......", ".......", row, row, ".......", "......."],
        );
        run.state_mut().units[0].health -= 20;
        assert_eq!(turns(&mut run, moves), acts, "{boss}");
    }
}

#[test]
fn the_dragon_becomes_the_element_that_overcame_it() {
    let mut run = against("dragon", &["XXX....", "XXX...."]);
    turns(&mut run, 1);
    assert_eq!(run.state().units[0].element, Some(Element::Metal));
}

#[test]
fn a_boss_is_hit_in_each_cell_that_is_crossed_and_frees_them_all() {
    let mut run = against("carp", &["1121XX", "____XX"]);
    run.state_mut().units[0].health = 6;
    assert_eq!(healths_after(&mut run, first_move()), [0]);
    assert!(
        run.state()
            .board
            .cells_where(|tile| tile.cell == Cell::Unit)
            .is_empty()
    );
    assert!(
        complaints::<Level>(json!({"map": ["....XX"], "units": {"X": "carp"}}))
            .contains("covers 2 × 2")
    );
}

#[test]
fn swords_fly_over_holes() {
    assert_eq!(
        healths_after(&mut against("doll", &["1121__B"]), first_move()),
        [997]
    );
}

#[test]
fn ice_holds_a_sword_out_of_play_until_swords_fly_through() {
    let mut run = against("doll", &["1121*B"]);
    assert!(
        play(&mut run, swap((3, 0), (4, 0))).is_empty()
            && run.state().board[ivec2(4, 0)].matches_as().is_none()
    );
    assert_eq!(healths_after(&mut run, first_move()), vec![997]);
    assert_eq!(count(&run, Obstacle::Ice), 0);
}

#[test]
fn chains_hold_a_sword_in_place_until_it_is_matched() {
    let mut run = against("doll", &["1121%"]);
    healths_after(&mut run, first_move());
    assert_eq!(
        count(&run, Obstacle::Chains),
        1,
        "flying swords pass over them"
    );
    let mut run = against("doll", &["%1213"]);
    run.state_mut().board[IVec2::ZERO].cell = Cell::Sword(Element::Metal);
    for (x, element) in [(1, Element::Metal), (2, Element::Wood), (3, Element::Metal)] {
        run.state_mut().board[ivec2(x, 0)].cell = Cell::Sword(element);
    }
    assert!(play(&mut run, swap((0, 0), (1, 0))).is_empty());
    assert!(play(&mut run, first_move()).contains(&"clear"));
}

#[test]
fn miasma_spreads_after_a_move_unless_some_was_cleared() {
    for (top, left) in [("1121_", 2), ("1121~", 1)] {
        let mut run = against("doll", &[top, "#####", "23452", "45~34"]);
        play(&mut run, first_move());
        assert_eq!(count(&run, Obstacle::Miasma), left, "{top}");
    }
}

#[test]
fn an_urn_stops_swords_and_breaks_at_the_second_hit() {
    let mut run = against("doll", &["1121@B"]);
    let fresh = run.state().clone();
    assert_eq!(healths_after(&mut run, first_move()), [1000]);
    let cracked = run.state().board[ivec2(4, 0)];
    *run.state_mut() = fresh;
    run.state_mut().board[ivec2(4, 0)] = cracked;
    assert_eq!(healths_after(&mut run, first_move()), vec![1000]);
    assert_eq!(count(&run, Obstacle::Urn), 0);
}

#[test]
fn a_role_named_like_a_newer_built_in_one_is_the_designers_own_unless_it_gives_that_look() {
    let keys = |role| json!({"preset": "modern", "map": LANE, "units": {"X": "boar"}, "roles": {"boar": role}});
    let element = |role| start::<SwordMatch>(keys(role)).state().units[0].element;
    assert_eq!(element(json!({"health": 20})), None);
    assert_eq!(element(json!({"health": 20, "look": "imp"})), None);
    assert_eq!(
        element(json!({"health": 20, "look": "boar"})),
        Some(Element::Earth)
    );
    let problems = complaints::<Level>(keys(json!({"health": 20})));
    assert!(problems.contains("not the built-in one"), "{problems}");
}
