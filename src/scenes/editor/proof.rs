//! The expert bot, run a little each frame so that the editor never freezes.

use crate::catalogue::Level;
use crate::engine::math::Vec2;
use crate::engine::stats::median;
use crate::engine::updater::clock_text;
use crate::platform;
use crate::run::{Autoplay, Budget, Chart, Outcome, Pilot, Setup, Skill};

const MILLISECONDS_PER_FRAME: f64 = 9.0;
const RUNS: usize = 20;
/// A quarter of an hour, and a little for a boss at its end.
const MAX_TICKS: u32 = 20 * 60 * 60;

struct RunResult {
    won: bool,
    score: u32,
    ticks: u32,
}

pub struct Proof {
    level: Level,
    playing: Option<Box<dyn Autoplay>>,
    results: Vec<RunResult>,
    /// Kept only in a level with a map, which is played once.
    pub route: Vec<Vec2>,
    has_a_map: bool,
}

fn start(level: &Level, seed: usize) -> Box<dyn Autoplay> {
    level
        .rules
        .autoplay(Setup::seeded(seed as u64), Pilot::Bot(Skill::Expert))
}

impl Proof {
    pub fn new(level: Level) -> Self {
        let has_a_map = matches!(level.rules.chart(), Chart::Route(_));
        Self {
            playing: Some(start(&level, 1)),
            level,
            results: Vec::new(),
            route: Vec::new(),
            has_a_map,
        }
    }

    pub fn work(&mut self) {
        let deadline = platform::milliseconds() + MILLISECONDS_PER_FRAME;
        while let Some(playing) = &mut self.playing
            && platform::milliseconds() < deadline
        {
            if playing.advance(&mut Budget::of(500)) && self.has_a_map {
                self.route.extend(playing.run().status().player);
                self.route.dedup();
            }
            let run = playing.run();
            if run.is_over() || run.tick() >= MAX_TICKS || playing.has_given_up() {
                self.results.push(RunResult {
                    won: run.outcome() == Outcome::Won,
                    score: run.status().score,
                    ticks: run.tick(),
                });
                let is_done = self.results.len() >= RUNS || !run.depends_on_seed();
                self.playing = if is_done {
                    None
                } else {
                    Some(start(&self.level, self.results.len() + 1))
                };
            }
        }
    }

    pub fn verdict(&self) -> String {
        if self.results.is_empty() {
            return "The bot is playing…".into();
        }
        let runs = self.results.len();
        let so_far = if self.playing.is_some() {
            " so far…"
        } else {
            "."
        };
        if self.level.info().goals.is_endless() {
            let score = self.median_score();
            return format!(
                "The level is endless. The bot's median score is {score} in {runs} runs{so_far}"
            );
        }
        if let [only] = &self.results[..]
            && self.playing.is_none()
        {
            return if only.won {
                format!("The bot won in {}.", clock_text(only.ticks))
            } else {
                "The bot found no way to win.".into()
            };
        }
        let wins = self.results.iter().filter(|result| result.won).count();
        format!("The bot won {wins} of {runs} runs{so_far}")
    }

    fn median_score(&self) -> f64 {
        let mut scores: Vec<f64> = self
            .results
            .iter()
            .map(|result| result.score.into())
            .collect();
        scores.sort_by(f64::total_cmp);
        median(&scores).unwrap_or_default()
    }
}
