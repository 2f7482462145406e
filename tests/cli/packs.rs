//! Packs and folders in `solve` and `share`, and naming one level of a pack.

use crate::Desk;
use serde_json::{Value, json};

fn walk() -> Value {
    json!({"game": "platformer", "map": ["P..G", "####"]})
}

fn chasm() -> Value {
    let gap = ".".repeat(40);
    json!({"game": "platformer", "map": [format!("P{gap}G"), format!("#{gap}#")]})
}

fn with_pack(pack: Value) -> Desk {
    Desk::new().with("pack.json", pack.to_string())
}

fn column(findings: &Value, key: &str) -> Value {
    findings["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| level[key].clone())
        .collect()
}

fn link(desk: &Desk, target: &str) -> String {
    let ran = desk.run(&format!("share {target}"));
    assert_eq!(ran.code, 0, "{target}: {}", ran.err);
    ran.out.trim().into()
}

#[test]
fn a_pack_with_an_unwinnable_second_level_fails_and_names_it() {
    let desk = with_pack(json!({"1": walk(), "2": chasm()}));
    for target in ["pack.json".into(), link(&desk, "pack.json")] {
        let ran = desk.run(&format!(
            "solve {target} --record win.replay --plot all.svg"
        ));
        assert!(
            ran.code == 1 && ran.out.contains("No win was found for platformer/2."),
            "{}",
            ran.out
        );
        let recorded = desk.json("replay win.replay --verify");
        assert_eq!([&recorded["level"], &recorded["outcome"]], ["1", "won"]);
        let plot = desk.read("all.svg");
        assert!(plot.contains("platformer/1") && plot.contains("platformer/2"));

        let ran = desk.run(&format!("solve {target} --json"));
        assert!(
            ran.code == 1 && ran.err.contains("platformer/2"),
            "{}",
            ran.err
        );
        let findings = &ran.lines()[0];
        assert_eq!([&findings["runs"], &findings["wins"]], [2, 1]);
        assert_eq!(column(findings, "id"), json!(["1", "2"]));
        assert_eq!(column(findings, "wins"), json!([1, 0]));
        assert_eq!(
            column(&desk.json(&format!("solve {target}#1 --json")), "id"),
            json!(["1"])
        );
    }
}

#[test]
fn a_later_levels_win_is_not_recorded_for_the_first() {
    let desk = with_pack(json!({"1": chasm(), "2": walk()}));
    let ran = desk.run("solve pack.json --record win.replay");
    assert!(
        ran.code == 1 && ran.err.contains("no win to record for `1`"),
        "{}",
        ran.err
    );
    assert!(!desk.path().join("win.replay").exists());
}

#[test]
fn an_endless_level_in_a_pack_needs_no_win() {
    let desk = with_pack(json!({"1": walk(), "2": {"game": "flappy"}}));
    let findings = desk.json("solve pack.json --runs 3 --ticks 200 --json");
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
        let desk = with_pack(json!({"1": walk(), "2": broken}));
        for command in ["solve pack.json", "solve .", "share pack.json"] {
            let ran = desk.run(command);
            assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{command}");
            assert!(ran.err.contains("pack.json:1:"), "{command}: {}", ran.err);
        }
        assert!(desk.run("share pack.json").err.contains(cause), "{cause}");
        assert_eq!(
            desk.json(&format!("solve {} --json", link(&desk, "pack.json#1")))["wins"],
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
    let ran = Desk::new().run(&format!("solve #level=1.{data}"));
    assert!(
        ran.code == 1 && ran.err.contains("errors in `2`"),
        "{}",
        ran.err
    );
}

#[test]
fn a_folder_is_solved_whole_and_levels_with_one_id_are_told_apart() {
    let desk = Desk::new()
        .with("flappy/a.json", json!({"1": walk()}).to_string())
        .with("flappy/more/b.json", json!({"1": chasm()}).to_string())
        .with("flappy/data/notes.json", "[]")
        .with("empty/notes.txt", "");
    let ran = desk.run("solve ./flappy --json");
    assert!(
        ran.code == 1 && ran.err.contains("b.json#1") && !ran.err.contains("a.json"),
        "{}",
        ran.err
    );
    assert_eq!(column(&ran.lines()[0], "wins"), json!([1, 0]));
    assert_eq!(
        desk.json("solve flappy --ticks 60 --json")["level"],
        "classic"
    );
    assert!(desk.run("solve empty").err.contains("holds no"));
    assert!(desk.run("share empty").err.contains("is a folder"));
}

#[test]
fn a_level_that_could_take_all_the_budget_leaves_the_others_their_share() {
    let never =
        json!({"game": "flappy", "winCondition": [{"event": "pipe_passed", "value": 100_000}]});
    let desk = with_pack(json!({"1": never, "2": walk(), "3": never, "4": walk()}));
    let findings = desk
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
    let desk = with_pack(
        json!({"game": walk(), "name": {"game": "sword-match", "mapNo": "own"}, "a#b": {"game": "flappy"}}),
    )
    .with("maps/own.json", r#"{"map": ["A....", ".....", "....."], "units": {"A": "role001"}}"#);
    let link = link(&desk, "pack.json");
    for id in ["game", "name", "a#b"] {
        let play = |desk: &Desk, pack: &str| {
            desk.json(&format!("simulate {pack}#{id} --bot novice --ticks 300"))
        };
        assert_eq!(play(&Desk::new(), &link), play(&desk, "pack.json"));
    }
    for pack in ["pack.json", &link] {
        for command in ["simulate --ticks 1", "shot -o shot.png", "edit"] {
            let ran = desk.run(&format!("{command} {pack}"));
            assert!(
                ran.err.contains("starting with `a#b` of 3"),
                "{command}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn every_built_in_level_can_be_shared() {
    let levels = Desk::new().json("list --json");
    let mut pack = Vec::new();
    for level in levels.as_array().unwrap() {
        let game = level["game"].as_str().unwrap();
        let id = level["id"].as_str().unwrap();
        let text = std::fs::read_to_string(format!("levels/{game}/{id}.json")).unwrap();
        pack.push(format!("\"{game}-{id}\": {text}"));
    }
    let desk = Desk::new().with("pack.json", format!("{{{}}}", pack.join(",")));
    let ran = desk.run(&format!("simulate {} --ticks 1", link(&desk, "pack.json")));
    assert!(
        ran.err.contains(&format!("of {} levels", pack.len())),
        "{}",
        ran.err
    );
}

#[test]
fn no_link_is_printed_that_would_not_open() {
    let words = "剑".repeat(2000);
    let map = json!({"map": ["A....", ".....", "....."], "units": {"A": "role001"}, "describe": words, "helpinfo": words});
    let pack: Value = (0..400)
        .map(|id| (id.to_string(), json!({"mapNo": "own"})))
        .collect();
    let desk = with_pack(pack)
        .with("maps/own.json", map.to_string())
        .with("version.json", walk().to_string());
    for (file, cause) in [
        ("pack.json", "limit of 4 MB"),
        ("version.json", "rename its file"),
    ] {
        let ran = desk.run(&format!("share {file}"));
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains(cause),
            "{:.400}",
            ran.err
        );
    }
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
        let desk = Desk::new().with(file, pack.to_string());
        assert_eq!(
            desk.json(&format!("solve {file} --json"))["wins"],
            ids.len()
        );
        for id in ids {
            assert_eq!(
                desk.json(&format!("simulate {file}#{id} --ticks 1"))["level"],
                id
            );
            let ran = desk.run(&format!("edit {file}#{id}"));
            assert!(
                ran.err.starts_with("error: this needs a display"),
                "{file}#{id}: {}",
                ran.err
            );
            let ran = desk.run(&format!("play {file}#{id}"));
            assert!(
                ran.err.starts_with("error: this needs a display"),
                "{file}#{id}: {}",
                ran.err
            );
        }
        assert!(
            desk.run(&format!("simulate {file}#a#c"))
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
    let desk = with_pack(walk())
        .with("c#/cave.ldtk", project)
        .with("index.html", "<p>");
    assert_eq!(desk.run("import c#/cave.ldtk#Pit#2 -o pit.json").code, 0);
    assert_eq!(
        desk.json("solve pit.json --json --record run#replay=1")["wins"],
        1
    );
    assert_eq!(desk.json("replay run#replay=1 --verify")["outcome"], "won");
    assert_eq!(
        desk.json(&format!(
            "solve {} --json",
            link(&desk, "pack.json --base index.html")
        ))["wins"],
        1
    );
    assert!(
        desk.run("simulate c#/gone.json#level=1")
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
    let desk =
        with_pack(json!({"1": {"game": "platformer", "parTime": 9, "map": map}, "2": walk()}));
    let findings = desk
        .run("solve pack.json --budget 3 --json")
        .lines()
        .remove(0);
    assert_eq!(column(&findings, "wins"), json!([0, 1]));
}
