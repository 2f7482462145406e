//! A voice: one tone sounding one note, from its attack until it has died away.

use super::filter::FilterState;
use super::oscillator::Oscillator;
use super::tone::{Bend, Tone};
use super::{BLOCK_FRAMES, BLOCK_SECONDS, Block, add_scaled, amplitude, blocks_in};
use crate::engine::math::{TAU, sin};

/// The scoop from a tone below that a whistler, a flautist or a zither player makes.
const SLIDE: Bend = Bend {
    from: -2.0,
    seconds: 0.12,
};

#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// As in MIDI: 69 is the A at 440 Hz.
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
    twin: Option<Oscillator>,
    filter: FilterState,
    level: f32,
    blocks_done: usize,
    blocks: usize,
}

impl Voice {
    /// The same seed gives the same noise.
    pub fn new(tone: Tone, note: Note, seed: u64) -> Self {
        let base_hz = tone.hz.unwrap_or_else(|| 440.0 * ratio(note.pitch - 69.0));
        Self {
            tone,
            note,
            hz: base_hz * ratio(tone.transpose),
            gain: amplitude(tone.db + note.db),
            oscillator: Oscillator::new(tone.wave, seed),
            twin: (tone.detune != 0.0).then(|| Oscillator::new(tone.wave, !seed)),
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
        let hz = self.hz * ratio(self.semitones_off(age));
        let mut block = self.oscillator.next_block(hz, age);
        if let Some(twin) = &mut self.twin {
            let twin_block = twin.next_block(hz * ratio(self.tone.detune), age);
            // Quieter than the first, so that the two never cancel outright.
            add_scaled(&mut block, &twin_block, 0.6);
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

fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}
