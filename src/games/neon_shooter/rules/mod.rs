//! NeonShooter's rules: the ship, and the order of a tick.

mod bot;
mod bullets;
mod enemies;
mod events;
mod hazards;
mod input;
mod level;
mod rewards;
mod script;
mod spawner;
mod stars;
mod steering;
#[cfg(test)]
mod tests;
mod zones;

pub use bullets::{BULLET_RADIUS, Bullet};
pub use enemies::{Enemy, TAIL_RADIUS};
pub use events::Event;
pub use hazards::SHOT_RADIUS;
pub use input::Input;
pub use level::{Behaviour, Level};
pub use rewards::PickupKind;
pub use steering::ChargePhase;

use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};
use crate::run::{Bot, Chart, NamedEvent, Rules, Run, RunStatus, Setup, Skill, StarGoal};

const SHIP_RADIUS: f32 = 10.0;
/// How near the ship's centre can get to a wall.
const WALL_MARGIN: f32 = SHIP_RADIUS * 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub at: Vec2,
    /// The position on the previous tick.
    pub was: Vec2,
    pub facing: Vec2,
    /// While it runs, nothing hurts the ship.
    pub shield: Timer,
    reload: Timer,
}

impl Ship {
    fn new(level: &Level) -> Self {
        let at = level.arena.centre();
        Self {
            at,
            was: at,
            facing: Vec2::X,
            shield: Timer::default(),
            reload: Timer::default(),
        }
    }

    fn bounds(level: &Level) -> Rect {
        level.arena.grown(-WALL_MARGIN, -WALL_MARGIN)
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, SHIP_RADIUS)
    }

    fn fly(&mut self, level: &Level, heading: Heading, pull: Vec2) {
        self.was = self.at;
        let motion = heading.vector() * per_tick(level.tuning.ship_speed);
        self.at = Self::bounds(level).nearest_to(self.at + motion + pull);
        if heading != Heading::STILL {
            self.facing = heading.vector();
        }
        self.reload.tick();
        self.shield.tick();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NeonShooter {
    pub ship: Ship,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    /// The bullets that enemies have fired.
    pub shots: Vec<Bullet>,
    pub pickups: Vec<rewards::Pickup>,
    pub zones: Vec<zones::Zone>,
    /// The lives left. `None` if they are unlimited.
    pub lives: Option<u32>,
    pub deaths: u32,
    pub bombs: u32,
    pub bombs_used: u32,
    /// How many times the gun has been upgraded.
    pub gun: u32,
    pub score: u32,
    pub multiplier: u32,
    pub multiplier_timer: Timer,
    /// While it runs the arena is empty, and the ship waits in the centre.
    pub respawn: Timer,
    script: script::WaveScript,
    /// Enemies waiting for room in the arena, next to spawn first.
    spawn_queue: Vec<spawner::QueuedSpawn>,
    kills: u32,
    ticks_alive: u32,
    ticks_played: u32,
    bomb_was_down: bool,
    no_damage: bool,
}

impl NeonShooter {
    fn is_ship_hit(&self, level: &Level) -> bool {
        if self.no_damage || self.ship.shield.is_running() {
            return false;
        }
        let hitbox = self.ship.hitbox();
        self.dangers(level).any(|danger| danger.overlaps(hitbox))
    }

    /// The hitbox of everything that kills the ship on contact.
    pub fn dangers<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Circle> + 'a {
        let bodies = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_formed())
            .flat_map(|enemy| enemy.dangers(level));
        let shots = self
            .shots
            .iter()
            .map(|shot| Circle::new(shot.at, SHOT_RADIUS));
        bodies.chain(shots)
    }

    fn lose_a_life(&mut self, level: &Level, events: &mut Vec<Event>) {
        events.push(Event::Died(self.ship.at));
        self.enemies.clear();
        self.spawn_queue.clear();
        self.bullets.clear();
        self.shots.clear();
        self.pickups.clear();
        self.script.restart_wave(level);
        self.ship = Ship {
            shield: Timer::new(ticks(level.tuning.shield_time)),
            ..Ship::new(level)
        };
        if let Some(lives) = &mut self.lives {
            *lives -= 1;
        }
        self.deaths += 1;
        self.multiplier = 1;
        self.multiplier_timer = Timer::default();
        self.ticks_alive = 0;
        self.gun = self.gun.saturating_sub(1);
        self.respawn = Timer::new(ticks(level.tuning.respawn_time));
    }
}

impl Rules for NeonShooter {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            ship: Ship::new(level),
            enemies: Vec::new(),
            bullets: Vec::new(),
            shots: Vec::new(),
            pickups: Vec::new(),
            zones: Vec::new(),
            lives: (level.tuning.lives > 0).then_some(level.tuning.lives),
            deaths: 0,
            bombs: level.tuning.bombs,
            bombs_used: 0,
            gun: 0,
            score: 0,
            multiplier: 1,
            multiplier_timer: Timer::default(),
            respawn: Timer::default(),
            script: script::WaveScript::new(level),
            spawn_queue: Vec::new(),
            kills: 0,
            ticks_alive: 0,
            ticks_played: 0,
            bomb_was_down: false,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        let bomb_pressed = input.bomb && !self.bomb_was_down;
        self.bomb_was_down = input.bomb;
        self.ticks_played += 1;
        if self.respawn.is_running() {
            if self.respawn.tick() {
                events.push(Event::Respawned(self.ship.at));
            }
            return;
        }
        self.decay_multiplier(level);
        let wells = self.wells(level);
        let gravity = hazards::pull(level, &wells, self.ship.at);
        self.ship.fly(level, input.heading, gravity);
        self.update_zones(level, rng, events);
        self.move_enemies(level, &wells, rng, events);
        self.move_shots(level);
        self.move_bullets(level, &wells, events);
        self.cross_gates(level, events);
        self.feed_black_holes(level, events);
        if bomb_pressed {
            self.bomb(level, events);
        }
        self.enemies.retain(|enemy| enemy.health > 0);
        self.update_pickups(level, events);
        // Firing comes after bullets move, so each is on screen for a frame before it can hit.
        if input.fire && self.can_fire(level) {
            let aim = input.aim_vector().unwrap_or(self.ship.facing);
            self.fire(level, aim, rng, events);
        }
        if self.is_ship_hit(level) {
            self.lose_a_life(level, events);
        } else {
            self.spawn_queued(level, rng, events);
            self.spawn_by_chance(level, rng, events);
            self.update_waves(level, rng, events);
        }
    }

    fn status(&self, level: &Level) -> RunStatus {
        let life = match self.lives {
            Some(lives) => (lives as f32 / level.tuning.lives as f32).min(1.0),
            None => 1.0,
        };
        RunStatus::new(self.score, self.ship.at, life)
    }

    fn name_event<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.named(level)
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn star_goals(run: &Run<Self>) -> Vec<StarGoal> {
        stars::goals(run)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Health
    }
}
