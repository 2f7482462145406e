//! The walls, the ship, the enemies and their shots.

use super::{BULLET, SHIP, look_of};
use crate::engine::color::Color;
use crate::engine::math::{Vec2, sin, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::neon_shooter::rules::{
    Behaviour, Enemy, NeonShooter, Prize, SHOT_RADIUS, Stage, TAIL_RADIUS,
};
use crate::gfx::{Gfx, Quad, Sheet};

/// The radius that the pictures are drawn for.
const ART_RADIUS: f32 = 15.0;
const PULSE: Tween<f32> = Tween::new(-0.1, 0.1, 0.25, Ease::SineInOut).yoyo();
const ZONE: Color = Color::hex(0x3dff9e);

fn beam(art: &Sheet, [from, to]: [Vec2; 2], width: f32, color: Color) -> Quad {
    art.get("line")
        .at((from + to) / 2.0)
        .sized(vec2(from.distance(to), width))
        .facing(to - from)
        .tinted(color)
        .glowing()
}

/// A pool of dark, which keeps a body clear of the sparks.
fn draw_shade(gfx: &mut Gfx, at: Vec2, radius: f32) {
    let pool = gfx.ui("glow").at(at).tinted(Color::BLACK);
    [7.0, 5.0, 4.0]
        .into_iter()
        .for_each(|size| gfx.draw(pool.sized(Vec2::splat(radius * size))));
}

pub fn draw_arena(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let arena = view.level.arena;
    for side in [
        arena.min,
        arena.at(1.0, 0.0),
        arena.max,
        arena.at(0.0, 1.0),
        arena.min,
    ]
    .windows(2)
    {
        gfx.draw(beam(art, [side[0], side[1]], 30.0, SHIP));
    }
    for zone in &view.state.zones {
        let (at, size) = (zone.circle.centre, Vec2::splat(zone.circle.radius * 2.06));
        let color = if zone.entered { BULLET } else { ZONE };
        gfx.draw(
            gfx.ui("disc")
                .at(at)
                .sized(size)
                .tinted(color.faded(0.07))
                .glowing(),
        );
        gfx.draw(
            art.get("zone")
                .at(at)
                .sized(size)
                .rotated(view.now * 0.5)
                .tinted(color)
                .glowing(),
        );
    }
}

pub fn draw_bullets(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let sprite = art.get("bullet");
    for bullet in &view.state.bullets {
        gfx.draw(
            sprite
                .at(view.between(bullet.at - bullet.velocity, bullet.at))
                .facing(bullet.velocity)
                .glowing(),
        );
    }
}

pub fn draw_pickups(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    for pickup in &view.state.pickups {
        let (at, age) = (
            view.between(pickup.was, pickup.at),
            pickup.life.progress(view.blend),
        );
        let quad = match pickup.prize {
            Prize::Geom => art.get("geom").at(at).rotated(age * 20.0),
            Prize::Upgrade => art.get("upgrade").at(at).scaled(1.2 + PULSE.at(view.now)),
        };
        gfx.draw(
            quad.faded(if age > 0.7 {
                0.6 + 0.4 * sin(view.now * 18.0)
            } else {
                1.0
            })
            .glowing(),
        );
    }
}

/// The parts that make up an enemy, each to be drawn glowing.
fn parts(art: &Sheet, view: &GameView<NeonShooter>, enemy: &Enemy, mut add: impl FnMut(Quad)) {
    let (behaviour, at, now) = (
        enemy.behaviour(view.level),
        view.between(enemy.was, enemy.at),
        view.now,
    );
    let ((name, color), radius) = (look_of(behaviour), enemy.hitbox(view.level).radius);
    let body = art
        .get(name)
        .at(at)
        .facing(enemy.facing)
        .scaled(radius / ART_RADIUS);
    match behaviour {
        Behaviour::Seek | Behaviour::Swarm => add(body.squashed(PULSE.at(now + at.x * 0.002))),
        Behaviour::Wander | Behaviour::Split => add(body.rotated(now * -4.0)),
        Behaviour::Dodge => add(body.rotated(now * 2.0).squashed(PULSE.at(now))),
        Behaviour::Rocket => add(body),
        Behaviour::Snake => {
            let (tail, segment) = (enemy.tail(view.level), art.get("snake-tail"));
            for (&ahead, &behind) in [enemy.at].iter().chain(tail).zip(tail) {
                add(segment
                    .at(behind + at - enemy.at)
                    .facing(ahead - behind)
                    .scaled(TAIL_RADIUS * 1.25 / ART_RADIUS));
            }
            add(body);
        }
        Behaviour::Charge => {
            if enemy.stage == Stage::WindingUp {
                add(beam(
                    art,
                    [at, at + enemy.facing * 420.0],
                    26.0,
                    color.faded(0.3 + enemy.age as f32 / 60.0),
                ));
            }
            if enemy.is_shielded(view.level) {
                add(art
                    .get("charger-shield")
                    .at(at)
                    .facing(enemy.facing)
                    .scaled(radius / ART_RADIUS));
            }
            add(body);
        }
        Behaviour::BlackHole => {
            let scale =
                radius / 22.0 * (1.0 + PULSE.at(now * (1.0 + enemy.meals as f32 * 0.2)) * 0.4);
            add(art
                .get("black-hole-arms")
                .at(at)
                .rotated(now * -1.6)
                .scaled(scale * 1.5));
            add(art.get(name).at(at).rotated(now * -3.0).scaled(scale));
        }
        Behaviour::Boss => {
            add(art
                .get("boss-ring")
                .at(at)
                .rotated(now * -0.9)
                .scaled(radius / 56.0));
            add(art
                .get(name)
                .at(at)
                .rotated(now * 0.4)
                .scaled(radius / 56.0 * (1.0 + PULSE.at(now) * 0.3)));
        }
        Behaviour::Gate => {
            let Some(ends) = enemy.gate_ends(view.level) else {
                return;
            };
            add(beam(art, ends, 20.0, Color::WHITE.faded(0.8)));
            ends.into_iter()
                .for_each(|end| add(art.get(name).at(end).facing(end - enemy.at)));
        }
    }
}

pub fn draw_enemies(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let (glow, state) = (gfx.ui("glow"), view.state);
    for danger in state.dangers(view.level) {
        draw_shade(gfx, danger.centre, danger.radius);
    }
    for enemy in &state.enemies {
        let (formed, behaviour) = (
            enemy.warm_up.progress(view.blend),
            enemy.behaviour(view.level),
        );
        let (at, radius) = (
            view.between(enemy.was, enemy.at),
            enemy.hitbox(view.level).radius,
        );
        if behaviour != Behaviour::Gate {
            gfx.draw(
                glow.at(at)
                    .scaled(radius / 8.0)
                    .tinted(look_of(behaviour).1.faded(0.35 * formed))
                    .glowing(),
            );
        }
        parts(art, view, enemy, |part| {
            gfx.draw(part.faded(0.2 + 0.8 * formed * formed).glowing());
            if !enemy.is_formed() && behaviour != Behaviour::Gate {
                gfx.draw(
                    part.scaled(1.0 + 2.0 * (1.0 - (formed * 2.0).fract()))
                        .faded(0.4)
                        .glowing(),
                );
            }
        });
        if behaviour == Behaviour::BlackHole {
            gfx.draw(
                gfx.ui("disc")
                    .at(at)
                    .scaled(radius / 40.0)
                    .tinted(Color::BLACK.faded(formed)),
            );
        }
    }
    for shot in &state.shots {
        gfx.draw(
            art.get("enemy-shot")
                .at(view.between(shot.at - shot.velocity, shot.at))
                .scaled(SHOT_RADIUS / 5.5),
        );
    }
}

pub fn draw_ship(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let (ship, formed) = (&view.state.ship, view.state.respawn.progress(view.blend));
    if view.state.lives == Some(0) {
        return;
    }
    let at = view.between(ship.was, ship.at);
    draw_shade(gfx, at, 17.0 * formed);
    gfx.draw(
        gfx.ui("glow")
            .at(at)
            .scaled(2.0)
            .tinted(SHIP.faded(0.45 * formed))
            .glowing(),
    );
    gfx.draw(
        art.get("ship")
            .at(at)
            .facing(ship.facing)
            .scaled(4.0.lerp_to(1.1, Ease::CubicOut.at(formed)))
            .faded(formed)
            .glowing(),
    );
    if ship.shield.is_running() {
        let left = 1.0 - Ease::CubicIn.at(ship.shield.progress(view.blend));
        gfx.draw(
            art.get("shield")
                .at(at)
                .rotated(view.now * 3.0)
                .scaled(1.1 + PULSE.at(view.now))
                .faded(left)
                .glowing(),
        );
    }
}
