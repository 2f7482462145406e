//! `pentacade bench`

use super::Program;
use super::output::{Done, say};
use crate::bench::{self, LARGEST_COUNT, Timing};

#[derive(clap::Args)]
pub struct Bench {
    /// horde, sprites, neon, GAME or GAME/ID. With none, all of them
    name: Option<String>,
    /// How many things to put in it, or for a level how many ticks to time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LARGEST_COUNT)))]
    count: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(self, program: &Program) -> Done {
        let timings = bench::run(&program.catalogue, self.name.as_deref(), self.count)?;
        if self.json {
            return say(serde_json::json!(timings));
        }
        timings.iter().try_for_each(|Timing { name, count, median_ms, p99_ms, draw_calls, .. }| {
            let calls = draw_calls.map(|calls| format!(", at most {calls} draw calls")).unwrap_or_default();
            say(format!("{name} × {count}: median {median_ms:.3} ms, 99th percentile {p99_ms:.3} ms{calls}"))
        })
    }
}
