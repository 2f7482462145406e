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
mod text_field;
mod timeline;
mod timeline_view;
mod trial;

pub use draft::Draft;
pub use trial::Trial;

use super::buttons::{ButtonList, Buttons};
use super::{Arcade, Frame, Route, Scene, Transition};
use crate::catalogue::FileWatcher;
use crate::engine::color::Color;
use crate::engine::embedded::stem;
use crate::engine::math::Vec2;
use crate::gfx::Gfx;
use crate::input::PointerPhase;
use crate::run::replay::link;
use form::{Field, Kind};
use painter::Tool;
use panels::FORM_ROWS;
use proof::Proof;
use surface::Surface;
use text_field::TextField;

const DESK: Color = Color::hex(0x120b26);

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Leave { to_open: bool },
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

pub struct Editor {
    draft: Draft,
    surface: Surface,
    /// The draft's revision that the surface shows.
    revision: u32,
    is_unsaved: bool,
    fields: Vec<Field>,
    first_field: usize,
    shows_form: bool,
    typing: Option<(Field, TextField)>,
    question: Option<Question>,
    proof: Option<Proof>,
    pointer: Vec2,
    /// Whether the pointer went down on the canvas, and has not come up.
    is_dragging: bool,
    watcher: FileWatcher,
    buttons: Buttons<Act>,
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
        if std::mem::replace(&mut self.revision, self.draft.revision) != self.draft.revision {
            self.surface.refresh(&self.draft);
            (self.proof, self.is_unsaved) = (None, self.draft.is_unsaved());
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
        (self.question, self.buttons.focus.index) = (Some(question), 0);
    }

    fn save(&mut self, arcade: &mut Arcade) -> Transition {
        arcade
            .notices
            .report(self.draft.save(&arcade.store.levels()));
        self.is_unsaved = self.draft.is_unsaved();
        match self.question.take() {
            Some(Question::LoseWork(exit)) if !self.is_unsaved => self.leave(exit),
            _ => Transition::Stay,
        }
    }

    fn use_field(&mut self, field: Field) {
        match &field.kind {
            Kind::Heading => {}
            Kind::Text | Kind::Number => {
                self.typing = Some((field.clone(), TextField::new(field.shown(&self.draft).0)))
            }
            Kind::Choice(choices) => field.step(&mut self.draft, choices),
            Kind::Put(value) => {
                field.write(&mut self.draft, value.clone());
                self.surface.deselect();
            }
        }
    }

    fn follow(&mut self, act: Act, arcade: &mut Arcade) -> Transition {
        let (level, canvas) = (self.draft.level.clone(), self.canvas());
        match (act, &mut self.surface, level) {
            (Act::Leave { to_open: false }, surface, _) if surface.selection().is_some() => {
                surface.deselect()
            }
            (Act::Leave { to_open }, ..) => {
                return self.leave(if to_open { Exit::Open } else { Exit::Back });
            }
            (Act::Discard, ..) => {
                if let Some(Question::LoseWork(exit)) = self.question {
                    return exit.transition();
                }
            }
            (Act::Save, ..) if self.draft.has_changed_on_disk() => self.ask(Question::Overwrite),
            (Act::Save | Act::Overwrite, ..) => return self.save(arcade),
            (Act::SaveCopy, ..) => {
                self.draft.make_a_copy();
                return self.save(arcade);
            }
            (Act::Download, ..) => {
                let extension = if self.draft.name().ends_with(".jsonc") {
                    "jsonc"
                } else {
                    "json"
                };
                arcade.notices.report(arcade.exchange.give_file(
                    stem(self.draft.name()),
                    extension,
                    self.draft.document.text(),
                ));
            }
            (Act::Cancel, ..) => self.question = None,
            (Act::Undo, ..) => self.draft.document.undo(),
            (Act::Redo, ..) => self.draft.document.redo(),
            (Act::ToggleForm, ..) => self.shows_form ^= true,
            (Act::Deselect, surface, _) => surface.deselect(),
            (Act::Delete, surface, _) => {
                surface
                    .selection()
                    .into_iter()
                    .for_each(|(list, index)| self.draft.remove(&format!("{list}/{index}")));
                surface.deselect();
            }
            (Act::Field(index), ..) => self
                .fields
                .get(index)
                .cloned()
                .into_iter()
                .for_each(|field| self.use_field(field)),
            (Act::Tool(_) | Act::Swatch(_), surface, _) => surface.take_up(act),
            (.., None) => arcade
                .notices
                .warn("Mend the problem at the foot of the screen first"),
            (Act::Play { from_cursor }, surface, Some(level)) => {
                let moved = surface
                    .starting_at(&self.draft, canvas, self.pointer)
                    .filter(|_| from_cursor);
                let moved =
                    moved.and_then(|written| arcade.catalogue.variant(&level.info().id, &written));
                return Transition::Push(Route::Trial(moved.unwrap_or(level)));
            }
            (Act::Prove, _, Some(level)) => self.proof = Some(Proof::new(level)),
            (Act::CopyLink, _, Some(level)) => arcade.copy_link(&link::of_level(level.info())),
        }
        Transition::Stay
    }
}

impl Scene for Editor {
    fn name(&self) -> crate::scenes::SceneName {
        crate::scenes::SceneName::Editor
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let acts = self.acts(frame, arcade);
        let is_idle = !self.has_unsaved_work() && !self.is_dragging && !self.draft.is_unsaved();
        if self.watcher.is_due(frame.seconds) && is_idle && self.draft.reload() {
            arcade
                .notices
                .show("icon-folder", "The file has changed, and was read again");
        }
        self.refresh(arcade);
        for act in acts {
            let transition = self.follow(act, arcade);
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
        self.proof.iter_mut().for_each(Proof::work);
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
        let problem = || self.draft.problems.first().map(|problem| problem.message());
        self.typing
            .as_ref()
            .map(|_| "Typing".into())
            .or_else(|| self.proof.as_ref().map(Proof::verdict))
            .or_else(problem)
    }
}
