//! Level files as people really write and save them, good and broken.

use crate::Sandbox;
use serde_json::{Value, json};

const CLEAN: &str = r#"{"game": "flappy", "name": "小鸟", "tuning": {"flapSpeed": 250}, "winCondition": [{"event": "pipe_passed", "value": 2}]}"#;
const UNTIDY: &str = "// Mine\r\n{\r\n  \"Game\": \"FLAPPY\", /* the bird */ \"name\": \"小鸟\",\r  \"tuning\": {\"flap_speed\": 250.0,},\r\n  \
    \"win_condition\": [{\"EVENT\": \"pipePassed\", \"value\": \"2\"},],\r\n}";

/// A problem as `check --json` prints it.
#[derive(Debug, PartialEq, serde::Deserialize)]
struct Problem {
    file: String,
    line: u64,
    column: u64,
    severity: String,
    message: String,
}

fn problems(content: impl AsRef<[u8]>) -> Vec<Problem> {
    let output = Sandbox::new()
        .with("level.json", content)
        .run("check level.json --json");
    let printed = output.lines().remove(0);
    let problems: Vec<Problem> = serde_json::from_value(printed["problems"].clone()).unwrap();
    for problem in &problems {
        assert_eq!(problem.file, "level.json");
    }
    problems
}

#[test]
fn a_file_as_people_save_it_is_the_same_level_as_a_clean_one() {
    let marked = format!("\u{feff}{UNTIDY}");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let play = |content: &[u8]| {
        Sandbox::new()
            .with("bird.jsonc", content)
            .json("simulate bird.jsonc --bot expert")
    };
    assert_eq!(play(CLEAN.as_bytes())["outcome"], "won");
    for content in [
        UNTIDY.into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(play(&content), play(CLEAN.as_bytes()));
        assert_eq!(problems(content), []);
    }
}

#[test]
fn independent_problems_come_together_each_with_its_position_and_a_suggestion() {
    let found = problems(
        "{\n \"mapNo\": \"map1\",\n \"winCondition\": [{\"event\": \"unitdye\"}],\n \"helpinfos\": \"\"\n}",
    );
    let expected = [
        (2, 11, "error", "`map001`"),
        (3, 29, "error", "`unit_die`"),
        (4, 2, "warning", "`helpinfo`"),
    ];
    assert_eq!(found.len(), expected.len());
    for (found, (line, column, severity, suggestion)) in found.iter().zip(expected) {
        assert!(
            (found.line, found.column, found.severity.as_str()) == (line, column, severity)
                && found.message.contains(suggestion),
            "{found:?}"
        );
    }
}

