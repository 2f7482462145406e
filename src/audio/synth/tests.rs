//! Checks every set under `assets/sound/`, and the notation on small scores of its own.

use super::score::Score;
use super::tune::TuneFrame;
use super::{EffectFile, SAMPLE_RATE, Tune, TuneName, amplitude, effects, read};
use crate::engine::embedded;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn sets() -> BTreeSet<&'static str> {
    let files = embedded::under("assets/sound/");
    let sets: BTreeSet<_> = files
        .iter()
        .filter_map(|(path, _)| path.split('/').nth(2))
        .collect();
    assert!(sets.contains("menu"), "found only {sets:?}");
    sets
}

fn rendered(mut tune: Tune) -> Vec<TuneFrame> {
    let frames: Vec<_> = std::iter::from_fn(|| tune.render_more())
        .flatten()
        .collect();
    assert_eq!(frames.len(), tune.frames());
    assert!(tune.render_more().is_none());
    frames
}

/// The tune as it is heard the second time through, and ever after.
fn repeat_of(tune: Tune) -> Vec<TuneFrame> {
    let loop_start = tune.loop_start();
    let mut frames = rendered(tune).split_off(loop_start);
    frames.rotate_right(loop_start);
    frames
}

fn peak<const N: usize>(frames: &[[f32; N]]) -> f32 {
    let samples = frames.as_flattened();
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms<const N: usize>(frames: &[[f32; N]]) -> f32 {
    let energy: f64 = frames
        .as_flattened()
        .iter()
        .map(|sample| f64::from(sample * sample))
        .sum();
    (energy / (N * frames.len()) as f64).sqrt() as f32
}

fn largest_difference(first: &[TuneFrame], second: &[TuneFrame]) -> f32 {
    let pairs = first.as_flattened().iter().zip(second.as_flattened());
    pairs
        .map(|(first, second)| (first - second).abs())
        .fold(0.0, f32::max)
}

/// Two bars of a second each, over C and then G.
fn small_score(pattern: &str) -> Value {
    json!({
        "tempo": 240, "beats_per_bar": 4,
        "instruments": { "lead": { "db": -20, "tones": [{}] } },
        "chords": { "C": "C4 E4", "G": "G4 B4" },
        "patterns": { "air": [pattern] },
        "sections": { "verse": { "chords": ["C | G"], "parts": { "lead": "air" } } },
        "arrangement": ["verse"],
    })
}

fn parsed(score: Value) -> Score {
    serde_json::from_value(score).unwrap()
}

/// Returns each note as its start in milliseconds, its pitch, and its length in milliseconds.
fn notes_of(score: Value) -> Vec<(usize, f32, f32)> {
    let cues = parsed(score).timeline().unwrap().cues;
    cues.iter()
        .map(|cue| {
            (
                cue.block,
                cue.note.pitch,
                (cue.note.held_seconds * 1000.0).round(),
            )
        })
        .collect()
}

#[test]
fn every_effect_is_audible_and_neither_clips_nor_clicks() {
    for set in sets() {
        for (name, effect) in effects(set).unwrap() {
            let frames = effect.render();
            let loudest = peak(&frames);
            assert!(
                (amplitude(-40.0)..amplitude(-3.0)).contains(&loudest),
                "{set} {name} peaks at {loudest}"
            );
            assert!(
                peak(&frames[..2]) < 0.1 * loudest,
                "{set} {name} starts with a click"
            );
            assert!(
                peak(&frames[frames.len() - 8..]) < 0.001,
                "{set} {name} ends with a click"
            );
            assert!(
                effect.gap > 0.0 && effect.vary > 0.0,
                "{set} {name} needs a gap and some variety"
            );
        }
    }
}

#[test]
fn every_variant_has_an_effect_to_fall_back_on() {
    for set in sets() {
        let effects = effects(set).unwrap();
        for (event, variant) in effects.keys().filter_map(|name| name.split_once('.')) {
            assert!(
                effects.contains_key(event),
                "{set} has {event}.{variant} but no {event}"
            );
        }
    }
}

#[track_caller]
fn assert_level(level: f32, decibels: std::ops::Range<f32>, what: &str) {
    let range = amplitude(decibels.start)..amplitude(decibels.end);
    assert!(range.contains(&level), "{what} is {level}");
}

fn assert_loops_without_a_click(frames: &[TuneFrame], loop_start: usize, path: &str) {
    let ending = &frames[frames.len() - 64..];
    let jump = largest_difference(&ending[63..], &frames[loop_start..]);
    let usual_step = largest_difference(ending, &ending[1..]);
    assert!(jump <= 1.5 * usual_step, "{path} jumps by {jump}");
    let mismatch = largest_difference(ending, &frames[loop_start - 64..]);
    assert!(
        mismatch < 0.0005,
        "{path} ends {mismatch} away from what leads into its loop"
    );
}

/// One test, since rendering them all is slow.
#[test]
fn there_are_twenty_minutes_of_tunes_that_are_varied_equally_loud_and_seamless() {
    let second = SAMPLE_RATE as usize;
    let mut total_frames = 0;
    for name in TuneName::all() {
        let path = name.path();
        let score: Score = read(&path).unwrap();
        let sections: BTreeSet<_> = score.arrangement.iter().collect();
        assert!(sections.len() >= 2, "{path} has one section");
        let tune = Tune::load(name).unwrap();
        let loop_start = tune.loop_start();
        let frames = rendered(tune);
        assert_loops_without_a_click(&frames, loop_start, &path);

        let frames = &frames[loop_start..];
        assert!(frames.len() >= 45 * second, "{path} is too short");
        total_frames += frames.len();
        let stereo: Vec<_> = frames
            .iter()
            .map(|&[left, right, _]| [left, right])
            .collect();
        assert_level(peak(&stereo), -9.0..-5.0, &format!("the peak of {path}"));
        assert_level(rms(&stereo), -22.0..-19.0, &format!("the RMS of {path}"));
        for part in stereo.chunks_exact(second) {
            assert_level(rms(part), -45.0..0.0, &format!("a second of {path}"));
        }
        if name.set != "menu" {
            let layer: Vec<_> = frames.iter().map(|&[_, _, layer]| [layer]).collect();
            assert_level(rms(&layer), -29.0..-23.0, &format!("the layer of {path}"));
            assert!(peak(&stereo) + peak(&layer) < 0.9, "{path} may clip");
        }
    }
    assert!(total_frames >= 20 * 60 * second);
}

#[test]
fn a_loop_starts_with_the_tails_of_its_own_ending() {
    let mut score = small_score(". . 1 . | . . . 2");
    score["room"] = json!({ "echo": 0.1, "reverb": 0.8 });
    score["instruments"]["lead"] =
        json!({ "db": -20, "echo": 0.5, "reverb": 0.5, "tones": [{ "decay": 0.9 }] });
    let once = repeat_of(Tune::new(&parsed(score.clone())).unwrap());
    score["arrangement"] = json!(["verse", "verse"]);
    let twice = repeat_of(Tune::new(&parsed(score)).unwrap());
    assert!(peak(&once[..1000]) > 0.01);
    assert!(largest_difference(&once, &twice[once.len()..]) < 0.0005);
}

#[test]
fn every_pitched_wave_is_in_tune() {
    let fm = json!({ "fm": { "ratio": 2, "depth": 1, "seconds": 1 } });
    let plain_waves = ["sine", "triangle", "saw", "square", "pulse", "pluck"].map(Value::from);
    for wave in plain_waves.into_iter().chain([fm]) {
        let tone =
            json!({ "wave": wave, "sustain": 1, "filter": { "pass": "band", "hz": 440, "q": 8 } });
        let effect =
            json!({ "peak": -6, "layers": [{ "notes": "A4", "step": 1.2, "tone": tone }] });
        let file: EffectFile = serde_json::from_value(effect).unwrap();
        let frames = file.compile("").unwrap().render();
        let second = &frames[1000..][..SAMPLE_RATE as usize];
        let cycles = second
            .windows(2)
            .filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0)
            .count();
        assert!(cycles.abs_diff(440) <= 1, "{wave} plays {cycles} Hz");
    }
}

