//! What goes wrong when a level or a command is copied from somewhere else.

use crate::Sandbox;

const LEVEL: &str = "{\n  \"game\": \"flappy\"\n}";

/// Each as `line:column: severity: message`.
fn problems(sandbox: &Sandbox) -> Vec<String> {
    let printed = sandbox.run("check level.json --json").lines().remove(0);
    let mut lines = Vec::new();
    for problem in printed["problems"].as_array().unwrap() {
        let severity = problem["severity"].as_str().unwrap();
        let message = problem["message"].as_str().unwrap();
        lines.push(format!(
            "{}:{}: {severity}: {message}",
            problem["line"], problem["column"]
        ));
    }
    lines
}

#[track_caller]
fn assert_only_problem(content: &str, start: &str) {
    let found = problems(&Sandbox::new().with("level.json", content));
    assert!(
        found.len() == 1 && found[0].starts_with(start),
        "{content}\n{found:#?}"
    );
}

#[test]
fn a_markdown_fence_is_named_whatever_is_round_it() {
    for (before, after, position) in [
        ("```json\n", "\n```\n", "1:1"),
        ("\u{feff}\r\n  ```\r\n", "\r\n  ```", "2:3"),
        ("~~~jsonc\n", "\n~~~", "1:1"),
        ("", "\n```", "4:1"),
        (
            "Sure! Here's \"your\" level {easy}:\n\n```json\n",
            "\n```\nEnjoy!",
            "3:1",
        ),
        (
            "好的，这是你的关卡：\n```json\n",
            "\n```\n祝你玩得开心！",
            "2:1",
        ),
        ("1. Save this: ```json ", "```", "1:15"),
        ("[12:01] Here it is\n```\n", "\n```", "2:1"),
        ("# My level\n````\n", "\n````", "2:1"),
    ] {
        assert_only_problem(
            &format!("{before}{LEVEL}{after}"),
            &format!("{position}: error: this is a Markdown code fence"),
        );
    }
}

#[test]
fn words_round_a_level_are_named_with_no_fence_too() {
    for before in [
        "json\n",
        "json\nCopy code\n",
        "Here it is: ",
        "1. Save this\n",
        "好的，请看：\n",
    ] {
        assert_only_problem(
            &format!("{before}{LEVEL}"),
            "1:1: error: there is text before the level",
        );
    }
    assert_only_problem(
        &format!("{LEVEL}\n\nHope that helps!"),
        "5:1: error: there is text after the level",
    );
}

#[test]
fn a_mistake_inside_a_level_is_not_blamed_on_pasting() {
    for content in [
        r#"{"game": "flappy", "describe": "```" "#,
        r#"{"game": "flappy" "describe": "```"}"#,
        r#""1": {"game": "flappy"}}"#,
        r#"{"game": "flappy"}, "name": "Closed too soon"}"#,
        r#"/* never closed {"game": "flappy"}"#,
    ] {
        let found = problems(&Sandbox::new().with("level.json", content));
        assert!(found[0].contains("not valid JSON"), "{content}\n{found:#?}");
    }
    let sound = r#"{"game": "flappy", "describe": "```json ... <b>TODO</b>", "name": "<Boss>"}"#;
    assert_eq!(problems(&Sandbox::new().with("level.json", sound)), [""; 0]);
}

