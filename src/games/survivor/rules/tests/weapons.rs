//! What each weapon and each evolution does.

use super::*;

/// She holds only this weapon, with a dummy at each position. Returns their ids too.
pub fn armed<const N: usize>(
    weapon: &str,
    positions: [(f32, f32); N],
) -> (Run<Survivor>, [u32; N]) {
    let mut run = open_sky();
    run.give(weapon, 1);
    let ids = positions.map(|(x, y)| run.add("dummy", x, y));
    (run, ids)
}

/// Which of the dummies have been hurt after this many ticks.
pub fn hurts<const N: usize>(weapon: &str, positions: [(f32, f32); N], ticks: u32) -> [bool; N] {
    let (mut run, ids) = armed(weapon, positions);
    run.wait(ticks);
    ids.map(|id| run.damage_to(id) > 0.0)
}

#[test]
fn magic_bullet_stops_at_the_nearest() {
    assert_eq!(
        hurts(
            "magic-bullet",
            [(-150.0, 0.0), (-250.0, 0.0), (300.0, 0.0)],
            60
        ),
        [true, false, false]
    );
}

#[test]
fn needles_fly_the_way_she_faces_and_pass_through_one() {
    assert_eq!(
        hurts(
            "needles",
            [(-60.0, 0.0), (200.0, 0.0), (260.0, 0.0), (320.0, 0.0)],
            40
        ),
        [false, true, true, false]
    );
}

#[test]
fn books_hit_all_round_at_their_reach_and_knock_back() {
    let (mut run, [above, behind, far]) =
        armed("books", [(0.0, -115.0), (-115.0, 0.0), (250.0, 0.0)]);
    run.wait(100);
    assert_eq!(
        [above, behind, far].map(|id| run.damage_to(id) > 0.0),
        [true, true, false]
    );
    assert!(run.enemy(above).at.distance(run.state().witches[0].at) > 130.0);
}

#[test]
fn lightning_leaps_twice() {
    let (mut run, _) = armed(
        "lightning",
        [
            (200.0, 0.0),
            (230.0, 0.0),
            (200.0, 30.0),
            (230.0, 30.0),
            (260.0, 0.0),
        ],
    );
    assert_eq!(times(&run.wait(1), "arc"), 3);
    assert_eq!(
        run.state()
            .enemies
            .iter()
            .filter(|enemy| enemy.health < enemy.max_health)
            .count(),
        3
    );
}

#[test]
fn the_candle_burns_all_in_its_light_and_nothing_else() {
    assert_eq!(
        hurts("candle", [(60.0, 0.0), (-50.0, 50.0), (170.0, 0.0)], 60),
        [true, true, false]
    );
}

#[test]
fn the_broom_hits_going_out_and_again_coming_back() {
    let (mut run, _) = armed("broom", [(120.0, 0.0)]);
    assert_eq!(times(&run.wait(112), "hit"), 2);
    assert!(run.state().spells.is_empty());
}

#[test]
fn a_flask_leaves_a_pool_that_goes_on_hurting() {
    let (mut run, _) = armed("flask", [(250.0, 0.0)]);
    assert_eq!(times(&run.wait(FLIGHT_TICKS), "hit"), 0);
    assert_eq!(times(&run.wait(145), "hit"), 5);
}

#[test]
fn the_cat_hunts_what_is_near_her() {
    assert_eq!(
        hurts("cat", [(-100.0, 150.0), (450.0, 0.0)], 200),
        [true, false]
    );
}

#[test]
fn a_meteor_bursts_over_a_group_after_its_fall() {
    let group = [(300.0, 0.0), (340.0, 0.0), (320.0, 35.0)];
    assert_eq!(hurts("meteor", group, FLIGHT_TICKS), [false; 3]);
    assert_eq!(hurts("meteor", group, FLIGHT_TICKS + 1), [true; 3]);
}

#[test]
fn the_frost_ring_hits_each_once_and_slows_it() {
    let (mut run, _) = armed("frost", [(60.0, 0.0), (-150.0, 0.0), (260.0, 0.0)]);
    let pumpkin = run.add("pumpkin", 0.0, 120.0);
    assert_eq!(times(&run.wait(40), "hit"), 3);
    assert_near(
        run.enemy(pumpkin)
            .at
            .distance(run.enemy(pumpkin).previous_at)
            * 60.0,
        42.0 * 0.35,
    );
}

#[test]
fn the_beam_hits_all_along_its_length_and_sweeps() {
    assert_eq!(
        hurts(
            "beam",
            [
                (40.0, 0.0),
                (145.0, 37.0),
                (232.0, 60.0),
                (70.0, 130.0),
                (-200.0, 0.0)
            ],
            90
        ),
        [true, true, true, true, false]
    );
}

