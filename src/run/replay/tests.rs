//! Revisions of the rules, and the limits of a replay, shown on rules that only count.

use crate::engine::math::Vec2;
use crate::engine::message::Message;
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{MAX_RESOLVED_BYTES, SCORE};
use crate::run::condition_tests::{CoinLevel, Coins};
use crate::run::max_steps;
use crate::run::replay::{MEGABYTE, ReplayError};
use crate::run::testing::{level, start};
use crate::run::*;
use serde_json::json;

/// A step scores 1 in revision 1, and 2 from then on. Revision 3 forgets to keep the old way.
#[derive(Clone, Debug, PartialEq)]
struct Counter<const REVISION: u32> {
    points_per_step: u32,
    score: u32,
}

impl<const REVISION: u32> Rules for Counter<REVISION> {
    const REVISION: u32 = REVISION;
    type Level = CoinLevel;
    type Input = Coins;
    type Event = ();

    fn start(_: &CoinLevel, setup: &Setup, _: &mut Rng) -> Self {
        let revision = if REVISION == 3 {
            3
        } else {
            setup.revision.unwrap_or(REVISION)
        };
        Self {
            points_per_step: revision.min(2),
            score: 0,
        }
    }

    fn step(&mut self, _: &CoinLevel, _: &[Coins], _: &mut Rng, _: &mut Vec<()>) {
        self.score += self.points_per_step;
    }

    fn status(&self, _: &CoinLevel) -> RunStatus {
        RunStatus::new(self.score, Vec2::ZERO, 1.0)
    }

    fn name_event<'a>(_: &(), _: &'a CoinLevel) -> NamedEvent<'a> {
        NamedEvent::new(SCORE)
    }

    fn bot(_: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(ButtonMasher::new(rng))
    }

    fn chart(_: &CoinLevel) -> Chart {
        Chart::Health
    }
}

fn error_text<T: std::fmt::Debug>(refused: Result<T, ReplayError>) -> String {
    Message::from(refused.unwrap_err()).to_string()
}

fn rules<const REVISION: u32>() -> Compiled<Counter<REVISION>> {
    Compiled(level(json!({})))
}

fn saved(level: &dyn AnyLevel, setup: Setup, steps: u32) -> Replay {
    let mut run = level.start(setup);
    for _ in 0..steps {
        run.step_recorded(StepInput::IDLE);
    }
    Replay::parse(Replay::of(&*run).to_text().as_bytes()).unwrap()
}

#[test]
fn an_old_replay_plays_by_its_own_revision_and_a_new_run_by_the_newest() {
    let old = saved(&rules::<1>(), Setup::seeded(1), 100);
    assert_eq!(old.verify(&rules::<2>()).unwrap().score, 100);
    let new = saved(&rules::<2>(), Setup::seeded(1), 100);
    assert_eq!(new.revision(), 2);
    assert_eq!(new.summary.score, 200);
    assert!(error_text(new.verify(&rules::<1>())).contains("needs newer rules (revision 2)"));
}

#[test]
fn a_run_continued_from_an_old_replay_is_saved_with_the_old_revision() {
    let old = saved(&rules::<1>(), Setup::seeded(1), 100);
    let continued = saved(&rules::<2>(), old.setup, 150);
    assert_eq!(continued.revision(), 1);
    assert_eq!(continued.verify(&rules::<2>()).unwrap().score, 150);
}

#[test]
fn a_replay_of_another_revision_that_strays_is_not_called_altered() {
    let error = error_text(saved(&rules::<1>(), Setup::seeded(1), 100).verify(&rules::<3>()));
    assert!(
        error.contains("at tick 60 ") && error.contains("recorded with revision 1"),
        "{error}"
    );
    assert!(!error.contains("altered"), "{error}");
}

#[test]
fn the_longest_run_ends_and_opens_again_with_the_noisiest_inputs_and_the_largest_level() {
    let mut run = start::<Counter<1>>(json!({}));
    let mut rng = Rng::new(1);
    for _ in 0..max_steps(1) + 10 {
        run.step_recorded(StepInput::solo((rng.bits() as u32).to_le_bytes()));
    }
    let steps_in_a_day = 24 * 60 * 60 * TICKS_PER_SECOND;
    assert_eq!(run.steps(), steps_in_a_day);
    assert_eq!(run.outcome(), Outcome::Lost);

    let mut replay = Replay::of(&run).followed_by(Some(StepInput::IDLE));
    replay.level = json!({"name": "a".repeat(MAX_RESOLVED_BYTES)});
    let text = replay.to_text();
    assert!(text.len() > 32 * MEGABYTE);
    assert!(Replay::parse(text.as_bytes()).unwrap() == replay);
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    let mut replay = saved(&rules::<1>(), Setup::seeded(1), 1);
    replay.level = json!({"name": "a".repeat(9 * MEGABYTE)});
    assert!(error_text(Replay::parse(replay.to_text().as_bytes())).contains("limit of 9 MB"));
    assert!(
        error_text(Replay::parse(&vec![b' '; MAX_REPLAY_BYTES + 1])).contains("limit of 40 MB")
    );
}

#[test]
fn a_seek_goes_forward_and_back_and_stops_where_the_inputs_do() {
    let replay = saved(&rules::<2>(), Setup::seeded(1), 100);
    let mut run = rules::<2>().start(replay.setup.clone());
    replay.playback().seek(&mut *run, 70);
    assert_eq!(run.status().score, 140);
    replay.playback().seek(&mut *run, 30);
    assert_eq!(run.status().score, 60);
    replay.playback().seek(&mut *run, 500);
    assert_eq!(run.summary(), replay.summary);
    assert_eq!(replay.playback().next_input(&*run), None);
}

#[test]
fn a_seek_that_runs_out_of_time_can_be_taken_up_again() {
    let replay = saved(&rules::<2>(), Setup::seeded(1), 100);
    let mut run = rules::<2>().start(replay.setup.clone());
    assert!(!replay.playback().seek_while(&mut *run, 50, || false));
    assert_eq!(run.steps(), 0);
    assert!(replay.playback().seek_while(&mut *run, 50, || true));
    assert_eq!(run.steps(), 50);
}

#[test]
fn playback_stops_when_the_run_ends_before_its_inputs_do() {
    let goal = json!({"winCondition": [{"event": "score", "value": 10}]});
    let mut run = start::<Counter<2>>(goal);
    let playback = Playback::new(&[StepInput::IDLE; 100]);
    playback.seek(&mut run, 100);
    assert_eq!(run.steps(), 5);
    assert_eq!(playback.next_input(&run), None);
}
