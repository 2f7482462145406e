//! Short-lived decoration: bursts of particles, expanding rings and floating text. They move a
//! tick at a time, so they stop with the game.

use super::{Font, Gfx, Quad, Sheet, Sprite};
use crate::engine::color::Color;
use crate::engine::math::{PI, TAU, Vec2, angle_of, unit_at, vec2};
use crate::engine::rng::Rng;
use crate::engine::tween::{Ease, Lerp, Tween};
use crate::engine::updater::{TICK, Timer, ticks};

const MAX_PARTICLES: usize = 24_000;
const MAX_TEXTS: usize = 60;
const TEXT_POP: Tween<f32> = Tween::new(0.4, 1.0, 0.25, Ease::BackOut);
const TEXT_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(0.7);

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

impl Particle {
    #[inline(always)]
    fn quad(&self, sprite: Sprite, blend: f32) -> Quad {
        let age = self.life.progress(blend);
        let (birth_width, death_width) = self.burst.size;
        let width = birth_width.lerp_to(death_width, Ease::QuadOut.at(age)) * self.scale;
        let quad = sprite
            .at(self.at + self.velocity * blend)
            .scaled(width / sprite.size.x);
        let quad = if self.burst.streaks {
            let stretch = 0.4 + self.velocity.length() * 0.25;
            quad.facing(self.velocity).stretched(stretch, 1.0)
        } else {
            quad.rotated(self.angle + age * self.scale * 3.0)
        };
        let quad = quad.tinted(self.color.faded(1.0 - age * age));
        if self.burst.glows {
            quad.glowing()
        } else {
            quad
        }
    }
}

struct FloatingText {
    text: String,
    at: Vec2,
    size: f32,
    color: Color,
    life: Timer,
}

impl FloatingText {
    fn draw(&self, gfx: &mut Gfx, blend: f32) {
        let age = self.life.progress(blend);
        let size = self.size * TEXT_POP.at(age);
        let opacity = TEXT_FADE.at(age);
        let font = Font::new(size, self.color.faded(opacity))
            .outlined(Color::hex(0x1a1033).faded(opacity));
        let rise = 30.0 * Ease::CubicOut.at(age);
        gfx.label(&self.text, font, self.at - vec2(0.0, rise));
    }
}

pub struct Particles {
    pub all: Vec<Particle>,
    texts: Vec<FloatingText>,
    /// The scene's own generator. It has no effect on the rules.
    pub rng: Rng,
    /// The share of each burst that is made.
    pub density: f32,
    /// Of the particles, and not of the texts.
    pub opacity: f32,
    pub limit: usize,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            texts: Vec::new(),
            rng: Rng::new(7),
            density: 1.0,
            opacity: 1.0,
            limit: MAX_PARTICLES,
        }
    }
}

impl Particles {
    pub fn burst(&mut self, burst: &'static Burst, at: Vec2, color: Color) {
        self.throw(burst, at, Vec2::NEG_Y, color);
    }

    pub fn throw(&mut self, burst: &'static Burst, at: Vec2, way: Vec2, color: Color) {
        let count = (burst.count as f32 * self.density).ceil() as usize;
        let rng = &mut self.rng;
        let aim = angle_of(way);
        let min_share = if burst.speed == 0.0 { 1.0 } else { 0.5 };
        for _ in 0..count.min(self.limit - self.all.len()) {
            let speed = burst.speed * TICK * rng.between(0.3, 1.0);
            let velocity = unit_at(aim + rng.between(-burst.spread, burst.spread)) * speed;
            let life = Timer::new(ticks(burst.seconds * rng.between(min_share, 1.0)));
            self.all.push(Particle {
                at,
                velocity,
                burst,
                color,
                scale: rng.between(min_share, 1.0),
                angle: rng.between(0.0, TAU),
                life,
            });
        }
    }

    pub fn number(&mut self, text: impl ToString, at: Vec2, size: f32, color: Color) {
        if self.texts.len() < MAX_TEXTS {
            self.texts.push(FloatingText {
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
        self.texts.retain_mut(|text| {
            text.life.tick();
            text.life.is_running()
        });
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, blend: f32) {
        for group in self.all.chunk_by(|a, b| std::ptr::eq(a.burst, b.burst)) {
            let burst = group[0].burst;
            let sprite = match burst.picture {
                Picture::Common(name) => gfx.ui(name),
                Picture::Art(name) => art.get(name),
            };
            gfx.fading(self.opacity, |gfx| {
                for particle in group {
                    gfx.draw(particle.quad(sprite, blend));
                }
            });
        }
        for text in &self.texts {
            text.draw(gfx, blend);
        }
    }
}
