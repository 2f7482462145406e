//! The floor of the arena: a net of points on springs, which ripples under whatever crosses it.

use super::arena::Palette;
use crate::engine::math::{IVec2, Vec2, ivec2, vec2};
use crate::engine::tween::Lerp;
use crate::games::neon_shooter::rules::{Level, Walls};
use crate::gfx::{Gfx, Sprite};

const SPACING: f32 = 18.0;
/// A large arena spaces its points out, and does not add more.
const MAX_POINTS: f32 = 4000.0;
/// How hard a point is pulled toward its neighbours, and back to its place.
const TENSION: f32 = 0.11;
const ANCHOR: f32 = 0.012;
const DAMPING: f32 = 0.955;

#[derive(Clone, Copy, Default)]
struct Point {
    offset: Vec2,
    velocity: Vec2,
    /// A point beyond the outline holds still, so that ripples bounce off the arena's real edge.
    is_outside: bool,
}

pub struct SpringGrid {
    size: IVec2,
    step: Vec2,
    points: Vec<Point>,
}

impl SpringGrid {
    pub fn new(level: &Level) -> Self {
        let arena = level.arena;
        let spacing = SPACING.max((arena.width() * arena.height() / MAX_POINTS).sqrt());
        let size = (arena.size() / spacing / 3.0).ceil().as_ivec2() * 3 + 1;
        let step = arena.size() / (size - 1).as_vec2();
        let mut outline = Walls::at(level, 0);
        // Inner walls may move, and are drawn over the grid.
        outline.bars.clear();
        let mut points = Vec::new();
        for index in 0..size.x * size.y {
            let at = ivec2(index % size.x, index / size.x).as_vec2() * step;
            points.push(Point {
                is_outside: outline.clearance(at) < -1.0,
                ..Point::default()
            });
        }
        Self { size, step, points }
    }

    /// Pushes points away from `centre`, or with a negative `force` pulls them in. The edge stays put.
    pub fn disturb(&mut self, centre: Vec2, radius: f32, force: f32) {
        let cell = |at: Vec2| (at / self.step).as_ivec2().clamp(IVec2::ONE, self.size - 2);
        let first = cell(centre - radius);
        let last = cell(centre + radius);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let at = ivec2(x, y);
                let point = &mut self.points[(at.y * self.size.x + at.x) as usize];
                let away = at.as_vec2() * self.step + point.offset - centre;
                let distance = away.length();
                let falloff = (1.0 - distance / radius).max(0.0);
                point.velocity += away / distance.max(self.step.x) * force * falloff;
            }
        }
    }

    pub fn tick(&mut self) {
        let width = self.size.x as usize;
        let height = self.size.y as usize;
        for y in 1..height - 1 {
            for x in 1..width - 1 {
                let index = y * width + x;
                let neighbours = [index - 1, index + 1, index - width, index + width];
                let around: Vec2 = neighbours
                    .iter()
                    .map(|&other| self.points[other].offset)
                    .sum();
                let point = &mut self.points[index];
                let tension = (around - point.offset * 4.0) * TENSION;
                point.velocity = (point.velocity + tension - point.offset * ANCHOR) * DAMPING;
            }
        }
        for point in &mut self.points {
            if point.is_outside {
                point.velocity = Vec2::ZERO;
            }
            point.offset += point.velocity;
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, line: Sprite, palette: &Palette, blend: f32) {
        let is_outside = |at: IVec2| self.points[(at.y * self.size.x + at.x) as usize].is_outside;
        let offset = |at: IVec2| {
            let point = self.points[(at.y * self.size.x + at.x) as usize];
            point.offset - point.velocity * (1.0 - blend)
        };
        for y in 0..self.size.y {
            for x in 0..self.size.x {
                let at = ivec2(x, y);
                let from = at.as_vec2() * self.step + offset(at);
                let strain = (offset(at).length() / 22.0).min(1.0);
                // Every third line is a major one.
                for (next, is_major) in [(at + IVec2::X, y % 3 == 0), (at + IVec2::Y, x % 3 == 0)] {
                    if next.cmpge(self.size).any() || is_outside(at) || is_outside(next) {
                        continue;
                    }
                    let to = next.as_vec2() * self.step + offset(next);
                    let width = if is_major { 9.0 } else { 6.0 };
                    let light = if is_major { 0.5 } else { 0.22 };
                    let color = palette
                        .calm
                        .lerp_to(palette.strained, strain)
                        .faded(light + strain * 0.35);
                    let quad = line
                        .at((from + to) / 2.0)
                        .sized(vec2(from.distance(to), width))
                        .facing(to - from);
                    gfx.draw(quad.tinted(color).glowing());
                }
            }
        }
    }
}
