//! The arena's colours, its outline, its inner walls and its zones.

use super::BULLET_COLOR;
use super::bodies::beam;
use crate::engine::collision::Capsule;
use crate::engine::color::Color;
use crate::engine::math::{PI, Vec2, unit_at, vec2};
use crate::engine::tween::Lerp;
use crate::game::GameView;
use crate::games::neon_shooter::rules::{Colors, Level, NeonShooter, Shape, Walls};
use crate::gfx::{Gfx, Sheet};

const ZONE: Color = Color::hex(0x3dff9e);
/// A round end is drawn in straight pieces of about this many pixels.
const ARC_STEP: f32 = 14.0;

/// The grid is darker than any enemy, whatever its hue.
pub struct Palette {
    pub calm: Color,
    pub strained: Color,
    pub wall: Color,
}

pub fn palette(colors: Colors) -> Palette {
    let [calm, strained, wall] = match colors {
        Colors::Indigo => [0x2438c8, 0x9a7bff, 0x4df3ff],
        Colors::Ember => [0x8f2410, 0xff7a3c, 0xffa05a],
        Colors::Jade => [0x0a6444, 0x3dd0a0, 0x7dffc0],
        Colors::Rose => [0x80185c, 0xe070c8, 0xffa8e6],
        Colors::Gold => [0x6e5208, 0xd8b040, 0xffe48a],
        Colors::Ice => [0x1c5478, 0x80c0f0, 0xd8f4ff],
        Colors::Violet => [0x5420a8, 0xc070ff, 0xc9a0ff],
    }
    .map(Color::hex);
    Palette {
        calm,
        strained,
        wall,
    }
}

fn capsule_outline(capsule: Capsule) -> Vec<Vec2> {
    let [from, to] = capsule.ends;
    let side = (to - from).normalize_or(Vec2::X).perp() * capsule.radius;
    let pieces = (capsule.radius * PI / ARC_STEP).clamp(5.0, 60.0) as u32;
    let mut points = Vec::new();
    for (centre, start) in [(from, side), (to, -side)] {
        for piece in 0..=pieces {
            points.push(centre + unit_at(PI * piece as f32 / pieces as f32).rotate(start));
        }
    }
    points
}

fn outline(level: &Level, walls: &Walls) -> Vec<Vec2> {
    let arena = level.arena;
    match walls.shape {
        Shape::Rectangle => vec![arena.min, arena.at(1.0, 0.0), arena.max, arena.at(0.0, 1.0)],
        Shape::Circle | Shape::Ring => capsule_outline(walls.round_outline()),
        Shape::Cross => {
            let [wide, tall] = walls.arms();
            vec![
                tall.min,
                tall.at(1.0, 0.0),
                vec2(tall.max.x, wide.min.y),
                wide.at(1.0, 0.0),
                wide.max,
                vec2(tall.max.x, wide.max.y),
                tall.max,
                tall.at(0.0, 1.0),
                vec2(tall.min.x, wide.max.y),
                wide.at(0.0, 1.0),
                wide.min,
                vec2(tall.min.x, wide.min.y),
            ]
        }
    }
}

fn draw_loop(gfx: &mut Gfx, art: &Sheet, points: &[Vec2], width: f32, color: Color) {
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        gfx.draw(beam(art, [from, to], width, color));
    }
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let Palette { calm, wall, .. } = palette(view.level.colors);
    let walls = &view.state.walls;
    for bar in &walls.bars {
        let [from, to] = bar.ends;
        let thickness = bar.radius * 2.0;
        let fill = Color::BLACK.lerp_to(calm, 0.16);
        gfx.line(from, to, thickness, fill);
        for end in bar.ends {
            gfx.draw(
                gfx.ui("disc")
                    .at(end)
                    .sized(Vec2::splat(thickness))
                    .tinted(fill),
            );
        }
    }
    draw_loop(gfx, art, &outline(view.level, walls), 30.0, wall);
    for &bar in &walls.bars {
        draw_loop(gfx, art, &capsule_outline(bar), 20.0, wall);
    }
    for zone in &view.state.zones {
        let at = zone.circle.centre;
        let size = Vec2::splat(zone.circle.radius * 2.06);
        let color = if zone.entered { BULLET_COLOR } else { ZONE };
        let disc = gfx.ui("disc").at(at).sized(size);
        gfx.draw(disc.tinted(color.faded(0.07)).glowing());
        let rim = art.get("zone").at(at).sized(size).rotated(view.now * 0.5);
        gfx.draw(rim.tinted(color).glowing());
    }
}
