//! How conditions decide a run, shown on the smallest rules that there can be.

use super::testing::start;
use super::*;
use crate::engine::action::Actions;
use crate::engine::math::Vec2;
use crate::engine::message::{Message, key};
use crate::engine::rng::Rng;
use crate::level::{Diagnostics, EventKind, LevelFormat, PLAYER, Subject};
use serde_json::{Value, json};

const COINS: EventKind = EventKind::counted("coins", key!("goal-flappy-collect"));

/// Each input is a number of gold coins and of tin ones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Coins {
    gold: u8,
    tin: u8,
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
pub(super) struct CoinLevel {}

impl LevelFormat for CoinLevel {
    const GAME: &'static str = "mint";
    const EVENTS: &'static [EventKind] = &[COINS];
    type File = Self;

    fn compile(file: Self, _: &mut Diagnostics) -> Option<Self> {
        Some(file)
    }

    fn subjects(&self, _: &str) -> Option<Vec<Subject>> {
        let subjects = ["gold", "tin"].map(|name| Subject {
            name: name.into(),
            title: Message::verbatim(name),
            supply: None,
        });
        Some(subjects.into())
    }
}

impl Input for Coins {
    fn to_bytes(self) -> RecordedInput {
        [self.gold, self.tin, 0, 0]
    }

    fn from_bytes(bytes: RecordedInput) -> Self {
        Self {
            gold: bytes[0],
            tin: bytes[1],
        }
    }

    fn holding(_: Actions) -> Self {
        Self::default()
    }
}

impl Rules for Coins {
    const REVISION: u32 = 1;
    type Level = CoinLevel;
    type Input = Self;
    type Event = (&'static str, u8);

    fn start(_: &CoinLevel, _: &Setup, _: &mut Rng) -> Self {
        Self::default()
    }

    fn step(&mut self, _: &CoinLevel, inputs: &[Self], _: &mut Rng, events: &mut Vec<Self::Event>) {
        let input = inputs[0];
        events.extend([("gold", input.gold), ("tin", input.tin)]);
    }

    fn status(&self, _: &CoinLevel) -> RunStatus {
        RunStatus::new(0, Vec2::ZERO, 1.0)
    }

    fn name_event<'a>(&(name, count): &Self::Event, _: &'a CoinLevel) -> NamedEvent<'a> {
        NamedEvent::about(COINS, name, Vec2::ZERO).amount(count.into())
    }

    fn bot(_: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        Box::new(ButtonMasher::new(rng))
    }

    fn chart(_: &CoinLevel) -> Chart {
        Chart::Health
    }
}

fn coins(name: &str, value: u32) -> Value {
    json!({"event": "coins", "name": name, "value": value})
}

/// Plays the same input on every step, and returns the outcome and the tick it came on.
fn ending(level: Value, input: Coins) -> (Outcome, u32) {
    let mut run = start::<Coins>(level);
    run.hold(input, 200);
    (run.outcome(), run.tick())
}

#[test]
fn a_win_takes_every_condition_and_counts_amounts_by_name() {
    assert_eq!(
        ending(
            json!({"winCondition": [coins("gold", 6), coins("tin", 5)]}),
            Coins { gold: 3, tin: 1 }
        ),
        (Outcome::Won, 5)
    );
    assert_eq!(
        ending(
            json!({"winCondition": [coins(PLAYER, 8)]}),
            Coins { gold: 3, tin: 1 }
        ),
        (Outcome::Won, 2)
    );
}

#[test]
fn a_loss_takes_every_condition_unless_any_will_do() {
    let limits = json!([coins("gold", 3), {"event": "second", "value": 2}]);
    assert_eq!(
        ending(json!({"loseCondition": limits}), Coins { gold: 1, tin: 0 }),
        (Outcome::Lost, 120)
    );
    assert_eq!(
        ending(
            json!({"loseCondition": limits, "loseWhen": "any"}),
            Coins { gold: 1, tin: 0 }
        ),
        (Outcome::Lost, 3)
    );
}

#[test]
fn a_win_and_a_loss_on_the_same_tick_is_a_win() {
    let level = json!({"winCondition": [coins("gold", 2)], "loseCondition": [coins("tin", 2)]});
    assert_eq!(ending(level, Coins { gold: 1, tin: 1 }), (Outcome::Won, 2));
}

#[test]
fn finished_is_a_head_start_and_no_goal_is_endless() {
    let level = json!({"winCondition": [{"event": "coins", "value": 10, "finished": 7}]});
    assert_eq!(ending(level, Coins { gold: 1, tin: 0 }), (Outcome::Won, 3));
    assert_eq!(
        ending(json!({}), Coins { gold: 9, tin: 9 }),
        (Outcome::Running, 200)
    );
}

#[test]
fn goals_and_limits_are_put_in_words() {
    let sentence = |level: Value| start::<Coins>(level).info().goals.sentence().to_string();
    assert_eq!(sentence(json!({})), "Score as much as you can");
    assert_eq!(
        sentence(
            json!({"winCondition": [coins("", 1), coins("", 5), coins("gold", 1), coins("tin", 2)]})
        ),
        "Collect a coin · Collect 5 coins · Collect gold · Collect 2 × tin"
    );
    let limits =
        json!([coins("tin", 2), {"event": "second", "value": 30}, {"event": "player_die"}]);
    assert_eq!(
        sentence(json!({"loseCondition": limits})),
        "Score as much as you can · Limit: 2 × tin and 30 seconds and a life"
    );
    assert_eq!(
        sentence(
            json!({"winCondition": [coins("", 2)], "loseCondition": limits, "loseWhen": "any"})
        ),
        "Collect 2 coins · Limit: 2 × tin or 30 seconds or a life"
    );
}

#[test]
fn a_goal_is_labelled_by_its_event_or_else_by_its_subject() {
    let run = start::<Coins>(json!({"winCondition": [coins("", 1), coins("gold", 3)]}));
    let goals = &run.info().goals.win;
    assert_eq!(goals[0].label().to_string(), "Coins");
    assert_eq!(goals[1].label().to_string(), "Gold");
}
