//! Bosses whose attacks are data.

use super::*;
use crate::run::testing::complaints;
use serde_json::Value;

/// A boss that stands still 400 px to the right, with this one attack.
fn facing(attack: Value, walls: Value) -> Run<NeonShooter> {
    let boss = json!({"acceleration": 0, "phases": [{"attacks": [attack]}]});
    let mut run = start::<NeonShooter>(json!({
        "preset": "modern",
        "walls": walls,
        "enemies": {"prism": boss},
        "waves": [{"at": 0, "enemy": "prism"}],
    }));
    run.wait(1);
    let at = run.state().ships[0].at + vec2(400.0, 0.0);
    run.state_mut().enemies[0].place(at);
    run.hold_until(Input::default(), "charge");
    run
}

#[test]
fn each_attack_kills_a_ship_that_stays_and_spares_one_that_heeds_the_warning() {
    for kind in ["ring", "fan", "laser", "blast", "charge"] {
        let attack = json!({"kind": kind, "after": 9, "lasts": 1, "speed": 600});
        let mut stays = facing(attack.clone(), json!([]));
        let ticks = stays.hold_until(Input::default(), "player_die");
        assert!((42..120).contains(&ticks), "{kind}: {ticks}");
        let mut dodges = facing(attack, json!([]));
        let upward = Input::new(Heading::toward(Vec2::NEG_Y), Vec2::ZERO);
        assert!(!dodges.hold(upward, 200).contains(&"player_die"), "{kind}");
    }
}

#[test]
fn a_pillar_gives_cover_from_lasers_and_shots() {
    for kind in ["fan", "laser"] {
        let pillar = json!([{"x": 150, "thickness": 80}]);
        let mut run = facing(json!({"kind": kind, "after": 9, "lasts": 1}), pillar);
        assert!(!run.wait(300).contains(&"player_die"), "{kind}");
    }
}

#[test]
fn a_curtain_spans_the_arena_with_one_gap() {
    let mut run = facing(json!({"kind": "curtain", "after": 9}), json!([]));
    run.hold_until(Input::default(), "enemy_shot");
    let shots = &run.state().shots;
    let gaps = shots
        .windows(2)
        .filter(|pair| pair[0].at.distance(pair[1].at) > 100.0);
    assert_eq!(gaps.count(), 1);
    assert!(shots[0].at.distance(shots[shots.len() - 1].at) > 600.0);
}

#[test]
fn each_new_boss_has_three_phases_and_keeps_its_wounds_when_the_ship_dies() {
    for name in ["prism", "hive", "maw"] {
        let waves = json!([{"at": 0, "enemy": name}]);
        let tuning = json!({"lives": 0});
        let mut run =
            start::<NeonShooter>(json!({"preset": "modern", "waves": waves, "tuning": tuning}));
        run.wait(1);
        run.state_mut().enemies[0].health = 10;
        assert_eq!(times(&run.wait(70), "phase"), 2, "{name}");
        run.hold_until(Input::default(), "player_die");
        run.wait(200);
        assert_eq!(
            names(&run).iter().filter(|&&other| other == name).count(),
            1
        );
        assert_eq!(run.state().enemies[0].health, 10);
    }
}

#[test]
fn phases_that_cannot_work_are_named() {
    let summon = json!([{"kind": "summon", "after": 1}]);
    for (enemy, phases, cause) in [
        ("seeker", json!([{"attacks": []}]), "only a boss"),
        (
            "boss",
            json!([{"attacks": []}, {"attacks": []}]),
            "out of order",
        ),
        (
            "wanderer",
            json!([{"attacks": summon}]),
            "does not say what",
        ),
    ] {
        let level = json!({"enemies": {enemy: {"phases": phases}}});
        assert!(complaints::<Level>(level).contains(cause), "{cause}");
    }
}

#[test]
fn when_the_ship_dies_a_boss_backs_away_and_its_escort_comes_again() {
    let waves = json!([{"at": 0, "enemy": "hive"}, {"at": 0, "enemy": "wanderer", "count": 3}]);
    let mut run = start::<NeonShooter>(json!({"preset": "modern", "waves": waves}));
    run.wait(70);
    let start = run.level().start;
    run.state_mut().enemies[0].place(start);
    run.hold_until(Input::default(), "player_die");
    assert!(run.state().enemies[0].at.distance(start) > run.level().tuning.spawn_distance - 60.0);
    run.hold_until(Input::default(), "spawn");
    assert_eq!(names(&run), ["hive", "wanderer", "wanderer", "wanderer"]);
}

#[test]
fn a_level_that_names_its_own_enemy_as_a_later_boss_is_named_keeps_its_own() {
    let own = json!({"behaviour": "boss", "acceleration": 99, "health": 5, "score": 1, "radius": 9, "most": 0});
    let enemies = json!({"hive": own, "maw": {"health": 7}, "prism": {"behaviour": "seek"}});
    let level = json!({"preset": "modern", "enemies": enemies});
    assert_eq!(complaints::<Level>(level.clone()), "");
    let run = start::<NeonShooter>(level);
    let kinds = &run.level().enemies;
    let kind = |name| kinds.iter().find(|kind| kind.name == name).unwrap();
    assert!(kind("hive").phases.is_empty() && kind("hive").children.is_none());
    assert_eq!((kind("maw").health, kind("maw").phases.len()), (7, 3));
    assert!(kind("prism").phases.is_empty());
}

#[test]
fn removing_what_a_boss_summons_removes_that_boss() {
    let level = json!({"preset": "modern", "enemies": {"dodger": null}});
    assert_eq!(complaints::<Level>(level.clone()), "");
    let run = start::<NeonShooter>(level);
    assert!(run.level().enemies.iter().all(|kind| kind.name != "prism"));
}
