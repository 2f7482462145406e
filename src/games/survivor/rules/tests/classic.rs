//! The rules of the `classic` preset.

use super::*;
use crate::run::testing::{classic_level, complaints};

/// A sky with nothing in it but one `dummy`, `distance` to the witch's right.
fn sky_with(dummy: Value, distance: f32) -> Run<Survivor> {
    let mut run = sky("classic", dummy);
    run.add("dummy", distance, 0.0);
    run
}

fn after_picking(name: &str) -> Run<Survivor> {
    let mut run = sky_with(json!({"exp": 10}), 100.0);
    run.hold_until(Input::default(), "level_up");
    run.state_mut().progression.offer.as_mut().unwrap().cards[0] = run.card(name);
    run.hold_until(FIRST_CARD, "upgrade_picked");
    run
}

#[test]
fn she_flies_200_up_and_down_150_forward_and_100_back() {
    for (x, y) in [
        (150.0, 0.0),
        (-100.0, 0.0),
        (0.0, 200.0),
        (0.0, -200.0),
        (150.0, -200.0),
        (-100.0, 200.0),
    ] {
        let mut run = start::<Survivor>(json!({"waves": []}));
        let before = run.state().witches[0].at;
        run.hold(flying(x / 100.0_f32.max(f32::abs(x)), y / 200.0), 60);
        assert_near(
            (run.state().witches[0].at - before).distance(vec2(x, y)),
            0.0,
        );
    }
}

#[test]
fn she_is_kept_on_screen() {
    let mut run = start::<Survivor>(json!({"waves": []}));
    run.hold(flying(-1.0, -1.0), 600);
    assert_eq!(run.state().witches[0].at, vec2(36.0, 32.0));
    run.hold(flying(1.0, 1.0), 600);
    assert_eq!(run.state().witches[0].at, SCREEN - vec2(36.0, 32.0));
}

#[test]
fn waves_enter_from_the_right_and_home_in_on_her() {
    let mut run = start::<Survivor>(
        json!({"waves": [{"at": 1, "enemy": "pumpkin", "every": 1, "until": 3}]}),
    );
    assert_eq!(run.hold_until(Input::default(), "spawn"), 60);
    let first = run.state().enemies[0].at;
    run.wait(30);
    let flown = (run.state().enemies[0].at - first).normalize();
    assert!(
        first.x > SCREEN.x && flown.dot((run.state().witches[0].at - first).normalize()) > 0.999
    );
    assert_eq!(times(&run.wait(300), "spawn"), 2);
}

#[test]
fn she_fires_by_herself_and_health_comes_from_the_table() {
    let mut run = sky_with(json!({"health": 25}), -150.0);
    let events = run.wait(300);
    assert_eq!(times(&events, "hit"), 3);
    assert_eq!(times(&events, "unit_die"), 1);
}

