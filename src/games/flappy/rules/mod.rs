//! Flappy Bird's rules. The bird keeps its place on the screen, and the pipes come to it.

mod bot;
mod level;
#[cfg(test)]
mod tests;

pub use level::Level;

use crate::engine::action::{Action, Actions};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::rng::Rng;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::{self, Bot, Chart, Fact, Rules, Setup, Skill, Status};

pub const BIRD_X: f32 = 240.0;

const FLAP: EventKind = EventKind::counted("flap", "Flap", "once", "times");
const PIPE_PASSED: EventKind = EventKind::counted("pipe_passed", "Pass", "a pipe", "pipes");
const COLLECT: EventKind = EventKind::counted("collect", "Collect", "a coin", "coins");
const EVENTS: &[EventKind] = &[FLAP, PIPE_PASSED, COLLECT];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Whether the flap key is down. Only the press flaps.
    pub flap: bool,
}

impl run::Input for Input {
    fn to_bytes(self) -> [u8; 4] {
        [self.flap.into(), 0, 0, 0]
    }

    fn from_bytes(bytes: [u8; 4]) -> Self {
        Self { flap: bytes[0] & 1 != 0 }
    }

    fn holding(actions: Actions) -> Self {
        Self { flap: actions.has(Action::Flap) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Flapped(Vec2),
    Passed(Vec2),
    Crashed(Vec2),
}

/// A pair of pipes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    /// The middle of the gap.
    pub at: Vec2,
    pub passed: bool,
}

impl Gate {
    /// The upper pipe and the lower.
    pub fn pipes(&self, level: &Level) -> [Rect; 2] {
        let left = self.at.x - level.pipe_width / 2.0;
        let (top, bottom) = (self.at.y - level.gap / 2.0, self.at.y + level.gap / 2.0);
        [
            rect(left, 0.0, level.pipe_width, top),
            rect(left, bottom, level.pipe_width, level.ground_y - bottom),
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flappy {
    pub bird_y: f32,
    pub bird_was_y: f32,
    /// Pixels a tick, downward.
    pub fall_speed: f32,
    /// From left to right.
    pub gates: Vec<Gate>,
    /// Ticks since the first flap. Until then the bird hovers.
    pub ticks_flown: u32,
    pub score: u32,
    pub alive: bool,
    flap_was_down: bool,
    no_damage: bool,
}

impl Flappy {
    pub fn bird(&self) -> Vec2 {
        vec2(BIRD_X, self.bird_y)
    }

    pub fn hitbox(&self, level: &Level) -> Rect {
        Rect::centred(self.bird(), level.bird_size)
    }

    fn move_gates(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        for gate in &mut self.gates {
            gate.at.x -= level.scroll_speed;
            if !gate.passed && gate.at.x <= BIRD_X {
                gate.passed = true;
                self.score += 1;
                events.push(Event::Passed(gate.at));
            }
        }
        // Each is placed just before it comes into view, so the state holds nothing a player cannot see.
        loop {
            let (x, last_y) = match self.gates.last() {
                Some(last) if last.at.x + level.pipe_spacing > SCREEN.x + level.pipe_width => break,
                Some(last) => (last.at.x + level.pipe_spacing, last.at.y),
                None => (BIRD_X + level.first_pipe_distance, level.ground_y / 2.0),
            };
            let (highest, lowest) = level.gap_range;
            let y = rng.between(highest.max(last_y - level.gap_shift), lowest.min(last_y + level.gap_shift));
            self.gates.push(Gate { at: vec2(x, y), passed: false });
        }
        if self.gates.len() > 1 && self.gates[0].at.x < -level.pipe_width {
            self.gates.remove(0);
        }
    }

    fn collide(&mut self, level: &Level, events: &mut Vec<Event>) {
        let bird = self.hitbox(level);
        let out_of_sky = bird.min.y <= 0.0 || bird.max.y >= level.ground_y;
        let in_pipe =
            self.gates.iter().flat_map(|gate| gate.pipes(level)).any(|pipe| boxes_overlap(bird, pipe));
        if out_of_sky {
            let half_height = level.bird_size.y / 2.0;
            self.bird_y = self.bird_y.clamp(half_height, level.ground_y - half_height);
            self.fall_speed = 0.0;
        }
        if (out_of_sky || in_pipe) && !self.no_damage {
            self.alive = false;
            events.push(Event::Crashed(self.bird()));
        }
    }
}

impl Rules for Flappy {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            bird_y: level.ground_y / 2.0,
            bird_was_y: level.ground_y / 2.0,
            fall_speed: 0.0,
            gates: Vec::new(),
            ticks_flown: 0,
            score: 0,
            alive: true,
            flap_was_down: false,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        let flapped = input.flap && !self.flap_was_down;
        self.flap_was_down = input.flap;
        if flapped {
            self.fall_speed = -level.flap_speed;
            events.push(Event::Flapped(self.bird()));
        } else if self.ticks_flown == 0 {
            return;
        }
        self.ticks_flown += 1;
        self.bird_was_y = self.bird_y;
        self.bird_y += self.fall_speed;
        self.fall_speed += level.gravity;
        self.move_gates(level, rng, events);
        self.collide(level, events);
    }

    fn status(&self, _: &Level) -> Status {
        Status::new(self.score, self.bird(), self.alive.into())
    }

    fn fact<'a>(event: &Event, _: &'a Level) -> Fact<'a> {
        match *event {
            Event::Flapped(at) => Fact::of_player(FLAP, at),
            Event::Passed(at) => Fact::of_player(PIPE_PASSED, at),
            Event::Crashed(at) => Fact::of_player(PLAYER_DIE, at),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Survival
    }
}
