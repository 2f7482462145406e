use super::*;
use crate::engine::math::{Rect, ivec2, rect};
use crate::games::catalogue;
use crate::input::FrameInput;
use crate::platform::StoragePath;
use painter::Camera;
use serde_json::json;
use tempfile::TempDir;

const CANVAS: Rect = rect(0.0, 0.0, 600.0, 400.0);
const BY_HAND: &str = "{\r\n  // Mine.\r\n  \"game\": \"platformer\", \"mood\": 1,\r\n  \"map\": [\r\n    \"P\",\r\n    \"...G\", // goal\r\n    \"####\"\r\n  ]\r\n}";

fn opened(text: &str) -> (Draft, StoragePath, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = StoragePath(folder.path().join("mine.json"));
    file.write(text.as_bytes()).unwrap();
    let draft = Draft::of_file(file.clone(), None, &catalogue()).unwrap();
    (draft, file, folder)
}

fn drag(surface: &mut Surface, draft: &mut Draft, from: Vec2, to: Vec2) {
    for (phase, at) in [
        (PointerPhase::Down, from),
        (PointerPhase::Move, to),
        (PointerPhase::Up, to),
    ] {
        surface.on_input(
            draft,
            CANVAS,
            Pointer {
                phase,
                at,
                moved: Vec2::ZERO,
            },
        );
        draft.check(&catalogue());
        surface.refresh(draft);
    }
}

fn surface_of(draft: &Draft) -> Surface {
    let mut surface = Surface::of(draft.game);
    surface.refresh(draft);
    surface
}

/// Each stroke is a tool, a swatch's title, and the cells that it goes from and to.
fn paint(draft: &mut Draft, strokes: &[(Tool, &str, [i32; 4])]) {
    let mut surface = surface_of(draft);
    for &(tool, title, [x, y, to_x, to_y]) in strokes {
        let Surface::Map(painter) = &mut surface else {
            panic!("not a painter")
        };
        let swatches = &painter.palette.swatches;
        let swatch = swatches
            .iter()
            .position(|swatch| swatch.title.to_string() == title);
        painter.swatch = swatch.unwrap();
        painter.tool = tool;
        let Camera { centre, zoom } = painter.camera(CANVAS);
        let [from, to] = [ivec2(x, y), ivec2(to_x, to_y)]
            .map(|cell| CANVAS.centre() + (cell.as_vec2() + 0.5 - centre) * zoom);
        drag(&mut surface, draft, from, to);
    }
}

#[test]
fn saving_unchanged_changes_no_byte_and_one_tile_changes_one_line() {
    let (mut draft, file, _folder) = opened(BY_HAND);
    draft.save(&file).unwrap();
    assert_eq!(file.read(999).unwrap(), BY_HAND.as_bytes());
    paint(&mut draft, &[(Tool::Brush, "Fruit", [2, 0, 2, 0])]);
    assert!(draft.is_unsaved());
    draft.save(&file).unwrap();
    assert!(!draft.is_unsaved());
    assert_eq!(
        file.read(999).unwrap(),
        BY_HAND.replace("\"P\"", "\"P.o\"").as_bytes()
    );
}

#[test]
fn a_change_on_disk_is_noticed_and_a_copy_overwrites_nothing() {
    let (mut draft, file, folder) = opened(BY_HAND);
    assert!(!draft.has_changed_on_disk());
    file.write(b"theirs").unwrap();
    assert!(draft.has_changed_on_disk());
    draft.make_a_copy();
    assert!(
        draft
            .save(&StoragePath(folder.path().into()))
            .unwrap()
            .to_string()
            .ends_with("mine-2.json")
    );
    assert_eq!(file.read(99).unwrap(), b"theirs");
}

#[test]
fn each_tool_does_its_job() {
    let map = |strokes: &[_]| {
        let (mut draft, ..) = opened(BY_HAND);
        paint(&mut draft, strokes);
        draft.value("map")
    };
    assert_eq!(
        map(&[(Tool::Brush, "Ice", [0, 2, 2, 2])]),
        json!(["P", "...G", "III#"])
    );
    assert_eq!(
        map(&[(Tool::Brush, "Start", [1, 1, 2, 1])]),
        json!([".", "..PG", "####"])
    );
    assert_eq!(
        map(&[(Tool::Rectangle, "Box", [2, 1, 1, 0])]),
        json!(["PBB", ".BBG", "####"])
    );
    assert_eq!(
        map(&[(Tool::Fill, "Fruit", [3, 0, 3, 0])]),
        json!(["Pooo", "oooG", "####"])
    );
    assert_eq!(
        map(&[(Tool::Erase, "Ice", [1, 2, 2, 2])]),
        json!(["P", "...G", "#..#"])
    );
    assert_eq!(
        map(&[
            (Tool::Resize, "Ice", [4, 1, 5, 1]),
            (Tool::Resize, "Ice", [2, 3, 2, 2])
        ]),
        json!(["P....", "...G."])
    );
}

#[test]
fn a_thing_is_placed_given_a_path_and_keeps_its_place_when_the_map_grows() {
    let (mut draft, ..) = opened(BY_HAND);
    paint(
        &mut draft,
        &[
            (Tool::Brush, "Saw", [1, 0, 1, 0]),
            (Tool::Path, "Saw", [2, 0, 3, 0]),
            (Tool::Resize, "Saw", [2, -1, 2, -3]),
        ],
    );
    assert_eq!(
        draft.value("things"),
        json!([{"kind": "saw", "at": [1, 2], "path": [[3, 2]]}])
    );
    assert!(draft.level.is_some());
}

