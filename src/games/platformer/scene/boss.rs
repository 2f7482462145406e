//! A boss, and what it throws.

use super::things::EMBER;
use crate::engine::math::sin;
use crate::game::GameView;
use crate::games::platformer::rules::{Kind, Platformer, WIND_UP_TICKS};
use crate::gfx::{Gfx, Sheet};

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let Some(boss) = &view.state.boss else { return };
    let kind = boss.thing(view.level).kind;
    let name = kind.name();
    let at = view.between(boss.was, boss.at);
    let winding_up =
        WIND_UP_TICKS.saturating_sub(boss.ticks_to_throw) as f32 / WIND_UP_TICKS as f32;
    let glow = gfx.ui("glow").at(at).tinted(EMBER).glowing();
    gfx.draw(glow.scaled(4.0 * winding_up));
    let quad = if boss.stun.is_running() {
        let dazed = art.get(&format!("{name}-hurt")).at(at);
        dazed.rotated(sin(view.now * 18.0) * 0.15).faded(0.65)
    } else {
        let flying = art.animated(name, view.now, 9.0).at(at);
        flying.flashed(winding_up * 0.4)
    };
    gfx.draw(quad);
    let shot = art.get(&format!("{name}-shot"));
    for projectile in &boss.thrown {
        let at = view.between(projectile.at - projectile.velocity, projectile.at);
        gfx.draw(gfx.ui("glow").at(at).scaled(0.9).tinted(EMBER).glowing());
        gfx.draw(match kind {
            Kind::Queen => shot.at(at),
            Kind::Bat => shot.at(at).facing(projectile.velocity),
            _ => shot.at(at).rotated(view.now * 14.0),
        });
    }
}
