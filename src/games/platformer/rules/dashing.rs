//! The hero's straight flights: the dash, the long jump that it chains into, and the shot from a pod.

use super::body::{Body, SIZE};
use super::hero::speed;
use super::map::tile_box;
use super::{Event, Happening, Hero, Input, Stance, Tuning};
use crate::engine::math::{IVec2, Vec2, ivec2};
use crate::engine::updater::{Timer, ticks};

/// The fraction of its upward speed that the hero keeps when a dash ends.
const DASH_LIFT: f32 = 0.5;

impl Hero {
    pub(super) fn try_dash(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        let is_pressed = input.dash && !self.held.dash;
        if !(tuning.dash && is_pressed && self.has_dash) {
            return;
        }
        if !self.dash_cooldown.fire(ticks(tuning.dash_cooldown)) {
            return;
        }
        let facing = if self.facing_left {
            Vec2::NEG_X
        } else {
            Vec2::X
        };
        let velocity = input.way().as_vec2().normalize_or(facing) * tuning.dash_speed;
        self.shoot_off(velocity, tuning.dash_time);
        self.has_dash = false;
        events.push(Happening::Dashed.at(self.centre()));
    }

    /// Flies straight at `velocity`, in px/s.
    fn shoot_off(&mut self, velocity: Vec2, seconds: f32) {
        self.velocity = ivec2(speed(velocity.x), speed(velocity.y));
        self.stance = Stance::Dashing;
        self.dash = Timer::new(ticks(seconds));
        self.is_jumping = false;
        self.pushed_off = Timer::default();
        if velocity.x != 0.0 {
            self.facing_left = velocity.x < 0.0;
        }
    }

    pub(super) fn end_dash(&mut self, tuning: &Tuning) {
        let run_speed = speed(tuning.run_speed);
        let lift = (self.velocity.y as f32 * DASH_LIFT) as i32;
        self.velocity.x = self.velocity.x.clamp(-run_speed, run_speed);
        self.velocity.y = self.velocity.y.max(lift);
        self.stance = Stance::Airborne;
    }

    /// Whether the hero is going faster than a run, in a level where a jump keeps that speed.
    pub fn has_momentum(&self, tuning: &Tuning) -> bool {
        tuning.long_jump_braking > 0.0 && self.velocity.x.abs() > speed(tuning.run_speed)
    }

    pub(super) fn enter_pod(&mut self, at: IVec2) {
        let feet = tile_box(at).centre() + Vec2::Y * SIZE.y / 2.0;
        self.body = Body::standing_at(feet);
        self.velocity = IVec2::ZERO;
        self.stance = Stance::InPod;
        self.pod = Some(at);
        self.aim = IVec2::NEG_Y;
        self.coyote = Timer::default();
        self.buffer = Timer::default();
        self.refill_air_moves();
    }

    pub(super) fn wait_in_pod(&mut self, tuning: &Tuning, input: Input, events: &mut Vec<Event>) {
        self.bump = IVec2::ZERO;
        if input.way() != IVec2::ZERO {
            self.aim = input.way();
        }
        if input.jump && !self.held.jump {
            let velocity = self.aim.as_vec2().normalize() * tuning.pod_speed;
            self.shoot_off(velocity, tuning.pod_time);
            events.push(Happening::Launched.at(self.centre()));
            events.push(Happening::Jumped.at(self.centre()));
        }
    }
}
