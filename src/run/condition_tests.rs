//! How conditions decide a run, shown on the smallest rules that there can be.

use super::testing::start;
use super::*;
use crate::engine::action::Actions;
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::level::{Diagnostics, EventKind, LevelFormat, PLAYER, Subject};
use serde_json::{Value, json};

const COINS: EventKind = EventKind::counted("coins", "Find", "a coin", "coins");

/// Each input is a number of gold coins and of tin ones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Purse(u8, u8);

#[derive(serde::Deserialize, schemars::JsonSchema)]
pub(super) struct Mint {}

impl LevelFormat for Mint {
    const GAME: &'static str = "mint";
    const EVENTS: &'static [EventKind] = &[COINS];
    type File = Self;

    fn compile(file: Self, _: &mut Diagnostics) -> Option<Self> {
        Some(file)
    }

    fn subjects(&self, _: &str) -> Option<Vec<Subject>> {
        Some(
            ["gold", "tin"]
                .map(|name| Subject {
                    name: name.into(),
                    title: name.into(),
                    supply: None,
                })
                .into(),
        )
    }
}

impl Input for Purse {
    fn to_bytes(self) -> RecordedInput {
        [self.0, self.1, 0, 0]
    }

    fn from_bytes(bytes: RecordedInput) -> Self {
        Self(bytes[0], bytes[1])
    }

    fn holding(_: Actions) -> Self {
        Self::default()
    }
}

impl Rules for Purse {
    const REVISION: u32 = 1;
    type Level = Mint;
    type Input = Self;
    type Event = (&'static str, u8);

    fn start(_: &Mint, _: &Setup, _: &mut Rng) -> Self {
        Self::default()
    }

    fn step(&mut self, _: &Mint, input: Self, _: &mut Rng, events: &mut Vec<Self::Event>) {
        events.extend([("gold", input.0), ("tin", input.1)]);
    }

    fn status(&self, _: &Mint) -> RunStatus {
        RunStatus::new(0, Vec2::ZERO, 1.0)
    }

    fn fact<'a>(&(name, count): &Self::Event, _: &'a Mint) -> NamedEvent<'a> {
        NamedEvent::about(COINS, name, Vec2::ZERO).amount(count.into())
    }

    fn bot(_: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(ButtonMasher::new(rng))
    }

    fn chart(_: &Mint) -> Chart {
        Chart::Health
    }
}

fn coins(name: &str, value: u32) -> Value {
    json!({"event": "coins", "name": name, "value": value})
}

/// How it ends, and on which tick, when every input is the same.
fn ending(level: Value, input: Purse) -> (Outcome, u32) {
    let mut run = start::<Purse>(level);
    run.hold(input, 200);
    (run.outcome(), run.tick())
}

#[test]
fn a_win_takes_every_condition_and_counts_amounts_by_name() {
    assert_eq!(
        ending(
            json!({"winCondition": [coins("gold", 6), coins("tin", 5)]}),
            Purse(3, 1)
        ),
        (Outcome::Won, 5)
    );
    assert_eq!(
        ending(json!({"winCondition": [coins(PLAYER, 8)]}), Purse(3, 1)),
        (Outcome::Won, 2)
    );
}

#[test]
fn a_loss_takes_every_condition_unless_any_will_do() {
    let limits = json!([coins("gold", 3), {"event": "second", "value": 2}]);
    assert_eq!(
        ending(json!({"loseCondition": limits}), Purse(1, 0)),
        (Outcome::Lost, 120)
    );
    assert_eq!(
        ending(
            json!({"loseCondition": limits, "loseWhen": "any"}),
            Purse(1, 0)
        ),
        (Outcome::Lost, 3)
    );
}

#[test]
fn a_win_and_a_loss_on_the_same_tick_is_a_win() {
    let level = json!({"winCondition": [coins("gold", 2)], "loseCondition": [coins("tin", 2)]});
    assert_eq!(ending(level, Purse(1, 1)), (Outcome::Won, 2));
}

#[test]
fn finished_is_a_head_start_and_no_goal_is_endless() {
    let level = json!({"winCondition": [{"event": "coins", "value": 10, "finished": 7}]});
    assert_eq!(ending(level, Purse(1, 0)), (Outcome::Won, 3));
    assert_eq!(ending(json!({}), Purse(9, 9)), (Outcome::Running, 200));
}
