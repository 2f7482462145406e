//! Lets a test be a tiny scenario: a level, some inputs, and the events that follow.

pub use super::bot::crew::bot_rng;
use super::{AnyRun, Input, Rules, Run, Setup, StepInput};
use crate::engine::embedded;
use crate::level::{Checked, LevelFormat, Loader, NoMaps, Problem, read_entries};
use serde_json::Value;
use std::sync::Arc;

fn load<L: LevelFormat>(name: &str, bytes: &[u8]) -> (Option<Checked<L>>, Vec<Problem>) {
    let mut problems = Vec::new();
    let entry = read_entries(name, bytes, &mut problems).pop();
    let checked = entry.and_then(|entry| Loader::default().load(entry, &NoMaps, &mut problems));
    (checked, problems)
}

fn load_valid<L: LevelFormat>(name: &str, bytes: &[u8]) -> Arc<Checked<L>> {
    let (checked, problems) = load(name, bytes);
    let Some(checked) = checked else {
        let messages: Vec<String> = problems.iter().map(Problem::to_string).collect();
        panic!("{messages:?}");
    };
    Arc::new(checked)
}

/// A level on the `classic` preset, unless it names another.
pub fn level<L: LevelFormat>(mut json: Value) -> Arc<Checked<L>> {
    json["game"] = L::GAME.into();
    json["preset"] = json["preset"].as_str().unwrap_or("classic").into();
    load_valid("test.json", json.to_string().as_bytes())
}

pub fn built_in<L: LevelFormat>(id: &str) -> Arc<Checked<L>> {
    let path = format!("levels/{}/{id}.json", L::GAME);
    load_valid(id, embedded::get(&path).unwrap())
}

pub fn classic_level<L: LevelFormat>() -> Arc<Checked<L>> {
    built_in("classic")
}

pub fn start<R: Rules>(json: Value) -> Run<R> {
    Run::new(level(json), Setup::seeded(1))
}

pub fn start_team<R: Rules>(json: Value, players: usize, duel: bool) -> Run<R> {
    let setup = Setup {
        players,
        duel,
        ..Setup::seeded(1)
    };
    Run::new(level(json), setup)
}

/// Returns every problem that `check` finds in a level, one a line.
pub fn complaints<L: LevelFormat>(mut json: Value) -> String {
    json["game"] = L::GAME.into();
    let (_, problems) = load::<L>("test.json", json.to_string().as_bytes());
    problems
        .iter()
        .map(|problem| problem.message() + "\n")
        .collect()
}

impl<R: Rules> Run<R> {
    /// One step, in which only the first seat does anything.
    pub fn step(&mut self, input: R::Input) {
        self.step_team(&[input]);
    }

    pub fn step_team(&mut self, inputs: &[R::Input]) {
        let mut step = StepInput::IDLE;
        for (recorded, input) in step.seats.iter_mut().zip(inputs) {
            *recorded = input.to_bytes();
        }
        self.step_recorded(step);
    }

    /// Gives one input for several steps, and returns the names of the events.
    pub fn hold(&mut self, input: R::Input, steps: u32) -> Vec<&'static str> {
        let mut names = Vec::new();
        for _ in 0..steps {
            self.step(input);
            names.extend(self.named_events().iter().map(|event| event.kind.name));
        }
        names
    }

    pub fn wait(&mut self, steps: u32) -> Vec<&'static str> {
        self.hold(R::Input::default(), steps)
    }

    /// Gives one input until `event` happens, and returns how many steps that took.
    pub fn hold_until(&mut self, input: R::Input, event: &str) -> u32 {
        for steps in 1..100_000 {
            if self.hold(input, 1).contains(&event) {
                return steps;
            }
        }
        panic!("`{event}` never happened")
    }
}

pub fn times(events: &[&str], event: &str) -> usize {
    events.iter().filter(|&&name| name == event).count()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!(
        (actual - expected).abs() < 0.01,
        "{actual} is not {expected}"
    );
}
