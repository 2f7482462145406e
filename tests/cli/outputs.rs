//! No output destroys a file.

use crate::Sandbox;
use std::fs;

const LEVEL: &str = r#####"{"game": "platformer", "map": ["P..G", "####"]}"#####;
const WRITERS: [&str; 5] = [
    "simulate level.json --ticks 9 --record",
    "solve level.json --record",
    "solve level.json --plot",
    "shot level.json -o",
    "profile export",
];

fn sandbox() -> Sandbox {
    Sandbox::new().with("level.json", LEVEL)
}

fn assert_refused(sandbox: &Sandbox, command: &str, file: &str) {
    let before = fs::read(sandbox.path().join(file)).unwrap();
    let output = sandbox.run(&format!("{command} {file}"));
    assert_eq!(output.code, 1, "{command} {file}");
    assert_eq!(output.out.as_str(), "", "{command} {file}");
    assert!(
        output.err.contains(file) && output.err.contains("left as it is"),
        "{command} {file}: {}",
        output.err
    );
    assert_eq!(
        fs::read(sandbox.path().join(file)).unwrap(),
        before,
        "{command} {file}"
    );
}

/// The pixels of a screenshot, saved again by another program.
fn repainted(screenshot: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(screenshot).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.width, frame.height);
    encoder.set_color(frame.color_type);
    encoder.set_compression(png::Compression::Best);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    bytes
}

#[test]
fn levels_notes_and_art_are_never_replaced() {
    let sandbox = sandbox()
        .with("notes.replay", "what \"pentacade-replay\" means")
        .with(
            "named.json",
            r#"{"game": "flappy", "name": "pentacade-replay"}"#,
        )
        .with(
            "art.svg",
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="460"></svg>"#,
        )
        .with(
            "art.png",
            repainted(&fs::read("tests/frozen/v1/shot.png").unwrap()),
        );
    for command in WRITERS {
        for file in [
            "level.json",
            "notes.replay",
            "named.json",
            "art.svg",
            "art.png",
        ] {
            assert_refused(&sandbox, command, file);
        }
    }
}

#[test]
fn an_output_replaces_its_own_kind_and_no_other() {
    let sandbox = sandbox()
        .with(
            "old.replay",
            fs::read("tests/frozen/v1/flappy.replay").unwrap(),
        )
        .with("old.svg", fs::read("tests/frozen/v1/plot.svg").unwrap())
        .with("old.png", fs::read("tests/frozen/v1/shot.png").unwrap());
    assert_refused(&sandbox, "solve level.json --record", "old.svg");
    assert_refused(&sandbox, "solve level.json --plot", "old.png");
    assert_refused(&sandbox, "shot level.json -o", "old.replay");
    for _ in 0..2 {
        sandbox.json("solve level.json --json --record old.replay --plot old.svg");
        assert_eq!(sandbox.json("replay old.replay --verify")["level"], "level");
        assert!(sandbox.read("old.svg").contains("platformer/level"));
    }
    // The file is accepted, and only the display is missing.
    assert!(
        sandbox
            .run("shot level.json -o old.png")
            .err
            .contains("needs a display")
    );
}

#[test]
fn an_empty_file_is_filled() {
    let sandbox = sandbox().with("a", "").with("b", "");
    sandbox.json("solve level.json --json --record a --plot b");
    assert_eq!(sandbox.json("replay a --verify")["outcome"], "won");
    assert!(sandbox.read("b").starts_with("<svg"));
}

