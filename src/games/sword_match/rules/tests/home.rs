//! The home's buildings, in the defence.

use super::*;
use crate::game::shop::Shop;

fn defended_with(buildings: &[(&str, u32)], seed: u64) -> Run<SwordMatch> {
    let loadout = buildings.iter().map(|&(name, rank)| (name.into(), rank));
    let setup = Setup {
        loadout: loadout.collect(),
        ..Setup::seeded(seed)
    };
    by_bot(&built_in("defence"), Skill::Novice, setup)
}

fn moves_lasted(buildings: &[(&str, u32)]) -> u32 {
    (1..=30)
        .map(|seed| defended_with(buildings, seed).state().moves)
        .sum()
}

#[test]
fn each_building_stands_on_its_plot_and_makes_the_defence_last_longer() {
    let checked = built_in::<Level>("defence");
    let bare = moves_lasted(&[]);
    for building in &checked.level.home {
        let name = building.name.as_str();
        assert_eq!(
            defended_with(&[], 1).state().board[building.at].cell,
            Cell::Hole
        );
        let board = defended_with(&[(name, 1)], 1).state().board.clone();
        assert_eq!(board[building.at].cell, Cell::Building);
        let lasted = moves_lasted(&[(name, 3)]);
        println!("{name}: {lasted} against {bare}");
        assert!(lasted > bare, "{name}");
    }
}

#[test]
fn the_shop_sells_just_the_ranks_that_the_defence_has() {
    let items = Shop::of("sword-match").unwrap().items;
    let mut sold: Vec<_> = items
        .iter()
        .filter(|item| item.plot.is_some())
        .map(|item| (item.id.clone(), item.prices.len()))
        .collect();
    let mut built: Vec<_> = built_in::<Level>("defence")
        .level
        .home
        .iter()
        .map(|building| (building.name.clone(), building.ranks.len()))
        .collect();
    sold.sort();
    built.sort();
    assert_eq!(sold, built);
}

#[test]
fn a_lost_defence_pays_and_uses_up_no_building() {
    let run = defended_with(&[("tower", 2), ("gatehouse", 1)], 1);
    assert_eq!(run.outcome(), Outcome::Lost);
    assert_eq!(run.state().health.unwrap().full, 4);
    assert!(run.reward() > 0);
    assert_eq!(run.used_up().values().sum::<u32>(), 0);
}

#[test]
fn waves_grow_and_none_come_in_a_lull() {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    let mut run = Run::<SwordMatch>::new(built_in("defence"), setup);
    let mut came = Vec::new();
    while came.len() < 40 {
        let input = Input::swapping(run.state().board.moves().next());
        came.push(times(&play(&mut run, input), "spawn"));
    }
    assert_eq!(came[8..10], [0, 0]);
    assert!(came[30..].iter().sum::<usize>() > came[..10].iter().sum());
}

#[test]
fn a_building_needs_a_plot_of_its_own() {
    let home = json!([{"name": "tower", "at": [0, 0], "ranks": [{"rule": "sturdy"}]}]);
    let problems = complaints::<Level>(json!({"map": ["....", "...."], "home": home}));
    assert!(
        problems.contains("`tower` has nowhere to stand"),
        "{problems}"
    );
    let home = json!([{"name": "towr", "at": [0, 1], "ranks": [{"rule": "sturdy"}]}]);
    let problems = complaints::<Level>(json!({"map": ["....", "_..."], "home": home}));
    assert!(problems.contains("no building called `towr`"), "{problems}");
}
