//! Bombs, pickups, the shield, scripted waves and the modes.

use super::*;
use crate::run::testing::built_in;

fn mode(id: &str) -> Run<NeonShooter> {
    Run::new(
        built_in(id),
        Setup {
            no_damage: true,
            ..Setup::seeded(1)
        },
    )
}

#[test]
fn a_press_of_bomb_clears_the_arena_for_no_points_and_only_wounds_a_boss() {
    let mut run = quiet(json!({"bombs": 2}));
    for name in ["splitter", "charger", "boss"] {
        add(&mut run, name, vec2(400.0, 0.0));
    }
    let events = run.hold(
        Input {
            bomb: true,
            ..Input::default()
        },
        5,
    );
    assert_eq!(times(&events, "bomb"), 1);
    assert_eq!(run.state().teams[0].bombs, 1);
    assert_eq!(run.status().score, 0);
    assert_eq!(names(&run), vec!["boss"]);
}

#[test]
fn geoms_raise_the_multiplier_which_halves_when_it_lapses() {
    let mut run = quiet(json!({"multiplierTime": 1}));
    for _ in 0..7 {
        shoot_down(&mut run, "seeker", 1);
    }
    assert_eq!(run.state().teams[0].multiplier, 1);
    run.state_mut().ships[0].at.x += 300.0;
    run.wait(30);
    assert_eq!(run.state().teams[0].multiplier, 8);
    run.wait(40);
    assert_eq!(run.state().teams[0].multiplier, 4);
}

#[test]
fn an_upgrade_adds_a_bullet_and_a_death_takes_it_and_gives_a_shield() {
    let mut run = quiet(json!({"upgradeEvery": 1, "shieldTime": 2}));
    shoot_down(&mut run, "seeker", 1);
    run.state_mut().ships[0].at.x += 300.0;
    run.wait(10);
    run.hold(FIRING, 1);
    assert_eq!(run.state_mut().bullets.drain(..).count(), 3);
    add(&mut run, "seeker", Vec2::ZERO);
    run.hold_until(Input::default(), "respawn");
    add(&mut run, "seeker", Vec2::ZERO);
    assert_eq!(run.state().teams[0].gun, 0);
    assert_eq!(run.hold_until(Input::default(), "player_die"), 120);
}

#[test]
fn each_formation_has_its_shape() {
    let offsets = |formation: &str| {
        let mut run = start::<NeonShooter>(
            json!({"arena": {"width": 1000, "height": 1000}, "waves": [{"at": 0, "enemy": "seeker", "count": 8, "formation": formation, "side": "top"}]}),
        );
        run.wait(1);
        run.state()
            .enemies
            .iter()
            .map(|enemy| enemy.at - run.state().ships[0].at)
            .collect::<Vec<_>>()
    };
    assert!(
        offsets("ring")
            .iter()
            .all(|at| (at.length() - 275.0).abs() < 0.1)
    );
    assert!(
        offsets("corners")
            .iter()
            .all(|at| at.abs().min_element() > 400.0)
    );
    assert!(offsets("line").iter().all(|at| at.y == -480.0));
    assert!(
        offsets("spiral").is_sorted_by(|a, b| a.length() < b.length())
            && offsets("spiral").len() == 8
    );
}

#[test]
fn a_death_restarts_the_current_wave_and_clearing_all_of_them_wins() {
    let mut run = start::<NeonShooter>(
        json!({"waves": [{"at": 0, "enemy": "wanderer"}, {"at": 60, "enemy": "seeker", "count": 2}]}),
    );
    run.wait(1);
    run.state_mut().enemies.clear();
    assert!(
        run.hold_until(Input::default(), "wave") < 70,
        "an empty arena brings the next wave forward"
    );
    run.state_mut().enemies.pop();
    run.hold_until(Input::default(), "player_die");
    run.hold_until(Input::default(), "wave");
    assert_eq!(names(&run), vec!["seeker"; 2]);
    assert_eq!(run.counts(), &[1][..]);
    run.state_mut().enemies.clear();
    run.wait(1);
    assert_eq!(run.outcome(), Outcome::Won);
}

