//! A campaign's tunes and effects, and the built-in ones whose places they take.

use super::recorded::{RecordedSound, Stream};
use super::synth::{Effect, Score, Tune, TuneFrame, TuneName};
use crate::engine::embedded::with_games;
use std::rc::Rc;

pub enum TuneSource {
    /// It has been checked.
    Written(Box<Score>),
    Recorded(RecordedSound),
}

pub struct OwnTune {
    /// In the campaign.
    pub path: String,
    /// It plays in place of the built-in tune of this name, in this set or else in any.
    pub name: Option<String>,
    pub set: Option<&'static str>,
    pub source: TuneSource,
}

#[derive(Clone)]
pub enum EffectSource {
    Written(Effect),
    Recorded(RecordedSound),
}

pub struct OwnEffect {
    /// Of its file.
    pub path: String,
    /// With none, it is for every set.
    pub set: Option<&'static str>,
    pub name: String,
    pub source: EffectSource,
}

#[derive(Default)]
pub struct OwnSound {
    pub tunes: Vec<Rc<OwnTune>>,
    pub effects: Vec<OwnEffect>,
    /// Of all the files that they come from.
    pub digest: u64,
}

impl OwnSound {
    pub fn tune_at(&self, path: &str) -> Option<Rc<OwnTune>> {
        self.tunes.iter().find(|tune| tune.path == path).cloned()
    }

    pub fn tune_in_place_of(&self, built_in: TuneName) -> Option<Rc<OwnTune>> {
        let fits = |tune: &&Rc<OwnTune>| {
            tune.name.as_deref() == Some(built_in.tune)
                && tune.set.is_none_or(|set| set == built_in.set)
        };
        let fitting = self.tunes.iter().filter(fits);
        fitting.max_by_key(|tune| tune.set.is_some()).cloned()
    }

    /// The more specific come later.
    pub(super) fn effects_for(&self, set: &str) -> Vec<&OwnEffect> {
        let mut effects: Vec<&OwnEffect> = self.effects.iter().collect();
        effects.retain(|effect| effect.set.is_none_or(|own| own == set));
        effects.sort_by_key(|effect| (effect.name.contains('.'), effect.set.is_some()));
        effects
    }
}

/// A tune that gives its samples a little at a time.
pub(super) enum Performance {
    Written(Box<Tune>),
    Recorded(Stream),
}

impl Performance {
    pub fn of(source: &TuneSource) -> Option<Self> {
        match source {
            TuneSource::Written(score) => Some(Self::Written(Tune::new(score).ok()?.into())),
            TuneSource::Recorded(sound) => {
                Some(Self::Recorded(with_games(|| sound.stream()).ok()?))
            }
        }
    }

    pub fn frames(&self) -> usize {
        match self {
            Self::Written(tune) => tune.frames(),
            Self::Recorded(stream) => stream.frames,
        }
    }

    pub fn frames_done(&self) -> usize {
        match self {
            Self::Written(tune) => tune.frames_done(),
            Self::Recorded(stream) => stream.frames_done,
        }
    }

    pub fn loop_start(&self) -> usize {
        match self {
            Self::Written(tune) => tune.loop_start(),
            Self::Recorded(_) => 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.frames_done() == self.frames()
    }

    /// `None` once it is done.
    pub fn render_more(&mut self) -> Option<Vec<TuneFrame>> {
        match self {
            Self::Written(tune) => tune.render_more(),
            Self::Recorded(stream) => {
                let with_no_layer = |[left, right]: [f32; 2]| [left, right, 0.0];
                let frames = with_games(|| stream.read_more())?;
                Some(frames.into_iter().map(with_no_layer).collect())
            }
        }
    }
}
