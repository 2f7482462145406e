//! Reads a campaign's tunes and effects: those in `sound`, and the tunes that its outline names.

use super::files::{Files, MediaKind, extension};
use super::outline::Outline;
use crate::audio::synth::{
    self, EffectFile, MAX_EFFECT_SECONDS, MAX_TUNE_SECONDS, Score, SynthError, Tune,
};
use crate::audio::{EffectSource, MENU, OwnEffect, OwnSound, OwnTune, RecordedSound, TuneSource};
use crate::catalogue::Catalogue;
use crate::engine::digest::Digest;
use crate::engine::embedded::{self, stem};
use crate::engine::message::{Message, msg};
use crate::level::words::{nearest, quoted, same};
use crate::level::{Diagnostics, Problem, read_checked};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Each is rendered in spare time and kept, at up to 4 MB.
const MAX_EFFECTS: usize = 300;

struct Reader<'a> {
    files: &'a Files,
    /// The menu's and each game's.
    sets: Vec<&'static str>,
    sound: OwnSound,
    problems: &'a mut Vec<Problem>,
}

pub(super) fn read_sound(
    files: &Files,
    outline: &Outline,
    catalogue: &Catalogue,
    problems: &mut Vec<Problem>,
) -> OwnSound {
    let games = catalogue.games.iter().map(|game| game.id);
    let mut reader = Reader {
        files,
        sets: games.chain([MENU]).collect(),
        sound: OwnSound::default(),
        problems,
    };
    let named: BTreeSet<&str> = outline.tunes().map(String::as_str).collect();
    for path in &named {
        reader.add_tune(path, false);
    }
    for path in files.under("sound").filter(|path| !named.contains(path)) {
        reader.add_unnamed(path);
    }
    reader.sound
}

fn report(error: &SynthError, diagnostics: &mut Diagnostics) {
    let cause = error.cause(quoted);
    match error.place() {
        Some(place) => diagnostics.error(place, cause),
        None => diagnostics.error("arrangement", cause),
    }
}

fn is_written(path: &str) -> bool {
    matches!(extension(path).as_str(), "json" | "jsonc")
}

fn tune_of(name: &str, bytes: Vec<u8>, problems: &mut Vec<Problem>) -> Option<TuneSource> {
    if !is_written(name) {
        let recording = RecordedSound::open(bytes, MAX_TUNE_SECONDS);
        let recording = recording.map_err(|cause| problems.push(Problem::in_file(name, cause)));
        return recording.ok().map(TuneSource::Recorded);
    }
    read_checked(name, &bytes, problems, |score: Score, diagnostics| {
        if let Err(error) = Tune::new(&score) {
            report(&error, diagnostics);
        }
        Some(TuneSource::Written(Box::new(score)))
    })
}

/// Why a file cannot be a campaign's tune, if it cannot.
pub fn check_tune(name: &str, bytes: &[u8]) -> Result<(), Message> {
    if !is_written(name) && MediaKind::of(name) != Some(MediaKind::Recording) {
        return Err(msg!("sound-unknown-format"));
    }
    let mut problems = Vec::new();
    tune_of(name, bytes.into(), &mut problems);
    let error = problems.iter().find(|problem| problem.is_error());
    error.map_or(Ok(()), |error| Err(Message::verbatim(error.message())))
}

