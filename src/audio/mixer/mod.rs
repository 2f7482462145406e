//! Plays effects and tunes, and makes them a little at a time so that no frame waits.

#[cfg(test)]
mod tests;

use super::music::{Music, MusicCue, TuneChoice};
use super::own_sound::{EffectSource, OwnSound, OwnTune};
use super::recorded::RecordedSound;
use super::synth::{self, Effect, SAMPLE_RATE};
use crate::engine::embedded::with_games;
use crate::engine::rng::Rng;
use crate::platform::{self, Clip, Speaker};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The set that menus use.
pub const MENU: &str = "menu";
/// The part of each frame that goes to sound which is not needed yet: 2 ms at 60 frames a second.
const WORK_SHARE: f64 = 0.12;
/// A longer wait is a hidden page or a sleeping computer, and says nothing of the next frame.
const MAX_FRAME_SECONDS: f64 = 5.0;
/// In semitones. Combos and cascades climb it.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// A pause longer than this starts the climb again.
const CLIMB_SECONDS: f64 = 1.3;
const MUFFLED: f32 = 0.35;
/// The tune's volume under a sting, and for how long.
const DUCKED: f32 = 0.25;
const DUCK_SECONDS: f64 = 1.8;
/// The layer stays for this long after the last moment that asked for it, so that it does not flicker.
const LAYER_HOLD_SECONDS: f64 = 4.0;
/// A device that has taken no sound for this long has gone.
const STALL_SECONDS: f64 = 1.0;

/// What is to be heard this frame. Volumes run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Soundscape {
    /// The game in view, whose effects are played.
    pub game: Option<&'static str>,
    pub music: MusicCue,
    pub is_muffled: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
}

struct Sound {
    /// A recording's has no layers, and says only how it is played.
    effect: Effect,
    recording: Option<RecordedSound>,
    clip: Option<Clip>,
    last_played: f64,
    scale_step: usize,
}

impl Sound {
    fn new(source: EffectSource) -> Self {
        let (effect, recording) = match source {
            EffectSource::Written(effect) => (effect, None),
            EffectSource::Recorded(recording) => (Effect::for_a_recording(), Some(recording)),
        };
        Self {
            effect,
            recording,
            clip: None,
            last_played: 0.0,
            scale_step: 0,
        }
    }

    /// Renders it the first time that it is asked for.
    fn clip(&mut self) -> &Clip {
        self.clip.get_or_insert_with(|| {
            let mut frames = match &self.recording {
                Some(recording) => with_games(|| recording.render()),
                None => self.effect.render(),
            };
            // WebAudio refuses a buffer of no length, which an effect of rests would be.
            if frames.is_empty() {
                frames.push([0.0; 2]);
            }
            Clip::new(&frames, SAMPLE_RATE)
        })
    }
}

pub struct Mixer {
    speaker: Option<Speaker>,
    sounds: BTreeMap<&'static str, BTreeMap<String, Sound>>,
    music: Music,
    /// What the screen asked for last.
    cue: Option<MusicCue>,
    /// Of the campaign that is open.
    own: Option<Rc<OwnSound>>,
    /// What the campaign plays just now, whatever the screen asks for.
    own_tune: Option<Rc<OwnTune>>,
    set: &'static str,
    effects_volume: f32,
    rng: Rng,
    /// In seconds. Tests bring their own.
    clock: fn() -> f64,
    last_update: Option<f64>,
    last_heartbeat: Option<u64>,
    stalled_seconds: f64,
    ducked_seconds_left: f64,
    layer_seconds_left: f64,
}

