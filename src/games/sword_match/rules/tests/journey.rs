//! The finale, rewards, boosters, the hint and the siege.

use super::*;

fn one_kill() -> Value {
    json!({
        "preset": "modern",
        "reward": 25,
        "winCondition": [{"event": "unit_die", "name": "role001"}],
        "loseCondition": [{"event": "chu_qiao", "value": 5}],
    })
}

#[test]
fn spare_unsheathings_become_a_finale_and_then_the_win_pays() {
    let mut run = battle(&["1121A", "#####", "23452", "45234"], one_kill());
    let events = play(&mut run, swap((3, 0), (2, 0)));
    assert_eq!(times(&events, "finale"), 4);
    assert_eq!(run.outcome(), Outcome::Won);
    assert_eq!(run.reward(), 25);
    assert_eq!(run.counts()[1], 1);
    assert!(run.status().score > 4 * 300);
}

#[test]
fn the_forecast_is_what_then_happens() {
    for seed in 0..50 {
        let mut run = Run::<SwordMatch>::new(built_in("9-twin-blades"), Setup::seeded(seed));
        let best = run.state().rated_moves(run.level(), &[])[0].swap;
        let forecast = run.state().forecast(run.level(), best);
        let mut seen = Vec::new();
        run.step(Input::swapping(Some(best)));
        while !matches!(run.state().phase, Phase::Falling(_)) {
            run.wait(1);
            seen.extend(run.events().iter().filter(|&&event| event != Event::Flew));
        }
        assert_eq!(forecast, seen);
    }
}

#[test]
fn the_hint_favours_the_goal() {
    let run = battle(&["3343B", "#####", "1121A", "#####", "5525B"], one_kill());
    let wanted: Vec<_> = run.info().goals.win.iter().collect();
    assert_eq!(
        run.state().rated_moves(run.level(), &wanted)[0].swap.from.y,
        2
    );
}

#[test]
fn each_booster_works_once_for_each_owned_and_costs_no_unsheathing() {
    let loadout: Loadout = Booster::ALL
        .map(|booster| (booster.name().into(), 1))
        .into();
    let keys = json!({"preset": "modern", "map": ["....", "....", "____", "X___"], "units": {"X": "role003"}});
    let mut run = Run::<SwordMatch>::new(
        level(keys),
        Setup {
            loadout: loadout.clone(),
            ..Setup::seeded(1)
        },
    );
    let boost = |booster, y| Input {
        play: Some(Move::Boost(booster, ivec2(0, y))),
        ..Input::default()
    };
    play(&mut run, boost(Booster::Talisman, 3));
    assert_eq!(run.state().units[0].health, 24 - 8);
    let before = run.state().board.clone();
    play(&mut run, boost(Booster::Fan, 0));
    assert_ne!(run.state().board, before);
    assert!(
        play(&mut run, boost(Booster::Incense, 3)).is_empty(),
        "it needs a sword"
    );
    play(&mut run, boost(Booster::Incense, 0));
    assert_eq!(run.state().board[IVec2::ZERO].special, Some(Special::Taiji));
    assert!(play(&mut run, boost(Booster::Fan, 0)).is_empty());
    assert_eq!(run.turns(), Some(0));
    assert_eq!(run.used_up(), loadout);
}

#[test]
fn in_a_siege_units_come_and_march_a_step_a_move_until_one_reaches_the_gate() {
    let siege = json!({"roles": ["wall"], "newRoleEvery": 1, "rate": 0.5, "rateGrowth": 0, "healthGrowth": 0, "bounty": 1});
    let mut run = battle(&["B.....", "......", "......"], json!({"siege": siege}));
    for (row, units, outcome) in [
        (1, 1, Outcome::Running),
        (2, 2, Outcome::Running),
        (2, 2, Outcome::Lost),
    ] {
        let input = Input::swapping(run.state().board.moves().next());
        play(&mut run, input);
        assert_eq!(run.state().units[0].at, ivec2(0, row));
        assert_eq!(run.state().units.len(), units);
        assert_eq!(run.outcome(), outcome);
    }
}

#[test]
fn in_a_siege_units_that_find_no_room_at_the_top_come_later() {
    let siege = json!({"roles": ["wall"], "newRoleEvery": 1, "rate": 10, "rateGrowth": 0, "healthGrowth": 0, "bounty": 0});
    for queue_spawns in [true, false] {
        let mut run = battle(
            &["......"; 8],
            json!({"siege": siege, "tuning": {"queueSpawns": queue_spawns}}),
        );
        for _ in 0..2 {
            let input = Input::swapping(run.state().board.moves().next());
            play(&mut run, input);
        }
        let came = run.state().units.len() as f32;
        assert!((1.0..=12.0).contains(&came));
        assert_eq!(
            run.state().units_due,
            if queue_spawns { 20.0 - came } else { 0.0 }
        );
    }
}
