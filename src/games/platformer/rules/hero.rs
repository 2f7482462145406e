//! How the hero answers the controls. `step` reads from top to bottom as one tick of it.

use super::body::{Body, SUBPIXELS, pixels};
use super::ground::Ground;
use super::map::{Map, Tile, tile_at, tile_box};
use super::{Event, Happening, Input, Tuning};
use crate::engine::collision::Axis;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::engine::updater::{Timer, per_tick, ticks};

/// A wall this near, in pixels, can be jumped from, so that turning away just before is forgiven.
const WALL_JUMP_REACH: f32 = 6.0;
/// The share of its upward speed that the hero keeps when a dash ends.
const DASH_LIFT: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    Airborne,
    Climbing,
    /// Down a wall.
    Sliding,
    Dashing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    pub body: Body,
    /// Subpixels a tick.
    pub velocity: IVec2,
    pub was: Vec2,
    pub stance: Stance,
    pub facing_left: bool,
    pub has_air_jump: bool,
    pub has_dash: bool,
    /// The way in which a solid stopped the hero on this tick.
    pub bump: IVec2,
    /// The last input, with Up counted as jump where it is one.
    pub held: Input,
    /// While each runs: the ledge still counts, the press is remembered, a wall jump steers, the dash
    /// goes on, and no new dash can start.
    pub coyote: Timer,
    pub buffer: Timer,
    pub pushed_off: Timer,
    pub dash: Timer,
    pub dash_cooldown: Timer,
    /// Rising from a jump, which letting go would cut short.
    pub is_jumping: bool,
    /// Up has been climbing since it was pressed, so it must not also jump at the top of the ladder.
    pub up_is_spent: bool,
}

/// From px/s to subpixels a tick.
pub fn speed(pixels_a_second: f32) -> i32 {
    (per_tick(pixels_a_second) * SUBPIXELS as f32).round() as i32
}

/// From px/s² to subpixels a tick².
fn acceleration(pixels_a_second_squared: f32) -> i32 {
    speed(per_tick(pixels_a_second_squared)).max(1)
}

fn approach(value: i32, target: i32, step: i32) -> i32 {
    value + (target - value).clamp(-step, step)
}