#[test]
fn painting_a_shared_map_copies_it_in_and_a_unit_gets_a_letter() {
    let (mut draft, ..) = opened(r#"{"mapNo": "map001"}"#);
    paint(&mut draft, &[(Tool::Brush, "Moon Carp", [2, 2, 2, 2])]);
    assert_eq!(draft.value("map/3"), "42CC142");
    assert_eq!(draft.value("units/C"), "carp");
    assert_eq!(draft.count("map"), 6);
    assert!(draft.level.is_some());
}

#[test]
fn the_timeline_adds_and_moves_entries_and_plays_from_the_cursor() {
    let (mut draft, ..) = opened(r#"{"game": "flappy"}"#);
    let mut surface = surface_of(&draft);
    for (from, to) in [(159.0, 159.0), (306.0, 306.0), (306.0, 453.0)] {
        drag(
            &mut surface,
            &mut draft,
            Vec2::new(from, 211.0),
            Vec2::new(to, 211.0),
        );
    }
    assert_eq!(
        draft.value("course"),
        json!([{"at": 5, "y": 270}, {"at": 15, "y": 270}])
    );
    assert_eq!(
        surface
            .starting_at(&draft, CANVAS, Vec2::new(306.0, 99.0))
            .unwrap()["course"],
        json!([{"at": 7.0, "y": 270}])
    );
}

#[test]
fn the_form_writes_text_in_any_script_numbers_and_choices() {
    let (mut draft, ..) = opened(r#"{"game": "platformer", "map": ["PG", "=="]}"#);
    let field = |draft: &Draft, label: &str| {
        form::of_level(draft)
            .into_iter()
            .find(|field| field.label == label)
            .unwrap()
    };
    field(&draft, "Name").write_text(&mut draft, "a 灵剑 \"x\"");
    field(&draft, "Run speed").write_text(&mut draft, " 300.5");
    field(&draft, "Dash").step(&mut draft, &[json!(null), json!(true), json!(false)]);
    assert_eq!(draft.value("name"), "a 灵剑 \"x\"");
    assert_eq!(
        draft.value("tuning"),
        json!({"runSpeed": 300.5, "dash": true})
    );
    field(&draft, "Gravity").write_text(&mut draft, "heavy");
    draft.check(&catalogue());
    assert!(draft.problems[0].message().contains("must be a number"));
}

#[test]
fn every_game_has_a_starter_that_the_bot_wins_and_a_tool_whose_pictures_exist() {
    let catalogue = catalogue();
    let mut gfx = Gfx::new(crate::gfx::Gpu::Absent);
    for game in &catalogue.games {
        let mut editor = Editor::new(Draft::starter(game, &catalogue).unwrap());
        assert!(editor.draft.problems.is_empty(), "{}", game.id);
        let mut proof = Proof::new(editor.draft.level.clone().unwrap());
        while proof.verdict().contains("playing") {
            proof.work();
        }
        assert!(
            proof.verdict().contains("won") && !proof.verdict().contains("won 0"),
            "{}: {}",
            game.id,
            proof.verdict()
        );
        editor.surface.refresh(&editor.draft);
        let frame = Frame {
            input: &FrameInput::default(),
            screen: Rect::sized(crate::engine::math::SCREEN),
            seconds: 0.0,
            now: 0.0,
            debugging: false,
        };
        editor.buttons.widgets = editor.widgets(frame);
        gfx.frame_of(frame.screen.size(), frame.screen.size(), None, |gfx| {
            editor.draw_all(gfx, frame)
        });
    }
}

#[test]
fn rows_keep_their_comments_when_the_top_is_resized() {
    let (mut draft, ..) = opened(BY_HAND);
    paint(&mut draft, &[(Tool::Resize, "Ice", [2, -1, 2, -2])]);
    assert_eq!(
        draft.document.text(),
        BY_HAND.replace("\"P\"", "\"....\",\r\n    \"P...\"")
    );
}

#[test]
fn a_large_unit_stays_on_the_board_and_is_erased_whole() {
    let (mut draft, ..) =
        opened(r#"{"game": "sword-match", "map": [".....", ".....", ".....", "....."]}"#);
    paint(&mut draft, &[(Tool::Brush, "Moon Carp", [4, 3, 4, 3])]);
    assert_eq!([draft.value("map/2"), draft.value("map/3")], ["...CC"; 2]);
    paint(&mut draft, &[(Tool::Erase, "Moon Carp", [3, 2, 3, 2])]);
    assert_eq!([draft.value("map/2"), draft.value("map/3")], ["....."; 2]);
}

#[test]
fn a_change_on_disk_is_read_again_unless_it_is_not_json() {
    let (mut draft, file, _folder) = opened(BY_HAND);
    file.write(b"{").unwrap();
    assert!(!draft.reload());
    file.write(BY_HAND.replace("####", "#..#").as_bytes())
        .unwrap();
    assert!(draft.reload());
    assert!(!draft.is_unsaved());
    assert_eq!(draft.value("map/2"), "#..#");
}
