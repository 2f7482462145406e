//! NeonShooter's bots. Both skilled ones dodge and shoot the nearest enemy; the novice does so late,
//! and aims badly.

use super::bosses::Lane;
use super::{
    Behaviour, ChargePhase, Enemy, Input, Level, NeonShooter, SHIP_RADIUS, SHOT_RADIUS, Ship,
    Stance, WALL_MARGIN, Walls,
};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::per_tick;
use crate::run::bot::steering::{Surroundings, Terrain, Threat};
use crate::run::{Bot, BotView, Budget, ButtonMasher, Delayed, Skill};

/// The ticks between one choice of heading and aim, and the next.
const EXPERT_THINK_TICKS: u32 = 3;
const NOVICE_THINK_TICKS: u32 = 12;
const NOTICE_DISTANCE: f32 = 420.0;
/// The expert bombs when a danger is within this many pixels of its hull.
const PANIC_DISTANCE: f32 = 12.0;
/// How far past a gate the bot aims, so that it flies right through.
const GATE_OVERSHOOT: f32 = 40.0;
/// How strongly a zone or a gate attracts the bot, compared with a pickup.
const OBJECTIVE_PULL: f32 = 4.0;
const NOVICE_AIM_ERROR_RADIANS: f32 = 0.5;
const PICKUP_PULL: f32 = 1.0;
/// The bots of a team wait this many times as far apart as they start.
const POST_SPREAD: f32 = 2.0;
const HEADINGS_TRIED: u32 = 16;
/// Pixels of clearance that the bot keeps from a threat, and from a black hole, which pulls.
const SAFETY_MARGIN: f32 = 4.0;
const BLACK_HOLE_MARGIN: f32 = 40.0;
/// A charger that is winding up is treated as already moving at this many pixels a tick.
const EXPECTED_CHARGE_SPEED: f32 = 8.0;
/// How far the bot likes to stay from threats. It accepts less among shots, or to reach an
/// objective.
const WIDE_COMFORT: f32 = 90.0;
const TIGHT_COMFORT: f32 = 45.0;
/// A path is tried against the walls in steps of this many pixels.
const WALL_TRIAL_STEP: f32 = 24.0;
/// Inner walls count as this many times further off than they are, or the bot would shun every gap.
const INNER_WALL_TOLERANCE: f32 = 2.0;
/// A waypoint is only a direction. Aiming this far along it keeps the bot from stopping at a corner.
const WAYPOINT_OVERSHOOT: f32 = 250.0;
/// A lane counts as this many threats to each side of its nearest point, this far apart.
const LANE_THREATS_A_SIDE: i32 = 8;
const LANE_THREAT_SPACING: f32 = 24.0;

impl Terrain for Walls {
    fn stop(&self, from: Vec2, to: Vec2) -> Vec2 {
        if self.is_plain() {
            return to;
        }
        let steps = (from.distance(to) / WALL_TRIAL_STEP).ceil();
        let mut at = from;
        for _ in 0..steps as u32 {
            at = self.slide(at, at + (to - from) / steps, WALL_MARGIN);
        }
        at
    }

    fn room(&self, at: Vec2) -> f32 {
        if self.is_plain() {
            return f32::INFINITY;
        }
        (self.clearance(at) - WALL_MARGIN) * INNER_WALL_TOLERANCE
    }
}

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

impl Gunner {
    /// Chooses where to fly and where to fire.
    fn think(&mut self, state: &NeonShooter, level: &Level, seat: usize) -> Input {
        let ship = &state.ships[seat];
        // The novice sees the world late, but allows for its own inputs that have yet to take
        // effect.
        let speed = per_tick(level.tuning.ship_speed);
        let pending_motion: Vec2 = self
            .lag
            .waiting()
            .map(|input| input.heading.vector() * speed)
            .sum();
        let at = Ship::bounds(level).nearest_to(ship.at + pending_motion);
        let at = state.walls.stop(ship.at, at);
        let heading =
            surroundings(state, level, seat, at).safest(HEADINGS_TRIED, &state.walls, |heading| {
                heading.vector() * speed
            });
        let aim_error = if self.novice {
            self.rng.between(-1.0, 1.0) * NOVICE_AIM_ERROR_RADIANS
        } else {
            0.0
        };
        let aim = unit_at(aim_error).rotate(state.best_aim(level, at));
        Input::new(heading, aim)
    }
}

impl Bot<NeonShooter> for Gunner {
    fn decide(&mut self, view: &BotView<NeonShooter>, _: &mut Budget) -> Option<Input> {
        let state = view.state();
        let level = view.level();
        let think_ticks = if self.novice {
            NOVICE_THINK_TICKS
        } else {
            EXPERT_THINK_TICKS
        };
        if view.tick().is_multiple_of(think_ticks) {
            self.input = self.think(state, level, view.seat());
        }
        self.input.bomb = !self.novice && should_bomb(state, level, view.seat());
        if self.novice {
            Some(self.lag.pass(self.input).unwrap_or_default())
        } else {
            Some(self.input)
        }
    }
}

fn should_bomb(state: &NeonShooter, level: &Level, seat: usize) -> bool {
    let ship = &state.ships[seat];
    let panic_range = Circle::new(ship.at, SHIP_RADIUS + PANIC_DISTANCE);
    state.team_of(seat).bombs > 0
        && !ship.shield.is_running()
        && state.is_deadly(level, panic_range)
}

