//! Which pictures are taken, which are refused, and that each game draws them.

use super::*;
use crate::engine::math::{Rect, SCREEN};
use crate::game::DrawOptions;
use crate::gfx::{COSTUMES_TAKEN, Gfx, Gpu, Wearer};
use crate::run::{Pilot, Setup, Skill};

fn svg(inside: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="32" height="32">{inside}</svg>"#
    )
}

fn problems_of_fruit(bytes: impl AsRef<[u8]>) -> String {
    problems_with(vec![file("art/fruit.svg", bytes)])
}

#[test]
fn an_svg_is_taken_however_it_was_saved_and_so_is_a_png() {
    let declared = format!("\u{feff}\r\n<?xml version=\"1.0\"?>\r\n<!-- Inkscape -->\r\n{SQUARE}");
    let utf_16: Vec<u8> = format!("\u{feff}{SQUARE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [SQUARE.into(), declared.into_bytes(), utf_16, png(16, 16)] {
        assert_eq!(problems_of_fruit(bytes), "");
    }
}

#[test]
fn a_drawing_that_reaches_outside_or_would_be_slow_is_refused() {
    let mut doubling = String::from(r#"<rect id="r0" width="1" height="1"/>"#);
    for step in 1..40 {
        let last = step - 1;
        doubling +=
            &format!(r##"<g id="r{step}"><use href="#r{last}"/><use href="#r{last}"/></g>"##);
    }
    let cases = [
        (
            r#"<image href="../secret.svg"/>"#.into(),
            "refers to `../secret.svg`",
        ),
        (
            r#"<image xlink:href="file:///secret.png"/>"#.into(),
            "which is outside it",
        ),
        (r#"<use href="other.svg#a"/>"#.into(), "which is outside it"),
        (
            r#"<path fill="url(../o.svg#g)"/>"#.into(),
            "which is outside it",
        ),
        (r#"<marker id="m"/>"#.into(), "has markers"),
        (
            r#"<image href="data:image/png;base64,AAAA"/>"#.into(),
            "embedded",
        ),
        (
            r#"<filter><feTurbulence numOctaves="999999"/></filter>"#.into(),
            "too slow",
        ),
        (
            r##"<g id="loop"><use href="#loop"/></g>"##.into(),
            "passes the limit",
        ),
        (doubling, "passes the limit"),
        (
            "<g>".repeat(5000) + &"</g>".repeat(5000),
            "passes the limit",
        ),
        (
            r#"<rect width="1" height="1"/>"#.repeat(20_001),
            "passes the limit",
        ),
        ("<g>".into(), "not valid XML"),
    ];
    for (inside, words) in cases {
        let problems = problems_of_fruit(svg(&inside));
        assert_says(&problems, "Error art/fruit.svg");
        assert_says(&problems, words);
    }
}

#[test]
fn a_png_past_its_limit_is_refused_by_its_header_and_a_damaged_one_by_name() {
    let mut huge = png(1, 1);
    huge[16..20].copy_from_slice(&60_000_u32.to_be_bytes());
    assert_says(
        &problems_of_fruit(huge),
        "60000 × 1 pixels, past the limit of 4096",
    );
    let whole = png(1200, 1200);
    for length in [10, 30, whole.len() / 2] {
        assert_says(&problems_of_fruit(&whole[..length]), "Error art/fruit.svg");
    }
    assert_says(
        &problems_of_fruit(b"\xff\xd8\xff\xe0"),
        "must be an SVG or a PNG",
    );
}

#[test]
fn a_picture_that_would_not_be_seen_as_drawn_gets_a_warning() {
    let cases = [
        (file("art/friut.svg", SQUARE), "did you mean `fruit`?"),
        (
            file("art/flappy/fruit.svg", SQUARE),
            "there is one in art/platformer",
        ),
        (file("art/fruit.png", png(64, 16)), "which is 32 × 32"),
        (file("art/fruit.jpg", "x"), "must be an SVG or a PNG"),
        (
            file("art/fruit.svg", svg("<text>Hi</text>")),
            "is not drawn",
        ),
    ];
    for (picture, words) in cases {
        let problems = problems_with(vec![picture]);
        assert_says(&problems, "Warning art/");
        assert_says(&problems, words);
    }
}

#[test]
fn a_picture_dresses_the_enemy_or_unit_of_its_name_in_each_game_that_has_them() {
    let ten_seconds = json!([{"event": "second", "value": 10}]);
    let levels = [
        json!({"game": "survivor", "winCondition": ten_seconds, "waves": [{"at": 0, "enemy": "gloop", "count": 5}],
            "enemies": {"gloop": {"look": "bat", "health": 5, "damage": 1, "exp": 1, "speed": 40, "radius": 14}}}),
        json!({"game": "neon-shooter", "winCondition": ten_seconds, "enemies": {"gloop": {"behaviour": "seek",
            "acceleration": 900, "health": 1, "score": 1, "radius": 15, "most": 5, "odds": 1}}}),
        json!({"game": "sword-match", "map": ["A....", ".....", ".....", "....."], "units": {"A": "gloop"},
            "roles": {"gloop": {"health": 3}}, "winCondition": [{"event": "unit_die", "value": 1}]}),
    ];
    for level in levels {
        let others = vec![
            file("own.json", level.to_string()),
            file("art/Gloop-1.png", png(8, 16)),
        ];
        let files = files_with(json!(["own.json"]), others);
        assert_eq!(problems_of(files.clone()), "");
        let campaign = open(files);
        let level = campaign.level(0, &catalogue()).unwrap();
        let mut autoplay = level
            .rules
            .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Random));
        autoplay.play_until(60);
        let mut scene = level.scene(Setup::seeded(1));
        for &input in autoplay.run().inputs() {
            scene.step(input);
        }
        let mut gfx = Gfx::new(Gpu::Absent);
        gfx.set_own_art(Some(&campaign.art));
        COSTUMES_TAKEN.take();
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 1.0));
        });
        assert_eq!(
            Vec::from_iter(COSTUMES_TAKEN.take()),
            ["gloop"],
            "{}",
            level.info().game
        );

        let wearer = Wearer {
            kind: "gloop",
            side: 40.0,
        };
        let sheet = gfx.dressed_sheet("neon-shooter", 1.0, [wearer].into_iter());
        assert_eq!(
            sheet.costume("gloop", 7).unwrap().size.to_array(),
            [20.0, 40.0]
        );
    }
}
