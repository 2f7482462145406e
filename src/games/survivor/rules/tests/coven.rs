//! Several witches in one sky.

use super::*;
use crate::run::testing::start_team;

fn coven(players: usize, waves: Value) -> Run<Survivor> {
    let level =
        json!({"preset": "modern", "waves": waves, "team": {"horde": 0.5, "reviveTime": 2}});
    start_team(level, players, false)
}

#[test]
fn witches_who_fly_apart_are_held_on_one_screen() {
    let mut run = coven(2, json!([]));
    for _ in 0..600 {
        run.step_team(&[flying(-1.0, -0.3), flying(1.0, 0.6)]);
        let view = run.state().visible_area(run.level());
        assert!(
            run.state()
                .witches
                .iter()
                .all(|witch| view.contains(witch.at))
        );
    }
    let witches = &run.state().witches;
    assert!(witches[1].at.x - witches[0].at.x > 900.0);
}

#[test]
fn cards_are_taken_in_turn_and_only_by_the_witch_whose_turn_it_is() {
    let mut run = coven(3, json!([]));
    run.state_mut().progression.pending_picks = 4;
    run.wait(1);
    for seat in [0, 1, 2, 0] {
        assert_eq!(run.active_seat(), Some(seat));
        let before: Vec<Build> = run
            .state()
            .witches
            .iter()
            .map(|witch| witch.build.clone())
            .collect();
        let mut inputs = [FIRST_CARD; 3];
        inputs[seat] = Input::default();
        for _ in 0..30 {
            run.step_team(&inputs);
        }
        assert_eq!(run.active_seat(), Some(seat));
        run.step_team(&[FIRST_CARD; 3]);
        for (index, witch) in run.state().witches.iter().enumerate() {
            assert_eq!(witch.build != before[index], index == seat);
        }
    }
    assert_eq!(run.active_seat(), None);
}

#[test]
fn a_chest_is_for_the_witch_who_opens_it() {
    let mut run = coven(2, json!([]));
    let at = run.state().witches[1].at;
    run.state_mut()
        .pickups
        .drops
        .push(loot::Pickup::new(Loot::Chest, at));
    run.wait(1);
    assert_eq!(run.active_seat(), Some(1));
}

#[test]
fn each_has_fewer_slots_the_more_there_are() {
    let slots =
        [1, 2, 3, 4].map(|players| coven(players, json!([])).state().witches[0].build.slots);
    assert_eq!(slots, [5, 4, 3, 3]);
}

#[test]
fn a_friend_who_stays_by_a_fallen_witch_revives_her_and_the_run_ends_when_all_have_fallen() {
    let mut run = coven(2, json!([]));
    run.state_mut().witches[0].health = 0.0;
    let fell_at = run.state().witches[0].at;
    let events = run.hold(flying(1.0, 0.0), 300);
    assert_eq!(times(&events, "revive"), 0);
    assert_eq!(run.state().witches[0].at, fell_at);
    run.state_mut().witches[1].at = fell_at + vec2(40.0, 0.0);
    assert_eq!(run.hold_until(Input::default(), "revive"), 120);
    assert_near(run.state().witches[0].life(run.level()), 0.5);
    for witch in &mut run.state_mut().witches {
        witch.health = 0.0;
    }
    run.wait(1);
    assert!(run.is_over());
}

#[test]
fn the_horde_grows_with_the_team_even_when_it_comes_one_at_a_time() {
    let spawned = |players| {
        let mut run = coven(
            players,
            json!([{"at": 0, "enemy": "bat", "count": 1, "every": 0.1}]),
        );
        times(&run.wait(120), "spawn")
    };
    assert_eq!(spawned(3), spawned(1) * 2);
    assert_eq!(spawned(2), spawned(1) * 3 / 2);
}
