//! Packs and folders in `solve` and `share`, and naming one level of a pack.

use crate::Sandbox;
use serde_json::{Value, json};

fn walk() -> Value {
    json!({"game": "platformer", "map": ["P..G", "####"]})
}

fn chasm() -> Value {
    let gap = ".".repeat(40);
    json!({"game": "platformer", "map": [format!("P{gap}G"), format!("#{gap}#")]})
}

fn with_pack(pack: Value) -> Sandbox {
    Sandbox::new().with("pack.json", pack.to_string())
}

fn column(findings: &Value, key: &str) -> Value {
    findings["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| level[key].clone())
        .collect()
}

fn link(sandbox: &Sandbox, target: &str) -> String {
    let output = sandbox.run(&format!("share {target}"));
    assert_eq!(output.code, 0, "{target}: {}", output.err);
    output.out.trim().into()
}

#[test]
fn a_pack_with_an_unwinnable_second_level_fails_and_names_it() {
    let sandbox = with_pack(json!({"1": walk(), "2": chasm()}));
    for target in ["pack.json".into(), link(&sandbox, "pack.json")] {
        let output = sandbox.run(&format!(
            "solve {target} --record win.replay --plot all.svg"
        ));
        assert!(
            output.code == 1 && output.out.contains("No win was found for platformer/2."),
            "{}",
            output.out
        );
        let recorded = sandbox.json("replay win.replay --verify");
        assert_eq!([&recorded["level"], &recorded["outcome"]], ["1", "won"]);
        let plot = sandbox.read("all.svg");
        assert!(plot.contains("platformer/1") && plot.contains("platformer/2"));

        let output = sandbox.run(&format!("solve {target} --json"));
        assert!(
            output.code == 1 && output.err.contains("platformer/2"),
            "{}",
            output.err
        );
        let findings = &output.lines()[0];
        assert_eq!([&findings["runs"], &findings["wins"]], [2, 1]);
        assert_eq!(column(findings, "id"), json!(["1", "2"]));
        assert_eq!(column(findings, "wins"), json!([1, 0]));
        assert_eq!(
            column(&sandbox.json(&format!("solve {target}#1 --json")), "id"),
            json!(["1"])
        );
    }
}

#[test]
fn a_later_levels_win_is_not_recorded_for_the_first() {
    let sandbox = with_pack(json!({"1": chasm(), "2": walk()}));
    let output = sandbox.run("solve pack.json --record win.replay");
    assert!(
        output.code == 1 && output.err.contains("no win to record for `1`"),
        "{}",
        output.err
    );
    assert!(!sandbox.path().join("win.replay").exists());
}

#[test]
fn an_endless_level_in_a_pack_needs_no_win() {
    let sandbox = with_pack(json!({"1": walk(), "2": {"game": "flappy"}}));
    let findings = sandbox.json("solve pack.json --runs 3 --ticks 200 --json");
    assert_eq!([&findings["runs"], &findings["wins"]], [6, 3]);
}

#[test]
fn a_broken_level_fails_the_pack_but_not_its_neighbour() {
    for (broken, cause) in [
        (
            json!({"game": "platformer", "map": ["..G"]}),
            "errors in `2`",
        ),
        (json!({"game": "pong"}), "no game called `pong`"),
        (json!(7), "must be an object"),
    ] {
        let sandbox = with_pack(json!({"1": walk(), "2": broken}));
        for command in ["solve pack.json", "solve .", "share pack.json"] {
            let output = sandbox.run(command);
            assert_eq!(output.code, 1, "{command}");
            assert_eq!(output.out.as_str(), "", "{command}");
            assert!(
                output.err.contains("pack.json:1:"),
                "{command}: {}",
                output.err
            );
        }
        assert!(
            sandbox.run("share pack.json").err.contains(cause),
            "{cause}"
        );
        assert_eq!(
            sandbox.json(&format!("solve {} --json", link(&sandbox, "pack.json#1")))["wins"],
            1
        );
    }
}

#[test]
fn a_link_that_holds_a_broken_level_is_not_solved() {
    use base64::Engine;
    let pack = json!({"1": walk(), "2": {"game": "pong"}}).to_string();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(pack.as_bytes(), 6);
    let data = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
    let output = Sandbox::new().run(&format!("solve #level=1.{data}"));
    assert!(
        output.code == 1 && output.err.contains("errors in `2`"),
        "{}",
        output.err
    );
}

#[test]
fn a_folder_is_solved_whole_and_levels_with_one_id_are_told_apart() {
    let sandbox = Sandbox::new()
        .with("flappy/a.json", json!({"1": walk()}).to_string())
        .with("flappy/more/b.json", json!({"1": chasm()}).to_string())
        .with("flappy/data/notes.json", "[]")
        .with("empty/notes.txt", "");
    let output = sandbox.run("solve ./flappy --json");
    assert!(
        output.code == 1 && output.err.contains("b.json#1") && !output.err.contains("a.json"),
        "{}",
        output.err
    );
    assert_eq!(column(&output.lines()[0], "wins"), json!([1, 0]));
    assert_eq!(
        sandbox.json("solve flappy --ticks 60 --json")["level"],
        "classic"
    );
    assert!(sandbox.run("solve empty").err.contains("holds no"));
    assert!(sandbox.run("share empty").err.contains("is a folder"));
}

#[test]
fn a_level_that_could_take_all_the_budget_leaves_the_others_their_share() {
    let never =
        json!({"game": "flappy", "winCondition": [{"event": "pipe_passed", "value": 100_000}]});
    let sandbox = with_pack(json!({"1": never, "2": walk(), "3": never, "4": walk()}));
    let findings = sandbox
        .run("solve pack.json --budget 4 --json")
        .lines()
        .remove(0);
    assert_eq!(column(&findings, "wins"), json!([0, 1, 0, 1]));
    assert_eq!(
        column(&findings, "budgetSpent"),
        json!([true, false, true, false])
    );
    assert_eq!(findings["budgetSeconds"], 4.0);
}

#[test]
fn a_link_holds_every_level_of_a_pack_as_it_plays_from_the_file() {
    let sandbox = with_pack(
        json!({"game": walk(), "name": {"game": "sword-match", "mapNo": "own"}, "a#b": {"game": "flappy"}}),
    )
    .with("maps/own.json", r#"{"map": ["A....", ".....", "....."], "units": {"A": "role001"}}"#);
    let link = link(&sandbox, "pack.json");
    for id in ["game", "name", "a#b"] {
        let play = |sandbox: &Sandbox, pack: &str| {
            sandbox.json(&format!("simulate {pack}#{id} --bot novice --ticks 300"))
        };
        assert_eq!(play(&Sandbox::new(), &link), play(&sandbox, "pack.json"));
    }
    for pack in ["pack.json", &link] {
        for command in ["simulate --ticks 1", "shot -o shot.png", "edit"] {
            let output = sandbox.run(&format!("{command} {pack}"));
            assert!(
                output.err.contains("starting with `game` of 3"),
                "{command}: {}",
                output.err
            );
        }
    }
}

#[test]
fn every_built_in_level_can_be_shared() {
    let levels = Sandbox::new().json("list --json");
    let mut pack = Vec::new();
    for level in levels.as_array().unwrap() {
        let game = level["game"].as_str().unwrap();
        let id = level["id"].as_str().unwrap();
        let text = std::fs::read_to_string(format!("levels/{game}/{id}.json")).unwrap();
        pack.push(format!("\"{game}-{id}\": {text}"));
    }
    let sandbox = Sandbox::new().with("pack.json", format!("{{{}}}", pack.join(",")));
    let output = sandbox.run(&format!(
        "simulate {} --ticks 1",
        link(&sandbox, "pack.json")
    ));
    assert!(
        output.err.contains(&format!("of {} levels", pack.len())),
        "{}",
        output.err
    );
}

#[test]
fn no_link_is_printed_that_would_not_open() {
    let words = "剑".repeat(2000);
    let map = json!({"map": ["A....", ".....", "....."], "units": {"A": "role001"}, "describe": words, "helpinfo": words});
    let pack: Value = (0..400)
        .map(|id| (id.to_string(), json!({"mapNo": "own"})))
        .collect();
    let sandbox = with_pack(pack).with("maps/own.json", map.to_string());
    let output = sandbox.run("share pack.json");
    assert!(
        output.code == 1 && output.out.is_empty() && output.err.contains("limit of 4 MB"),
        "{:.400}",
        output.err
    );
}

#[test]
fn any_id_can_be_named_whatever_the_path_holds() {
    let ids = [
        "a",
        "a#b",
        "#",
        "#1#",
        "level=1",
        "x#replay=1.abc",
        "b.json",
        "up/down",
    ];
    let pack: Value = ids.iter().map(|&id| (id, walk())).collect();
    for file in ["pack.json", "take#2/pack#3.json", "x#level=1/bare"] {
        let sandbox = Sandbox::new().with(file, pack.to_string());
        assert_eq!(
            sandbox.json(&format!("solve {file} --json"))["wins"],
            ids.len()
        );
        for id in ids {
            assert_eq!(
                sandbox.json(&format!("simulate {file}#{id} --ticks 1"))["level"],
                id
            );
            let output = sandbox.run(&format!("edit {file}#{id}"));
            assert!(
                output.err.starts_with("error: this needs a display"),
                "{file}#{id}: {}",
                output.err
            );
            let output = sandbox.run(&format!("play {file}#{id}"));
            assert!(
                output.err.starts_with("error: this needs a display"),
                "{file}#{id}: {}",
                output.err
            );
        }
        assert!(
            sandbox
                .run(&format!("simulate {file}#a#c"))
                .err
                .contains("no level called `a#c`")
        );
    }
}

#[test]
fn a_path_with_a_hash_is_not_taken_for_a_link_nor_a_link_for_a_path() {
    let project = std::fs::read_to_string("tests/maps/cave.ldtk")
        .unwrap()
        .replace("\"Pit\"", "\"Pit#2\"");
    let sandbox = with_pack(walk())
        .with("c#/cave.ldtk", project)
        .with("index.html", "<p>");
    assert_eq!(sandbox.run("import c#/cave.ldtk#Pit#2 -o pit.json").code, 0);
    assert_eq!(
        sandbox.json("solve pit.json --json --record run#replay=1")["wins"],
        1
    );
    assert_eq!(
        sandbox.json("replay run#replay=1 --verify")["outcome"],
        "won"
    );
    assert_eq!(
        sandbox.json(&format!(
            "solve {} --json",
            link(&sandbox, "pack.json --base index.html")
        ))["wins"],
        1
    );
    assert!(
        sandbox
            .run("simulate c#/gone.json#level=1")
            .err
            .contains("cannot read c#/gone.json:")
    );
}

/// The bot maps its way to each fruit before its first step, which takes it far longer than the budget.
#[test]
fn a_bot_that_is_slow_to_start_does_not_hold_up_the_next_level() {
    let mut map = vec![".".repeat(2000); 500];
    map[0].replace_range(..1, "P");
    map[1] = ".o".repeat(1000);
    map[498].replace_range(1999.., "G");
    map[499] = "#".repeat(2000);
    let sandbox =
        with_pack(json!({"1": {"game": "platformer", "parTime": 9, "map": map}, "2": walk()}));
    let findings = sandbox
        .run("solve pack.json --budget 3 --json")
        .lines()
        .remove(0);
    assert_eq!(column(&findings, "wins"), json!([0, 1]));
}

#[test]
fn a_pack_keeps_the_order_of_its_file() {
    let ids = ["森林", "山洞", "城堡", "10", "2", "classic"];
    let sandbox = with_pack(ids.into_iter().map(|id| (id, walk())).collect());
    for target in ["pack.json".into(), link(&sandbox, "pack.json")] {
        let findings = sandbox.json(&format!("solve {target} --json"));
        assert_eq!(column(&findings, "id"), json!(ids));
        let summary = sandbox.json(&format!("simulate {target} --ticks 1"));
        assert_eq!(summary["level"], "森林");
    }

    let sandbox = with_pack(json!({"b": {"game": "first"}, "a": {"game": "second"}}));
    let problems = &sandbox.run("check pack.json --json").lines()[0]["problems"];
    assert!(problems[0]["message"].as_str().unwrap().contains("`first`"));
}

#[test]
fn a_level_may_have_the_name_of_a_key_as_its_id() {
    let ids = ["1", "version", "Version", "$schema", "game", "name", "map"];
    let sandbox = with_pack(ids.into_iter().map(|id| (id, walk())).collect())
        .with("version.json", walk().to_string());
    for target in ["pack.json".into(), link(&sandbox, "pack.json")] {
        let findings = sandbox.json(&format!("solve {target} --json"));
        assert_eq!(column(&findings, "id"), json!(ids));
    }
    let alone = link(&sandbox, "version.json");
    let summary = sandbox.json(&format!("simulate {alone} --ticks 1"));
    assert_eq!(summary["level"], "version");

    let sandbox = with_pack(json!({"$schema": "a.json", "version": 1, "1": walk()}));
    assert_eq!(
        sandbox.json("check pack.json --json"),
        json!({"levels": 1, "problems": []})
    );
    let newer = with_pack(json!({"Version": walk(), "version": 2})).run("check pack.json");
    assert!(newer.code == 1 && newer.err.contains("newer"));
}
