//! The table of who may import whom, in `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// Each source file's path below `src/`, and its text without comments or tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| {
        let name = path
            .to_string_lossy()
            .replace('\\', "/")
            .replacen("src/", "", 1);
        if path.is_dir() {
            return sources(&path);
        } else if name.contains("tests") || name.contains("conformance") {
            return Vec::new();
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        vec![(
            name,
            code.filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n"),
        )]
    };
    fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| read(entry.unwrap().path()))
        .collect()
}

const PURE: [&str; 3] = ["engine", "level", "run"];
/// Each may import `engine`, and those before it.
const DEVICE_LAYERS: [&str; 6] = ["platform", "gfx", "audio", "text", "ui", "input"];
/// Each may import all of the above, and those before it.
const ARCADE_LAYERS: [&str; 5] = ["game", "catalogue", "profile", "play", "scenes"];

fn up_to<'a>(layers: &'a [&'static str], module: &str) -> Option<&'a [&'static str]> {
    let index = layers.iter().position(|layer| *layer == module)?;
    Some(&layers[..=index])
}

/// The paths that a file may name after `crate::`. `None` is anything.
fn allowed(path: &str) -> Option<Vec<String>> {
    let parts: Vec<&str> = path.split('/').collect();
    let mut own = None;
    let modules = match parts[..] {
        ["maps", ..] => vec!["engine", "level", "maps"],
        ["games", game, "rules", ..] => {
            own = Some(format!("games::{game}::rules"));
            PURE.to_vec()
        }
        ["games", game, "import", ..] => {
            own = Some(format!("games::{game}"));
            vec!["engine", "level", "maps"]
        }
        ["games", game, _, ..] => {
            own = Some(format!("games::{game}"));
            [&PURE[..], &DEVICE_LAYERS, &["maps", "game"]].concat()
        }
        ["games", ..] | ["cli" | "bench", ..] | [_] => return None,
        _ => {
            let module = parts[0];
            if let Some(layers) = up_to(&PURE, module) {
                layers.to_vec()
            } else if let Some(layers) = up_to(&DEVICE_LAYERS, module) {
                [&["engine"], layers].concat()
            } else {
                let layers = up_to(&ARCADE_LAYERS, module)
                    .unwrap_or_else(|| panic!("{path} is in no layer"));
                [&PURE[..], &["maps"], &DEVICE_LAYERS, layers].concat()
            }
        }
    };
    Some(modules.into_iter().map(String::from).chain(own).collect())
}

/// Whole words only, so that `game` does not let `games` through.
fn starts_with_path(code: &str, path: &str) -> bool {
    let is_part_of_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    code.strip_prefix(path)
        .is_some_and(|rest| !rest.starts_with(is_part_of_a_name))
}

#[test]
fn each_module_imports_only_what_the_table_allows() {
    let sources = sources(Path::new("src"));
    assert!(sources.len() > 100);
    for (path, code) in &sources {
        let Some(allowed) = allowed(path) else {
            continue;
        };
        for rest in code.split("crate::").skip(1) {
            assert!(
                allowed.iter().any(|name| starts_with_path(rest, name)),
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
        path.contains("/rules/")
            || path.contains("/import/")
            || ["engine/", "level/", "maps/", "run/"]
                .iter()
                .any(|top| path.starts_with(top))
    };
    for (path, code) in sources(Path::new("src"))
        .iter()
        .filter(|(path, _)| is_pure(path))
    {
        for banned in [
            "macroquad",
            "std::time",
            "std::fs",
            "std::env",
            "static mut",
            "thread_local",
            "Atomic",
            "Mutex",
        ] {
            assert!(!code.contains(banned), "{path} uses {banned}");
        }
    }
}

fn games() -> Vec<String> {
    let folders = fs::read_dir("src/games")
        .unwrap()
        .map(|entry| entry.unwrap())
        .filter(|entry| entry.path().is_dir());
    folders
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect()
}

#[test]
fn every_game_uses_all_four_shared_modules() {
    assert!(games().len() >= 5);
    for game in games() {
        let sources = sources(&Path::new("src/games").join(&game));
        for module in [
            "engine::updater",
            "engine::tween",
            "engine::collision",
            "ui::progress_bar",
        ] {
            assert!(
                sources.iter().any(|(_, code)| code.contains(module)),
                "{game} does not use {module}"
            );
        }
    }
}

#[test]
fn no_shared_code_names_a_game() {
    for (path, code) in sources(Path::new("src"))
        .iter()
        .filter(|(path, _)| !path.starts_with("games/"))
    {
        for game in games() {
            assert!(
                !code.contains(&format!("\"{}\" =>", game.replace('_', "-"))),
                "{path} names {game}"
            );
            assert!(!code.contains(&format!("{game}::")), "{path} names {game}");
        }
    }
}
