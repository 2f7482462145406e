//! Past a limit, a file is refused and the limit is named.

use crate::Sandbox;
use serde_json::json;

#[test]
fn each_limit_is_named() {
    let many = |count, item: serde_json::Value| vec![item; count];
    let bomb = base64::Engine::encode(
        &base64::engine::general_purpose::STANDARD,
        miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 33 << 20], 1),
    );
    let layer = json!({
        "type": "tilelayer", "name": "a", "width": 3000, "height": 3000,
        "compression": "zlib", "data": bomb,
    });
    let course = many(2001, json!({"at": 1, "y": 1}));
    let waves = many(2001, json!({"at": 1, "enemy": "seeker"}));
    for (text, limit) in [
        (" ".repeat(5 << 20), "4 MB"),
        ("[".repeat(100_000), "512 deep"),
        (
            json!({"game": "platformer", "map": many(501, "P".into())}).to_string(),
            "500 items",
        ),
        (
            json!({"game": "platformer", "map": [".".repeat(2001)]}).to_string(),
            "2000 tiles",
        ),
        (
            json!({"game": "sword-match", "map": [".".repeat(17)]}).to_string(),
            "16 cells",
        ),
        (
            json!({"game": "flappy", "course": course}).to_string(),
            "2000 items",
        ),
        (
            json!({"game": "neon-shooter", "waves": waves}).to_string(),
            "2000 items",
        ),
        (
            json!({"tilewidth": 8, "layers": [layer]}).to_string(),
            "8000000 cells",
        ),
    ] {
        let output = Sandbox::new()
            .with("large.json", text)
            .run("check large.json");
        assert!(
            output.code == 1 && output.err.contains(limit),
            "{limit}: {:.300}",
            output.err
        );
    }
}

#[test]
fn a_run_of_more_than_four_hours_verifies() {
    let sandbox = Sandbox::new();
    let summary = sandbox.json("simulate sword-match --ticks 900000 --record long.replay");
    assert_eq!(summary["ticks"], 900_000);
    assert_eq!(sandbox.json("replay long.replay --verify"), summary);
}

#[test]
fn the_replay_of_a_level_that_fills_its_file_verifies_and_can_be_shared() {
    let role = "r".repeat((4 << 20) - 200);
    let level = json!({"mapNo": "map001", "roles": {role: {"health": 1}}});
    let sandbox = Sandbox::new().with("large.json", level.to_string());
    let summary = sandbox.json("simulate large.json --ticks 100 --record large.replay");
    assert!(sandbox.read("large.replay").len() > 4 << 20);
    assert_eq!(sandbox.json("replay large.replay --verify"), summary);
    let link = sandbox.run("share large.replay").out;
    assert_eq!(sandbox.json(&format!("replay {link} --verify")), summary);
}
