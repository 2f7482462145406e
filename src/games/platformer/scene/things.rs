//! What moves or fires: devices and enemies.

use super::BOB;
use crate::engine::collision::boxes_overlap;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, sin, vec2};
use crate::game::GameView;
use crate::games::platformer::rules::map::TILE;
use crate::games::platformer::rules::{IGNITION, Kind, POISED, Platformer, Thing};
use crate::gfx::{Gfx, Sheet};

pub const EMBER: Color = Color::hex(0xff8a2b);
/// A jet sputters, and a crusher shakes, for this many ticks before it strikes.
const WARNING_TICKS: f32 = 26.0;
/// Shared between the chains in view. It is enough to cover the screen many times over.
const MAX_CHAIN_DOTS: usize = 40_000;

/// The things' clock, between ticks.
fn clock(view: &GameView<Platformer>) -> f32 {
    let lag = if view.state.respawn.is_running() {
        0.0
    } else {
        1.0 - view.blend
    };
    view.state.clock as f32 - lag
}

/// What the boss's next phase brings fades in while the boss is on its way there.
fn opacity(view: &GameView<Platformer>, thing: &Thing) -> f32 {
    match &view.state.boss {
        _ if view.state.is_in_play(view.level, thing) => 1.0,
        Some(boss) if boss.thing(view.level).phase == thing.phase => 0.6 * boss.stun.progress(0.0),
        _ => 0.0,
    }
}

fn in_view<'a>(gfx: &Gfx, view: &GameView<'a, Platformer>) -> Vec<(usize, &'a Thing)> {
    let visible = gfx.visible().grown(40.0, 40.0);
    view.level
        .things
        .iter()
        .enumerate()
        .filter(|(_, thing)| boxes_overlap(thing.range, visible) && opacity(view, thing) > 0.0)
        .collect()
}

/// The chains that show where things run, and the saws, which sink into the ground.
pub fn draw_behind_ground(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let mut chained = in_view(gfx, view);
    chained.retain(|(_, thing)| matches!(thing.kind, Kind::Platform | Kind::Saw | Kind::Crusher));
    let dots_each = MAX_CHAIN_DOTS / chained.len().max(1);
    let dot = art.get("chain-dot");
    let visible = gfx.visible().grown(dot.size.x, dot.size.y);
    for (_, thing) in chained {
        for at in thing.track.dots_in(16.0, visible).take(dots_each) {
            gfx.draw(dot.at(at));
        }
        if thing.kind == Kind::Saw {
            gfx.draw(
                art.get("saw")
                    .at(thing.centre(clock(view)))
                    .rotated(view.now * 12.0)
                    .faded(opacity(view, thing)),
            );
        }
    }
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let clock = clock(view);
    let now = view.now;
    for (index, thing) in in_view(gfx, view) {
        let at = thing.centre(clock);
        if view.state.is_stomped(index) {
            // What will come back leaves a trace.
            if thing.kind == Kind::Bee {
                gfx.draw(art.get("bee").at(at).faded(0.2));
            }
            continue;
        }
        gfx.fading(opacity(view, thing), |gfx| {
            draw_thing(gfx, art, thing, clock, now)
        });
    }
}

fn draw_thing(gfx: &mut Gfx, art: &Sheet, thing: &Thing, clock: f32, now: f32) {
    let at = thing.centre(clock);
    match thing.kind {
        Kind::Platform => draw_platform(gfx, art, Rect::centred(at, thing.size)),
        Kind::Crusher => draw_crusher(gfx, art, thing, clock, now),
        Kind::Jet => {
            draw_flame(gfx, art, thing, clock, now);
            gfx.draw(art.get("jet").at(at).facing(thing.facing.perp()));
        }
        Kind::Cannon => draw_cannon(gfx, art, thing, clock),
        Kind::Frog => draw_frog(gfx, art, thing, clock),
        Kind::Beetle => {
            let rate = if is_still(thing, clock) { 0.0 } else { 9.0 };
            let quad = art
                .animated("beetle", now, rate)
                .at(on_its_feet(thing, clock));
            gfx.draw(quad.mirrored(goes_left(thing, clock)));
        }
        Kind::Bee => {
            let quad = art
                .animated("bee", now, 18.0)
                .at(at + Vec2::Y * BOB.at(now));
            gfx.draw(quad.mirrored(goes_left(thing, clock)));
        }
        Kind::Urchin => gfx.draw(art.animated("urchin", now, 8.0).at(at)),
        _ => {}
    }
}

