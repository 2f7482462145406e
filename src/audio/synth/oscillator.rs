//! The raw waves. Phases are whole numbers that wrap, so a long note does not drift out of tune.

use super::tone::{Wave, sweep_remaining};
use super::{BLOCK_FRAMES, Block, SAMPLE_RATE, SILENCE};
use crate::engine::rng::Rng;
use std::f32::consts::TAU;

const FULL_TURN: f32 = (1u64 << 32) as f32;
const PULSE_WIDTH: f32 = 0.25;

/// The length of a plucked string's buffer: one period, down to about 31 Hz.
const STRING_FRAMES: usize = 1024;
/// Where the string is plucked, as a fraction of its length. Nearer the end sounds brighter.
const PICK_POSITION: f32 = 0.21;
/// How much of each sample is blurred into the next on a trip along the string.
const STRING_DAMPING: f32 = 0.3;
/// Cycles a sample. It keeps the pitch just under the Nyquist frequency.
const MAX_PHASE_STEP: f32 = 0.49;

pub struct Oscillator {
    wave: Wave,
    carrier: Phase,
    modulator: Phase,
    rng: Rng,
    string: Option<PluckedString>,
}

impl Oscillator {
    pub fn new(wave: Wave, seed: u64) -> Self {
        Self {
            wave,
            carrier: Phase(0),
            modulator: Phase(0),
            rng: Rng::new(seed),
            string: None,
        }
    }

    pub fn next_block(&mut self, hz: f32, age: f32) -> Block {
        let step = (hz / SAMPLE_RATE as f32).min(MAX_PHASE_STEP);
        let turns = self.carrier.advance(step);
        match self.wave {
            Wave::Sine => shaped(turns, sine),
            Wave::Triangle => shaped(turns, triangle),
            Wave::Saw => shaped(turns, |turn| saw(turn, step)),
            Wave::Square => shaped(turns, |turn| pulse(turn, step, 0.5)),
            Wave::Pulse => shaped(turns, |turn| pulse(turn, step, PULSE_WIDTH)),
            Wave::Noise => shaped(turns, |_| self.rng.between(-1.0, 1.0)),
            Wave::Pluck => {
                let period = (1.0 / step).min(STRING_FRAMES as f32 - 2.0);
                self.string
                    .get_or_insert_with(|| PluckedString::new(period, &mut self.rng))
                    .ring(period)
            }
            Wave::Fm {
                ratio,
                depth,
                seconds,
            } => {
                let modulation_depth = depth / TAU * sweep_remaining(age, seconds);
                let mut block = shaped(self.modulator.advance(step * ratio), sine);
                for (sample, turn) in block.iter_mut().zip(turns) {
                    *sample = sine(turn + *sample * modulation_depth);
                }
                block
            }
        }
    }
}

struct Phase(u32);

impl Phase {
    /// The phase at each frame of the next block, in turns from -0.5 to 0.5.
    fn advance(&mut self, step: f32) -> Block {
        let stride = (step * FULL_TURN) as u32;
        let mut turns = SILENCE;
        for turn in &mut turns {
            *turn = self.0 as i32 as f32 / FULL_TURN;
            self.0 = self.0.wrapping_add(stride);
        }
        turns
    }
}

fn shaped(mut turns: Block, mut shape: impl FnMut(f32) -> f32) -> Block {
    for turn in &mut turns {
        *turn = shape(*turn);
    }
    turns
}

/// Wraps a phase into -0.5..=0.5. Adding and subtracting 1.5 × 2^23 rounds an `f32` to a whole
/// number, without calling `round` for every sample.
fn wrapped(turn: f32) -> f32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    turn - ((turn + ROUNDER) - ROUNDER)
}

fn triangle(turn: f32) -> f32 {
    1.0 - 4.0 * wrapped(turn - 0.25).abs()
}

/// Approximates a sine by a polynomial of the triangle wave. The error is below -80 dB.
fn sine(turn: f32) -> f32 {
    let ramp = triangle(turn);
    let squared = ramp * ramp;
    ramp * (1.570_320_2 + squared * (-0.642_113_2 + squared * 0.071_860_85))
}

/// A sawtooth whose jump is smoothed over a sample either side (polyBLEP), or high notes would
/// alias.
fn saw(turn: f32, step: f32) -> f32 {
    let nearness = (1.0 - (0.5 - turn.abs()) / step).max(0.0);
    2.0 * turn - (nearness * nearness).copysign(turn)
}

fn pulse(turn: f32, step: f32, width: f32) -> f32 {
    saw(turn, step) - saw(wrapped(turn + width), step)
}

/// A Karplus-Strong string: one period circulates, and loses some treble on each trip.
struct PluckedString {
    history: Vec<f32>,
    cursor: usize,
    previous: f32,
}

impl PluckedString {
    fn new(period: f32, rng: &mut Rng) -> Self {
        let mut history = vec![0.0; STRING_FRAMES];
        let cursor = period.round() as usize;
        let picked = &mut history[..cursor];
        // Mostly a fixed shape: with noise alone, some notes would come out much weaker than others.
        for (index, sample) in picked.iter_mut().enumerate() {
            let is_before_pick = index as f32 / period < PICK_POSITION;
            let displacement = if is_before_pick { 1.0 } else { 0.0 };
            *sample = displacement + rng.between(-0.25, 0.25);
        }
        let offset = picked.iter().sum::<f32>() / cursor as f32;
        for sample in picked {
            *sample -= offset;
        }
        Self {
            history,
            cursor: cursor + STRING_FRAMES,
            previous: 0.0,
        }
    }

    fn ring(&mut self, period: f32) -> Block {
        // The blur is itself a delay, which would flatten the note.
        let delay = period - STRING_DAMPING;
        let whole = delay as usize;
        let fraction = delay.fract();
        let mut block = SILENCE;
        for (sample, cursor) in block.iter_mut().zip(self.cursor..) {
            let newer = self.history[(cursor - whole) % STRING_FRAMES];
            let older = self.history[(cursor - whole - 1) % STRING_FRAMES];
            let arriving = newer + (older - newer) * fraction;
            *sample = arriving + (self.previous - arriving) * STRING_DAMPING;
            self.history[cursor % STRING_FRAMES] = *sample;
            self.previous = arriving;
        }
        self.cursor += BLOCK_FRAMES;
        block
    }
}
