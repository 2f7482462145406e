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
const LONGEST_FRAME_SECONDS: f64 = 5.0;
/// In semitones. Combos and cascades climb it.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// A pause longer than this starts the climb again.
const CLIMB_SECONDS: f64 = 1.3;
const MUFFLED: f32 = 0.35;

struct Voice {
    effect: Effect,
    clip: Option<Clip>,
    last_played: f64,
    rung: usize,
}

impl Voice {
    fn clip(&mut self) -> &Clip {
        self.clip
            .get_or_insert_with(|| Clip::new(&self.effect.render(), SAMPLE_RATE))
    }
}

pub struct Mixer {
    speaker: Option<Speaker>,
    voices: BTreeMap<&'static str, BTreeMap<String, Voice>>,
    music: Music,
    set: &'static str,
    effects_volume: f32,
    rng: Rng,
    /// In seconds. Tests bring their own.
    clock: fn() -> f64,
    last_update: Option<f64>,
}

impl Mixer {
    /// With no speaker it does nothing at all.
    pub fn new(speaker: Option<Speaker>) -> Self {
        Self {
            speaker,
            voices: BTreeMap::new(),
            music: Music::default(),
            set: "",
            effects_volume: 0.0,
            rng: Rng::new(1),
            clock: platform::now,
            last_update: None,
        }
    }

    /// Call once a frame with the game in view, or `None` for the menus. Volumes run from 0 to 1.
    pub fn update(&mut self, game: Option<&'static str>, muffled: bool, music: f32, effects: f32) {
        let Some(speaker) = &mut self.speaker else {
            return;
        };
        // Squared, so that equal steps of the setting sound equal.
        speaker.set_music_volume(music * music * if muffled { MUFFLED } else { 1.0 });
        self.effects_volume = effects * effects;

        let now = (self.clock)();
        let frame_seconds =
            (now - self.last_update.unwrap_or(now)).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.last_update = Some(now);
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
        while self.make_more() && (now..deadline).contains(&(self.clock)()) {}
    }

    /// While this is true, the game must not rest.
    pub fn needs_frames(&self) -> bool {
        self.music.needs_frames()
    }

    fn load_effects(&mut self, set: &'static str) {
        let voice = |(name, effect)| {
            (
                name,
                Voice {
                    effect,
                    clip: None,
                    last_played: 0.0,
                    rung: 0,
                },
            )
        };
        // The definitions are built in, and tests read them all. A game without any is silent.
        self.voices.entry(set).or_insert_with(|| {
            synth::effects(set)
                .unwrap_or_default()
                .into_iter()
                .map(voice)
                .collect()
        });
    }

    /// Does one small piece of work. Returns false when there is none left.
    fn make_more(&mut self) -> bool {
        // The tune's start comes first: an effect that is wanted sooner is made on the spot.
        if !self.music.is_playing() && self.music.render_more() {
            return true;
        }
        let mut voices = self.voices.values_mut().flat_map(BTreeMap::values_mut);
        if let Some(voice) = voices.find(|voice| voice.clip.is_none()) {
            voice.clip();
            return true;
        }
        self.music.render_more()
    }

    pub fn menu(&mut self, effect: &str) {
        self.play(MENU, effect, 0.0);
    }

    /// Plays `event.name` from the game's set if it has one, or else `event`, or else nothing.
    pub fn event(&mut self, event: &str, name: Option<&str>, pan: f32) {
        let variant = name.map(|name| format!("{event}.{name}"));
        let variant = variant.filter(|key| {
            self.voices
                .get(self.set)
                .is_some_and(|voices| voices.contains_key(key))
        });
        self.play(self.set, variant.as_deref().unwrap_or(event), pan);
    }

    fn play(&mut self, set: &str, effect: &str, pan: f32) {
        let voice = self
            .voices
            .get_mut(set)
            .and_then(|voices| voices.get_mut(effect));
        let Some(voice) = voice else { return };
        let Some(speaker) = &mut self.speaker else {
            return;
        };
        let now = (self.clock)();
        let quiet_for = (now - voice.last_played).abs();
        if quiet_for < f64::from(voice.effect.gap) || self.effects_volume == 0.0 {
            return;
        }
        voice.last_played = now;
        voice.rung = if voice.effect.climb && quiet_for < CLIMB_SECONDS {
            (voice.rung + 1).min(SCALE.len() - 1)
        } else {
            0
        };
        let semitones = SCALE[voice.rung] + self.rng.between(-1.0, 1.0) * voice.effect.vary;
        speaker.play(
            voice.clip(),
            self.effects_volume,
            libm::exp2f(semitones / 12.0),
            pan,
        );
    }
}
