//! Damaged copies of all that is shipped are refused with a reason, or play.

use super::all_levels;
use crate::engine::rng::Rng;
use crate::fuzz_checks::open_and_play;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::platform::Storage;
use crate::play::{Launch, Session};
use crate::profile::Store;
use serde_json::{Value, json};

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
        all.push(format!("{here}/{key}"));
        pointers(
            &value.pointer(&format!("/{key}")).unwrap().clone(),
            &format!("{here}/{key}"),
            all,
        );
    }
}

/// Drops a key, changes a type, makes a number zero, negative or huge, or cuts the file off.
fn mutated(sound: &Value, rng: &mut Rng) -> Vec<u8> {
    let (mut json, mut all) = (sound.clone(), Vec::new());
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
    pointers(sound, "", &mut all);
    for _ in 0..=rng.below(2) {
        let pointer = &all[rng.below(all.len() as u32) as usize];
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match (rng.below(5), json.pointer_mut(pointer)) {
            (0, _) => drop(
                json.pointer_mut(parent)
                    .and_then(Value::as_object_mut)
                    .map(|members| members.shift_remove(key)),
            ),
            (1..4, Some(value)) if value.is_number() => {
                *value = numbers[rng.below(7) as usize].clone()
            }
            (_, Some(value)) => *value = others[rng.below(8) as usize].clone(),
            _ => {}
        }
    }
    let mut bytes = json.to_string().into_bytes();
    bytes.truncate(if rng.one_in(12) {
        rng.below(bytes.len() as u32) as usize
    } else {
        usize::MAX
    });
    bytes
}

/// Both must be common, or the test would show little.
fn assert_refused_or_played(files: Vec<Value>, copies: u32) {
    let (catalogue, mut gfx, mut rng, mut outcomes) =
        (catalogue(), Gfx::new(Gpu::Absent), Rng::new(1), [0; 2]);
    for sound in &files {
        for _ in 0..copies {
            let result = open_and_play(&catalogue, &mutated(sound, &mut rng), Some(&mut gfx));
            assert!(
                result
                    .as_ref()
                    .err()
                    .is_none_or(|reason| reason.to_string().len() > 15)
            );
            outcomes[usize::from(result.is_ok())] += 1;
        }
    }
    assert!(
        outcomes.iter().all(|&count| count > files.len()),
        "{outcomes:?}"
    );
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
fn replays() {
    let catalogue = catalogue();
    let demo = |game| serde_json::from_str(&catalogue.demo(game).unwrap().1.to_text()).unwrap();
    assert_refused_or_played(catalogue.games.iter().map(demo).collect(), 200);
}

#[test]
fn profiles() {
    let version_1 = std::fs::read("tests/frozen/v1/profile.json").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut migrated = Store::open(Storage::new(Some(folder.path().into())));
    migrated.import(&version_1).unwrap();
    let sound: [Value; 2] =
        [version_1, migrated.export().into()].map(|bytes| serde_json::from_slice(&bytes).unwrap());
    let (catalogue, mut rng, mut outcomes) = (catalogue(), Rng::new(1), [0; 2]);
    for round in 0..400 {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(Storage::new(Some(folder.path().into())));
        let result = store.import(&mutated(&sound[round % 2], &mut rng));
        assert!(
            result
                .as_ref()
                .err()
                .is_none_or(|reason| reason.to_string().len() > 15)
        );
        outcomes[usize::from(result.is_ok())] += 1;
        for game in &catalogue.games {
            let level = store.profile.next_level(game.levels()).unwrap();
            let mut session = Session::new(Launch::of(level), &mut store);
            session.advance(0.2, &store.profile.settings, Default::default, |_| {});
            assert!(session.run().status().life.is_finite());
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}
