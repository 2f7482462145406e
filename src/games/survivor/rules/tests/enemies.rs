//! What each behaviour of enemy, each formation and each boss's phase does.

use super::*;
use crate::run::testing::built_in;
use crate::run::{BotView, Budget};

struct Flight {
    /// How far the enemy gets from the straight line to her.
    strayed: f32,
    /// How near to her it comes.
    nearest: f32,
}

/// The flight of an enemy that starts 300 px to her right.
fn flight_of(kind: &str, ticks: u32) -> Flight {
    let mut run = open_sky();
    let id = run.add(kind, 300.0, 0.0);
    let mut strayed = 0.0f32;
    let mut nearest = f32::MAX;
    for _ in 0..ticks {
        run.wait(1);
        let offset = run.enemy(id).at - run.state().witches[0].at;
        strayed = strayed.max(offset.y.abs());
        nearest = nearest.min(offset.length());
    }
    Flight { strayed, nearest }
}

#[test]
fn a_chaser_flies_straight_a_weaver_swings_and_a_lurker_keeps_its_distance() {
    assert_eq!(flight_of("bat", 120).strayed, 0.0);
    assert!(flight_of("wisp", 120).strayed > 20.0 && flight_of("wisp", 120).nearest < 220.0);
    assert!((260.0..275.0).contains(&flight_of("jelly", 280).nearest));
}

#[test]
fn a_swarm_crosses_the_sky_together_and_is_gone() {
    let mut run = start::<Survivor>(
        json!({"preset": "modern", "waves": [{"at": 0, "enemy": "moth", "count": 20, "formation": "swarm"}]}),
    );
    run.state_mut().witches[0].build.weapons.clear();
    run.wait(1);
    let direction = run.state().enemies[0].direction;
    assert!(
        run.state().enemies.len() == 20
            && run
                .state()
                .enemies
                .iter()
                .all(|moth| moth.direction == direction)
    );
    assert_eq!(times(&run.wait(900), "unit_die"), 0);
    assert_eq!(run.state().enemies.len(), 0);
}

#[test]
fn a_ring_starts_out_of_sight_on_every_side_and_closes() {
    let mut run = start::<Survivor>(
        json!({"preset": "modern", "waves": [{"at": 0, "enemy": "ghost", "count": 24, "formation": "ring"}]}),
    );
    run.wait(1);
    assert_eq!(run.state().visible_enemies(run.level()).count(), 0);
    let middle = run
        .state()
        .enemies
        .iter()
        .map(|ghost| ghost.at)
        .sum::<Vec2>()
        / 24.0;
    assert!(middle.distance(run.state().witches[0].at) < 2.0);
    run.wait(300);
    assert!(run.state().visible_enemies(run.level()).count() > 20);
}

#[test]
fn a_charger_stands_still_to_warn_then_rushes_at_where_she_was() {
    let mut run = open_sky();
    let frog = run.add("frog", 350.0, 0.0);
    run.hold_until(Input::default(), "warning");
    let from = run.enemy(frog).at;
    assert_eq!(run.hold_until(flying(0.0, 1.0), "attack"), 48);
    run.wait(30);
    assert_near(run.enemy(frog).at.y, from.y);
    assert!(from.x - run.enemy(frog).at.x > 180.0);
}

#[test]
fn a_shooter_hurts_her_from_afar_but_never_from_out_of_sight() {
    let hurts_from = |x| {
        let mut run = open_sky();
        run.add("eye", x, 0.0);
        times(&run.wait(280), "hurt")
    };
    assert_eq!(hurts_from(300.0), 1);
    assert_eq!(hurts_from(800.0), 0);
}

#[test]
fn a_slime_splits_in_three() {
    let mut run = open_sky();
    let slime = run.add("slime", 300.0, 0.0);
    run.enemy_mut(slime).health = 0.0;
    assert_eq!(times(&run.wait(1), "spawn"), 3);
    assert_eq!(run.state().enemies.len(), 3);
}

