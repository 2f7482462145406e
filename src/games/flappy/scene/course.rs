//! Pipes, coins, wind, gravity curtains and the finish.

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
    gfx.fill(
        area,
        if way < 0.0 {
            Color::WHITE.faded(0.2)
        } else {
            Color::hex(0x1a2a70).faded(0.16)
        },
    );
    for streak in 0..(area.width() / 16.0).min(60.0) as u32 {
        let (x, y) = (
            (streak as f32 * 0.618).fract(),
            (streak as f32 * 0.37 + now * 0.7 * way).rem_euclid(1.0),
        );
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
    let [shaft, cap] = match (gate.sway != 0.0, gate.closes_by != 0.0) {
        (true, _) => ["pipe-moving", "pipe-moving-cap"],
        (_, true) => ["pipe-closing", "pipe-closing-cap"],
        _ => ["pipe", "pipe-cap"],
    }
    .map(|name| art.get(name));
    let (level, retracted) = (
        view.level,
        PIPES_ARRIVE.at((view.state.ticks_flown as f32 + view.blend) * TICK),
    );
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

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Flappy>) {
    let (state, level) = (view.state, view.level);
    let (lag, mut down, mut number) = (
        level.scroll_speed * (1.0 - view.blend),
        state.down,
        state.score as usize,
    );
    for gate in &state.gates {
        let halfway = gate.halfway() + lag;
        if gate.wind != 0.0 {
            draw_wind(
                gfx,
                art,
                rect(
                    gate.at.x + lag - gate.run_up,
                    0.0,
                    gate.run_up,
                    level.ground_y,
                ),
                gate.wind.signum(),
                view.now,
            );
        }
        if gate.flips {
            down = -down;
            draw_strip(
                gfx,
                art.get("portal"),
                halfway,
                level.ground_y,
                view.now * 90.0 * down,
                if down < 0.0 { PINK } else { TEAL },
            );
            for y in [0.2, 0.5, 0.8] {
                gfx.draw(
                    art.get("arrow")
                        .at(vec2(halfway, level.ground_y * y))
                        .stretched(1.0, -down),
                );
            }
        }
        number += usize::from(!gate.passed);
        if number == level.course.len() && state.gates.last() == Some(gate) {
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
        gate.coin_at()
            .into_iter()
            .for_each(|at| gfx.draw(art.animated("coin", view.now, 8.0).at(at + vec2(lag, 0.0))));
    }
}
