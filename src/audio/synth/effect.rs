//! Sound effects: a few layers, each a tone that plays a short phrase, rendered in one go.

use super::notation::Phrase;
use super::space::{Placement, Room, Space};
use super::tone::Tone;
use super::voice::{Note, Voice};
use super::{SynthError, amplitude, blocks_in, read};
use serde::Deserialize;
use std::collections::BTreeMap;

/// How much of an effect goes to the echo and the reverb of its room, if it has one.
const ROOM_SEND: f32 = 0.3;
/// The tail is cut where it stays this far under the peak.
const TAIL_DB: f32 = -54.0;
const FADE_OUT_FRAMES: usize = 128;

/// The effects of `assets/sound/<set>/effects.json`, by event name.
pub fn effects(set: &str) -> Result<BTreeMap<String, Effect>, SynthError> {
    read(&format!("assets/sound/{set}/effects.json"))
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    /// How far the pitch varies at random from one play to the next, in semitones.
    #[serde(default)]
    pub vary: f32,
    /// The least time between two plays, in seconds.
    #[serde(default)]
    pub gap: f32,
    /// Whether each quick repeat goes a step up the major pentatonic scale.
    #[serde(default)]
    pub climb: bool,
    /// Whether the event's amount chooses the step of the scale.
    #[serde(default)]
    pub ladder: bool,
    /// The peak level in dBFS. The sound is normalised to it, so that adding a layer cannot make it
    /// clip.
    peak: f32,
    #[serde(default)]
    room: Room,
    layers: Vec<Layer>,
}

impl Effect {
    pub fn render(&self) -> Vec<[f32; 2]> {
        let mut space = Space::new(self.room);
        let mut frames = Vec::new();
        let mut seed = 0;
        let longest_layer = self.layers.iter().map(Layer::seconds).fold(0.0, f32::max);
        let seconds = longest_layer + self.room.tail_seconds();
        for block in 0..=blocks_in(seconds) {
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

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "LayerFile")]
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

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LayerFile {
    notes: String,
    step: f32,
    delay: f32,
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
