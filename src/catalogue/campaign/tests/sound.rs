//! Which tunes and effects are taken, and which are refused.

use super::*;
use crate::audio::synth::TuneName;
use crate::engine::embedded;

const OGG: &[u8] = include_bytes!("../../../../tests/sounds/440-hz-on-the-left.ogg");

fn tune() -> Value {
    json!({
        "tempo": 120, "beats_per_bar": 4,
        "instruments": {"lead": {"tones": [{"wave": {"fm": {"ratio": 2, "depth": 1, "seconds": 1}}}]}},
        "chords": {"C": "C3 G3"},
        "patterns": {"air": ["C5 - E5 G5"]},
        "sections": {"verse": {"chords": ["C"], "parts": {"lead": "air"}}},
        "arrangement": ["verse"],
    })
}

fn problems_of_music(path: &str, bytes: impl AsRef<[u8]>) -> String {
    problems_of(files_with(
        json!([{"file": "a.json", "music": path}]),
        vec![file(path, bytes)],
    ))
}

#[test]
fn every_built_in_sound_can_be_a_campaigns_own() {
    let built_in = embedded::under("assets/sound/").iter();
    let files: Vec<File> = built_in
        .map(|(path, bytes)| file(&path["assets/".len()..], bytes))
        .collect();
    assert!(files.len() > 30);
    assert_eq!(problems_with(files), "");
}

#[test]
fn a_tune_is_read_as_forgivingly_as_a_level() {
    let typed = format!("\u{feff}// mine\r\n{:#}", tune()).replace("beats_per_bar", "beatsPerBar");
    assert_eq!(
        problems_of_music("theme.json", typed.replace("120", "\"120\"")),
        ""
    );
}

#[test]
fn a_mistake_or_an_excess_in_a_tune_is_named_at_its_line() {
    let cases = [
        ("/tempo", json!(0), "theme.json:2:"),
        ("/patterns/air/0", json!("H4"), "`H4` is not a note"),
        (
            "/sections/verse/parts/lead",
            json!("tune"),
            "`patterns` has nothing called `tune`",
        ),
        (
            "/arrangement",
            json!(vec!["verse"; 121]),
            "longer than the limit of 240 seconds",
        ),
        (
            "/instruments/lead/tones/0/wave",
            json!("sqare"),
            "did you mean `square`?",
        ),
        (
            "/instruments/lead/tones/0/wave/fm/seconds",
            json!(0),
            "`seconds`",
        ),
    ];
    for (pointer, value, words) in cases {
        let mut tune = tune();
        *tune.pointer_mut(pointer).unwrap() = value;
        let problems = problems_of_music("theme.json", format!("{tune:#}"));
        assert_says(&problems, words);
        assert_says(&problems, "Error theme.json:");
        assert!(!problems.contains("theme.json:1:"), "{problems}");
    }
    let mut crowded = tune();
    crowded["instruments"]["lead"]["tones"] = json!(vec![json!({"decay": 20}); 8]);
    assert_says(
        &problems_of_music("theme.json", crowded.to_string()),
        "200 tones sounding at once",
    );
}

#[test]
fn recordings_are_taken_up_to_their_limits() {
    assert_eq!(problems_of_music("theme.ogg", OGG), "");
    assert_eq!(problems_of_music("theme.wav", wav(240 * 4000, 4000, 8)), "");
    assert_says(
        &problems_of_music("theme.wav", wav(241 * 4000, 4000, 8)),
        "241 seconds, past the limit of 240",
    );
    assert_says(
        &problems_with(vec![file("sound/jump.wav", wav(16 * 4000, 4000, 8))]),
        "past the limit of 15",
    );
    assert_says(
        &problems_of_music("theme.wav", wav(0, 8000, 16)),
        "is empty",
    );
    assert_says(&problems_of_music("theme.wav", wav(9, 9, 16)), "9 Hz");
    assert_says(
        &problems_of_music("theme.wav", &wav(8000, 8000, 16)[..9000]),
        "cannot be read",
    );
    assert_says(&problems_of_music("theme.ogg", &OGG[..100]), "damaged");
    assert_says(
        &problems_of_music("theme.mp3", "ID3"),
        "must be an Ogg Vorbis or a WAV",
    );
}

#[test]
fn a_file_replaces_the_sound_of_its_name_or_gets_a_warning() {
    let others = vec![
        file("sound/flappy/tunes/boss.ogg", OGG),
        file("sound/Pipe-Passed.wav", wav(100, 8000, 16)),
    ];
    let sound = open(files_with(json!(["a.json"]), others)).sound;
    let is_replaced = |set| {
        sound
            .tune_in_place_of(TuneName { set, tune: "boss" })
            .is_some()
    };
    assert_eq!(
        [is_replaced("flappy"), is_replaced("survivor")],
        [true, false]
    );
    assert_eq!(sound.effects[0].name, "pipe_passed");
    assert_says(
        &problems_with(vec![file("sound/jupm.ogg", OGG)]),
        "did you mean `jump`?",
    );
    assert_says(
        &problems_with(vec![file("sound/tunes/mine.ogg", OGG)]),
        "never played",
    );
}
