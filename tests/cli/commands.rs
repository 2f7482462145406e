//! `list`, `simulate`, `replay` and `share`, and the exit status of everything.

use crate::Sandbox;
use serde_json::json;
use std::io::Read;
use std::process::Stdio;

#[test]
fn help_and_version_succeed_and_bad_usage_exits_2() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("--help").out.contains("simulate"));
    assert_eq!(
        sandbox.run("--version").out,
        format!("pentacade {}\n", env!("CARGO_PKG_VERSION"))
    );
    for arguments in [
        "dance",
        "simulate",
        "simulate flappy --hold flop:1-2",
        "solve flappy --runs 0",
    ] {
        assert_eq!(sandbox.run(arguments).code, 2, "{arguments}");
    }
}

#[test]
fn a_window_with_no_display_is_one_line_and_exit_1() {
    for arguments in ["", "play flappy", "shot flappy -o shot.png"] {
        let output = Sandbox::new().run(arguments);
        assert_eq!(output.code, 1, "{}", output.err);
        assert_eq!(output.err.lines().count(), 1, "{}", output.err);
        assert!(output.err.contains("display"));
    }
}

#[test]
fn list_names_every_classic_level_from_any_folder() {
    let levels = Sandbox::new().json("list --json");
    let classics = levels
        .as_array()
        .unwrap()
        .iter()
        .filter(|level| level["id"] == "classic");
    let games: Vec<_> = classics
        .map(|level| (level["game"].as_str().unwrap(), level["endless"] == true))
        .collect();
    let expected = [
        ("survivor", false),
        ("platformer", false),
        ("flappy", true),
        ("neon-shooter", true),
        ("sword-match", false),
    ];
    assert_eq!(games, expected);
}

#[test]
fn an_unknown_game_or_level_gets_a_suggestion() {
    for (target, suggestion) in [
        ("flapy", "`flappy`"),
        ("flappy/clasic", "`classic`"),
        ("gone.json", "cannot read"),
    ] {
        let output = Sandbox::new().run(&format!("simulate {target}"));
        assert!(
            output.code == 1 && output.err.contains(suggestion) && output.out.is_empty(),
            "{}",
            output.err
        );
    }
}

#[test]
fn a_trace_shows_the_jump_table() {
    let lines = Sandbox::new()
        .run("simulate platformer/classic --hold jump:11-41 --ticks 45 --trace")
        .lines();
    let y = |tick: usize| lines[tick - 1]["player"]["y"].as_f64().unwrap();
    let offsets =
        [1, 2, 3, 4, 15, 16, 30, 31].map(|tick| ((y(10 + tick) - y(10)) * 10.0).round() / 10.0);
    assert_eq!(
        offsets,
        [-12.0, -23.2, -33.6, -43.2, -96.0, -96.0, -12.0, 0.0]
    );
    assert_eq!(lines[10]["tick"], json!(11));
    assert_eq!(lines[10]["events"][0]["event"], json!("jump"));
    assert_eq!(lines.len(), 46);
    assert_eq!(lines[45]["outcome"], json!("running"));
    assert_eq!(lines[45]["seed"], json!(1));
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("simulate flappy --trace")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_replay_still_verifies_after_its_level_is_edited() {
    let sandbox = Sandbox::new().with("mine.json", r#"{"game": "flappy", "tuning": {"gap": 150}}"#);
    let summary = sandbox.json("simulate mine.json --bot expert --ticks 900 --record run.replay");
    let sandbox = sandbox.with("mine.json", r#"{"game": "flappy", "tuning": {"gap": 60}}"#);
    assert_eq!(sandbox.json("replay run.replay --verify"), summary);
    let cut = sandbox.read("run.replay")[..200].to_owned();
    let output = sandbox
        .with("run.replay", cut)
        .run("replay run.replay --verify");
    assert!(output.code == 1 && output.err.contains("truncated"));
}

#[test]
fn a_link_carries_a_level_with_its_map_or_a_replay() {
    let sandbox = Sandbox::new()
        .with("battle.json", r#"{"mapNo": "own"}"#)
        .with(
            "maps/own.json",
            r#"{"map": ["A....", ".....", "....."], "units": {"A": "role001"}}"#,
        );
    let summary = sandbox.json("simulate battle.json --bot novice --ticks 600 --record run.replay");
    let level = sandbox
        .run("share battle.json --base https://example.org/")
        .out;
    let replay = sandbox.run("share run.replay").out;
    assert!(level.starts_with("https://example.org/#level=") && replay.starts_with("#replay="));
    assert_eq!(
        Sandbox::new().json(&format!("simulate {level} --bot novice --ticks 600")),
        summary
    );
    assert_eq!(
        Sandbox::new().json(&format!("replay {replay} --verify")),
        summary
    );
}

#[test]
fn a_base_with_a_space_in_it_is_refused() {
    let output = Sandbox::new()
        .command("share flappy --base")
        .arg("httpfoo bar")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stdout.len(), 0);
}