fn nearest(points: impl Iterator<Item = Vec2>, to: Vec2) -> Option<Vec2> {
    points.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

/// The nearest point that the level needs it to reach: in a zone, through a gate, or by the last
/// enemies, if those are hidden or are black holes.
fn objective(state: &NeonShooter, level: &Level, at: Vec2) -> Option<Vec2> {
    let zone_centres = state
        .zones
        .iter()
        .filter(|zone| zone.circle.radius > level.tuning.zone_radius * 0.5)
        .map(|zone| zone.circle.centre);
    let gates = state
        .enemies
        .iter()
        .filter(|enemy| enemy.is_formed() && enemy.behaviour(level) == Behaviour::Gate);
    let beyond = |gate: &Enemy| {
        gate.at + gate.facing * gate.facing.dot(gate.at - at).signum() * GATE_OVERSHOOT
    };
    if let Some(point) = nearest(zone_centres.chain(gates.map(beyond)), at) {
        return Some(point);
    }
    // A black hole turns bullets aside, so the last ones must be shot from close by.
    let only_holes_are_left = state
        .enemies
        .iter()
        .all(|enemy| enemy.behaviour(level) == Behaviour::BlackHole);
    let mut enemies = state.enemies.iter();
    let are_all_hidden = enemies.all(|enemy| !state.walls.is_clear(at, enemy.at));
    if (only_holes_are_left || are_all_hidden) && !level.waves.is_empty() {
        nearest(state.enemies.iter().map(|enemy| enemy.at), at)
    } else {
        None
    }
}

/// Returns where the bot wants to go and how strongly: to an objective, a pickup, or else its
/// post near the centre. It leaves a pickup to a ship that is nearer.
fn lure(state: &NeonShooter, level: &Level, seat: usize, at: Vec2) -> (Vec2, f32) {
    if let Some(point) = objective(state, level, at) {
        return (point, OBJECTIVE_PULL);
    }
    let pickups = state.pickups.iter().map(|pickup| pickup.at);
    let own = pickups.filter(|&pickup| state.nearest_seat(pickup) == seat);
    let post = level.start + (state.ships[seat].home - level.start) * POST_SPREAD;
    (nearest(own, at).unwrap_or(post), PICKUP_PULL)
}

fn lane_threats(lane: &Lane, at: Vec2) -> impl Iterator<Item = Threat> {
    let [pivot, end] = lane.line.ends;
    let step = (end - pivot).normalize_or_zero() * LANE_THREAT_SPACING;
    (-LANE_THREATS_A_SIDE..=LANE_THREATS_A_SIDE).map(move |index| {
        let at = lane.line.nearest_to(at + step * index as f32);
        let turn = if lane.is_deadly { lane.turn } else { 0.0 };
        Threat {
            at,
            velocity: (at - pivot).perp() * turn,
            reach: lane.line.radius + SHIP_RADIUS + SAFETY_MARGIN,
            homing: false,
        }
    })
}

fn surroundings(state: &NeonShooter, level: &Level, seat: usize, at: Vec2) -> Surroundings {
    let mut threats = Vec::new();
    let nearby = state
        .enemies
        .iter()
        .filter(|enemy| enemy.at.distance(at) < NOTICE_DISTANCE);
    for enemy in nearby {
        let behaviour = enemy.behaviour(level);
        let margin = if behaviour == Behaviour::BlackHole {
            BLACK_HOLE_MARGIN
        } else {
            SAFETY_MARGIN
        };
        let velocity = if enemy.phase == ChargePhase::WindingUp {
            enemy.facing * EXPECTED_CHARGE_SPEED
        } else {
            enemy.at - enemy.was
        };
        let homing = matches!(
            behaviour,
            Behaviour::Seek | Behaviour::Dodge | Behaviour::Split
        );
        for body in enemy.dangers(level) {
            threats.push(Threat {
                at: body.centre,
                velocity,
                reach: body.radius + SHIP_RADIUS + margin,
                homing,
            });
        }
    }
    for shot in &state.shots {
        threats.push(Threat {
            at: shot.at,
            velocity: shot.velocity,
            reach: SHOT_RADIUS + SHIP_RADIUS + SAFETY_MARGIN,
            homing: false,
        });
    }
    for blast in &state.blasts {
        threats.push(Threat {
            at: blast.area.centre,
            velocity: Vec2::ZERO,
            reach: blast.area.radius + SHIP_RADIUS + SAFETY_MARGIN,
            homing: false,
        });
    }
    for lane in state.lanes(level) {
        threats.extend(lane_threats(&lane, at));
    }
    let (mut lure, pull) = lure(state, level, seat, at);
    if !state.walls.is_clear(at, lure) {
        let waypoint = state.routes[seat].waypoint(at, lure, &state.walls);
        lure = at + (waypoint - at).normalize_or_zero() * WAYPOINT_OVERSHOOT;
    }
    let mut enemies = state.enemies.iter();
    let is_calm = enemies.all(|enemy| enemy.pattern.stance == Stance::Roaming);
    let comfort = if state.shots.is_empty() && is_calm && pull == PICKUP_PULL {
        WIDE_COMFORT
    } else {
        TIGHT_COMFORT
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
