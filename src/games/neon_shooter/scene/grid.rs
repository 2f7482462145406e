//! The floor of the arena: a net of points on springs, which ripples under whatever crosses it.

use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::engine::tween::Lerp;
use crate::gfx::{Gfx, Sprite};

const SPACING: f32 = 18.0;
/// A large arena spaces its points out, and does not add more.
const MAX_POINTS: f32 = 4000.0;
/// How hard a point is pulled toward its neighbours, and back to its place.
const TENSION: f32 = 0.11;
const ANCHOR: f32 = 0.012;
const DAMPING: f32 = 0.955;
const CALM: Color = Color::hex(0x2438c8);
const STRAINED: Color = Color::hex(0x9a7bff);

#[derive(Clone, Copy, Default)]
struct Point {
    offset: Vec2,
    velocity: Vec2,
}

pub struct Grid {
    size: IVec2,
    step: Vec2,
    points: Vec<Point>,
}

impl Grid {
    pub fn new(arena: Rect) -> Self {
        let spacing = SPACING.max((arena.width() * arena.height() / MAX_POINTS).sqrt());
        let size = (arena.size() / spacing / 3.0).ceil().as_ivec2() * 3 + 1;
        Self {
            size,
            step: arena.size() / (size - 1).as_vec2(),
            points: vec![Point::default(); (size.x * size.y) as usize],
        }
    }

    /// Pushes points away from `centre`, or with a negative `force` pulls them in. The edge stays put.
    pub fn disturb(&mut self, centre: Vec2, radius: f32, force: f32) {
        let cell = |at: Vec2| (at / self.step).as_ivec2().clamp(IVec2::ONE, self.size - 2);
        let (first, last) = (cell(centre - radius), cell(centre + radius));
        for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let point = &mut self.points[(at.y * self.size.x + at.x) as usize];
            let away = at.as_vec2() * self.step + point.offset - centre;
            let distance = away.length();
            point.velocity +=
                away / distance.max(self.step.x) * force * (1.0 - distance / radius).max(0.0);
        }
    }

    pub fn tick(&mut self) {
        let width = self.size.x as usize;
        for index in (1..self.size.y as usize - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1)
        {
            let around: Vec2 = [index - 1, index + 1, index - width, index + width]
                .iter()
                .map(|&other| self.points[other].offset)
                .sum();
            let point = &mut self.points[index];
            point.velocity = (point.velocity + (around - point.offset * 4.0) * TENSION
                - point.offset * ANCHOR)
                * DAMPING;
        }
        self.points
            .iter_mut()
            .for_each(|point| point.offset += point.velocity);
    }

    pub fn draw(&self, gfx: &mut Gfx, line: Sprite, blend: f32) {
        let offset = |at: IVec2| {
            let point = self.points[(at.y * self.size.x + at.x) as usize];
            point.offset - point.velocity * (1.0 - blend)
        };
        for at in (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y))) {
            let (from, strain) = (
                at.as_vec2() * self.step + offset(at),
                (offset(at).length() / 22.0).min(1.0),
            );
            for (next, is_major) in [
                (at + IVec2::X, at.y % 3 == 0),
                (at + IVec2::Y, at.x % 3 == 0),
            ] {
                if next.cmplt(self.size).all() {
                    let to = next.as_vec2() * self.step + offset(next);
                    let (width, light) = if is_major { (9.0, 0.5) } else { (6.0, 0.22) };
                    let quad = line
                        .at((from + to) / 2.0)
                        .sized(vec2(from.distance(to), width))
                        .facing(to - from);
                    gfx.draw(
                        quad.tinted(CALM.lerp_to(STRAINED, strain).faded(light + strain * 0.35))
                            .glowing(),
                    );
                }
            }
        }
    }
}
