//! What each event throws off, and how sparks and the grid move on each tick.

use super::attacks::DANGER;
use super::{BULLET_COLOR, SHIP_COLOR, Scene, enemy_style};
use crate::engine::color::Color;
use crate::engine::math::{Vec2, unit_at};
use crate::game::Effects;
use crate::games::neon_shooter::rules::{
    Behaviour, ChargePhase, Event, Level, NeonShooter, PickupKind,
};
use crate::gfx::{Burst, Picture};
use crate::run::{AnyRun, Run};
use crate::text::tr;

/// Sparks that gathered at a black hole for ever would hide it.
const SWALLOWED_WITHIN: f32 = 45.0;
const FLAME: Color = Color::hex(0xff9a2b);
const GEOM: Color = Color::hex(0xb6ff3d);
/// None is the green of a geom, the blue of a seeker or the pink of a shot.
const ACCENTS: [Color; 3] = [
    Color::hex(0xffb02b),
    Color::hex(0xb070ff),
    Color::hex(0xff7a3c),
];
const SNIPE_SPARK_SPACING: f32 = 14.0;
pub const SPARKS: Burst = Burst {
    picture: Picture::Common("streak"),
    count: 110,
    speed: 1000.0,
    seconds: 1.5,
    size: (20.0, 5.0),
    drag: 0.955,
    glows: true,
    streaks: true,
    ..Burst::TWINKLES
};
const FIZZ: Burst = Burst {
    count: 8,
    speed: 360.0,
    seconds: 0.6,
    size: (16.0, 6.0),
    ..SPARKS
};
const EXHAUST: Burst = Burst {
    count: 3,
    speed: 260.0,
    spread: 0.25,
    seconds: 0.6,
    size: (24.0, 6.0),
    ..SPARKS
};
const TRAIL: Burst = Burst {
    count: 1,
    seconds: 0.35,
    ..EXHAUST
};
const TRACER: Burst = Burst {
    count: 1,
    speed: 40.0,
    seconds: 0.35,
    size: (30.0, 14.0),
    ..EXHAUST
};
const NOVA: Burst = Burst {
    count: 900,
    speed: 1700.0,
    seconds: 2.8,
    drag: 0.965,
    ..SPARKS
};
const SHOCKWAVE: Burst = Burst {
    size: (20.0, 150.0),
    seconds: 0.3,
    glows: true,
    ..Burst::RING
};
const GATE_BLAST: Burst = Burst {
    size: (60.0, 440.0),
    seconds: 0.45,
    ..SHOCKWAVE
};
const BOMB_BLAST: Burst = Burst {
    size: (60.0, 2600.0),
    seconds: 0.9,
    ..SHOCKWAVE
};

fn is_large(behaviour: Behaviour) -> bool {
    matches!(
        behaviour,
        Behaviour::BlackHole | Behaviour::Boss | Behaviour::Gate
    )
}

impl Scene {
    pub(super) fn on_event(
        &mut self,
        event: Event,
        level: &Level,
        now: f32,
        effects: &mut Effects,
    ) {
        let particles = &mut effects.particles;
        match event {
            Event::Spawned { at, .. } => self.grid.disturb(at, 60.0, -2.5),
            Event::Fizzled(at) => particles.burst(&FIZZ, at, BULLET_COLOR),
            Event::Blocked(at) => particles.burst(&FIZZ, at, Color::WHITE),
            Event::Hit { at, .. } | Event::Fed(at) => {
                particles.burst(&FIZZ, at, FLAME);
                particles.burst(&FIZZ, at, BULLET_COLOR);
            }
            Event::Killed { kind, at, points } => {
                let behaviour = level.enemies[kind].behaviour;
                if points > 0 && (is_large(behaviour) || !level.tuning.geoms) {
                    particles.number(points, at, 18.0, Color::WHITE);
                }
                self.explode_enemy(level, kind, at, now, effects);
            }
            Event::Burst(at) | Event::EnemyFired(at) => self.grid.disturb(at, 220.0, 9.0),
            Event::Lasered(_) => effects.shake(4.0),
            Event::Blasted(area) => {
                particles.burst(&SPARKS, area.centre, DANGER);
                self.grid.disturb(area.centre, area.radius * 1.5, 12.0);
                effects.shake(3.0);
            }
            Event::NewPhase(at) => {
                particles.burst(&BOMB_BLAST, at, DANGER);
                self.grid.disturb(at, 420.0, 18.0);
                effects.shake(9.0);
                effects.freeze(5);
            }
            Event::Sniped { from, to } => {
                let way = (to - from).normalize_or(Vec2::X);
                for step in 0..(from.distance(to) / SNIPE_SPARK_SPACING) as u32 {
                    let at = from + way * step as f32 * SNIPE_SPARK_SPACING;
                    particles.throw(&TRACER, at, way, SHIP_COLOR);
                }
            }
            Event::WoundUp(at) | Event::EnteredZone(at) => {
                particles.burst(&SHOCKWAVE, at, BULLET_COLOR)
            }
            Event::Collected(PickupKind::Geom, at) => particles.burst(&FIZZ, at, GEOM),
            Event::Collected(PickupKind::Upgrade, _) if !level.tuning.gun => {}
            Event::Collected(PickupKind::Upgrade, at) => {
                particles.number(tr!("neon-shooter-gun-up"), at, 30.0, BULLET_COLOR)
            }
            Event::ExtraLife(at) => {
                particles.number(tr!("neon-shooter-extra-life"), at, 30.0, SHIP_COLOR)
            }
            Event::Died(at) => self.blast_arena(at, BULLET_COLOR, effects),
            Event::Bombed(at) => self.blast_arena(at, SHIP_COLOR, effects),
            Event::Respawned(at) => {
                particles.burst(&SHOCKWAVE, at, SHIP_COLOR);
                self.grid.disturb(at, 160.0, 10.0);
            }
            Event::Shot(_) | Event::WaveBegan(_) | Event::WaveCleared => {}
        }
    }

