//! Files that are broken when they are opened.

use super::*;
use crate::engine::rng::Rng;

const FOUR_MISTAKES: &str = "{\r\n  \"game\": \"platformer\",\r\n  \"mood\": 1, // mine\r\n  \"map\": [\"P.?G\", \"####\"],\r\n  \"things\": [{\"kind\": \"saw\", \"at\": [1, 0], \"speed\": \"fast\"}],\r\n  \"tuning\": {\"Gravity\": -5}\r\n}";

#[test]
fn all_problems_are_listed_and_each_leads_to_where_it_is_mended() {
    let mut designer = Designer::open(FOUR_MISTAKES);
    let screen = designer.screen();
    for line in 3..=6 {
        assert!(screen.contains(&format!("Line {line}: ")), "{screen}");
    }

    designer.choose("means nothing in a map");
    assert_eq!(designer.painter().marked, Some(ivec2(2, 0)));
    designer.stroke("Erase", [2, 0, 2, 0]);

    for (problem, path, text) in [
        ("`speed` must be", "things/0/speed", "90"),
        ("`gravity` must be", "tuning/gravity", "2000"),
    ] {
        // The second half of a double click must not press the row that comes under it.
        let row = designer.button(problem);
        designer.click(row);
        designer.click(row);
        let marked = &designer.editor.fields[designer.editor.problem.marked_field.unwrap()];
        assert_eq!(marked.path, path);
        designer.choose(&marked.label.clone());
        designer.type_text(text);
        designer.choose("OK");
        designer.choose("Problems");
    }

    designer.choose("`mood` is unknown");
    assert!(designer.editor.shows_text());
    designer.choose("Remove it");
    assert_eq!(designer.editor.message(), None);
    let mended = FOUR_MISTAKES
        .replace("\"mood\": 1, ", "")
        .replace('?', ".")
        .replace("\"fast\"", "90")
        .replace("-5", "2000");
    assert_eq!(designer.text(), mended);
}

#[test]
fn a_misspelled_key_is_selected_in_its_line_to_be_typed_over() {
    let mut designer = Designer::open(r#"{"game": "flappy", "名": 1, "tuning": {"gravty": 900}}"#);
    designer.choose("Problems");
    designer.choose("`gravty`");
    designer.choose("Edit line");
    designer.type_text("gravity");
    designer.press(KeyCode::Enter);
    assert_eq!(designer.value("tuning/gravity"), 900);
}

#[test]
fn a_repeated_key_and_one_with_a_slash_can_be_removed() {
    let text = r#"{"game": "flappy", "name": "a", "name": "b", "x/y": 1}"#;
    let mut designer = Designer::open(text);
    designer.choose("Remove it");
    designer.choose("Remove it");
    assert_eq!(designer.text(), r#"{"game": "flappy", "name": "a"}"#);
}

#[test]
fn a_syntax_error_is_mended_in_its_line_and_undo_brings_it_back() {
    let sound = "{\r\n  \"name\": \"剑\",\r\n\t\"game\": \"flappy\",\r\n  \"describe\": \"x\"\r\n}";
    let broken = sound.replace("\"flappy\",", "\"flappy\"，");
    let mut designer = Designer::open(&broken);
    assert!(designer.screen().contains("\"game\": \"flappy\"，"));
    designer.choose("Edit line");
    designer.type_text(",");
    designer.choose("OK");
    assert_eq!(designer.text(), sound);
    assert!(!designer.editor.shows_text());
    designer.choose("Undo");
    assert_eq!(designer.text(), broken);

    let mut designer = Designer::open(sound.replace("\"flappy\",", "\"flappy\""));
    designer.choose("Line 3");
    designer.type_text(",");
    designer.choose("OK");
    designer.choose("Save");
    assert_eq!(designer.file.read(999).unwrap(), sound.as_bytes());
}

#[test]
fn an_empty_file_and_one_that_names_no_game_become_levels() {
    let mut designer = Designer::open("");
    designer.choose("Edit line");
    designer.type_text(r#"{"name": "Mine"}"#);
    designer.choose("OK");
    designer.choose("which game");
    designer.choose("Game");
    designer.choose("flappy");
    assert_eq!(designer.text(), r#"{"name": "Mine", "game": "flappy"}"#);
    assert!(!designer.editor.shows_text());
    designer.assert_sound();
}

#[test]
fn a_packs_problems_are_listed_for_every_level_and_lead_to_it() {
    let pack = r#"{
        "one": {"game": "flappy"},
        "two": {"game": "survivor", "waves": [{"at": 900, "enemy": "batt"}]}
    }"#;
    let mut designer = Designer::open(pack);
    designer.choose("In level `two`");
    let entry = &designer.timeline().entries[0];
    let at = designer.at_time(entry.at, entry.height);
    assert!(designer.editor.canvas().contains(at));
    designer.choose("Enemy");
    designer.choose("bat");
    assert_eq!(designer.text(), pack.replace("batt", "bat"));
    designer.assert_sound();
    designer.choose("Back to the level");
    designer.choose("Level");
    designer.choose("one");
    assert_eq!(designer.editor.game, Some("flappy"));
}

#[test]
fn any_damaged_starter_opens_and_takes_any_clicks() {
    let pieces = ["", "\"", "[", "}", "null", "1e99", "剑", ",", "[[]]", "-1"];
    let mut rng = Rng::new(1);
    for game in catalogue().games {
        for _ in 0..8 {
            let mut text = game.starter();
            let words: Vec<(usize, usize)> = text
                .match_indices(": ")
                .map(|(at, _)| (at + 2, text[at..].find([',', '\n']).unwrap() + at))
                .collect();
            let (start, end) = rng.pick(&words).unwrap();
            text.replace_range(start..end, rng.pick(&pieces).unwrap());
            let mut designer = Designer::open(&text);
            for _ in 0..25 {
                let widgets = &designer.editor.buttons.widgets;
                let widget = &widgets[rng.below(widgets.len() as u32) as usize];
                if widget.action != Command::Prove {
                    designer.click(widget.area.centre());
                }
                let at = Vec2::new(rng.below(960) as f32, 50.0 + rng.below(490) as f32);
                designer.drag(at, at + 30.0);
            }
            designer.screen();
            while designer.editor.draft.document.can_undo() {
                designer.editor.draft.undo();
            }
            assert_eq!(designer.text(), text);
        }
    }
}
