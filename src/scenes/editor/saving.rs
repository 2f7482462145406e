//! Saving and leaving, and the questions that keep either from losing work.

use super::Editor;
use super::popup::{Popup, Question};
use crate::scenes::{Arcade, Route, Transition};

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Back,
    Open,
    Quit,
}

impl Exit {
    fn transition(self) -> Transition {
        match self {
            Self::Back => Transition::Pop,
            Self::Open => Transition::Switch(Route::MyLevels),
            Self::Quit => Transition::Quit,
        }
    }
}

impl Editor {
    pub(super) fn leave(&mut self, exit: Exit) -> Transition {
        if self.is_unsaved {
            self.open_popup(Popup::Question(Question::LoseWork(exit)));
            return Transition::Stay;
        }
        exit.transition()
    }

    /// Closes the question, and returns the way out that it held up.
    fn take_exit(&mut self) -> Option<Exit> {
        match self.popup.take() {
            Some(Popup::Question(Question::LoseWork(exit))) => Some(exit),
            Some(Popup::Question(Question::Overwrite(exit))) => exit,
            _ => None,
        }
    }

    pub(super) fn discard(&mut self) -> Transition {
        self.take_exit().map_or(Transition::Stay, Exit::transition)
    }

    pub(super) fn save_unless_changed(&mut self, arcade: &mut Arcade) -> Transition {
        if !self.draft.has_changed_on_disk() {
            return self.save(arcade);
        }
        let exit = self.take_exit();
        self.open_popup(Popup::Question(Question::Overwrite(exit)));
        Transition::Stay
    }

    pub(super) fn save(&mut self, arcade: &mut Arcade) -> Transition {
        arcade
            .notices
            .report(self.draft.save(&arcade.store.levels()));
        self.is_unsaved = self.draft.is_unsaved();
        match self.take_exit() {
            Some(exit) if !self.is_unsaved => exit.transition(),
            _ => Transition::Stay,
        }
    }
}
