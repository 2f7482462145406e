//! The expert bot, run a little each frame so that the editor never freezes.

use crate::catalogue::Level;
use crate::engine::math::Vec2;
use crate::engine::stats::median;
use crate::engine::updater::clock_text;
use crate::platform;
use crate::run::{Autoplay, Budget, Chart, Outcome, Pilot, Setup, Skill};

const MILLISECONDS_A_FRAME: f64 = 9.0;
const RUNS: usize = 20;
/// A quarter of an hour, and a little for a boss at its end.
const MAX_TICKS: u32 = 20 * 60 * 60;

pub struct Proof {
    level: Level,
    playing: Option<Box<dyn Autoplay>>,
    /// Whether each was won, its score and its ticks.
    results: Vec<(bool, u32, u32)>,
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
        let deadline = platform::milliseconds() + MILLISECONDS_A_FRAME;
        while let Some(playing) = self
            .playing
            .as_mut()
            .filter(|_| platform::milliseconds() < deadline)
        {
            if playing.advance(&mut Budget::of(500)) && self.has_a_map {
                self.route.extend(playing.run().status().player);
                self.route.dedup();
            }
            let run = playing.run();
            if run.is_over() || run.tick() >= MAX_TICKS || playing.has_given_up() {
                self.results.push((
                    run.outcome() == Outcome::Won,
                    run.status().score,
                    run.tick(),
                ));
                let is_done = self.results.len() >= RUNS || !run.depends_on_seed();
                self.playing = (!is_done).then(|| start(&self.level, self.results.len() + 1));
            }
        }
    }

    pub fn verdict(&self) -> String {
        let (runs, wins) = (
            self.results.len(),
            self.results.iter().filter(|result| result.0).count(),
        );
        let so_far = if self.playing.is_some() {
            " so far…"
        } else {
            "."
        };
        let mut scores: Vec<f64> = self.results.iter().map(|result| result.1.into()).collect();
        scores.sort_by(f64::total_cmp);
        match self.results[..] {
            [] => "The bot is playing…".into(),
            _ if self.level.info().goals.is_endless() => format!(
                "The level is endless. The bot's median score is {} in {runs} runs{so_far}",
                median(&scores).unwrap_or_default()
            ),
            [(true, _, ticks)] if self.playing.is_none() => {
                format!("The bot won in {}.", clock_text(ticks))
            }
            [_] if self.playing.is_none() => "The bot found no way to win.".into(),
            _ => format!("The bot won {wins} of {runs} runs{so_far}"),
        }
    }
}
