//! Flappy Bird's rules. The bird keeps its place on the screen, and the pipes come to it.

mod birds;
mod bot;
mod contacts;
mod events;
mod gates;
mod giant;
mod hazards;
mod level;
mod review;
mod scrolling;
mod stars;
#[cfg(test)]
mod tests;

pub use birds::{Bird, Hold};
pub use events::Event;
pub use gates::Gate;
pub use hazards::{Biome, Hazard, HazardKind, LOCK_SECONDS, WARNING_SECONDS};
pub use level::Level;

use crate::engine::action::{Action, Actions};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;
use crate::run::{
    self, Bot, Chart, NamedEvent, Outcome, RecordedInput, Rules, Run, RunStatus, Setup, Skill,
    StarGoal, Teamplay,
};

pub const BIRD_X: f32 = 240.0;
pub const MEDAL_PAIRS: [u32; 4] = [10, 20, 30, 40];
const COIN_RADIUS: f32 = 16.0;
const POINTS_PER_COIN: u32 = 3;
const FLAP: RecordedInput = [1, 0, 0, 0];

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

#[derive(Clone, Debug, PartialEq)]
pub struct Flappy {
    pub bird: Bird,
    pub bird_y: f32,
    /// The bird's y on the previous tick.
    pub bird_was_y: f32,
    /// Pixels a tick, downward.
    pub fall_speed: f32,
    /// 1 while gravity pulls down, and -1 while it pulls up.
    pub down: f32,
    /// Whether the bird is in its glide or its dive.
    pub is_holding: bool,
    /// While this runs, nothing hurts.
    pub reborn: Timer,
    /// The pairs of pipes, from left to right.
    pub gates: Vec<Gate>,
    pub hazards: Vec<Hazard>,
    /// Ticks since the first flap. Until then the bird hovers.
    pub ticks_flown: u32,
    /// How many have been passed.
    pub pairs: u32,
    /// How many pairs in a row have been grazed.
    pub combo: u32,
    pub combo_points: u32,
    pub coins: u32,
    pub alive: bool,
    gates_made: u32,
    hazards_made: usize,
    /// How many pairs have been generated since gravity flipped. 0 while it is normal.
    flipped_for: u32,
    flap_was_down: bool,
    no_damage: bool,
}

impl Flappy {
    pub fn centre(&self) -> Vec2 {
        vec2(BIRD_X, self.bird_y)
    }

    pub fn hitbox(&self) -> Rect {
        Rect::centred(self.centre(), self.bird.size)
    }

    pub fn score(&self) -> u32 {
        self.pairs + self.combo_points
    }

    /// Glides or dives, for a bird that can, while the button stays down after the top of a flap.
    fn hold(&mut self, input: Input, events: &mut Vec<Event>) {
        let Some(hold) = self.bird.hold else { return };
        let was_holding = self.is_holding;
        let falling = self.fall_speed * self.down;
        self.is_holding = input.flap && falling >= 0.0;
        if self.is_holding {
            let speed = match hold {
                Hold::Glide => falling.min(self.bird.hold_speed),
                Hold::Dive => self.bird.hold_speed,
            };
            self.fall_speed = speed * self.down;
            if !was_holding {
                events.push(Event::Held(hold, self.centre()));
            }
        } else if was_holding && hold == Hold::Dive {
            self.fall_speed = 0.0;
        }
    }
}

impl Rules for Flappy {
    const REVISION: u32 = 1;
    /// Every bird flaps on the first step, so that all meet the same pipes at the same time.
    const TEAMPLAY: Teamplay = Teamplay::Race {
        starting_gun: Some(FLAP),
    };
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            bird: Bird::chosen(level, &setup.loadout),
            bird_y: level.ground_y / 2.0,
            bird_was_y: level.ground_y / 2.0,
            fall_speed: 0.0,
            down: 1.0,
            is_holding: false,
            reborn: Timer::default(),
            gates: Vec::new(),
            hazards: Vec::new(),
            ticks_flown: 0,
            pairs: 0,
            combo: 0,
            combo_points: 0,
            coins: 0,
            alive: true,
            gates_made: 0,
            hazards_made: 0,
            flipped_for: 0,
            flap_was_down: false,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, inputs: &[Input], rng: &mut Rng, events: &mut Vec<Event>) {
        let input = inputs[0];
        let flapped = input.flap && !self.flap_was_down;
        self.flap_was_down = input.flap;
        if flapped {
            self.fall_speed = -self.bird.flap_speed * self.down;
            events.push(Event::Flapped(self.centre()));
        } else if self.ticks_flown == 0 {
            return;
        }
        self.hold(input, events);
        self.ticks_flown += 1;
        self.bird_was_y = self.bird_y;
        self.bird_y += self.fall_speed;
        self.fall_speed += level.gravity * self.down + self.wind();
        self.add_gates(level, rng);
        self.move_gates(level, events);
        self.move_hazards(level, events);
        self.collide(level, events);
    }

    fn status(&self, _: &Level) -> RunStatus {
        let life = if self.alive { 1.0 } else { 0.0 };
        RunStatus::new(self.score(), self.centre(), life)
    }

    fn name_event<'a>(event: &Event, _: &'a Level) -> NamedEvent<'a> {
        event.named()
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
        self.coins + self.score() / POINTS_PER_COIN
    }
}
