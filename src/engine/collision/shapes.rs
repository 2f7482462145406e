//! Circles, capsules and boxes. Shapes that only touch do not overlap.

use crate::engine::math::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    pub fn bounds(self) -> Rect {
        self.swept_bounds(Vec2::ZERO)
    }

    /// The box that covers the circle all along `motion`.
    pub fn swept_bounds(self, motion: Vec2) -> Rect {
        Rect::centred(self.centre + motion / 2.0, motion.abs() + self.radius * 2.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) < reach * reach
    }

    /// The nearest place for its centre at which it does not overlap `solid`.
    pub fn pushed_out_of(self, solid: Self) -> Vec2 {
        if !self.overlaps(solid) {
            return self.centre;
        }
        let outward = (self.centre - solid.centre).normalize_or(Vec2::X);
        solid.centre + outward * (solid.radius + self.radius)
    }

    pub fn overlaps_box(self, area: Rect) -> bool {
        self.overlaps(Self::new(area.nearest_to(self.centre), 0.0))
    }
}

/// A thick line with round ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub ends: [Vec2; 2],
    pub radius: f32,
}

impl Capsule {
    /// The point of its middle line that is nearest to `point`.
    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        let [from, to] = self.ends;
        let line = to - from;
        let along = (point - from).dot(line) / line.length_squared().max(f32::EPSILON);
        from + line * along.clamp(0.0, 1.0)
    }

    /// The distance from its edge, which is negative inside it.
    pub fn clearance(self, point: Vec2) -> f32 {
        self.nearest_to(point).distance(point) - self.radius
    }

    pub fn overlaps(self, circle: Circle) -> bool {
        self.clearance(circle.centre) < circle.radius
    }

    pub fn meets_segment(self, ends: [Vec2; 2]) -> bool {
        let other = Self { ends, ..self };
        segments_cross(self.ends, ends)
            || ends.iter().any(|&end| self.clearance(end) < 0.0)
            || self.ends.iter().any(|&end| other.clearance(end) < 0.0)
    }
}

pub fn segments_cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let separates = |from: Vec2, to: Vec2, points: [Vec2; 2]| {
        let [first, second] = points.map(|point| (to - from).perp_dot(point - from) > 0.0);
        first != second
    };
    separates(a, b, [c, d]) && separates(c, d, [a, b])
}

pub fn boxes_overlap(a: Rect, b: Rect) -> bool {
    a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all()
}

/// The fraction of `motion` after which `moving` first meets `target`, however fast it goes.
pub fn sweep_circle(moving: Circle, motion: Vec2, target: Circle) -> Option<f32> {
    if moving.overlaps(target) {
        return Some(0.0);
    }
    let gap = target.centre - moving.centre;
    let closing = gap.dot(motion);
    if closing <= 0.0 {
        return None;
    }
    let reach = moving.radius + target.radius;
    let discriminant =
        closing * closing - motion.length_squared() * (gap.length_squared() - reach * reach);
    if discriminant <= 0.0 {
        return None;
    }
    let fraction = (closing - discriminant.sqrt()) / motion.length_squared();
    (fraction <= 1.0).then_some(fraction)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{rect, vec2};

    #[test]
    fn a_fast_circle_hits_what_it_would_jump_over() {
        let bullet = Circle::new(Vec2::ZERO, 1.0);
        let target = Circle::new(vec2(52.0, 0.0), 1.0);
        assert_eq!(sweep_circle(bullet, vec2(100.0, 0.0), target), Some(0.5));
        assert_eq!(sweep_circle(bullet, vec2(40.0, 0.0), target), None);
        assert_eq!(sweep_circle(bullet, vec2(-100.0, 0.0), target), None);
        assert_eq!(sweep_circle(bullet, vec2(100.0, 10.0), target), None);
    }

    #[test]
    fn touching_is_not_overlapping() {
        let tile = rect(0.0, 0.0, 10.0, 10.0);
        assert!(!boxes_overlap(tile, tile.moved(vec2(10.0, 0.0))));
        assert!(boxes_overlap(tile, tile.moved(vec2(9.0, 9.0))));
        assert!(!Circle::new(vec2(13.0, 14.0), 5.0).overlaps_box(tile));
        assert!(Circle::new(vec2(13.0, 14.0), 5.1).overlaps_box(tile));
    }
}
