//! Short-lived decoration: bursts of particles, expanding rings and floating numbers. They move a
//! tick at a time, so they stop with the game.

use super::{Font, Gfx, Sheet};
use crate::engine::color::Color;
use crate::engine::math::{PI, TAU, Vec2, angle_of, unit_at, vec2};
use crate::engine::rng::Rng;
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::{TICK, Timer, ticks};

const MAX_PARTICLES: usize = 24_000;
const MAX_NUMBERS: usize = 60;
const NUMBER_POP: Tween<f32> = Tween::new(0.4, 1.0, 0.25, Ease::BackOut);
const NUMBER_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(0.7);

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Common(&'static str),
    /// From the game's own sheet.
    Art(&'static str),
}

/// A recipe. Each particle gets between half and all of its speed, life and size.
#[derive(Clone, Copy)]
pub struct Burst {
    pub picture: Picture,
    pub count: u32,
    /// Pixels a second.
    pub speed: f32,
    /// Radians either side of the way it is thrown.
    pub spread: f32,
    pub seconds: f32,
    /// Width at birth and at death.
    pub size: (f32, f32),
    /// The share of its speed that it keeps each tick.
    pub drag: f32,
    /// Pixels a second².
    pub gravity: f32,
    pub glows: bool,
    /// Points the way it moves and stretches with speed, in place of spinning.
    pub streaks: bool,
}

impl Burst {
    pub const TWINKLES: Self = Self {
        picture: Picture::Common("spark"),
        count: 10,
        speed: 180.0,
        spread: PI,
        seconds: 0.5,
        size: (20.0, 2.0),
        drag: 0.92,
        gravity: 0.0,
        glows: false,
        streaks: false,
    };
    pub const PUFFS: Self = Self {
        picture: Picture::Common("puff"),
        count: 5,
        speed: 70.0,
        seconds: 0.45,
        size: (18.0, 4.0),
        ..Self::TWINKLES
    };
    pub const RING: Self = Self {
        picture: Picture::Common("ring"),
        count: 1,
        speed: 0.0,
        seconds: 0.4,
        size: (10.0, 90.0),
        ..Self::TWINKLES
    };
    pub const GLOW: Self = Self {
        picture: Picture::Common("glow"),
        size: (90.0, 130.0),
        glows: true,
        ..Self::RING
    };
}

pub struct Particle {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    burst: &'static Burst,
    color: Color,
    scale: f32,
    angle: f32,
    life: Timer,
}

struct Number {
    text: String,
    at: Vec2,
    size: f32,
    color: Color,
    life: Timer,
}

pub struct Particles {
    pub all: Vec<Particle>,
    numbers: Vec<Number>,
    /// The scene's own luck. It has no effect on the rules.
    pub rng: Rng,
    /// The share of each burst that is made.
    pub density: f32,
    pub most: usize,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            numbers: Vec::new(),
            rng: Rng::new(7),
            density: 1.0,
            most: MAX_PARTICLES,
        }
    }
}

impl Particles {
    pub fn burst(&mut self, burst: &'static Burst, at: Vec2, color: Color) {
        self.throw(burst, at, Vec2::NEG_Y, color);
    }

    pub fn throw(&mut self, burst: &'static Burst, at: Vec2, way: Vec2, color: Color) {
        let count = (burst.count as f32 * self.density).ceil() as usize;
        let (rng, aim, least) = (
            &mut self.rng,
            angle_of(way),
            if burst.speed == 0.0 { 1.0 } else { 0.5 },
        );
        for _ in 0..count.min(self.most - self.all.len()) {
            let speed = burst.speed * TICK * rng.between(0.3, 1.0);
            let velocity = unit_at(aim + rng.between(-burst.spread, burst.spread)) * speed;
            let life = Timer::new(ticks(burst.seconds * rng.between(least, 1.0)));
            self.all.push(Particle {
                at,
                velocity,
                burst,
                color,
                scale: rng.between(least, 1.0),
                angle: rng.between(0.0, TAU),
                life,
            });
        }
    }

    pub fn number(&mut self, text: impl ToString, at: Vec2, size: f32, color: Color) {
        if self.numbers.len() < MAX_NUMBERS {
            self.numbers.push(Number {
                text: text.to_string(),
                at,
                size,
                color,
                life: Timer::new(42),
            });
        }
    }

    pub fn tick(&mut self) {
        self.all.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.velocity = particle.velocity * particle.burst.drag
                + vec2(0.0, particle.burst.gravity * TICK * TICK);
            particle.life.tick();
            particle.life.is_running()
        });
        self.numbers.retain_mut(|number| !number.life.tick());
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, blend: f32) {
        for group in self.all.chunk_by(|a, b| std::ptr::eq(a.burst, b.burst)) {
            let burst = group[0].burst;
            let sprite = match burst.picture {
                Picture::Common(name) => gfx.ui(name),
                Picture::Art(name) => art.get(name),
            };
            for particle in group {
                let age = particle.life.progress(blend);
                let width =
                    burst.size.0.lerp_to(burst.size.1, Ease::QuadOut.at(age)) * particle.scale;
                let quad = sprite
                    .at(particle.at + particle.velocity * blend)
                    .scaled(width / sprite.size.x);
                let quad = match burst.streaks {
                    true => quad
                        .facing(particle.velocity)
                        .stretched(0.4 + particle.velocity.length() * 0.25, 1.0),
                    false => quad.rotated(particle.angle + age * particle.scale * 3.0),
                };
                let quad = quad.tinted(particle.color.faded(1.0 - age * age));
                gfx.draw(if burst.glows { quad.glowing() } else { quad });
            }
        }
        for number in &self.numbers {
            let age = number.life.progress(blend);
            let (size, opacity) = (number.size * NUMBER_POP.at(age), NUMBER_FADE.at(age));
            let font = Font::new(size, number.color.faded(opacity))
                .outlined(Color::hex(0x1a1033).faded(opacity));
            gfx.label(
                &number.text,
                font,
                number.at - vec2(0.0, 30.0 * Ease::CubicOut.at(age)),
            );
        }
    }
}
