//! Plays effects and tunes, and makes them a little at a time so that no frame waits.

use super::synth::{self, Effect, SAMPLE_RATE, Tune};
use crate::engine::rng::Rng;
use crate::platform::{self, Clip, Speaker};
use std::collections::BTreeMap;

/// The set that menus use.
const MENU: &str = "menu";
const WORK_SECONDS_A_FRAME: f64 = 0.002;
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
        self.clip.get_or_insert_with(|| {
            let samples = self.effect.render();
            let mut clip = Clip::silent(samples.len(), SAMPLE_RATE);
            clip.write(0, &samples);
            clip
        })
    }
}

struct Music {
    set: &'static str,
    clip: Clip,
    /// The tune and how many frames of it are written, until all are.
    making: Option<(Tune, usize)>,
}

pub struct Mixer {
    speaker: Option<Speaker>,
    voices: BTreeMap<&'static str, BTreeMap<String, Voice>>,
    /// The menu's, and the last game's.
    tunes: Vec<Music>,
    set: &'static str,
    music_volume: f32,
    effects_volume: f32,
    rng: Rng,
}

impl Mixer {
    /// With no speaker it does nothing at all.
    pub fn new(speaker: Option<Speaker>) -> Self {
        Self {
            speaker,
            voices: BTreeMap::new(),
            tunes: Vec::new(),
            set: "",
            music_volume: 0.0,
            effects_volume: 0.0,
            rng: Rng::new(1),
        }
    }

    /// Call once a frame with the game in view, or `None` for the menus. Volumes run from 0 to 1.
    pub fn update(&mut self, game: Option<&'static str>, muffled: bool, music: f32, effects: f32) {
        let Some(speaker) = &mut self.speaker else { return };
        // Squared, so that equal steps of the setting sound equal.
        let music = music * music * if muffled { MUFFLED } else { 1.0 };
        self.effects_volume = effects * effects;
        if std::mem::replace(&mut self.music_volume, music) != music {
            speaker.set_music_volume(music);
        }
        if self.set != game.unwrap_or(MENU) {
            self.enter(game.unwrap_or(MENU));
        }
        let deadline = platform::now() + WORK_SECONDS_A_FRAME;
        while self.make_more() && platform::now() < deadline {}
    }

    fn enter(&mut self, set: &'static str) {
        self.set = set;
        // The definitions are built in, and tests read them all. A game without any is silent.
        for set in [MENU, set] {
            let voice = |(name, effect)| (name, Voice { effect, clip: None, last_played: 0.0, rung: 0 });
            self.voices
                .entry(set)
                .or_insert_with(|| synth::effects(set).unwrap_or_default().into_iter().map(voice).collect());
        }
        if self.tunes.iter().all(|music| music.set != set)
            && let Ok(tune) = Tune::load(set)
        {
            self.tunes.retain(|music| music.set == MENU || set == MENU);
            self.tunes.push(Music {
                set,
                clip: Clip::silent(tune.frames(), SAMPLE_RATE),
                making: Some((tune, 0)),
            });
        }
        self.start_music();
    }

    fn start_music(&mut self) {
        let ready = self.tunes.iter().find(|music| music.set == self.set && music.making.is_none());
        if let Some(speaker) = &mut self.speaker {
            speaker.loop_music(ready.map(|music| &music.clip), self.music_volume);
        }
    }

    /// Does one small piece of work. Returns false when there is none left.
    fn make_more(&mut self) -> bool {
        if let Some(voice) =
            self.voices.values_mut().flat_map(BTreeMap::values_mut).find(|voice| voice.clip.is_none())
        {
            voice.clip();
            return true;
        }
        let Some(music) = self.tunes.iter_mut().find(|music| music.set == self.set) else { return false };
        let Some((tune, written)) = &mut music.making else { return false };
        if let Some(samples) = tune.render_more() {
            music.clip.write(*written, &samples);
            *written += samples.len();
        } else {
            music.making = None;
            self.start_music();
        }
        true
    }

    pub fn menu(&mut self, effect: &str) {
        self.play(MENU, effect, 0.0);
    }

    /// Plays `event.name` from the game's set if it has one, or else `event`, or else nothing.
    pub fn event(&mut self, event: &str, name: Option<&str>, pan: f32) {
        let variant = name.map(|name| format!("{event}.{name}"));
        let variant =
            variant.filter(|key| self.voices.get(self.set).is_some_and(|voices| voices.contains_key(key)));
        self.play(self.set, variant.as_deref().unwrap_or(event), pan);
    }

    fn play(&mut self, set: &str, effect: &str, pan: f32) {
        let voice = self.voices.get_mut(set).and_then(|voices| voices.get_mut(effect));
        let (Some(speaker), Some(voice), now) = (&mut self.speaker, voice, platform::now()) else { return };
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
        speaker.play(voice.clip(), self.effects_volume, libm::exp2f(semitones / 12.0), pan);
    }
}
