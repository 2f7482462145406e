//! The benchmarks, for `pentacade bench` and `pentacade.bench()`. `docs/performance.md` gives the method.

use crate::catalogue::{Catalogue, Level};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, TAU, Vec2, unit_at};
use crate::engine::rng::Rng;
use crate::engine::stats::percentile;
use crate::game::DrawOptions;
use crate::gfx::{Gfx, Gpu};
use crate::level::words::{quoted, same, suggest};
use crate::platform;
use crate::run::{Pilot, RecordedInput, Setup, Skill, Workload};
use serde::Serialize;

pub const LARGEST_COUNT: u32 = 1_000_000;
const WARM_UP_STEPS: usize = 70;
const LEVEL_TICKS: u32 = 7200;
const SAMPLES: usize = 120;
/// A browser's clock is coarse, so a sample is as many steps as fill this.
const SHORTEST_SAMPLE_MS: f64 = if cfg!(target_arch = "wasm32") {
    2.0
} else {
    0.0
};
const SPRITES: Workload = Workload {
    name: "sprites",
    default_count: 10_000,
    prepare: sprites,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    pub name: String,
    pub count: u32,
    pub median_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    /// The most in one frame, where whole frames are drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_calls: Option<u32>,
}

impl Timing {
    fn of(name: String, count: u32, mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let at = |share| percentile(&times, share).unwrap_or(0.0);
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

fn sprites(count: u32) -> Box<dyn FnMut()> {
    struct Mote {
        at: Vec2,
        velocity: Vec2,
        facing: Vec2,
        color: Color,
    }
    let (mut gfx, mut rng, screen) = (Gfx::new(Gpu::Absent), Rng::new(1), Rect::sized(SCREEN));
    let mote = |_| Mote {
        at: rng.point_in(screen),
        velocity: rng.direction() * 2.0,
        facing: rng.direction(),
        color: Color::hex(rng.bits() as u32),
    };
    let (mut motes, spin): (Vec<Mote>, _) = ((0..count).map(mote).collect(), unit_at(TAU / 120.0));
    Box::new(move || {
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            let sprite = gfx.ui("spark");
            for mote in &mut motes {
                (mote.at, mote.facing) = (mote.at + mote.velocity, mote.facing.rotate(spin));
                mote.velocity = Vec2::select(
                    mote.at.cmpeq(screen.nearest_to(mote.at)),
                    mote.velocity,
                    -mote.velocity,
                );
                gfx.draw(
                    sprite
                        .at(mote.at)
                        .sized(Vec2::splat(8.0))
                        .facing(mote.facing)
                        .tinted(mote.color),
                );
            }
        });
    })
}

fn time_workload(workload: &Workload, count: Option<u32>) -> Timing {
    let count = count.unwrap_or(workload.default_count);
    let mut step = (workload.prepare)(count);
    (0..WARM_UP_STEPS).for_each(|_| step());
    let sample = |_| {
        let start = platform::milliseconds();
        let steps = (1..).find(|_| {
            step();
            platform::milliseconds() - start >= SHORTEST_SAMPLE_MS
        });
        (platform::milliseconds() - start) / f64::from(steps.unwrap_or(1u32))
    };
    Timing::of(
        workload.name.into(),
        count,
        (0..SAMPLES).map(sample).collect(),
    )
}

/// Each tick of the expert's run, with its frame drawn. `count` limits the ticks.
fn time_level(name: &str, level: &Level, count: Option<u32>) -> Timing {
    let mut expert = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    expert.play_until(count.unwrap_or(LEVEL_TICKS));
    let (mut scene, mut gfx, mut draw_calls) =
        (level.scene(Setup::seeded(1)), Gfx::new(Gpu::Absent), 0);
    let frame = |&input: &RecordedInput| {
        let start = platform::milliseconds();
        scene.step(input);
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
        });
        draw_calls = gfx.counts().0.max(draw_calls);
        platform::milliseconds() - start
    };
    let times: Vec<f64> = expert.run().inputs().iter().map(frame).collect();
    Timing {
        draw_calls: Some(draw_calls),
        ..Timing::of(name.into(), expert.run().tick(), times)
    }
}

/// Runs the benchmark called `name`, or all of them.
pub fn run(
    catalogue: &Catalogue,
    name: Option<&str>,
    count: Option<u32>,
) -> Result<Vec<Timing>, String> {
    let workloads = || {
        catalogue
            .games
            .iter()
            .flat_map(|game| game.workloads.iter().copied())
            .chain([&SPRITES])
    };
    let is_wanted = |known: &str| name.is_none_or(|name| same(name, known));
    let mut timings: Vec<Timing> = workloads()
        .filter(|workload| is_wanted(workload.name))
        .map(|workload| time_workload(workload, count))
        .collect();
    for game in catalogue.games.iter().filter(|game| is_wanted(game.id)) {
        timings.push(time_level(game.id, &catalogue.demo(game)?.0, count));
    }
    if let Some(name) = name.filter(|name| name.contains('/')) {
        timings.push(time_level(name, &catalogue.built_in(name)?, count));
    }
    let known = workloads()
        .map(|workload| workload.name)
        .chain(catalogue.games.iter().map(|game| game.id));
    match name.filter(|_| timings.is_empty()) {
        Some(name) => Err(format!(
            "there is no benchmark called {}; {}",
            quoted(name),
            suggest(name, known)
        )),
        None => Ok(timings),
    }
}

#[cfg(test)]
mod tests {
    use super::Timing;

    #[test]
    fn the_figures_lie_between_the_nearest_samples() {
        let timing = Timing::of("test".into(), 1, vec![101.0, 1.0]);
        assert_eq!([timing.median_ms, timing.p99_ms], [51.0, 100.0]);
    }
}
