//! Walls, obstacles, sites and each land's hazard.

use super::*;
use crate::engine::collision::Circle;
use crate::games::survivor::rules::hazards::EnemyShot;
use crate::run::testing::complaints;

/// She has no weapon, and nothing comes.
fn in_land(land: Value) -> Run<Survivor> {
    let mut run = start::<Survivor>(json!({"preset": "modern", "waves": [], "land": land}));
    run.state_mut().witches[0].build.weapons.clear();
    run
}

fn with_hazard(hazard: &str) -> Run<Survivor> {
    in_land(json!({"hazard": hazard, "hazardEvery": 10, "hazardDamage": 1}))
}

fn an_obstacle(run: &Run<Survivor>) -> Circle {
    run.level().land.obstacles_in(Rect::sized(SCREEN))[0].area
}

#[test]
fn walls_stop_her_and_the_camera() {
    let mut run = in_land(json!({"width": 2000, "height": 600}));
    run.hold(flying(1.0, 1.0), 900);
    assert_eq!(
        run.state().witches[0].at,
        terrain::START + vec2(976.0, 276.0)
    );
    let view = run.state().visible_area(run.level());
    assert_eq!(view.max, terrain::START + vec2(1060.0, 360.0));
}

#[test]
fn an_obstacle_stops_her_a_chaser_and_a_shot() {
    let mut run = in_land(json!({"obstacleSpacing": 400}));
    let obstacle = an_obstacle(&run);
    let side = Vec2::X * (obstacle.radius + 60.0);
    run.state_mut().witches[0].at = obstacle.centre - side;
    run.state_mut().hazards.shots.push(EnemyShot {
        at: obstacle.centre + side,
        velocity: vec2(-4.0, 0.0),
        damage: 9.0,
    });
    let bat = run.add("bat", side.x * 2.0, 0.0);
    for _ in 0..100 {
        assert!(!run.hold(flying(1.0, 0.0), 1).contains(&"hurt"));
        for at in [run.state().witches[0].at, run.enemy(bat).at] {
            assert!(at.distance(obstacle.centre) > obstacle.radius + 11.0);
        }
    }
}

#[test]
fn what_dies_over_an_obstacle_or_a_wall_drops_its_gem_where_she_can_get_it() {
    let mut run = in_land(json!({"obstacleSpacing": 400, "height": 1400}));
    let obstacle = an_obstacle(&run);
    let offset = obstacle.centre - run.state().witches[0].at;
    for (x, y) in [offset.into(), (0.0, 800.0)] {
        let moth = run.add("moth", x, y);
        run.enemy_mut(moth).health = 0.0;
    }
    run.wait(1);
    assert_eq!(run.state().pickups.gems.len(), 2);
    for gem in &run.state().pickups.gems {
        assert!(gem.at.distance(obstacle.centre) > obstacle.radius);
        assert!(run.level().land.area().contains(gem.at));
    }
}

#[test]
fn a_chest_an_altar_and_a_shrine_appear_by_turns_and_a_site_acts_only_if_she_stays() {
    let bargain = json!([{"might": 0.5, "health": -0.5}]);
    let land = json!({"siteEvery": 10});
    let mut run: Run<Survivor> =
        start(json!({"preset": "modern", "waves": [], "land": land, "altars": bargain}));
    run.wait(1800);
    assert_eq!(run.state().pickups.drops[0].item, Loot::Chest);
    let [altar, shrine] = run.state().sites[..] else {
        panic!("there should be two sites");
    };
    assert!(!run.state().visible_area(run.level()).contains(altar.at));

    run.state_mut().witches[0].at = altar.at - vec2(SITE_RADIUS, 0.0);
    assert!(!run.hold(flying(1.0, 0.0), 60).contains(&"collect"));
    run.state_mut().witches[0].at = altar.at;
    run.hold_until(Input::default(), "collect");
    assert_eq!(run.state().witches[0].whole_health(run.level()), (50, 50));
    assert_eq!(run.state().witches[0].build.weapons[0].stats.damage, 15.0);

    run.state_mut().witches[0].health = 10.0;
    run.state_mut().witches[0].at = shrine.at;
    run.hold_until(Input::default(), "collect");
    assert_near(run.state().witches[0].health, 25.0);
}

#[test]
fn a_mire_slows_and_hurts_her() {
    let mut run = with_hazard("mire");
    run.state_mut().witches[0].at = mires_in(Rect::sized(SCREEN)).next().unwrap();
    assert!(run.hold(flying(1.0, 0.0), 1).contains(&"hurt"));
    assert_near(run.state().witches[0].velocity().x, 165.0 / 60.0 * 0.6);
}

#[test]
fn a_gale_pushes_her_and_brings_icicles() {
    let mut run = with_hazard("gale");
    run.hold_until(Input::default(), "hazard");
    run.wait(150);
    let wind = run.state().land_hazard.direction;
    assert_near(run.state().witches[0].velocity().dot(wind), 1.0);
    assert!(run.state().hazards.shots.len() > 5);
}

#[test]
fn every_hazard_that_comes_for_her_is_announced_over_a_second_before_it_hurts() {
    for hazard in ["eruption", "vortex", "hands"] {
        let mut run = with_hazard(hazard);
        run.hold_until(Input::default(), "hazard");
        let ticks = run.hold_until(Input::default(), "hurt");
        assert!((60..400).contains(&ticks), "{hazard}: {ticks}");
    }
}

#[test]
fn the_fog_catches_her_only_if_she_stops() {
    let mut run = with_hazard("fog");
    assert!(!run.hold(flying(1.0, 0.0), 3000).contains(&"hurt"));
    assert!(run.wait(900).contains(&"hurt"));
}

#[test]
fn the_fog_stops_short_of_a_wall() {
    let land = json!({"width": 1600, "hazard": "fog", "hazardEvery": 10, "hazardDamage": 1});
    assert!(!in_land(land).hold(flying(1.0, 0.0), 3000).contains(&"hurt"));
}

#[test]
fn a_land_under_a_scrolling_sky_is_warned_of() {
    let level = json!({"sky": "scrolling", "land": {"hazard": "fog"}});
    assert!(complaints::<Level>(level).contains("has no land"));
}
