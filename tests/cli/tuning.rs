//! `--set`, `--sweep` and `--expect`.

use super::Sandbox;
use serde_json::json;

const COURSE: &str = r#"{"game": "flappy", "course": [{"at": 2, "y": 270}, {"at": 3.5, "y": 200}], "tuning": {"gap": 200}}"#;
const STROLL: &str = r####"{"game": "platformer", "map": ["P.G", "###"]}"####;

fn with_levels() -> Sandbox {
    Sandbox::new()
        .with("all/course.json", COURSE)
        .with("all/stroll.json", STROLL)
}

#[test]
fn set_plays_as_the_file_with_that_key_would() {
    let edited = COURSE.replace("200}}", "90}}").replace("270", "150");
    let sandbox = with_levels().with("course.json", edited);
    let set = sandbox.json("simulate all/course.json --bot novice --set Tuning.GAP=90 --set course.0.y=150 --record set.replay");
    assert_eq!(set, sandbox.json("simulate course.json --bot novice"));
    assert_ne!(set, sandbox.json("simulate all/course.json --bot novice"));
    assert_eq!(set, sandbox.json("replay set.replay --verify"));
    assert_eq!(sandbox.read("all/course.json"), COURSE);
}

#[test]
fn set_takes_text_lists_and_entries_of_a_built_in_level() {
    let sandbox = Sandbox::new();
    let goal = r#"winCondition=[{"event":"second","value":1}]"#;
    let summary = sandbox.json(&format!(
        "simulate survivor --set {goal} --set preset=modern --set enemies.bat.health=9"
    ));
    assert_eq!(
        [&summary["outcome"], &summary["ticks"]],
        [&json!("won"), &json!(60)]
    );
}

#[test]
fn a_key_or_a_value_that_the_level_cannot_have_is_refused() {
    let sandbox = with_levels();
    let cases = [
        (
            "simulate flappy --set tuning.gpa=90",
            1,
            "did you mean `gap`?",
        ),
        (
            "simulate flappy --set gap=90",
            1,
            "did you mean `tuning.gap`?",
        ),
        ("simulate flappy --set tuning.gap=wide", 1, r#"`"wide"`"#),
        ("simulate flappy --set tuning={\"gpa\":1}", 1, "`gpa`"),
        (
            "simulate all/course.json --set course.5.y=100",
            1,
            "past the end",
        ),
        ("simulate flappy --set tuning.gap", 2, "KEY=VALUE"),
        ("solve all --set tuning.nothing=1", 1, "no key"),
        (
            "play all/course.json --set tuning.gpa=90",
            1,
            "did you mean `gap`?",
        ),
        ("solve flappy --sweep tuning.gap=90,,120", 2, "empty"),
        ("solve all --expect 70..30", 2, "LOW..HIGH"),
        ("solve flappy --expect 0..100", 1, "endless"),
    ];
    for (command, code, words) in cases {
        let output = sandbox.run(command);
        assert!(
            output.code == code && output.err.contains(words),
            "{command}: {}",
            output.err
        );
    }
}

#[test]
fn a_sweep_gives_each_value_what_set_would_as_json_a_table_and_a_plot() {
    let sandbox = with_levels();
    let solve = "solve all/course.json --bot novice --runs 10";
    let sweep = &sandbox.json(&format!(
        "{solve} --sweep tuning.gap=40,90,200 --json --plot gap.svg"
    ))["sweep"];
    let at_90 = sandbox
        .run(&format!("{solve} --set tuning.gap=90 --json"))
        .lines()
        .remove(0);
    assert_eq!(sweep[0], json!({"value": 40, "runs": 10, "wins": 0}));
    assert_eq!(
        sweep[1],
        json!({"value": 90, "runs": 10, "wins": at_90["wins"]})
    );
    assert_eq!(sweep[2]["wins"], 10);
    assert_eq!(sandbox.read("gap.svg").matches('●').count(), 3);
    let table = sandbox
        .run(&format!("{solve} --sweep tuning.gap=40,200"))
        .out;
    assert!(
        table
            .lines()
            .any(|line| line.starts_with("200") && line.contains("10 of 10")),
        "{table}"
    );
    assert_eq!(
        sandbox
            .run(&format!("{solve} --sweep tuning.gap=39,40"))
            .code,
        1
    );
}

#[test]
fn a_folder_gets_one_table_and_a_curve_and_expect_checks_each_level() {
    let sandbox = with_levels();
    let passed = sandbox.run("solve all --runs 4 --expect 100..100 --plot curve.svg");
    assert_eq!(passed.code, 0, "{}", passed.err);
    let names: Vec<_> = passed
        .out
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(names, ["level", "course", "stroll", "The"]);
    assert_eq!(sandbox.read("curve.svg").matches('●').count(), 2);

    let narrow = "solve all --runs 4 --bot novice --set tuning.gap=40 --expect";
    let failed = sandbox.run(&format!("{narrow} 50%..100%"));
    assert!(
        failed.code == 1
            && failed.err.contains("course won 0 of 4")
            && !failed.err.contains("stroll"),
        "{}",
        failed.err
    );
    assert_eq!(sandbox.run(&format!("{narrow} 0..100")).code, 0);
}