impl Reader<'_> {
    /// The set that a folder of the path is named for.
    fn set_of(&self, path: &str) -> Option<&'static str> {
        let is_in_path = |set: &&str| path.split('/').any(|step| same(step, set));
        self.sets.iter().copied().find(is_in_path)
    }

    /// That one, or else all.
    fn sets_served(&self, path: &str) -> Vec<&'static str> {
        self.set_of(path).map_or(self.sets.clone(), |set| vec![set])
    }

    fn warn(&mut self, path: &str, cause: Message) {
        let name = self.files.shown(path);
        self.problems.push(Problem::warning_in_file(&name, cause));
    }

    fn or_report<T>(&mut self, path: &str, result: Result<T, Message>) -> Option<T> {
        let name = self.files.shown(path);
        result
            .map_err(|cause| self.problems.push(Problem::in_file(&name, cause)))
            .ok()
    }

    fn read(&mut self, path: &str) -> Option<Vec<u8>> {
        let bytes = self.or_report(path, self.files.read(path))?;
        self.sound.digest = Digest::EMPTY
            .number(self.sound.digest)
            .text(path)
            .bytes(&bytes)
            .value();
        Some(bytes)
    }

    /// A file that takes a built-in sound's place by its name.
    fn add_unnamed(&mut self, path: &str) {
        let kind = MediaKind::of(path);
        let is_in_tunes = path.split('/').any(|step| same(step, "tunes"));
        if kind == Some(MediaKind::OtherRecording) {
            self.warn(path, msg!("sound-unknown-format"));
        } else if is_written(path) && same(stem(path), "effects") {
            self.add_written_effects(path);
        } else if is_written(path) || (is_in_tunes && kind == Some(MediaKind::Recording)) {
            self.add_replacing_tune(path);
        } else if kind == Some(MediaKind::Recording) {
            self.add_recorded_effect(path);
        }
    }

    fn add_replacing_tune(&mut self, path: &str) {
        let mut built_in = Vec::new();
        for set in self.sets_served(path) {
            let files = embedded::under(&format!("assets/sound/{set}/tunes/"));
            built_in.extend(files.iter().map(|(path, _)| stem(path)));
        }
        if built_in.contains(&stem(path).to_lowercase().as_str()) {
            self.add_tune(path, true);
        } else {
            self.warn(path, msg!("sound-tune-unused"));
        }
    }

    fn add_tune(&mut self, path: &str, replaces_its_namesake: bool) {
        let Some(source) = self.read_tune(path) else {
            return;
        };
        self.sound.tunes.push(Rc::new(OwnTune {
            path: path.into(),
            set: self.set_of(path),
            name: replaces_its_namesake.then(|| stem(path).to_lowercase()),
            source,
        }));
    }

    fn read_tune(&mut self, path: &str) -> Option<TuneSource> {
        let bytes = self.read(path)?;
        tune_of(&self.files.shown(path), bytes, self.problems)
    }

    /// The events that the sets which this file serves have sounds for.
    fn events(&self, path: &str) -> BTreeSet<String> {
        let mut events = BTreeSet::new();
        for set in self.sets_served(path) {
            let names = synth::effects(set).unwrap_or_default().into_keys();
            events.extend(names.map(|name| event_of(&name).to_owned()));
        }
        events
    }

    fn add_recorded_effect(&mut self, path: &str) {
        let name = match effect_name(stem(path), &self.events(path)) {
            Ok(name) => name,
            Err(cause) => return self.warn(path, cause),
        };
        let Some(bytes) = self.read(path) else {
            return;
        };
        let recording = RecordedSound::open(bytes, MAX_EFFECT_SECONDS);
        if let Some(recording) = self.or_report(path, recording) {
            self.add_effects(path, vec![(name, EffectSource::Recorded(recording))]);
        }
    }

    fn add_written_effects(&mut self, path: &str) {
        let Some(bytes) = self.read(path) else {
            return;
        };
        let events = self.events(path);
        let compile = |files: BTreeMap<String, EffectFile>, diagnostics: &mut Diagnostics| {
            let mut effects = Vec::new();
            for (key, file) in files.into_iter().take(MAX_EFFECTS + 1) {
                match (effect_name(&key, &events), file.compile(&key)) {
                    (_, Err(error)) => report(&error, diagnostics),
                    (Err(cause), _) => diagnostics.warning(&key, cause),
                    (Ok(name), Ok(effect)) => effects.push((name, EffectSource::Written(effect))),
                }
            }
            Some(effects)
        };
        let effects = read_checked(&self.files.shown(path), &bytes, self.problems, compile);
        self.add_effects(path, effects.unwrap_or_default());
    }

    fn add_effects(&mut self, path: &str, effects: Vec<(String, EffectSource)>) {
        if self.sound.effects.len() + effects.len() > MAX_EFFECTS {
            let cause = msg!("sound-too-many-effects", limit = MAX_EFFECTS);
            self.problems
                .push(Problem::in_file(&self.files.shown(path), cause));
            return;
        }
        let set = self.set_of(path);
        for (name, source) in effects {
            self.sound.effects.push(OwnEffect {
                path: path.into(),
                set,
                name,
                source,
            });
        }
    }
}

/// `unit_die.bat` is a variant of `unit_die`.
fn event_of(effect: &str) -> &str {
    effect.split('.').next().unwrap_or_default()
}

/// With its event spelled as the game spells it.
fn effect_name(written: &str, events: &BTreeSet<String>) -> Result<String, Message> {
    let event = event_of(written);
    if let Some(known) = events.iter().find(|known| same(known, event)) {
        return Ok(format!("{known}{}", &written[event.len()..]));
    }
    Err(match nearest(event, events.iter().map(String::as_str)) {
        Some(near) => msg!("sound-effect-misspelled", name = quoted(event), near = near),
        None => msg!("sound-effect-unused", name = quoted(event)),
    })
}
