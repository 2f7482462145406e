//! `--players`, `--duel`, and holds for a seat.

use crate::Sandbox;
use serde_json::{Value, json};

#[test]
fn a_hold_moves_only_its_seat_and_the_trace_lists_every_player() {
    for game in ["survivor", "platformer", "neon-shooter"] {
        let arguments = format!("simulate {game} --players 3 --ticks 20 --trace");
        let still = Sandbox::new().run(&arguments).lines();
        let moved = Sandbox::new()
            .run(&format!("{arguments} --hold 2/right:1-20"))
            .lines();
        let [still, moved] = [&still[19], &moved[19]];
        assert_eq!(moved["players"].as_array().unwrap().len(), 3);
        assert_eq!(moved["player"], moved["players"][0]);
        assert_eq!(moved["players"][0], still["players"][0], "{game}");
        assert_eq!(moved["players"][2], still["players"][2], "{game}");
        assert!(moved["players"][1]["x"].as_f64() > still["players"][1]["x"].as_f64());
    }
}

#[test]
fn one_player_is_the_same_run_with_or_without_the_flag() {
    let sandbox = Sandbox::new();
    let arguments = "simulate neon-shooter --ticks 200 --trace";
    let plain = sandbox.run(&format!("{arguments} --hold left:1-60"));
    let flagged = sandbox.run(&format!("{arguments} --players 1 --hold 1/left:1-60"));
    assert_eq!(plain.out, flagged.out);
}

#[test]
fn bots_take_every_seat_and_their_win_verifies() {
    let sandbox = Sandbox::new();
    for (level, flags, setup) in [
        (
            "flappy/12-migration",
            "--players 4",
            json!({"players": 4, "duel": null}),
        ),
        (
            "sword-match/10-white-tiger",
            "--players 2 --duel",
            json!({"players": 2, "duel": true}),
        ),
    ] {
        let findings = sandbox.json(&format!("solve {level} {flags} --json --record run.replay"));
        assert_eq!(findings["wins"], 1);
        assert_eq!(sandbox.json("replay run.replay --verify")["outcome"], "won");
        let replay: Value = serde_json::from_str(&sandbox.read("run.replay")).unwrap();
        assert_eq!(replay["setup"]["players"], setup["players"]);
        assert_eq!(replay["setup"]["duel"], setup["duel"]);
    }
}

#[test]
fn a_team_that_cannot_be_is_refused_with_the_cause() {
    let sandbox = Sandbox::new()
        .with("alone.json", r#"{"game": "flappy", "maxPlayers": 1}"#)
        .with("pair.json", r#"{"game": "flappy", "maxPlayers": 2}"#);
    for (arguments, code, cause) in [
        ("simulate flappy --players 0", 2, "1..=4"),
        ("solve flappy --players 5", 2, "1..=4"),
        (
            "simulate flappy --hold 5/flap:1-2",
            2,
            "a seat is a number from 1 to 4",
        ),
        (
            "simulate flappy --players 2 --hold 3/flap:1-2",
            1,
            "seat 3, which is empty",
        ),
        ("simulate alone.json --players 2", 1, "is for one player"),
        ("play pair.json --players 3", 1, "is for 1 to 2 players"),
        (
            "shot survivor --players 2 --duel -o x.png",
            1,
            "Little Witch has no duel",
        ),
        ("solve neon-shooter --duel", 1, "at least two players"),
        ("play pentathlon --players 2", 1, "play party"),
    ] {
        let output = sandbox.run(arguments);
        assert_eq!(output.code, code, "{arguments}");
        assert!(output.err.contains(cause), "{arguments}: {}", output.err);
    }
}
