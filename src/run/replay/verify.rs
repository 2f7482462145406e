//! Checks a replay by playing it again, and says what is wrong if it does not play as it was recorded.

use crate::run::playthrough::STEPS_PER_HASH;
use crate::run::{AnyLevel, AnyRun, Replay, Summary};

impl Replay {
    /// Plays it again on `level`, which is its own level, compiled.
    pub fn verify(&self, level: &dyn AnyLevel) -> Result<Summary, String> {
        let mut run = level.start(self.setup.clone());
        while let Some(input) = self.playback().next_input(&*run) {
            run.step_recorded(input);
            self.check(&*run)?;
        }
        self.check(&*run)?;
        Ok(run.summary())
    }

    /// `known` is the revision of this build's rules, which can also play by every older one.
    pub fn check_revision(&self, known: u32) -> Result<(), String> {
        if self.revision() > known {
            return Err(format!(
                "the replay needs newer rules (revision {}); update Pentacade",
                self.revision()
            ));
        }
        Ok(())
    }

    /// Compares a run that is being fed this replay's inputs with what was recorded for its last step.
    pub fn check(&self, run: &dyn AnyRun) -> Result<(), String> {
        self.check_revision(run.revision())?;
        let known_steps = self.inputs.len().saturating_sub(self.crashed.into());
        // Nothing was recorded of the step that crashed, so only the checksum can vouch for it.
        if self.intact && run.steps() as usize > known_steps {
            return Ok(());
        }
        let at_end = run.is_over() || run.steps() as usize >= known_steps;
        if self.last_hash_differs(run) || (at_end && run.summary().hash != self.summary.hash) {
            let steps_since_match = (run.steps().max(1) - 1) % STEPS_PER_HASH + 1;
            return Err(format!(
                "the replay first differs from the rules at tick {} (it still matched {} ticks before): {}",
                run.tick(),
                steps_since_match.min(run.tick()),
                self.why_it_differs(run),
            ));
        }
        if at_end && !self.intact {
            return Err(
                "the replay has been altered: it plays the same, but its checksum is wrong".into(),
            );
        }
        if at_end && run.summary() != self.summary {
            return Err(format!(
                "the replay does not end as its summary says: {}",
                self.why_it_differs(run)
            ));
        }
        Ok(())
    }

    fn last_hash_differs(&self, run: &dyn AnyRun) -> bool {
        let Some(hash) = run.hashes().last() else {
            return false;
        };
        self.hashes.get(run.hashes().len() - 1) != Some(hash)
    }

    fn why_it_differs(&self, run: &dyn AnyRun) -> String {
        if self.revision() != run.revision() {
            return format!(
                "it was recorded with revision {} of the rules, and this game has revision {}; \
                 open it with the release that recorded it",
                self.revision(),
                run.revision()
            );
        }
        if self.intact {
            return "its checksum is right, so another build of the game recorded it, or a program altered it".into();
        }
        "it has been altered".into()
    }
}
