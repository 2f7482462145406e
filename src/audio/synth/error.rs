//! A mistake in a tune or an effect.

use crate::engine::message::{Message, msg};

#[derive(Debug)]
pub enum SynthError {
    NoFile,
    Json(serde_json::Error),
    NotANote(String),
    NotInChord {
        number: usize,
        chord_size: usize,
    },
    /// The table at `key` has no such entry.
    Unknown {
        key: &'static str,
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
    /// Each of these three holds its limit.
    TooLong(u32),
    TooManyNotes(usize),
    TooManyVoices(usize),
    /// Wraps an error with its file, or with a path in that such as `patterns/air`.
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

    /// The innermost.
    pub fn place(&self) -> Option<&str> {
        let Self::Within { place, error } = self else {
            return None;
        };
        error.place().or(Some(place))
    }

    /// `quote` makes a designer's word fit to show.
    pub fn cause(&self, quote: fn(&str) -> String) -> Message {
        match self {
            Self::NoFile => msg!("sound-no-file"),
            Self::Json(error) => Message::verbatim(error),
            Self::NotANote(name) => msg!("sound-not-a-note", name = quote(name)),
            Self::NotInChord { number, chord_size } => {
                msg!("sound-not-in-chord", number = *number, size = *chord_size)
            }
            Self::Unknown { key, name } => msg!("sound-unknown", key = *key, name = quote(name)),
            Self::IncompleteScore => msg!("sound-incomplete"),
            Self::EmptyBar => msg!("sound-empty-bar"),
            Self::UnevenPattern { bars, section_bars } => {
                msg!(
                    "sound-uneven-pattern",
                    bars = *bars,
                    section = *section_bars
                )
            }
            Self::UnevenBar { bar, steps, beats } => {
                msg!(
                    "sound-uneven-bar",
                    bar = quote(bar),
                    steps = *steps,
                    beats = *beats
                )
            }
            Self::TooLong(limit) => msg!("sound-written-too-long", limit = *limit),
            Self::TooManyNotes(limit) => msg!("sound-too-many-notes", limit = *limit),
            Self::TooManyVoices(limit) => msg!("sound-too-many-voices", limit = *limit),
            Self::Within { error, .. } => error.cause(quote),
        }
    }
}
