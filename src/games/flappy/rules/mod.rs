//! Flappy Bird's rules. The bird keeps its place on the screen, and the pipes come to it.

mod bot;
mod gates;
mod level;
mod review;
mod stars;
#[cfg(test)]
mod tests;

pub use gates::Gate;
pub use level::Level;

use crate::engine::action::{Action, Actions};
use crate::engine::collision::{Circle, boxes_overlap};
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::message::key;
use crate::engine::rng::Rng;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::{
    self, Bot, Chart, NamedEvent, Outcome, RecordedInput, Rules, Run, RunStatus, Setup, Skill,
    StarGoal,
};

pub const BIRD_X: f32 = 240.0;
pub const MEDAL_SCORES: [u32; 4] = [10, 20, 30, 40];
const COIN_RADIUS: f32 = 16.0;
/// Passing a pipe closer than this, in pixels, is a near miss.
const NEAR_MISS: f32 = 6.0;
const POINTS_PER_COIN: u32 = 3;

const FLAP: EventKind = EventKind::counted("flap", key!("goal-flappy-flap"));
const PIPE_PASSED: EventKind = EventKind::counted("pipe_passed", key!("goal-flappy-pipe-passed"));
const COLLECT: EventKind = EventKind::counted("collect", key!("goal-flappy-collect"));
const GRAZE: EventKind = EventKind::cue("near_miss");
const FLIP: EventKind = EventKind::cue("flip");
const GUST: EventKind = EventKind::cue("gust");
const MEDAL: EventKind = EventKind::cue("medal");
const FINISH: EventKind = EventKind::cue("finish");
const EVENTS: &[EventKind] = &[FLAP, PIPE_PASSED, COLLECT, GRAZE, FLIP, GUST, MEDAL, FINISH];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Whether the flap key is down. Only the press flaps.
    pub flap: bool,
}

impl run::Input for Input {
    fn to_bytes(self) -> RecordedInput {
        [self.flap.into(), 0, 0, 0]
    }

    fn from_bytes(bytes: RecordedInput) -> Self {
        Self {
            flap: bytes[0] & 1 != 0,
        }
    }

