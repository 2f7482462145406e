//! `pentacade bench`

use super::Program;
use super::output::{Done, say, use_english_if};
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
        use_english_if(self.json);
        let timings = bench::run(&program.catalogue, self.name.as_deref(), self.count)?;
        if self.json {
            return say(serde_json::json!(timings));
        }
        for timing in &timings {
            say(describe(timing))?;
        }
        Ok(())
    }
}

fn describe(timing: &Timing) -> String {
    let mut line = format!(
        "{} × {}: median {:.3} ms, 99th percentile {:.3} ms",
        timing.name, timing.count, timing.median_ms, timing.p99_ms
    );
    if let Some(calls) = timing.draw_calls {
        line += &format!(", at most {calls} draw calls");
    }
    line
}