fn is_still(thing: &Thing, clock: f32) -> bool {
    thing.centre(clock + 1.0) == thing.centre(clock)
}

/// One that is resting faces the way that it will go next.
fn goes_left(thing: &Thing, clock: f32) -> bool {
    let x = thing.centre(clock).x;
    for ahead in [1.0, 20.0, 60.0] {
        let later = thing.centre(clock + ahead).x;
        if later != x {
            return later < x;
        }
    }
    false
}

/// Where the middle of its picture goes, for its feet to be on the ground.
fn on_its_feet(thing: &Thing, clock: f32) -> Vec2 {
    thing.centre(clock) + vec2(0.0, thing.size.y / 2.0 - 14.0)
}

fn draw_crusher(gfx: &mut Gfx, art: &Sheet, crusher: &Thing, clock: f32, now: f32) {
    let into_round = crusher
        .time(clock)
        .rem_euclid(crusher.track.period().max(1.0));
    let until_slam = crusher.every as f32 * POISED - into_round;
    let mut at = crusher.centre(clock);
    if (0.0..WARNING_TICKS).contains(&until_slam) {
        at.x += sin(now * 80.0) * 2.0;
    }
    let is_angry = (-40.0..WARNING_TICKS).contains(&until_slam);
    gfx.draw(art.frame("crusher", usize::from(is_angry)).at(at));
}

fn draw_cannon(gfx: &mut Gfx, art: &Sheet, cannon: &Thing, clock: f32) {
    for pea in cannon.peas(clock) {
        gfx.draw(art.get("pea").at(pea));
    }
    let cycle = cannon.cycle(clock);
    let swelling = (cycle + WARNING_TICKS - cannon.every as f32).max(0.0) / WARNING_TICKS;
    let has_just_fired = cycle < 10.0;
    let quad = art
        .frame("cannon", usize::from(has_just_fired))
        .at(on_its_feet(cannon, clock))
        .squashed(swelling * 0.15);
    if cannon.facing.y == 0.0 {
        gfx.draw(quad.mirrored(cannon.facing.x < 0.0));
    } else {
        gfx.draw(quad.facing(cannon.facing));
    }
}

fn draw_frog(gfx: &mut Gfx, art: &Sheet, frog: &Thing, clock: f32) {
    let is_about_to_hop = frog.centre(clock + 14.0) != frog.centre(clock);
    let frame = if !is_still(frog, clock) {
        2
    } else if is_about_to_hop {
        1
    } else {
        0
    };
    let quad = art.frame("frog", frame).at(on_its_feet(frog, clock));
    gfx.draw(quad.mirrored(goes_left(frog, clock)));
}

fn draw_platform(gfx: &mut Gfx, art: &Sheet, body: Rect) {
    let count = (body.width() / TILE).round() as u32;
    for index in 0..count {
        let name = if index == 0 {
            "platform-left"
        } else if index + 1 == count {
            "platform-right"
        } else {
            "platform-middle"
        };
        gfx.draw(
            art.get(name)
                .at(body.min + vec2(index as f32 + 0.5, 0.5) * TILE),
        );
    }
}

fn draw_flame(gfx: &mut Gfx, art: &Sheet, jet: &Thing, clock: f32, now: f32) {
    let lit_for = jet.cycle(clock) - jet.every as f32 * IGNITION;
    let length = if lit_for >= 0.0 {
        jet.reach * (0.7 + lit_for / 10.0).min(1.0)
    } else if lit_for > -WARNING_TICKS {
        13.0 + sin(now * 50.0) * 5.0
    } else {
        return;
    };
    let at = jet.centre(clock) + jet.facing * (TILE + length) / 2.0;
    let size = vec2(TILE.min(length * 1.3), length);
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .sized(size + 60.0)
            .facing(jet.facing.perp())
            .tinted(EMBER.faded(0.45))
            .glowing(),
    );
    gfx.draw(
        art.animated("flame", now, 16.0)
            .at(at)
            .sized(size)
            .facing(jet.facing.perp()),
    );
}
