//! NeonShooter's rules: the state, and the order of a tick.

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
mod ship;
mod spawner;
mod stars;
mod steering;
mod team;
#[cfg(test)]
mod tests;
mod walls;
mod zones;

pub use bosses::{FAN_RADIANS, Stance};
pub use bullets::{BULLET_RADIUS, Bullet};
pub use enemies::{Enemy, TAIL_RADIUS};
pub use events::Event;
pub use hazards::{SHOT_RADIUS, Shot};
pub use input::Input;
pub use level::{AttackKind, Behaviour, BossLook, Colors, DroneBehaviour, Level, Shape};
pub use rewards::PickupKind;
pub use ship::Ship;
pub use steering::ChargePhase;
pub use team::Team;
pub use walls::Walls;

use crate::engine::collision::Circle;
use crate::engine::rng::Rng;
use crate::run::{
    Bot, Chart, NamedEvent, Rules, Run, RunStatus, SeatStatus, Setup, Skill, StarGoal, Teamplay,
};
use ship::{SHIP_RADIUS, WALL_MARGIN};

#[derive(Clone, Debug, PartialEq)]
pub struct NeonShooter {
    /// One for each seat. While none is flying, nothing moves.
    pub ships: Vec<Ship>,
    pub teams: Vec<Team>,
    pub walls: Walls,
    /// The ways to each ship.
    routes: Vec<routes::Routes>,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    pub shots: Vec<Shot>,
    pub blasts: Vec<bosses::Blast>,
    pub pickups: Vec<rewards::Pickup>,
    pub zones: Vec<zones::Zone>,
    pub deaths: u32,
    pub bombs_used: u32,
    script: script::WaveScript,
    /// Enemies waiting for room in the arena, next to spawn first.
    spawn_queue: Vec<spawner::QueuedSpawn>,
    ticks_alive: u32,
    ticks_played: u32,
    no_damage: bool,
}

impl NeonShooter {
    fn is_ship_hit(&self, level: &Level, seat: usize) -> bool {
        let ship = &self.ships[seat];
        if self.no_damage || ship.shield.is_running() {
            return false;
        }
        self.is_deadly(level, ship.hitbox())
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
            for (routes, ship) in self.routes.iter_mut().zip(&self.ships) {
                *routes = routes::Routes::to(ship.at, level.arena, &self.walls);
            }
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

    /// When the last ship that was flying is lost.
    fn clear_arena(&mut self, level: &Level, rng: &mut Rng) {
        self.clear_enemies(level, rng);
        self.bullets.clear();
        self.shots.clear();
        self.blasts.clear();
        self.pickups.clear();
        self.script.restart_waves(level, &self.enemies);
        self.ticks_alive = 0;
    }
}

impl Rules for NeonShooter {
    const REVISION: u32 = 1;
    const TEAMPLAY: Teamplay = Teamplay::Shared { has_duel: true };
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        let walls = Walls::at(level, 0);
        let new_ship = |seat| Ship::new(level, &walls, setup, seat);
        let teams = if setup.duel {
            vec![Team::new(level, 1); setup.players]
        } else {
            vec![Team::new(level, setup.players)]
        };
        Self {
            ships: (0..setup.players).map(new_ship).collect(),
            teams,
            walls,
            routes: vec![routes::Routes::default(); setup.players],
            enemies: Vec::new(),
            bullets: Vec::new(),
            shots: Vec::new(),
            blasts: Vec::new(),
            pickups: Vec::new(),
            zones: Vec::new(),
            deaths: 0,
            bombs_used: 0,
            script: script::WaveScript::new(level),
            spawn_queue: Vec::new(),
            ticks_alive: 0,
            ticks_played: 0,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, inputs: &[Input], rng: &mut Rng, events: &mut Vec<Event>) {
        let flying = self.flying_seats();
        let mut bombers = flying.clone();
        bombers.retain(|&seat| inputs[seat].bomb && !self.ships[seat].bomb_was_down);
        for (ship, input) in self.ships.iter_mut().zip(inputs) {
            ship.bomb_was_down = input.bomb;
        }
        self.ticks_played += 1;
        self.update_walls(level);
        self.respawn_ships(events);
        if flying.is_empty() {
            return;
        }
        for team in &mut self.teams {
            team.decay_multiplier(level);
        }
        let wells = self.wells(level);
        for &seat in &flying {
            let ship = &mut self.ships[seat];
            let gravity = hazards::pull(level, &wells, ship.at);
            ship.fly(level, &self.walls, inputs[seat].heading, gravity);
        }
        self.update_zones(level, rng, events);
        self.move_enemies(level, &wells, rng, events);
        self.move_shots();
        self.burn_fuses(events);
        self.move_bullets(level, &wells, events);
        for &seat in &flying {
            let aim = inputs[seat].firing_toward(self.ships[seat].facing);
            self.update_drone(level, seat, aim, events);
            self.cross_gates(level, seat, events);
        }
        self.feed_black_holes(level, events);
        // Two who panic on the same tick spend one bomb.
        if let Some(&seat) = bombers.iter().find(|&&seat| self.team_of(seat).bombs > 0) {
            self.bomb(level, seat, events);
        }
        self.enemies.retain(|enemy| enemy.health > 0);
        self.update_pickups(level, events);
        // Firing comes after bullets move, so each is on screen for a frame before it can hit.
        for &seat in &flying {
            if let Some(aim) = inputs[seat].firing_toward(self.ships[seat].facing)
                && self.can_fire(level, seat)
            {
                self.fire(level, seat, aim, rng, events);
            }
        }
        for &seat in &flying {
            if self.is_ship_hit(level, seat) {
                self.lose_ship(level, seat, events);
            }
        }
        if self.ships.iter().any(Ship::is_flying) {
            self.spawn_queued(level, rng, events);
            self.spawn_by_chance(level, rng, events);
            self.update_waves(level, rng, events);
        } else {
            self.clear_arena(level, rng);
        }
    }

    fn status(&self, _: &Level) -> RunStatus {
        let life = self.teams.iter().map(Team::life).fold(0.0, f32::max);
        let scores = self.teams.iter().map(|team| team.score);
        RunStatus::new(scores.max().unwrap_or(0), self.ships[0].at, life)
    }

    fn seat_status(&self, seat: usize) -> SeatStatus {
        let ship = &self.ships[seat];
        SeatStatus {
            score: ship.score,
            at: Some(ship.at),
            is_out: ship.is_out,
            ..SeatStatus::default()
        }
    }

    fn name_event<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.named(level)
    }

    fn step_nanoseconds(&self) -> u32 {
        5000 + 300 * (self.enemies.len() + self.bullets.len() + self.shots.len()) as u32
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
