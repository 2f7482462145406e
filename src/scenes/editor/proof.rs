//! The expert bot, run a little each frame so that the editor never freezes.

use crate::catalogue::Level;
use crate::engine::math::Vec2;
use crate::engine::stats::median;
use crate::engine::updater::clock_text;
use crate::platform;
use crate::run::bot::attempt::{Attempt, Ending, Limits};
use crate::run::{AnyRun, Chart, Setup, Skill};
use crate::text::tr;

const MILLISECONDS_PER_FRAME: f64 = 9.0;
const RUNS: usize = 20;
const LIMITS: Limits = Limits {
    // A quarter of an hour, and a little for a boss at its end.
    ticks: 20 * 60 * 60,
    turns: None,
};

struct RunResult {
    won: bool,
    score: u32,
    ticks: u32,
}

pub struct Proof {
    level: Level,
    playing: Option<Attempt>,
    results: Vec<RunResult>,
    /// Kept only in a level with a map, which is played once.
    pub route: Vec<Vec2>,
    has_a_map: bool,
}

fn start(level: &Level, seed: usize) -> Attempt {
    Attempt::start(
        &*level.rules,
        Skill::Expert,
        Setup::seeded(seed as u64),
        LIMITS,
    )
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
        let is_out_of_time = || platform::milliseconds() >= deadline;
        while let Some(attempt) = &mut self.playing {
            let trace_route = |run: &dyn AnyRun| {
                if self.has_a_map
                    && let Some(at) = run.status().player
                    && self.route.last() != Some(&at)
                {
                    self.route.push(at);
                }
            };
            let ending = attempt.play(is_out_of_time, trace_route);
            if ending == Ending::OutOfTime {
                return;
            }
            self.results.push(RunResult {
                won: ending == Ending::Won,
                score: attempt.run().status().score,
                ticks: attempt.run().tick(),
            });
            let is_done = self.results.len() >= RUNS || attempt.stands_for_every_seed();
            self.playing = if is_done {
                None
            } else {
                Some(start(&self.level, self.results.len() + 1))
            };
        }
    }

    pub fn verdict(&self) -> String {
        if self.results.is_empty() {
            return tr!("editor-bot-playing");
        }
        let runs = self.results.len();
        let is_playing = self.playing.is_some();
        if self.level.info().goals.is_endless() {
            let score = self.median_score();
            return if is_playing {
                tr!("editor-bot-endless-so-far", score = score, runs = runs)
            } else {
                tr!("editor-bot-endless", score = score, runs = runs)
            };
        }
        let wins = self.results.iter().filter(|result| result.won).count();
        match &self.results[..] {
            _ if is_playing => tr!("editor-bot-wins-so-far", wins = wins, runs = runs),
            [only] if only.won => tr!("editor-bot-won", time = clock_text(only.ticks)),
            [_] => tr!("editor-bot-no-win"),
            _ => tr!("editor-bot-wins", wins = wins, runs = runs),
        }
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
