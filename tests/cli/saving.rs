//! The profile outlives a kill at any moment of a save.

use crate::Sandbox;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

fn profile_of(keys: impl Iterator<Item = String>) -> String {
    let levels: Value = keys
        .map(|key| (key, json!({"won": true, "stars": 2})))
        .collect();
    json!({"format": "pentacade-profile", "version": 1, "levels": levels}).to_string()
}

/// The temporary files of saves that have not finished.
fn half_written(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder)
        .unwrap()
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(".tmp"))
        .map(|file| file.path())
        .collect()
}

/// `profile import` saves through the same store as the window does, and starts far sooner.
#[test]
fn a_hundred_kills_while_saving_never_lose_the_earlier_profile() {
    let sandbox = Sandbox::new().with(
        "saved/profile.json",
        profile_of((0..2000).map(|index| format!("old/{index}"))),
    );
    let sandbox = sandbox.with("more.json", profile_of(["new/1".into()].into_iter()));
    let saved = sandbox.path().join("saved");
    let mut kills = 0;
    for attempt in 0..5000 {
        let mut game = sandbox
            .command("profile import more.json")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while half_written(&saved).is_empty() && game.try_wait().unwrap().is_none() {}
        std::thread::sleep(Duration::from_micros(attempt * 7919 % 1500));
        game.kill().unwrap();
        if !game.wait().unwrap().success() {
            kills += 1;
        }

        let profile: Value = serde_json::from_str(&sandbox.read("saved/profile.json")).unwrap();
        let keys = profile["levels"].as_object().unwrap().keys();
        assert_eq!(keys.filter(|key| key.starts_with("old/")).count(), 2000);
        for path in half_written(&saved) {
            std::fs::remove_file(path).unwrap();
        }
        if kills == 100 {
            break;
        }
    }
    assert_eq!(kills, 100);
    assert_eq!(sandbox.run("profile export all.json").err, "");
}