#[test]
fn a_knights_shield_takes_four_hits() {
    let mut run = open_sky();
    run.give("magic-bullet", 1);
    run.add("knight", 400.0, 0.0);
    let events = run.wait(300);
    let before_the_first_hit = events.split(|&event| event == "hit").next().unwrap();
    assert!(times(before_the_first_hit, "parry") == 4 && events.contains(&"hit"));
}

#[test]
fn a_warlock_summons_imps() {
    let mut run = open_sky();
    run.add("warlock", 300.0, 0.0);
    run.hold_until(Input::default(), "attack");
    let imp = run.level().enemies.find("imp").unwrap();
    assert_eq!(
        run.state()
            .enemies
            .iter()
            .filter(|enemy| enemy.kind() == imp)
            .count(),
        4
    );
}

#[test]
fn a_slam_hurts_her_only_if_she_stays_in_its_circle() {
    for (input, hits) in [(Input::default(), 1), (flying(-1.0, 0.0), 0)] {
        let mut run = sky(
            "modern",
            json!({"health": 1e6, "attacks": [{"kind": "slam", "after": 0.1, "warning": 1}]}),
        );
        run.add("dummy", 300.0, 0.0);
        run.hold_until(Input::default(), "warning");
        assert_eq!(times(&run.hold(input, 62), "hurt"), hits);
    }
}

#[test]
fn a_horde_pushes_itself_apart() {
    let mut run = open_sky();
    let ids = [(); 6].map(|()| run.add("dummy", 200.0, 0.0));
    run.wait(60);
    for (index, &a) in ids.iter().enumerate() {
        for &b in &ids[index + 1..] {
            assert!(run.enemy(a).at.distance(run.enemy(b).at) > 23.0);
        }
    }
}

#[test]
fn an_elite_is_tougher_and_drops_a_chest() {
    let mut run = start::<Survivor>(
        json!({"preset": "modern", "waves": [{"at": 0, "enemy": "bat", "elite": true}]}),
    );
    run.wait(1);
    assert!(
        run.state().enemies[0].health
            >= run.level().enemies[run.state().enemies[0].kind()].health * 12.0
    );
    run.state_mut().enemies[0].health = 0.0;
    run.wait(1);
    assert!(
        run.state()
            .pickups
            .drops
            .iter()
            .any(|drop| drop.item == Loot::Chest)
    );
}

#[test]
fn each_phase_of_each_boss_has_its_own_attacks_and_announces_them_all() {
    use AttackKind::*;
    let phases: [(&str, f32, &[AttackKind]); 11] = [
        ("toad-queen", 1.0, &[Fan, Slam]),
        ("toad-queen", 0.6, &[Summon, Slam, Fan]),
        ("toad-queen", 0.25, &[Charge, Ring]),
        ("frost-wyrm", 1.0, &[Charge, Fan]),
        ("frost-wyrm", 0.6, &[Ring, Charge, Summon]),
        ("frost-wyrm", 0.25, &[Slam, Charge, Ring]),
        ("ember-lich", 1.0, &[Summon, Ring, Fan]),
        ("ember-lich", 0.65, &[Slam, Ring, Summon]),
        ("ember-lich", 0.3, &[Ring, Fan, Slam]),
        ("moon-eater", 1.0, &[Charge, Summon]),
        ("moon-eater", 0.5, &[Ring, Slam, Charge]),
    ];
    for (name, health, expected) in phases {
        let mut run = open_sky();
        let boss = run.add(name, 300.0, 0.0);
        run.enemy_mut(boss).health *= health;
        for &attack in expected {
            run.edit_state(|state, _| {
                state.enemies.retain(|enemy| enemy.is_boss);
                state.witches[0].health = 100.0;
            });
            run.hold_until(Input::default(), "warning");
            assert!(run.hold_until(Input::default(), "attack") >= 24, "{name}");
            assert!(
                run.events().iter().any(
                    |event| matches!(*event, Event::Attacked { attack: made, .. } if made == attack)
                ),
                "{name} {health} {attack:?}"
            );
        }
    }
}

