//! The benchmarks, for `pentacade bench` and `pentacade.bench()`. `docs/performance.md` gives the method.

mod sprites;
mod worst_case;

use crate::catalogue::{Catalogue, Level};
use crate::engine::math::{Rect, SCREEN};
use crate::engine::message::Message;
use crate::engine::stats::percentile;
use crate::game::DrawOptions;
use crate::gfx::{Gfx, Gpu};
use crate::level::words::{quoted, same, suggest};
use crate::platform;
use crate::run::{Pilot, Playback, Setup, Skill, Workload};
use serde::Serialize;

pub const LARGEST_COUNT: u32 = 1_000_000;
const WARM_UP_STEPS: usize = 70;
/// Two minutes.
const LEVEL_TICKS: u32 = 7200;
const SAMPLES: usize = 120;
/// A browser's clock is coarse, so a sample is as many steps as fill this.
const SHORTEST_SAMPLE_MS: f64 = if cfg!(target_arch = "wasm32") {
    2.0
} else {
    0.0
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    pub name: String,
    pub count: u32,
    pub median_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    /// The most draw calls in one frame, for benchmarks that draw whole frames.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_calls: Option<u32>,
}

impl Timing {
    fn of(name: String, count: u32, mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let at = |fraction| percentile(&times, fraction).unwrap_or(0.0);
        Self {
            name,
            count,
            median_ms: at(0.5),
            p99_ms: at(0.99),
            p999_ms: at(0.999),
            draw_calls: None,
        }
    }
}

fn time_workload(workload: &Workload, count: Option<u32>) -> Timing {
    let count = count.unwrap_or(workload.default_count);
    let mut step = (workload.prepare)(count);
    for _ in 0..WARM_UP_STEPS {
        step();
    }
    let times = (0..SAMPLES).map(|_| time_sample(&mut step)).collect();
    Timing::of(workload.name.into(), count, times)
}

/// Returns the mean milliseconds a step, over as many steps as fill a sample.
fn time_sample(step: &mut dyn FnMut()) -> f64 {
    let start = platform::milliseconds();
    let mut steps = 0u32;
    loop {
        step();
        steps += 1;
        if platform::milliseconds() - start >= SHORTEST_SAMPLE_MS {
            break;
        }
    }
    (platform::milliseconds() - start) / f64::from(steps)
}

/// Times each tick of the expert's run, with its frame drawn. `count` limits the ticks.
fn time_level(name: &str, level: &Level, count: Option<u32>) -> Timing {
    let mut expert = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    expert.play_until(count.unwrap_or(LEVEL_TICKS));
    let mut scene = level.scene(Setup::seeded(1));
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut max_draw_calls = 0;
    let playback = Playback::new(expert.run().inputs());
    let mut times = Vec::with_capacity(playback.steps() as usize);
    while let Some(input) = playback.next_input(scene.run()) {
        let start = platform::milliseconds();
        scene.step(input);
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
        });
        let (draw_calls, _) = gfx.counts();
        max_draw_calls = max_draw_calls.max(draw_calls);
        times.push(platform::milliseconds() - start);
    }
    Timing {
        draw_calls: Some(max_draw_calls),
        ..Timing::of(name.into(), expert.run().tick(), times)
    }
}

/// Runs the benchmark called `name`, or all of them.
pub fn run(
    catalogue: &Catalogue,
    name: Option<&str>,
    count: Option<u32>,
) -> Result<Vec<Timing>, Message> {
    let mut workloads: Vec<&Workload> = Vec::new();
    for game in &catalogue.games {
        workloads.extend((game.workloads)());
    }

    let is_wanted = |known: &str| name.is_none_or(|name| same(name, known));
    let mut timings = Vec::new();
    for workload in &workloads {
        if is_wanted(workload.name) {
            timings.push(time_workload(workload, count));
        }
    }
    if is_wanted(sprites::NAME) {
        timings.push(sprites::time(count));
    }
    for game in &catalogue.games {
        if is_wanted(game.id) {
            let (level, _) = catalogue.demo(game)?;
            timings.push(time_level(game.id, &level, count));
        }
    }
    if is_wanted(worst_case::NAME) {
        timings.extend(worst_case::time_all(catalogue, count));
    }
    let Some(name) = name else {
        return Ok(timings);
    };
    if name.contains('/') {
        timings.push(time_level(name, &catalogue.built_in(name)?, count));
    }
    if timings.is_empty() {
        let workload_names = workloads.iter().map(|workload| workload.name);
        let game_ids = catalogue.games.iter().map(|game| game.id);
        return Err(Message::verbatim(format!(
            "there is no benchmark called {}; {}",
            quoted(name),
            suggest(
                name,
                workload_names
                    .chain([sprites::NAME])
                    .chain(game_ids)
                    .chain([worst_case::NAME])
            )
        )));
    }
    Ok(timings)
}

#[cfg(test)]
mod tests {
    use super::Timing;

    #[test]
    fn the_figures_lie_between_the_nearest_samples() {
        let timing = Timing::of("test".into(), 1, vec![101.0, 1.0]);
        assert_eq!(timing.median_ms, 51.0);
        assert_eq!(timing.p99_ms, 100.0);
    }
}
