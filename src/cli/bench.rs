//! `pentacade bench`

use super::Program;
use super::output::{Done, say};
use crate::level::words::{quoted, same, suggest};
use crate::run::Workload;
use serde::Serialize;
use std::time::Instant;

const STEPS: usize = 120;

#[derive(clap::Args)]
pub struct Bench {
    /// Which benchmark. With none, all of them
    name: Option<String>,
    /// How many things to put in it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Timing {
    name: &'static str,
    count: u32,
    median_ms: f64,
    p99_ms: f64,
}

fn time(workload: &Workload, count: u32) -> Timing {
    let mut step = (workload.prepare)(count);
    let timed = |_| {
        let start = Instant::now();
        step();
        start.elapsed().as_nanos() as f64 / 1e6
    };
    let mut times: Vec<f64> = (0..STEPS).map(timed).collect();
    times.sort_by(f64::total_cmp);
    Timing { name: workload.name, count, median_ms: times[STEPS / 2], p99_ms: times[STEPS * 99 / 100] }
}

impl Bench {
    pub fn run(self, program: &Program) -> Done {
        let all = || program.catalogue.games.iter().flat_map(|game| game.workloads);
        let wanted = all().filter(|workload| self.name.as_ref().is_none_or(|name| same(name, workload.name)));
        let timings: Vec<Timing> =
            wanted.map(|workload| time(workload, self.count.unwrap_or(workload.default_count))).collect();
        if let Some(name) = self.name.filter(|_| timings.is_empty()) {
            let help = suggest(&name, all().map(|workload| workload.name));
            return Err(format!("there is no benchmark called {}; {help}", quoted(&name)).into());
        } else if self.json {
            return say(serde_json::json!(timings));
        }
        timings.iter().try_for_each(|Timing { name, count, median_ms, p99_ms }| {
            say(format!("{name} × {count}: median {median_ms:.3} ms, 99th percentile {p99_ms:.3} ms"))
        })
    }
}
