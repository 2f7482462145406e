//! A tune as a musician writes it, and its conversion to a list of timed notes.

use super::notation::{Phrase, pitch};
use super::space::{Placement, Room};
use super::tone::Tone;
use super::voice::Note;
use super::{SynthError, blocks_in};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Each token of a bar must last a whole number of pulses. That catches a bar with a token too many
/// or too few.
const PULSES_PER_BEAT: usize = 24;
/// An epsilon in bars. It keeps rounding from putting a note just before the chord that it starts
/// with.
const NUDGE: f32 = 0.001;

pub const MAX_TUNE_SECONDS: u32 = 240;
const MAX_NOTES: usize = 50_000;
/// At any moment. Past this, rendering could not keep ahead of the speaker.
const MAX_VOICES: usize = 200;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// Beats a minute.
    #[schemars(range(min = 20, max = 400))]
    tempo: f32,
    /// The beats in each bar.
    #[schemars(range(min = 1, max = 16))]
    beats_per_bar: usize,
    /// How late the off-beat comes, as a fraction of a beat.
    #[serde(default)]
    #[schemars(range(min = 0, max = 0.45))]
    swing: f32,
    #[serde(default)]
    pub room: Room,
    /// The sounds that play it, by name.
    #[schemars(extend("maxProperties" = 32))]
    instruments: BTreeMap<String, Instrument>,
    /// The notes of each chord, by name.
    #[schemars(with = "BTreeMap<String, Notes>", extend("maxProperties" = 100))]
    chords: BTreeMap<String, String>,
    /// Lines of bars, by name.
    #[schemars(with = "BTreeMap<String, Lines>", extend("maxProperties" = 200))]
    patterns: BTreeMap<String, Vec<String>>,
    /// The chords and parts of each section, by name.
    #[schemars(extend("maxProperties" = 100))]
    sections: BTreeMap<String, Section>,
    /// The sections in order.
    #[schemars(length(min = 1, max = 200))]
    pub arrangement: Vec<String>,
}

