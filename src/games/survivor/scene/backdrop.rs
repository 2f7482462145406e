//! What lies behind the fight: a night that scrolls past, or a land far below an open sky.

use crate::engine::collision::tiles_under;
use crate::engine::color::Color;
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::{OPEN_ZOOM, Scenery, Sky, Survivor};
use crate::gfx::Gfx;

/// Each band's top, and its speed as a share of the level's scroll speed.
const BANDS: [(&str, f32, f32); 4] = [
    ("clouds", 30.0, 0.18),
    ("castle", 280.0, 0.36),
    ("trees", 340.0, 1.0),
    ("mist", 450.0, 2.0),
];
const GROUND_DEPTH: f32 = 0.45;
/// What is strewn below her: its share of the camera's speed, the wind on it, and how far apart they are.
const STREWN: [(&str, f32, f32, f32); 3] = [
    ("landmark", GROUND_DEPTH, 0.0, 400.0),
    ("isle", 0.7, 0.0, 620.0),
    ("cloud", 0.9, 14.0, 520.0),
];

/// `eye` is the point of the sky that is in the middle of the screen.
pub fn draw(gfx: &mut Gfx, view: &GameView<Survivor>, eye: Vec2) {
    let scrolled = if view.level.sky == Sky::Scrolling {
        view.now * view.level.tuning.scroll_speed
    } else {
        eye.x
    };
    match view.level.scenery {
        Scenery::Night => draw_night(gfx, view.screen, scrolled),
        land => draw_land(gfx, view, land.name(), vec2(scrolled, eye.y)),
    }
}

fn draw_night(gfx: &mut Gfx, screen: Rect, scrolled: f32) {
    let art = gfx.sheet("survivor/night", 1.0);
    gfx.draw(art.get("sky").filling(screen));
    for (name, top, depth) in BANDS {
        gfx.band(art.get(name), top, scrolled * depth, Color::WHITE);
    }
}

fn draw_land(gfx: &mut Gfx, view: &GameView<Survivor>, land: &str, eye: Vec2) {
    let (art, centre) = (
        gfx.sheet(&format!("survivor/{land}"), OPEN_ZOOM),
        view.screen.centre(),
    );
    gfx.looking(eye * GROUND_DEPTH, centre, OPEN_ZOOM, |gfx| {
        let ground = art.get("ground");
        for tile in tiles_under(gfx.visible(), ground.size.x) {
            gfx.draw(ground.at((tile.as_vec2() + 0.5) * ground.size));
        }
    });
    for (name, depth, wind, spacing) in STREWN {
        gfx.looking(
            eye * depth + Vec2::X * wind * view.now,
            centre,
            OPEN_ZOOM,
            |gfx| {
                for square in tiles_under(gfx.visible().grown(160.0, 160.0), spacing) {
                    let [x, y, kind, ..] = luck_of(name, square);
                    let at =
                        (square.as_vec2() + 0.2 + vec2(x.into(), y.into()) / 255.0 * 0.6) * spacing;
                    gfx.draw(art.frame(name, kind.into()).at(at).mirrored(kind > 127));
                }
            },
        );
    }
}

/// The same bytes whenever she comes back to a square.
fn luck_of(layer: &str, square: IVec2) -> [u8; 8] {
    Digest::EMPTY
        .point(square.as_vec2())
        .text(layer)
        .text(layer)
        .value()
        .to_be_bytes()
}
