//! A picture in an atlas, and one drawing of it.

use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, unit_at, vec2};
use macroquad::miniquad::TextureId;

#[derive(Clone, Copy)]
pub struct Sprite {
    pub(super) page: TextureId,
    pub(super) uv: Rect,
    /// In logical pixels, as the SVG file gives it.
    pub size: Vec2,
}

impl Sprite {
    /// A part of it, in its own logical pixels.
    pub fn part(self, area: Rect) -> Self {
        let uv = |point: Vec2| self.uv.min + self.uv.size() * point / self.size;
        Self {
            uv: Rect {
                min: uv(area.min),
                max: uv(area.max),
            },
            size: area.size(),
            ..self
        }
    }

    pub fn at(self, centre: Vec2) -> Quad {
        Quad {
            sprite: self,
            centre,
            size: self.size,
            facing: Vec2::X,
            color: Color::WHITE,
            bottom_color: None,
            flash: 0.0,
            additive: false,
        }
    }

    /// With the middle of its bottom edge at `foot`.
    pub fn standing(self, foot: Vec2) -> Quad {
        self.at(foot - vec2(0.0, self.size.y / 2.0))
    }

    pub fn filling(self, area: Rect) -> Quad {
        self.at(area.centre()).sized(area.size())
    }
}

#[derive(Clone, Copy)]
#[must_use = "a quad does nothing until it is drawn"]
pub struct Quad {
    pub(super) sprite: Sprite,
    pub centre: Vec2,
    pub(super) size: Vec2,
    pub(super) facing: Vec2,
    pub(super) color: Color,
    /// If it differs from the top.
    pub(super) bottom_color: Option<Color>,
    pub(super) flash: f32,
    pub(super) additive: bool,
}

impl Quad {
    pub fn sized(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self {
            centre: self.centre + offset,
            ..self
        }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.sized(self.size * scale)
    }

    /// A negative factor flips it.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        self.sized(self.size * vec2(x, y))
    }

    /// Wider and shorter by `amount`, or the reverse if it is negative.
    pub fn squashed(self, amount: f32) -> Self {
        self.stretched(1.0 + amount, 1.0 - amount)
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        self.stretched(if mirrored { -1.0 } else { 1.0 }, 1.0)
    }

    pub fn rotated(self, radians: f32) -> Self {
        Self {
            facing: unit_at(radians),
            ..self
        }
    }

    /// Turns its right side toward `way`.
    pub fn facing(self, way: Vec2) -> Self {
        Self {
            facing: way.try_normalize().unwrap_or(Vec2::X),
            ..self
        }
    }

    pub fn tinted(self, color: Color) -> Self {
        Self {
            color,
            bottom_color: None,
            ..self
        }
    }

    pub fn graded(self, top: Color, bottom: Color) -> Self {
        Self {
            color: top,
            bottom_color: Some(bottom),
            ..self
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            color: self.color.faded(opacity),
            bottom_color: self.bottom_color.map(|color| color.faded(opacity)),
            ..self
        }
    }

    /// From 0 for its own colours to 1 for solid white.
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Adds its light to what is behind, and hides nothing.
    pub fn glowing(self) -> Self {
        Self {
            additive: true,
            ..self
        }
    }
}
