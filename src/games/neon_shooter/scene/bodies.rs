//! The ships and their drones, pickups, the enemies and their shots.

use super::{EnemyStyle, SHIP_COLOR, enemy_style};
use crate::engine::color::Color;
use crate::engine::math::{Vec2, sin, vec2};
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::game::GameView;
use crate::games::neon_shooter::rules::{
    Behaviour, ChargePhase, DroneBehaviour, Enemy, Level, NeonShooter, PickupKind, SHOT_RADIUS,
    Ship, TAIL_RADIUS,
};
use crate::gfx::{Gfx, Quad, Sheet, Wearer};
use crate::level::LevelFormat;
use std::rc::Rc;

/// The radius that the pictures are drawn for.
const ART_RADIUS: f32 = 15.0;
/// A campaign's picture of an enemy is as large as the built-in ones, which leave room for a glow.
const COSTUME_SIDE: f32 = 56.0;
const COSTUME_FRAMES_PER_SECOND: f32 = 9.0;
const PULSE: Tween<f32> = Tween::new(-0.1, 0.1, 0.25, Ease::SineInOut).yoyo();

pub fn beam(art: &Sheet, [from, to]: [Vec2; 2], width: f32, color: Color) -> Quad {
    art.get("line")
        .at((from + to) / 2.0)
        .sized(vec2(from.distance(to), width))
        .facing(to - from)
        .tinted(color)
        .glowing()
}

/// A pool of dark, which keeps a body clear of the sparks.
fn draw_shadow(gfx: &mut Gfx, at: Vec2, radius: f32) {
    let pool = gfx.ui("glow").at(at).tinted(Color::BLACK);
    for size in [7.0, 5.0, 4.0] {
        gfx.draw(pool.sized(Vec2::splat(radius * size)));
    }
}

pub fn draw_bullets(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let sprite = art.get("bullet");
    for bullet in &view.state.bullets {
        let at = view.between(bullet.at - bullet.velocity, bullet.at);
        gfx.draw(sprite.at(at).facing(bullet.velocity).glowing());
    }
}

pub fn draw_pickups(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    for pickup in &view.state.pickups {
        let at = view.between(pickup.was, pickup.at);
        let age = pickup.life.progress(view.blend);
        let quad = match pickup.kind {
            PickupKind::Geom => art.get("geom").at(at).scaled(0.9),
            PickupKind::Upgrade => {
                let scale = 1.2 + PULSE.at(view.now);
                art.get("upgrade").at(at).scaled(scale).glowing()
            }
        };
        // It blinks before it expires.
        let opacity = if age > 0.7 {
            0.6 + 0.4 * sin(view.now * 18.0)
        } else {
            1.0
        };
        gfx.draw(quad.faded(opacity));
    }
}

/// The parts that make up an enemy, each to be drawn glowing.
fn enemy_parts(
    art: &Sheet,
    view: &GameView<NeonShooter>,
    enemy: &Enemy,
    mut add: impl FnMut(Quad),
) {
    let behaviour = enemy.behaviour(view.level);
    let at = view.between(enemy.was, enemy.at);
    let now = view.now;
    let EnemyStyle {
        sprite: name,
        color,
    } = enemy_style(view.level, enemy.kind);
    let radius = enemy.hitbox(view.level).radius;
    let kind = &view.level.enemies[enemy.kind].name;
    let costume = art.costume(kind, (now * COSTUME_FRAMES_PER_SECOND) as usize);
    let body = costume
        .unwrap_or_else(|| art.get(name))
        .at(at)
        .facing(enemy.facing)
        .scaled(radius / ART_RADIUS);
    match behaviour {
        Behaviour::Seek | Behaviour::Swarm => add(body.squashed(PULSE.at(now + at.x * 0.002))),
        Behaviour::Wander | Behaviour::Split => add(body.rotated(now * -4.0)),
        Behaviour::Dodge => add(body.rotated(now * 2.0).squashed(PULSE.at(now))),
        Behaviour::Rocket => add(body),
        Behaviour::Snake => {
            let tail = enemy.tail(view.level);
            let segment = art.get("snake-tail");
            let mut ahead = enemy.at;
            for &behind in tail {
                let quad = segment.at(behind + at - enemy.at).facing(ahead - behind);
                add(quad.scaled(TAIL_RADIUS * 1.25 / ART_RADIUS));
                ahead = behind;
            }
            add(body);
        }
        Behaviour::Charge => {
            if enemy.phase == ChargePhase::WindingUp {
                let path = [at, at + enemy.facing * 420.0];
                let opacity = 0.3 + enemy.age as f32 / 60.0;
                add(beam(art, path, 26.0, color.faded(opacity)));
            }
            if enemy.is_shielded(view.level) {
                let shield = art.get("charger-shield").at(at).facing(enemy.facing);
                add(shield.scaled(radius / ART_RADIUS));
            }
            add(body);
        }
        Behaviour::BlackHole => {
            let scale =
                radius / 22.0 * (1.0 + PULSE.at(now * (1.0 + enemy.meals as f32 * 0.2)) * 0.4);
            let arms = art.get("black-hole-arms").at(at).rotated(now * -1.6);
            add(arms.scaled(scale * 1.5));
            add(art.get(name).at(at).rotated(now * -3.0).scaled(scale));
        }
        Behaviour::Boss => {
            let scale = radius / 56.0;
            let ring = art.get(&format!("{name}-ring")).at(at).rotated(now * -0.9);
            add(ring.scaled(scale));
            let core = art.get(name).at(at).rotated(now * 0.4);
            add(core.scaled(scale * (1.0 + PULSE.at(now) * 0.3)));
        }
        Behaviour::Gate => {
            let Some(ends) = enemy.gate_ends(view.level) else {
                return;
            };
            add(beam(art, ends, 20.0, Color::WHITE.faded(0.8)));
            for end in ends {
                add(art.get(name).at(end).facing(end - enemy.at));
            }
        }
    }
}

