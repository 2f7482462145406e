//! Plays effects and tunes, and makes them a little at a time so that no frame waits.

#[cfg(test)]
mod tests;

use super::music::Music;
use super::synth::{self, Effect, SAMPLE_RATE};
use crate::engine::rng::Rng;
use crate::platform::{self, Clip, Speaker};
use std::collections::BTreeMap;

/// The set that menus use.
const MENU: &str = "menu";
/// The part of each frame that goes to sound which is not needed yet: 2 ms at 60 frames a second.
const WORK_SHARE: f64 = 0.12;
/// A longer wait is a hidden page or a sleeping computer, and says nothing of the next frame.
const MAX_FRAME_SECONDS: f64 = 5.0;
/// In semitones. Combos and cascades climb it.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// A pause longer than this starts the climb again.
const CLIMB_SECONDS: f64 = 1.3;
const MUFFLED: f32 = 0.35;
/// A device that has taken no sound for this long has gone.
const STALL_SECONDS: f64 = 1.0;

struct Sound {
    effect: Effect,
    clip: Option<Clip>,
    last_played: f64,
    scale_step: usize,
}

impl Sound {
    fn new(effect: Effect) -> Self {
        Self {
            effect,
            clip: None,
            last_played: 0.0,
            scale_step: 0,
        }
    }

    /// Renders it the first time that it is asked for.
    fn clip(&mut self) -> &Clip {
        self.clip
            .get_or_insert_with(|| Clip::new(&self.effect.render(), SAMPLE_RATE))
    }
}

pub struct Mixer {
    speaker: Option<Speaker>,
    sounds: BTreeMap<&'static str, BTreeMap<String, Sound>>,
    music: Music,
    set: &'static str,
    effects_volume: f32,
    rng: Rng,
    /// In seconds. Tests bring their own.
    clock: fn() -> f64,
    last_update: Option<f64>,
    last_heartbeat: Option<u64>,
    stalled_seconds: f64,
}

impl Mixer {
    /// With no speaker it does nothing at all.
    pub fn new(speaker: Option<Speaker>) -> Self {
        Self {
            speaker,
            sounds: BTreeMap::new(),
            music: Music::default(),
            set: "",
            effects_volume: 0.0,
            rng: Rng::new(1),
            clock: platform::now,
            last_update: None,
            last_heartbeat: None,
            stalled_seconds: 0.0,
        }
    }

    /// Whether there is no sound device, or it has stopped taking sound.
    pub fn needs_speaker(&self) -> bool {
        self.speaker.is_none() || self.stalled_seconds > STALL_SECONDS
    }

    /// The tune starts again on it at the next update.
    pub fn connect(&mut self, speaker: Speaker) {
        self.speaker = Some(speaker);
        self.stalled_seconds = 0.0;
        self.set = "";
    }

    /// Call once a frame with the game in view, or `None` for the menus. Volumes run from 0 to 1.
    pub fn update(&mut self, game: Option<&'static str>, muffled: bool, music: f32, effects: f32) {
        let Some(speaker) = &mut self.speaker else {
            return;
        };
        // Squared, so that equal steps of the setting sound equal.
        let muffling = if muffled { MUFFLED } else { 1.0 };
        speaker.set_music_volume(music * music * muffling);
        self.effects_volume = effects * effects;

        let now = (self.clock)();
        let frame_seconds = (now - self.last_update.unwrap_or(now)).clamp(0.0, MAX_FRAME_SECONDS);
        self.last_update = Some(now);
        let heartbeat = speaker.heartbeat();
        if heartbeat.is_some() && heartbeat == self.last_heartbeat {
            self.stalled_seconds += frame_seconds;
        } else {
            self.stalled_seconds = 0.0;
        }
        self.last_heartbeat = heartbeat;

        let set = game.unwrap_or(MENU);
        let is_new = self.set != set;
        if is_new {
            self.set = set;
            self.music.choose(set, speaker);
        }
        self.music.keep_ahead(frame_seconds, speaker);
        if is_new {
            self.load_effects(MENU);
            self.load_effects(set);
        }
        let deadline = now + frame_seconds * WORK_SHARE;
        while self.render_more() {
            let has_time_left = (now..deadline).contains(&(self.clock)());
            if !has_time_left {
                break;
            }
        }
    }

    /// While this is true, the game must not rest.
    pub fn needs_frames(&self) -> bool {
        self.music.needs_frames()
    }

    fn load_effects(&mut self, set: &'static str) {
        if self.sounds.contains_key(set) {
            return;
        }
        let mut sounds = BTreeMap::new();
        // The definitions are built in, and tests read them all. A game without any is silent.
        for (name, effect) in synth::effects(set).unwrap_or_default() {
            sounds.insert(name, Sound::new(effect));
        }
        self.sounds.insert(set, sounds);
    }

    /// Does one small piece of work. Returns false when there is none left.
    fn render_more(&mut self) -> bool {
        // The tune's start comes first: an effect that is wanted sooner is made on the spot.
        if !self.music.is_playing() && self.music.render_more() {
            return true;
        }
        let mut sounds = self.sounds.values_mut().flat_map(BTreeMap::values_mut);
        if let Some(sound) = sounds.find(|sound| sound.clip.is_none()) {
            sound.clip();
            return true;
        }
        self.music.render_more()
    }

    pub fn menu(&mut self, effect: &str) {
        self.play(MENU, effect, 0.0);
    }

    /// Plays `event.name` from the game's set if it has one, or else `event`, or else nothing.
    pub fn event(&mut self, event: &str, name: Option<&str>, pan: f32) {
        if let Some(name) = name {
            let variant = format!("{event}.{name}");
            let sounds = self.sounds.get(self.set);
            if sounds.is_some_and(|sounds| sounds.contains_key(&variant)) {
                self.play(self.set, &variant, pan);
                return;
            }
        }
        self.play(self.set, event, pan);
    }

    fn play(&mut self, set: &str, effect: &str, pan: f32) {
        let sound = self
            .sounds
            .get_mut(set)
            .and_then(|sounds| sounds.get_mut(effect));
        let Some(sound) = sound else { return };
        let Some(speaker) = &mut self.speaker else {
            return;
        };
        let now = (self.clock)();
        let quiet_for = (now - sound.last_played).abs();
        if quiet_for < f64::from(sound.effect.gap) || self.effects_volume == 0.0 {
            return;
        }
        sound.last_played = now;
        sound.scale_step = if sound.effect.climb && quiet_for < CLIMB_SECONDS {
            (sound.scale_step + 1).min(SCALE.len() - 1)
        } else {
            0
        };
        let semitones = SCALE[sound.scale_step] + self.rng.between(-1.0, 1.0) * sound.effect.vary;
        let rate = libm::exp2f(semitones / 12.0);
        speaker.play(sound.clip(), self.effects_volume, rate, pan);
    }
}
