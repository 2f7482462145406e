//! Keeps the run that is being played saved, so that it can be continued.

use crate::engine::updater::TICKS_PER_SECOND;
use crate::play::Session;
use crate::run::AnyRun;
use crate::scenes::Arcade;

const STEPS_BETWEEN_SAVES: u32 = 3 * TICKS_PER_SECOND;

pub struct Autosave {
    steps_at_last_save: u32,
    turns_at_last_save: Option<u32>,
    has_unsaved_steps: bool,
    has_replaced_short_runs: bool,
}

impl Autosave {
    pub fn new(run: &dyn AnyRun) -> Self {
        Self {
            steps_at_last_save: run.steps(),
            turns_at_last_save: run.turns(),
            has_unsaved_steps: false,
            has_replaced_short_runs: false,
        }
    }

    pub fn mark_unsaved(&mut self) {
        self.has_unsaved_steps = true;
    }

    pub fn is_due(&self, run: &dyn AnyRun) -> bool {
        let unsaved_steps = run.steps().abs_diff(self.steps_at_last_save);
        unsaved_steps >= STEPS_BETWEEN_SAVES || run.turns() != self.turns_at_last_save
    }

    pub fn save(&mut self, session: &Session, arcade: &mut Arcade) {
        let run = session.run();
        // Saving a run that has not moved would undo what another window has since done with it.
        if run.is_over() || !self.has_unsaved_steps {
            return;
        }
        self.steps_at_last_save = run.steps();
        self.turns_at_last_save = run.turns();
        self.has_unsaved_steps = false;
        session.save(&mut arcade.store);
        if session.has_had_input() && !self.has_replaced_short_runs {
            self.has_replaced_short_runs = true;
            give_up_short_runs(session, arcade);
        }
    }
}

/// The game's other unfinished runs, where they were too short to ask the player about.
fn give_up_short_runs(session: &Session, arcade: &mut Arcade) {
    for saved in session.earlier_runs(&arcade.store) {
        if !saved.is_worth_keeping {
            Session::give_up(&saved, &arcade.catalogue, &mut arcade.store);
        }
    }
}
