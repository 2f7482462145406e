//! What moves or fires: devices, enemies, the owl and the pursuers.

use super::BOB;
use crate::engine::collision::boxes_overlap;
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, sin, vec2};
use crate::game::GameView;
use crate::games::platformer::rules::map::TILE;
use crate::games::platformer::rules::{
    IGNITION, Kind, OWL_WIND_UP_TICKS, POISED, Platformer, Pursuer, Thing,
};
use crate::gfx::{Gfx, Sheet};
use crate::run::AnyRun;

const EMBER: Color = Color::hex(0xff8a2b);
const LAVA: Color = Color::hex(0xe8481c);
/// A jet sputters, and a crusher shakes, for this many ticks before it strikes.
const WARNING_TICKS: f32 = 26.0;
/// Shared between the chains in view. It is enough to cover the screen many times over.
const MAX_CHAIN_DOTS: usize = 40_000;

/// The things' clock, between ticks.
fn clock(view: &GameView<Platformer>) -> f32 {
    view.state.clock as f32
        - if view.state.respawn.is_running() {
            0.0
        } else {
            1.0 - view.blend
        }
}

fn in_view<'a>(gfx: &Gfx, view: &GameView<'a, Platformer>) -> Vec<(usize, &'a Thing)> {
    let visible = gfx.visible().grown(40.0, 40.0);
    view.level
        .things
        .iter()
        .enumerate()
        .filter(|(_, thing)| boxes_overlap(thing.range, visible))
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
                    .rotated(view.now * 12.0),
            );
        }
    }
}

pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let (clock, now) = (clock(view), view.now);
    for (index, thing) in in_view(gfx, view) {
        let (at, motion) = (
            thing.centre(clock),
            thing.centre(clock + 1.0) - thing.centre(clock),
        );
        let goes_left = [1.0, 20.0, 60.0]
            .map(|ahead| thing.centre(clock + ahead).x - at.x)
            .into_iter()
            .find(|&x| x != 0.0)
            .is_some_and(|x| x < 0.0);
        let on_its_feet = at + vec2(0.0, thing.size.y / 2.0 - 14.0);
        let quad = match thing.kind {
            Kind::Bee if view.state.is_stomped(index) => art.get("bee").at(at).faded(0.2),
            _ if view.state.is_stomped(index) => continue,
            Kind::Saw | Kind::Owl => continue,
            Kind::Platform => {
                draw_platform(gfx, art, Rect::centred(at, thing.size));
                continue;
            }
            Kind::Crusher => {
                let until_slam = thing.every as f32 * POISED
                    - thing.time(clock).rem_euclid(thing.track.period().max(1.0));
                let shake =
                    f32::from((0.0..WARNING_TICKS).contains(&until_slam)) * sin(now * 80.0) * 2.0;
                art.frame(
                    "crusher",
                    usize::from((-40.0..WARNING_TICKS).contains(&until_slam)),
                )
                .at(at + Vec2::X * shake)
            }
            Kind::Jet => {
                draw_flame(gfx, art, thing, clock, now);
                art.get("jet").at(at).facing(thing.facing.perp())
            }
            Kind::Cannon => {
                thing
                    .peas(clock)
                    .for_each(|pea| gfx.draw(art.get("pea").at(pea)));
                let swelling = (thing.phase(clock) + WARNING_TICKS - thing.every as f32).max(0.0)
                    / WARNING_TICKS;
                let sprite = art
                    .frame("cannon", usize::from(thing.phase(clock) < 10.0))
                    .at(on_its_feet)
                    .squashed(swelling * 0.15);
                if thing.facing.y == 0.0 {
                    sprite.mirrored(thing.facing.x < 0.0)
                } else {
                    sprite.facing(thing.facing)
                }
            }
            Kind::Frog => {
                let frame = if motion == Vec2::ZERO {
                    usize::from(thing.centre(clock + 14.0) != at)
                } else {
                    2
                };
                art.frame("frog", frame).at(on_its_feet).mirrored(goes_left)
            }
            Kind::Beetle => art
                .animated("beetle", now, if motion == Vec2::ZERO { 0.0 } else { 9.0 })
                .at(on_its_feet)
                .mirrored(goes_left),
            Kind::Bee => art
                .animated("bee", now, 18.0)
                .at(at + Vec2::Y * BOB.at(now))
                .mirrored(goes_left),
            Kind::Urchin => art.animated("urchin", now, 8.0).at(at),
        };
        gfx.draw(quad);
    }
    draw_owl(gfx, art, view);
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
    let lit_for = jet.phase(clock) - jet.every as f32 * IGNITION;
    let length = match lit_for {
        0.0.. => jet.reach * (0.7 + lit_for / 10.0).min(1.0),
        _ if lit_for > -WARNING_TICKS => 13.0 + sin(now * 50.0) * 5.0,
        _ => return,
    };
    let (at, size) = (
        jet.centre(clock) + jet.facing * (TILE + length) / 2.0,
        vec2(TILE.min(length * 1.3), length),
    );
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

