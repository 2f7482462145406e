//! The hazards and the giant, and the warnings that come before them.

use super::biomes::look_of;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, rect, sin, vec2};
use crate::game::GameView;
use crate::games::flappy::rules::{
    BIRD_X, Biome, Flappy, Hazard, HazardKind, LOCK_SECONDS, WARNING_SECONDS,
};
use crate::gfx::{Gfx, Sheet};

const DANGER: Color = Color::hex(0xff2d3c);
/// From the middle of a fireball's picture to its ball.
const FIREBALL_NOSE: Vec2 = vec2(-30.0, 0.0);
/// The giant's lane is marked this many ticks before it crosses the bird's.
const GIANT_WARNING_TICKS: u32 = 80;

fn clock(view: &GameView<Flappy>) -> f32 {
    (view.state.ticks_flown as f32 - 1.0 + view.blend).max(0.0)
}

fn home_of(kind: HazardKind) -> Biome {
    match kind {
        HazardKind::Propeller => Biome::Town,
        HazardKind::Fish => Biome::Coast,
        HazardKind::Icicle => Biome::Peaks,
        HazardKind::Fireball => Biome::Embers,
    }
}

fn is_announced(view: &GameView<Flappy>, hazard: &Hazard) -> bool {
    (0.0..WARNING_SECONDS).contains(&hazard.seconds_left(clock(view)))
}

/// Draws what lies behind the pipes: the marks that show where a danger will be.
pub fn draw_warnings(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>) {
    for hazard in &view.state.hazards {
        if is_announced(view, hazard) {
            draw_hazard_warning(gfx, art, view, hazard);
        }
    }
    draw_giant_lane(gfx, view);
}

fn draw_hazard_warning(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, hazard: &Hazard) {
    let visible = gfx.visible();
    let centre = hazard.centre(view.level, clock(view));
    let is_locked = hazard.seconds_left(clock(view)) < LOCK_SECONDS;
    let pulse = if is_locked { sin(view.now * 18.0) } else { 0.0 };
    let sign = art.get("warning").at(Vec2::ZERO).scaled(0.9 + 0.15 * pulse);
    let target = vec2(centre.x, hazard.y);
    match hazard.kind {
        HazardKind::Propeller => {}
        HazardKind::Fish | HazardKind::Icicle => {
            let from = vec2(centre.x, centre.y.min(view.level.ground_y));
            let has_passed_it = hazard.kind == HazardKind::Icicle && centre.y > hazard.y;
            if !has_passed_it {
                draw_dotted(gfx, from, target);
            }
            if centre.y > view.level.ground_y {
                gfx.draw(sign.moved(from - vec2(0.0, 22.0)));
            }
        }
        HazardKind::Fireball => {
            let edge = vec2(visible.max.x - 30.0, hazard.y);
            if is_locked {
                let right = centre.x.min(visible.max.x);
                let lane = rect(visible.min.x, hazard.y - 18.0, right - visible.min.x, 36.0);
                gfx.fill(lane, Color::WHITE.faded(0.2));
            }
            if centre.x > edge.x {
                gfx.draw(sign.moved(edge));
            }
        }
    }
}

/// A dotted line, which ends in a ring.
fn draw_dotted(gfx: &mut Gfx, from: Vec2, to: Vec2) {
    let step = (from - to).normalize_or_zero() * 18.0;
    for dot in 2..(from.distance(to) / 18.0) as u32 {
        let disc = gfx.ui("disc").at(to + step * dot as f32);
        gfx.draw(disc.sized(Vec2::splat(6.0)).tinted(DANGER.faded(0.6)));
    }
    let ring = gfx.ui("ring").at(to).sized(Vec2::splat(48.0));
    gfx.draw(ring.tinted(DANGER.faded(0.7)));
}

/// Shades the heights at which the giant is about to cross the bird's path.
fn draw_giant_lane(gfx: &mut Gfx, view: &GameView<Flappy>) {
    let mut top = f32::MAX;
    let mut bottom = f32::MIN;
    for ahead in (0..GIANT_WARNING_TICKS).step_by(4) {
        let Some(body) = view.level.giant.hitbox(clock(view) + ahead as f32) else {
            continue;
        };
        let y = body.ends[0].y;
        if body.clearance(vec2(BIRD_X, y)) < 0.0 {
            top = top.min(y - body.radius);
            bottom = bottom.max(y + body.radius);
        }
    }
    if top < bottom {
        let visible = gfx.visible();
        let lane = Rect {
            min: vec2(visible.min.x, top),
            max: vec2(visible.max.x, bottom),
        };
        gfx.fill(lane, DANGER.faded(0.2));
        for y in [top, bottom] {
            let edge = Color::WHITE.faded(0.8);
            gfx.line(vec2(lane.min.x, y), vec2(lane.max.x, y), 2.0, edge);
        }
    }
}

pub fn draw(gfx: &mut Gfx, view: &GameView<Flappy>, zoom: f32) {
    let clock = clock(view);
    if let Some(at) = view.level.giant.centre(clock) {
        let land = gfx.sheet(look_of(view.level.biome_at(view.state.pairs)).sheet, zoom);
        gfx.draw(land.animated("giant", view.now, 4.0).at(at));
    }
    for hazard in &view.state.hazards {
        draw_hazard(gfx, view, hazard, zoom);
    }
}

/// In another racer's sky: the fireballs, which are aimed at this bird and can hurt no other.
pub fn draw_own(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, zoom: f32) {
    let hazards = view.state.hazards.iter();
    for hazard in hazards.filter(|hazard| hazard.kind == HazardKind::Fireball) {
        if is_announced(view, hazard) {
            draw_hazard_warning(gfx, art, view, hazard);
        }
        draw_hazard(gfx, view, hazard, zoom);
    }
}

fn draw_hazard(gfx: &mut Gfx, view: &GameView<Flappy>, hazard: &Hazard, zoom: f32) {
    let clock = clock(view);
    let land = gfx.sheet(look_of(home_of(hazard.kind)).sheet, zoom);
    let centre = hazard.centre(view.level, clock);
    let quad = land.animated("hazard", view.now, 8.0).at(centre);
    let seconds_left = hazard.seconds_left(clock);
    gfx.draw(match hazard.kind {
        HazardKind::Propeller => quad.facing(hazard.hitbox(view.level, clock).ends[1] - centre),
        HazardKind::Fish => quad.rotated(seconds_left.clamp(-0.8, 0.8)),
        HazardKind::Icicle => quad.rotated(sin(view.now * 40.0) * 0.03),
        HazardKind::Fireball => quad.moved(-FIREBALL_NOSE),
    });
    if let Some(race) = view.race
        && hazard.kind == HazardKind::Fireball
    {
        view.draw_badge(gfx, race.seat, centre, 30.0);
    }
}
