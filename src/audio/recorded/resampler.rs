//! Changes a sound's sample rate with a windowed sinc, so that what is too high for the new rate
//! is taken out and does not alias.

use super::Frame;
use crate::engine::math::{cos, sin};
use std::f32::consts::PI;

/// Zero crossings of the sinc on each side.
const LOBES: f32 = 8.0;
/// How finely a position between two input frames is told.
const PHASES: u64 = 256;

pub struct Resampler {
    from_rate: u64,
    to_rate: u64,
    /// For each phase, the weight of each input frame round it.
    kernels: Vec<Vec<f32>>,
    /// The input that is still needed.
    input: Vec<Frame>,
    /// Of the next output frame's kernel in `input`, in frames times `to_rate`.
    position: u64,
}

impl Resampler {
    pub fn new(from_rate: u32, to_rate: u32) -> Self {
        let cutoff = (to_rate as f32 / from_rate as f32).min(1.0);
        let reach = (LOBES / cutoff).ceil() as usize;
        let kernel = |phase| kernel(phase as f32 / PHASES as f32, reach, cutoff);
        Self {
            from_rate: from_rate.into(),
            to_rate: to_rate.into(),
            kernels: (0..PHASES).map(kernel).collect(),
            input: vec![[0.0; 2]; reach],
            position: 0,
        }
    }

    /// Gives as much as the input so far allows.
    pub fn convert(&mut self, more: &[Frame]) -> Vec<Frame> {
        self.input.extend(more);
        let mut output = Vec::new();
        loop {
            let first = (self.position / self.to_rate) as usize;
            let phase = self.position % self.to_rate * PHASES / self.to_rate;
            let kernel = &self.kernels[phase as usize];
            let Some(window) = self.input.get(first..first + kernel.len()) else {
                self.input.drain(..first);
                self.position %= self.to_rate;
                return output;
            };
            let mut sum = [0.0; 2];
            for ([left, right], weight) in window.iter().zip(kernel) {
                sum[0] += left * weight;
                sum[1] += right * weight;
            }
            output.push(sum);
            self.position += self.from_rate;
        }
    }
}

fn kernel(fraction: f32, reach: usize, cutoff: f32) -> Vec<f32> {
    let weight = |index: usize| {
        let distance = index as f32 - reach as f32 - fraction;
        let angle = PI * distance * cutoff;
        let sinc = if angle == 0.0 {
            1.0
        } else {
            sin(angle) / angle
        };
        let window = 0.5 + 0.5 * cos(PI * distance / (reach + 1) as f32);
        sinc * window
    };
    let weights: Vec<f32> = (0..2 * reach + 2).map(weight).collect();
    let sum: f32 = weights.iter().sum();
    weights.iter().map(|weight| weight / sum).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    fn tone(hz: f32, rate: u32, frame: usize) -> f32 {
        sin(TAU * (hz * frame as f32 / rate as f32).fract())
    }

    fn converted(hz: f32, rate: u32) -> Vec<Frame> {
        let input: Vec<Frame> = (0..rate as usize / 10)
            .map(|frame| [tone(hz, rate, frame), 0.0])
            .collect();
        let mut resampler = Resampler::new(rate, 32_000);
        input
            .chunks(100)
            .flat_map(|chunk| resampler.convert(chunk))
            .collect()
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_level_from_any_rate() {
        for rate in [8_000, 22_050, 32_000, 44_100, 192_000] {
            let output = converted(440.0, rate);
            assert!(output.len() > 3100, "{rate}");
            for (frame, [left, right]) in output.into_iter().enumerate().skip(100) {
                assert!((left - tone(440.0, 32_000, frame)).abs() < 0.01, "{rate}");
                assert_eq!(right, 0.0);
            }
        }
    }

    #[test]
    fn a_tone_that_is_too_high_for_the_new_rate_is_taken_out() {
        let output = converted(21_000.0, 48_000);
        assert!(output[100..].iter().all(|[left, _]| left.abs() < 0.02));
    }
}