impl Hero {
    /// Standing in a tile.
    pub fn new(map: &Map, tile: IVec2) -> Self {
        let body = Body::standing_at(tile_box(tile).at(0.5, 1.0));
        let is_supported = map.tile(tile + IVec2::Y).is_solid() || map.is_ledge(tile + IVec2::Y);
        Self {
            body,
            velocity: IVec2::ZERO,
            was: body.centre(),
            stance: if is_supported {
                Stance::Standing
            } else {
                Stance::Airborne
            },
            facing_left: false,
            has_air_jump: true,
            has_dash: true,
            bump: IVec2::ZERO,
            held: Input::default(),
            coyote: Timer::default(),
            buffer: Timer::default(),
            pushed_off: Timer::default(),
            dash: Timer::default(),
            dash_cooldown: Timer::default(),
            is_jumping: false,
            up_is_spent: false,
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.body.centre()
    }

    pub fn feet(&self) -> Vec2 {
        self.hitbox().at(0.5, 1.0)
    }

    pub fn hitbox(&self) -> Rect {
        self.body.hitbox()
    }

    /// Whether a ladder is behind the hero's middle or feet, or `below` pixels under the feet.
    pub fn is_at_ladder(&self, map: &Map, below: f32) -> bool {
        [self.centre(), self.feet() + vec2(0.0, below - 0.1)]
            .iter()
            .any(|&at| map.tile(tile_at(at)) == Tile::Ladder)
    }

    /// The side, -1 or 1, on which there is a wall to jump from.
    pub fn wall_side(&self, ground: &Ground) -> Option<i32> {
        let has_wall = |&side: &i32| {
            ground.level.tuning.wall_jump
                && ground.has_wall(self.hitbox(), side as f32 * WALL_JUMP_REACH)
        };
        [-1, 1].into_iter().find(has_wall)
    }

    /// Thrown upward, at this many px/s, by a trampoline or a stomp.
    pub fn bounce(&mut self, upward: f32) {
        (self.velocity.y, self.stance, self.is_jumping) = (-speed(upward), Stance::Airborne, false);
        (self.has_air_jump, self.has_dash, self.coyote) = (true, true, Timer::default());
    }

    pub fn step(&mut self, ground: &Ground, mut input: Input, events: &mut Vec<Event>) {
        let tuning = &ground.level.tuning;
        for timer in [
            &mut self.coyote,
            &mut self.buffer,
            &mut self.pushed_off,
            &mut self.dash_cooldown,
        ] {
            timer.tick();
        }
        if self.dash.tick() && self.stance == Stance::Dashing {
            self.end_dash(tuning);
        }
        self.use_ladder(ground, input);
        input.jump |= tuning.up_jumps && input.up && !self.up_is_spent;
        self.try_dash(tuning, input, events);
        self.run(ground, input);
        self.try_jump(ground, input, events);
        // The hero moves first, then gravity applies.
        let fall_speed = self.velocity.y;
        self.travel(ground, input);
        self.settle(ground, input, fall_speed, events);
        self.fall(ground, input);
        self.held = input;
    }

    fn use_ladder(&mut self, ground: &Ground, input: Input) {
        let at_ladder = self.is_at_ladder(&ground.level.map, if input.down { 1.0 } else { 0.0 });
        // A hero on the way up from a jump does not grab, or jumping off a ladder would be impossible.
        let grabs = input.way().y != 0 && self.stance != Stance::Dashing && self.velocity.y >= 0;
        if at_ladder && (grabs || self.stance == Stance::Climbing) {
            (self.velocity.y, self.stance) = (
                input.way().y * speed(ground.level.tuning.climb_speed),
                Stance::Climbing,
            );
        } else if self.stance == Stance::Climbing {
            (self.velocity.y, self.stance) = (0, Stance::Airborne);
        }
        self.up_is_spent = input.up && (self.up_is_spent || self.stance == Stance::Climbing);
    }

    fn try_dash(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        if tuning.dash
            && input.dash
            && !self.held.dash
            && self.has_dash
            && self.dash_cooldown.fire(ticks(tuning.dash_cooldown))
        {
            let way = input.way().as_vec2().normalize_or(if self.facing_left {
                Vec2::NEG_X
            } else {
                Vec2::X
            }) * tuning.dash_speed;
            (self.velocity, self.stance, self.dash) = (
                ivec2(speed(way.x), speed(way.y)),
                Stance::Dashing,
                Timer::new(ticks(tuning.dash_time)),
            );
            (self.has_dash, self.is_jumping, self.pushed_off) = (false, false, Timer::default());
            self.facing_left = way.x < 0.0 || way.x == 0.0 && self.facing_left;
            events.push(Happening::Dashed.at(self.centre()));
        }
    }

    fn end_dash(&mut self, tuning: &Tuning) {
        let most = speed(tuning.run_speed);
        let lift = (self.velocity.y as f32 * DASH_LIFT) as i32;
        (self.velocity, self.stance) = (
            ivec2(
                self.velocity.x.clamp(-most, most),
                self.velocity.y.max(lift),
            ),
            Stance::Airborne,
        );
    }

    fn run(&mut self, ground: &Ground, input: Input) {
        let (tuning, way) = (&ground.level.tuning, input.way().x);
        if self.stance == Stance::Dashing || self.pushed_off.is_running() {
            return;
        }
        let on_foot = if way * self.velocity.x < 0 || way == 0 {
            tuning.run_braking
        } else {
            tuning.run_acceleration
        };
        let grip = match self.stance {
            Stance::Standing if self.floor(ground) == Tile::Ice => on_foot * tuning.ice_grip,
            Stance::Standing | Stance::Climbing => on_foot,
            _ => tuning.air_acceleration,
        };
        self.velocity.x = approach(
            self.velocity.x,
            way * speed(tuning.run_speed),
            acceleration(grip),
        );
        self.facing_left = way < 0 || way == 0 && self.facing_left;
    }

    /// The tile under the middle of the feet, or else under a heel or a toe.
    fn floor(&self, ground: &Ground) -> Tile {
        let under = [0.5, 0.01, 0.99]
            .map(|share| ground.tile(tile_at(self.hitbox().at(share, 1.0) + Vec2::Y)));
        under
            .into_iter()
            .find(|tile| tile.is_solid())
            .unwrap_or(Tile::Air)
    }

    fn try_jump(&mut self, ground: &Ground, input: Input, events: &mut Vec<Event>) {
        let (tuning, is_pressed) = (&ground.level.tuning, input.jump && !self.held.jump);
        if is_pressed {
            self.buffer = Timer::new(ticks(tuning.jump_buffer) + 1);
        }
        let is_on_foot =
            matches!(self.stance, Stance::Standing | Stance::Climbing) || self.coyote.is_running();
        let upward =
            if is_on_foot && (self.buffer.is_running() || input.jump && tuning.hold_to_jump) {
                tuning.jump_speed
            } else if let Some(side) = self
                .buffer
                .is_running()
                .then(|| self.wall_side(ground))
                .flatten()
            {
                (self.velocity.x, self.facing_left) = (-side * speed(tuning.run_speed), side > 0);
                self.pushed_off = Timer::new(ticks(tuning.wall_jump_time));
                events.push(Happening::WallJumped.at(self.centre()));
                tuning.jump_speed
            } else if self.buffer.is_running()
                && tuning.double_jump
                && self.has_air_jump
                && self.stance != Stance::Dashing
            {
                (self.has_air_jump, self.pushed_off) = (false, Timer::default());
                events.push(Happening::AirJumped.at(self.centre()));
                tuning.air_jump_speed
            } else {
                if self.is_jumping && !input.jump {
                    self.velocity.y = self.velocity.y.max(-speed(tuning.jump_cut_speed));
                }
                return;
            };
        (self.velocity.y, self.stance, self.is_jumping) = (-speed(upward), Stance::Airborne, true);
        (self.buffer, self.coyote) = (Timer::default(), Timer::default());
        events.push(Happening::Jumped.at(self.centre()));
    }

    fn travel(&mut self, ground: &Ground, input: Input) {
        let (tuning, is_dashing) = (&ground.level.tuning, self.stance == Stance::Dashing);
        let carried = match (self.stance == Stance::Standing).then(|| self.floor(ground)) {
            Some(Tile::Conveyor(way)) => i32::from(way) * speed(tuning.conveyor_speed),
            _ => 0,
        };
        self.bump = IVec2::ZERO;
        for (axis, distance) in [
            (Axis::X, self.velocity.x + carried),
            (Axis::Y, self.velocity.y),
        ] {
            let is_forgiven = if axis == Axis::X {
                is_dashing && self.velocity.y == 0
            } else {
                distance < 0
            };
            let is_clear = match is_forgiven {
                true => {
                    self.body
                        .shift_round_corner(ground, axis, distance, tuning.corner_correction)
                }
                false => self.body.shift(ground, axis, distance, input.down),
            };
            if !is_clear {
                self.bump[axis as usize] = distance.signum();
                // A dash keeps pressing on, to go through a box or along a wall to its end.
                self.velocity[axis as usize] *= i32::from(is_dashing);
            }
        }
    }

    /// Works out the stance, from where the hero has ended up.
    fn settle(&mut self, ground: &Ground, input: Input, fall_speed: i32, events: &mut Vec<Event>) {
        let (tuning, way) = (&ground.level.tuning, input.way().x);
        let has_footing = self.velocity.y >= 0 && self.body.has_footing(ground, input.down);
        if has_footing || self.stance == Stance::Climbing {
            // It ticks once on the step that leaves the ledge, and once more before it is next read.
            self.coyote = Timer::new(if has_footing {
                ticks(tuning.coyote_time) + 2
            } else {
                0
            });
            (self.has_air_jump, self.has_dash) =
                (true, self.has_dash || self.stance != Stance::Dashing);
        }
        self.stance = match self.stance {
            Stance::Dashing => Stance::Dashing,
            stance if has_footing => {
                if matches!(stance, Stance::Airborne | Stance::Sliding) {
                    events.push(
                        Happening::Landed {
                            speed: pixels(fall_speed),
                        }
                        .at(self.feet()),
                    );
                }
                self.velocity.y = 0;
                Stance::Standing
            }
            Stance::Climbing => Stance::Climbing,
            _ if tuning.wall_slide
                && self.velocity.y >= 0
                && ground.has_wall(self.hitbox(), way as f32) =>
            {
                Stance::Sliding
            }
            _ => Stance::Airborne,
        };
    }

    fn fall(&mut self, ground: &Ground, input: Input) {
        let tuning = &ground.level.tuning;
        self.is_jumping &= self.velocity.y < 0;
        let in_draught = ground.level.map.has_draught(tile_at(self.centre()));
        let (target, pull) = match self.stance {
            Stance::Dashing | Stance::Climbing => return,
            _ if in_draught => (-tuning.fan_speed, tuning.gravity),
            Stance::Standing => return,
            Stance::Sliding => (tuning.wall_slide_speed, tuning.gravity * 2.0),
            _ if input.jump && self.velocity.y.abs() < speed(tuning.apex_speed) => {
                (tuning.fall_speed, tuning.gravity * tuning.apex_gravity)
            }
            Stance::Airborne => (tuning.fall_speed, tuning.gravity),
        };
        self.velocity.y = approach(self.velocity.y, speed(target), acceleration(pull));
    }
}
