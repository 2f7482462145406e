//! Which missions are on offer, and the rank. Both follow from the missions that are done.

use super::{Profile, Store};
use crate::game::missions::{self, AT_A_TIME, Mission};

impl Profile {
    pub fn has_done(&self, game: &str, mission: &Mission) -> bool {
        let key = format!("{game}/{}", mission.id);
        self.records.missions.contains(&key)
    }

    /// The first of the game's that are still to do.
    pub fn missions_on_offer(&self, game: &str) -> Vec<Mission> {
        let mut left = missions::of(game);
        left.retain(|mission| !self.has_done(game, mission));
        left.truncate(AT_A_TIME);
        left
    }

    /// Counts from 1.
    pub fn rank(&self, game: &str) -> u32 {
        let keys = self.records.missions.iter();
        let done = keys.filter(|key| key.split('/').next() == Some(game));
        1 + (done.count() / AT_A_TIME) as u32
    }
}

impl Store {
    pub fn complete(&mut self, game: &str, mission: &Mission) {
        let key = format!("{game}/{}", mission.id);
        self.update(|profile| profile.records.missions.insert(key));
    }
}
