//! Sound out: thin wrappers over the functions of `assets/web/audio.js`.

// SAFETY: each pointer comes with its length, and the host touches nothing outside that range.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn host_has_sound() -> bool;
    safe fn host_new_clip(
        channels: usize,
        frames: usize,
        loop_start: usize,
        sample_rate: u32,
    ) -> u32;
    fn host_append_to_clip(clip: u32, samples: *const f32, frames: usize);
    safe fn host_free_clip(clip: u32);
    safe fn host_play(clip: u32, volume: f32, rate: f32, pan: f32);
    safe fn host_play_music(clip: u32);
    safe fn host_stop_music();
    safe fn host_music_seconds() -> f64;
    safe fn host_music_volume(volume: f32);
    safe fn host_music_layer(is_on: bool);
}

/// A WebAudio buffer, which is filled from its beginning.
pub struct Buffer<const CHANNELS: usize>(u32);

/// A tune: left, right, and the layer.
pub type Recording = Buffer<3>;

impl<const CHANNELS: usize> Buffer<CHANNELS> {
    /// After the last of its `frames` it goes on from `loop_start`.
    pub fn new(frames: usize, loop_start: usize, sample_rate: u32) -> Self {
        Self(host_new_clip(CHANNELS, frames, loop_start, sample_rate))
    }

    pub fn append(&mut self, samples: &[[f32; CHANNELS]]) {
        unsafe { host_append_to_clip(self.0, samples.as_flattened().as_ptr(), samples.len()) };
    }
}

impl<const CHANNELS: usize> Drop for Buffer<CHANNELS> {
    fn drop(&mut self) {
        host_free_clip(self.0);
    }
}

pub struct Clip(Buffer<2>);

impl Clip {
    pub fn new(samples: &[[f32; 2]], sample_rate: u32) -> Self {
        let mut buffer = Buffer::new(samples.len(), 0, sample_rate);
        buffer.append(samples);
        Self(buffer)
    }
}

pub struct Speaker;

/// The browser moves the sound to another device by itself.
#[derive(Default)]
pub struct SpeakerSearch {}

impl SpeakerSearch {
    pub fn poll(&mut self) -> Option<Speaker> {
        None
    }
}

impl Speaker {
    pub fn heartbeat(&self) -> Option<u64> {
        None
    }

    pub fn open() -> Option<Self> {
        host_has_sound().then_some(Self)
    }

    pub fn play(&mut self, clip: &Clip, volume: f32, rate: f32, pan: f32) {
        let Clip(buffer) = clip;
        host_play(buffer.0, volume, rate, pan);
    }

    /// Plays a tune from its beginning. The rest of it may be appended later.
    pub fn play_music(&mut self, recording: &Recording) {
        host_play_music(recording.0);
    }

    /// Fades the tune out.
    pub fn stop_music(&mut self) {
        host_stop_music();
    }

    /// How far the tune has played, until it first loops. 0 with no tune.
    pub fn music_seconds(&self) -> f64 {
        host_music_seconds()
    }

    /// Fades the tune's layer in or out.
    pub fn set_music_layer(&mut self, is_on: bool) {
        host_music_layer(is_on);
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        host_music_volume(volume);
    }
}