#[test]
fn a_note_is_held_over_the_bar_line_and_stopped_by_a_rest() {
    assert_eq!(
        notes_of(small_score("Bb3 . - F#4 | - .")),
        [(0, 58.0, 250.0), (750, 66.0, 750.0)]
    );
}

#[test]
fn numbers_follow_the_chords() {
    let expected = [
        (0, 60.0, 1000.0),
        (0, 76.0, 1000.0),
        (1000, 67.0, 1000.0),
        (1000, 83.0, 1000.0),
    ];
    assert_eq!(notes_of(small_score("1+2'")), expected);
}

#[test]
fn swing_delays_only_the_off_beat() {
    let mut score = small_score("C4 C4 C4 . . . . . | .");
    score["swing"] = json!(0.1);
    assert_eq!(
        notes_of(score),
        [(0, 60.0, 150.0), (150, 60.0, 100.0), (250, 60.0, 150.0)]
    );
}

#[test]
fn a_mistake_in_a_pattern_is_named() {
    for (pattern, complaint) in [
        ("H4", "`H4` is not a note"),
        ("3", "no note 3 in a chord of 2"),
        ("x x x x x", "5 steps for 4 beats"),
        ("x | x | x", "3 bars do not fit evenly into 2"),
        ("x |", "a bar is empty"),
    ] {
        let error = parsed(small_score(pattern)).timeline().err().unwrap();
        let cause = error.cause(|word| format!("`{word}`")).to_string();
        assert_eq!(error.place(), Some("patterns/air"));
        assert!(cause.contains(complaint), "{cause}");
    }
}

#[test]
fn a_missing_set_is_an_error() {
    let error = effects("pinball").unwrap_err();
    assert_eq!(error.place(), Some("assets/sound/pinball/effects.json"));
    let name = TuneName {
        set: "pinball",
        tune: "tilt",
    };
    assert!(Tune::load(name).is_err());
}
