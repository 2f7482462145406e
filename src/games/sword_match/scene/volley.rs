//! The unsheathing: swords rise, turn, and streak away, leaving ink that dries.

use super::pieces::draw_sword;
use super::{Scene, color_of};
use crate::engine::color::Color;
use crate::engine::math::{PI, Vec2, angle_of, direction, sin, unit_at, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::sword_match::rules::{
    CELL, Element, Match, Phase, Projectile, SLOW_BEATS, Shape, SwordMatch, cell_centre,
};
use crate::gfx::{Gfx, Sheet, Sprite};

pub const DRYING_SECONDS: f32 = 0.45;
const WET_INK: Color = Color::hex(0x10181a);
const MAX_TRAIL_LENGTH: f32 = 4.5 * CELL;
/// How far out of its sheath a sword comes before it flies.
const DRAWN_BY: f32 = CELL / 4.0;

fn blade_sprite(art: &Sheet, element: Element) -> Sprite {
    art.get(match element {
        Element::Metal => "blade-metal",
        Element::Wood => "blade-wood",
        Element::Water => "blade-water",
        Element::Fire => "blade-fire",
        Element::Earth => "blade-earth",
    })
}

fn draw_rising(gfx: &mut Gfx, art: &Sheet, shape: Match, progress: f32) {
    let middle = shape.cells().map(cell_centre).sum::<Vec2>() / shape.count() as f32;
    let lift = Tween::new(0.0, DRAWN_BY, 0.5, Ease::CubicOut)
        .yoyo()
        .at(progress);
    for centre in shape.cells().map(cell_centre) {
        gfx.draw(
            art.get("sheath")
                .at(centre)
                .faded(1.0 - Ease::CubicIn.at(progress)),
        );
        // Each turns to its nearer end, and the middle one both ways. Those of a square turn inward.
        let outward = shape
            .ends()
            .map(|(_, way)| way.as_vec2())
            .filter(|way| way.dot(centre - middle) >= 0.0);
        let is_square = shape.ends().next().is_none();
        let inward = is_square.then_some(middle - centre);
        for way in outward.chain(inward) {
            let turn = angle_of(unit_at(PI / 4.0).rotate(way));
            let at = centre + vec2(lift, -lift);
            let angle = turn * Ease::BackOut.at(progress * 1.5 - 0.5) - PI / 4.0;
            gfx.draw(
                gfx.ui("glow")
                    .at(at)
                    .scaled(2.2)
                    .tinted(color_of(shape.element).faded(0.5 * progress))
                    .glowing(),
            );
            let blade = blade_sprite(art, shape.element)
                .at(at)
                .rotated(angle)
                .scaled(0.8 + 0.35 * progress);
            gfx.draw(blade.flashed((1.0 - progress * 3.0).max(0.0)));
        }
    }
}

/// A sword at `tip`, with its ink behind it. `wetness` falls from 1 once it has struck.
fn draw_streak(
    gfx: &mut Gfx,
    art: &Sheet,
    element: Element,
    [tail, tip]: [Vec2; 2],
    width: f32,
    wetness: f32,
) {
    let way = (tip - tail).clamp_length_max(MAX_TRAIL_LENGTH);
    for (color, width) in [(WET_INK, 46.0 * width), (color_of(element), 26.0 * width)] {
        let trail = art
            .get("trail")
            .at(tip - way / 2.0)
            .sized(vec2(way.length(), width * (0.5 + wetness / 2.0)));
        gfx.draw(trail.facing(way).tinted(color.faded(wetness)));
    }
    gfx.draw(
        blade_sprite(art, element)
            .at(tip)
            .facing(way)
            .stretched(1.3 * width, 1.1 * width)
            .faded((wetness * 3.0 - 2.0).max(0.0)),
    );
}

fn draw_projectile(
    gfx: &mut Gfx,
    art: &Sheet,
    view: &GameView<SwordMatch>,
    projectile: Projectile,
    beats: f32,
    wetness: f32,
) {
    let from = cell_centre(projectile.from);
    let element = projectile.element;
    let share = beats / SLOW_BEATS as f32;
    match projectile.shape {
        Shape::Flight { way, .. } => {
            let way = way.as_vec2() * CELL;
            let tail = if projectile.bends > 0 {
                from
            } else {
                from - way
            };
            let tip = from + way * beats;
            for side in [-1.0, 1.0] {
                let offset = way.perp() * side * 0.26 - way * 0.6;
                let ends = [tail + offset, tip + offset];
                draw_streak(gfx, art, element, ends, 0.6, wetness);
            }
            draw_streak(gfx, art, element, [tail, tip], 1.0, wetness);
        }
        Shape::Cut { way } => {
            let way = way.as_vec2() * CELL;
            let ends = [from - way, from + way * beats];
            draw_streak(gfx, art, element, ends, 1.3, wetness);
        }
        Shape::Burst { .. } => {
            let radius = (beats - 0.5).max(0.2) * CELL * 0.85;
            let ring = gfx.ui("ring").at(from).sized(Vec2::splat(radius * 2.4));
            gfx.draw(ring.tinted(color_of(element).faded(wetness)).glowing());
            for index in 0..12 {
                let way = direction(index, 12);
                let ends = [from + way * radius * 0.3, from + way * radius];
                draw_streak(gfx, art, element, ends, 0.7, wetness);
            }
        }
        Shape::Seek { to, .. } => {
            let to = cell_centre(to);
            let along = |share: f32| {
                from.lerp_to(to, share * share) + (to - from).perp() * sin(share * PI) * 0.3
            };
            let ends = [along(share - 0.3), along(share)];
            draw_streak(gfx, art, element, ends, 1.0, wetness);
        }
        Shape::Gather { .. } => {
            if wetness == 1.0 {
                let board = &view.state.board;
                for at in board.cells_where(|tile| tile.matches_as() == Some(element)) {
                    let end = from.lerp_to(cell_centre(at), (share * 2.0).min(1.0));
                    gfx.line(from, end, 5.0, color_of(element).faded(0.8));
                }
            }
            for unit in view.state.living() {
                let tip = from.lerp_to(cell_centre(unit.at), Ease::CubicIn.at(share));
                draw_streak(gfx, art, element, [from, tip], 1.0, wetness);
            }
            let taiji = art.get("taiji").at(from).scaled(1.0 + share);
            gfx.draw(taiji.rotated(beats * 1.5).faded(wetness));
        }
    }
}

impl Scene {
    pub(super) fn draw_volley(&self, gfx: &mut Gfx, art: &Sheet, view: &GameView<SwordMatch>) {
        let state = view.state;
        let progress = view.state.timer.progress(view.blend);
        let is_rising = state.phase == Phase::Rising;
        for &(projectile, ended) in &self.ink {
            let wetness = (1.0 - (view.now - ended) / DRYING_SECONDS).clamp(0.0, 0.999);
            draw_projectile(gfx, art, view, projectile, projectile.age as f32, wetness);
        }
        for forging in &state.forgings {
            let scale = if is_rising {
                Ease::BackOut.at(progress * 2.0 - 1.0)
            } else {
                1.0
            };
            draw_sword(
                gfx,
                art,
                forging.element,
                Some(forging.special),
                cell_centre(forging.at),
                scale,
                view.now,
            );
        }
        for &projectile in &state.projectiles {
            if !is_rising {
                draw_projectile(
                    gfx,
                    art,
                    view,
                    projectile,
                    projectile.age as f32 + progress,
                    1.0,
                );
            } else if !matches!(projectile.shape, Shape::Flight { .. }) {
                let ring = gfx
                    .ui("ring")
                    .at(cell_centre(projectile.from))
                    .sized(Vec2::splat(200.0.lerp_to(30.0, progress)));
                gfx.draw(
                    ring.tinted(color_of(projectile.element).faded(progress))
                        .glowing(),
                );
            }
        }
        if is_rising {
            for &shape in &state.matched {
                draw_rising(gfx, art, shape, progress);
            }
        }
    }
}