impl Mixer {
    /// With no speaker it does nothing at all.
    pub fn new(speaker: Option<Speaker>) -> Self {
        Self {
            speaker,
            sounds: BTreeMap::new(),
            music: Music::default(),
            cue: None,
            own: None,
            own_tune: None,
            set: "",
            effects_volume: 0.0,
            rng: Rng::new(1),
            clock: platform::now,
            last_update: None,
            last_heartbeat: None,
            stalled_seconds: 0.0,
            ducked_seconds_left: 0.0,
            layer_seconds_left: 0.0,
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
        self.music.restart();
    }

    /// `tune` is the path of the one to play, if the campaign has chosen one.
    pub fn set_own_sound(&mut self, own: Option<&Rc<OwnSound>>, tune: Option<&str>) {
        if self.own.as_ref().map(Rc::as_ptr) != own.map(Rc::as_ptr) {
            self.own = own.cloned();
            self.sounds.clear();
        }
        self.own_tune = own.zip(tune).and_then(|(own, path)| own.tune_at(path));
    }

    /// The campaign's tune that is played for `cue`, if any is.
    pub fn own_tune_for(&self, cue: MusicCue) -> Option<Rc<OwnTune>> {
        let replacement = || self.own.as_ref()?.tune_in_place_of(cue.name);
        self.own_tune.clone().or_else(replacement)
    }

    /// Call once a frame.
    pub fn update(&mut self, soundscape: Soundscape) {
        let choice = match self.own_tune_for(soundscape.music) {
            Some(own) => TuneChoice::Own(own),
            None => TuneChoice::BuiltIn(soundscape.music.name),
        };
        let Some(speaker) = &mut self.speaker else {
            return;
        };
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

        let last_tune = self.cue.replace(soundscape.music).map(|cue| cue.name);
        let tune = soundscape.music.name;
        if self.music.chosen() != Some(&choice) {
            self.music.choose(choice, speaker);
            self.layer_seconds_left = 0.0;
        }
        self.set_volumes(soundscape, frame_seconds);
        if let Some(speaker) = &mut self.speaker {
            self.music.keep_ahead(frame_seconds, speaker);
        }
        self.set = soundscape.game.unwrap_or(MENU);
        self.load_effects(MENU);
        self.load_effects(self.set);
        let has_boss_arrived = tune.tune == MusicCue::BOSS && last_tune != Some(tune);
        if has_boss_arrived && soundscape.game.is_some() {
            self.sting("boss");
        }
        let deadline = now + frame_seconds * WORK_SHARE;
        while self.render_more() {
            let has_time_left = (now..deadline).contains(&(self.clock)());
            if !has_time_left {
                break;
            }
        }
    }

    fn set_volumes(&mut self, soundscape: Soundscape, frame_seconds: f64) {
        self.ducked_seconds_left -= frame_seconds;
        self.layer_seconds_left -= frame_seconds;
        if soundscape.music.is_intense {
            self.layer_seconds_left = LAYER_HOLD_SECONDS;
        }
        // Squared, so that equal steps of the setting sound equal.
        self.effects_volume = soundscape.effects_volume * soundscape.effects_volume;
        let mut music_volume = soundscape.music_volume * soundscape.music_volume;
        if self.ducked_seconds_left > 0.0 {
            music_volume *= DUCKED;
        } else if soundscape.is_muffled {
            music_volume *= MUFFLED;
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.set_music_volume(music_volume);
            speaker.set_music_layer(self.layer_seconds_left > 0.0);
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
            sounds.insert(name, Sound::new(EffectSource::Written(effect)));
        }
        for own in self.own.iter().flat_map(|own| own.effects_for(set)) {
            // The built-in variants of an event would be heard in place of its new sound.
            let variant = format!("{}.", own.name);
            sounds.retain(|name, _| !name.starts_with(&variant));
            sounds.insert(own.name.clone(), Sound::new(own.source.clone()));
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
        self.play(MENU, effect, 1, 0.0);
    }

    /// Plays a short phrase over the lowered tune: the game's `sting-NAME`, or else the menu's.
    pub fn sting(&mut self, name: &str) {
        let effect = format!("sting-{name}");
        let set = if self.has(&effect) { self.set } else { MENU };
        self.play(set, &effect, 1, 0.0);
        if self.effects_volume > 0.0 {
            self.ducked_seconds_left = DUCK_SECONDS;
        }
    }

    fn has(&self, effect: &str) -> bool {
        let sounds = self.sounds.get(self.set);
        sounds.is_some_and(|sounds| sounds.contains_key(effect))
    }

    /// Plays `event.name` from the game's set if it has one, or else `event`, or else nothing.
    pub fn event(&mut self, event: &str, name: Option<&str>, amount: u32, pan: f32) {
        if let Some(name) = name {
            let variant = format!("{event}.{name}");
            if self.has(&variant) {
                self.play(self.set, &variant, amount, pan);
                return;
            }
        }
        self.play(self.set, event, amount, pan);
    }

    fn play(&mut self, set: &str, effect: &str, amount: u32, pan: f32) {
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
        sound.scale_step = if sound.effect.ladder {
            (amount as usize).clamp(1, SCALE.len()) - 1
        } else if sound.effect.climb && quiet_for < CLIMB_SECONDS {
            (sound.scale_step + 1).min(SCALE.len() - 1)
        } else {
            0
        };
        let semitones = SCALE[sound.scale_step] + self.rng.between(-1.0, 1.0) * sound.effect.vary;
        let rate = libm::exp2f(semitones / 12.0);
        speaker.play(sound.clip(), self.effects_volume, rate, pan);
    }
}
