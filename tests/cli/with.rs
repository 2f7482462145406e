//! `--with`

use crate::Sandbox;
use serde_json::{Value, json};

fn loadout_of(arguments: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.json(&format!("{arguments} --ticks 600 --record run.replay"));
    sandbox.json("replay run.replay --verify");
    let replay: Value = serde_json::from_str(&sandbox.read("run.replay")).unwrap();
    replay["setup"]["loadout"].clone()
}

#[test]
fn heroes_purchases_and_curses_go_into_the_run_and_its_replay() {
    for (arguments, loadout) in [
        (
            "simulate survivor/1-marsh --with curse=5 --with ivy --with Witch=Wren --with might=3 --with luck",
            json!({"curse": 5, "luck": 1, "might": 3, "wren": 1}),
        ),
        ("simulate survivor/1-marsh --with curse=0", Value::Null),
        ("simulate flappy --with bird=robin", json!({"robin": 1})),
        (
            "solve neon-shooter/evolved --runs 1 --json --with drone=halo",
            json!({"halo": 1}),
        ),
    ] {
        assert_eq!(loadout_of(arguments), loadout, "{arguments}");
    }
}

#[test]
fn what_a_level_does_not_have_is_an_error_that_lists_what_it_has() {
    let sandbox = Sandbox::new();
    for command in ["simulate", "solve", "play", "shot -o shot.png"] {
        for (target, choice, known) in [
            ("survivor/1-marsh", "curse=6", "`curse` (0 to 5)"),
            ("survivor/1-marsh", "might=lots", "`might` (0 to 5)"),
            ("survivor/classic", "ivy", "`witch=hazel`"),
            ("neon-shooter/evolved", "drone=wasp", "`drone=wing`"),
            ("neon-shooter/evolved", "bird=wing", "`drone=wing`"),
            ("platformer", "curse=1", "nothing to choose"),
        ] {
            let output = sandbox.run(&format!("{command} {target} --with {choice}"));
            assert_eq!(output.code, 1, "{command} {choice}");
            assert!(output.err.contains(known), "{}", output.err);
        }
    }
}

#[test]
fn solve_counts_the_minutes_that_hurt_and_each_weapons_wins() {
    let level = r#"{"game": "survivor", "winCondition": [{"event": "second", "value": 150}],
        "tuning": {"health": 100000}, "waves": [{"at": 70, "enemy": "bat", "count": 99, "formation": "ring"}],
        "enemies": {"bat": {"speed": 900, "health": 1000000}}}"#;
    let sandbox = Sandbox::new().with("level.json", level);
    let report = sandbox.json("solve level.json --runs 2 --json");
    assert_eq!([&report["minutes"], &report["minutesHurt"]], [6, 4]);
    assert_eq!(report["damage"]["magic-bullet"]["wins"], 2);
}
