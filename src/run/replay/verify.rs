//! Checks a replay by playing it again, and says what is wrong if it does not play as it was recorded.

use super::error::{DesyncCause, ReplayError};
use crate::run::playthrough::STEPS_PER_HASH;
use crate::run::{AnyLevel, AnyRun, Replay, Summary};

impl Replay {
    /// Plays the replay through on `level`, which must be compiled from the replay's own level.
    pub fn verify(&self, level: &dyn AnyLevel) -> Result<Summary, ReplayError> {
        Ok(self.verified_run(level)?.summary())
    }

    /// As `verify`, but gives the run at its end, whose snapshots make seeking quick.
    pub fn verified_run(&self, level: &dyn AnyLevel) -> Result<Box<dyn AnyRun>, ReplayError> {
        let mut run = level.start(self.setup.clone());
        while let Some(input) = self.playback().next_input(&*run) {
            run.step_recorded(input);
            self.check(&*run)?;
        }
        self.check(&*run)?;
        Ok(run)
    }

    /// `known` is the revision of this build's rules, which can also play by every older one.
    pub fn check_revision(&self, known: u32) -> Result<(), ReplayError> {
        if self.revision() > known {
            return Err(ReplayError::NewerRules {
                revision: self.revision(),
            });
        }
        Ok(())
    }

    /// Compares a run that is being fed this replay's inputs with what was recorded for its last step.
    pub fn check(&self, run: &dyn AnyRun) -> Result<(), ReplayError> {
        self.check_revision(run.revision())?;
        let known_steps = self.inputs.len().saturating_sub(self.crashed.into());
        // Nothing was recorded of the step that crashed, so only the checksum can vouch for it.
        if self.intact && run.steps() as usize > known_steps {
            return Ok(());
        }
        let at_end = run.is_over() || run.steps() as usize >= known_steps;
        if self.last_hash_differs(run) || (at_end && run.summary().hash != self.summary.hash) {
            let steps_since_match = (run.steps().max(1) - 1) % STEPS_PER_HASH + 1;
            return Err(ReplayError::Desync {
                tick: run.tick(),
                ticks_since_match: steps_since_match.min(run.tick()),
                cause: self.why_it_differs(run),
            });
        }
        if at_end && !self.intact {
            return Err(ReplayError::WrongChecksum);
        }
        if at_end && run.summary() != self.summary {
            return Err(ReplayError::WrongSummary(self.why_it_differs(run)));
        }
        Ok(())
    }

    fn last_hash_differs(&self, run: &dyn AnyRun) -> bool {
        let Some(hash) = run.hashes().last() else {
            return false;
        };
        self.hashes.get(run.hashes().len() - 1) != Some(hash)
    }

    fn why_it_differs(&self, run: &dyn AnyRun) -> DesyncCause {
        if self.revision() != run.revision() {
            DesyncCause::OtherRevision {
                recorded: self.revision(),
                current: run.revision(),
            }
        } else if self.intact {
            DesyncCause::OtherBuild
        } else {
            DesyncCause::Altered
        }
    }
}
