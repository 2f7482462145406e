//! The table of who may import whom, in `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// Each source file's path below `src/`, and its text without comments or tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| {
        let name = path.to_string_lossy().replace('\\', "/").replacen("src/", "", 1);
        if path.is_dir() {
            return sources(&path);
        } else if name.contains("tests") || name.contains("conformance") {
            return Vec::new();
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        vec![(name, code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// What a file may name after `crate::`. `None` is anything.
fn allowed(path: &str) -> Option<Vec<String>> {
    let pure = ["engine", "level", "run"];
    let shell = [&pure[..], &["platform", "gfx", "audio", "ui", "shell"]].concat();
    let (modules, own) = match path.split('/').collect::<Vec<_>>()[..] {
        ["engine", ..] => (pure[..1].to_vec(), None),
        ["level", ..] => (pure[..2].to_vec(), None),
        ["run", ..] => (pure.to_vec(), None),
        ["games", game, "rules", ..] => (pure.to_vec(), Some(format!("games::{game}::rules"))),
        [own @ ("platform" | "gfx"), ..] => (vec!["engine", own], None),
        ["audio", ..] => (vec!["engine", "platform", "audio"], None),
        ["ui", ..] => (vec!["engine", "gfx", "ui"], None),
        ["shell", ..] => (shell, None),
        ["games", game, _, ..] => (shell, Some(format!("games::{game}::"))),
        ["scenes", ..] => (shell, Some("scenes".into())),
        _ => return None,
    };
    Some(modules.into_iter().map(String::from).chain(own).collect())
}

#[test]
fn each_module_imports_only_what_the_table_allows() {
    let sources = sources(Path::new("src"));
    assert!(sources.len() > 100);
    for (path, code) in &sources {
        let Some(allowed) = allowed(path) else { continue };
        for rest in code.split("crate::").skip(1) {
            assert!(
                allowed.iter().any(|name| rest.starts_with(name)),
                "{path} uses {}",
                rest.lines().next().unwrap()
            );
        }
        assert!(
            !code.contains("super::super"),
            "{path} climbs out of its module, where the table cannot see"
        );
    }
}

#[test]
fn the_rules_touch_no_window_clock_file_or_global() {
    let is_pure = |path: &str| {
        path.contains("/rules/") || ["engine/", "level/", "run/"].iter().any(|top| path.starts_with(top))
    };
    for (path, code) in sources(Path::new("src")).iter().filter(|(path, _)| is_pure(path)) {
        for banned in
            ["macroquad", "std::time", "std::fs", "std::env", "static mut", "thread_local", "Atomic", "Mutex"]
        {
            assert!(!code.contains(banned), "{path} uses {banned}");
        }
    }
}

fn games() -> Vec<String> {
    let folders =
        fs::read_dir("src/games").unwrap().map(|entry| entry.unwrap()).filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn every_game_uses_all_four_shared_modules() {
    assert!(games().len() >= 5);
    for game in games() {
        let sources = sources(&Path::new("src/games").join(&game));
        for module in ["engine::updater", "engine::tween", "engine::collision", "ui::progress_bar"] {
            assert!(sources.iter().any(|(_, code)| code.contains(module)), "{game} does not use {module}");
        }
    }
}

#[test]
fn no_shared_code_names_a_game() {
    for (path, code) in sources(Path::new("src")).iter().filter(|(path, _)| !path.starts_with("games/")) {
        for game in games() {
            assert!(!code.contains(&format!("\"{}\" =>", game.replace('_', "-"))), "{path} names {game}");
            assert!(!code.contains(&format!("{game}::")), "{path} names {game}");
        }
    }
}
