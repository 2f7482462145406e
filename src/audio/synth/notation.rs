//! Note strings such as `C5 - E5+G5! . ~A5`, which effects and tunes share.

use super::SynthError;
use super::voice::Note;

const ACCENT_DB: f32 = 3.0;
const GHOST_DB: f32 = -7.0;
/// The pitch that `x` plays. Noise, and tones with a fixed `hz`, ignore it.
const MIDDLE_C: f32 = 60.0;
const SEMITONES_PER_OCTAVE: f32 = 12.0;

/// Notes that begin together. Times are in whichever unit the phrase was given.
#[derive(Clone, Debug)]
pub struct Strike {
    pub start: f32,
    pub length: f32,
    keys: Vec<Key>,
    db: f32,
    slides: bool,
}

#[derive(Clone, Copy, Debug)]
enum Key {
    Pitch(f32),
    /// A note of the chord that is sounding, counted from 1 at the bottom.
    OfChord {
        number: usize,
        octaves_up: usize,
    },
}

/// Reads tokens one after another, so that a note can be held over a bar line.
#[derive(Default)]
pub struct Phrase {
    pub strikes: Vec<Strike>,
    time: f32,
    sounding: bool,
}

impl Phrase {
    /// Adds the tokens of `text`, each lasting `step`.
    pub fn append(&mut self, text: &str, step: f32) -> Result<(), SynthError> {
        for token in text.split_whitespace() {
            match (token, self.strikes.last_mut()) {
                ("-", Some(strike)) if self.sounding => strike.length += step,
                ("-" | ".", _) => self.sounding = false,
                _ => {
                    self.strikes.push(Strike::parse(token, self.time, step)?);
                    self.sounding = true;
                }
            }
            self.time += step;
        }
        Ok(())
    }
}

impl Strike {
    fn parse(token: &str, start: f32, length: f32) -> Result<Self, SynthError> {
        let db = match token.chars().last() {
            Some('!') => ACCENT_DB,
            Some('?') => GHOST_DB,
            _ => 0.0,
        };
        let names = token.trim_start_matches('~').trim_end_matches(['!', '?']);
        let keys = names.split('+').map(Key::parse).collect::<Result<_, _>>()?;
        Ok(Self {
            start,
            length,
            keys,
            db,
            slides: token.starts_with('~'),
        })
    }

    pub fn notes(&self, chord: &[f32], held_seconds: f32) -> Result<Vec<Note>, SynthError> {
        let note = |pitch| Note {
            pitch,
            held_seconds,
            db: self.db,
            slides: self.slides,
        };
        self.keys
            .iter()
            .map(|key| key.pitch_in(chord).map(note))
            .collect()
    }
}

impl Key {
    fn parse(name: &str) -> Result<Self, SynthError> {
        let digits = name.trim_end_matches('\'');
        match digits.parse() {
            Ok(number) => Ok(Self::OfChord {
                number,
                octaves_up: name.len() - digits.len(),
            }),
            Err(_) if name == "x" => Ok(Self::Pitch(MIDDLE_C)),
            Err(_) => pitch(name).map(Self::Pitch),
        }
    }

    fn pitch_in(self, chord: &[f32]) -> Result<f32, SynthError> {
        match self {
            Self::Pitch(pitch) => Ok(pitch),
            Self::OfChord { number, octaves_up } => {
                if !(1..=chord.len()).contains(&number) {
                    return Err(SynthError::NotInChord {
                        number,
                        chord_size: chord.len(),
                    });
                }
                Ok(chord[number - 1] + SEMITONES_PER_OCTAVE * octaves_up as f32)
            }
        }
    }
}

/// The MIDI number of a name such as `C4`, `F#5` or `Bb2`.
pub fn pitch(name: &str) -> Result<f32, SynthError> {
    let not_a_note = || SynthError::NotANote(name.into());
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return Err(not_a_note()),
    };
    // Each letter's index in this string is its distance above C in semitones.
    let above_c = b"C D EF G A B"
        .iter()
        .position(|&white_key| white_key == letter)
        .ok_or_else(not_a_note)?;
    let octave = char::from(octave).to_digit(10).ok_or_else(not_a_note)?;
    Ok(SEMITONES_PER_OCTAVE * (octave + 1) as f32 + above_c as f32 + accidental)
}
