//! NeonShooter's bots. Both skilled ones dodge and shoot the nearest enemy; the novice does so late,
//! and aims badly.

use super::{Behaviour, Enemy, Input, Level, NeonShooter, SHIP_RADIUS, Ship};
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::per_tick;
use crate::run::steering::{Surroundings, Threat};
use crate::run::{Bot, Budget, Delayed, Masher, Sight, Skill};

const TICKS_BETWEEN_LOOKS: u32 = 3;
const NOTICE_DISTANCE: f32 = 420.0;
const NOVICE_AIM_ERROR_RADIANS: f32 = 0.5;
/// Ticks between looks, for a novice.
const NOVICE_ATTENTION: u32 = 12;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<NeonShooter>> {
    match skill {
        Skill::Random => Box::new(Masher::new(rng)),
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
    fn decide(&mut self, sight: &Sight<NeonShooter>, _: &mut Budget) -> Option<Input> {
        let (state, level) = (sight.state(), sight.level());
        if sight.tick().is_multiple_of(if self.novice { NOVICE_ATTENTION } else { TICKS_BETWEEN_LOOKS }) {
            // A person knows where their own hands are taking the ship, even when late about the rest.
            let speed = per_tick(level.tuning.ship_speed);
            let coming: Vec2 = self.lag.waiting().map(|input| input.heading.vector() * speed).sum();
            let at = Ship::bounds(level).nearest_to(state.ship.at + coming);
            let heading = surroundings(state, level, at).safest(16, |way| way.vector() * speed);
            let error =
                if self.novice { self.rng.between(-1.0, 1.0) * NOVICE_AIM_ERROR_RADIANS } else { 0.0 };
            self.input = Input::new(heading, Vec2::from_angle(error).rotate(aim(state, level, at)));
        }
        Some(if self.novice { self.lag.pass(self.input).unwrap_or_default() } else { self.input })
    }
}

/// Ahead of the most pressing enemy.
fn aim(state: &NeonShooter, level: &Level, from: Vec2) -> Vec2 {
    let distance = |enemy: &Enemy| {
        enemy.at.distance(from)
            * if level.enemies[enemy.kind].behaviour == Behaviour::Seek { 0.6 } else { 1.0 }
    };
    state.enemies.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(Vec2::ZERO, |enemy| {
        let flight_ticks = enemy.at.distance(from) / per_tick(level.tuning.bullet_speed);
        enemy.at + (enemy.at - enemy.was) * flight_ticks * 0.7 - from
    })
}

fn surroundings(state: &NeonShooter, level: &Level, at: Vec2) -> Surroundings {
    let threat = |enemy: &Enemy| {
        let kind = &level.enemies[enemy.kind];
        let wariness = if kind.behaviour == Behaviour::BlackHole { 40.0 } else { 4.0 };
        let reach = kind.radius + SHIP_RADIUS + wariness;
        Threat {
            at: enemy.at,
            velocity: enemy.at - enemy.was,
            reach,
            homing: kind.behaviour == Behaviour::Seek,
        }
    };
    let threats =
        state.enemies.iter().filter(|enemy| enemy.at.distance(at) < NOTICE_DISTANCE).map(threat).collect();
    Surroundings { at, bounds: Ship::bounds(level), threats, lure: level.arena.centre(), comfort: 90.0 }
}
