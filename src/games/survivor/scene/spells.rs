//! Her spells: each behaviour has a way of being drawn, and each weapon brings its picture and tint.

use super::{BOB, SPIN};
use crate::engine::color::Color;
use crate::engine::math::{PI, Vec2, sin, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::survivor::rules::{Behaviour, FLIGHT_TICKS, Spell, Survivor, Tint};
use crate::gfx::{Gfx, Sheet};

pub const FLARE: Tween<f32> = Tween::new(0.0, 1.0, 0.28, Ease::QuadOut);
/// A meteor comes from this far up and to the left.
const METEOR_FALL: Vec2 = vec2(260.0, 420.0);

/// Lightning or a blast, which the rules are done with in one tick.
pub struct Flare {
    pub shape: FlareShape,
    pub color: Color,
    pub began: f32,
}

pub enum FlareShape {
    Arc(Vec2, Vec2),
    Blast(Vec2, f32),
}

pub fn color_of(tint: Tint) -> Color {
    Color::hex([0xffc94a, 0x3fe0d0, 0x9cdcff, 0xc39bff, 0x8dff8a, 0xff8a3a][tint as usize])
}

/// Auras and pools, which lie under the enemies.
pub fn draw_low(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    let (state, level) = (view.state, view.level);
    for held in state
        .build
        .weapons
        .iter()
        .filter(|held| level.weapons[held.index].behaviour == Behaviour::Aura)
    {
        let (weapon, at) = (
            &level.weapons[held.index],
            view.between(state.witch.was, state.witch.at),
        );
        let (size, pulse) = (
            Vec2::splat(held.stats.size * 2.0),
            1.0 - held.reload.progress(view.blend),
        );
        gfx.draw(
            gfx.ui("disc")
                .at(at)
                .sized(size)
                .tinted(color_of(weapon.tint).faded(0.08 + 0.07 * pulse))
                .glowing(),
        );
        gfx.draw(
            art.get(&weapon.picture)
                .at(at)
                .sized(size)
                .rotated(SPIN.at(view.now) * 0.5),
        );
    }
    for spell in state
        .spells
        .iter()
        .filter(|spell| spell.age >= FLIGHT_TICKS)
    {
        let held = &state.build.weapons[spell.slot];
        if level.weapons[held.index].behaviour == Behaviour::Lob {
            let spread = Ease::BackOut.at((spell.age - FLIGHT_TICKS) as f32 / 10.0);
            let pool = art
                .get("pool")
                .at(spell.at)
                .sized(Vec2::splat(held.stats.size * 2.1 * spread));
            gfx.draw(
                pool.rotated(spell.at.x + view.now * 0.3)
                    .faded(0.5 * waning(spell)),
            );
        }
    }
}

/// 1, until it fades at the end of its life.
fn waning(spell: &Spell) -> f32 {
    (spell.life.saturating_sub(spell.age) as f32 / 12.0).min(1.0)
}

pub fn draw_high(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, flares: &[Flare]) {
    view.state
        .spells
        .iter()
        .for_each(|spell| draw_spell(gfx, art, view, spell));
    for flare in flares {
        let age = FLARE.at(view.now - flare.began);
        match flare.shape {
            FlareShape::Arc(from, to) => draw_arc(gfx, from, to, flare.color.faded(1.0 - age)),
            FlareShape::Blast(at, radius) => {
                let size = Vec2::splat(radius * (1.0 + 1.2 * age));
                gfx.draw(
                    art.get("blast")
                        .at(at)
                        .sized(size)
                        .rotated(at.x)
                        .tinted(flare.color.lerp_to(Color::WHITE, 0.4).faded(1.0 - age)),
                );
                gfx.draw(
                    gfx.ui("ring")
                        .at(at)
                        .sized(size)
                        .tinted(flare.color.faded(1.0 - age)),
                );
            }
        }
    }
}

fn draw_spell(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, spell: &Spell) {
    let held = &view.state.build.weapons[spell.slot];
    let (weapon, stats, age) = (
        &view.level.weapons[held.index],
        &held.stats,
        spell.age as f32 + view.blend,
    );
    let (at, color, sprite) = (
        view.between(spell.was, spell.at),
        color_of(weapon.tint),
        art.animated(&weapon.picture, view.now, 10.0),
    );
    let sized = |at: Vec2, radius: f32| sprite.at(at).scaled(radius * 2.6 / sprite.size.y);
    let flown = (age / FLIGHT_TICKS as f32).min(1.0);
    let (at, radius, quad) = match weapon.behaviour {
        Behaviour::Bolt => (at, stats.size, sized(at, stats.size).facing(spell.velocity)),
        Behaviour::Orbit => (
            at,
            stats.size,
            sized(at, stats.size * waning(spell)).rotated(sin(age * 0.2) * 0.3),
        ),
        Behaviour::Boomerang => (
            at,
            stats.size,
            sized(at, stats.size * 0.55).rotated(age * 0.35),
        ),
        Behaviour::Hunter => (
            at,
            stats.size,
            sized(at, stats.size * waning(spell)).mirrored(spell.velocity.x < 0.0),
        ),
        Behaviour::Mine => (
            at,
            14.0,
            sized(at + Vec2::Y * BOB.at(view.now + at.x.abs()), 13.0).faded(waning(spell)),
        ),
        Behaviour::Lob if flown < 1.0 => {
            let at = at - spell.velocity * (1.0 - flown) - Vec2::Y * sin(flown * PI) * 90.0;
            (at, 10.0, sized(at, 12.0).rotated(age * 0.3))
        }
        Behaviour::Meteor => {
            gfx.draw(
                gfx.ui("ring")
                    .at(at)
                    .sized(Vec2::splat(stats.size * 2.0 * flown))
                    .tinted(color.faded(0.5)),
            );
            let at = at - METEOR_FALL * (1.0 - flown);
            (
                at,
                stats.size * 0.3,
                sized(at, stats.size * 0.3)
                    .facing(METEOR_FALL)
                    .faded((flown * 4.0).min(1.0)),
            )
        }
        Behaviour::Nova => {
            let ring = sprite
                .at(at)
                .sized(Vec2::splat(spell.radius_at(stats, age) * 2.1));
            return gfx.draw(ring.rotated(age * 0.02).faded(waning(spell) * 0.9));
        }
        Behaviour::Beam => {
            let (ray, width) = (
                spell.tip(stats, at) - at,
                stats.size * 3.0 * waning(spell) * (age / 6.0).min(1.0),
            );
            gfx.draw(
                sprite
                    .at(at + ray / 2.0)
                    .sized(vec2(ray.length(), width))
                    .facing(ray)
                    .tinted(color.faded(0.6))
                    .glowing(),
            );
            return gfx.draw(
                gfx.ui("spark")
                    .at(at + ray)
                    .sized(Vec2::splat(width.min(50.0)))
                    .rotated(age * 0.2)
                    .glowing(),
            );
        }
        Behaviour::Lob | Behaviour::Aura | Behaviour::Chain => return,
    };
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .sized(Vec2::splat(radius * 3.0 + 24.0))
            .tinted(color.faded(0.4))
            .glowing(),
    );
    gfx.draw(quad);
}

fn draw_arc(gfx: &mut Gfx, from: Vec2, to: Vec2, color: Color) {
    let (kinks, side) = (
        (from.distance(to) / 26.0).ceil().max(2.0),
        (to - from).normalize_or_zero().perp(),
    );
    let point = |kink: f32| {
        from.lerp_to(to, kink / kinks)
            + side * sin(kink * 2.4 + to.x) * 11.0 * f32::from(kink % kinks != 0.0)
    };
    for kink in (0..kinks as u32).map(|kink| kink as f32) {
        gfx.line(point(kink), point(kink + 1.0), 7.0, color.faded(0.6));
        gfx.line(
            point(kink),
            point(kink + 1.0),
            2.5,
            Color::WHITE.faded(color.a),
        );
    }
}