/// These two give their limits to the schema.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Notes(#[schemars(length(max = 500))] String);

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Lines(#[schemars(length(max = 64))] Vec<Notes>);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Instrument {
    #[schemars(range(min = -80, max = 24))]
    db: f32,
    #[schemars(range(min = -1, max = 1))]
    pan: f32,
    /// Successive notes are panned alternately this far left and right of `pan`.
    #[schemars(range(min = -1, max = 1))]
    spread: f32,
    #[schemars(range(min = 0, max = 1))]
    echo: f32,
    #[schemars(range(min = 0, max = 1))]
    reverb: f32,
    /// Seconds between the notes of a chord.
    #[schemars(range(min = 0, max = 1))]
    strum: f32,
    /// Whether it is in the tune's layer, which is heard only in danger or in a combo.
    layer: bool,
    #[schemars(length(max = 8))]
    tones: Vec<Tone>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Section {
    /// Lines of bars of chords, which set the section's length.
    #[schemars(with = "Lines")]
    chords: Vec<String>,
    /// The pattern that each instrument plays, repeated to fill the section.
    parts: BTreeMap<String, String>,
}

/// The chords of each bar of a section, as pitches.
type Harmony = Vec<Vec<Vec<f32>>>;

pub struct Cue {
    pub block: usize,
    pub note: Note,
    pub placement: Placement,
    /// An index into `Timeline::instruments`.
    pub instrument: usize,
    pub is_in_layer: bool,
}

pub struct Timeline {
    pub instruments: Vec<Vec<Tone>>,
    /// In order of time.
    pub cues: Vec<Cue>,
    pub blocks: usize,
}

impl Timeline {
    pub fn check_voices(&self) -> Result<(), SynthError> {
        // A note that rings past the end is heard over the start, once for each time round.
        let mut changes = vec![0_i64; self.blocks + 1];
        let mut voices = 0;
        for cue in &self.cues {
            for tone in &self.instruments[cue.instrument] {
                let end = cue.block + blocks_in(tone.length(cue.note.held_seconds));
                changes[cue.block] += 1;
                changes[end % self.blocks] -= 1;
                voices += (end / self.blocks) as i64;
            }
        }
        for change in changes {
            voices += change;
            if voices > MAX_VOICES as i64 {
                return Err(SynthError::TooManyVoices(MAX_VOICES));
            }
        }
        Ok(())
    }
}

impl Score {
    pub fn timeline(&self) -> Result<Timeline, SynthError> {
        if self.tempo <= 0.0 || self.beats_per_bar == 0 || self.arrangement.is_empty() {
            return Err(SynthError::IncompleteScore);
        }
        let mut cues = Vec::new();
        let mut first_bar = 0;
        for (index, name) in self.arrangement.iter().enumerate() {
            let section = look_up(&self.sections, "sections", name)
                .map_err(|error| error.within(format!("arrangement/{index}")))?;
            let harmony = self
                .harmony(section)
                .map_err(|error| error.within(format!("sections/{name}/chords")))?;
            if self.seconds_at((first_bar + harmony.len()) as f32) > MAX_TUNE_SECONDS as f32 {
                return Err(SynthError::TooLong(MAX_TUNE_SECONDS).within("arrangement"));
            }
            for (instrument, pattern) in &section.parts {
                let part = self
                    .part(instrument, pattern, &harmony, first_bar)
                    .map_err(|error| error.within(format!("sections/{name}/parts/{instrument}")))?;
                cues.extend(part);
                if cues.len() > MAX_NOTES {
                    return Err(SynthError::TooManyNotes(MAX_NOTES).within("arrangement"));
                }
            }
            first_bar += harmony.len();
        }
        let blocks = blocks_in(self.seconds_at(first_bar as f32)).max(1);
        // The last notes of a strum may fall past the end, so they wrap to the start of the loop.
        for cue in &mut cues {
            cue.block %= blocks;
        }
        cues.sort_by_key(|cue| cue.block);
        let instruments = self
            .instruments
            .values()
            .map(|instrument| instrument.tones.clone())
            .collect();
        Ok(Timeline {
            instruments,
            cues,
            blocks,
        })
    }

    fn harmony(&self, section: &Section) -> Result<Harmony, SynthError> {
        let chord = |name| {
            let notes = look_up(&self.chords, "chords", name)?.split_whitespace();
            let pitches: Result<_, _> = notes.map(pitch).collect();
            pitches.map_err(|error| error.within(format!("chords/{name}")))
        };
        bars(&section.chords)?
            .iter()
            .map(|bar| bar.split_whitespace().map(chord).collect())
            .collect()
    }

    fn part(
        &self,
        name: &str,
        pattern: &str,
        harmony: &Harmony,
        first_bar: usize,
    ) -> Result<Vec<Cue>, SynthError> {
        let instrument = look_up(&self.instruments, "instruments", name)?;
        let instrument_index = self
            .instruments
            .keys()
            .take_while(|other| *other != name)
            .count();
        let lines = look_up(&self.patterns, "patterns", pattern)?;
        let in_pattern = |error: SynthError| error.within(format!("patterns/{pattern}"));
        let mut cues = Vec::new();
        let phrase = self.phrase(lines, harmony.len()).map_err(in_pattern)?;
        for strike in phrase.strikes {
            let start = self.seconds_at(first_bar as f32 + strike.start);
            let end = self.seconds_at(first_bar as f32 + strike.start + strike.length);
            let notes = strike
                .notes(chord_at(harmony, strike.start), end - start)
                .map_err(in_pattern)?;
            for (order, note) in notes.into_iter().enumerate() {
                let side = if cues.len() % 2 == 0 {
                    -instrument.spread
                } else {
                    instrument.spread
                };
                cues.push(Cue {
                    block: blocks_in(start + instrument.strum * order as f32),
                    note: Note {
                        db: note.db + instrument.db,
                        ..note
                    },
                    placement: Placement {
                        pan: instrument.pan + side,
                        echo: instrument.echo,
                        reverb: instrument.reverb,
                    },
                    instrument: instrument_index,
                    is_in_layer: instrument.layer,
                });
            }
        }
        Ok(cues)
    }

    /// A pattern repeated for `length` bars, and timed in bars.
    fn phrase(&self, lines: &[String], length: usize) -> Result<Phrase, SynthError> {
        let bars = bars(lines)?;
        if !length.is_multiple_of(bars.len()) {
            return Err(SynthError::UnevenPattern {
                bars: bars.len(),
                section_bars: length,
            });
        }
        let mut phrase = Phrase::default();
        for bar in bars.iter().cycle().take(length) {
            let steps = bar.split_whitespace().count();
            if !(self.beats_per_bar * PULSES_PER_BEAT).is_multiple_of(steps) {
                return Err(SynthError::UnevenBar {
                    bar: bar.to_string(),
                    steps,
                    beats: self.beats_per_bar,
                });
            }
            phrase.append(bar, 1.0 / steps as f32)?;
        }
        Ok(phrase)
    }

    /// Swing stretches the first half of each beat and squeezes the second.
    fn seconds_at(&self, bar: f32) -> f32 {
        let beat = bar * self.beats_per_bar as f32;
        let lateness = self.swing * (1.0 - (2.0 * beat.fract() - 1.0).abs());
        (beat + lateness) * 60.0 / self.tempo
    }
}

fn bars(lines: &[String]) -> Result<Vec<&str>, SynthError> {
    let bars: Vec<_> = lines
        .iter()
        .flat_map(|line| line.split('|'))
        .map(str::trim)
        .collect();
    if bars.is_empty() || bars.contains(&"") {
        Err(SynthError::EmptyBar)
    } else {
        Ok(bars)
    }
}

fn chord_at(harmony: &Harmony, bar: f32) -> &[f32] {
    let bar = bar + NUDGE;
    let chords = &harmony[bar as usize % harmony.len()];
    &chords[(bar.fract() * chords.len() as f32) as usize]
}

fn look_up<'a, T>(
    table: &'a BTreeMap<String, T>,
    key: &'static str,
    name: &str,
) -> Result<&'a T, SynthError> {
    table.get(name).ok_or_else(|| SynthError::Unknown {
        key,
        name: name.into(),
    })
}
