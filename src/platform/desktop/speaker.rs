//! Sound out through kira.

use super::recording::{Playback, Player, Recording};
use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame};
use std::any::Any;
use std::thread::{self, JoinHandle};
use std::time::Duration;

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);

pub struct Clip(StaticSoundData);

impl Clip {
    pub fn new(samples: &[[f32; 2]], sample_rate: u32) -> Self {
        let frames = samples
            .iter()
            .map(|&[left, right]| Frame { left, right })
            .collect();
        Self(StaticSoundData {
            sample_rate,
            frames,
            settings: StaticSoundSettings::default(),
            slice: None,
        })
    }
}

pub struct Speaker {
    track: TrackHandle,
    music: Option<Playback>,
    music_volume: f32,
    clock: ClockHandle,
    /// Keeps the device open.
    _manager: Box<dyn Any>,
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * libm::log10f(volume)).max(Decibels::SILENCE.0))
}

impl Speaker {
    /// `None` if there is no sound device.
    pub fn open() -> Option<Self> {
        Self::on(open_device()?)
    }

    /// Tests listen through a backend of their own.
    pub fn on(mut manager: AudioManager<impl Backend + 'static>) -> Option<Self> {
        let track = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(100.0)).ok()?;
        clock.start();
        Some(Self {
            track,
            clock,
            music: None,
            music_volume: 0.0,
            _manager: Box::new(manager),
        })
    }

    /// A count that rises while the device takes sound. It is the only sign that kira gives of a
    /// device that has gone.
    pub fn heartbeat(&self) -> Option<u64> {
        Some(self.clock.time().ticks)
    }

    /// `pan` runs from -1 on the left to 1.
    pub fn play(&mut self, clip: &Clip, volume: f32, rate: f32, pan: f32) {
        // It fails only when too much is playing already, and then one sound less is no loss.
        let _ = self.track.play(
            clip.0
                .volume(decibels(volume))
                .playback_rate(f64::from(rate))
                .panning(pan),
        );
    }

    /// Plays a tune from its beginning. The rest of it may be appended later.
    pub fn play_music(&mut self, recording: &Recording) {
        self.music = self
            .track
            .play(Player::new(recording, self.music_volume))
            .ok();
    }

    /// Fades the tune out.
    pub fn stop_music(&mut self) {
        self.music = None;
    }

    /// How far the tune has played, until it first loops. 0 with no tune.
    pub fn music_seconds(&self) -> f64 {
        self.music.as_ref().map_or(0.0, Playback::seconds)
    }

    /// Fades the tune's layer in or out.
    pub fn set_music_layer(&mut self, is_on: bool) {
        if let Some(music) = &self.music {
            music.set_layer(is_on);
        }
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_volume = volume;
        if let Some(music) = &self.music {
            music.set_volume(volume);
        }
    }
}

fn open_device() -> Option<AudioManager> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()).ok()
}

/// Looks for a sound device on another thread, since each try can take longer than a frame.
#[derive(Default)]
pub struct SpeakerSearch(Option<JoinHandle<Option<AudioManager>>>);

impl SpeakerSearch {
    /// The search goes on for as long as this is called.
    pub fn poll(&mut self) -> Option<Speaker> {
        let attempt = self.0.get_or_insert_with(|| {
            thread::spawn(|| {
                thread::sleep(SEARCH_INTERVAL);
                open_device()
            })
        });
        if !attempt.is_finished() {
            return None;
        }
        let manager = self.0.take()?.join().ok().flatten()?;
        Speaker::on(manager)
    }
}

/// With no device, ALSA prints a dozen lines of its own. The game gives one notice in their place.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};
    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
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
