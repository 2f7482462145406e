//! The numbers that make the feel, in the designer's units.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// In px/s.
    #[schemars(range(min = 1, max = 3000))]
    pub run_speed: f32,
    /// How quickly the hero gets up to speed on the ground, in px/s². `iceGrip` multiplies it on ice.
    #[schemars(range(min = 100, max = 200_000))]
    pub run_acceleration: f32,
    /// How quickly the hero stops or turns on the ground, in px/s². `iceGrip` multiplies it on ice.
    #[schemars(range(min = 100, max = 200_000))]
    pub run_braking: f32,
    /// How quickly the hero changes speed in the air, in px/s².
    #[schemars(range(min = 100, max = 200_000))]
    pub air_acceleration: f32,
    /// Downward acceleration, in px/s². `apexGravity` multiplies it at the top of a held jump. It is
    /// doubled in a wall slide.
    #[schemars(range(min = 50, max = 50_000))]
    pub gravity: f32,
    /// The upward speed that a jump starts at, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    pub jump_speed: f32,
    /// Letting go of jump cuts the upward speed to this, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    pub jump_cut_speed: f32,
    /// Rising or falling slower than this with jump held is the apex, in px/s.
    #[schemars(range(min = 0, max = 1000))]
    pub apex_speed: f32,
    /// The share of gravity that acts at the apex.
    #[schemars(range(min = 0.05, max = 1))]
    pub apex_gravity: f32,
    /// The fastest that the hero falls, in px/s.
    #[schemars(range(min = 10, max = 50_000))]
    pub fall_speed: f32,
    /// How long after leaving a ledge a jump still counts, in seconds.
    #[schemars(range(min = 0, max = 1))]
    pub coyote_time: f32,
    /// How long before landing a press of jump is remembered, in seconds.
    #[schemars(range(min = 0, max = 1))]
    pub jump_buffer: f32,
    /// How far the hero is eased round a corner that a jump or a dash clips, in px.
    #[schemars(range(min = 0, max = 16))]
    pub corner_correction: u32,
    /// Whether a held key jumps again on landing.
    pub hold_to_jump: bool,
    /// Whether Up jumps, where there is no ladder.
    pub up_jumps: bool,
    /// Speed on a ladder, in px/s.
    #[schemars(range(min = 1, max = 1000))]
    pub climb_speed: f32,
    /// Whether the hero has one more jump in the air.
    pub double_jump: bool,
    /// The upward speed of that jump, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    pub air_jump_speed: f32,
    /// Whether pressing against a wall slows a fall.
    pub wall_slide: bool,
    /// The fastest that the hero then falls, in px/s.
    #[schemars(range(min = 1, max = 5000))]
    pub wall_slide_speed: f32,
    /// Whether the hero can jump off a wall.
    pub wall_jump: bool,
    /// How long a wall jump carries the hero away before steering returns, in seconds.
    #[schemars(range(min = 0, max = 1))]
    pub wall_jump_time: f32,
    /// Whether the hero can dash, in eight directions, once before landing.
    pub dash: bool,
    /// In px/s. An upward dash ends with half of its upward speed.
    #[schemars(range(min = 1, max = 5000))]
    pub dash_speed: f32,
    /// How long a dash lasts, in seconds.
    #[schemars(range(min = 0.02, max = 1))]
    pub dash_time: f32,
    /// The least time from the start of one dash to the next, in seconds.
    #[schemars(range(min = 0, max = 10))]
    pub dash_cooldown: f32,
    /// A jump out of a dash keeps its speed, and loses this many px/s² while the way is held. It gives
    /// the dash back. 0 is no long jump.
    #[schemars(range(min = 0, max = 200_000))]
    pub long_jump_braking: f32,
    /// How fast a pod fires the hero, in px/s.
    #[schemars(range(min = 1, max = 5000))]
    pub pod_speed: f32,
    /// How long that flight lasts, in seconds.
    #[schemars(range(min = 0.02, max = 5))]
    pub pod_time: f32,
    /// The share of acceleration and braking that is left on ice.
    #[schemars(range(min = 0.001, max = 1))]
    pub ice_grip: f32,
    /// In px/s.
    #[schemars(range(min = 0, max = 2000))]
    pub conveyor_speed: f32,
    /// The upward speed that a trampoline gives, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    pub spring_speed: f32,
    /// The upward speed that a stomp on an enemy or a box gives, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    pub stomp_speed: f32,
    /// The upward speed in the draught of a fan, in px/s.
    #[schemars(range(min = 0, max = 3000))]
    pub fan_speed: f32,
    /// How high a draught reaches, in tiles.
    #[schemars(range(min = 1, max = 50))]
    pub fan_reach: u32,
    /// How long a crumbling platform holds, in seconds.
    #[schemars(range(min = 0.02, max = 10))]
    pub crumble_time: f32,
    /// How long a crumbled platform, a used crystal or a stomped bee is gone for, in seconds.
    #[schemars(range(min = 0.1, max = 600))]
    pub return_time: f32,
    /// Lives at the start. 0 is no limit.
    #[schemars(range(min = 0, max = 999))]
    pub lives: u32,
    /// The pause after losing a life, in seconds.
    #[schemars(range(min = 0.1, max = 10))]
    pub respawn_time: f32,
    /// The points for a fruit.
    #[schemars(range(min = 0, max = 100_000))]
    pub fruit_score: u32,
}
