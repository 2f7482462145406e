//! What each evolution does that its weapon does not.

use super::weapons::{armed, hurts};
use super::*;
use crate::engine::updater::Timer;
use crate::games::survivor::rules::hazards::EnemyShot;
use crate::run::testing::complaints;

/// Lets the first spell of the first cast fly alone.
fn keep_one_spell(run: &mut Run<Survivor>) {
    run.wait(1);
    run.state_mut().spells.truncate(1);
    run.state_mut().witches[0].build.weapons[0].cooldown = Timer::new(9999);
}

#[test]
fn a_star_bounces_to_an_enemy_off_its_line() {
    let (mut run, [first, aside]) = armed("starstorm", [(150.0, 0.0), (150.0, 160.0)]);
    keep_one_spell(&mut run);
    run.wait(60);
    assert!(run.damage_to(first) > 0.0 && run.damage_to(aside) > 0.0);
}

#[test]
fn a_thorn_throws_splinters_to_both_sides() {
    let (mut run, ids) = armed("thornwood", [(150.0, 0.0), (220.0, 70.0), (220.0, -70.0)]);
    keep_one_spell(&mut run);
    run.wait(60);
    assert!(ids.iter().all(|&id| run.damage_to(id) > 0.0));
}

#[test]
fn the_library_stops_a_shot_that_books_let_through() {
    let shots_left = |weapon| {
        let (mut run, _) = armed(weapon, []);
        run.wait(30);
        let book = run.state().spells[0];
        run.state_mut().hazards.shots.push(EnemyShot {
            at: book.at,
            velocity: Vec2::ZERO,
            damage: 1.0,
        });
        run.wait(1);
        run.state().hazards.shots.len()
    };
    assert_eq!(["books", "library"].map(shots_left), [1, 0]);
}

#[test]
fn a_storm_cloud_strikes_what_it_does_not_touch() {
    let (mut run, [_, aside]) = armed("tempest", [(60.0, 0.0), (60.0, 130.0)]);
    keep_one_spell(&mut run);
    assert!(run.wait(45).contains(&"arc"));
    assert!(run.damage_to(aside) > 0.0);
}

#[test]
fn hearthfire_burns_where_she_has_been_and_mends_her() {
    let (mut run, _) = armed("hearthfire", []);
    run.state_mut().witches[0].health = 50.0;
    run.hold(flying(1.0, 0.0), 120);
    let behind = run.add("dummy", -320.0, 0.0);
    let ahead = run.add("dummy", 320.0, 0.0);
    run.wait(31);
    assert!(run.damage_to(behind) > 0.0 && run.damage_to(ahead) == 0.0);
    assert!(run.state().witches[0].health > 51.0);
}

#[test]
fn a_twister_drags_an_enemy_away_with_it() {
    let (mut run, _) = armed("whirlwind", []);
    keep_one_spell(&mut run);
    let way = run.state().spells[0].velocity.normalize() * 60.0;
    let dummy = run.add("dummy", way.x, way.y);
    run.wait(130);
    assert!(run.enemy(dummy).at.distance(run.state().witches[0].at) > 250.0);
}

#[test]
fn a_cauldron_stays_when_it_is_touched_and_spits_from_afar() {
    let (mut run, [_, far]) = armed("cauldron", [(-60.0, 0.0), (-60.0, 120.0)]);
    keep_one_spell(&mut run);
    assert!(!run.wait(400).contains(&"blast"));
    assert!(run.damage_to(far) > 0.0);
}

#[test]
fn a_panther_leaps_at_the_toughest_and_not_the_nearest() {
    let (mut run, [near, tough]) = armed("panther", [(0.0, 200.0), (-300.0, 0.0)]);
    run.enemy_mut(near).health = 9000.0;
    run.enemy_mut(near).max_health = 9000.0;
    keep_one_spell(&mut run);
    run.wait(120);
    assert!(run.damage_to(tough) > 0.0 && run.damage_to(near) == 0.0);
}

#[test]
fn what_deep_winter_freezes_neither_moves_nor_hurts_until_it_thaws() {
    let mut run = sky("modern", json!({"health": 1e6, "speed": 100}));
    run.state_mut().witches[0].build.weapons.clear();
    run.give("winter", 1);
    let dummy = run.add("dummy", 100.0, 0.0);
    run.hold_until(Input::default(), "hit");
    let at = run.enemy(dummy).at;
    run.state_mut().witches[0].at = at;
    assert!(!run.wait(50).contains(&"hurt"));
    assert_eq!(run.enemy(dummy).at, at);
    assert!(run.wait(20).contains(&"hurt"));
}

#[test]
fn starfall_marches_on_past_its_target() {
    let dummies = [(100.0, 0.0), (480.0, 0.0), (-480.0, 0.0)];
    assert_eq!(hurts("starfall", dummies, 80), [true, true, false]);
}

#[test]
fn an_eclipse_holds_on_its_target_where_a_moonbeam_sweeps_past() {
    let hits = |weapon| {
        let (mut run, _) = armed(weapon, [(200.0, 0.0)]);
        keep_one_spell(&mut run);
        times(&run.wait(90), "hit")
    };
    assert!(hits("beam") <= 1);
    assert_eq!(hits("eclipse"), 6);
}

#[test]
fn a_firework_bursts_untouched_and_its_sparks_fly_further_than_its_blast() {
    let (mut run, [far]) = armed("festival", [(-60.0, 190.0)]);
    keep_one_spell(&mut run);
    assert!(run.wait(140).contains(&"blast"));
    assert!(run.damage_to(far) > 0.0);
}

#[test]
fn a_power_that_does_not_fit_is_warned_of_only_if_the_level_wrote_it() {
    let written = json!({"weapons": {"books": {"power": "freeze"}}});
    assert!(complaints::<Level>(written).contains("does nothing"));
    let inherited = json!({"weapons": {"starstorm": {"behaviour": "orbit"}}});
    assert_eq!(complaints::<Level>(inherited), "");
}
