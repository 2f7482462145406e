//! One run by a bot, which can be paused, and what is kept of it.

use super::series::Plan;
use crate::engine::math::Vec2;
use crate::level::PLAYER_DIE;
use crate::run::{AnyRun, Autoplay, Budget, DamageDealt, Outcome, Pilot, Setup, StarGoal};

/// A plot of more would be a blur.
const MAX_PATHS: u32 = 60;
const TICKS_PER_SAMPLE: u32 = 4;
/// The steps that a bot may imagine between looks at the clock. Few, since a crowded level's are slow.
const STEPS_PER_SLICE: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    /// It reached the limit of ticks.
    Unfinished,
    /// The bot's search found no way on.
    Stuck,
    OutOfTime,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub tick: u32,
    pub at: Option<Vec2>,
    pub life: f32,
}

impl Sample {
    fn of(run: &dyn AnyRun) -> Self {
        let status = run.status();
        Self {
            tick: run.tick(),
            at: status.player,
            life: status.life,
        }
    }
}

/// The closest that a run came to a goal.
#[derive(Clone, Copy)]
pub struct Approach {
    pub distance: f32,
    pub at: Vec2,
}

pub struct Trial {
    pub seed: u64,
    pub ending: Ending,
    pub last: Sample,
    pub score: u32,
    pub turns: Option<u32>,
    pub stars: u8,
    /// Only a win has any.
    pub star_goals: Vec<StarGoal>,
    /// The progress of each win condition.
    pub progress: Vec<u32>,
    pub damage_dealt: Vec<DamageDealt>,
    pub deaths: Vec<Sample>,
    pub path: Vec<Sample>,
    pub nearest: Option<Approach>,
}

impl Trial {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }

    pub fn is_cut_short(&self) -> bool {
        self.ending == Ending::OutOfTime
    }
}

pub struct LiveTrial {
    /// Its place among the level's runs.
    pub index: u32,
    autoplay: Box<dyn Autoplay>,
    deaths: Vec<Sample>,
    path: Vec<Sample>,
    nearest: Option<Approach>,
}

impl LiveTrial {
    pub fn start(plan: &Plan, index: u32) -> Self {
        let seed = plan.first_seed.wrapping_add(index.into());
        let setup = Setup {
            no_damage: plan.turns_allowed.is_some(),
            ..Setup::seeded(seed)
        };
        let autoplay = plan.level.autoplay(setup, Pilot::Bot(plan.skill));
        let path = vec![Sample::of(autoplay.run())];
        Self {
            index,
            autoplay,
            deaths: Vec::new(),
            path,
            nearest: None,
        }
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.autoplay.run()
    }

    /// Plays until the run ends or must stop, and returns it as it is then. Call again to go on.
    pub fn play(&mut self, plan: &Plan, must_stop: impl Fn() -> bool) -> Trial {
        loop {
            if let Some(ending) = self.ending(plan) {
                return self.to_trial(ending);
            }
            if must_stop() {
                return self.to_trial(Ending::OutOfTime);
            }
            if self.autoplay.advance(&mut Budget::of(STEPS_PER_SLICE)) {
                self.record_step(plan);
            }
        }
    }

    fn ending(&self, plan: &Plan) -> Option<Ending> {
        let run = self.run();
        let is_out_of_turns = plan.turns_allowed.is_some()
            && run.turns() >= plan.turns_allowed
            && run.status().settled;
        match run.outcome() {
            Outcome::Won => Some(Ending::Won),
            Outcome::Lost => Some(Ending::Lost),
            _ if run.tick() >= plan.max_ticks || is_out_of_turns => Some(Ending::Unfinished),
            _ if self.autoplay.has_given_up() => Some(Ending::Stuck),
            _ => None,
        }
    }

    fn record_step(&mut self, plan: &Plan) {
        let run = self.autoplay.run();
        let now = Sample::of(run);
        let death = run
            .named_events()
            .into_iter()
            .find(|event| event.kind == PLAYER_DIE);
        if let Some(death) = death {
            self.deaths.push(Sample {
                at: death.at,
                ..now
            });
        }
        let is_on_path =
            now.tick.is_multiple_of(TICKS_PER_SAMPLE) || death.is_some() || run.is_over();
        if plan.keeps_paths && self.index < MAX_PATHS && is_on_path {
            self.path.push(now);
        }
        let Some(at) = now.at else { return };
        for &goal in &plan.goals {
            let distance = at.distance(goal);
            if self
                .nearest
                .is_none_or(|nearest| distance < nearest.distance)
            {
                self.nearest = Some(Approach { distance, at });
            }
        }
    }

    fn to_trial(&self, ending: Ending) -> Trial {
        let run = self.run();
        let star_goals = if ending == Ending::Won {
            run.star_goals()
        } else {
            Vec::new()
        };
        Trial {
            seed: run.setup().seed,
            ending,
            last: Sample::of(run),
            score: run.status().score,
            turns: run.turns(),
            stars: run.stars(),
            star_goals,
            progress: run.goals().iter().map(|(_, count)| *count).collect(),
            damage_dealt: run.damage_dealt(),
            deaths: self.deaths.clone(),
            path: self.path.clone(),
            nearest: self.nearest,
        }
    }
}