    fn explode_enemy(
        &mut self,
        level: &Level,
        kind: usize,
        at: Vec2,
        now: f32,
        effects: &mut Effects,
    ) {
        let behaviour = level.enemies[kind].behaviour;
        let is_large = is_large(behaviour);
        // The brighter it is already, the fainter new sparks are, so that a crowd never burns to white.
        let light = 0.7 / (1.0 + self.glare);
        self.glare += if is_large { 0.8 } else { 0.12 };
        let color = enemy_style(level, kind).color.faded(light);
        let accent = ACCENTS[(now / 4.0) as usize % ACCENTS.len()].faded(light);

        let sparks = if is_large { &NOVA } else { &SPARKS };
        let accent_sparks = if behaviour == Behaviour::Swarm {
            &FIZZ
        } else {
            &SPARKS
        };
        let ring = if is_large { &GATE_BLAST } else { &SHOCKWAVE };
        effects.particles.burst(sparks, at, color);
        effects.particles.burst(accent_sparks, at, accent);
        effects.particles.burst(ring, at, color);

        let weight = if is_large { 3.0 } else { 1.0 };
        self.grid.disturb(at, 100.0 * weight, 6.0 * weight);
        effects.shake(1.2 * weight * weight);
    }

    /// For a bomb, or the ship's death.
    fn blast_arena(&mut self, at: Vec2, color: Color, effects: &mut Effects) {
        effects.particles.burst(&NOVA, at, color);
        effects.particles.burst(&NOVA, at, Color::WHITE);
        effects.particles.burst(&BOMB_BLAST, at, color);
        self.grid.disturb(at, 420.0, 24.0);
        effects.flash(Color::WHITE.faded(0.35));
        effects.shake(12.0);
        effects.freeze(5);
    }

    /// Sparks bounce off the walls and swirl into black holes, and engines leave trails.
    pub(super) fn update_effects(&mut self, run: &Run<NeonShooter>, effects: &mut Effects) {
        let level = run.level();
        let state = run.state();
        let particles = &mut effects.particles;
        let wells = state.wells(level);
        particles.all.retain_mut(|spark| {
            let outside = spark.at - state.walls.inside_outline(spark.at, 0.0);
            let is_leaving = (outside * spark.velocity).cmpgt(Vec2::ZERO);
            spark.velocity = Vec2::select(is_leaving, -spark.velocity, spark.velocity);
            for well in &wells {
                let toward = well.at - spark.at;
                spark.velocity +=
                    (toward + toward.perp() * 0.7) * (70.0 / (toward.length_squared() + 6000.0));
            }
            wells.iter().all(|well| {
                well.at.distance_squared(spark.at) > SWALLOWED_WITHIN * SWALLOWED_WITHIN
            })
        });
        for well in &wells {
            self.grid.disturb(well.at, 170.0, -0.9);
            let way = unit_at(run.tick() as f32 * -0.21);
            particles.throw(
                &EXHAUST,
                well.at + way * 70.0,
                -way.perp(),
                Color::hex(0xc04dff),
            );
        }
        for enemy in state.enemies.iter().filter(|enemy| enemy.is_formed()) {
            if enemy.behaviour(level) == Behaviour::Rocket || enemy.phase == ChargePhase::Charging {
                particles.throw(
                    &TRAIL,
                    enemy.at - enemy.facing * 12.0,
                    -enemy.facing,
                    enemy_style(level, enemy.kind).color,
                );
            }
        }
        for ship in &state.ships {
            if ship.at.distance(ship.was) > 3.0 && !run.is_over() {
                particles.throw(&EXHAUST, ship.at - ship.facing * 10.0, -ship.facing, FLAME);
            }
        }
        for bullet in &state.bullets {
            self.grid.disturb(bullet.at, 50.0, 0.7);
        }
        self.grid.tick();
        self.glare *= 0.93;
    }
}
