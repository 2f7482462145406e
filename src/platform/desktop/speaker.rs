//! Sound out through kira.

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use std::sync::Arc;
use std::time::Duration;

pub struct Clip(StaticSoundData);

impl Clip {
    pub fn silent(frames: usize, sample_rate: u32) -> Self {
        // SAFETY: a frame is two floats, and zero bits are 0.0. Zeroed memory comes from the system
        // untouched, so a minute of music costs no time here.
        let frames = unsafe { Arc::<[Frame]>::new_zeroed_slice(frames).assume_init() };
        Self(StaticSoundData { sample_rate, frames, settings: StaticSoundSettings::default(), slice: None })
    }

    /// Only before it is first played.
    pub fn write(&mut self, offset: usize, samples: &[[f32; 2]]) {
        for (frame, &[left, right]) in Arc::make_mut(&mut self.0.frames)[offset..].iter_mut().zip(samples) {
            *frame = Frame { left, right };
        }
    }
}

pub struct Speaker {
    manager: AudioManager,
    music: Option<StaticSoundHandle>,
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(volume)).max(Decibels::SILENCE.0))
}

fn fade(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}

impl Speaker {
    /// `None` if there is no sound device.
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        AudioManager::new(AudioManagerSettings::default()).ok().map(|manager| Self { manager, music: None })
    }

    /// `pan` runs from -1 on the left to 1.
    pub fn play(&mut self, clip: &Clip, volume: f32, rate: f32, pan: f32) {
        // It fails only when too much is playing already, and then one sound less is no loss.
        let _ =
            self.manager.play(clip.0.volume(decibels(volume)).playback_rate(f64::from(rate)).panning(pan));
    }

    /// Fades from the last tune to this one, or to none.
    pub fn loop_music(&mut self, clip: Option<&Clip>, volume: f32) {
        if let Some(mut old) = self.music.take() {
            old.stop(fade(400));
        }
        let looped =
            clip.map(|clip| clip.0.loop_region(..).volume(decibels(volume)).fade_in_tween(fade(100)));
        self.music = looped.and_then(|sound| self.manager.play(sound).ok());
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        if let Some(music) = &mut self.music {
            music.set_volume(decibels(volume), fade(200));
        }
    }
}

/// With no device, ALSA prints a dozen lines of its own. The game gives one notice in their place.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    unsafe extern "C" {
        safe fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
    }
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }
    snd_lib_error_set_local(ignore);
}
