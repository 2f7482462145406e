//! The commands on a campaign's folder and zip.

use super::{CommandOutput, Sandbox};
use serde_json::json;
use std::fs;

const WALLED_OFF: &str = r######"{"game": "platformer", "map": ["#####", "P.#.G", "#####"]}"######;

/// With a new campaign in `mine`, and a player that has only the files which `publish` changes.
fn with_a_campaign() -> Sandbox {
    let files = ["index.html", "offline.js"];
    let manifest = json!({"version": env!("CARGO_PKG_VERSION"), "files": files});
    let mut sandbox = Sandbox::new().with("web/player.json", manifest.to_string());
    for name in files {
        sandbox = sandbox.with(
            &format!("web/{name}"),
            fs::read(format!("assets/web/{name}")).unwrap(),
        );
    }
    assert_eq!(sandbox.run("new campaign mine").code, 0);
    sandbox
}

fn publish(sandbox: &Sandbox, arguments: &str) -> CommandOutput {
    let mut command = sandbox.command(&format!("publish {arguments}"));
    CommandOutput::of(command.env("PENTACADE_WEB_PLAYER", "web"))
}

#[test]
fn a_new_campaign_checks_solves_and_publishes_and_its_zip_does_the_same() {
    let sandbox = with_a_campaign();
    assert_eq!(publish(&sandbox, "mine -o mine.zip").code, 0);
    for target in ["mine", "mine/", "mine/campaign.json", "mine.zip"] {
        assert_eq!(
            sandbox.json(&format!("check {target} --strict --json")),
            json!({"levels": 3, "problems": []})
        );
        assert_eq!(
            sandbox.json(&format!("simulate {target}#gate --bot expert"))["outcome"],
            "won"
        );
    }
    let findings = sandbox.json("solve mine --json");
    let ids: Vec<_> = findings["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| &level["id"])
        .collect();
    assert_eq!(ids, ["meadow", "gate", "flight"]);
    let inside = CommandOutput::of(
        sandbox
            .command("check . --json")
            .current_dir(sandbox.path().join("mine")),
    );
    assert_eq!(inside.lines()[0]["levels"], 3);
}

#[test]
fn a_folder_that_holds_a_campaign_is_checked_with_it() {
    let sandbox = Sandbox::new().with("all/loose.json", r#"{"game": "flappy"}"#);
    sandbox.run("new campaign all/mine");
    assert_eq!(sandbox.json("check all --strict --json")["levels"], 4);
}

#[test]
fn the_example_has_six_levels_no_warning_and_a_win_for_each() {
    let sandbox = with_a_campaign();
    let example = fs::canonicalize("examples/lantern-bay").unwrap();
    let checked = CommandOutput::of(sandbox.command("check --strict --json").arg(&example));
    assert_eq!(checked.lines(), [json!({"levels": 6, "problems": []})]);
    let mut command = sandbox.command("publish -o bay.zip --budget 600");
    let published = CommandOutput::of(command.arg(example).env("PENTACADE_WEB_PLAYER", "web"));
    assert!(
        published.out.contains("6 levels proven"),
        "{}",
        published.err
    );
}

#[test]
fn new_and_export_write_over_nothing() {
    let sandbox = with_a_campaign().with("mine/art/flappy/coin-0.svg", "mine");
    let before = sandbox.read("mine/campaign.json");
    let again = sandbox.run("new campaign mine");
    assert!(again.code == 1 && again.err.contains("exists already"));
    assert_eq!(sandbox.read("mine/campaign.json"), before);
    assert!(
        sandbox
            .run("export art/flappy/coin -o mine")
            .out
            .contains("3 files")
    );
    assert_eq!(sandbox.read("mine/art/flappy/coin-0.svg"), "mine");
    assert!(
        sandbox
            .run("export art/flappy/coyn -o mine")
            .err
            .contains("did you mean `coin`?")
    );
}

#[test]
fn all_that_export_gives_is_a_sound_part_of_a_campaign() {
    let sandbox = with_a_campaign();
    for kind in ["art", "sound"] {
        assert_eq!(sandbox.run(&format!("export {kind} -o mine")).code, 0);
    }
    assert!(
        sandbox
            .read("mine/sound/flappy/tunes/day.json")
            .contains("\"tempo\"")
    );
    assert_eq!(
        sandbox.json("check mine --strict --json")["problems"],
        json!([])
    );
}

#[test]
fn a_level_with_no_win_or_an_error_leaves_no_file_and_keeps_the_last_edition() {
    let sandbox = with_a_campaign();
    assert_eq!(publish(&sandbox, "mine -o old.zip").code, 0);
    let old = fs::read(sandbox.path().join("old.zip")).unwrap();
    for (level, words) in [
        (WALLED_OFF, "no win was found for `meadow`"),
        ("{", "meadow.json:1:"),
    ] {
        fs::write(sandbox.path().join("mine/levels/meadow.json"), level).unwrap();
        for output in ["new.zip", "old.zip"] {
            let refused = publish(&sandbox, &format!("mine -o {output}"));
            assert!(
                refused.code == 1 && refused.err.contains(words),
                "{}",
                refused.err
            );
        }
    }
    assert!(!sandbox.path().join("new.zip").exists());
    assert_eq!(fs::read(sandbox.path().join("old.zip")).unwrap(), old);
}

#[test]
fn publish_replaces_only_its_own_zip_and_gives_the_same_bytes_each_time() {
    let sandbox = with_a_campaign().with("photos.zip", b"PK\x05\x06");
    assert!(
        publish(&sandbox, "mine -o photos.zip")
            .err
            .contains("left as it is")
    );
    let editions = [1, 2].map(|_| {
        assert_eq!(publish(&sandbox, "mine -o mine/out.zip").code, 0);
        fs::read(sandbox.path().join("mine/out.zip")).unwrap()
    });
    assert_eq!(editions[0], editions[1]);
}

#[test]
fn a_build_with_no_web_player_says_how_to_get_one() {
    let sandbox = with_a_campaign();
    let refused = CommandOutput::of(
        sandbox
            .command("publish mine -o mine.zip")
            .env("PENTACADE_WEB_PLAYER", "nowhere"),
    );
    assert!(
        refused.code == 1 && refused.err.contains("scripts/web --build"),
        "{}",
        refused.err
    );
    assert!(!sandbox.path().join("mine.zip").exists());
    assert!(
        publish(&sandbox, "web -o mine.zip")
            .err
            .contains("is not a campaign")
    );
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_read_or_published() {
    let sandbox = with_a_campaign().with("secret.svg", "<svg/>");
    std::os::unix::fs::symlink("../../secret.svg", sandbox.path().join("mine/art/key.svg"))
        .unwrap();
    for output in [
        sandbox.run("check mine"),
        publish(&sandbox, "mine -o mine.zip"),
    ] {
        assert!(
            output.code == 1 && output.err.contains("leads out of the campaign"),
            "{}",
            output.err
        );
    }
}