#[test]
fn evolved_spawns_every_enemy_harmless_and_none_by_chance_within_250() {
    let mut run = mode("evolved");
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..20_000 {
        run.wait(1);
        seen.extend(names(&run).into_iter().map(String::from));
        let ship = run.state().ships[0].at;
        assert!(
            run.state_mut()
                .enemies
                .drain(..)
                .all(|enemy| !enemy.is_formed() && enemy.at.distance(ship) >= 250.0)
        );
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}

#[test]
fn deadline_has_no_limit_of_lives_and_ends_at_three_minutes() {
    let mut run = Run::<NeonShooter>::new(built_in("deadline"), Setup::seeded(1));
    assert!(times(&run.wait(20_000), "player_die") > 10);
    assert_eq!(run.tick(), 180 * 60);
    assert_eq!(run.outcome(), Outcome::Lost);
}

#[test]
fn pacifism_has_gates_and_no_gun() {
    let mut run = mode("pacifism");
    assert!(!run.hold(FIRING, 900).contains(&"shoot") && names(&run).contains(&"gate"));
}

#[test]
fn a_king_fires_only_inside_a_zone_which_keeps_enemies_out_and_shrinks_away() {
    let mut run = mode("king");
    assert!(!run.hold(FIRING, 30).contains(&"shoot"));
    let zone = run.state().zones[0].circle;
    run.state_mut().ships[0].at = zone.centre;
    assert!(run.hold(FIRING, 1).contains(&"shoot"));
    add(&mut run, "seeker", Vec2::ZERO);
    run.wait(100);
    assert!(
        run.state()
            .enemies
            .iter()
            .filter(|enemy| enemy.age > 0)
            .all(|enemy| !run.state().zones[0].contains(enemy.at))
    );
    run.wait(600);
    assert!(
        run.state()
            .zones
            .iter()
            .all(|other| other.circle.centre != zone.centre)
    );
}

#[test]
fn the_waves_mode_comes_round_again_larger() {
    let mut run = mode("waves");

    let waves = built_in::<Level>("waves").level.waves.len();
    let mut sizes = Vec::new();
    for _ in 0..=waves {
        run.hold_until(Input::default(), "wave");
        sizes.push(run.state().enemies.len());
        run.state_mut().enemies.clear();
    }
    assert!(sizes[waves] > sizes[0]);
}

#[test]
fn a_wave_waits_for_room_in_a_full_arena() {
    let waves: Vec<_> = (0..7)
        .map(|tenth| json!({"at": tenth as f32 / 10.0, "enemy": "wanderer", "count": 200}))
        .collect();
    let mut run = start::<NeonShooter>(
        json!({"preset": "modern", "waves": waves, "tuning": {"warmUpTime": 2}}),
    );
    assert_eq!(times(&run.wait(50), "wave_cleared"), 0);
    assert_eq!(run.state().enemies.len(), 1000);
}

#[test]
fn goals_that_the_waves_cannot_meet_and_endless_broods_are_warned_of() {
    let warnings = |key: &str, value| {
        crate::run::testing::complaints::<Level>(
            json!({"preset": "modern", "waves": [{"at": 0, "enemy": "snake", "count": 3}], key: value}),
        )
    };
    assert!(
        warnings(
            "winCondition",
            json!([{"event": "unit_die", "name": "snake", "value": 4}])
        )
        .contains("has only 3")
    );
    assert!(
        warnings(
            "winCondition",
            json!([{"event": "wave_cleared", "value": 2}])
        )
        .contains("has only 1")
    );
    assert!(
        warnings("enemies", json!({"splinter": {"children": "splitter"}}))
            .contains("descends from itself")
    );
}

#[test]
fn past_the_limit_on_pickups_the_oldest_are_lost() {
    let mut run = quiet(json!({}));
    let geom = |x: u32| {
        let at = vec2(x as f32, -500.0);
        rewards::Pickup {
            kind: PickupKind::Geom,
            at,
            was: at,
            life: Timer::new(300),
        }
    };
    run.state_mut().pickups = (0..6000).map(geom).collect();
    run.wait(1);
    assert_eq!(run.state().pickups.len(), 5000);
    assert_eq!(run.state().pickups[0].at.x, 1000.0);
}