#[test]
fn a_hit_gives_a_moment_of_invulnerability_and_enough_hits_lose() {
    let mut run = sky_with(json!({"health": 1e6, "damage": 30}), 0.0);
    assert_eq!(times(&run.wait(48), "hurt"), 1);
    assert_eq!(run.state().witches[0].health, 70.0);
    assert_eq!(times(&run.wait(1), "hurt"), 1);
    assert_eq!(times(&run.wait(600), "player_die"), 1);
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn one_gain_can_raise_several_levels_and_each_gives_its_own_pick() {
    let mut run = sky_with(json!({"exp": 10 + 20 + 30 + 7}), 100.0);
    run.hold_until(Input::default(), "unit_die");
    let progression = &run.state().progression;
    assert_eq!(progression.level, 4);
    assert_eq!(progression.exp, 7);
    assert_eq!(progression.exp_needed(run.level()), 40);
    assert_eq!(times(&run.hold(FIRST_CARD, 200), "upgrade_picked"), 3);
}

#[test]
fn a_level_up_stops_the_rules_and_the_clock_until_a_pick() {
    let mut run = sky_with(json!({"exp": 10}), 100.0);
    run.hold_until(Input::default(), "level_up");
    let tick = run.tick();
    let witch = run.state().witches[0].clone();
    assert!(run.hold(flying(1.0, 0.0), 200).is_empty());
    assert_eq!(run.tick(), tick);
    assert_eq!(&run.state().witches[0], &witch);
    run.hold(FIRST_CARD, 2);
    assert_eq!(run.tick(), tick + 1);
}

#[test]
fn cards_ignore_input_for_a_quarter_of_a_second() {
    let mut run = sky_with(json!({"exp": 10}), 100.0);
    run.hold_until(Input::default(), "level_up");
    assert_eq!(run.hold_until(FIRST_CARD, "upgrade_picked"), 16);
}

#[test]
fn three_different_cards_are_drawn_fairly() {
    let mut run = sky_with(json!({"exp": 10}), 100.0);
    let mut rng = Rng::new(1);
    let mut seen = [[0; 4]; 3];
    let all = ["magic-bullet", "arcane-shield", "attack-up", "speed-up"].map(|name| run.card(name));
    run.hold_until(Input::default(), "level_up");
    for _ in 0..8000 {
        run.edit_state(|state, level| state.offer_next(level, &mut rng, &mut Vec::new()));
        let [a, b, c] = run.state().progression.offer.as_ref().unwrap().cards[..] else {
            panic!("not three")
        };
        assert!(a != b && b != c && a != c);
        for (position, card) in [a, b, c].iter().enumerate() {
            seen[position][all.iter().position(|known| known == card).unwrap()] += 1;
        }
    }
    assert!(
        seen.as_flattened()
            .iter()
            .all(|count| (1850..2150).contains(count)),
        "{seen:?}"
    );
}

#[test]
fn magic_bullet_adds_a_shot_and_attack_up_adds_damage() {
    for (upgrade, shots, damage) in [("magic-bullet", 2, 10.0), ("attack-up", 1, 14.0)] {
        let mut run = after_picking(upgrade);
        run.state_mut().spells.clear();
        run.hold_until(Input::default(), "shoot");
        assert_eq!(run.state().spells.len(), shots);
        assert_eq!(run.state().witches[0].build.weapons[0].stats.damage, damage);
    }
}

#[test]
fn speed_up_makes_her_faster() {
    let mut run = after_picking("speed-up");
    run.hold(flying(0.0, 1.0), 60);
    assert_near(run.state().witches[0].at.y, 270.0 + 230.0);
}

#[test]
fn the_arcane_shield_blocks_a_hit_and_recharges() {
    let mut run = after_picking("arcane-shield");
    let shot = hazards::EnemyShot {
        at: run.state().witches[0].at,
        velocity: Vec2::X,
        damage: 50.0,
    };
    run.state_mut().hazards.shots.push(shot);
    assert!(run.wait(1).contains(&"block"));
    assert_eq!(run.state().witches[0].health, 100.0);
    assert_eq!(run.state().witches[0].shield_charges, 0);
    run.wait(15 * 60);
    assert_eq!(run.state().witches[0].shield_charges, 1);
}

#[test]
fn the_dead_die_only_once() {
    let mut run = sky_with(json!({"exp": 1}), 300.0);
    let at = run.state().enemies[0].at;
    let bullet = Spell {
        velocity: Vec2::X,
        life: 9,
        hits_left: 1,
        ..Spell::new(Slot::default(), at)
    };
    run.state_mut().spells = vec![bullet; 3];
    assert_eq!(times(&run.wait(1), "unit_die"), 1);
    assert_eq!(run.state().progression.exp, 1);
}

#[test]
fn a_dropped_potion_heals_a_fifth_but_not_past_full() {
    for (before, after) in [(30.0, 50.0), (95.0, 100.0)] {
        let mut run = start::<Survivor>(
            json!({"waves": [{"at": 0, "enemy": "bat"}], "drops": {"potion": {"chance": 1}}}),
        );
        run.hold_until(Input::default(), "unit_die");
        run.state_mut().witches[0].at = run.state().pickups.drops[0].at;
        run.state_mut().witches[0].health = before;
        run.hold_until(Input::default(), "collect");
        assert_eq!(run.state().witches[0].health, after);
    }
}

#[test]
fn the_boss_ends_the_classic_stage() {
    let mut run = Run::<Survivor>::new(
        classic_level(),
        Setup {
            no_damage: true,
            ..Setup::seeded(1)
        },
    );
    while !run.is_over() {
        run.step(FIRST_CARD);
    }
    assert_eq!(run.outcome(), Outcome::Won);
    assert!(
        run.events()
            .iter()
            .any(|e| matches!(e, Event::Killed { kind, .. } if run.level().enemies[*kind].boss))
    );
}

#[test]
fn a_wave_of_an_unknown_enemy_gets_a_suggestion() {
    assert!(
        complaints::<Level>(json!({"waves": [{"at": 0, "enemy": "gost"}]}))
            .contains("did you mean `ghost`")
    );
}