    fn holding(actions: Actions) -> Self {
        Self {
            flap: actions.has(Action::Flap),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Flapped(Vec2),
    Passed(Vec2),
    Collected(Vec2),
    Grazed(Vec2),
    Flipped(Vec2),
    Gusted,
    /// Holds an index into `MEDAL_SCORES`.
    Medalled(usize),
    Finished(Vec2),
    Crashed(Vec2),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flappy {
    pub bird_y: f32,
    /// The bird's y on the previous tick.
    pub bird_was_y: f32,
    /// Pixels a tick, downward.
    pub fall_speed: f32,
    /// 1 while gravity pulls down, and -1 while it pulls up.
    pub down: f32,
    /// The pairs of pipes, from left to right.
    pub gates: Vec<Gate>,
    /// Ticks since the first flap. Until then the bird hovers.
    pub ticks_flown: u32,
    pub score: u32,
    pub coins: u32,
    pub alive: bool,
    gates_made: u32,
    /// How many pairs have been generated since gravity flipped. 0 while it is normal.
    flipped_for: u32,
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

    /// The downward acceleration of the wind at the bird, in pixels a tick².
    fn wind(&self) -> f32 {
        self.gates
            .iter()
            .find(|gate| !gate.passed)
            .map_or(0.0, |gate| gate.wind)
    }

    /// Adds each gate just before its run-up comes into view, so that the state holds little that a
    /// player cannot see.
    fn add_gates(&mut self, level: &Level, rng: &mut Rng) {
        loop {
            let last = self
                .gates
                .last()
                .map_or(vec2(BIRD_X, level.ground_y / 2.0), |gate| gate.at);
            if last.x > SCREEN.x {
                break;
            }
            let mut gate = if level.course.is_empty() {
                Gate::generated(level, self.gates_made, last.y, &mut self.flipped_for, rng)
            } else if let Some(&gate) = level.course.get(self.gates_made as usize) {
                gate
            } else {
                break;
            };
            if self.gates_made == 0 && level.course.is_empty() {
                gate.run_up = level.first_pipe_distance;
            }
            gate.at.x = last.x + gate.run_up;
            self.gates.push(gate);
            self.gates_made += 1;
        }
        if self.gates.len() > 1 && self.gates[0].at.x < -level.pipe_width {
            self.gates.remove(0);
        }
    }

    fn move_gates(&mut self, level: &Level, events: &mut Vec<Event>) {
        let bird = self.hitbox(level);
        let wind_before = self.wind();
        for gate in &mut self.gates {
            gate.at.x -= level.scroll_speed;
            if let Some(at) = gate.coin_at()
                && Circle::new(at, COIN_RADIUS).overlaps_box(bird)
            {
                gate.coin = None;
                self.coins += 1;
                events.push(Event::Collected(at));
            }
            if gate.flips && gate.halfway() <= BIRD_X {
                // The bird's speed is reset, so that the flip never flings it.
                gate.flips = false;
                self.down = -self.down;
                self.fall_speed = 0.0;
                events.push(Event::Flipped(bird.centre()));
            }
            if !gate.passed && gate.at.x <= BIRD_X {
                gate.passed = true;
                self.score += 1;
                events.push(Event::Passed(gate.at));
                if level.course.is_empty()
                    && let Some(medal) = MEDAL_SCORES.iter().position(|&score| score == self.score)
                {
                    events.push(Event::Medalled(medal));
                }
                if self.score as usize == level.course.len() {
                    events.push(Event::Finished(bird.centre()));
                }
            }
        }
        if wind_before == 0.0 && self.wind() != 0.0 {
            events.push(Event::Gusted);
        }
    }

    fn collide(&mut self, level: &Level, events: &mut Vec<Event>) {
        let bird = self.hitbox(level);
        let mut in_pipe = false;
        for gate in &mut self.gates {
            let is_near = (gate.at.x - BIRD_X).abs() < level.pipe_width + level.bird_size.x;
            if !is_near {
                continue;
            }
            for pipe in gate.pipes(level) {
                in_pipe |= boxes_overlap(bird, pipe);
                if !in_pipe && !gate.grazed && boxes_overlap(bird.grown(0.0, NEAR_MISS), pipe) {
                    gate.grazed = true;
                    events.push(Event::Grazed(pipe.nearest_to(bird.centre())));
                }
            }
        }
        let out_of_sky = bird.min.y <= 0.0 || bird.max.y >= level.ground_y;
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
            down: 1.0,
            coins: 0,
            alive: true,
            gates_made: 0,
            flipped_for: 0,
            flap_was_down: false,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        let flapped = input.flap && !self.flap_was_down;
        self.flap_was_down = input.flap;
        if flapped {
            self.fall_speed = -level.flap_speed * self.down;
            events.push(Event::Flapped(self.bird()));
        } else if self.ticks_flown == 0 {
            return;
        }
        self.ticks_flown += 1;
        self.bird_was_y = self.bird_y;
        self.bird_y += self.fall_speed;
        self.fall_speed += level.gravity * self.down + self.wind();
        self.add_gates(level, rng);
        self.move_gates(level, events);
        self.collide(level, events);
    }

    fn status(&self, _: &Level) -> RunStatus {
        let life = if self.alive { 1.0 } else { 0.0 };
        RunStatus::new(self.score, self.bird(), life)
    }

    fn name_event<'a>(event: &Event, _: &'a Level) -> NamedEvent<'a> {
        match *event {
            Event::Flapped(at) => NamedEvent::of_player(FLAP, at),
            Event::Passed(at) => NamedEvent::of_player(PIPE_PASSED, at),
            Event::Collected(at) => NamedEvent::about(COLLECT, "coin", at),
            Event::Grazed(at) => NamedEvent::of_player(GRAZE, at),
            Event::Flipped(at) => NamedEvent::of_player(FLIP, at),
            Event::Gusted => NamedEvent::new(GUST),
            Event::Medalled(_) => NamedEvent::new(MEDAL),
            Event::Finished(at) => NamedEvent::of_player(FINISH, at),
            Event::Crashed(at) => NamedEvent::of_player(PLAYER_DIE, at),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn star_goals(run: &Run<Self>) -> Vec<StarGoal> {
        stars::goals(run)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Survival
    }

    fn reward(&self, _: &Level, _: Outcome) -> u32 {
        self.coins + self.score / POINTS_PER_COIN
    }
}
