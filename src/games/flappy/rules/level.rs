//! Flappy Bird's level file, and its checked form.

use super::{EVENTS, Gate, PIPE_PASSED, review};
use crate::engine::math::{Vec2, vec2};
use crate::engine::message::msg;
use crate::engine::updater::per_tick;
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use schemars::JsonSchema;
use serde::Deserialize;

/// Seconds between taps, at the fastest that generated pipes may ask for.
const QUICKEST_FLAPS: f32 = 0.15;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// Pairs of pipes in place of random ones. Passing them all wins.
    #[schemars(length(max = 2000))]
    course: Vec<GateFile>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
struct GateFile {
    /// When the bird reaches it, in seconds after the first flap.
    #[schemars(range(min = 0.5, max = 36_000))]
    at: f32,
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
#[serde(rename_all = "camelCase")]
struct Tuning {
    /// Downward acceleration, in px/s². Random wind adds 0.35 times this, or takes off 0.4 times.
    #[schemars(range(min = 1, max = 20_000))]
    gravity: f32,
    /// The upward speed that a flap sets, in px/s.
    #[schemars(range(min = 1, max = 3000))]
    flap_speed: f32,
    /// How fast the pipes approach, in px/s.
    #[schemars(range(min = 10, max = 2000))]
    scroll_speed: f32,
    /// The height of a pair's opening, in px. A random pair has 1.12 times this with sway, wind or a flip,
    /// sways by 0.3 times, and closes from 1.8 times.
    #[schemars(range(min = 1, max = 540))]
    gap: f32,
    /// How much wider than `gap` the first random pair is, in px. That shrinks to nothing by the 31st.
    #[schemars(range(min = 0, max = 200))]
    warm_up: f32,
    /// The least distance from a gap to the top and to the ground, in px.
    #[schemars(range(min = 0, max = 250))]
    gap_margin: f32,
    /// The most that a gap lies above or below the one before, in px. It is halved for a pair with sway,
    /// wind or a flip.
    #[schemars(range(min = 0, max = 540))]
    gap_shift: f32,
    /// The time from one pair to the next, in seconds. It is 1.45 times this before a random pair with
    /// sway, wind or a flip.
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
    /// The pair from which an endless level mixes in coins. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    coins_from: u32,
    /// The pair from which an endless level mixes in moving pipes. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    sway_from: u32,
    /// The pair from which an endless level mixes in closing pipes. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    close_from: u32,
    /// The pair from which an endless level mixes in wind. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    wind_from: u32,
    /// The pair from which an endless level mixes in gravity flips. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    flip_from: u32,
}

/// In pixels and ticks.
pub struct Level {
    pub gravity: f32,
    pub flap_speed: f32,
    pub scroll_speed: f32,
    pub gap: f32,
    pub warm_up: f32,
    /// The highest and lowest that the middle of a gap can be.
    pub min_gap_y: f32,
    pub max_gap_y: f32,
    pub gap_shift: f32,
    pub pipe_spacing: f32,
    pub first_pipe_distance: f32,
    pub pipe_width: f32,
    pub bird_size: Vec2,
    pub ground_y: f32,
    pub mix: Mix,
    /// In order, each with its `run_up` and no x.
    pub course: Vec<Gate>,
    /// Where each of those is in the file.
    pub(super) course_order: Vec<usize>,
}

/// The pair from which an endless level mixes in each thing. 0 is never.
pub struct Mix {
    pub coins_from: u32,
    pub sway_from: u32,
    pub close_from: u32,
    pub wind_from: u32,
    pub flip_from: u32,
}

impl Tuning {
    /// The furthest that the bird can surely climb or drop between two pairs.
    fn reach(&self) -> f32 {
        let seconds =
            (self.pipe_interval - (self.pipe_width + self.bird_width) / self.scroll_speed).max(0.0);
        let climb_speed = self.flap_speed - self.gravity * QUICKEST_FLAPS / 2.0;
        (climb_speed * seconds)
            .min(self.gravity * seconds * seconds * 0.4)
            .max(0.0)
    }

    /// The least that the bird must rise and fall while it is inside a pair.
    fn least_arc(&self) -> f32 {
        let seconds = (self.pipe_width + self.bird_width) / self.scroll_speed;
        (self.flap_speed * self.flap_speed / (2.0 * self.gravity))
            .min(self.gravity * seconds * seconds / 8.0)
    }
}

fn compile_course(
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

impl Level {
    pub fn course_coins(&self) -> u32 {
        self.course
            .iter()
            .filter(|gate| gate.coin.is_some())
            .count() as u32
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "flappy";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(File { course, tuning }: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let clearance = tuning.gap_margin + tuning.gap / 2.0;
        let pipe_spacing = tuning.scroll_speed * tuning.pipe_interval;
        if clearance * 2.0 > tuning.ground_y {
            let most = tuning.ground_y - 2.0 * tuning.gap_margin;
            diagnostics.error(
                "tuning/gap",
                msg!("flappy-gap-too-large", gap = tuning.gap, most = most),
            );
        }
        if tuning.gap <= tuning.bird_height {
            diagnostics.error(
                "tuning/gap",
                msg!("flappy-gap-too-small", height = tuning.bird_height),
            );
        } else if tuning.gap <= tuning.bird_height + tuning.least_arc() {
            let least = format!("{:.0}", tuning.bird_height + tuning.least_arc());
            diagnostics.warning("tuning/gap", msg!("flappy-arc-too-tall", least = least));
        }
        if pipe_spacing < tuning.pipe_width {
            diagnostics.error(
                "tuning/scrollSpeed",
                msg!("flappy-pairs-overlap", spacing = pipe_spacing),
            );
        }
        let mut course: Vec<(usize, GateFile)> = course.into_iter().enumerate().collect();
        course.sort_by(|(_, a), (_, b)| a.at.total_cmp(&b.at));
        Some(Self {
            gravity: per_tick(per_tick(tuning.gravity)),
            flap_speed: per_tick(tuning.flap_speed),
            scroll_speed: per_tick(tuning.scroll_speed),
            gap: tuning.gap,
            warm_up: tuning.warm_up,
            min_gap_y: clearance,
            max_gap_y: tuning.ground_y - clearance,
            gap_shift: tuning.gap_shift.min(tuning.reach()),
            pipe_spacing,
            first_pipe_distance: tuning.scroll_speed * tuning.first_pipe_after,
            pipe_width: tuning.pipe_width,
            bird_size: vec2(tuning.bird_width, tuning.bird_height),
            ground_y: tuning.ground_y,
            mix: Mix {
                coins_from: tuning.coins_from,
                sway_from: tuning.sway_from,
                close_from: tuning.close_from,
                wind_from: tuning.wind_from,
                flip_from: tuning.flip_from,
            },
            course_order: course.iter().map(|&(index, _)| index).collect(),
            course: compile_course(course, &tuning, diagnostics),
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        if event != "collect" {
            return None;
        }
        let is_endless = self.course.is_empty() && self.mix.coins_from > 0;
        let supply = if is_endless {
            None
        } else {
            Some(self.course_coins())
        };
        Some(vec![Subject {
            name: "coin".into(),
            title: msg!("flappy-subject-coin"),
            supply,
        }])
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        review::review_coins(self, aims.goals, diagnostics);
    }

    fn top_score(&self, goals: &Goals) -> Option<u32> {
        review::max_pairs(self, goals)
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        if self.course.is_empty() {
            return None;
        }
        Some((PIPE_PASSED.name, self.course.len() as u32))
    }
}
