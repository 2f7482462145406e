//! Renders each tune while it plays, and keeps ahead of the speaker.

use super::synth::{SAMPLE_RATE, Tune};
use crate::platform::{Recording, Speaker};
use std::collections::BTreeMap;

/// How far ahead to be even when frames are short, since the next may be long.
const LEAD_SECONDS: f64 = 4.0;
/// On top of that, enough for this many frames as long as the last one.
const LEAD_FRAMES: f64 = 4.0;
/// How much of a missing lead one frame makes up, so that a tune's start does not cause a stutter.
const CATCH_UP_SECONDS: f64 = 0.5;

struct Track {
    tune: Tune,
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
    tracks: BTreeMap<&'static str, Track>,
    set: &'static str,
    is_playing: bool,
}

impl Music {
    /// Fades out the last tune. `keep_ahead` starts this one.
    pub fn choose(&mut self, set: &'static str, speaker: &mut Speaker) {
        speaker.stop_music();
        self.set = set;
        self.is_playing = false;
        // The tunes are built in, and tests read them all. A game without one has no music.
        if !self.tracks.contains_key(set)
            && let Ok(tune) = Tune::load(set)
        {
            let recording = Recording::new(tune.frames(), tune.loop_start(), SAMPLE_RATE);
            self.tracks.insert(set, Track { tune, recording });
        }
    }

    /// Renders what cannot wait for another frame, however long that takes.
    pub fn keep_ahead(&mut self, frame_seconds: f64, speaker: &mut Speaker) {
        let Some(track) = self.tracks.get_mut(self.set) else {
            return;
        };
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
        self.tracks
            .get_mut(self.set)
            .is_some_and(Track::render_more)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether the tune would stop short if no more frames came.
    pub fn needs_frames(&self) -> bool {
        self.tracks
            .get(self.set)
            .is_some_and(|track| !self.is_playing || !track.tune.is_done())
    }
}
