//! Draws her spells. Each behaviour is drawn differently, and each weapon brings its picture and tint.

use super::hazards::DANGER;
use super::{BOB, SPIN};
use crate::engine::color::Color;
use crate::engine::math::{PI, Vec2, sin, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::survivor::rules::{Behaviour, FLIGHT_TICKS, Power, Spell, Survivor, Tint};
use crate::gfx::{Gfx, Quad, Sheet};

pub const FLARE: Tween<f32> = Tween::new(0.0, 1.0, 0.28, Ease::QuadOut);
/// A meteor comes from this far up and to the left.
const METEOR_FALL: Vec2 = vec2(260.0, 420.0);
/// Spells grow fainter as there are more of them, down to this at this many.
const CROWDED_OPACITY: f32 = 0.55;
const CROWDED_SPELLS: f32 = 90.0;

/// Lightning or a blast, which the rules are done with in one tick.
pub struct Flare {
    pub shape: FlareShape,
    pub color: Color,
    pub started_at: f32,
}

pub enum FlareShape {
    Arc(Vec2, Vec2),
    Blast(Vec2, f32),
}

pub fn tint_color(tint: Tint) -> Color {
    match tint {
        Tint::Gold => Color::hex(0xffc94a),
        Tint::Teal => Color::hex(0x3fe0d0),
        Tint::Ice => Color::hex(0x9cdcff),
        Tint::Lilac => Color::hex(0xd58bff),
        Tint::Green => Color::hex(0x4fdc6a),
        Tint::Fire => Color::hex(0xff6a2e),
        Tint::Amber => Color::hex(0xffa23a),
        Tint::Lemon => Color::hex(0xf4f75a),
        Tint::Lime => Color::hex(0xb4f046),
        Tint::Blue => Color::hex(0x5a8cff),
        Tint::Indigo => Color::hex(0x8a7bff),
        Tint::Silver => Color::hex(0xe8ecff),
    }
}

/// All of hers lie under the enemies, so that none hides what hurts.
pub fn draw(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, flares: &[Flare]) {
    let crowding = (view.state.spells.len() as f32 / CROWDED_SPELLS).min(1.0);
    view.own_effects(gfx, |gfx| {
        gfx.fading(1.0.lerp_to(CROWDED_OPACITY, crowding), |gfx| {
            draw_areas(gfx, art, view);
            for spell in view.state.spells.iter().filter(|spell| spell.delay == 0) {
                draw_spell(gfx, art, view, spell);
            }
            for flare in flares.iter().filter(|flare| flare.color != DANGER) {
                draw_flare(gfx, art, flare, view.now);
            }
        });
    });
}

/// Auras and pools.
fn draw_areas(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>) {
    let state = view.state;
    let level = view.level;
    let flying = state.witches.iter().filter(|witch| witch.is_flying());
    let weapons =
        flying.flat_map(|witch| witch.build.weapons.iter().map(move |held| (witch, held)));
    for (witch, held) in weapons {
        let weapon = &level.weapons[held.index];
        if weapon.behaviour != Behaviour::Aura {
            continue;
        }
        let at = view.between(witch.previous_at, witch.at);
        let size = Vec2::splat(held.stats.size * 2.0);
        let pulse = 1.0 - held.cooldown.progress(view.blend);
        gfx.draw(
            gfx.ui("disc")
                .at(at)
                .sized(size)
                .tinted(tint_color(weapon.tint).faded(0.08 + 0.07 * pulse))
                .glowing(),
        );
        gfx.draw(
            art.get(&weapon.picture)
                .at(at)
                .sized(size)
                .rotated(SPIN.at(view.now) * 0.5),
        );
    }
    for spell in &state.spells {
        let held = state.weapon(spell.slot);
        let weapon = &level.weapons[held.index];
        if spell.age >= FLIGHT_TICKS && weapon.behaviour == Behaviour::Lob {
            let spread = Ease::BackOut.at((spell.age - FLIGHT_TICKS) as f32 / 10.0);
            let size = Vec2::splat(held.stats.size * 2.1 * spread);
            let pool = if weapon.power == Some(Power::Trail) {
                let flame = art.animated(&weapon.picture, view.now + spell.at.x.abs(), 8.0);
                let opacity = 0.26 / held.stats.amount as f32;
                flame.at(spell.at).sized(size * 0.8).faded(opacity)
            } else {
                let pool = art.get("pool").at(spell.at).sized(size);
                pool.rotated(spell.at.x + view.now * 0.3).faded(0.7)
            };
            gfx.draw(pool.faded(fade_out(spell)));
        }
    }
}

/// 1, until it fades at the end of its life.
fn fade_out(spell: &Spell) -> f32 {
    (spell.life.saturating_sub(spell.age) as f32 / 12.0).min(1.0)
}

/// These are never faded.
pub fn draw_enemy_blows(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, flares: &[Flare]) {
    for flare in flares.iter().filter(|flare| flare.color == DANGER) {
        draw_flare(gfx, art, flare, view.now);
    }
}

fn draw_flare(gfx: &mut Gfx, art: &Sheet, flare: &Flare, now: f32) {
    let age = FLARE.at(now - flare.started_at);
    match flare.shape {
        FlareShape::Arc(from, to) => draw_arc(gfx, from, to, flare.color.faded(1.0 - age)),
        FlareShape::Blast(at, radius) => {
            let size = Vec2::splat(radius * (1.0 + 1.2 * age));
            let blast = art.get("blast").at(at).sized(size).rotated(at.x);
            gfx.draw(blast.tinted(flare.color.faded(0.6 * (1.0 - age))));
            let ring = gfx.ui("ring").at(at).sized(size);
            gfx.draw(ring.tinted(flare.color.faded(1.0 - age)));
        }
    }
}

fn draw_spell(gfx: &mut Gfx, art: &Sheet, view: &GameView<Survivor>, spell: &Spell) {
    let held = view.state.weapon(spell.slot);
    let weapon = &view.level.weapons[held.index];
    let stats = &held.stats;
    let age = spell.age as f32 + view.blend;
    let at = view.between(spell.previous_at, spell.at);
    let color = tint_color(weapon.tint);
    let sprite = art.animated(&weapon.picture, view.now, 10.0);
    let sized = |at: Vec2, radius: f32| sprite.at(at).scaled(radius * 2.6 / sprite.size.y);
    let flown = (age / FLIGHT_TICKS as f32).min(1.0);
    match weapon.behaviour {
        _ if spell.is_shard => {
            let name = format!("{}-shard", weapon.picture);
            let shard = if art.has(&name) {
                art.get(&name)
            } else {
                sprite
            };
            let scale = spell.radius(stats) * 2.4 / shard.size.x;
            gfx.draw(shard.at(at).scaled(scale).facing(spell.velocity));
        }
        Behaviour::Bolt if weapon.power == Some(Power::Whirl) => {
            gfx.draw(sized(at, stats.size * fade_out(spell)).faded(0.8));
        }
        Behaviour::Bolt => {
            let quad = sized(at, stats.size).facing(spell.velocity);
            draw_with_glow(gfx, quad, at, stats.size, color);
        }
        Behaviour::Orbit => {
            let quad = sized(at, stats.size * fade_out(spell)).rotated(sin(age * 0.2) * 0.3);
            draw_with_glow(gfx, quad, at, stats.size, color);
        }
        Behaviour::Boomerang => {
            let quad = sized(at, stats.size * 0.55).rotated(age * 0.35);
            draw_with_glow(gfx, quad, at, stats.size, color);
        }
        Behaviour::Hunter => {
            let quad = sized(at, stats.size * fade_out(spell)).mirrored(spell.velocity.x < 0.0);
            draw_with_glow(gfx, quad, at, stats.size, color);
        }
        Behaviour::Mine => {
            let bob = Vec2::Y * BOB.at(view.now + at.x.abs());
            let is_a_turret = weapon.power == Some(Power::Turret);
            let radius = if is_a_turret { 22.0 } else { 13.0 };
            let quad = sized(at + bob, radius).faded(fade_out(spell));
            draw_with_glow(gfx, quad, at, 14.0, color);
        }
        Behaviour::Lob if flown < 1.0 && weapon.power.is_none() => {
            let at = at - spell.velocity * (1.0 - flown) - Vec2::Y * sin(flown * PI) * 90.0;
            let quad = sized(at, 12.0).rotated(age * 0.3);
            draw_with_glow(gfx, quad, at, 10.0, color);
        }
        Behaviour::Meteor => {
            let marker_size = Vec2::splat(stats.size * 2.0 * flown);
            let marker = gfx.ui("ring").at(at).sized(marker_size);
            gfx.draw(marker.tinted(color.faded(0.5)));
            let at = at - METEOR_FALL * (1.0 - flown);
            let radius = stats.size * 0.3;
            let opacity = (flown * 4.0).min(1.0);
            let quad = sized(at, radius).facing(METEOR_FALL).faded(opacity);
            draw_with_glow(gfx, quad, at, radius, color);
        }
        Behaviour::Nova => {
            let size = Vec2::splat(spell.radius_at(stats, age) * 2.1);
            let ring = sprite.at(at).sized(size);
            gfx.draw(ring.rotated(age * 0.02).faded(fade_out(spell) * 0.9));
        }
        Behaviour::Beam => {
            let ray = spell.tip(stats, at) - at;
            let width = stats.size * 3.0 * fade_out(spell) * (age / 6.0).min(1.0);
            let beam = sprite.at(at + ray / 2.0).sized(vec2(ray.length(), width));
            let beam = beam.facing(ray).tinted(color.faded(0.5));
            let has_dark_core = weapon.power == Some(Power::LockOn);
            gfx.draw(if has_dark_core { beam } else { beam.glowing() });
            let spark_size = Vec2::splat(width.min(50.0));
            let spark = gfx.ui("spark").at(at + ray).sized(spark_size);
            gfx.draw(spark.rotated(age * 0.2).glowing());
        }
        Behaviour::Lob | Behaviour::Aura | Behaviour::Chain => {}
    }
}

fn draw_with_glow(gfx: &mut Gfx, quad: Quad, at: Vec2, radius: f32, color: Color) {
    let size = Vec2::splat(radius * 3.0 + 24.0);
    let glow = gfx.ui("glow").at(at).sized(size);
    gfx.draw(glow.tinted(color.faded(0.25)).glowing());
    gfx.draw(quad);
}

fn draw_arc(gfx: &mut Gfx, from: Vec2, to: Vec2, color: Color) {
    let kinks = (from.distance(to) / 26.0).ceil().max(2.0);
    let side = (to - from).normalize_or_zero().perp();
    let point = |kink: f32| {
        let on_line = from.lerp_to(to, kink / kinks);
        let is_end = kink % kinks == 0.0;
        if is_end {
            on_line
        } else {
            on_line + side * sin(kink * 2.4 + to.x) * 11.0
        }
    };
    for kink in 0..kinks as u32 {
        let start = point(kink as f32);
        let end = point(kink as f32 + 1.0);
        gfx.line(start, end, 7.0, color.faded(0.6));
        gfx.line(start, end, 2.5, Color::WHITE.faded(color.a));
    }
}
