//! A designer's commands, and the examples of the manual.

use crate::Sandbox;
use serde_json::Value;
use std::fs;

const GAMES: [&str; 5] = [
    "survivor",
    "platformer",
    "flappy",
    "neon-shooter",
    "sword-match",
];

fn with_maps() -> Sandbox {
    let read = |name| fs::read(format!("tests/maps/{name}")).unwrap();
    Sandbox::new()
        .with("meadow.tmj", read("meadow.tmj"))
        .with("cave.ldtk", read("cave.ldtk"))
        .with("keep.tmx", read("keep/whole.tmx"))
}

#[test]
fn new_writes_a_level_that_is_won_with_its_schema_and_overwrites_nothing() {
    for game in GAMES {
        let sandbox = Sandbox::new();
        for command in [
            "new GAME a.json",
            "new GAME b.jsonc",
            "check . --strict",
            "solve a.json",
        ] {
            assert_eq!(
                sandbox.run(&command.replace("GAME", game)).code,
                0,
                "{game}: {command}"
            );
        }
        let plain: serde_json::Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
        assert_eq!(
            sandbox.read(plain["$schema"].as_str().unwrap()),
            sandbox.run(&format!("schema {game}")).out
        );
        assert!(sandbox.read("b.jsonc").contains("  // "));
    }
    let sandbox = Sandbox::new().with("mine.json", "precious");
    for command in ["new flappy mine.json", "export flappy/classic -o mine.json"] {
        assert!(
            sandbox.run(command).err.contains("exists already")
                && sandbox.read("mine.json") == "precious"
        );
    }
}

#[test]
fn an_exported_level_plays_as_the_built_in_one() {
    let sandbox = Sandbox::new();
    let hash = |target: &str| {
        sandbox.json(&format!("simulate {target} --bot random --ticks 600"))["hash"].clone()
    };
    for (index, level) in [
        "sword-match/8-lotus-pond",
        "survivor/1-marsh",
        "survivor/classic",
        "neon-shooter/pacifism",
    ]
    .into_iter()
    .enumerate()
    {
        let copy = format!("{index}.json");
        sandbox.run(&format!("export {level} -o {copy}"));
        assert_eq!(hash(&copy), hash(level), "{level}");
    }
}

#[test]
fn schema_and_export_show_the_built_in_tables() {
    for (level, table, name, key) in [
        ("survivor/1-marsh", "weapons", "frost", "stats"),
        ("survivor/1-marsh", "enemies", "toad-queen", "health"),
        ("neon-shooter/3-snake-pit", "enemies", "snake", "health"),
        ("sword-match/34-sky-courts", "roles", "lotus", "health"),
    ] {
        let sandbox = Sandbox::new();
        let (game, _) = level.split_once('/').unwrap();
        let schema: Value =
            serde_json::from_str(&sandbox.run(&format!("schema {game}")).out).unwrap();
        let property = &schema["properties"][table];
        assert!(
            property["description"]
                .as_str()
                .unwrap()
                .contains(&format!("`{name}`"))
        );
        assert!(!property["default"][name][key].is_null(), "{name}");

        sandbox.run(&format!("export {level} -o copy.json"));
        let copy: Value = serde_json::from_str(&sandbox.read("copy.json")).unwrap();
        assert_eq!(copy[table][name], property["default"][name]);
    }
}

#[test]
fn the_schema_says_what_changes_health_where_health_is_set() {
    for (game, table) in [("survivor", "enemies"), ("sword-match", "roles")] {
        let output = Sandbox::new().run(&format!("schema {game}"));
        let schema: Value = serde_json::from_str(&output.out).unwrap();
        let health = &schema["properties"][table]["additionalProperties"]["properties"]["health"];
        assert!(
            health["description"]
                .as_str()
                .unwrap()
                .contains("healthGrowth")
        );
    }
}

#[test]
fn maps_open_directly_whatever_they_are_called_and_import_says_what_it_did() {
    let sandbox = with_maps().with("renamed.json", fs::read("tests/maps/cave.ldtk").unwrap());
    assert_eq!(sandbox.json("check . --json")["levels"], 6);
    assert_eq!(sandbox.json("solve renamed.json#Pit --json")["wins"], 1);
    let said = sandbox
        .run("import meadow.tmj -o meadow.json --as Door=goal")
        .out;
    assert!(
        said.contains("solid: 5 ×") && said.contains("goal: 1 × `Door`"),
        "{said}"
    );
    assert_eq!(sandbox.json("solve meadow.json --json")["wins"], 1);
    assert!(
        sandbox
            .run("import cave.ldtk#Pot -o x.json")
            .err
            .contains("did you mean `Pit`")
    );
    assert!(
        sandbox
            .run("import meadow.tmj -o x.json --as Door=gaol")
            .err
            .contains("no role called `gaol`")
    );
    assert!(
        sandbox
            .run("import meadow.json -o x.json")
            .err
            .contains("neither a Tiled")
    );
}

/// A fenced block of the manual.
struct Example {
    language: String,
    text: String,
}

fn examples(page: &str) -> Vec<Example> {
    let markdown = fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let mut examples = Vec::new();
    for block in markdown.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        examples.push(Example {
            language: language.into(),
            text: text.into(),
        });
    }
    examples
}

#[test]
fn every_level_in_the_manual_is_sound_and_can_be_won() {
    let pages = ["levels", "editor"].into_iter().chain(GAMES);
    let levels: Vec<_> = pages
        .flat_map(examples)
        .filter(|example| example.language.starts_with("json"))
        .collect();
    assert!(levels.len() >= 6);
    for Example { text, .. } in levels {
        let sandbox = Sandbox::new().with("example.jsonc", &text);
        let checked = sandbox.run("check example.jsonc --strict");
        let solved = sandbox.run("solve example.jsonc --ticks 20000");
        assert_eq!(checked.code, 0, "{text}{}", checked.err);
        assert_eq!(solved.code, 0, "{text}{}", checked.err);
    }
}

#[test]
fn every_command_in_the_designers_pages_works() {
    for page in ["levels", "editor", "importing"] {
        let sandbox = with_maps();
        let script: String = examples(page)
            .into_iter()
            .filter(|example| example.language == "sh")
            .map(|example| example.text)
            .collect();
        assert!(!script.is_empty());
        for line in script.lines() {
            let command = line.split(" # ").next().unwrap();
            let output = sandbox.run(command.strip_prefix("pentacade ").unwrap());
            let only_lacks_a_display = output.err.trim_end().ends_with("none could be opened")
                && output.err.matches("error").count() == 1;
            assert!(
                output.code == 0 || only_lacks_a_display,
                "{line}: {}",
                output.err
            );
        }
    }
}

#[test]
fn the_problem_in_the_manual_is_what_check_prints() {
    let shown = examples("levels")
        .into_iter()
        .find(|example| example.language == "text")
        .unwrap()
        .text;
    let line = shown
        .lines()
        .find_map(|line| line.strip_prefix("4 | "))
        .unwrap();
    let sandbox = Sandbox::new().with(
        "battle.json",
        format!("{{\n\"name\": \"a\",\n\"mapNo\": \"map001\",\n{line}\n}}"),
    );
    assert_eq!(sandbox.run("check battle.json").err.trim(), shown.trim());
}
