//! What players have stored must open in every later release. Never make these fixtures again:
//! when a format changes, add a folder beside `v1`.

use crate::Sandbox;
use serde_json::Value;
use std::fs;

fn frozen(name: &str) -> String {
    fs::read_to_string(format!("tests/frozen/v1/{name}")).unwrap()
}

#[test]
fn the_frozen_replay_of_each_game_still_verifies() {
    let names = fs::read_dir("tests/frozen/v1")
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let replays: Vec<String> = names.filter(|name| name.ends_with(".replay")).collect();
    assert!(replays.len() >= 5);
    for name in replays {
        let recorded: Value = serde_json::from_str(&frozen(&name)).unwrap();
        assert_eq!(
            Sandbox::new()
                .with("old", frozen(&name))
                .json("replay old --verify"),
            recorded["summary"]
        );
    }
}

#[test]
fn the_frozen_level_and_links_of_each_game_give_the_summaries_that_they_gave() {
    let summaries: Value = serde_json::from_str(&frozen("summaries.json")).unwrap();
    for game in [
        "survivor",
        "platformer",
        "flappy",
        "neon-shooter",
        "sword-match",
    ] {
        let expected = &summaries[game];
        let file = format!("{game}.json");
        let sandbox = Sandbox::new().with(&file, frozen(&format!("levels/{file}")));
        assert_eq!(
            sandbox.run(&format!("check {file} --strict")).code,
            0,
            "{game}"
        );
        let arguments = expected["arguments"].as_str().unwrap();
        for target in [file, frozen(&format!("links/{game}-level.link"))] {
            assert_eq!(
                sandbox.json(&format!("simulate {target} {arguments}")),
                expected["level"]
            );
        }
        let link = frozen(&format!("links/{game}-replay.link"));
        assert_eq!(
            sandbox.json(&format!("replay {link} --verify")),
            expected["replay"]
        );
    }
}

#[test]
fn the_frozen_links_still_open() {
    assert_eq!(
        Sandbox::new().json(&format!("simulate {} --bot expert", frozen("level.link")))["outcome"],
        "won"
    );
    assert_eq!(
        Sandbox::new().json(&format!("replay {} --verify", frozen("replay.link")))["game"],
        "flappy"
    );
}
