//! The level editor: one frame for every game, round a painter, a timeline or the file's own text.

mod commands;
mod controls;
mod draft;
mod draft_file;
mod footer;
mod form;
mod form_panel;
mod gestures;
mod grid;
mod layout;
mod map_view;
mod painter;
mod palette_panel;
mod popup;
mod problems;
mod problems_panel;
mod proof;
mod resize;
mod saving;
mod scroll_list;
mod shortcuts;
mod subjects;
mod surface;
#[cfg(test)]
mod tests;
mod text_panel;
mod text_rows;
mod timeline;
mod timeline_view;
mod toolbar;
mod trial;
mod view;

pub use draft::Draft;
pub use trial::Trial;

use super::buttons::{ButtonList, Buttons};
use super::{Arcade, Frame, Scene, SceneName, Transition};
use crate::catalogue::FileWatcher;
use crate::engine::math::Vec2;
use crate::engine::message::msg;
use crate::gfx::Gfx;
use crate::input::Device;
use crate::text::tr;
use commands::Command;
use controls::{DoubleClick, Press};
use form::Field;
use gestures::Gestures;
use layout::Lists;
use popup::Popup;
use problems::CurrentProblem;
use proof::Proof;
use saving::Exit;
use surface::Surface;
use text_rows::TextRows;

/// What is at the right of the canvas.
#[derive(Clone, Copy, PartialEq)]
enum SidePanel {
    Hidden,
    Form,
    Problems,
}

pub struct Editor {
    draft: Draft,
    /// The draft's revision that is shown.
    revision: u32,
    is_unsaved: bool,
    surface: Surface,
    /// The game that the surface was made for.
    game: Option<&'static str>,
    text_rows: TextRows,
    prefers_text: bool,
    side_panel: SidePanel,
    fields: Vec<Field>,
    lists: Lists,
    problem: CurrentProblem,
    popup: Option<Popup>,
    proof: Option<Proof>,
    /// The next click on the canvas plays from there.
    is_choosing_start: bool,
    pointer: Vec2,
    is_pointer_a_finger: bool,
    /// Once a finger has been used, rows are tall enough for one.
    is_sized_for_fingers: bool,
    gestures: Gestures,
    press: Option<Press>,
    double_click: Option<DoubleClick>,
    watcher: FileWatcher,
    buttons: Buttons<Command>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let has_error = draft.all_problems().any(|problem| problem.is_error());
        let side_panel = if has_error {
            SidePanel::Problems
        } else {
            SidePanel::Form
        };
        Self {
            draft,
            revision: 0,
            is_unsaved: false,
            surface: Surface::Blank,
            game: None,
            text_rows: TextRows::default(),
            prefers_text: false,
            side_panel,
            fields: Vec::new(),
            lists: Lists::default(),
            problem: CurrentProblem::default(),
            popup: None,
            proof: None,
            is_choosing_start: false,
            pointer: Vec2::ZERO,
            is_pointer_a_finger: false,
            is_sized_for_fingers: false,
            gestures: Gestures::default(),
            press: None,
            double_click: None,
            watcher: FileWatcher::default(),
            buttons: Buttons::default(),
        }
    }

    /// A file whose game cannot be told has nothing else to show.
    fn shows_text(&self) -> bool {
        self.prefers_text || self.game.is_none()
    }

    fn is_typing(&self) -> bool {
        matches!(self.popup, Some(Popup::Typing(_)))
    }

    /// Brings everything that is shown up to date with the text.
    fn refresh(&mut self, arcade: &Arcade) {
        if !self.gestures.is_editing() {
            self.draft.document.finish_edit();
        }
        self.draft.check(&arcade.catalogue);
        if self.revision != self.draft.revision {
            self.revision = self.draft.revision;
            self.on_new_revision();
        }
        self.fields = self.surface.fields(&self.draft);
        self.lay_out_lists();
        self.buttons.widgets = self.widgets();
    }

    fn on_new_revision(&mut self) {
        if self.game != self.draft.game {
            self.game = self.draft.game;
            self.surface = self.game.map_or(Surface::Blank, Surface::of);
        }
        self.surface.refresh(&self.draft);
        self.text_rows = TextRows::of(self.draft.document.text());
        self.is_unsaved = self.draft.is_unsaved();
        self.proof = None;
        self.problem = CurrentProblem::new(&self.draft, 0);
        if self.side_panel == SidePanel::Problems && self.draft.all_problems().next().is_none() {
            self.side_panel = SidePanel::Form;
        }
        if self.game.is_none() {
            self.lay_out_lists();
            self.reveal_problem_in_text();
        }
    }

    fn reload_if_changed(&mut self, frame: Frame, arcade: &mut Arcade) {
        let is_idle = !self.is_unsaved && self.popup.is_none() && self.gestures.is_idle();
        if self.watcher.is_due(frame.seconds) && is_idle && self.draft.reload() {
            arcade
                .notices
                .show("icon-folder", msg!("editor-read-again"));
        }
    }
}

impl Scene for Editor {
    fn name(&self) -> SceneName {
        SceneName::Editor
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        if let Some(warning) = self.draft.warning.take() {
            arcade.notices.warn(warning);
        }
        self.reload_if_changed(frame, arcade);
        self.refresh(arcade);
        let mut transition = self.on_input(frame, arcade);
        // Not in mid-touch, when it would move what is under the finger.
        if frame.input.device == Device::Touch && self.gestures.is_idle() && self.press.is_none() {
            self.is_sized_for_fingers = true;
        }
        self.refresh(arcade);
        if frame.input.closing && !matches!(self.popup, Some(Popup::Question(_))) {
            transition = self.run(Command::Leave(Exit::Quit), arcade);
        }
        if let Some(proof) = &mut self.proof {
            proof.work();
        }
        transition
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        self.draw_all(gfx, frame)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn fits_upright(&self) -> bool {
        false
    }

    fn has_dialog(&self) -> bool {
        self.popup.is_some()
    }

    fn uses_browser_keys(&self) -> bool {
        true
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_unsaved || self.is_typing()
    }

    fn message(&self) -> Option<String> {
        if self.is_typing() {
            return Some(tr!("editor-typing"));
        }
        if let Some(proof) = &self.proof {
            return Some(proof.verdict());
        }
        let problem = self.draft.all_problems().nth(self.problem.index)?;
        Some(problem.message())
    }
}
