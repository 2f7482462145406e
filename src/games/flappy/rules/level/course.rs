//! What a course places in time: its gates, its hazards and its giant.

use super::tuning::Tuning;
use crate::engine::math::vec2;
use crate::engine::message::msg;
use crate::engine::updater::{per_tick, ticks};
use crate::games::flappy::rules::giant::{Giant, Keyframe};
use crate::games::flappy::rules::{Biome, Gate, Hazard, HazardKind};
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct GateFile {
    /// When the bird reaches it, in seconds after the first flap.
    #[schemars(range(min = 0.5, max = 36_000))]
    pub at: f32,
    /// The middle of the gap as the bird passes, in px from the top.
    #[schemars(range(min = 0, max = 540))]
    y: f32,
    /// The height of the gap, in px. The tuning's, if left out.
    #[schemars(range(min = 1, max = 540))]
    gap: Option<f32>,
    /// How far the gap swings, in px. Above 0 it is rising as the bird passes. 0 if left out.
    #[schemars(range(min = -250, max = 250))]
    sway: Option<f32>,
    /// How much wider the gap is before it closes, in px. 0 if left out.
    #[schemars(range(min = 0, max = 540))]
    close: Option<f32>,
    /// The wind since the pair before, in px/s² downward. 0 if left out.
    #[schemars(range(min = -5000, max = 5000))]
    wind: Option<f32>,
    /// Whether gravity turns over, halfway from the pair before.
    #[serde(default)]
    flip: bool,
    /// The height of a coin halfway from the pair before, in px from the top. None, if left out.
    #[schemars(range(min = 0, max = 540))]
    coin: Option<f32>,
}

#[derive(Deserialize, JsonSchema)]
pub struct HazardFile {
    /// When it meets the bird, in seconds after the first flap.
    #[schemars(range(min = 2, max = 36_000))]
    at: f32,
    /// What it is. The biome's own, if left out.
    kind: Option<HazardKind>,
    /// Its height then, in px from the top. If left out, it aims at the bird until 1.1 s before.
    #[schemars(range(min = 0, max = 540))]
    y: Option<f32>,
}

#[derive(Deserialize, JsonSchema)]
pub struct KeyframeFile {
    /// When the giant is here, in seconds after the first flap.
    #[schemars(range(min = 0, max = 36_000))]
    at: f32,
    /// Its middle, in px from the left of the screen. The bird is at 240, and 1200 is out of sight.
    #[schemars(range(min = -500, max = 1500))]
    x: f32,
    /// Its middle, in px from the top.
    #[schemars(range(min = -300, max = 800))]
    y: f32,
}

pub fn compile_gates(
    files: Vec<(usize, GateFile)>,
    tuning: &Tuning,
    diagnostics: &mut Diagnostics,
) -> Vec<Gate> {
    let mut last_at = 0.0;
    let mut gates = Vec::new();
    for (index, file) in files {
        let run_up = (file.at - last_at) * tuning.scroll_speed;
        last_at = file.at;
        let gap = file.gap.unwrap_or(tuning.gap);
        if run_up < tuning.pipe_width {
            let seconds = format!("{:.2}", tuning.pipe_width / tuning.scroll_speed);
            diagnostics.error(
                &format!("course/{index}/at"),
                msg!("flappy-pair-overlaps", seconds = seconds),
            );
        }
        let top = (file.y - gap / 2.0).max(0.0);
        let bottom = (file.y + gap / 2.0).min(tuning.ground_y);
        if bottom - top <= tuning.bird_height {
            diagnostics.error(
                &format!("course/{index}"),
                msg!(
                    "flappy-course-gap-too-small",
                    height = tuning.bird_height,
                    ground = tuning.ground_y
                ),
            );
        }
        gates.push(Gate {
            at: vec2(0.0, file.y),
            gap,
            run_up,
            sway: file.sway.unwrap_or(0.0),
            closes_by: file.close.unwrap_or(0.0),
            wind: per_tick(per_tick(file.wind.unwrap_or(0.0))),
            flips: file.flip,
            coin: file.coin,
            ..Gate::default()
        });
    }
    gates
}

pub fn compile_hazards(files: &[HazardFile], biome: Biome, tuning: &Tuning) -> Vec<Hazard> {
    let mut hazards = Vec::new();
    for file in files {
        hazards.push(Hazard {
            kind: file.kind.unwrap_or(biome.hazard()),
            arrival: ticks(file.at),
            y: file.y.unwrap_or(tuning.ground_y / 2.0),
            aims: file.y.is_none(),
        });
    }
    hazards.sort_by_key(|hazard| hazard.arrival);
    hazards
}

pub fn compile_giant(files: &[KeyframeFile], diagnostics: &mut Diagnostics) -> Giant {
    if files.len() == 1 {
        diagnostics.warning("giant", msg!("flappy-giant-has-one-place"));
    }
    let mut keyframes = Vec::new();
    for file in files {
        keyframes.push(Keyframe {
            tick: ticks(file.at),
            at: vec2(file.x, file.y),
        });
    }
    keyframes.sort_by_key(|keyframe| keyframe.tick);
    Giant { keyframes }
}
