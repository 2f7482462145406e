//! The hero as a box that solids stop. Position and speed are whole subpixels, so a jump is the same
//! height wherever it starts, with no rounding to build up.

use super::ground::Ground;
use crate::engine::collision::{Axis, boxes_overlap};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

/// In a pixel.
pub const SUBPIXELS: i32 = 1000;
pub const SIZE: Vec2 = vec2(20.0, 28.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Of its centre, in subpixels.
    position: IVec2,
}

pub fn pixels(subpixels: i32) -> f32 {
    subpixels as f32 / SUBPIXELS as f32
}

fn subpixels(pixels: f32) -> i32 {
    (f64::from(pixels) * f64::from(SUBPIXELS)).round() as i32
}

fn component(vector: Vec2, axis: Axis) -> f32 {
    match axis {
        Axis::X => vector.x,
        Axis::Y => vector.y,
    }
}

pub fn component_mut(vector: &mut IVec2, axis: Axis) -> &mut i32 {
    match axis {
        Axis::X => &mut vector.x,
        Axis::Y => &mut vector.y,
    }
}

impl Body {
    pub fn standing_at(feet: Vec2) -> Self {
        let centre = feet - vec2(0.0, SIZE.y / 2.0);
        Self {
            position: centre.as_ivec2() * SUBPIXELS,
        }
    }

    pub fn centre(self) -> Vec2 {
        (self.position.as_dvec2() / f64::from(SUBPIXELS)).as_vec2()
    }

    pub fn hitbox(self) -> Rect {
        Rect::centred(self.centre(), SIZE)
    }

    /// Moves along one axis. Returns false if something stops it first.
    pub fn shift(&mut self, ground: &Ground, axis: Axis, distance: i32, dropping: bool) -> bool {
        let lands_on_ledges = axis == Axis::Y && distance > 0 && !dropping;
        let face = ground.sweep(self.hitbox(), axis, pixels(distance), lands_on_ledges);
        let half_size = component(SIZE, axis) as i32 / 2;
        let position = component_mut(&mut self.position, axis);
        *position = match face {
            Some(face) => (face as i32 - distance.signum() * half_size) * SUBPIXELS,
            // Only a level with no ceiling and absurd tuning gets anywhere near the limit.
            None => position.saturating_add(distance),
        };
        face.is_none()
    }

    /// As `shift`, but it first steps aside by up to `max_sidestep` pixels if that gets it past a corner.
    pub fn shift_round_corner(
        &mut self,
        ground: &Ground,
        axis: Axis,
        distance: i32,
        max_sidestep: u32,
    ) -> bool {
        let across = if axis == Axis::X { Axis::Y } else { Axis::X };
        let sidesteps = (0..=max_sidestep as i32)
            .flat_map(|pixels| [-pixels, pixels])
            .skip(1);
        for sidestep in sidesteps {
            let mut tried = *self;
            tried.shift(ground, across, sidestep * SUBPIXELS, false);
            if tried.shift(ground, axis, distance, false) {
                *self = tried;
                return true;
            }
        }
        self.shift(ground, axis, distance, false)
    }

    pub fn has_footing(self, ground: &Ground, dropping: bool) -> bool {
        ground
            .sweep(self.hitbox(), Axis::Y, pixels(1), !dropping)
            .is_some()
    }

    /// A solid has moved: it carries a body that stood on it, and shoves one in its way. Returns false if
    /// there is nowhere to go. `ground` must be without that solid.
    pub fn yield_to(&mut self, ground: &Ground, was: Rect, is: Rect, is_standing: bool) -> bool {
        let before = self.hitbox();
        let motion = is.min - was.min;
        let overlaps_solid = |body: &Self| boxes_overlap(body.hitbox(), is.grown(-0.02, -0.02));
        if is_standing && before.max.y == was.min.y && boxes_overlap(before.moved(Vec2::Y), was) {
            self.shift(ground, Axis::X, subpixels(motion.x), false);
            self.shift(ground, Axis::Y, subpixels(motion.y), false);
        }
        if overlaps_solid(self) {
            let was_beside = before.max.x <= was.min.x + 0.02 || before.min.x >= was.max.x - 0.02;
            let axis = if was_beside { Axis::X } else { Axis::Y };
            let body = self.hitbox();
            let is_beyond = component(before.centre(), axis) > component(was.centre(), axis);
            let shove = if is_beyond {
                component(is.max - body.min, axis)
            } else {
                component(is.min - body.max, axis)
            };
            self.shift(ground, axis, subpixels(shove), true);
        }
        !overlaps_solid(self)
    }
}
