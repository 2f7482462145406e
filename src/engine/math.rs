//! Vectors, rectangles and angles, in pixels with y downward. Angles go through `libm`, which gives
//! the same bits on every platform.

pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use libm::{cosf as cos, sinf as sin};
pub use std::f32::consts::{PI, TAU};

/// The logical screen that the rules are written for.
pub const SCREEN: Vec2 = vec2(960.0, 540.0);

/// The unit vector at this angle, clockwise from the right.
pub fn unit_at(radians: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(radians);
    vec2(cos, sin)
}

pub fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// The nearest of `count` equally spaced directions, numbered clockwise from the right.
pub fn quantise_direction(direction: Vec2, count: u32) -> u32 {
    let steps = (angle_of(direction) / TAU * count as f32).round() as i32;
    steps.rem_euclid(count as i32) as u32
}

/// The unit vector of direction `index` out of `count`.
pub fn direction(index: u32, count: u32) -> Vec2 {
    let exact = unit_at(index as f32 / count as f32 * TAU);
    // cos(90°) is not quite zero in floating point, and flying straight up must not drift.
    Vec2::select(exact.abs().cmplt(Vec2::splat(1e-6)), Vec2::ZERO, exact)
}

/// Fans out `count` directions, `radians` apart. The first goes straight along `aim`, so a volley
/// never straddles its target.
pub fn fan(aim: Vec2, count: u32, radians: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let steps = index.div_ceil(2) as f32 * side;
        unit_at(steps * radians).rotate(aim)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect {
        min: vec2(x, y),
        max: vec2(x + width, y + height),
    }
}

impl Rect {
    pub fn sized(size: Vec2) -> Self {
        Self {
            min: Vec2::ZERO,
            max: size,
        }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    /// The smallest that holds all the points. `None` if there are none.
    pub fn around(mut points: impl Iterator<Item = Vec2>) -> Option<Self> {
        let mut bounds = Self::centred(points.next()?, Vec2::ZERO);
        for point in points {
            bounds.min = bounds.min.min(point);
            bounds.max = bounds.max.max(point);
        }
        Some(bounds)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at fractions of the width and height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    /// Adds these margins on each side. Negative margins shrink the rectangle.
    pub fn grown(self, x: f32, y: f32) -> Self {
        Self {
            min: self.min - vec2(x, y),
            max: self.max + vec2(x, y),
        }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// The point where a ray from the centre along `direction` crosses the edge.
    pub fn edge_toward(self, direction: Vec2) -> Vec2 {
        self.centre() + direction / (direction * 2.0 / self.size()).abs().max_element()
    }

    /// The largest rectangle of that shape that fits in the middle of this one.
    pub fn fit(self, shape: Vec2) -> Self {
        Self::centred(self.centre(), shape * (self.size() / shape).min_element())
    }

    /// Removes a strip from the top and returns it. Screens are laid out by cutting strips.
    pub fn cut_top(&mut self, height: f32) -> Self {
        self.min.y += height;
        rect(self.min.x, self.min.y - height, self.width(), height)
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.max.y -= height;
        rect(self.min.x, self.max.y, self.width(), height)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        self.min.x += width;
        rect(self.min.x - width, self.min.y, width, self.height())
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.max.x -= width;
        rect(self.max.x, self.min.y, width, self.height())
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width() + gap) / count as f32;
        rect(
            self.min.x + pitch * index as f32,
            self.min.y,
            pitch - gap,
            self.height(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantising_a_direction_and_back_is_stable() {
        for index in 0..256 {
            assert_eq!(quantise_direction(direction(index, 256), 256), index);
        }
        assert_eq!(direction(24, 32), vec2(0.0, -1.0));
    }

    #[test]
    fn a_wide_screen_is_letterboxed_in_a_square_window() {
        assert_eq!(
            rect(0.0, 0.0, 480.0, 480.0).fit(SCREEN),
            rect(0.0, 105.0, 480.0, 270.0)
        );
    }
}
