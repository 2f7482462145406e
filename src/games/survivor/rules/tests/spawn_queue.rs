//! Enemies that find no room wait for some.

use super::*;
use crate::run::Outcome;

/// Her weapon is taken away, and `puff`, `other`, `king` and `queen` are harmless.
fn unarmed(preset: &str, waves: Value, queue_spawns: Option<bool>) -> Run<Survivor> {
    let kind = |boss: bool| json!({"look": "wisp", "health": 1, "damage": 0, "exp": 0, "speed": 1, "radius": 10, "boss": boss});
    let mut level = json!({
        "preset": preset,
        "waves": waves,
        "enemies": {"puff": kind(false), "other": kind(false), "king": kind(true), "queen": kind(true), "cell": kind(false)},
        "tuning": {"mostEnemies": 10},
    });
    level["enemies"]["cell"]["splits"] = json!({"into": "cell", "count": 4});
    if let Some(queue_spawns) = queue_spawns {
        level["tuning"]["queueSpawns"] = queue_spawns.into();
    }
    let mut run = start::<Survivor>(level);
    run.state_mut().witches[0].build.weapons.clear();
    run
}

fn alive(run: &Run<Survivor>, name: &str) -> usize {
    let kind = run.level().enemies.find(name).unwrap();
    run.state()
        .enemies
        .iter()
        .filter(|enemy| enemy.kind() == kind)
        .count()
}

/// Kills one enemy a tick, and returns how many came.
fn thin_out(run: &mut Run<Survivor>, ticks: u32) -> usize {
    let mut spawned = 0;
    for _ in 0..ticks {
        spawned += times(&run.wait(1), "spawn");
        if let Some(enemy) = run
            .state_mut()
            .enemies
            .iter_mut()
            .min_by_key(|enemy| enemy.id)
        {
            enemy.health = 0.0;
        }
    }
    spawned
}

#[test]
fn all_of_a_wave_comes_as_room_is_made_on_either_preset() {
    for preset in ["classic", "modern"] {
        for (elite, room) in [(false, 10), (true, 40)] {
            let waves = json!([{"at": 0, "enemy": "puff", "count": 55, "elite": elite}]);
            let mut run = unarmed(preset, waves.clone(), None);
            assert_eq!(times(&run.wait(5), "spawn"), room);
            assert_eq!(thin_out(&mut run, 80), 55 - room);
            assert_eq!(thin_out(&mut unarmed(preset, waves, Some(false)), 80), room);
        }
    }
}

#[test]
fn a_boss_comes_on_time_behind_elites_and_other_bosses_that_never_die() {
    let waves = json!([
        {"at": 0, "enemy": "puff", "count": 50},
        {"at": 0, "enemy": "puff", "count": 50, "elite": true},
        {"at": 0, "enemy": "king", "count": 50},
        {"at": 1, "enemy": "queen"},
    ]);
    let mut run = unarmed("modern", waves, None);
    run.wait(60);
    assert_eq!(
        [
            alive(&run, "puff"),
            alive(&run, "king"),
            alive(&run, "queen")
        ],
        [50, 40, 1]
    );
}

#[test]
fn one_enemy_is_not_held_up_by_a_flood_or_by_a_kind_that_splits_without_end() {
    for flood in [
        json!({"at": 0, "enemy": "puff", "count": 1000, "every": 0.02}),
        json!({"at": 0, "enemy": "cell", "count": 10}),
    ] {
        let mut run = unarmed("modern", json!([flood, {"at": 1, "enemy": "other"}]), None);
        run.wait(60);
        assert_eq!(alive(&run, "other"), 0);
        thin_out(&mut run, 6);
        assert_eq!(alive(&run, "other"), 1);
        assert_eq!(run.outcome(), Outcome::Running);
        assert_eq!(run.state().waiting.len(), 1);
    }
}
