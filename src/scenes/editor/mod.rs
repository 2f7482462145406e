//! The level editor: one frame for every game, round a painter or a timeline.

mod controls;
mod draft;
mod form;
mod grid;
mod map_view;
mod painter;
mod panels;
mod proof;
mod surface;
#[cfg(test)]
mod tests;
mod timeline;
mod timeline_view;
mod trial;

pub use draft::Draft;
pub use trial::Trial;

use super::buttons::{ButtonList, Buttons};
use super::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::catalogue::{FileWatcher, Level};
use crate::engine::color::Color;
use crate::engine::embedded::stem;
use crate::engine::math::Vec2;
use crate::engine::message::msg;
use crate::gfx::Gfx;
use crate::input::PointerPhase;
use crate::run::replay::link;
use crate::text::tr;
use crate::ui::TextBox;
use form::{Field, FieldKind};
use painter::Tool;
use panels::FORM_ROWS;
use proof::Proof;
use surface::Surface;

const CANVAS_COLOR: Color = Color::hex(0x120b26);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Back,
    Open,
    Save,
    Download,
    Undo,
    Redo,
    ToggleForm,
    Deselect,
    Delete,
    Play { from_cursor: bool },
    Prove,
    CopyLink,
    Tool(Tool),
    Swatch(usize),
    Field(usize),
    Discard,
    Overwrite,
    SaveCopy,
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Exit {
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

#[derive(Clone, Copy, PartialEq)]
enum Question {
    LoseWork(Exit),
    Overwrite,
}

#[derive(Clone, Copy)]
struct Pointer {
    phase: PointerPhase,
    at: Vec2,
    moved: Vec2,
}

/// A field of the form, and the text that is being typed into it.
struct Typing {
    field: Field,
    text: TextBox,
}

pub struct Editor {
    draft: Draft,
    surface: Surface,
    /// The draft's revision that the surface shows.
    revision: u32,
    is_unsaved: bool,
    fields: Vec<Field>,
    first_field: usize,
    shows_form: bool,
    typing: Option<Typing>,
    question: Option<Question>,
    proof: Option<Proof>,
    pointer: Vec2,
    /// Whether the pointer went down on the canvas, and has not come up.
    is_dragging: bool,
    watcher: FileWatcher,
    buttons: Buttons<Command>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            surface: Surface::of(draft.game),
            draft,
            revision: 0,
            is_unsaved: false,
            fields: Vec::new(),
            first_field: 0,
            shows_form: true,
            typing: None,
            question: None,
            proof: None,
            pointer: Vec2::ZERO,
            is_dragging: false,
            watcher: FileWatcher::default(),
            buttons: Buttons::default(),
        }
    }

    /// Brings everything that is shown up to date with the text.
    fn refresh(&mut self, arcade: &Arcade) {
        if !self.is_dragging {
            self.draft.document.finish_edit();
        }
        self.draft.check(&arcade.catalogue);
        if self.revision != self.draft.revision {
            self.revision = self.draft.revision;
            self.surface.refresh(&self.draft);
            self.proof = None;
            self.is_unsaved = self.draft.is_unsaved();
        }
        self.fields = self.surface.fields(&self.draft);
        self.first_field = self
            .first_field
            .min(self.fields.len().saturating_sub(FORM_ROWS));
    }

    fn leave(&mut self, exit: Exit) -> Transition {
        if self.is_unsaved {
            self.ask(Question::LoseWork(exit));
            return Transition::Stay;
        }
        exit.transition()
    }

    fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.buttons.focus.index = 0;
    }

    fn save(&mut self, arcade: &mut Arcade) -> Transition {
        match self.draft.save(&arcade.store.levels()) {
            Ok(notice) => arcade.notices.show("icon-check", notice),
            Err(error) => arcade.notices.warn(error),
        }
        self.is_unsaved = self.draft.is_unsaved();
        match self.question.take() {
            Some(Question::LoseWork(exit)) if !self.is_unsaved => self.leave(exit),
            _ => Transition::Stay,
        }
    }

    fn use_field(&mut self, field: Field) {
        match &field.kind {
            FieldKind::Heading => {}
            FieldKind::Text | FieldKind::Number => {
                let text = TextBox::new(field.text(&self.draft));
                self.typing = Some(Typing { field, text });
            }
            FieldKind::Choice(choices) => field.step(&mut self.draft, choices),
            FieldKind::Put(value) => {
                field.write(&mut self.draft, value.clone());
                self.surface.deselect();
            }
        }
    }

    fn download(&self, arcade: &mut Arcade) {
        let name = self.draft.name();
        let extension = if name.ends_with(".jsonc") {
            "jsonc"
        } else {
            "json"
        };
        let text = self.draft.document.text();
        arcade
            .notices
            .report(arcade.host.give_file(stem(name), extension, text));
    }

    fn delete_selection(&mut self) {
        if let Some((list, index)) = self.surface.selection() {
            self.draft.remove(&format!("{list}/{index}"));
        }
        self.surface.deselect();
    }

    /// The level, or else a warning that it has an error.
    fn level_or_warn(&self, arcade: &mut Arcade) -> Option<Level> {
        if self.draft.level.is_none() {
            arcade.notices.warn(msg!("editor-mend-first"));
        }
        self.draft.level.clone()
    }

    fn play(&self, from_cursor: bool, arcade: &mut Arcade) -> Transition {
        let Some(mut level) = self.level_or_warn(arcade) else {
            return Transition::Stay;
        };
        if from_cursor
            && let Some(written) =
                self.surface
                    .starting_at(&self.draft, self.canvas(), self.pointer)
            && let Some(variant) = arcade.catalogue.variant(&level.info().id, &written)
        {
            level = variant;
        }
        Transition::Push(Route::Trial(level))
    }

    fn execute(&mut self, command: Command, arcade: &mut Arcade) -> Transition {
        match command {
            Command::Back if self.surface.selection().is_some() => self.surface.deselect(),
            Command::Back => return self.leave(Exit::Back),
            Command::Open => return self.leave(Exit::Open),
            Command::Discard => {
                if let Some(Question::LoseWork(exit)) = self.question {
                    return exit.transition();
                }
            }
            Command::Save if self.draft.has_changed_on_disk() => self.ask(Question::Overwrite),
            Command::Save | Command::Overwrite => return self.save(arcade),
            Command::SaveCopy => {
                self.draft.make_a_copy();
                return self.save(arcade);
            }
            Command::Download => self.download(arcade),
            Command::Cancel => self.question = None,
            Command::Undo => self.draft.document.undo(),
            Command::Redo => self.draft.document.redo(),
            Command::ToggleForm => self.shows_form = !self.shows_form,
            Command::Deselect => self.surface.deselect(),
            Command::Delete => self.delete_selection(),
            Command::Field(index) => {
                if let Some(field) = self.fields.get(index) {
                    self.use_field(field.clone());
                }
            }
            Command::Tool(_) | Command::Swatch(_) => self.surface.select_tool(command),
            Command::Play { from_cursor } => return self.play(from_cursor, arcade),
            Command::Prove => {
                if let Some(level) = self.level_or_warn(arcade) {
                    self.proof = Some(Proof::new(level));
                }
            }
            Command::CopyLink => {
                if let Some(level) = self.level_or_warn(arcade) {
                    arcade.copy_link(&link::of_level(level.info()));
                }
            }
        }
        Transition::Stay
    }
}

