//! What lies behind the fight: a night that scrolls past, or a land far below an open sky.

use crate::engine::collision::tiles_under;
use crate::engine::color::Color;
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::game::GameView;
use crate::games::survivor::rules::{OPEN_ZOOM, Scenery, Sky, Survivor};
use crate::gfx::Gfx;

const GROUND_DEPTH: f32 = 0.45;

/// A parallax strip of the night.
struct Band {
    name: &'static str,
    top: f32,
    /// Its speed, as a share of the level's scroll speed.
    depth: f32,
}

const BANDS: [Band; 4] = [
    Band {
        name: "clouds",
        top: 30.0,
        depth: 0.18,
    },
    Band {
        name: "castle",
        top: 280.0,
        depth: 0.36,
    },
    Band {
        name: "trees",
        top: 340.0,
        depth: 1.0,
    },
    Band {
        name: "mist",
        top: 450.0,
        depth: 2.0,
    },
];

/// A parallax layer of things that lie scattered below her.
struct ScatteredLayer {
    name: &'static str,
    /// Its speed, as a share of the camera's.
    depth: f32,
    /// How fast it drifts, in px/s.
    wind: f32,
    /// How far apart its things are, in px.
    spacing: f32,
}

const SCATTERED_LAYERS: [ScatteredLayer; 3] = [
    ScatteredLayer {
        name: "landmark",
        depth: GROUND_DEPTH,
        wind: 0.0,
        spacing: 400.0,
    },
    ScatteredLayer {
        name: "isle",
        depth: 0.7,
        wind: 0.0,
        spacing: 620.0,
    },
    ScatteredLayer {
        name: "cloud",
        depth: 0.9,
        wind: 14.0,
        spacing: 520.0,
    },
];

/// `camera` is the point of the sky that is in the middle of the screen.
pub fn draw(gfx: &mut Gfx, view: &GameView<Survivor>, camera: Vec2) {
    let scrolled = if view.level.sky == Sky::Scrolling {
        view.now * view.level.tuning.scroll_speed
    } else {
        camera.x
    };
    match view.level.scenery {
        Scenery::Night => draw_night(gfx, view.screen, scrolled),
        land => draw_land(gfx, view, land.name(), vec2(scrolled, camera.y)),
    }
}

fn draw_night(gfx: &mut Gfx, screen: Rect, scrolled: f32) {
    let art = gfx.sheet("survivor/night", 1.0);
    gfx.draw(art.get("sky").filling(screen));
    for Band { name, top, depth } in BANDS {
        gfx.band(art.get(name), top, scrolled * depth, Color::WHITE);
    }
}

fn draw_land(gfx: &mut Gfx, view: &GameView<Survivor>, land: &str, camera: Vec2) {
    let art = gfx.sheet(&format!("survivor/{land}"), OPEN_ZOOM);
    let centre = view.screen.centre();
    gfx.with_camera(camera * GROUND_DEPTH, centre, OPEN_ZOOM, |gfx| {
        let ground = art.get("ground");
        for tile in tiles_under(gfx.visible(), ground.size.x) {
            gfx.draw(ground.at((tile.as_vec2() + 0.5) * ground.size));
        }
    });
    for layer in SCATTERED_LAYERS {
        let layer_camera = camera * layer.depth + Vec2::X * layer.wind * view.now;
        gfx.with_camera(layer_camera, centre, OPEN_ZOOM, |gfx| {
            for square in tiles_under(gfx.visible().grown(160.0, 160.0), layer.spacing) {
                let [x, y, variant, ..] = hash_of(layer.name, square);
                let jitter = vec2(x.into(), y.into()) / 255.0 * 0.6;
                let at = (square.as_vec2() + 0.2 + jitter) * layer.spacing;
                let sprite = art.frame(layer.name, variant.into());
                gfx.draw(sprite.at(at).mirrored(variant > 127));
            }
        });
    }
}

/// The same bytes whenever she comes back to a square.
fn hash_of(layer: &str, square: IVec2) -> [u8; 8] {
    Digest::EMPTY
        .point(square.as_vec2())
        .text(layer)
        .text(layer)
        .value()
        .to_be_bytes()
}
