//! A tune that kira's thread plays while the game is still adding to it. Neither waits for the other.

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

/// The time constant of a change of volume.
const FADE_SECONDS: f64 = 0.08;
/// The same for the layer, which swells.
const LAYER_FADE_SECONDS: f64 = 0.5;
/// A change of volume with less than this to go is over.
const INAUDIBLE: f32 = 0.001;
/// If the game stalls and the samples run out, the tune fades over this long and waits for more.
const HOLD_SECONDS: f64 = 0.02;

struct Samples {
    /// The bits of three floats: left, right, and the layer.
    frames: Box<[[AtomicU32; 3]]>,
    written: AtomicUsize,
    loop_start: usize,
    sample_rate: f64,
}

pub struct Recording(Arc<Samples>);

impl Recording {
    /// After the last of its `frames` it goes on from `loop_start`.
    pub fn new(frames: usize, loop_start: usize, sample_rate: u32) -> Self {
        // SAFETY: zero bits are a valid `AtomicU32`. Zeroed memory comes from the system untouched, so a
        // minute of music costs no time here.
        let frames = unsafe { Box::new_zeroed_slice(frames).assume_init() };
        let written = AtomicUsize::new(0);
        Self(Arc::new(Samples {
            frames,
            written,
            loop_start,
            sample_rate: f64::from(sample_rate),
        }))
    }

    pub fn append(&mut self, samples: &[[f32; 3]]) {
        let written = self.0.written.load(Relaxed);
        let slots = self.0.frames[written..][..samples.len()].as_flattened();
        for (slot, sample) in slots.iter().zip(samples.as_flattened()) {
            slot.store(sample.to_bits(), Relaxed);
        }
        self.0.written.store(written + samples.len(), Release);
    }
}

#[derive(Default)]
struct Controls {
    /// The bits of a float.
    volume: AtomicU32,
    has_layer: AtomicBool,
    is_stopped: AtomicBool,
    next_frame: AtomicUsize,
}

/// The game's end of a `Player`. The tune fades out when this is dropped.
pub struct Playback {
    controls: Arc<Controls>,
    sample_rate: f64,
}

impl Playback {
    pub fn set_volume(&self, volume: f32) {
        self.controls.volume.store(volume.to_bits(), Relaxed);
    }

    pub fn set_layer(&self, is_on: bool) {
        self.controls.has_layer.store(is_on, Relaxed);
    }

    pub fn seconds(&self) -> f64 {
        self.controls.next_frame.load(Relaxed) as f64 / self.sample_rate
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        self.set_volume(0.0);
        self.controls.is_stopped.store(true, Relaxed);
    }
}

pub struct Player {
    samples: Arc<Samples>,
    controls: Arc<Controls>,
    next_frame: usize,
    /// The last four frames. The output is `fraction` of the way from the second to the third.
    window: [Frame; 4],
    fraction: f64,
    volume: f32,
    layer_volume: f32,
    /// 1 while there are samples to play, and 0 while waiting for more.
    presence: f32,
}

impl Player {
    pub fn new(recording: &Recording, volume: f32) -> Self {
        Self {
            samples: Arc::clone(&recording.0),
            controls: Arc::default(),
            next_frame: 0,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            volume,
            layer_volume: 0.0,
            presence: 1.0,
        }
    }

    fn advance(&mut self, seconds: f64) {
        self.fraction += seconds * self.samples.sample_rate;
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            let [left, right, layer] = self.samples.frames[self.next_frame]
                .each_ref()
                .map(|bits| f32::from_bits(bits.load(Relaxed)));
            let layer = layer * self.layer_volume;
            self.window.rotate_left(1);
            self.window[3] = Frame::new(left + layer, right + layer);
            self.next_frame += 1;
            if self.next_frame == self.samples.frames.len() {
                self.next_frame = self.samples.loop_start;
            }
        }
    }
}

impl SoundData for Player {
    type Error = Infallible;
    type Handle = Playback;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playback), Infallible> {
        let playback = Playback {
            controls: Arc::clone(&self.controls),
            sample_rate: self.samples.sample_rate,
        };
        playback.set_volume(self.volume);
        Ok((Box::new(self), playback))
    }
}

impl Sound for Player {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let written = self.samples.written.load(Acquire);
        let is_whole = written == self.samples.frames.len();
        let reserve = (2.0 * HOLD_SECONDS * self.samples.sample_rate) as usize;
        let volume = f32::from_bits(self.controls.volume.load(Relaxed));
        let layer_volume = f32::from(self.controls.has_layer.load(Relaxed));
        for frame in out {
            self.layer_volume +=
                (layer_volume - self.layer_volume) * (dt / LAYER_FADE_SECONDS) as f32;
            self.volume += (volume - self.volume) * (dt / FADE_SECONDS) as f32;
            let has_enough = is_whole || self.next_frame + reserve < written;
            let step = if has_enough {
                dt / HOLD_SECONDS
            } else {
                -dt / HOLD_SECONDS
            };
            self.presence = (self.presence + step as f32).clamp(0.0, 1.0);
            if self.presence > 0.0 {
                self.advance(dt);
            }
            let [before, from, to, after] = self.window;
            *frame = interpolate_frame(before, from, to, after, self.fraction as f32)
                * self.volume
                * self.presence;
        }
        if (volume - self.volume).abs() < INAUDIBLE {
            self.volume = volume;
        }
        if (layer_volume - self.layer_volume).abs() < INAUDIBLE {
            self.layer_volume = layer_volume;
        }
        self.controls.next_frame.store(self.next_frame, Relaxed);
    }

    fn finished(&self) -> bool {
        self.controls.is_stopped.load(Relaxed) && self.volume == 0.0
    }
}
