//! `bench sprites`: moving, turning and drawing sprites, up to the last call to GL where there is a window.

use super::Timing;
use crate::app::has_opened_a_window;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, TAU, Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::gfx::{Gfx, Gpu, Target};
use crate::platform;

pub const NAME: &str = "sprites";
const DEFAULT_COUNT: u32 = 10_000;
/// As many as PixiJS is given.
const FRAMES: usize = 60;

struct Particle {
    at: Vec2,
    velocity: Vec2,
    facing: Vec2,
    color: Color,
}

impl Particle {
    fn random(rng: &mut Rng, screen: Rect) -> Self {
        Self {
            at: rng.point_in(screen),
            velocity: rng.direction() * 2.0,
            facing: rng.direction(),
            color: Color::hex(rng.bits() as u32),
        }
    }

    /// Moves and turns, and bounces off the edges of the screen.
    fn update(&mut self, screen: Rect, spin: Vec2) {
        self.at += self.velocity;
        self.facing = self.facing.rotate(spin);
        let is_inside = self.at.cmpeq(screen.nearest_to(self.at));
        self.velocity = Vec2::select(is_inside, self.velocity, -self.velocity);
    }
}

/// A browser optimises a function only between calls, so it must not become part of the timing loop.
#[inline(never)]
fn draw(gfx: &mut Gfx, particles: &mut [Particle]) {
    let screen = Rect::sized(SCREEN);
    let spin = unit_at(TAU / 120.0);
    let sprite = gfx.ui("spark");
    for particle in particles {
        particle.update(screen, spin);
        gfx.draw(
            sprite
                .at(particle.at)
                .sized(Vec2::splat(8.0))
                .facing(particle.facing)
                .tinted(particle.color),
        );
    }
}

pub fn time(count: Option<u32>) -> Timing {
    let count = count.unwrap_or(DEFAULT_COUNT);
    let gpu = if has_opened_a_window() {
        Gpu::Real
    } else {
        Gpu::Absent
    };
    let mut gfx = Gfx::new(gpu);
    let target = Target::new(gpu, SCREEN.as_ivec2());
    let mut rng = Rng::new(1);
    let mut particles: Vec<Particle> = (0..count)
        .map(|_| Particle::random(&mut rng, Rect::sized(SCREEN)))
        .collect();
    let mut times = Vec::new();
    for _ in 0..FRAMES {
        let start = platform::milliseconds();
        gfx.frame_of(SCREEN, SCREEN, Some(&target), |gfx| {
            draw(gfx, &mut particles)
        });
        times.push(platform::milliseconds() - start);
        // This waits for the GPU, untimed, as a game waits for its next frame.
        target.pixels();
    }
    // The first frame rasterises the art.
    Timing::of(NAME.into(), count, times.split_off(1))
}