/// The game's sprites, with a campaign's pictures of its enemies.
pub fn dressed_art(gfx: &mut Gfx, level: &Level) -> Rc<Sheet> {
    let kinds = level.enemies.iter().enumerate();
    // A picture that is named for a sprite replaces that sprite.
    let wearers = kinds
        .filter(|(index, kind)| kind.name != enemy_style(level, *index).sprite)
        .map(|(_, kind)| Wearer {
            kind: &kind.name,
            side: COSTUME_SIDE,
        });
    gfx.dressed_sheet(Level::GAME, 1.0, wearers)
}

pub fn draw_enemies(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    let glow = gfx.ui("glow");
    let state = view.state;
    for danger in state.dangers(view.level) {
        draw_shadow(gfx, danger.centre, danger.radius);
    }
    for enemy in &state.enemies {
        let formed = enemy.warm_up.progress(view.blend);
        let behaviour = enemy.behaviour(view.level);
        let at = view.between(enemy.was, enemy.at);
        let radius = enemy.hitbox(view.level).radius;
        if behaviour != Behaviour::Gate {
            let color = enemy_style(view.level, enemy.kind)
                .color
                .faded(0.35 * formed);
            gfx.draw(glow.at(at).scaled(radius / 8.0).tinted(color).glowing());
        }
        enemy_parts(art, view, enemy, |part| {
            gfx.draw(part.faded(0.2 + 0.8 * formed * formed).glowing());
            if !enemy.is_formed() && behaviour != Behaviour::Gate {
                let echo_scale = 1.0 + 2.0 * (1.0 - (formed * 2.0).fract());
                gfx.draw(part.scaled(echo_scale).faded(0.4).glowing());
            }
        });
        if behaviour == Behaviour::BlackHole {
            let core = gfx.ui("disc").at(at).scaled(radius / 40.0);
            gfx.draw(core.tinted(Color::BLACK.faded(formed)));
        }
    }
}

pub fn draw_shots(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>) {
    for shot in &view.state.shots {
        let at = view.between(shot.at - shot.velocity, shot.at);
        gfx.draw(art.get("enemy-shot").at(at).scaled(SHOT_RADIUS / 5.5));
    }
}

fn draw_drone(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>, ship: &Ship, opacity: f32) {
    let Some(drone) = &ship.drone else {
        return;
    };
    let name = match drone.kind(view.level).behaviour {
        DroneBehaviour::Wing => "drone-wing",
        DroneBehaviour::Magpie => "drone-magpie",
        DroneBehaviour::Halo => "drone-halo",
        DroneBehaviour::Lance => "drone-lance",
    };
    let quad = art.get(name).at(view.between(drone.was, drone.at));
    gfx.draw(quad.facing(drone.facing).faded(opacity).glowing());
}

pub fn draw_ship(gfx: &mut Gfx, art: &Sheet, view: &GameView<NeonShooter>, seat: usize) {
    let ship = &view.state.ships[seat];
    let formed = ship.respawn.progress(view.blend);
    if ship.is_out {
        return;
    }
    let at = view.between(ship.was, ship.at);
    let seat_color = view.seat_color(seat);
    view.mark_player(gfx, at, 30.0);
    draw_shadow(gfx, at, 17.0 * formed);
    draw_drone(gfx, art, view, ship, formed);
    // Nothing else has a solid white heart in a ring, so it is found at once even without colour.
    let halo = gfx.ui("ring").at(at).sized(Vec2::splat(54.0));
    gfx.draw(
        halo.tinted(seat_color.unwrap_or(Color::WHITE))
            .faded(formed),
    );
    gfx.draw(gfx.ui("disc").at(at).sized(Vec2::splat(13.0)).faded(formed));
    let glow = gfx.ui("glow").at(at).scaled(2.0);
    let light = seat_color.unwrap_or(SHIP_COLOR);
    gfx.draw(glow.tinted(light.faded(0.45 * formed)).glowing());
    let scale = 4.0.lerp_to(1.1, Ease::CubicOut.at(formed));
    let hull = art.get("ship").at(at).facing(ship.facing).scaled(scale);
    gfx.draw(hull.faded(formed).glowing());
    if ship.shield.is_running() {
        let opacity = 1.0 - Ease::CubicIn.at(ship.shield.progress(view.blend));
        let scale = 1.1 + PULSE.at(view.now);
        let shield = art.get("shield").at(at).rotated(view.now * 3.0);
        gfx.draw(shield.scaled(scale).faded(opacity).glowing());
    }
    view.draw_badge_over(gfx, seat, at, 45.0, 38.0);
}
