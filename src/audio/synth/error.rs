//! A mistake in a file of `assets/sound/`. Only sound designers see these, so they are not
//! translated.

use std::fmt;

#[derive(Debug)]
pub enum SynthError {
    NoFile,
    Json(serde_json::Error),
    NotANote(String),
    NotInChord {
        number: usize,
        chord_size: usize,
    },
    Unknown {
        kind: &'static str,
        name: String,
    },
    IncompleteScore,
    EmptyBar,
    UnevenPattern {
        bars: usize,
        section_bars: usize,
    },
    UnevenBar {
        bar: String,
        steps: usize,
        beats: usize,
    },
    /// Wraps an error with the file, section or pattern that it is in.
    Within {
        place: String,
        error: Box<Self>,
    },
}

impl SynthError {
    pub(super) fn within(self, place: impl Into<String>) -> Self {
        Self::Within {
            place: place.into(),
            error: Box::new(self),
        }
    }
}

impl fmt::Display for SynthError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoFile => write!(f, "there is no such file"),
            Self::Json(error) => write!(f, "{error}"),
            Self::NotANote(name) => {
                write!(f, "`{name}` is not a note; write one like C4, F#5 or Bb2")
            }
            Self::NotInChord { number, chord_size } => {
                write!(f, "there is no note {number} in a chord of {chord_size}")
            }
            Self::Unknown { kind, name } => write!(f, "there is no {kind} called `{name}`"),
            Self::IncompleteScore => {
                write!(
                    f,
                    "a tune needs a tempo, beats in its bars and an arrangement"
                )
            }
            Self::EmptyBar => write!(f, "a bar is empty"),
            Self::UnevenPattern { bars, section_bars } => {
                write!(f, "its {bars} bars do not fit evenly into {section_bars}")
            }
            Self::UnevenBar { bar, steps, beats } => {
                write!(f, "`{bar}` has {steps} steps for {beats} beats")
            }
            Self::Within { place, error } => write!(f, "{place}: {error}"),
        }
    }
}