fn draw_owl(gfx: &mut Gfx, art: &Sheet, view: &GameView<Platformer>) {
    let Some((owl, thing)) = view.state.owl.as_ref().zip(view.level.owl()) else {
        return;
    };
    let at = view.between(owl.was, thing.centre(owl.flown));
    let winding_up =
        OWL_WIND_UP_TICKS.saturating_sub(owl.ticks_to_throw) as f32 / OWL_WIND_UP_TICKS as f32;
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .scaled(4.0 * winding_up)
            .tinted(EMBER)
            .glowing(),
    );
    gfx.draw(match owl.stun.is_running() {
        true => art
            .get("owl-hurt")
            .at(at)
            .rotated(sin(view.now * 18.0) * 0.15)
            .faded(0.65),
        false => art
            .animated("owl", view.now, 9.0)
            .at(at)
            .flashed(winding_up * 0.4),
    });
    for &(at, velocity) in &owl.thrown {
        let at = view.between(at - velocity, at);
        gfx.draw(gfx.ui("glow").at(at).scaled(0.9).tinted(EMBER).glowing());
        gfx.draw(art.get("saw").at(at).scaled(0.4).rotated(view.now * 14.0));
    }
}

/// `height` is that of the hero's feet, smoothed.
pub fn draw_pursuer(
    gfx: &mut Gfx,
    art: &Sheet,
    view: &GameView<Platformer>,
    front: f32,
    height: f32,
) {
    let (Some(chase), visible) = (view.level.chase, gfx.visible()) else {
        return;
    };
    if chase.by == Pursuer::Lava {
        let surface = -front;
        gfx.gradient(
            Rect {
                min: vec2(visible.min.x, surface - 150.0),
                max: vec2(visible.max.x, surface),
            },
            EMBER.faded(0.0),
            EMBER.faded(0.4),
        );
        gfx.fill(
            Rect {
                min: vec2(visible.min.x, surface + 24.0),
                max: visible.max.max(vec2(f32::MIN, surface + 24.0)),
            },
            LAVA,
        );
        return gfx.band(
            art.get("lava"),
            surface - 20.0 + BOB.at(view.now) * 2.0,
            view.now * 24.0,
            Color::WHITE,
        );
    }
    // It is as tall as the screen to the rules, so its dust is too.
    for puff in (0..(visible.height() / 40.0) as u32 + 2).map(|index| index as f32) {
        let at = vec2(
            front - 120.0 + sin(view.now * 9.0 + puff * 2.0) * 14.0,
            visible.min.y + puff * 40.0,
        );
        gfx.draw(
            gfx.ui("puff")
                .at(at)
                .sized(Vec2::splat(190.0))
                .rotated(puff + view.now)
                .tinted(Color::hex(0xd9b382)),
        );
    }
    gfx.fill(
        Rect {
            min: visible.min.min(vec2(front - 140.0, f32::MAX)),
            max: vec2(front - 140.0, visible.max.y),
        },
        Color::hex(0xd9b382),
    );
    let rate = if view.run.is_over() { 0.0 } else { 12.0 };
    gfx.draw(
        art.animated("boar", view.now, rate)
            .standing(vec2(front - 96.0, height + 10.0)),
    );
}
