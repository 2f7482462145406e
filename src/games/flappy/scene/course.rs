//! Pipes, coins, wind, gravity portals and the finish.

use super::biomes::look_of;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, sin, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::TICK;
use crate::game::GameView;
use crate::games::flappy::rules::{Flappy, Gate};
use crate::gfx::{Gfx, Sheet};
use crate::ui::theme::{GOLD, PINK, TEAL};

/// The first pipes grow in from the top and the ground.
const PIPES_ARRIVE: Tween<f32> = Tween::new(420.0, 0.0, 0.45, Ease::CubicOut);

fn draw_wind(gfx: &mut Gfx, art: &Sheet, area: Rect, way: f32, now: f32) {
    let tint = if way < 0.0 {
        Color::WHITE.faded(0.2)
    } else {
        Color::hex(0x1a2a70).faded(0.16)
    };
    gfx.fill(area, tint);
    for streak in 0..(area.width() / 16.0).min(60.0) as u32 {
        let x = (streak as f32 * 0.618).fract();
        let y = (streak as f32 * 0.37 + now * 0.7 * way).rem_euclid(1.0);
        gfx.draw(
            art.get("gust")
                .at(area.at(x, y))
                .facing(Vec2::Y * way)
                .faded(0.75),
        );
    }
    gfx.draw(
        art.get("arrow")
            .at(area.at(0.5, 0.5 + 0.4 * -way))
            .stretched(1.2, -1.2 * way),
    );
}

/// `land` is the art of the biome that the pair stands in.
fn draw_pipes(gfx: &mut Gfx, art: &Sheet, land: &Sheet, view: &GameView<Flappy>, gate: &Gate) {
    let lag = lag(view);
    let (shaft, cap) = if gate.sway != 0.0 {
        (art.get("pipe-moving"), art.get("pipe-moving-cap"))
    } else if gate.closes_by != 0.0 {
        (art.get("pipe-closing"), art.get("pipe-closing-cap"))
    } else {
        (land.get("pipe"), land.get("pipe-cap"))
    };
    let level = view.level;
    let retracted = PIPES_ARRIVE.at((view.state.ticks_flown as f32 + view.blend) * TICK);
    for (mouth, way) in gate.opening(level, lag).into_iter().zip([-1.0, 1.0]) {
        let along = |distance: f32| vec2(gate.at.x + lag, mouth + way * (retracted + distance));
        for piece in 0..(SCREEN.y / shaft.size.y) as u32 {
            let at = along((piece as f32 + 0.5) * shaft.size.y);
            if (-shaft.size.y..level.ground_y + shaft.size.y / 2.0).contains(&at.y) {
                gfx.draw(shaft.at(at).stretched(level.pipe_width / shaft.size.x, way));
            }
        }
        gfx.draw(
            cap.at(along(cap.size.y / 2.0))
                .stretched((level.pipe_width + 6.0) / cap.size.x, way),
        );
    }
}

/// The strips along a pair's mouths in which a pass is a near miss.
fn draw_near_miss_strips(gfx: &mut Gfx, view: &GameView<Flappy>, gate: &Gate) {
    let level = view.level;
    let lag = lag(view);
    let [top, bottom] = gate.opening(level, lag);
    let left = gate.at.x + lag - level.pipe_width / 2.0;
    let depth = level.near_miss * 1.6;
    let bright = GOLD.faded(if view.state.combo > 0 { 1.0 } else { 0.85 });
    let clear = GOLD.faded(0.0);
    gfx.gradient(rect(left, top, level.pipe_width, depth), bright, clear);
    let lower = rect(left, bottom - depth, level.pipe_width, depth);
    gfx.gradient(lower, clear, bright);
}

/// Where gravity turns over: motes and chevrons that stream the way it pulls on the far side, with
/// sky between them, so that it does not look like a wall.
fn draw_portal(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, x: f32, down: f32) {
    let height = view.level.ground_y;
    let color = if down < 0.0 { PINK } else { TEAL };
    let haze = gfx.ui("glow").at(vec2(x, height / 2.0));
    gfx.draw(
        haze.sized(vec2(110.0, height * 1.5))
            .tinted(color.faded(0.3)),
    );
    for mote in 0..28 {
        let mote = mote as f32;
        let y = (mote * 0.382 + view.now * 0.45 * down).rem_euclid(1.0) * height;
        let at = vec2(x + sin(mote * 2.4 + view.now * 2.0) * 18.0, y);
        gfx.draw(
            gfx.ui("spark")
                .at(at)
                .sized(Vec2::splat(15.0))
                .tinted(color),
        );
    }
    for chevron in 0..5 {
        let y = (chevron as f32 / 5.0 + view.now * 0.25 * down).rem_euclid(1.0) * height;
        let quad = art.get("portal").at(vec2(x, y));
        gfx.draw(quad.stretched(1.0, -down).tinted(color));
    }
}

/// A ribbon of pennants, which is flown through.
fn draw_finish(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, x: f32) {
    let sprite = art.get("finish");
    for piece in 0..=(view.level.ground_y / sprite.size.y) as u32 {
        let y = (piece as f32 + 0.5) * sprite.size.y;
        let flutter = 1.0 + 0.2 * sin(view.now * 9.0 + y);
        gfx.draw(sprite.at(vec2(x, y)).stretched(flutter, 1.0));
    }
}

/// How far to the right of its place in the state a gate is on this frame.
fn lag(view: &GameView<Flappy>) -> f32 {
    view.level.scroll_speed * (1.0 - view.blend)
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, zoom: f32) {
    let state = view.state;
    let level = view.level;
    let lag = lag(view);
    let mut down = state.down;
    for gate in &state.gates {
        if gate.wind != 0.0 {
            let left = gate.at.x + lag - gate.run_up;
            let area = rect(left, 0.0, gate.run_up, level.ground_y);
            draw_wind(gfx, art, area, gate.wind.signum(), view.now);
        }
        if gate.flips {
            down = -down;
            draw_portal(gfx, art, view, gate.halfway() + lag, down);
        }
    }
    let passed = state.gates.iter().filter(|gate| gate.passed).count() as u32;
    for (index, gate) in (state.pairs - passed..).zip(&state.gates) {
        if index as usize + 1 == level.course.len() {
            draw_finish(gfx, art, view, gate.at.x + lag);
        }
        if level.combo_limit > 0 && !gate.grazed && !gate.cleared {
            draw_near_miss_strips(gfx, view, gate);
        }
        let land = gfx.sheet(look_of(level.biome_at(index)).sheet, zoom);
        draw_pipes(gfx, art, &land, view, gate);
        if let Some(at) = gate.coin_at() {
            gfx.draw(art.animated("coin", view.now, 8.0).at(at + vec2(lag, 0.0)));
        }
    }
}
