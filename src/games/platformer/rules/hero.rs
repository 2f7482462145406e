//! How the hero moves. Place and speed are whole subpixels, so a jump is the same height wherever it
//! starts, with no rounding to build up.

use super::map::{Map, TILE, Tile, tile_at, tile_box};
use super::{Event, Input, Level};
use crate::engine::collision::{Axis, sweep_tiles};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

/// In a pixel.
pub const SUBPIXELS: f32 = 1000.0;
pub const SIZE: Vec2 = vec2(20.0, 28.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    Airborne,
    Climbing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    /// The centre, in subpixels.
    place: IVec2,
    /// Subpixels a tick.
    pub velocity: IVec2,
    pub was: Vec2,
    pub stance: Stance,
    pub facing_left: bool,
    /// Up has been climbing since it was pressed, so it must not also jump at the top of the ladder.
    pub up_is_spent: bool,
}

impl Hero {
    /// Standing in a tile.
    pub fn new(map: &Map, tile: IVec2) -> Self {
        let centre = tile_box(tile).at(0.5, 1.0) - vec2(0.0, SIZE.y / 2.0);
        let supported = map.tile(tile + IVec2::Y) == Tile::Solid || map.is_ledge(tile + IVec2::Y);
        Self {
            place: centre.as_ivec2() * SUBPIXELS as i32,
            velocity: IVec2::ZERO,
            was: centre,
            stance: if supported { Stance::Standing } else { Stance::Airborne },
            facing_left: false,
            up_is_spent: false,
        }
    }

    pub fn centre(&self) -> Vec2 {
        (self.place.as_dvec2() / f64::from(SUBPIXELS)).as_vec2()
    }

    pub fn feet(&self) -> Vec2 {
        self.hitbox().at(0.5, 1.0)
    }

    pub fn hitbox(&self) -> Rect {
        Rect::centred(self.centre(), SIZE)
    }

    /// Whether a ladder is behind the hero's middle or feet, or `below` pixels under the feet.
    pub fn is_at_ladder(&self, map: &Map, below: f32) -> bool {
        [self.centre(), self.feet() + vec2(0.0, below - 0.1)]
            .iter()
            .any(|&at| map.tile(tile_at(at)) == Tile::Ladder)
    }

    pub fn step(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        self.was = self.centre();
        self.velocity.x = (i32::from(input.right) - i32::from(input.left)) * level.run_speed;
        if self.velocity.x != 0 {
            self.facing_left = self.velocity.x < 0;
        }
        self.use_ladder(level, input);
        let wants_jump = input.jump || input.up && !self.up_is_spent;
        if wants_jump && self.stance != Stance::Airborne {
            (self.velocity.y, self.stance) = (-level.jump_speed, Stance::Airborne);
            events.push(Event::Jumped(self.centre()));
        }

        // The hero moves first, then gravity applies.
        self.slide(&level.map, Axis::X, false);
        let fall_speed = self.velocity.y;
        self.slide(&level.map, Axis::Y, input.down);
        if self.velocity.y >= 0 && self.has_footing(&level.map, input.down) {
            if self.stance == Stance::Airborne {
                events.push(Event::Landed { at: self.feet(), speed: fall_speed as f32 / SUBPIXELS });
            }
            (self.velocity.y, self.stance) = (0, Stance::Standing);
        } else if self.stance != Stance::Climbing {
            self.stance = Stance::Airborne;
            self.velocity.y += level.gravity;
        }
    }

    fn use_ladder(&mut self, level: &Level, input: Input) {
        let climb = i32::from(input.down) - i32::from(input.up);
        let at_ladder = self.is_at_ladder(&level.map, if input.down { 1.0 } else { 0.0 });
        // A hero on the way up from a jump does not grab, or jumping off a ladder would be impossible.
        let grabs = climb != 0 && (self.stance != Stance::Airborne || self.velocity.y >= 0);
        if at_ladder && (grabs || self.stance == Stance::Climbing) {
            (self.velocity.y, self.stance) = (climb * level.climb_speed, Stance::Climbing);
        } else if self.stance == Stance::Climbing {
            (self.velocity.y, self.stance) = (0, Stance::Airborne);
        }
        self.up_is_spent = input.up && (self.up_is_spent || self.stance == Stance::Climbing);
    }

    /// Moves along one axis until a tile stops the hero.
    fn slide(&mut self, map: &Map, axis: Axis, dropping: bool) {
        let (index, speed) = (axis as usize, self.velocity[axis as usize]);
        let lands_on_ledges = axis == Axis::Y && speed > 0 && !dropping;
        let blocks = |at| map.tile(at) == Tile::Solid || lands_on_ledges && map.is_ledge(at);
        match sweep_tiles(self.hitbox(), axis, speed as f32 / SUBPIXELS, TILE, blocks) {
            Some(face) => {
                self.place[index] =
                    (face as i32 - speed.signum() * SIZE[index] as i32 / 2) * SUBPIXELS as i32;
                self.velocity[index] = 0;
            }
            None => self.place[index] += speed,
        }
    }

    fn has_footing(&self, map: &Map, dropping: bool) -> bool {
        let supports = |at| map.tile(at) == Tile::Solid || !dropping && map.is_ledge(at);
        sweep_tiles(self.hitbox(), Axis::Y, 1.0 / SUBPIXELS, TILE, supports).is_some()
    }
}
