//! Damages copies of the built-in files at random. Each must be refused with a reason, or play.

use super::all_levels;
use crate::catalogue::pentathlon::{EventReplay, SharedResult};
use crate::catalogue::{Game, Level};
use crate::engine::message::Message;
use crate::engine::rng::Rng;
use crate::fuzz_checks::{import_and_play, open_and_play};
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::platform::Storage;
use crate::play::{RIVALS, RivalRun};
use crate::profile::Store;
use crate::run::replay::link;
use crate::run::{Pilot, Replay, Setup, Skill};
use serde_json::{Value, json};

/// Adds the JSON pointer of everything inside `value`, apart from the later items of a long array.
fn pointers(value: &Value, here: &str, all: &mut Vec<String>) {
    let keys: Vec<String> = match value {
        Value::Object(members) => members
            .keys()
            .map(|key| key.replace('~', "~0").replace('/', "~1"))
            .collect(),
        Value::Array(items) => (0..items.len().min(6))
            .map(|index| index.to_string())
            .collect(),
        _ => return,
    };
    for key in keys {
        let pointer = format!("{here}/{key}");
        all.push(pointer.clone());
        let child = value.pointer(&format!("/{key}")).unwrap();
        pointers(child, &pointer, all);
    }
}

/// Drops a key, changes a type, makes a number zero, negative or huge, or cuts the file off.
fn mutated(valid: &Value, rng: &mut Rng) -> Vec<u8> {
    let mut json = valid.clone();
    let numbers = [
        json!(0),
        json!(-1),
        json!(0.02),
        json!(1),
        json!(999),
        json!(4_294_967_295u32),
        json!(1e39),
    ];
    let others = [
        json!(null),
        json!(""),
        json!("剑\u{1b}"),
        json!(true),
        json!([]),
        json!([[]]),
        json!({}),
        json!(7),
    ];
    let mut all = Vec::new();
    pointers(valid, "", &mut all);
    for _ in 0..=rng.below(2) {
        let pointer = &all[rng.below(all.len() as u32) as usize];
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match (rng.below(5), json.pointer_mut(pointer)) {
            (0, _) => {
                if let Some(Value::Object(members)) = json.pointer_mut(parent) {
                    members.shift_remove(key);
                }
            }
            (1..4, Some(value)) if value.is_number() => {
                *value = numbers[rng.below(numbers.len() as u32) as usize].clone()
            }
            (_, Some(value)) => *value = others[rng.below(others.len() as u32) as usize].clone(),
            _ => {}
        }
    }
    let mut bytes = json.to_string().into_bytes();
    if rng.one_in(12) {
        let length = rng.below(bytes.len() as u32);
        bytes.truncate(length as usize);
    }
    bytes
}

/// How many damaged files were refused, and how many opened.
#[derive(Debug, Default)]
struct Outcomes {
    refused: usize,
    opened: usize,
}

impl Outcomes {
    /// Counts a result, and checks that a refusal gives a reason.
    fn record<T>(&mut self, result: Result<T, impl Into<Message>>) {
        match result {
            Ok(_) => self.opened += 1,
            Err(reason) => {
                assert!(reason.into().to_string().len() > 15);
                self.refused += 1;
            }
        }
    }

    /// Checks that both outcomes are common. Otherwise the test would show little.
    fn assert_both_exceed(&self, count: usize) {
        assert!(self.refused > count && self.opened > count, "{self:?}");
    }
}

fn assert_refused_or_played(files: Vec<Value>, copies: u32) {
    let catalogue = catalogue();
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut rng = Rng::new(1);
    let mut outcomes = Outcomes::default();
    for valid in &files {
        for _ in 0..copies {
            let bytes = mutated(valid, &mut rng);
            outcomes.record(open_and_play(&catalogue, &bytes, Some(&mut gfx)));
        }
    }
    outcomes.assert_both_exceed(files.len());
}

#[test]
fn levels_as_written() {
    assert_refused_or_played(
        all_levels()
            .iter()
            .map(|level| level.info().written.clone())
            .collect(),
        20,
    );
}

#[test]
fn levels_with_their_presets() {
    assert_refused_or_played(
        all_levels()
            .iter()
            .map(|level| level.info().resolved.clone())
            .collect(),
        30,
    );
}

#[test]
fn maps() {
    let read = |name| {
        let bytes = std::fs::read(format!("tests/maps/{name}")).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    };
    let names = [
        "meadow.tmj",
        "cave.ldtk",
        "cases/collision-shapes.tmj",
        "cases/outline.tmj",
        "cases/picture-names.tmj",
        "cases/water.ldtk",
    ];
    assert_refused_or_played(names.map(read).into(), 60);
}

#[test]
fn replays() {
    let catalogue = catalogue();
    let demo = |game| {
        let (_, replay) = catalogue.demo(game).unwrap();
        serde_json::from_str(&replay.to_text()).unwrap()
    };
    assert_refused_or_played(catalogue.games.iter().map(demo).collect(), 200);
}

#[test]
fn team_replays() {
    let of_a_team = |game: &Game| {
        let setup = Setup {
            players: 3,
            ..Setup::seeded(1)
        };
        let mut bots = game.levels()[1]
            .rules
            .autoplay(setup, Pilot::Bot(Skill::Random));
        bots.play_until(120);
        serde_json::from_str(&Replay::of(bots.run()).to_text()).unwrap()
    };
    assert_refused_or_played(catalogue().games.iter().map(of_a_team).collect(), 200);
}

#[test]
fn campaigns() {
    let mut outline: Value =
        serde_json::from_slice(include_bytes!("../../assets/starter/campaign.json")).unwrap();
    outline["title"] = json!({"en": "Moon", "zh-Hans": "月亮"});
    outline["chapters"][0]["levels"][1] = json!({"file": "levels/gate.json", "id": "b", "needs": ["meadow"], "stars": 1, "optional": true});
    assert_refused_or_played(vec![outline], 400);
}

#[test]
fn results_of_the_pentathlon() {
    const DAY: u32 = 20_800;
    let catalogue = catalogue();
    let play = |event: &Level| {
        let mut rival = RivalRun::start(&RIVALS[0], event, event.as_event().seed);
        rival.work(f64::INFINITY);
        EventReplay::of(rival.finished().unwrap(), event)
    };
    let valid = json!(SharedResult::new(
        DAY,
        catalogue.events(DAY).iter().map(play).collect()
    ));
    let verify = |result: &[u8]| {
        let fragment = link::of_pentathlon(&String::from_utf8_lossy(result));
        open_and_play(&catalogue, fragment.as_bytes(), None)
    };
    verify(valid.to_string().as_bytes()).unwrap();
    let mut rng = Rng::new(1);
    let mut outcomes = Outcomes::default();
    for _ in 0..60 {
        outcomes.record(verify(&mutated(&valid, &mut rng)));
    }
    assert!(outcomes.refused > 45, "{outcomes:?}");
}

#[test]
fn profiles() {
    let version_1 = std::fs::read("tests/frozen/v1/profile.json").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut migrated = Store::open(Storage::new(Some(folder.path().into())));
    migrated.import(&version_1).unwrap();
    let valid: [Value; 2] =
        [version_1, migrated.export().into()].map(|bytes| serde_json::from_slice(&bytes).unwrap());
    let catalogue = catalogue();
    let mut rng = Rng::new(1);
    let mut outcomes = Outcomes::default();
    for round in 0..400 {
        let bytes = mutated(&valid[round % 2], &mut rng);
        outcomes.record(import_and_play(&catalogue, &bytes));
    }
    outcomes.assert_both_exceed(30);
}
