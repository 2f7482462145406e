//! Live reload: the level that is being played, read again whenever it is saved.

use super::own_levels::Beside;
use super::{Catalogue, Launch, Lookout};
use crate::level::words::quoted;
use crate::platform::Place;

#[derive(Clone)]
pub struct Watch {
    file: Place,
    /// With none, the first level of the file.
    pub id: Option<String>,
    seed: Option<u64>,
    /// Over the file and all that it refers to.
    lookout: Lookout,
    /// Why the last save cannot be played.
    pub problem: Option<String>,
}

impl Watch {
    pub fn new(file: Place, id: Option<String>, seed: Option<u64>) -> Self {
        Self { file, id, seed, lookout: Lookout::default(), problem: None }
    }

    /// The level as it is now, if a file has changed and the level is sound.
    pub fn poll(&mut self, seconds: f32, catalogue: &Catalogue) -> Option<Launch> {
        if self.lookout.is_due(seconds) && self.lookout.sees_a_change() { self.load(catalogue) } else { None }
    }

    pub fn load(&mut self, catalogue: &Catalogue) -> Option<Launch> {
        let (folder, before) = (Beside::new(&self.file), self.file.stamp());
        let mut contents = catalogue.read(&folder);
        let lookout = Lookout::over(folder.looked_at.into_inner());
        // If a save came in the middle of reading, the next look reads again.
        self.lookout = if before == self.file.stamp() { lookout } else { Lookout::default() };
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