#[test]
fn the_horde_benchmark_keeps_its_counts() {
    let (level, mut state, mut rng) = bench::horde(1000);
    for _ in 0..200 {
        state.step(&level, &[Input::default()], &mut rng, &mut Vec::new());
    }
    assert_eq!(state.enemies.len(), 1000);
    assert_eq!(state.spells.len(), 500);
    assert_eq!(state.tick, 200);
}

#[test]
fn the_citadel_reaches_1500_live_enemies_even_against_the_expert() {
    let mut run = Run::<Survivor>::new(
        built_in("3-citadel"),
        Setup {
            no_damage: true,
            ..Setup::seeded(1)
        },
    );
    let mut expert = Survivor::bot(Skill::Expert, Rng::new(1));
    while run.state().enemies.len() < 1500 {
        assert!(!run.is_over());
        let input = expert.decide(&BotView::of(&run), &mut Budget::slice());
        run.step(input.unwrap());
    }
}

#[test]
fn a_flanker_and_a_shot_that_leads_head_for_where_she_is_going() {
    let mut run = open_sky();
    let hound = run.add("ghost-hound", 0.0, 300.0);
    run.add("toadstool", 0.0, -260.0);
    let start = run.enemy(hound).at;
    run.hold_until(flying(1.0, 0.0), "attack");
    let witch_moved = run.state().witches[0].at.x - start.x;
    assert!(run.enemy(hound).at.x - start.x > witch_moved * 0.5);
    assert!(run.state().hazards.shots[0].velocity.x > 2.0);
}

#[test]
fn an_ambush_lies_ahead_of_her_and_a_pincer_on_two_sides() {
    let offsets = |formation: &str| {
        let waves = json!([{"at": 1, "enemy": "bat", "count": 10, "formation": formation}]);
        let mut run = start::<Survivor>(json!({"preset": "modern", "waves": waves}));
        run.hold_until(flying(0.0, -1.0), "spawn");
        let state = run.state();
        let enemies = state.enemies.iter();
        enemies
            .map(|enemy| enemy.at - state.witches[0].at)
            .collect::<Vec<_>>()
    };
    assert!(offsets("ambush").iter().all(|offset| offset.y < -300.0));
    let pincer = offsets("pincer");
    let balance: Vec2 = pincer.into_iter().map(Vec2::normalize).sum();
    assert!(balance.length() < 2.0);
}

#[test]
fn each_trait_of_an_elite_does_what_it_says() {
    let with = |elite| {
        let mut run = open_sky();
        let bat = run.add("bat", 180.0, 0.0);
        run.enemy_mut(bat).elite = Some(elite);
        (run, bat)
    };
    let [plain, swift] = [EliteTrait::Plain, EliteTrait::Swift].map(|elite| {
        let (mut run, bat) = with(elite);
        run.wait(1);
        run.enemy(bat).at.distance(run.enemy(bat).previous_at)
    });
    assert_near(swift, plain * 1.6);

    let (mut run, bat) = with(EliteTrait::Warded);
    run.wait(240);
    assert_eq!(run.enemy(bat).shield, 8);

    let (mut run, _) = with(EliteTrait::Spiteful);
    assert!(run.wait(150).contains(&"attack"));

    let (mut run, _) = with(EliteTrait::Chilling);
    run.hold(flying(1.0, 0.0), 2);
    assert_near(run.state().witches[0].velocity().x, 2.75 * 0.65);

    let (mut run, bat) = with(EliteTrait::Volatile);
    run.enemy_mut(bat).health = 0.0;
    run.wait(1);
    assert_eq!(run.state().hazards.shots.len(), 18);
}
