//! Notices when files change. It polls a few times a second, which, unlike the system's own notices,
//! survives a save by rename and a file that does not exist yet.

use crate::engine::digest::Digest;
use crate::platform::StoragePath;

const SECONDS_BETWEEN_POLLS: f32 = 0.2;

#[derive(Clone, Default)]
pub struct FileWatcher {
    paths: Vec<StoragePath>,
    /// Their state when they were read. `None` counts as changed.
    state: Option<Digest>,
    seconds_to_wait: f32,
}

fn state_of(paths: &[StoragePath]) -> Digest {
    let mut digest = Digest::EMPTY;
    for path in paths {
        digest = digest.text(&format!("{:?}", path.stamp()));
    }
    digest
}

impl FileWatcher {
    pub fn over(paths: Vec<StoragePath>) -> Self {
        Self {
            state: Some(state_of(&paths)),
            paths,
            seconds_to_wait: SECONDS_BETWEEN_POLLS,
        }
    }

    /// Lets time pass, and says whether to poll now.
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.seconds_to_wait -= seconds.abs();
        let is_due = self.seconds_to_wait <= 0.0;
        if is_due {
            self.seconds_to_wait = SECONDS_BETWEEN_POLLS;
        }
        is_due
    }

    pub fn sees_a_change(&self) -> bool {
        self.state != Some(state_of(&self.paths))
    }
}
