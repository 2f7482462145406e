//! An enemy's state and hitboxes, and the movement of all enemies.

use super::bosses::Pattern;
use super::hazards::{GravityWell, pull};
use super::{Behaviour, ChargePhase, Event, Level, NeonShooter};
use crate::engine::collision::{Circle, Grid};
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};

pub const TAIL_RADIUS: f32 = 8.0;
const TAIL_SEGMENTS: usize = 9;
const TAIL_SPACING: f32 = 15.0;
const GATE_END_RADIUS: f32 = 7.0;
/// The fraction by which each swallowed enemy grows a black hole's radius, up to double.
const GROWTH_PER_MEAL: f32 = 0.06;
/// How hard overlapping enemies push each other, in pixels a tick².
const SEPARATION_PUSH: f32 = 0.5;
const SWARM_DRAG: f32 = 0.975;
/// The cosine of the angle that a charger's shield covers on each side of its facing.
const SHIELD_ARC: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: usize,
    pub at: Vec2,
    /// The position on the previous tick.
    pub was: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: u32,
    pub max_health: u32,
    /// While this runs, the enemy is still forming: it neither moves nor hurts.
    pub warm_up: Timer,
    /// Ticks since it formed, or since a charger's phase began.
    pub age: u32,
    pub phase: ChargePhase,
    pub pattern: Pattern,
    /// How many enemies a black hole has swallowed.
    pub meals: u32,
    /// The scripted wave that this enemy belongs to, which is not cleared while it lives.
    pub wave: Option<usize>,
    tail: [Vec2; TAIL_SEGMENTS],
}

impl Enemy {
    pub fn new(level: &Level, kind: usize, at: Vec2, facing: Vec2) -> Self {
        Self {
            kind,
            at,
            was: at,
            velocity: Vec2::ZERO,
            facing,
            health: level.enemies[kind].health,
            max_health: level.enemies[kind].health,
            warm_up: Timer::new(ticks(level.tuning.warm_up_time)),
            age: 0,
            phase: ChargePhase::Stalking,
            pattern: Pattern::default(),
            meals: 0,
            wave: None,
            tail: [at; TAIL_SEGMENTS],
        }
    }

    /// Puts it somewhere else, with no trail.
    pub(super) fn place(&mut self, at: Vec2) {
        self.at = at;
        self.was = at;
        self.tail = [at; TAIL_SEGMENTS];
    }

    pub fn behaviour(&self, level: &Level) -> Behaviour {
        level.enemies[self.kind].behaviour
    }

    pub fn is_formed(&self) -> bool {
        !self.warm_up.is_running()
    }

    pub fn hitbox(&self, level: &Level) -> Circle {
        let growth = (1.0 + GROWTH_PER_MEAL * self.meals as f32).min(2.0);
        Circle::new(self.at, level.enemies[self.kind].radius * growth)
    }

    /// The centres of a snake's tail segments. Empty for any other enemy.
    pub fn tail(&self, level: &Level) -> &[Vec2] {
        if self.behaviour(level) == Behaviour::Snake {
            &self.tail
        } else {
            &[]
        }
    }

    pub fn gate_ends(&self, level: &Level) -> Option<[Vec2; 2]> {
        let half = self.facing.perp() * level.enemies[self.kind].radius;
        (self.behaviour(level) == Behaviour::Gate).then(|| [self.at - half, self.at + half])
    }

    /// The parts that kill at a touch: its body and any tail, or the ends of a gate.
    pub fn dangers(&self, level: &Level) -> impl Iterator<Item = Circle> {
        let ends = self.gate_ends(level);
        let tail = self
            .tail(level)
            .iter()
            .map(|&at| Circle::new(at, TAIL_RADIUS));
        let body = ends.is_none().then(|| self.hitbox(level));
        let ends = ends
            .into_iter()
            .flatten()
            .map(|at| Circle::new(at, GATE_END_RADIUS));
        body.into_iter().chain(tail).chain(ends)
    }

    pub fn is_shielded(&self, level: &Level) -> bool {
        self.behaviour(level) == Behaviour::Charge && self.phase != ChargePhase::Recovering
    }

    /// Whether a bullet flying in `direction` would hit this enemy's shield.
    pub fn deflects(&self, level: &Level, direction: Vec2) -> bool {
        self.is_shielded(level) && direction.normalize_or_zero().dot(self.facing) < -SHIELD_ARC
    }

    /// Whether black holes and other enemies can move it.
    pub(super) fn is_pushable(&self, level: &Level) -> bool {
        !matches!(
            self.behaviour(level),
            Behaviour::BlackHole | Behaviour::Boss | Behaviour::Gate | Behaviour::Rocket
        )
    }

    fn drag_tail(&mut self) {
        let mut ahead = self.at;
        for segment in &mut self.tail {
            *segment = ahead + (*segment - ahead).clamp_length_max(TAIL_SPACING);
            ahead = *segment;
        }
    }
}

impl NeonShooter {
    pub(super) fn move_enemies(
        &mut self,
        level: &Level,
        wells: &[GravityWell],
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        self.separate_enemies(level);
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            let behaviour = enemy.behaviour(level);
            let radius = level.enemies[enemy.kind].radius;
            enemy.was = enemy.at;
            if enemy.is_formed() && behaviour != Behaviour::BlackHole {
                enemy.age += 1;
                let thrust = self.steer(level, &mut enemy, rng, events);
                let gravity = if enemy.is_pushable(level) {
                    pull(level, wells, enemy.at)
                } else {
                    Vec2::ZERO
                };
                enemy.velocity += thrust + gravity;
                let wanted = self.outside_zones(Circle::new(enemy.at + enemy.velocity, radius));
                enemy.at = self.walls.slide(enemy.at, wanted, radius);
                enemy.velocity *= if behaviour == Behaviour::Swarm {
                    SWARM_DRAG
                } else {
                    level.tuning.enemy_drag
                };
            } else {
                // A wall that moves must not swallow it.
                enemy.at = self.walls.free_spot(enemy.at, radius);
                enemy.warm_up.tick();
                enemy.velocity = Vec2::ZERO;
            }
            if behaviour == Behaviour::Snake {
                enemy.drag_tail();
            }
            self.enemies[index] = enemy;
        }
    }

    fn separate_enemies(&mut self, level: &Level) {
        let body = |enemy: &Enemy| {
            if enemy.behaviour(level) == Behaviour::Gate {
                Circle::new(enemy.at, 1.0)
            } else {
                enemy.hitbox(level)
            }
        };
        let reach = self
            .enemies
            .iter()
            .map(|enemy| body(enemy).radius)
            .fold(1.0, f32::max)
            * 2.0;
        let grid = Grid::new(self.enemies.iter().map(|enemy| enemy.at), reach);
        grid.for_each_pair(|a, b| {
            let first = body(&self.enemies[a]);
            let second = body(&self.enemies[b]);
            if !first.overlaps(second) {
                return;
            }
            let apart = (first.centre - second.centre)
                .try_normalize()
                .unwrap_or(Vec2::X);
            let push = apart * SEPARATION_PUSH;
            for (index, push) in [(a, push), (b, -push)] {
                if self.enemies[index].is_pushable(level) {
                    self.enemies[index].velocity += push;
                }
            }
        });
    }
}
