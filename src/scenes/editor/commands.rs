//! All that the editor's buttons and keys can do.

use super::form::FieldKind;
use super::painter::Tool;
use super::popup::{Picker, Popup, Typing};
use super::proof::Proof;
use super::saving::Exit;
use super::surface::Surface;
use super::{Editor, SidePanel};
use crate::catalogue::Level;
use crate::engine::math::Vec2;
use crate::engine::message::msg;
use crate::run::replay::link;
use crate::scenes::{Arcade, Route, Transition};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Lets go of what is chosen, or else leaves.
    Escape,
    Leave(Exit),
    Save,
    SaveAs,
    Undo,
    Redo,
    ToggleText,
    TogglePanel(SidePanel),
    Delete,
    Play,
    PlayFromPointer,
    ChooseStart,
    Prove,
    Share,
    Tool(Tool),
    Swatch(usize),
    Field(usize),
    TextRow(usize),
    Problem(usize),
    EditProblemLine,
    RemoveProblem,
    // The rest are a popup's.
    Choice(usize),
    KeepText,
    Discard,
    Overwrite,
    SaveCopy,
    Cancel,
}

impl Editor {
    /// Executes a command, and shows what it changed.
    pub(super) fn run(&mut self, command: Command, arcade: &mut Arcade) -> Transition {
        self.let_go();
        self.draft.document.finish_edit();
        let transition = self.execute(command, arcade);
        self.refresh(arcade);
        transition
    }

    fn execute(&mut self, command: Command, arcade: &mut Arcade) -> Transition {
        let was_choosing_start = std::mem::take(&mut self.is_choosing_start);
        match command {
            Command::Escape if was_choosing_start => {}
            Command::Escape if self.surface.selection().is_some() => self.surface.deselect(),
            Command::Escape => return self.leave(Exit::Back),
            Command::Leave(exit) => return self.leave(exit),
            Command::Save => return self.save_unless_changed(arcade),
            Command::Overwrite => return self.save(arcade),
            Command::SaveCopy => match self.draft.make_a_copy() {
                Ok(()) => return self.save(arcade),
                Err(cause) => arcade.notices.warn(cause),
            },
            Command::SaveAs => {
                let bytes = self.draft.document.bytes();
                arcade.host.save_as(self.draft.name(), &bytes);
            }
            Command::Discard => return self.discard(),
            Command::Undo => self.draft.undo(),
            Command::Redo => self.draft.redo(),
            Command::ToggleText => self.prefers_text = !self.prefers_text,
            Command::TogglePanel(panel) if panel == self.side_panel => {
                self.side_panel = SidePanel::Hidden;
            }
            Command::TogglePanel(panel) => self.side_panel = panel,
            Command::Delete => self.delete_selection(),
            Command::Play => return self.play(None, arcade),
            Command::PlayFromPointer => return self.play(Some(self.pointer), arcade),
            Command::ChooseStart => self.is_choosing_start = !was_choosing_start,
            Command::Prove => self.proof = self.level_or_warn(arcade).map(Proof::new),
            Command::Share => {
                if let Some(level) = self.level_or_warn(arcade) {
                    arcade.copy_link(&link::of_level(level.info()));
                }
            }
            Command::Tool(tool) => {
                if let Surface::Map(painter) = &mut self.surface {
                    painter.tool = tool;
                }
            }
            Command::Swatch(index) => {
                if let Surface::Map(painter) = &mut self.surface {
                    painter.choose_swatch(index);
                }
            }
            Command::Field(index) => self.use_field(index),
            Command::TextRow(index) => self.edit_text_row(index),
            Command::Problem(index) => self.go_to_problem(index, arcade),
            Command::EditProblemLine => self.edit_problem_line(),
            Command::RemoveProblem => self.remove_problem(),
            Command::Choice(index) => {
                if let Some(Popup::Picker(picker)) = self.popup.take() {
                    picker.choose(index, &mut self.draft);
                }
            }
            Command::KeepText => {
                if let Some(Popup::Typing(typing)) = self.popup.take() {
                    typing.keep(&mut self.draft);
                }
            }
            Command::Cancel => self.popup = None,
        }
        Transition::Stay
    }

    pub(super) fn open_popup(&mut self, popup: Popup) {
        self.popup = Some(popup);
        self.buttons.focus.index = 0;
    }

    fn use_field(&mut self, index: usize) {
        let field = self.fields[index].clone();
        match &field.kind {
            FieldKind::Heading => {}
            FieldKind::Text | FieldKind::Number => {
                self.open_popup(Popup::Typing(Typing::for_field(field)));
            }
            FieldKind::Toggle(values) => field.toggle(&mut self.draft, values),
            FieldKind::Pick(choices) | FieldKind::LevelOfPack(choices) => {
                let mut picker = Picker::new(field.clone(), choices.clone());
                let button = picker.reveal_current();
                self.open_popup(Popup::Picker(picker));
                self.buttons.focus.index = button;
            }
            FieldKind::Put(value) => {
                field.write(&mut self.draft, value.clone());
                self.surface.deselect();
            }
            FieldKind::Deselect => self.surface.deselect(),
        }
    }

    fn edit_text_row(&mut self, index: usize) {
        let end = self.text_rows.rows[index].bytes.end;
        let typing = Typing::for_line(&self.draft, &self.text_rows, index, end..end);
        self.open_popup(Popup::Typing(typing));
    }

    fn delete_selection(&mut self) {
        if let Some((list, index)) = self.surface.selection() {
            self.draft.remove(&format!("{list}/{index}"));
        }
        self.surface.deselect();
    }

    /// The level, or else the list of its errors.
    fn level_or_warn(&mut self, arcade: &mut Arcade) -> Option<Level> {
        if self.draft.level.is_none() {
            arcade.notices.warn(msg!("editor-mend-first"));
            self.side_panel = SidePanel::Problems;
        }
        self.draft.level.clone()
    }

    /// Plays from a point of the screen if the level can begin there, and otherwise from its start.
    fn play(&mut self, from: Option<Vec2>, arcade: &mut Arcade) -> Transition {
        let Some(mut level) = self.level_or_warn(arcade) else {
            return Transition::Stay;
        };
        if let Some(at) = from
            && !self.shows_text()
            && let Some(written) = self.surface.starting_at(&self.draft, self.canvas(), at)
            && let Some(variant) = arcade.catalogue.variant(&level.info().id, &written)
        {
            level = variant;
        }
        Transition::Push(Route::Trial(level))
    }
}
