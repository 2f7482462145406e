//! A Tiled map in XML, with its tilesets and template, through each command.

use crate::Sandbox;

fn with_keep() -> Sandbox {
    let mut sandbox = Sandbox::new();
    for name in [
        "keep.tmx",
        "parts/stone.tsx",
        "parts/props.tsx",
        "parts/prize.tx",
    ] {
        sandbox = sandbox.with(
            name,
            std::fs::read(format!("tests/maps/keep/{name}")).unwrap(),
        );
    }
    sandbox
}

#[test]
fn a_tmx_is_found_in_a_folder_and_can_be_won() {
    let sandbox = with_keep();
    assert_eq!(sandbox.json("check . --strict --json")["levels"], 1);
    assert_eq!(sandbox.json("solve keep.tmx --json")["wins"], 1);
    assert!(sandbox.run("share keep.tmx").out.contains("#level="));
}

#[test]
fn a_replay_needs_neither_the_map_nor_the_importer() {
    let sandbox = with_keep();
    let played = sandbox.json("simulate keep.tmx --bot expert --record keep.replay");
    let elsewhere = Sandbox::new().with("keep.replay", sandbox.read("keep.replay"));
    assert!(elsewhere.read("keep.replay").contains("P...##..^..H.."));
    assert_eq!(
        elsewhere.json("replay keep.replay --verify")["hash"],
        played["hash"]
    );
}

#[test]
fn a_part_says_what_it_is_and_a_missing_one_is_named() {
    let sandbox = with_keep();
    assert!(
        sandbox
            .run("check parts/stone.tsx")
            .err
            .contains("this is a Tiled tileset")
    );
    std::fs::remove_file(sandbox.path().join("parts/prize.tx")).unwrap();
    let output = sandbox.run("import keep.tmx -o keep.json");
    assert!(
        output.err.contains("template `parts/prize.tx`"),
        "{}",
        output.err
    );
    assert!(!sandbox.path().join("keep.json").exists());
}