impl Scene for Editor {
    fn name(&self) -> SceneName {
        SceneName::Editor
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let commands = self.on_input(frame, arcade);
        let is_idle = !self.has_unsaved_work() && !self.is_dragging && !self.draft.is_unsaved();
        if self.watcher.is_due(frame.seconds) && is_idle && self.draft.reload() {
            arcade
                .notices
                .show("icon-folder", msg!("editor-read-again"));
        }
        self.refresh(arcade);
        for command in commands {
            let transition = self.execute(command, arcade);
            self.refresh(arcade);
            if self.question.is_some() || !matches!(transition, Transition::Stay) {
                // The button will come up elsewhere.
                self.is_dragging = false;
                self.buttons.widgets = self.widgets(frame);
                return transition;
            }
        }
        if frame.input.closing && self.question.is_none() {
            return self.leave(Exit::Quit);
        }
        if let Some(proof) = &mut self.proof {
            proof.work();
        }
        self.buttons.widgets = self.widgets(frame);
        Transition::Stay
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

    fn header_height(&self) -> f32 {
        panels::TOOLBAR.max.y
    }

    fn has_dialog(&self) -> bool {
        self.question.is_some()
    }

    fn uses_browser_keys(&self) -> bool {
        true
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_unsaved || self.typing.is_some()
    }

    fn message(&self) -> Option<String> {
        if self.typing.is_some() {
            return Some(tr!("editor-typing"));
        }
        if let Some(proof) = &self.proof {
            return Some(proof.verdict());
        }
        self.draft.problems.first().map(|problem| problem.message())
    }
}
