//! Flappy Bird's level file, and its checked form.

use super::EVENTS;
use crate::engine::math::{Vec2, vec2};
use crate::engine::updater::per_tick;
use crate::level::{EventKind, Format, Report, Subject};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Tuning {
    /// Downward acceleration, in px/s².
    #[schemars(range(min = 1, max = 20_000))]
    gravity: f32,
    /// The upward speed that a flap sets, in px/s.
    #[schemars(range(min = 1, max = 3000))]
    flap_speed: f32,
    /// How fast the pipes approach, in px/s.
    #[schemars(range(min = 10, max = 2000))]
    scroll_speed: f32,
    /// The height of the opening in a pair of pipes, in px.
    #[schemars(range(min = 1, max = 540))]
    gap: f32,
    /// The least distance from a gap to the top and to the ground, in px.
    #[schemars(range(min = 0, max = 250))]
    gap_margin: f32,
    /// The most that a gap lies above or below the one before, in px.
    #[schemars(range(min = 0, max = 540))]
    gap_shift: f32,
    /// The time from one pair to the next, in seconds.
    #[schemars(range(min = 0.1, max = 30))]
    pipe_interval: f32,
    /// The time from the first flap to the first pair, in seconds.
    #[schemars(range(min = 0.5, max = 30))]
    first_pipe_after: f32,
    /// The width of a pipe, in px.
    #[schemars(range(min = 10, max = 300))]
    pipe_width: f32,
    /// The width of the bird's hitbox, in px.
    #[schemars(range(min = 4, max = 120))]
    bird_width: f32,
    /// The height of the bird's hitbox, in px.
    #[schemars(range(min = 4, max = 120))]
    bird_height: f32,
    /// Where the ground begins, in px from the top.
    #[schemars(range(min = 200, max = 540))]
    ground_y: f32,
}

/// In pixels and ticks.
pub struct Level {
    pub gravity: f32,
    pub flap_speed: f32,
    pub scroll_speed: f32,
    pub gap: f32,
    /// The highest and lowest that the middle of a gap can be.
    pub gap_range: (f32, f32),
    pub gap_shift: f32,
    pub pipe_spacing: f32,
    pub first_pipe_distance: f32,
    pub pipe_width: f32,
    pub bird_size: Vec2,
    pub ground_y: f32,
}

impl Format for Level {
    const GAME: &'static str = "flappy";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(File { tuning }: File, report: &mut Report) -> Option<Self> {
        let clearance = tuning.gap_margin + tuning.gap / 2.0;
        let pipe_spacing = tuning.scroll_speed * tuning.pipe_interval;
        if clearance * 2.0 > tuning.ground_y {
            let most = tuning.ground_y - 2.0 * tuning.gap_margin;
            let cause = format!("a gap of {} px does not fit between the top and the ground", tuning.gap);
            report.error("tuning/gap", cause, format!("make `gap` at most {most}, or lower `gapMargin`"));
        }
        if tuning.gap <= tuning.bird_height {
            let help = format!("make `gap` more than the bird's height of {} px", tuning.bird_height);
            report.error("tuning/gap", "the bird cannot fit through the gap", help);
        }
        if pipe_spacing < tuning.pipe_width {
            let cause = format!("pairs of pipes would overlap: they are {pipe_spacing} px apart");
            report.error("tuning/scrollSpeed", cause, "raise `scrollSpeed` or `pipeInterval`");
        }
        Some(Self {
            gravity: per_tick(per_tick(tuning.gravity)),
            flap_speed: per_tick(tuning.flap_speed),
            scroll_speed: per_tick(tuning.scroll_speed),
            gap: tuning.gap,
            gap_range: (clearance, tuning.ground_y - clearance),
            gap_shift: tuning.gap_shift,
            pipe_spacing,
            first_pipe_distance: tuning.scroll_speed * tuning.first_pipe_after,
            pipe_width: tuning.pipe_width,
            bird_size: vec2(tuning.bird_width, tuning.bird_height),
            ground_y: tuning.ground_y,
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        (event == "collect").then(Vec::new)
    }
}
