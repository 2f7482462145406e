//! What makes a level a place: its haze, its landmarks, the caves' lamps, the tower's works, and the
//! plants that pass in front.

use super::terrain::{looks_solid, tile_hash, tile_range, tiles_in_view};
use crate::engine::collision::boxes_overlap;
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, sin, vec2};
use crate::game::GameView;
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_box};
use crate::games::platformer::rules::{Haze, Level, Platformer, World};
use crate::gfx::{Gfx, Sheet};

const LANDMARK_SIZE: f32 = 256.0;
const LAMPLIGHT: [Color; 2] = [Color::hex(0xffb050), Color::hex(0x50e8d0)];
const CAVE_DARK: Color = Color::hex(0x07031a);
/// The tower's wall is divided into bays of this many tiles, most of which hold a train of gears.
const BAY: IVec2 = IVec2::new(11, 8);
const FOREGROUND_SPACING: f32 = 380.0;
const FOREGROUND_PARALLAX: f32 = 1.5;

struct Gear {
    offset: Vec2,
    /// Neighbours turn opposite ways, at speeds that keep their teeth together.
    teeth: f32,
}

const GEAR_TRAIN: [Gear; 3] = [
    Gear {
        offset: Vec2::ZERO,
        teeth: 20.0,
    },
    Gear {
        offset: vec2(104.0, -62.0),
        teeth: -14.0,
    },
    Gear {
        offset: vec2(172.0, -28.0),
        teeth: 9.0,
    },
];

pub fn draw_haze(gfx: &mut Gfx, haze: Haze, screen: Rect) {
    let color = Color::hex(match haze {
        Haze::Rose => 0xe0507e,
        Haze::Amber => 0xf08a20,
        Haze::Green => 0x20a880,
        Haze::Blue => 0x2a78e0,
        Haze::Violet => 0x7038c8,
        Haze::Night => 0x080a34,
    });
    let strength = if matches!(haze, Haze::Night) {
        0.78
    } else {
        0.42
    };
    gfx.gradient(screen, color.faded(strength), color.faded(strength * 0.55));
}

pub fn draw_landmarks(gfx: &mut Gfx, level: &Level, zoom: f32) {
    for landmark in &level.scenery.landmarks {
        let area = Rect::centred(landmark.foot, Vec2::splat(LANDMARK_SIZE * 2.0));
        if boxes_overlap(area, gfx.visible()) {
            let art = gfx.sheet(&format!("platformer/landmarks/{}", landmark.picture), zoom);
            // It is dimmed, so that nothing in it is taken for part of the level.
            let quad = art.get("picture").standing(landmark.foot + vec2(0.0, 3.0));
            gfx.draw(quad.tinted(Color::hex(0xd2cede)));
        }
    }
}

/// What a world hangs on its walls, behind the ground.
pub fn draw_fittings(gfx: &mut Gfx, art: &Sheet, level: &Level, now: f32) {
    match level.world {
        World::Caves => draw_lamps(gfx, art, &level.map, now),
        World::Tower => draw_works(gfx, art, now),
        World::Orchard | World::Skies => {}
    }
}

fn draw_lamps(gfx: &mut Gfx, art: &Sheet, map: &Map, now: f32) {
    for at in tiles_in_view(gfx.visible()) {
        let hash = tile_hash(at);
        let has_room = (0..4).all(|down| map.tile(at + IVec2::Y * down) == Tile::Air);
        if !hash.is_multiple_of(9) || !has_room || !looks_solid(map, at - IVec2::Y) {
            continue;
        }
        let kind = hash / 9 % LAMPLIGHT.len();
        let centre = tile_box(at).at(0.5, 0.6);
        let flicker = 0.34 + 0.03 * sin(now * 5.0 + hash as f32);
        let light = gfx.ui("glow").at(centre).sized(Vec2::splat(TILE * 8.0));
        gfx.draw(light.tinted(LAMPLIGHT[kind].faded(flicker)).glowing());
        gfx.draw(art.frame("lamp", kind).at(centre));
    }
}

fn draw_works(gfx: &mut Gfx, art: &Sheet, now: f32) {
    let [first, last] = tile_range(gfx.visible()).map(|tile| tile.div_euclid(BAY));
    for y in first.y - 1..=last.y + 1 {
        for x in first.x - 1..=last.x + 1 {
            let hash = tile_hash(ivec2(x, y));
            if hash.is_multiple_of(3) {
                continue;
            }
            let nudge = ivec2((hash / 3 % 4) as i32, (hash / 12 % 3) as i32);
            let hub = tile_box(ivec2(x, y) * BAY + nudge).centre();
            let side = if hash.is_multiple_of(2) { 1.0 } else { -1.0 };
            for (index, gear) in GEAR_TRAIN.iter().enumerate() {
                let quad = art.frame("gear", index).at(hub + gear.offset * side);
                gfx.draw(quad.rotated(now * 8.0 / gear.teeth).faded(0.6));
            }
        }
    }
}

/// The light that the hero carries through the caves.
pub fn draw_hero_light(gfx: &mut Gfx, view: &GameView<Platformer>) {
    if view.level.world == World::Caves {
        let hero = &view.state.hero;
        let light = gfx.ui("glow").at(view.between(hero.was, hero.centre()));
        let quad = light.sized(Vec2::splat(TILE * 11.0)).glowing();
        gfx.draw(quad.tinted(LAMPLIGHT[0].faded(0.26)));
    }
}

/// In the screen's own coordinates. High contrast leaves it all out.
pub fn draw_foreground(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>, camera_x: f32) {
    if view.effects.preferences().high_contrast || view.framing.is_some() {
        return;
    }
    let screen = view.screen;
    if view.level.world == World::Caves {
        gfx.draw(
            gfx.ui("vignette")
                .filling(screen)
                .tinted(CAVE_DARK.faded(0.7)),
        );
    }
    let scroll = camera_x * FOREGROUND_PARALLAX;
    let first = (scroll / FOREGROUND_SPACING) as i32 - 1;
    for slot in first..first + 3 + (screen.width() / FOREGROUND_SPACING) as i32 {
        let hash = tile_hash(ivec2(slot, 0));
        let x = slot as f32 * FOREGROUND_SPACING + (hash % 180) as f32 - scroll;
        let quad = art
            .frame("front", hash / 180)
            .standing(vec2(x, screen.max.y + 22.0));
        gfx.draw(quad.rotated(0.03 * sin(view.now + slot as f32)).faded(0.85));
    }
}
