//! How each bird flies, the combo, and the hazards.

use super::*;

fn flying_as(bird: &str, mut json: Value) -> Run<Flappy> {
    json["preset"] = "modern".into();
    let mut run = Run::new(level(json), setup_of(bird, 1));
    run.hold(FLAPPING, 1);
    run
}

fn open_sky() -> Value {
    json!({"course": [{"at": 60, "y": 240}]})
}

/// Keeps the bird at one height, and returns the events.
fn pinned(run: &mut Run<Flappy>, y: f32, ticks: u32) -> Vec<&'static str> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        run.state_mut().bird_y = y;
        run.state_mut().fall_speed = 0.0;
        events.extend(run.wait(1));
    }
    events
}

#[test]
fn with_the_button_held_the_owl_glides_the_puffin_dives_and_pip_falls() {
    let drop_in_a_tick = |bird: &str| {
        let mut run = flying_as(bird, open_sky());
        run.hold(FLAPPING, 30);
        (run.state().bird_y - run.state().bird_was_y) * 60.0
    };
    assert_near(drop_in_a_tick("owl"), 40.0);
    assert_near(drop_in_a_tick("puffin"), 380.0);
    assert_near(drop_in_a_tick("bird"), 175.0);
}

#[test]
fn the_puffin_levels_out_when_the_button_is_let_go() {
    let mut run = flying_as("puffin", open_sky());
    run.hold(FLAPPING, 30);
    run.wait(1);
    assert_eq!(run.state().bird_y, run.state().bird_was_y);
}

#[test]
fn the_robin_fits_where_pip_does_not() {
    for (bird, outcome) in [("robin", Outcome::Won), ("bird", Outcome::Lost)] {
        let mut run = flying_as(bird, json!({"course": [{"at": 2, "y": 240, "gap": 100}]}));
        pinned(&mut run, 200.0, 130);
        assert_eq!(run.outcome(), outcome);
    }
}

#[test]
fn the_phoenix_flies_on_from_one_crash_and_no_more() {
    let mut run = flying_as("phoenix", open_sky());
    run.hold_until(Input::default(), "rebirth");
    assert_eq!(run.hold_until(Input::default(), "player_die"), 100);
}

#[test]
fn in_classic_every_bird_flies_alike() {
    let hashes = BIRDS.map(|bird| {
        let mut run: Run<Flappy> = Run::new(built_in("classic"), setup_of(bird, 1));
        run.hold(FLAPPING, 200);
        run.hash()
    });
    assert_eq!(hashes, [hashes[0]; 5]);
}

#[test]
fn near_misses_in_a_row_score_more_each_and_a_safe_pass_ends_the_combo() {
    let heights = [240, 240, 240, 200, 240, 200];
    let course: Vec<Value> = (2..)
        .zip(heights)
        .map(|(at, y)| json!({"at": at, "y": y}))
        .collect();
    let mut run = flying_as(
        "bird",
        json!({"course": course, "tuning": {"gap": 120, "comboLimit": 2}}),
    );
    let events = pinned(&mut run, 198.0, 430);
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(times(&events, "combo_lost"), 1);
    assert_eq!(run.status().score, 6 + (1 + 2 + 2) + 1);
}

#[test]
fn each_hazard_kills_at_its_height_and_is_dodged_well_clear_of_it() {
    for kind in ["propeller", "fish", "icicle", "fireball"] {
        for (y, event) in [(300.0, "player_die"), (150.0, "dodge")] {
            let mut json = open_sky();
            json["hazards"] = json!([{"at": 3, "kind": kind, "y": 300}]);
            let events = pinned(&mut flying_as("bird", json), y, 300);
            assert!(events.contains(&event), "{kind}");
            assert_eq!(events.contains(&"player_die"), y == 300.0, "{kind}");
        }
    }
}

#[test]
fn a_hazard_with_no_height_follows_the_bird_until_its_warning() {
    for (later_y, outcome) in [(100.0, Outcome::Lost), (200.0, Outcome::Running)] {
        let mut json = open_sky();
        json["hazards"] = json!([{"at": 3, "kind": "fireball"}]);
        let mut run = flying_as("bird", json);
        assert!(pinned(&mut run, 100.0, 115).contains(&"warning"));
        pinned(&mut run, later_y, 120);
        assert_eq!(run.outcome(), outcome);
    }
}

#[test]
fn the_giant_roars_as_it_lunges_and_is_solid() {
    for (y, outcome) in [(300.0, Outcome::Lost), (200.0, Outcome::Running)] {
        let mut json = open_sky();
        json["giant"] = json!([{"at": 1, "x": 900, "y": 300}, {"at": 3, "x": -300, "y": 300}]);
        let mut run = flying_as("bird", json);
        assert_eq!(times(&pinned(&mut run, y, 240), "roar"), 1);
        assert_eq!(run.outcome(), outcome);
    }
}

#[test]
fn the_adventure_passes_through_every_biome_and_meets_each_ones_hazard() {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(1)
    };
    let mut run: Run<Flappy> = Run::new(built_in("adventure"), setup);
    run.hold(FLAPPING, 1);
    let mut met = Vec::new();
    while run.state().pairs < 54 {
        run.wait(1);
        met.extend(run.state().hazards.last().map(|hazard| hazard.kind.name()));
    }
    met.dedup();
    assert_eq!(met, ["propeller", "fish", "icicle", "fireball"]);
}