#[test]
fn each_kind_of_broken_file_names_its_cause() {
    let deep = "[".repeat(100_000);
    for (content, cause) in [
        (
            &b"{\"game\": \"flappy\", \"name\": \"\xd0\xa1\xc4\xf1\"}"[..],
            "save the file as UTF-8",
        ),
        (
            "{\"game\": \"flappy\"，\"name\": \"x\"}".as_bytes(),
            "full-width comma",
        ),
        ("{“game”: “flappy”}".as_bytes(), "quotation mark"),
        (
            br#"{"game": "flappy", "name": "a", "Name": "b"}"#,
            "repeated",
        ),
        (
            br#"{"game": "flappy", "tuning": {"gravity": 1e39}}"#,
            "must be a number from",
        ),
        (br#"{"game": "flappy", "version": 2}"#, "newer"),
        (br#"{"game": "flapy"}"#, "did you mean `flappy`"),
        (br#"{"name": "lost"}"#, "which game"),
        (br#"{"game": "flappy""#, "cut off"),
        (br#"{"game": "platformer", "map": ["..G"]}"#, "no `P`"),
        (b"", "empty"),
        (b"[]", "must be an object"),
        (deep.as_bytes(), "nest"),
    ] {
        let found = problems(content);
        assert!(
            found
                .iter()
                .any(|problem| problem.severity == "error" && problem.message.contains(cause)),
            "{cause}: {found:?}"
        );
    }
}

#[test]
fn a_problem_is_shown_with_its_source_line_and_only_strict_fails_on_a_warning() {
    let sandbox = Sandbox::new().with(
        "level.json",
        "{\"game\": \"flappy\",\n\"nmae\": \"\\u001b[2J\"}",
    );
    let output = sandbox.run("check level.json");
    assert!(
        output.code == 0
            && output.err.contains("level.json:2:1")
            && output.err.contains("2 | \"nmae\""),
        "{}",
        output.err
    );
    assert_eq!(sandbox.run("check level.json --strict").code, 1);
}

#[test]
fn a_bad_level_hides_no_other_and_data_and_maps_hold_none() {
    let pack = json!({"10": {"game": "flappy"}, "2": {"game": "survivor"}, "3": {"game": "pong"}})
        .to_string();
    let sandbox = Sandbox::new()
        .with("all/pack.json", pack)
        .with("all/broken.json", "{")
        .with("all/deep/one.jsonc", CLEAN);
    let sandbox = sandbox
        .with("all/data/table.json", "7")
        .with("all/maps/map.json", "7");
    let output = sandbox.run("check all --json");
    assert_eq!(output.code, 1);
    assert_eq!(output.lines()[0]["levels"], json!(3));
    assert_eq!(output.lines()[0]["problems"].as_array().unwrap().len(), 2);
    assert_eq!(
        sandbox.json("simulate all/pack.json --ticks 1")["level"],
        "10"
    );
    assert_eq!(
        sandbox.json("simulate all/pack.json#2 --ticks 1")["game"],
        "survivor"
    );
}

#[test]
fn a_game_alone_is_a_level_and_a_map_beside_it_comes_before_a_built_in_one() {
    for game in ["survivor", "flappy", "neon-shooter"] {
        let sandbox = Sandbox::new().with("bare.json", json!({"game": game}).to_string());
        assert_eq!(
            sandbox.json("simulate bare.json --bot expert --ticks 600")["ticks"],
            600
        );
    }
    let sandbox = Sandbox::new().with("battle.json", r#"{"mapNo": "map001"}"#);
    assert_eq!(sandbox.run("check battle.json --strict").code, 0);
    let output = sandbox
        .with("maps/map001.json", r#"{"map": ["?"]}"#)
        .run("check battle.json");
    assert!(
        output.code == 1 && output.err.contains("map001.json:1"),
        "{}",
        output.err
    );
}

#[test]
fn a_level_may_be_named_like_a_replay_and_a_cut_replay_is_still_one() {
    let sandbox = Sandbox::new().with(
        "level.json",
        r#"{"game": "flappy", "name": "pentacade-replay"}"#,
    );
    assert_eq!(
        sandbox.json("simulate level.json --ticks 9 --record run.replay")["ticks"],
        9
    );
    let cut = sandbox.read("run.replay")[..200].to_owned();
    let output = sandbox.with("cut.json", cut).run("simulate cut.json");
    assert!(
        output.code == 1 && output.err.contains("the replay is truncated"),
        "{}",
        output.err
    );
}

#[test]
fn a_null_that_does_nothing_is_a_warning_at_its_position_and_the_level_plays() {
    for (text, column, cause) in [
        (
            r#"{"game": "flappy", "tuning": {"gap": null}}"#,
            38,
            "the default of `gap` is used",
        ),
        (
            r#"{"game": "survivor", "weapons": null}"#,
            33,
            "the default of `weapons` is used",
        ),
        (
            r#"{"game": "survivor", "enemies": {"bat": {"speed": null}}}"#,
            51,
            "the default of `speed` is used",
        ),
        (
            r#"{"game": "survivor", "weapons": {"boks": null}}"#,
            34,
            "no `boks` to remove; did you mean `books`?",
        ),
    ] {
        let found = problems(text);
        assert_eq!(found.len(), 1, "{found:?}");
        assert_eq!(found[0].column, column, "{found:?}");
        assert_eq!(found[0].severity.as_str(), "warning", "{found:?}");
        assert!(found[0].message.contains(cause), "{found:?}");
        let bare =
            json!({"game": serde_json::from_str::<Value>(text).unwrap()["game"]}).to_string();
        let play = |text: &str| {
            Sandbox::new()
                .with("level.json", text)
                .json("simulate level.json --ticks 300")
        };
        assert_eq!(play(text), play(&bare));
    }
}

#[test]
fn what_needs_a_removed_entry_is_named_where_the_designer_can_mend_it() {
    let own = "{\"game\": \"neon-shooter\", \"enemies\": {\"snake\": null},\n\"waves\": [{\"at\": 1, \"enemy\": \"snake\"}]}";
    let inherited = "{\"game\": \"neon-shooter\",\n\"enemies\": {\"splinter\": null}}";
    for (text, column, cause) in [
        (
            own,
            30,
            "`snake` is removed from `enemies`, but `waves/0/enemy` still needs it",
        ),
        (
            inherited,
            13,
            "but the preset's `enemies/splitter/children` still needs it",
        ),
    ] {
        let found = problems(text);
        assert_eq!(found.len(), 1, "{found:?}");
        assert_eq!(found[0].line, 2, "{found:?}");
        assert_eq!(found[0].column, column, "{found:?}");
        assert!(
            found[0].severity == "error" && found[0].message.contains(cause),
            "{found:?}"
        );
    }
}
