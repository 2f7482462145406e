//! The hero as a box that solids stop. Position and speed are whole subpixels, so a jump is the same
//! height wherever it starts, with no rounding to build up.

use super::ground::Ground;
use crate::engine::collision::{Axis, boxes_overlap};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

/// The number of subpixels in a pixel.
pub const SUBPIXELS: i32 = 1000;
pub const SIZE: Vec2 = vec2(20.0, 28.0);
/// Overlaps with a moving solid that are thinner than this, in pixels, are rounding.
const SKIN: f32 = 0.02;

/// Whether a falling body lands on one-way platforms, or drops through them.
#[derive(Clone, Copy, PartialEq)]
pub enum Ledges {
    Land,
    DropThrough,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The position of the centre, in subpixels.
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
    pub fn shift(&mut self, ground: &Ground, axis: Axis, distance: i32, ledges: Ledges) -> bool {
        let lands_on_ledges = axis == Axis::Y && distance > 0 && ledges == Ledges::Land;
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

    /// Moves as `shift` does, with corner correction: it first steps aside by up to `max_sidestep`
    /// pixels if that gets it past a corner.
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
            tried.shift(ground, across, sidestep * SUBPIXELS, Ledges::Land);
            if tried.shift(ground, axis, distance, Ledges::Land) {
                *self = tried;
                return true;
            }
        }
        self.shift(ground, axis, distance, Ledges::Land)
    }

    pub fn has_footing(self, ground: &Ground, ledges: Ledges) -> bool {
        let lands_on_ledges = ledges == Ledges::Land;
        ground
            .sweep(self.hitbox(), Axis::Y, pixels(1), lands_on_ledges)
            .is_some()
    }

    /// Responds to a solid that has moved from `old_solid` to `new_solid`: the body rides it if it
    /// stood on it, and is shoved if it is in the way. Returns false if the body is crushed.
    /// `ground` must not include that solid.
    pub fn yield_to(
        &mut self,
        ground: &Ground,
        old_solid: Rect,
        new_solid: Rect,
        is_standing: bool,
    ) -> bool {
        let before = self.hitbox();
        let motion = new_solid.min - old_solid.min;
        let overlaps_solid =
            |body: &Self| boxes_overlap(body.hitbox(), new_solid.grown(-SKIN, -SKIN));
        if is_standing
            && before.max.y == old_solid.min.y
            && boxes_overlap(before.moved(Vec2::Y), old_solid)
        {
            self.shift(ground, Axis::X, subpixels(motion.x), Ledges::Land);
            self.shift(ground, Axis::Y, subpixels(motion.y), Ledges::Land);
        }
        if overlaps_solid(self) {
            let was_beside =
                before.max.x <= old_solid.min.x + SKIN || before.min.x >= old_solid.max.x - SKIN;
            let axis = if was_beside { Axis::X } else { Axis::Y };
            let body = self.hitbox();
            let is_beyond = component(before.centre(), axis) > component(old_solid.centre(), axis);
            let shove = if is_beyond {
                component(new_solid.max - body.min, axis)
            } else {
                component(new_solid.min - body.max, axis)
            };
            self.shift(ground, axis, subpixels(shove), Ledges::DropThrough);
        }
        !overlaps_solid(self)
    }
}
