//! Sound effects: a few layers, each a tone that plays a short phrase, rendered in one go.

use super::notation::Phrase;
use super::space::{Placement, Room, Space};
use super::tone::Tone;
use super::voice::{Note, Voice};
use super::{SynthError, amplitude, blocks_in, read};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// How much of an effect goes to the echo and the reverb of its room, if it has one.
const ROOM_SEND: f32 = 0.3;
/// The tail is cut where it stays this far under the peak.
const TAIL_DB: f32 = -54.0;
const FADE_OUT_FRAMES: usize = 128;

pub const MAX_EFFECT_SECONDS: u32 = 15;
/// In all its layers. An effect is rendered within one frame.
const MAX_NOTES: usize = 200;
/// The least time between two plays of a recording, in seconds, so that a horde's deaths do not pile up.
const RECORDING_GAP: f32 = 0.06;

/// The effects of `assets/sound/<set>/effects.json`, by event name.
pub fn effects(set: &str) -> Result<BTreeMap<String, Effect>, SynthError> {
    let files: BTreeMap<String, EffectFile> = read(&format!("assets/sound/{set}/effects.json"))?;
    let mut effects = BTreeMap::new();
    for (name, file) in files {
        let effect = file.compile(&name)?;
        effects.insert(name, effect);
    }
    Ok(effects)
}

/// An effect as it is written. `Effect` says what each field means.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EffectFile {
    #[serde(default)]
    #[schemars(range(min = 0, max = 12))]
    vary: f32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    gap: f32,
    #[serde(default)]
    climb: bool,
    #[serde(default)]
    ladder: bool,
    /// The peak level in dBFS, such as -16.
    #[schemars(range(min = -80, max = 0))]
    peak: f32,
    #[serde(default)]
    room: Room,
    /// Tones that each play a short phrase.
    #[schemars(length(max = 16))]
    layers: Vec<LayerFile>,
}

impl EffectFile {
    /// `name` is its key in its file.
    pub fn compile(self, name: &str) -> Result<Effect, SynthError> {
        let mut layers = Vec::new();
        for (index, file) in self.layers.into_iter().enumerate() {
            let place = format!("{name}/layers/{index}/notes");
            layers.push(Layer::try_from(file).map_err(|error| error.within(place))?);
        }
        if layers.iter().map(|layer| layer.notes.len()).sum::<usize>() > MAX_NOTES {
            return Err(SynthError::TooManyNotes(MAX_NOTES).within(name));
        }
        let effect = Effect {
            vary: self.vary,
            gap: self.gap,
            climb: self.climb,
            ladder: self.ladder,
            peak: self.peak,
            room: self.room,
            layers,
        };
        if effect.seconds() > MAX_EFFECT_SECONDS as f32 {
            return Err(SynthError::TooLong(MAX_EFFECT_SECONDS).within(name));
        }
        Ok(effect)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// How far the pitch varies at random from one play to the next, in semitones.
    pub vary: f32,
    /// The least time between two plays, in seconds.
    pub gap: f32,
    /// Whether each quick repeat goes a step up the major pentatonic scale.
    pub climb: bool,
    /// Whether the event's amount chooses the step of the scale.
    pub ladder: bool,
    /// The peak level in dBFS. The sound is normalised to it, so that adding a layer cannot make it
    /// clip.
    peak: f32,
    room: Room,
    layers: Vec<Layer>,
}

impl Effect {
    pub fn for_a_recording() -> Self {
        Self {
            gap: RECORDING_GAP,
            ..Self::default()
        }
    }

    fn seconds(&self) -> f32 {
        let longest_layer = self.layers.iter().map(Layer::seconds).fold(0.0, f32::max);
        longest_layer + self.room.tail_seconds()
    }

    pub fn render(&self) -> Vec<[f32; 2]> {
        let mut space = Space::new(self.room);
        let mut frames = Vec::new();
        let mut seed = 0;
        for block in 0..=blocks_in(self.seconds()) {
            for layer in &self.layers {
                for (start, note) in &layer.notes {
                    if blocks_in(*start) != block {
                        continue;
                    }
                    seed += 1;
                    let placement = Placement {
                        pan: layer.pan,
                        echo: ROOM_SEND,
                        reverb: ROOM_SEND,
                    };
                    space.play(Voice::new(layer.tone, *note, seed), placement);
                }
            }
            frames.extend(space.next_block());
        }
        finish(&mut frames, amplitude(self.peak));
        frames
    }
}

/// Scales the sound to `peak`, drops the part of its tail that nobody would hear and fades the cut.
fn finish(frames: &mut Vec<[f32; 2]>, peak: f32) {
    let magnitude = |[left, right]: &[f32; 2]| left.abs().max(right.abs());
    let loudest = frames.iter().map(magnitude).fold(0.0, f32::max);
    let floor = loudest * amplitude(TAIL_DB);
    let last_audible = frames.iter().rposition(|frame| magnitude(frame) > floor);
    frames.truncate(last_audible.map_or(0, |last| last + 1));
    for (from_end, frame) in frames.iter_mut().rev().enumerate() {
        let gain = peak / loudest * (from_end as f32 / FADE_OUT_FRAMES as f32).min(1.0);
        *frame = frame.map(|sample| sample * gain);
    }
}

#[derive(Clone, Debug)]
struct Layer {
    tone: Tone,
    pan: f32,
    /// Each note with its start time in seconds.
    notes: Vec<(f32, Note)>,
}

impl Layer {
    fn seconds(&self) -> f32 {
        self.notes
            .iter()
            .map(|(start, note)| start + self.tone.length(note.held_seconds))
            .fold(0.0, f32::max)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct LayerFile {
    #[schemars(length(max = 500))]
    notes: String,
    #[schemars(range(min = 0, max = 10))]
    step: f32,
    #[schemars(range(min = 0, max = 10))]
    delay: f32,
    #[schemars(range(min = -1, max = 1))]
    pan: f32,
    tone: Tone,
}

impl Default for LayerFile {
    fn default() -> Self {
        Self {
            notes: "x".into(),
            step: 0.06,
            delay: 0.0,
            pan: 0.0,
            tone: Tone::default(),
        }
    }
}

impl TryFrom<LayerFile> for Layer {
    type Error = SynthError;

    fn try_from(file: LayerFile) -> Result<Self, SynthError> {
        let mut phrase = Phrase::default();
        phrase.append(&file.notes, file.step)?;
        let mut notes = Vec::new();
        for strike in phrase.strikes {
            let start = file.delay + strike.start;
            for note in strike.notes(&[], strike.length)? {
                notes.push((start, note));
            }
        }
        Ok(Self {
            tone: file.tone,
            pan: file.pan,
            notes,
        })
    }
}
