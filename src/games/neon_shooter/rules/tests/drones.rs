//! What each drone does.

use super::*;
use crate::run::testing::level;

fn with_drone(name: &str, has_gun: bool) -> Run<NeonShooter> {
    let level = level(json!({
        "preset": "modern",
        "tuning": {"gun": has_gun},
        "enemies": {"wanderer": {"acceleration": 0}},
        "waves": [{"at": 0, "enemy": "wanderer"}],
        "winCondition": [{"event": "second", "value": 999}],
    }));
    let setup = Setup {
        loadout: [(name.into(), 1)].into(),
        ..Setup::seeded(1)
    };
    let mut run = Run::<NeonShooter>::new(level, setup);
    run.wait(1);
    run.state_mut().enemies.clear();
    run
}

#[test]
fn the_wing_adds_a_bullet_to_each_shot() {
    let bullets = |name| {
        let mut run = with_drone(name, true);
        run.hold(FIRING, 12);
        run.state().bullets.len()
    };
    assert_eq!(["solo", "wing"].map(bullets), [4, 6]);
}

#[test]
fn the_magpie_fetches_a_geom_that_is_out_of_the_ships_reach() {
    for (name, fetches) in [("solo", false), ("magpie", true)] {
        let mut run = with_drone(name, false);
        shoot_down(&mut run, "wanderer", 1);
        assert_eq!(run.wait(120).contains(&"collect"), fetches);
    }
}

#[test]
fn with_no_gun_the_halo_still_shoves_an_enemy_away() {
    let mut run = with_drone("halo", false);
    add(&mut run, "wanderer", Vec2::X * 70.0);
    run.wait(60);
    assert!(run.state().enemies[0].at.distance(run.state().ships[0].at) > 200.0);
}

#[test]
fn the_halo_and_the_lance_kill_by_themselves_but_not_where_there_is_no_gun() {
    for (name, distance) in [("halo", 70.0), ("lance", 400.0)] {
        for has_gun in [true, false] {
            let mut run = with_drone(name, has_gun);
            add(&mut run, "wanderer", Vec2::X * distance);
            assert_eq!(run.wait(90).contains(&"collect"), has_gun, "{name}");
        }
    }
}
