//! Any run can be recorded, checked and rewound.

use super::{TICKS_PER_MINUTE, assert_rewinds, by_bot, noise, played, sample_levels};
use crate::engine::message::Message;
use crate::games::catalogue;
use crate::run::StepInput;
use crate::run::{Pilot, Playback, Replay, Setup, Skill, Summary};
use serde_json::{Value, json};

const TEN_MINUTES: u32 = 10 * TICKS_PER_MINUTE;

fn verified(text: &str) -> Result<Summary, Message> {
    let (level, replay) = catalogue().open_replay(text.as_bytes())?;
    Ok(replay.verify(&*level.rules)?)
}

fn flappy_replay() -> Replay {
    let level = catalogue().built_in("flappy").unwrap();
    Replay::of(by_bot(&level, Skill::Expert, 1, 1000).run())
}

#[test]
fn a_recorded_run_verifies() {
    for level in sample_levels() {
        let autoplay = by_bot(&level, Skill::Novice, 5, 1500);
        assert_eq!(
            verified(&Replay::of(autoplay.run()).to_text()),
            Ok(autoplay.run().summary())
        );
    }
}

#[test]
fn a_crashed_run_verifies_through_its_last_step_unless_it_is_altered() {
    let level = catalogue().built_in("platformer").unwrap();
    // The first step, and those around a hash.
    for steps in [1, 59, 60, 61] {
        let setup = Setup::seeded(1);
        let inputs = noise(3, steps);
        let (&last, before) = inputs.split_last().unwrap();
        let text = Replay::of(&*played(&level, setup.clone(), before))
            .followed_by(Some(last))
            .to_text();
        assert_eq!(
            verified(&text),
            Ok(played(&level, setup, &inputs).summary())
        );
        let altered = text.replace("\"assisted\": false", "\"assisted\": true");
        assert!(
            verified(&altered)
                .unwrap_err()
                .to_string()
                .contains("altered")
        );
    }
}

#[test]
fn rewinding_and_giving_the_same_inputs_ends_in_the_same_hash() {
    for level in sample_levels() {
        let expert = by_bot(&level, Skill::Expert, 5, 5000);
        assert_rewinds(&level, &Setup::seeded(5), expert.run(), &noise(3, 40));
    }
}

#[test]
fn a_seek_from_a_scouts_snapshots_comes_to_the_same_run_as_playing_there() {
    for level in sample_levels() {
        for players in [1, 2] {
            let setup = Setup {
                players,
                ..Setup::seeded(1)
            };
            let mut expert = level
                .rules
                .autoplay(setup.clone(), Pilot::Bot(Skill::Expert));
            expert.play_until(1500);
            let scout = expert.run();
            let playback = Playback::new(scout.inputs());
            let step = scout.steps() * 3 / 4;
            let mut run = level.rules.start(setup.clone());
            Playback::skip_towards(&mut *run, step, scout);
            assert_eq!(run.steps() > 0, step > 600);
            playback.seek(&mut *run, step);
            let direct = played(&level, setup, &scout.inputs()[..step as usize]);
            assert_eq!(run.summary(), direct.summary());
            playback.seek(&mut *run, u32::MAX);
            assert_eq!(
                (run.summary(), run.hashes()),
                (scout.summary(), scout.hashes())
            );
        }
    }
}

#[test]
fn ten_minutes_of_play_take_under_100_kb() {
    for level in sample_levels() {
        // The size of a run that ends sooner is scaled up to ten minutes.
        let replay = Replay::of(by_bot(&level, Skill::Expert, 1, TEN_MINUTES).run());
        let level_bytes = replay.level.to_string().len();
        let play_bytes =
            (replay.to_text().len() - level_bytes) * TEN_MINUTES as usize / replay.inputs.len();
        assert!(
            level_bytes + play_bytes < 100_000,
            "{}: {level_bytes} + {play_bytes}",
            level.key()
        );
    }
}

#[test]
fn a_replay_holds_its_own_tuning() {
    let mut replay = flappy_replay();
    assert_eq!(replay.level["tuning"]["gravity"], 900);
    replay.level["tuning"]["gravity"] = 901.into();
    assert!(
        verified(&replay.to_text())
            .unwrap_err()
            .to_string()
            .contains("first differs")
    );
}

#[test]
fn an_altered_input_is_found_at_the_next_hash() {
    let mut replay = flappy_replay();
    replay.inputs[500..520].fill(StepInput::solo([1, 0, 0, 0]));
    let error = verified(&replay.to_text()).unwrap_err().to_string();
    assert!(
        (501..=540).any(|tick| error.contains(&format!("at tick {tick} "))),
        "{error}"
    );
}

#[test]
fn a_truncated_altered_or_newer_replay_says_so() {
    let text = flappy_replay().to_text();
    let changed = |key: &str, value: Value| {
        let mut json: Value = serde_json::from_str(&text).unwrap();
        json[key] = value;
        json.to_string()
    };
    for (text, cause) in [
        (text[..text.len() / 2].into(), "truncated"),
        (
            changed("inputs", "AAAA".into()),
            "inputs are truncated or altered",
        ),
        (changed("assisted", true.into()), "altered"),
        (changed("version", 3.into()), "newer"),
        (
            changed("inputs", json!([1])).replacen("\"version\":1", "\"version\":3", 1),
            "newer",
        ),
        (changed("revision", 99.into()), "newer rules"),
        (changed("steps", u32::MAX.into()), "limit of 24 hours"),
        ("{}".into(), "not a replay"),
    ] {
        assert!(
            verified(&text).unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_replay_saved_again_by_an_editor_still_verifies() {
    let json: Value = serde_json::from_str(&flappy_replay().to_text()).unwrap();
    assert_eq!(
        verified(&format!("\u{feff}{json:#}").replace('\n', "\r\n")),
        Ok(flappy_replay().summary)
    );
}

#[test]
fn a_replay_of_a_players_own_level_is_filed_with_that_level() {
    let catalogue = catalogue();
    for built_in in sample_levels() {
        let own = catalogue.variant("mine", &built_in.info().written).unwrap();
        let text = Replay::of(&*played(&own, Setup::seeded(1), &noise(1, 70))).to_text();
        let (reopened, _) = catalogue.open_replay(text.as_bytes()).unwrap();
        assert!(own.key().contains("/~"));
        assert_eq!(reopened.key(), own.key());
    }
}

#[test]
fn a_replay_is_of_a_built_in_level_whatever_its_words_but_not_with_other_numbers() {
    let key_of = |replay: &Replay| {
        let text = replay.to_text();
        let (level, _) = catalogue().open_replay(text.as_bytes()).unwrap();
        level.key()
    };
    let mut replay = flappy_replay();
    replay.level["helpinfo"] = "As it was once worded".into();
    assert_eq!(key_of(&replay), "flappy/classic");
    replay.level["tuning"]["gap"] = 300.into();
    assert!(key_of(&replay).starts_with("flappy/~"));
}

#[test]
fn a_replay_opens_when_its_level_has_as_many_entries_as_a_file_may_besides_the_presets() {
    let kind = json!({"look": "bat", "health": 1, "damage": 1, "exp": 1, "speed": 9, "radius": 9});
    let enemies: Value = (0..200)
        .map(|number| (format!("kind{number}"), kind.clone()))
        .collect();
    let level = catalogue()
        .variant("crowd", &json!({"game": "survivor", "enemies": enemies}))
        .unwrap();
    let run = played(&level, Setup::seeded(1), &noise(1, 70));
    assert_eq!(verified(&Replay::of(&*run).to_text()), Ok(run.summary()));
}
