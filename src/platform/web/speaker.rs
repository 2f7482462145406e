//! Sound out: thin wrappers over the functions of `assets/web/audio.js`.

// SAFETY: each pointer comes with its length, and the host touches nothing outside that range.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn host_has_sound() -> bool;
    safe fn host_new_clip(frames: usize, sample_rate: u32) -> u32;
    fn host_write_clip(clip: u32, offset: usize, samples: *const f32, frames: usize);
    safe fn host_free_clip(clip: u32);
    safe fn host_play(clip: u32, volume: f32, rate: f32, pan: f32);
    safe fn host_loop_music(clip: u32);
    safe fn host_music_volume(volume: f32);
}

/// A WebAudio buffer. Its id is never 0.
pub struct Clip(u32);

impl Clip {
    pub fn silent(frames: usize, sample_rate: u32) -> Self {
        Self(host_new_clip(frames, sample_rate))
    }

    pub fn write(&mut self, offset: usize, samples: &[[f32; 2]]) {
        unsafe { host_write_clip(self.0, offset, samples.as_flattened().as_ptr(), samples.len()) };
    }
}

impl Drop for Clip {
    fn drop(&mut self) {
        host_free_clip(self.0);
    }
}

pub struct Speaker;

impl Speaker {
    pub fn open() -> Option<Self> {
        host_has_sound().then_some(Self)
    }

    pub fn play(&mut self, clip: &Clip, volume: f32, rate: f32, pan: f32) {
        host_play(clip.0, volume, rate, pan);
    }

    pub fn loop_music(&mut self, clip: Option<&Clip>, volume: f32) {
        host_music_volume(volume);
        host_loop_music(clip.map_or(0, |clip| clip.0));
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        host_music_volume(volume);
    }
}
