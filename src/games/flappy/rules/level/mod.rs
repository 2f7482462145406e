//! Flappy Bird's level file, and its checked form.

mod course;
mod tuning;

use super::birds::BirdKind;
use super::events::{EVENTS, PIPE_PASSED};
use super::giant::Giant;
use super::{Biome, Gate, Hazard, review};
use crate::engine::math::{Vec2, vec2};
use crate::engine::message::msg;
use crate::engine::updater::per_tick;
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use course::{GateFile, HazardFile, KeyframeFile};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use tuning::Tuning;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// Pairs of pipes in place of random ones. Passing them all wins.
    #[schemars(length(max = 2000))]
    course: Vec<GateFile>,
    /// The scenery, the tune, the giant and the usual hazard.
    biome: Biome,
    /// What is to be dodged between the pipes.
    #[serde(default)]
    #[schemars(length(max = 500))]
    hazards: Vec<HazardFile>,
    /// The places that the biome's giant moves through. It is there from the first until the last.
    #[serde(default)]
    #[schemars(length(max = 500))]
    giant: Vec<KeyframeFile>,
    /// Defines or overrides how each bird flies, by name.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 20))]
    birds: BTreeMap<String, BirdKind>,
    /// Overrides any number of the preset.
    tuning: Tuning,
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
    pub near_miss: f32,
    pub combo_limit: u32,
    pub mix: Mix,
    biome: Biome,
    biome_every: u32,
    pub birds: BTreeMap<String, BirdKind>,
    /// In order of arrival.
    pub hazards: Vec<Hazard>,
    pub giant: Giant,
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
    pub hazards_from: u32,
}

impl Level {
    /// The biome that the flight is in after this many pairs.
    pub fn biome_at(&self, pairs: u32) -> Biome {
        let changes = pairs.checked_div(self.biome_every).unwrap_or(0);
        let mut biome = self.biome;
        for _ in 0..changes % Biome::COUNT {
            biome = biome.next();
        }
        biome
    }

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

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let tuning = file.tuning;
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
        let mut course: Vec<(usize, GateFile)> = file.course.into_iter().enumerate().collect();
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
            near_miss: tuning.near_miss,
            combo_limit: tuning.combo_limit,
            biome: file.biome,
            biome_every: tuning.biome_every,
            birds: file.birds,
            hazards: course::compile_hazards(&file.hazards, file.biome, &tuning),
            giant: course::compile_giant(&file.giant, diagnostics),
            mix: Mix {
                coins_from: tuning.coins_from,
                sway_from: tuning.sway_from,
                close_from: tuning.close_from,
                wind_from: tuning.wind_from,
                flip_from: tuning.flip_from,
                hazards_from: tuning.hazards_from,
            },
            course_order: course.iter().map(|&(index, _)| index).collect(),
            course: course::compile_gates(course, &tuning, diagnostics),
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
        review::max_score(self, goals)
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        if self.course.is_empty() {
            return None;
        }
        Some((PIPE_PASSED.name, self.course.len() as u32))
    }
}
