//! Notices when files change. It looks a few times a second, which, unlike the system's own notices,
//! survives a save by rename and a file that does not exist yet.

use crate::engine::digest::Digest;
use crate::platform::StoragePath;

const SECONDS_BETWEEN_LOOKS: f32 = 0.2;

#[derive(Clone, Default)]
pub struct FileWatcher {
    places: Vec<StoragePath>,
    /// Their state when they were read. `None` counts as changed.
    state: Option<Digest>,
    seconds_to_wait: f32,
}

fn state_of(places: &[StoragePath]) -> Digest {
    places.iter().fold(Digest::EMPTY, |digest, place| {
        digest.text(&format!("{:?}", place.stamp()))
    })
}

impl FileWatcher {
    pub fn over(places: Vec<StoragePath>) -> Self {
        Self {
            state: Some(state_of(&places)),
            places,
            seconds_to_wait: SECONDS_BETWEEN_LOOKS,
        }
    }

    /// Lets time pass, and says whether to look now.
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.seconds_to_wait -= seconds.abs();
        let is_due = self.seconds_to_wait <= 0.0;
        if is_due {
            self.seconds_to_wait = SECONDS_BETWEEN_LOOKS;
        }
        is_due
    }

    pub fn sees_a_change(&self) -> bool {
        self.state != Some(state_of(&self.places))
    }
}
