//! A designer's commands, and the examples of the manual.

use crate::Desk;
use std::fs;

const GAMES: [&str; 5] = [
    "survivor",
    "platformer",
    "flappy",
    "neon-shooter",
    "sword-match",
];

fn with_maps() -> Desk {
    let read = |name| fs::read(format!("tests/maps/{name}")).unwrap();
    Desk::new()
        .with("meadow.tmj", read("meadow.tmj"))
        .with("cave.ldtk", read("cave.ldtk"))
}

#[test]
fn new_writes_a_level_that_is_won_with_its_schema_and_overwrites_nothing() {
    for game in GAMES {
        let desk = Desk::new();
        for command in [
            "new GAME a.json",
            "new GAME b.jsonc",
            "check . --strict",
            "solve a.json",
        ] {
            assert_eq!(
                desk.run(&command.replace("GAME", game)).code,
                0,
                "{game}: {command}"
            );
        }
        let plain: serde_json::Value = serde_json::from_str(&desk.read("a.json")).unwrap();
        assert_eq!(
            desk.read(plain["$schema"].as_str().unwrap()),
            desk.run(&format!("schema {game}")).out
        );
        assert!(desk.read("b.jsonc").contains("  // "));
    }
    let desk = Desk::new().with("mine.json", "precious");
    for command in ["new flappy mine.json", "export flappy/classic -o mine.json"] {
        assert!(
            desk.run(command).err.contains("exists already")
                && desk.read("mine.json") == "precious"
        );
    }
}

#[test]
fn an_exported_level_plays_as_the_built_in_one() {
    let desk = Desk::new();
    desk.run("export sword-match/8-lotus-pond -o copy.json");
    let hash = |target| desk.json(&format!("simulate {target} --bot novice"))["hash"].clone();
    assert_eq!(hash("copy.json"), hash("sword-match/8-lotus-pond"));
}

#[test]
fn maps_open_directly_whatever_they_are_called_and_import_says_what_it_did() {
    let desk = with_maps().with("renamed.json", fs::read("tests/maps/cave.ldtk").unwrap());
    assert_eq!(desk.json("check . --json")["levels"], 5);
    assert_eq!(desk.json("solve renamed.json#Pit --json")["wins"], 1);
    let said = desk
        .run("import meadow.tmj -o meadow.json --as Door=goal")
        .out;
    assert!(
        said.contains("solid: 5 ×") && said.contains("goal: 1 × `Door`"),
        "{said}"
    );
    assert_eq!(desk.json("solve meadow.json --json")["wins"], 1);
    assert!(
        desk.run("import cave.ldtk#Pot -o x.json")
            .err
            .contains("did you mean `Pit`")
    );
    assert!(
        desk.run("import meadow.tmj -o x.json --as Door=gaol")
            .err
            .contains("no role called `gaol`")
    );
    assert!(
        desk.run("import meadow.json -o x.json")
            .err
            .contains("neither a Tiled")
    );
}

/// The language and the text of each fenced block.
fn examples(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let blocks = text
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap());
    blocks
        .map(|(language, text)| (language.into(), text.into()))
        .collect()
}

#[test]
fn every_level_in_the_manual_is_sound_and_can_be_won() {
    let pages = ["levels", "editor"].into_iter().chain(GAMES);
    let levels: Vec<_> = pages
        .flat_map(examples)
        .filter(|(language, _)| language.starts_with("json"))
        .collect();
    assert!(levels.len() >= 6);
    for (_, text) in levels {
        let desk = Desk::new().with("example.jsonc", &text);
        let checked = desk.run("check example.jsonc --strict");
        assert_eq!(
            (
                checked.code,
                desk.run("solve example.jsonc --ticks 20000").code
            ),
            (0, 0),
            "{text}{}",
            checked.err
        );
    }
}

#[test]
fn every_command_in_the_designers_pages_works() {
    for page in ["levels", "editor", "importing"] {
        let (desk, scripts) = (
            with_maps(),
            examples(page)
                .into_iter()
                .filter(|(language, _)| language == "sh"),
        );
        let script: String = scripts.map(|script| script.1).collect();
        assert!(!script.is_empty());
        for line in script.lines() {
            let ran = desk.run(
                line.split(" # ")
                    .next()
                    .unwrap()
                    .strip_prefix("pentacade ")
                    .unwrap(),
            );
            assert!(
                ran.code == 0
                    || ran.err.trim_end().ends_with("none could be opened")
                        && ran.err.matches("error").count() == 1,
                "{line}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn the_problem_in_the_manual_is_what_check_prints() {
    let shown = examples("levels")
        .into_iter()
        .find(|(language, _)| language == "text")
        .unwrap()
        .1;
    let line = shown
        .lines()
        .find_map(|line| line.strip_prefix("4 | "))
        .unwrap();
    let desk = Desk::new().with(
        "battle.json",
        format!("{{\n\"name\": \"a\",\n\"mapNo\": \"map001\",\n{line}\n}}"),
    );
    assert_eq!(desk.run("check battle.json").err.trim(), shown.trim());
}