#[test]
fn a_replay_is_not_replaced_by_the_command_that_reads_it() {
    let sandbox = sandbox();
    sandbox.json("solve level.json --json --record win.replay");
    assert_refused(&sandbox, "simulate ./win.replay --record", "win.replay");
    assert_refused(&sandbox, "solve win.replay --record", "./win.replay");
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let sandbox = sandbox();
    let output = sandbox.run("solve level.json --record both --plot ./both");
    assert!(
        output.code == 1 && output.err.contains("same file"),
        "{}",
        output.err
    );
    assert!(!sandbox.path().join("both").exists());
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let sandbox = sandbox().with("folder/file", "").with("locked", "");
    let mut permissions = fs::metadata(sandbox.path().join("locked"))
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path().join("locked"), permissions).unwrap();
    for (path, cause) in [
        ("gone/run.replay", "folder does not exist"),
        ("folder", "names a folder"),
        ("new/", "names a folder"),
        ("locked", "permission denied"),
    ] {
        let output = sandbox.run(&format!(
            "simulate level.json --ticks 9 --trace --record {path}"
        ));
        assert!(
            output.code == 1 && output.err.contains(cause),
            "{path}: {}",
            output.err
        );
        assert_eq!(output.out, "", "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_symlink_is_judged_by_what_it_leads_to_and_is_kept() {
    let sandbox = sandbox();
    std::os::unix::fs::symlink("level.json", sandbox.path().join("alias")).unwrap();
    for command in WRITERS {
        assert_refused(&sandbox, command, "alias");
    }
    std::os::unix::fs::symlink("run.replay", sandbox.path().join("latest")).unwrap();
    assert!(
        sandbox
            .run("solve level.json --record latest --plot run.replay")
            .err
            .contains("same file")
    );
    for ticks in [5, 9] {
        sandbox.json(&format!(
            "simulate level.json --ticks {ticks} --record latest"
        ));
        assert_eq!(sandbox.json("replay run.replay --verify")["ticks"], ticks);
        assert!(sandbox.path().join("latest").is_symlink());
    }
}

#[cfg(unix)]
#[test]
fn standard_output_is_added_to_even_when_it_is_a_file() {
    let sandbox = sandbox().with("log", "earlier\n");
    let command = "simulate level.json --ticks 9 --record /dev/stdout";
    let piped = sandbox.run(command).out;
    assert!(piped.contains("pentacade-replay"));
    let log = fs::File::options()
        .append(true)
        .open(sandbox.path().join("log"))
        .unwrap();
    assert!(
        sandbox
            .command(command)
            .stdout(log)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(sandbox.read("log"), format!("earlier\n{piped}"));
    sandbox.json("solve level.json --json --record /dev/null --plot /dev/null");
}

#[test]
fn new_keeps_a_schema_that_is_there_and_says_if_it_differs() {
    let sandbox = Sandbox::new().with("flappy.schema.json", "mine");
    let output = sandbox.run("new flappy a.json");
    assert!(
        output.code == 0 && output.err.contains("flappy.schema.json was left"),
        "{}",
        output.err
    );
    assert_eq!(sandbox.read("flappy.schema.json"), "mine");

    assert_eq!(sandbox.run("new survivor survivor.schema.json").code, 1);
    assert_eq!(sandbox.run("new survivor b.json").err, "");
    assert_eq!(sandbox.run("new survivor c.json").err, "");
}

#[test]
fn a_gif_of_nothing_is_refused_and_replaces_no_other_file() {
    let sandbox = Sandbox::new().with("notes.gif", "mine");
    sandbox.json("simulate flappy --bot expert --ticks 6000 --record run.replay");
    for (options, cause) in [
        ("--gif notes.gif", "notes.gif"),
        ("--gif out.gif --from 200", "ends at 100.0 s"),
        ("--gif out.gif --from 9 --to 3", "later than --from"),
        ("--gif out.gif --from 1 --to 90", "60 s long at most"),
        ("--gif out.gif --to 5", "display"),
    ] {
        let output = sandbox.run(&format!("replay run.replay {options}"));
        assert_eq!(output.code, 1, "{options}");
        assert!(output.err.contains(cause), "{options}: {}", output.err);
    }
    assert_eq!(sandbox.read("notes.gif"), "mine");
    assert!(!sandbox.path().join("out.gif").exists());
}
