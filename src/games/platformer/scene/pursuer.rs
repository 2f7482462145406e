//! The boar and the lava.

use super::BOB;
use super::things::EMBER;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, sin, vec2};
use crate::game::GameView;
use crate::games::platformer::rules::{Platformer, Pursuer};
use crate::gfx::{Gfx, Sheet};
use crate::run::AnyRun;

const BOAR_DUST: Color = Color::hex(0xd9b382);
const LAVA: Color = Color::hex(0xe8481c);

/// `height` is that of the hero's feet, smoothed.
pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>, front: f32, height: f32) {
    let Some(chase) = view.level.chase else {
        return;
    };
    match chase.by {
        Pursuer::Lava => draw_lava(gfx, art, -front, view.now),
        Pursuer::Boar => draw_boar(gfx, art, view, front, height),
    }
}

fn draw_lava(gfx: &mut Gfx, art: &Sheet, surface: f32, now: f32) {
    let visible = gfx.visible();
    let glow = Rect {
        min: vec2(visible.min.x, surface - 150.0),
        max: vec2(visible.max.x, surface),
    };
    gfx.gradient(glow, EMBER.faded(0.0), EMBER.faded(0.4));
    let depths = Rect {
        min: vec2(visible.min.x, surface + 24.0),
        max: vec2(visible.max.x, visible.max.y.max(surface + 24.0)),
    };
    gfx.fill(depths, LAVA);
    let top = surface - 20.0 + BOB.at(now) * 2.0;
    gfx.band(art.get("lava"), top, now * 24.0, Color::WHITE);
}

fn draw_boar(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>, front: f32, height: f32) {
    let visible = gfx.visible();
    // It is as tall as the screen to the rules, so its dust is too.
    let puff_count = (visible.height() / 40.0) as u32 + 2;
    for puff in 0..puff_count {
        let puff = puff as f32;
        let at = vec2(
            front - 120.0 + sin(view.now * 9.0 + puff * 2.0) * 14.0,
            visible.min.y + puff * 40.0,
        );
        gfx.draw(
            gfx.ui("puff")
                .at(at)
                .sized(Vec2::splat(190.0))
                .rotated(puff + view.now)
                .tinted(BOAR_DUST),
        );
    }
    let behind = Rect {
        min: vec2(visible.min.x.min(front - 140.0), visible.min.y),
        max: vec2(front - 140.0, visible.max.y),
    };
    gfx.fill(behind, BOAR_DUST);
    let rate = if view.run.is_over() { 0.0 } else { 12.0 };
    gfx.draw(
        art.animated("boar", view.now, rate)
            .standing(vec2(front - 96.0, height + 10.0)),
    );
}
