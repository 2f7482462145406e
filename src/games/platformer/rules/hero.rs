//! The hero's controller: running, jumping and climbing. `step` gives the order within a tick.

use super::body::{Body, Ledges, SUBPIXELS, component_mut, pixels};
use super::ground::Ground;
use super::map::{Map, Tile, tile_at, tile_box};
use super::{Event, Happening, Input};
use crate::engine::collision::Axis;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::updater::{Timer, per_tick, ticks};

/// A wall this near, in pixels, can be jumped from, so that turning away just before is forgiven.
const WALL_JUMP_REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    Airborne,
    Climbing,
    /// Sliding down a wall.
    Sliding,
    /// Dashing, or fired from a pod.
    Dashing,
    InPod,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hero {
    pub body: Body,
    /// Subpixels a tick.
    pub velocity: IVec2,
    /// The centre on the previous tick.
    pub was: Vec2,
    pub stance: Stance,
    pub facing_left: bool,
    pub has_air_jump: bool,
    pub has_dash: bool,
    /// The direction on each axis in which the hero ran into a solid on this tick, or 0.
    pub bump: IVec2,
    /// The last input, with Up counted as jump where it is one.
    pub held: Input,
    /// Coyote time: while this runs, the hero can still jump after leaving a ledge.
    pub coyote: Timer,
    /// The jump buffer: while this runs, an early press of jump is remembered.
    pub buffer: Timer,
    /// Runs after a wall jump, while left and right are ignored.
    pub pushed_off: Timer,
    /// Runs for the length of a dash.
    pub dash: Timer,
    pub dash_cooldown: Timer,
    /// Whether the hero is rising from a jump, which releasing the button would cut short.
    pub is_jumping: bool,
    /// Whether this press of Up has been used to climb. If so, it must not also jump at the top of
    /// the ladder.
    pub up_is_spent: bool,
    /// The pod that the hero is in, or has been fired from and is still touching.
    pub pod: Option<IVec2>,
    /// The way that it would fire.
    pub aim: IVec2,
}

/// Converts px/s to subpixels a tick.
pub fn speed(pixels_a_second: f32) -> i32 {
    (per_tick(pixels_a_second) * SUBPIXELS as f32).round() as i32
}

/// Converts px/s² to subpixels a tick².
fn acceleration(pixels_a_second_squared: f32) -> i32 {
    speed(per_tick(pixels_a_second_squared)).max(1)
}

fn ledges_for(input: Input) -> Ledges {
    if input.down {
        Ledges::DropThrough
    } else {
        Ledges::Land
    }
}

fn approach(value: i32, target: i32, step: i32) -> i32 {
    value + (target - value).clamp(-step, step)
}

