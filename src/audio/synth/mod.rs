//! The synthesiser: turns the definitions in `assets/sound/` into samples. It touches no device,
//! clock or file. `docs/sound.md` describes the formats.

mod effect;
mod error;
mod filter;
mod notation;
mod oscillator;
mod score;
mod space;
#[cfg(test)]
mod tests;
mod tone;
mod tune;
mod voice;

pub use effect::{Effect, EffectFile, MAX_EFFECT_SECONDS, effects};
pub use error::SynthError;
pub use score::{MAX_TUNE_SECONDS, Score};
pub use tune::{Tune, TuneFrame, TuneName};

use crate::engine::embedded;
use serde::de::DeserializeOwned;

pub const SAMPLE_RATE: u32 = 32_000;

/// Sound is made a millisecond at a time. Notes start and sweeps move only between blocks, which
/// is too fine to hear and keeps the slow maths out of the inner loops.
const BLOCK_FRAMES: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

type Block = [f32; BLOCK_FRAMES];

const SILENCE: Block = [0.0; BLOCK_FRAMES];

fn blocks_in(seconds: f32) -> usize {
    (seconds / BLOCK_SECONDS).round() as usize
}

fn add_scaled(sum: &mut Block, block: &Block, gain: f32) {
    for (sum, sample) in sum.iter_mut().zip(block) {
        *sum += sample * gain;
    }
}

fn amplitude(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

fn read<T: DeserializeOwned>(path: &str) -> Result<T, SynthError> {
    let bytes = embedded::get(path).ok_or_else(|| SynthError::NoFile.within(path))?;
    serde_json::from_slice(bytes).map_err(|error| SynthError::Json(error).within(path))
}
