//! A voice: one tone sounding one note, from its attack until it has died away.

use super::filter::FilterState;
use super::oscillator::Oscillator;
use super::tone::{Bend, Tone};
use super::{BLOCK_FRAMES, BLOCK_SECONDS, Block, add_scaled, amplitude, blocks_in};
use crate::engine::math::{TAU, sin};

/// A slide up from a whole tone below, as a whistler, a flautist or a zither player makes.
const SLIDE: Bend = Bend {
    from: -2.0,
    seconds: 0.12,
};
const A4_HZ: f32 = 440.0;
const A4_PITCH: f32 = 69.0;
const SEMITONES_PER_OCTAVE: f32 = 12.0;
/// The detuned oscillator is quieter than the main one, so that the two never cancel outright.
const DETUNED_GAIN: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// The MIDI note number: 69 is the A at 440 Hz.
    pub pitch: f32,
    pub held_seconds: f32,
    pub db: f32,
    pub slides: bool,
}

pub struct Voice {
    tone: Tone,
    note: Note,
    hz: f32,
    gain: f32,
    oscillator: Oscillator,
    detuned: Option<Oscillator>,
    filter: FilterState,
    level: f32,
    blocks_done: usize,
    blocks: usize,
}

impl Voice {
    /// The same seed gives the same noise.
    pub fn new(tone: Tone, note: Note, seed: u64) -> Self {
        let base_hz = tone
            .hz
            .unwrap_or_else(|| A4_HZ * frequency_ratio(note.pitch - A4_PITCH));
        Self {
            tone,
            note,
            hz: base_hz * frequency_ratio(tone.transpose),
            gain: amplitude(tone.db + note.db),
            oscillator: Oscillator::new(tone.wave, seed),
            detuned: (tone.detune != 0.0).then(|| Oscillator::new(tone.wave, !seed)),
            filter: FilterState::default(),
            level: 0.0,
            blocks_done: 0,
            blocks: blocks_in(tone.length(note.held_seconds)).max(1),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.blocks_done >= self.blocks
    }

    pub fn next_block(&mut self) -> Block {
        let age = self.blocks_done as f32 * BLOCK_SECONDS;
        self.blocks_done += 1;
        let hz = self.hz * frequency_ratio(self.semitones_off(age));
        let mut block = self.oscillator.next_block(hz, age);
        if let Some(detuned) = &mut self.detuned {
            let detuned_block = detuned.next_block(hz * frequency_ratio(self.tone.detune), age);

            add_scaled(&mut block, &detuned_block, DETUNED_GAIN);
        }
        if let Some(filter) = &self.tone.filter {
            self.filter.apply(filter, age, &mut block);
        }
        self.apply_envelope(age + BLOCK_SECONDS, &mut block);
        block
    }

    fn semitones_off(&self, age: f32) -> f32 {
        let bend = self.tone.bend.map_or(0.0, |bend| bend.semitones(age));
        let slide = if self.note.slides {
            SLIDE.semitones(age)
        } else {
            0.0
        };
        let vibrato = self.tone.vibrato.map_or(0.0, |vibrato| {
            let depth = if age < vibrato.onset {
                age / vibrato.onset
            } else {
                1.0
            };
            vibrato.semitones * depth * sin(TAU * vibrato.hz * age)
        });
        bend + slide + vibrato
    }

    /// The level ramps across each block, from zero in the first to zero in the last, so nothing clicks.
    fn apply_envelope(&mut self, age_at_end: f32, block: &mut Block) {
        let envelope = self.tone.level(age_at_end, self.note.held_seconds);
        let target = if self.is_finished() {
            0.0
        } else {
            self.gain * envelope
        };
        let slope = (target - self.level) / BLOCK_FRAMES as f32;
        for (sample, frame) in block.iter_mut().zip(0u8..) {
            *sample *= self.level + slope * f32::from(frame);
        }
        self.level = target;
    }
}

fn frequency_ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / SEMITONES_PER_OCTAVE)
}
