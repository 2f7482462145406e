//! Renders each tune while it plays, and keeps ahead of the speaker.

use super::own_sound::{OwnTune, Performance};
use super::synth::{SAMPLE_RATE, Tune, TuneName};
use crate::platform::{Recording, Speaker};
use std::rc::Rc;

/// How far ahead to be even when frames are short, since the next may be long.
const LEAD_SECONDS: f64 = 4.0;
/// On top of that, enough for this many frames as long as the last one.
const LEAD_FRAMES: f64 = 4.0;
/// How much of a missing lead one frame makes up, so that a tune's start does not cause a stutter.
const CATCH_UP_SECONDS: f64 = 0.5;

/// A rendered tune takes about 25 MB. This is enough for the menu's, a level's and its boss's.
const TRACKS_KEPT: usize = 3;

/// The music that a screen asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MusicCue {
    pub name: TuneName,
    /// Whether the tune's layer comes in, for danger or a combo.
    pub is_intense: bool,
}

impl MusicCue {
    /// The name of the tune that a game plays while a boss is about.
    pub const BOSS: &'static str = "boss";

    pub const fn new(set: &'static str, tune: &'static str) -> Self {
        Self {
            name: TuneName { set, tune },
            is_intense: false,
        }
    }

    pub const fn intense(self, is_intense: bool) -> Self {
        Self { is_intense, ..self }
    }
}

#[derive(Clone)]
pub enum TuneChoice {
    BuiltIn(TuneName),
    Own(Rc<OwnTune>),
}

impl PartialEq for TuneChoice {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BuiltIn(a), Self::BuiltIn(b)) => a == b,
            (Self::Own(a), Self::Own(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl TuneChoice {
    /// The built-in tunes are read by tests, and a campaign's when it is opened. A game without one has no music.
    fn perform(&self) -> Option<Performance> {
        match self {
            Self::BuiltIn(name) => Some(Performance::Written(Tune::load(*name).ok()?.into())),
            Self::Own(tune) => Performance::of(&tune.source),
        }
    }
}

struct Track {
    name: TuneChoice,
    tune: Performance,
    recording: Recording,
}

impl Track {
    fn seconds_done(&self) -> f64 {
        self.tune.frames_done() as f64 / f64::from(SAMPLE_RATE)
    }

    /// Returns false when there is nothing left to render.
    fn render_more(&mut self) -> bool {
        let Some(samples) = self.tune.render_more() else {
            return false;
        };
        self.recording.append(&samples);
        true
    }
}

#[derive(Default)]
pub struct Music {
    /// The chosen one, if it could be read, and those that were chosen just before it.
    tracks: Vec<Track>,
    chosen: Option<TuneChoice>,
    is_playing: bool,
}

impl Music {
    pub fn chosen(&self) -> Option<&TuneChoice> {
        self.chosen.as_ref()
    }

    /// Fades out the last tune. `keep_ahead` starts this one.
    pub fn choose(&mut self, name: TuneChoice, speaker: &mut Speaker) {
        speaker.stop_music();
        self.chosen = Some(name.clone());
        self.is_playing = false;
        if let Some(index) = self.chosen_index() {
            let track = self.tracks.remove(index);
            self.tracks.insert(0, track);
            return;
        }
        self.load(name);
    }

    fn load(&mut self, name: TuneChoice) {
        if let Some(tune) = name.perform() {
            self.tracks.truncate(TRACKS_KEPT - 1);
            let recording = Recording::new(tune.frames(), tune.loop_start(), SAMPLE_RATE);
            let track = Track {
                name,
                tune,
                recording,
            };
            self.tracks.insert(0, track);
        }
    }

    /// For a new speaker, which has not been given the tune.
    pub fn restart(&mut self) {
        self.is_playing = false;
    }

    fn chosen_index(&self) -> Option<usize> {
        self.tracks
            .iter()
            .position(|track| Some(&track.name) == self.chosen())
    }

    /// Renders what cannot wait for another frame, however long that takes.
    pub fn keep_ahead(&mut self, frame_seconds: f64, speaker: &mut Speaker) {
        let Some(index) = self.chosen_index() else {
            // The page fetches the games' tunes after it has started.
            if let Some(name) = self.chosen.clone() {
                self.load(name);
            }
            return;
        };
        let track = &mut self.tracks[index];
        let for_long_frames = LEAD_FRAMES * frame_seconds;
        let wanted = speaker.music_seconds() + LEAD_SECONDS + for_long_frames;
        let goal = wanted.min(track.seconds_done() + CATCH_UP_SECONDS + for_long_frames);
        while track.seconds_done() < goal && track.render_more() {}
        if !self.is_playing && (track.seconds_done() >= wanted || track.tune.is_done()) {
            speaker.play_music(&track.recording);
            self.is_playing = true;
        }
    }

    /// Renders a little further ahead. Returns false when there is nothing left to render.
    pub fn render_more(&mut self) -> bool {
        self.chosen_index()
            .is_some_and(|index| self.tracks[index].render_more())
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether the tune would stop short if no more frames came.
    pub fn needs_frames(&self) -> bool {
        self.chosen_index()
            .is_some_and(|index| !self.is_playing || !self.tracks[index].tune.is_done())
    }
}
