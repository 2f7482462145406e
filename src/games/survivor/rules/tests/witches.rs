//! The witches who have a rule of their own.

use super::*;
use crate::run::testing::level;

fn flying_as(witch: &str) -> Run<Survivor> {
    let setup = Setup {
        loadout: [(witch.into(), 1)].into(),
        ..Setup::seeded(1)
    };
    Run::new(level(json!({"preset": "modern", "waves": []})), setup)
}

#[test]
fn wren_casts_twice_as_often_while_she_hovers() {
    let casts = |input| times(&flying_as("wren").hold(input, 2500), "shoot");
    assert_eq!([flying(1.0, 0.0), Input::default()].map(casts), [10, 20]);
}

#[test]
fn sable_wastes_away_to_her_last_health_and_drinks_only_from_a_kill_close_by() {
    let mut run = flying_as("sable");
    run.wait(9000);
    assert_eq!(run.state().witches[0].health, 1.0);
    for (distance, drinks) in [(300.0, false), (100.0, true)] {
        let bat = run.add("bat", distance, 0.0);
        run.enemy_mut(bat).health = 0.0;
        assert_eq!(run.wait(1).contains(&"drink"), drinks);
    }
    assert_eq!(run.state().witches[0].health, 2.0);
}

#[test]
fn zephyr_rams_unhurt_only_after_a_straight_flight() {
    for (last_heading, rams) in [(flying(1.0, 0.0), true), (flying(0.0, 1.0), false)] {
        let mut run = flying_as("zephyr");
        run.state_mut().witches[0].build.weapons.clear();
        run.hold(last_heading, 90);
        run.add("bat", 40.0, 0.0);
        let events = run.hold(flying(1.0, 0.0), 20);
        assert_eq!(events.contains(&"unit_die"), rams);
        assert_eq!(events.contains(&"hurt"), !rams);
    }
}