#[test]
fn tabs_in_a_map_are_one_error_in_either_game() {
    let tab = "error: there is a tab in the map";
    let level = |game: &str, rows: &str| format!("{{\"game\": \"{game}\", \"map\":\n[{rows}]}}");
    assert_only_problem(
        &level("platformer", "\"P\t.\tG\", \"#\t#\t#\""),
        &format!("2:4: {tab}"),
    );
    assert_only_problem(
        &level("platformer", r####""P.G", "\t###""####),
        &format!("2:10: {tab}"),
    );
    assert_only_problem(
        &level("platformer", "\"P.G\t\", \"###\""),
        &format!("2:6: {tab}"),
    );
    // As a spreadsheet gives them, which makes the rows too long for a board.
    let row = format!("\"{}\"", ["."; 9].join("\t"));
    let board = level("sword-match", &[row.as_str(); 9].join(","));
    assert_only_problem(&board, &format!("2:4: {tab}"));

    let shared = Sandbox::new()
        .with("level.json", r#"{"mapNo": "mine"}"#)
        .with("maps/mine.json", format!("{{\"map\": [{row}]}}"));
    let found = problems(&shared);
    assert!(found.len() == 1 && found[0].contains(tab), "{found:#?}");

    let trailing = level("sword-match", "\"....\t\", \"....\", \"....\", \"....\"");
    assert_eq!(
        problems(&Sandbox::new().with("level.json", trailing)),
        [""; 0]
    );
}

#[test]
fn a_character_that_cannot_be_seen_is_named() {
    let map = |row: &str| format!("{{\"game\": \"platformer\", \"map\":\n[\"{row}\", \"###\"]}}");
    assert_only_problem(
        &map("P\u{200b}G"),
        "2:4: error: there is an invisible character (U+200B) in the map",
    );
    assert_only_problem(
        &map("P.G\\n"),
        "2:6: error: there is a line break inside a row",
    );
    assert_only_problem(
        "{\"game\":\u{200b}\"flappy\"}",
        "1:9: error: this is an invisible character (U+200B)",
    );
}

#[test]
fn a_placeholder_is_named_wherever_it_stands() {
    let flappy = |rest: &str| format!("{{\"game\": \"flappy\",\n{rest}}}");
    for (rest, start) in [
        ("...", "2:1: error: `...` is a placeholder"),
        (r#""course": […]"#, "2:12: error: `…` is a placeholder"),
        (
            r#""tuning": {"gap": <gap in px>}"#,
            "2:19: error: `<gap in px>` is a placeholder",
        ),
        (
            r#""tuning": {"gap": {{gap}}}"#,
            "2:19: error: `{{gap}}` is a placeholder",
        ),
        (r#""name": TODO"#, "2:9: error: `TODO` is a placeholder"),
        (
            r#""tuning": {"gap": "TBD"}"#,
            "2:19: error: this placeholder has not been filled in: `gap` must be",
        ),
        (
            r#""winCondition": [{"event": "<event>"}]"#,
            "2:28: error: this placeholder",
        ),
        (
            r#""name": "<your name>""#,
            "2:9: warning: `<your name>` is a placeholder",
        ),
        (r#""ID": 1"#, "2:1: warning: the key `ID` is unknown"),
        (
            r#""helpinfo": "TODO""#,
            "2:13: warning: `TODO` is a placeholder",
        ),
    ] {
        assert_only_problem(&flappy(rest), start);
    }
    assert_only_problem(
        r#"{"game": "<game>"}"#,
        "1:10: error: this placeholder has not been filled in: there is no game called `<game>`",
    );
    assert_only_problem(
        r#"{"game": "platformer", "map": ["<your map here>"]}"#,
        "1:32: error: `<your map here>` is a placeholder",
    );
}

#[test]
fn a_command_that_was_copied_with_its_placeholder_says_so() {
    let sandbox = Sandbox::new();
    for (command, word) in [
        ("schema GAME", "`GAME`"),
        ("check FILE", "`FILE`"),
        ("simulate <file>", "`<file>`"),
        ("export flappy/ID -o mine.json", "`ID`"),
        ("simulate flappy --seed N", "`N`"),
        ("solve flappy --bot SKILL", "`SKILL`"),
        ("check path/to/level.json", "`path/to`"),
        ("share flappy --base URL", "that"),
        ("share flappy --base https://YOUR_SITE/", "that"),
    ] {
        let output = sandbox.run(command);
        assert!(
            output.code != 0 && output.err.contains(&format!("{word} is a placeholder")),
            "{command}: {}",
            output.err
        );
    }
    let really_named_so = Sandbox::new().with("FILE", "{").run("check FILE");
    assert!(really_named_so.code == 1 && !really_named_so.err.contains("placeholder"));
}

#[test]
fn every_command_that_wants_a_file_says_when_it_is_given_a_folder() {
    for folder in ["mine", "mine/", "mine.json"] {
        let sandbox = Sandbox::new().with(&format!("{folder}/level.json"), LEVEL);
        for command in [
            "play {}",
            "edit {}",
            "edit {}#1",
            "simulate {}",
            "simulate {}#1",
            "solve {}#1",
            "replay {} --verify",
            "share {}",
            "shot {} -o shot.png",
            "export {} -o copy.json",
            "import {} -o copy.json",
            "import {}#1 -o copy.json",
            "profile import {}",
            "new flappy {}",
            "export flappy -o {}",
            "simulate flappy --record {}",
            "solve flappy --plot {}",
            "shot flappy -o {}",
            "profile export {}",
        ] {
            let command = command.replace("{}", folder);
            let output = sandbox.run(&command);
            assert!(
                output.code == 1 && output.err.contains(" a folder"),
                "{command}: {}",
                output.err
            );
        }
    }
}
