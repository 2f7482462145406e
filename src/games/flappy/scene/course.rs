//! Pipes, coins, wind, gravity portals and the finish.

use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::TICK;
use crate::game::GameView;
use crate::games::flappy::rules::{Flappy, Gate};
use crate::gfx::{Gfx, Sheet, Sprite};
use crate::ui::theme::{PINK, TEAL};

/// The first pipes grow in from the top and the ground.
const PIPES_ARRIVE: Tween<f32> = Tween::new(420.0, 0.0, 0.45, Ease::CubicOut);

/// One picture over and over, from above the top down to `bottom`.
fn draw_strip(gfx: &mut Gfx, sprite: Sprite, x: f32, bottom: f32, scroll: f32, color: Color) {
    for piece in -1..=(bottom / sprite.size.y) as i32 {
        let y = (piece as f32 + 0.5) * sprite.size.y + scroll.rem_euclid(sprite.size.y);
        gfx.draw(sprite.at(vec2(x, y)).tinted(color));
    }
}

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

fn draw_pipes(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, gate: &Gate, lag: f32) {
    let (shaft_name, cap_name) = if gate.sway != 0.0 {
        ("pipe-moving", "pipe-moving-cap")
    } else if gate.closes_by != 0.0 {
        ("pipe-closing", "pipe-closing-cap")
    } else {
        ("pipe", "pipe-cap")
    };
    let shaft = art.get(shaft_name);
    let cap = art.get(cap_name);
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

/// Where gravity turns over. `down` is the way that it pulls on the far side.
fn draw_portal(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>, x: f32, down: f32) {
    let ground_y = view.level.ground_y;
    let scroll = view.now * 90.0 * down;
    let color = if down < 0.0 { PINK } else { TEAL };
    draw_strip(gfx, art.get("portal"), x, ground_y, scroll, color);
    for share in [0.2, 0.5, 0.8] {
        let arrow = art.get("arrow").at(vec2(x, ground_y * share));
        gfx.draw(arrow.stretched(1.0, -down));
    }
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>) {
    let state = view.state;
    let level = view.level;
    let lag = level.scroll_speed * (1.0 - view.blend);
    let mut down = state.down;
    let mut gate_number = state.score as usize;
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
        if !gate.passed {
            gate_number += 1;
        }
        if gate_number == level.course.len() && state.gates.last() == Some(gate) {
            draw_strip(
                gfx,
                art.get("finish"),
                gate.at.x + lag,
                level.ground_y,
                0.0,
                Color::WHITE,
            );
        }
    }
    for gate in &state.gates {
        draw_pipes(gfx, art, view, gate, lag);
        if let Some(at) = gate.coin_at() {
            gfx.draw(art.animated("coin", view.now, 8.0).at(at + vec2(lag, 0.0)));
        }
    }
}