impl Hero {
    /// Makes a hero with its feet at the bottom of `tile`.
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
            pod: None,
            aim: IVec2::NEG_Y,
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
        if !ground.level.tuning.wall_jump {
            return None;
        }
        [-1, 1]
            .into_iter()
            .find(|&side| ground.has_wall(self.hitbox(), side as f32 * WALL_JUMP_REACH))
    }

    /// Launches the hero upward at this many px/s, from a trampoline or a stomp.
    pub fn bounce(&mut self, upward: f32) {
        self.velocity.y = -speed(upward);
        self.stance = Stance::Airborne;
        self.is_jumping = false;
        self.has_air_jump = true;
        self.has_dash = true;
        self.coyote = Timer::default();
    }

    /// Gives back the dash, ready at once, and the jump in mid-air.
    pub fn refill_air_moves(&mut self) {
        self.has_dash = true;
        self.has_air_jump = true;
        self.dash_cooldown = Timer::default();
    }

    pub fn step(&mut self, ground: &Ground, mut input: Input, events: &mut Vec<Event>) {
        let tuning = &ground.level.tuning;
        if self.stance == Stance::InPod {
            self.wait_in_pod(tuning, input, events);
            self.held = input;
            return;
        }
        self.coyote.tick();
        self.buffer.tick();
        self.pushed_off.tick();
        self.dash_cooldown.tick();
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
        self.move_body(ground, input);
        self.update_stance(ground, input, fall_speed, events);
        self.fall(ground, input);
        self.held = input;
    }

    fn use_ladder(&mut self, ground: &Ground, input: Input) {
        let below = if input.down { 1.0 } else { 0.0 };
        let at_ladder = self.is_at_ladder(&ground.level.map, below);
        // A hero on the way up from a jump does not grab, or jumping off a ladder would be impossible.
        let grabs = input.way().y != 0 && self.stance != Stance::Dashing && self.velocity.y >= 0;
        if at_ladder && (grabs || self.stance == Stance::Climbing) {
            self.velocity.y = input.way().y * speed(ground.level.tuning.climb_speed);
            self.stance = Stance::Climbing;
        } else if self.stance == Stance::Climbing {
            self.velocity.y = 0;
            self.stance = Stance::Airborne;
        }
        self.up_is_spent = input.up && (self.up_is_spent || self.stance == Stance::Climbing);
    }

    fn run(&mut self, ground: &Ground, input: Input) {
        let tuning = &ground.level.tuning;
        let direction = input.way().x;
        if self.stance == Stance::Dashing || self.pushed_off.is_running() {
            return;
        }
        let ground_acceleration = if direction * self.velocity.x < 0 || direction == 0 {
            tuning.run_braking
        } else {
            tuning.run_acceleration
        };
        let grip = match self.stance {
            Stance::Standing if self.floor(ground) == Tile::Ice => {
                ground_acceleration * tuning.ice_grip
            }
            Stance::Standing | Stance::Climbing => ground_acceleration,
            _ if direction == self.velocity.x.signum() && self.has_momentum(tuning) => {
                tuning.long_jump_braking
            }
            _ => tuning.air_acceleration,
        };
        self.velocity.x = approach(
            self.velocity.x,
            direction * speed(tuning.run_speed),
            acceleration(grip),
        );
        if direction != 0 {
            self.facing_left = direction < 0;
        }
    }

    /// The tile under the middle of the feet, or else under a heel or a toe.
    fn floor(&self, ground: &Ground) -> Tile {
        let under = [0.5, 0.01, 0.99].map(|fraction_across| {
            ground.tile(tile_at(self.hitbox().at(fraction_across, 1.0) + Vec2::Y))
        });
        under
            .into_iter()
            .find(|tile| tile.is_solid())
            .unwrap_or(Tile::Air)
    }

    fn try_jump(&mut self, ground: &Ground, input: Input, events: &mut Vec<Event>) {
        let tuning = &ground.level.tuning;
        if input.jump && !self.held.jump {
            self.buffer = Timer::new(ticks(tuning.jump_buffer) + 1);
        }
        let is_buffered = self.buffer.is_running();
        let is_on_foot =
            matches!(self.stance, Stance::Standing | Stance::Climbing) || self.coyote.is_running();
        let can_air_jump =
            tuning.double_jump && self.has_air_jump && self.stance != Stance::Dashing;
        if is_on_foot && (is_buffered || input.jump && tuning.hold_to_jump) {
            if self.stance == Stance::Dashing && self.has_momentum(tuning) {
                self.has_dash = true;
                events.push(Happening::LongJumped.at(self.centre()));
            }
            self.jump(tuning.jump_speed, events);
        } else if is_buffered && let Some(side) = self.wall_side(ground) {
            self.velocity.x = -side * speed(tuning.run_speed);
            self.facing_left = side > 0;
            self.pushed_off = Timer::new(ticks(tuning.wall_jump_time));
            events.push(Happening::WallJumped.at(self.centre()));
            self.jump(tuning.jump_speed, events);
        } else if is_buffered && can_air_jump {
            self.has_air_jump = false;
            self.pushed_off = Timer::default();
            events.push(Happening::AirJumped.at(self.centre()));
            self.jump(tuning.air_jump_speed, events);
        } else if self.is_jumping && !input.jump {
            self.velocity.y = self.velocity.y.max(-speed(tuning.jump_cut_speed));
        }
    }

    /// Jumps at this many px/s.
    fn jump(&mut self, upward: f32, events: &mut Vec<Event>) {
        self.velocity.y = -speed(upward);
        self.stance = Stance::Airborne;
        self.is_jumping = true;
        self.buffer = Timer::default();
        self.coyote = Timer::default();
        events.push(Happening::Jumped.at(self.centre()));
    }

    fn move_body(&mut self, ground: &Ground, input: Input) {
        let tuning = &ground.level.tuning;
        let is_dashing = self.stance == Stance::Dashing;
        let mut motion = self.velocity;
        if self.stance == Stance::Standing
            && let Tile::Conveyor(direction) = self.floor(ground)
        {
            motion.x += i32::from(direction) * speed(tuning.conveyor_speed);
        }
        self.bump = IVec2::ZERO;
        for (axis, distance) in [(Axis::X, motion.x), (Axis::Y, motion.y)] {
            let corrects_corners = match axis {
                Axis::X => is_dashing && self.velocity.y == 0,
                Axis::Y => distance < 0,
            };
            let is_clear = if corrects_corners {
                self.body
                    .shift_round_corner(ground, axis, distance, tuning.corner_correction)
            } else {
                self.body.shift(ground, axis, distance, ledges_for(input))
            };
            if !is_clear {
                *component_mut(&mut self.bump, axis) = distance.signum();
                // A dash keeps pressing on, to go through a box or along a wall to its end.
                if !is_dashing {
                    *component_mut(&mut self.velocity, axis) = 0;
                }
            }
        }
    }

    /// Works out the stance, from where the hero has ended up.
    fn update_stance(
        &mut self,
        ground: &Ground,
        input: Input,
        fall_speed: i32,
        events: &mut Vec<Event>,
    ) {
        let tuning = &ground.level.tuning;
        let has_footing = self.velocity.y >= 0 && self.body.has_footing(ground, ledges_for(input));
        if has_footing || self.stance == Stance::Climbing {
            // The 2 makes up for the timer ticking once on the step that leaves the ledge, and once
            // more before it is next read.
            let coyote_ticks = if has_footing {
                ticks(tuning.coyote_time) + 2
            } else {
                0
            };
            self.coyote = Timer::new(coyote_ticks);
            self.has_air_jump = true;
            if self.stance != Stance::Dashing {
                self.has_dash = true;
            }
        }
        if self.stance == Stance::Dashing {
            return;
        }
        if has_footing {
            if matches!(self.stance, Stance::Airborne | Stance::Sliding) {
                let speed = pixels(fall_speed);
                events.push(Happening::Landed { speed }.at(self.feet()));
            }
            self.velocity.y = 0;
            self.stance = Stance::Standing;
        } else if self.stance != Stance::Climbing {
            let is_sliding = tuning.wall_slide
                && self.velocity.y >= 0
                && ground.has_wall(self.hitbox(), input.way().x as f32);
            self.stance = if is_sliding {
                Stance::Sliding
            } else {
                Stance::Airborne
            };
        }
    }

    fn fall(&mut self, ground: &Ground, input: Input) {
        let tuning = &ground.level.tuning;
        if self.velocity.y >= 0 {
            self.is_jumping = false;
        }
        let in_draught = ground.level.map.has_draught(tile_at(self.centre()));
        let (target, pull) = match self.stance {
            Stance::Dashing | Stance::Climbing | Stance::InPod => return,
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