#[test]
fn a_lantern_waits_behind_her_for_a_touch() {
    let (mut run, _) = armed("lantern", []);
    assert_eq!(times(&run.wait(60), "blast"), 0);
    let [on_it, nearby] = [-60.0, -110.0].map(|x| run.add("dummy", x, 0.0));
    run.wait(1);
    assert!(run.damage_to(on_it) > 0.0 && run.damage_to(nearby) > 0.0);
}

fn damage_to_a_crowd(mut run: Run<Survivor>) -> f64 {
    for (x, y) in (0..400).map(|index| (index % 20, index / 20)) {
        run.add("dummy", x as f32 * 36.0 - 342.0, y as f32 * 32.0 - 304.0);
    }
    run.wait(360);
    run.state().witches[0].build.weapons[0].damage_done
}

fn at_level(weapon: &str, level: u32) -> Run<Survivor> {
    let mut run = open_sky();
    run.give(weapon, level);
    run
}

#[test]
fn twelve_weapons_have_eight_levels_and_each_level_changes_them() {
    let run = open_sky();
    let weapons: Vec<_> = run
        .level()
        .weapons
        .rows
        .iter()
        .filter(|weapon| !weapon.is_evolved)
        .collect();
    assert_eq!(weapons.len(), 12);
    assert_eq!(run.level().passives.rows.len(), 12);
    for weapon in weapons {
        assert!((1..8).all(|rank| {
            weapon
                .step_from(rank)
                .is_some_and(|step| *step != Stats::default())
        }));
        assert_eq!(weapon.step_from(8), None, "{}", weapon.title);
    }
}

const EVOLUTIONS: [(&str, &str, &str); 12] = [
    ("magic-bullet", "quill", "starstorm"),
    ("books", "hourglass", "library"),
    ("lightning", "mirror", "tempest"),
    ("candle", "honey", "hearthfire"),
    ("broom", "speed-up", "whirlwind"),
    ("flask", "crystal-ball", "cauldron"),
    ("cat", "lodestone", "panther"),
    ("frost", "cloak", "winter"),
    ("meteor", "attack-up", "starfall"),
    ("beam", "spectacles", "eclipse"),
    ("needles", "apple", "thornwood"),
    ("lantern", "arcane-shield", "festival"),
];

#[test]
fn an_evolution_takes_the_top_level_the_passive_and_a_chest() {
    for (weapon, passive, evolved) in EVOLUTIONS {
        for (level, passives, evolves) in [(8, 1, true), (7, 1, false), (8, 0, false)] {
            let mut run = at_level(weapon, level);
            run.give(passive, passives);
            assert!(!run.wait(1).contains(&"evolve"));
            run.drop_on_witch(Loot::Chest);
            assert_eq!(
                run.wait(1).contains(&"evolve"),
                evolves,
                "{weapon} {level} {passives}"
            );
            assert_eq!(
                run.state().witches[0].build.rank(run.card(evolved)),
                if evolves { 1 } else { 0 }
            );
        }
    }
}

#[test]
fn each_evolution_outdoes_the_top_level_of_its_weapon() {
    for (weapon, _, evolved) in EVOLUTIONS {
        let [first, top, after] = [(weapon, 1), (weapon, 8), (evolved, 1)]
            .map(|(name, level)| damage_to_a_crowd(at_level(name, level)));
        assert!(
            first * 3.0 < top && top * 1.3 < after,
            "{weapon}: {first}, {top}, {after}"
        );
    }
}

#[test]
fn each_weapon_has_its_own_hue_and_each_evolution_its_own_picture_and_power() {
    let run = open_sky();
    let weapons = &run.level().weapons;
    let named = |name| &weapons[weapons.find(name).unwrap()];
    for (index, (weapon, _, evolved)) in EVOLUTIONS.into_iter().enumerate() {
        assert_ne!(named(weapon).picture, named(evolved).picture);
        assert!(named(evolved).power.is_some(), "{evolved}");
        for (other, _, other_evolved) in &EVOLUTIONS[..index] {
            assert_ne!(named(weapon).tint, named(other).tint);
            assert_ne!(named(evolved).power, named(other_evolved).power);
        }
    }
}

#[test]
fn a_level_file_can_add_a_weapon() {
    let weapon = json!({"icon": "quill", "picture": "needle", "behaviour": "orbit", "stats": {"damage": 5, "cooldown": 1, "amount": 9, "duration": 3}});
    let mut run = start::<Survivor>(
        json!({"waves": [], "weapons": {"thorns": weapon}, "witches": {"hazel": {"weapon": "thorns"}}}),
    );
    run.wait(1);
    assert_eq!(run.state().spells.len(), 9);
}
