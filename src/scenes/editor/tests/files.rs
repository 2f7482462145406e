//! Saving, sharing, and files that change under the editor.

use super::*;
use crate::platform::HostEvent;

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn one_tile_changes_one_line_in_the_files_own_encoding_and_line_ends() {
    for line_end in ["\r\n", "\n", "\r"] {
        let before = BY_HAND.replace("\r\n", line_end).replace("Mine", "我的");
        let after = before.replace("\"P\"", "\"P.o\"");
        for (before, after) in encodings(&before).into_iter().zip(encodings(&after)) {
            let mut designer = Designer::open(&before);
            designer.choose("Save");
            assert_eq!(designer.file.read(999).unwrap(), before);
            designer.stroke("Fruit", [2, 0, 2, 0]);
            assert!(designer.editor.has_unsaved_work());
            designer.choose("Save as");
            let copy = designer.folder.path().join("exports/mine.json");
            assert_eq!(std::fs::read(copy).unwrap(), after);
            designer.choose("Save");
            assert!(!designer.editor.has_unsaved_work());
            assert_eq!(designer.file.read(999).unwrap(), after);
        }
    }
}

#[test]
fn a_file_in_an_encoding_that_cannot_be_read_opens_as_a_copy() {
    let latin = b"{\"game\": \"flappy\", \"name\": \"Caf\xe9\"}";
    let mut designer = Designer::open(latin);
    assert!(designer.notices().contains("this is a copy"));
    designer.choose("Name");
    designer.type_text("Café");
    designer.choose("OK");
    designer.choose("Save");
    assert_eq!(designer.file.read(99).unwrap(), latin);
    let copy = std::fs::read_to_string(designer.folder.path().join("levels/mine.json"));
    assert_eq!(copy.unwrap(), r#"{"game": "flappy", "name": "Café"}"#);
}

#[test]
fn a_change_on_disk_is_asked_about_and_a_copy_overwrites_nothing() {
    let mut designer = Designer::open(BY_HAND);
    designer.stroke("Fruit", [2, 0, 2, 0]);
    designer.file.write(b"theirs").unwrap();
    designer.choose("Back");
    designer.choose("Save");
    assert!(designer.transition.is_none());
    designer.choose("Save a copy");
    assert!(designer.notices().ends_with("mine-2.json"));
    assert!(matches!(designer.transition, Some(Transition::Pop)));
    assert_eq!(designer.file.read(99).unwrap(), b"theirs");
}

#[test]
fn a_change_on_disk_is_read_again_unless_it_is_not_json() {
    let mut designer = Designer::open(BY_HAND);
    let draft = &mut designer.editor.draft;
    designer.file.write(b"{").unwrap();
    assert!(!draft.reload());
    let changed = BY_HAND.replace("####", "#..#");
    designer.file.write(changed.as_bytes()).unwrap();
    assert!(draft.reload());
    assert!(!draft.is_unsaved());
    assert_eq!(draft.value("map/2"), "#..#");
}

#[test]
fn every_starter_is_proved_and_shared_by_labelled_buttons() {
    for mut designer in Designer::of_each_starter() {
        assert!(designer.editor.draft.problems.is_empty());
        let screen = designer.screen();
        assert!(screen.lines().any(|text| text == "Prove"));
        assert!(screen.lines().any(|text| text == "Share"));
        designer.choose("Prove");
        while designer.editor.message().unwrap().contains("playing") {
            designer.frame(|_| {});
        }
        let screen = designer.screen();
        assert!(screen.contains("The bot won") && !screen.contains("won 0"));

        designer.choose("Share");
        let events = designer.arcade.host.take_events();
        let [HostEvent::NotCopied(link)] = &events[..] else {
            panic!("no link was offered");
        };
        assert!(designer.arcade.catalogue.open_link(link).unwrap().is_ok());
    }
}

#[test]
fn a_buttons_help_names_the_keys_that_do_the_same() {
    let mut designer = Designer::open(BY_HAND);
    for (label, keys) in [("Save", "Ctrl+S"), ("Back", "Esc"), ("Erase", "E")] {
        let at = designer.button(label);
        designer.frame(|devices| devices.mouse_motion_event(at.x, at.y));
        assert!(designer.screen().contains(&format!("{label} ({keys}): ")));
    }
    designer.stroke("Fruit", [2, 0, 2, 0]);
    let control = KeyMods {
        ctrl: true,
        ..KeyMods::default()
    };
    designer.frame(|devices| devices.key_down_event(KeyCode::S, control, false));
    assert!(!designer.editor.has_unsaved_work());
}
