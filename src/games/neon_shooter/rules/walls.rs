//! The arena's outline and inner walls as they stand on one tick, and what they let through.

use super::{Level, Shape};
use crate::engine::collision::{Capsule, Circle, segments_cross};
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::updater::TICK;

/// As shares of the arena's shorter side.
const ARM_THICKNESS: f32 = 0.5;
const RING_HOLE_RADIUS: f32 = 0.17;
/// The shortest step in following a ray, so that one which grazes a wall still ends.
const MIN_RAY_STEP: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Walls {
    bounds: Rect,
    pub shape: Shape,
    pub bars: Vec<Capsule>,
}

/// How far inside a rectangle a point is.
fn depth_in(area: Rect, at: Vec2) -> f32 {
    (at - area.min).min(area.max - at).min_element()
}

impl Walls {
    pub fn at(level: &Level, tick: u32) -> Self {
        let centre = level.arena.centre();
        let seconds = tick as f32 * TICK;
        let mut walls = Self {
            bounds: level.arena,
            shape: level.shape,
            bars: level
                .walls
                .iter()
                .map(|wall| wall.at(seconds, centre))
                .collect(),
        };
        if level.shape == Shape::Ring {
            walls.bars.push(Capsule {
                radius: level.arena.size().min_element() * RING_HOLE_RADIUS,
                ..walls.round_outline()
            });
        }
        walls
    }

    pub fn is_plain(&self) -> bool {
        self.shape == Shape::Rectangle && self.bars.is_empty()
    }

    /// Whether anything can stand between two points of the arena.
    pub fn has_cover(&self) -> bool {
        self.shape == Shape::Cross || !self.bars.is_empty()
    }

    /// The outline of a circle or a ring.
    pub fn round_outline(&self) -> Capsule {
        let radius = self.bounds.size().min_element() / 2.0;
        let spine = self.bounds.grown(-radius, -radius);
        Capsule {
            ends: [spine.min, spine.max],
            radius,
        }
    }

    /// A cross's level arm, and its upright one.
    pub fn arms(&self) -> [Rect; 2] {
        let size = self.bounds.size();
        let thickness = size.min_element() * ARM_THICKNESS;
        [vec2(size.x, thickness), vec2(thickness, size.y)]
            .map(|size| Rect::centred(self.bounds.centre(), size))
    }

    /// The distance to the nearest wall, which is negative beyond one.
    pub fn clearance(&self, at: Vec2) -> f32 {
        let mut clearance = match self.shape {
            Shape::Rectangle => depth_in(self.bounds, at),
            Shape::Circle | Shape::Ring => -self.round_outline().clearance(at),
            Shape::Cross => {
                let [level, upright] = self.arms();
                depth_in(level, at).max(depth_in(upright, at))
            }
        };
        for bar in &self.bars {
            clearance = clearance.min(bar.clearance(at));
        }
        clearance
    }

    pub fn has_room(&self, at: Vec2, margin: f32) -> bool {
        // Replays depend on how this rounds.
        if self.is_plain() {
            return self.bounds.grown(-margin, -margin).contains(at);
        }
        self.clearance(at) >= margin
    }

    /// The direction that leads away from the walls.
    pub fn inward(&self, at: Vec2) -> Vec2 {
        if self.is_plain() {
            return (self.bounds.centre() - at).normalize_or_zero();
        }
        let slope = |axis: Vec2| self.clearance(at + axis) - self.clearance(at - axis);
        vec2(slope(Vec2::X), slope(Vec2::Y)).normalize_or(Vec2::X)
    }

    /// The nearest place for a body within the outline, whatever the inner walls.
    pub fn inside_outline(&self, at: Vec2, radius: f32) -> Vec2 {
        let inside = |area: Rect| area.grown(-radius, -radius).nearest_to(at);
        match self.shape {
            Shape::Rectangle => inside(self.bounds),
            Shape::Circle | Shape::Ring => {
                let outline = self.round_outline();
                let middle = outline.nearest_to(at);
                let reach = (outline.radius - radius).max(0.0);
                if middle.distance(at) <= reach {
                    return at;
                }
                middle + (at - middle).normalize_or_zero() * reach
            }
            Shape::Cross => {
                let [level, upright] = self.arms().map(inside);
                if level.distance(at) <= upright.distance(at) {
                    level
                } else {
                    upright
                }
            }
        }
    }

    /// Where a body that moves from `from` toward `to` ends up, sliding along any wall that it meets.
    pub fn slide(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        let mut at = self.inside_outline(to, radius);
        if self.bars.is_empty() {
            return at;
        }
        for bar in &self.bars {
            if segments_cross(bar.ends, [from, at]) {
                at = from;
            }
            let solid = Circle::new(bar.nearest_to(at), bar.radius);
            at = Circle::new(at, radius).pushed_out_of(solid);
        }
        self.inside_outline(at, radius)
    }

    /// A place for a body that would be at `at`, were there no walls.
    pub fn free_spot(&self, at: Vec2, radius: f32) -> Vec2 {
        if self.is_plain() {
            at
        } else {
            self.slide(at, at, radius)
        }
    }

    /// Whether two points of the arena are in sight of each other.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let path = [from, to];
        if self.shape == Shape::Cross && self.cuts_a_corner(path) {
            return false;
        }
        !self.bars.iter().any(|bar| bar.meets_segment(path))
    }

    /// A line that leaves a cross and comes back must pass between an inner corner and the box's corner.
    fn cuts_a_corner(&self, path: [Vec2; 2]) -> bool {
        let [level, upright] = self.arms();
        let middle = Rect::centred(level.centre(), vec2(upright.width(), level.height()));
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
        corners
            .into_iter()
            .any(|(x, y)| segments_cross([middle.at(x, y), self.bounds.at(x, y)], path))
    }

    pub fn stops_a_shot(&self, from: Vec2, to: Vec2) -> bool {
        !self.has_room(to, 0.0) || !self.is_clear(from, to)
    }

    /// Where a ray along the unit vector `direction` meets a wall.
    pub fn end_of_ray(&self, from: Vec2, direction: Vec2) -> Vec2 {
        let mut at = from;
        loop {
            let clearance = self.clearance(at);
            if clearance < 1.0 {
                return at;
            }
            at += direction * clearance.max(MIN_RAY_STEP);
        }
    }
}
