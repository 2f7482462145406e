//! What the language changes, and what it must not.

use super::{CommandOutput, Sandbox};
use serde_json::json;

const BROKEN: &str = r#"{"game": "flappy", "tuning": {"gapp": 90}, "name": {"en": []}}"#;

#[test]
fn problems_follow_the_system_unless_the_flag_overrides_it() {
    let sandbox = Sandbox::new().with("a.json", BROKEN);
    let problems = |locale: &str, flag: &str| {
        let mut command = sandbox.command(&format!("check a.json {flag}"));
        let output = CommandOutput::of(command.env("LANGUAGE", locale));
        assert_eq!(output.code, 1);
        output.err
    };
    let simplified = problems("zh_CN.UTF-8", "");
    let traditional = problems("zh_HK", "");
    let english = problems("en", "");
    assert!(
        simplified.contains("错误") && simplified.contains("`gap`"),
        "{simplified}"
    );
    assert!(traditional.contains("錯誤"), "{traditional}");
    assert!(english.contains("did you mean `gap`"), "{english}");
    assert_eq!(problems("zh_CN", "--lang en"), english);
    assert_eq!(problems("en", "--lang zh-TW"), traditional);
}

#[test]
fn a_language_that_is_not_there_is_refused_with_those_that_are() {
    let output = Sandbox::new().run("list --lang fr");
    assert_eq!(output.code, 2);
    assert!(
        output.err.contains("`fr`") && output.err.contains("`zh-Hant`"),
        "{}",
        output.err
    );
}

#[test]
fn json_and_replays_are_the_same_in_every_language() {
    let level = json!({"game": "flappy", "name": {"en": "Moat", "zh-Hans": "护城河"}});
    let sandbox = Sandbox::new()
        .with("a.json", BROKEN)
        .with("b.json", level.to_string());
    for command in [
        "list --json",
        "check a.json --json",
        "daily --date 2027-01-01 --json",
        "solve flappy/1-first-flight --json",
        "profile show --json",
        "schema survivor",
        "simulate b.json --trace",
        "simulate b.json --record /dev/stdout",
        "share b.json",
    ] {
        let english = sandbox.run(command).out;
        assert!(!english.is_empty(), "{command}");
        for tag in ["zh-Hans", "zh-Hant"] {
            assert_eq!(
                sandbox.run(&format!("{command} --lang {tag}")).out,
                english,
                "{command}"
            );
        }
    }
}
