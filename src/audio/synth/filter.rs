//! A two-pole state-variable filter. Its trapezoidal form stays stable however fast it is swept.

use super::tone::{Filter, Pass};
use super::{Block, SAMPLE_RATE};
use std::f32::consts::{FRAC_1_SQRT_2, PI};

const MAX_CUTOFF_HZ: f32 = 0.45 * SAMPLE_RATE as f32;

#[derive(Default)]
pub struct FilterState {
    band: f32,
    low: f32,
}

impl FilterState {
    pub fn apply(&mut self, filter: &Filter, age: f32, block: &mut Block) {
        let cutoff_hz = filter.cutoff_hz(age).min(MAX_CUTOFF_HZ);
        let slope = libm::tanf(PI * cutoff_hz / SAMPLE_RATE as f32);
        let damping = 1.0 / filter.q.unwrap_or(FRAC_1_SQRT_2);
        let band_kept = 1.0 / (1.0 + slope * (slope + damping));
        let into_band = slope * band_kept;
        let into_low = slope * into_band;
        // Each kind of filter is a mix of the input and the band-pass and low-pass outputs.
        let (input_gain, band_gain, low_gain) = match filter.pass {
            Pass::Low => (0.0, 0.0, 1.0),
            Pass::Band => (0.0, damping, 0.0),
            Pass::High => (1.0, -damping, -1.0),
        };
        for sample in block {
            let drive = *sample - self.low;
            let band = band_kept * self.band + into_band * drive;
            let low = self.low + into_band * self.band + into_low * drive;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = input_gain * *sample + band_gain * band + low_gain * low;
        }
    }
}
