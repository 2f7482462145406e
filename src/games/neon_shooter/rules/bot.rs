//! NeonShooter's bots. Both skilled ones dodge and shoot the nearest enemy; the novice does so late,
//! and aims badly.

use super::{
    Behaviour, Bullet, Enemy, Input, Level, NeonShooter, SHIP_RADIUS, SHOT_RADIUS, Ship, Stage,
};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::per_tick;
use crate::run::bot::steering::{Surroundings, Threat};
use crate::run::{Bot, BotView, Budget, ButtonMasher, Delayed, Skill};

const TICKS_BETWEEN_LOOKS: u32 = 3;
const NOTICE_DISTANCE: f32 = 420.0;
/// The expert bombs when danger is this near to touching.
const PANIC_DISTANCE: f32 = 12.0;
const GATE_OVERSHOOT: f32 = 40.0;
/// How much more a zone or a gate draws it than a pickup does.
const NEED: f32 = 4.0;
const NOVICE_AIM_ERROR_RADIANS: f32 = 0.5;
/// Ticks between looks, for a novice.
const NOVICE_ATTENTION: u32 = 12;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<NeonShooter>> {
    match skill {
        Skill::Random => Box::new(ButtonMasher::new(rng)),
        _ => Box::new(Gunner {
            novice: skill == Skill::Novice,
            rng,
            input: Input::default(),
            lag: Delayed::default(),
        }),
    }
}

struct Gunner {
    novice: bool,
    rng: Rng,
    input: Input,
    lag: Delayed<Input>,
}

impl Bot<NeonShooter> for Gunner {
    fn decide(&mut self, sight: &BotView<NeonShooter>, _: &mut Budget) -> Option<Input> {
        let (state, level) = (sight.state(), sight.level());
        if sight.tick().is_multiple_of(if self.novice {
            NOVICE_ATTENTION
        } else {
            TICKS_BETWEEN_LOOKS
        }) {
            // A person knows where their own hands are taking the ship, even when late about the rest.
            let speed = per_tick(level.tuning.ship_speed);
            let coming: Vec2 = self
                .lag
                .waiting()
                .map(|input| input.heading.vector() * speed)
                .sum();
            let at = Ship::bounds(level).nearest_to(state.ship.at + coming);
            let heading = surroundings(state, level, at).safest(16, |way| way.vector() * speed);
            let error = if self.novice {
                self.rng.between(-1.0, 1.0) * NOVICE_AIM_ERROR_RADIANS
            } else {
                0.0
            };
            self.input = Input::new(heading, unit_at(error).rotate(state.best_aim(level, at)));
        }
        let skin = Circle::new(state.ship.at, SHIP_RADIUS + PANIC_DISTANCE);
        self.input.bomb = !self.novice
            && state.bombs > 0
            && !state.ship.shield.is_running()
            && state.dangers(level).any(|danger| danger.overlaps(skin));
        Some(if self.novice {
            self.lag.pass(self.input).unwrap_or_default()
        } else {
            self.input
        })
    }
}

/// Where it would like to be: in a zone, through a gate, at a pickup, or in the open.
fn lure(state: &NeonShooter, level: &Level, at: Vec2) -> (Vec2, f32) {
    let nearest = |places: Vec<Vec2>| {
        places
            .into_iter()
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    };
    let zones = state
        .zones
        .iter()
        .filter(|zone| zone.circle.radius > level.tuning.zone_radius * 0.5);
    let gates = state
        .enemies
        .iter()
        .filter(|enemy| enemy.is_formed() && enemy.behaviour(level) == Behaviour::Gate);
    let beyond = |gate: &Enemy| {
        gate.at + gate.facing * gate.facing.dot(gate.at - at).signum() * GATE_OVERSHOOT
    };
    let needed = nearest(
        zones
            .map(|zone| zone.circle.centre)
            .chain(gates.map(beyond))
            .collect(),
    );
    // A black hole turns bullets aside, so the last ones must be shot from close by.
    let only_holes_are_left = state
        .enemies
        .iter()
        .all(|enemy| enemy.behaviour(level) == Behaviour::BlackHole);
    let needed = needed.or_else(|| {
        nearest(state.enemies.iter().map(|hole| hole.at).collect())
            .filter(|_| only_holes_are_left && !level.waves.is_empty())
    });
    let wanted = || {
        nearest(state.pickups.iter().map(|pickup| pickup.at).collect())
            .unwrap_or(level.arena.centre())
    };
    needed.map_or_else(|| (wanted(), 1.0), |place| (place, NEED))
}

fn surroundings(state: &NeonShooter, level: &Level, at: Vec2) -> Surroundings {
    let mut threats = Vec::new();
    for enemy in state
        .enemies
        .iter()
        .filter(|enemy| enemy.at.distance(at) < NOTICE_DISTANCE)
    {
        let behaviour = enemy.behaviour(level);
        let wariness = if behaviour == Behaviour::BlackHole {
            40.0
        } else {
            4.0
        };
        let velocity = if enemy.stage == Stage::WindingUp {
            enemy.facing * 8.0
        } else {
            enemy.at - enemy.was
        };
        let homing = matches!(
            behaviour,
            Behaviour::Seek | Behaviour::Dodge | Behaviour::Split
        );
        let threat = |body: Circle| Threat {
            at: body.centre,
            velocity,
            reach: body.radius + SHIP_RADIUS + wariness,
            homing,
        };
        threats.extend(enemy.dangers(level).map(threat));
    }
    let shot = |shot: &Bullet| Threat {
        at: shot.at,
        velocity: shot.velocity,
        reach: SHOT_RADIUS + SHIP_RADIUS + 4.0,
        homing: false,
    };
    threats.extend(state.shots.iter().map(shot));
    let (lure, pull) = lure(state, level, at);
    let comfort = if state.shots.is_empty() && pull == 1.0 {
        90.0
    } else {
        45.0
    };
    Surroundings {
        at,
        bounds: Ship::bounds(level),
        threats,
        lure,
        pull,
        comfort,
    }
}
