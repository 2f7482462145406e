//! The profile outlives a kill at any moment of a save.

use crate::Desk;
use serde_json::{Value, json};
use std::process::Stdio;
use std::time::Duration;

fn profile_of(keys: impl Iterator<Item = String>) -> String {
    let levels: Value = keys
        .map(|key| (key, json!({"won": true, "stars": 2})))
        .collect();
    json!({"format": "pentacade-profile", "version": 1, "levels": levels}).to_string()
}

/// `profile import` saves through the same store as the window does, and starts far sooner.
#[test]
fn a_hundred_kills_while_saving_never_lose_the_earlier_profile() {
    let desk = Desk::new().with(
        "saved/profile.json",
        profile_of((0..2000).map(|index| format!("old/{index}"))),
    );
    let desk = desk.with("more.json", profile_of(["new/1".into()].into_iter()));
    let files = || {
        std::fs::read_dir(desk.path().join("saved"))
            .unwrap()
            .flatten()
            .map(|file| file.path())
    };
    let half_written = || {
        files().filter(|path| {
            path.file_name()
                .unwrap()
                .to_string_lossy()
                .starts_with(".tmp")
        })
    };
    let mut kills = 0;
    for attempt in 0..5000 {
        let mut game = desk
            .command("profile import more.json")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while half_written().next().is_none() && game.try_wait().unwrap().is_none() {}
        std::thread::sleep(Duration::from_micros(attempt * 7919 % 1500));
        game.kill().unwrap();
        kills += usize::from(!game.wait().unwrap().success());

        let profile: Value = serde_json::from_str(&desk.read("saved/profile.json")).unwrap();
        assert!(
            profile["levels"]
                .as_object()
                .unwrap()
                .keys()
                .filter(|key| key.starts_with("old/"))
                .count()
                == 2000
        );
        half_written().for_each(|path| std::fs::remove_file(path).unwrap());
        if kills == 100 {
            break;
        }
    }
    assert_eq!(kills, 100);
    assert_eq!(desk.run("profile export all.json").err, "");
}
