//! Live reload. It looks at the files a few times a second, which, unlike the system's own notices,
//! survives a save by rename and a file that does not exist yet.

use super::own_levels::Beside;
use super::{Catalogue, Launch};
use crate::engine::digest::Digest;
use crate::level::words::quoted;
use crate::platform::Place;

const SECONDS_BETWEEN_LOOKS: f32 = 0.2;

#[derive(Clone)]
pub struct Watch {
    file: Place,
    /// With none, the first level of the file.
    pub id: Option<String>,
    seed: Option<u64>,
    /// The file and all that it refers to, and their state when they were read.
    watched: (Vec<Place>, Digest),
    seconds_waited: f32,
    /// Why the last save cannot be played.
    pub problem: Option<String>,
}

impl Watch {
    /// Changes when any of the files does.
    pub fn state_of(places: &[Place]) -> Digest {
        places
            .iter()
            .fold(Digest::EMPTY, |digest, place| digest.text(&format!("{place:?}{:?}", place.stamp())))
    }

    pub fn new(file: Place, id: Option<String>, seed: Option<u64>) -> Self {
        Self { file, id, seed, watched: (Vec::new(), Digest::EMPTY), seconds_waited: 0.0, problem: None }
    }

    /// The level as it is now, if a file has changed and the level is sound.
    pub fn poll(&mut self, seconds: f32, catalogue: &Catalogue) -> Option<Launch> {
        self.seconds_waited += seconds.abs();
        if self.seconds_waited < SECONDS_BETWEEN_LOOKS {
            return None;
        }
        self.seconds_waited = 0.0;
        if Self::state_of(&self.watched.0) == self.watched.1 { None } else { self.load(catalogue) }
    }

    pub fn load(&mut self, catalogue: &Catalogue) -> Option<Launch> {
        let (folder, before) = (Beside::new(&self.file), self.file.stamp());
        let mut contents = catalogue.read(&folder);
        let places = folder.looked_at.into_inner();
        // If a save came in the middle of reading, the next look reads again.
        self.watched = (
            places.clone(),
            if before == self.file.stamp() { Self::state_of(&places) } else { Digest::EMPTY },
        );
        let index =
            contents.levels.iter().position(|level| self.id.as_ref().is_none_or(|id| *id == level.info().id));
        let missing = || {
            format!(
                "{} has no level called {}",
                self.file.name(),
                quoted(self.id.as_deref().unwrap_or_default())
            )
        };
        self.problem = index.is_none().then(|| contents.first_error().unwrap_or_else(missing));
        let following = contents.levels.split_off(index? + 1);
        Some(Launch { following, seed: self.seed, ..Launch::of(contents.levels.last()?) })
    }
}
