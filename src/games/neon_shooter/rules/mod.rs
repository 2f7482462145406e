//! NeonShooter's rules: the ship, and the order of a tick.

mod bosses;
mod bot;
mod bullets;
mod drone;
mod enemies;
mod events;
mod hazards;
mod input;
mod level;
mod rewards;
mod routes;
mod script;
mod spawner;
mod stars;
mod steering;
#[cfg(test)]
mod tests;
mod walls;
mod zones;

pub use bosses::{FAN_RADIANS, Stance};
pub use bullets::{BULLET_RADIUS, Bullet};
pub use enemies::{Enemy, TAIL_RADIUS};
pub use events::Event;
pub use hazards::SHOT_RADIUS;
pub use input::Input;
pub use level::{AttackKind, Behaviour, BossLook, Colors, DroneBehaviour, Level, Shape};
pub use rewards::PickupKind;
pub use steering::ChargePhase;
pub use walls::Walls;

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
        let at = level.start;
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

    fn fly(&mut self, level: &Level, walls: &Walls, heading: Heading, pull: Vec2) {
        self.was = self.at;
        let motion = heading.vector() * per_tick(level.tuning.ship_speed);
        self.at = walls.slide(self.at, self.at + motion + pull, WALL_MARGIN);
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
    pub drone: Option<drone::Drone>,
    pub walls: Walls,
    routes: routes::Routes,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    /// The bullets that enemies have fired.
    pub shots: Vec<Bullet>,
    pub blasts: Vec<bosses::Blast>,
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
    /// While it runs nothing moves, and the ship waits at its start.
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
        self.is_deadly(level, self.ship.hitbox())
    }

    fn is_deadly(&self, level: &Level, area: Circle) -> bool {
        let mut blasts = self.blasts.iter().filter(|blast| !blast.fuse.is_running());
        let mut lasers = self.lanes(level).into_iter().filter(|lane| lane.is_deadly);
        self.dangers(level).any(|danger| danger.overlaps(area))
            || blasts.any(|blast| blast.area.overlaps(area))
            || lasers.any(|laser| laser.line.overlaps(area))
    }

    fn update_walls(&mut self, level: &Level) {
        if level.walls.iter().any(|wall| wall.moves()) {
            self.walls = Walls::at(level, self.ticks_played);
        }
        if self.walls.has_cover() && self.ticks_played % routes::TICKS_BETWEEN_SEARCHES == 1 {
            self.routes = routes::Routes::to(self.ship.at, level.arena, &self.walls);
        }
    }

    /// The hitbox of every body and shot that kills the ship on contact.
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

    fn lose_a_life(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        events.push(Event::Died(self.ship.at));
        self.clear_enemies(level, rng);
        self.bullets.clear();
        self.shots.clear();
        self.blasts.clear();
        self.pickups.clear();
        self.script.restart_waves(level, &self.enemies);
        self.ship = Ship {
            shield: Timer::new(ticks(level.tuning.shield_time)),
            ..Ship::new(level)
        };
        if let Some(drone) = &mut self.drone {
            drone.at = level.start;
            drone.was = level.start;
        }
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
            drone: drone::Drone::chosen(level, &setup.loadout),
            walls: Walls::at(level, 0),
            routes: routes::Routes::default(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            shots: Vec::new(),
            blasts: Vec::new(),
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
        self.update_walls(level);
        if self.respawn.is_running() {
            if self.respawn.tick() {
                events.push(Event::Respawned(self.ship.at));
            }
            return;
        }
        self.decay_multiplier(level);
        let wells = self.wells(level);
        let gravity = hazards::pull(level, &wells, self.ship.at);
        self.ship.fly(level, &self.walls, input.heading, gravity);
        self.update_zones(level, rng, events);
        self.move_enemies(level, &wells, rng, events);
        self.move_shots();
        self.burn_fuses(events);
        self.move_bullets(level, &wells, events);
        let aim = input.aim_vector().unwrap_or(self.ship.facing);
        self.update_drone(level, input.fire.then_some(aim), events);
        self.cross_gates(level, events);
        self.feed_black_holes(level, events);
        if bomb_pressed {
            self.bomb(level, events);
        }
        self.enemies.retain(|enemy| enemy.health > 0);
        self.update_pickups(level, events);
        // Firing comes after bullets move, so each is on screen for a frame before it can hit.
        if input.fire && self.can_fire(level) {
            self.fire(level, aim, rng, events);
        }
        if self.is_ship_hit(level) {
            self.lose_a_life(level, rng, events);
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
