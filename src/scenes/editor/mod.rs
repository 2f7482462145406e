//! The level editor: one frame for every game, round a painter or a timeline.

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
mod trial;

pub use draft::Draft;
pub use trial::Trial;

use super::buttons::{ButtonList, Buttons};
use super::{Arcade, Frame, Route, Scene, Transition};
use crate::engine::color::Color;
use crate::engine::embedded::stem;
use crate::engine::math::Vec2;
use crate::gfx::Gfx;
use crate::run::link;
use crate::shell::{Input, InputEvent, PointerPhase};
use crate::ui::MenuInput;
use form::{Field, Kind};
use painter::{TOOLS, Tool};
use panels::{FORM, FORM_ROWS};
use proof::Proof;
use surface::Surface;
use text_field::TextField;

const DESK: Color = Color::hex(0x120b26);
const ZOOM_A_NOTCH: f32 = 1.2;
/// Pixels a second.
const PAN_SPEED: f32 = 700.0;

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
    buttons: Buttons<Act>,
}

fn holds(input: &Input, modifier: &str) -> bool {
    // A quick chord can begin and end within one frame.
    input.held.iter().map(String::as_str).chain(input.releases()).any(|key| key.ends_with(modifier))
}

fn shortcut(key: &str, input: &Input) -> Option<Act> {
    Some(match (key, holds(input, "Control") || holds(input, "Super")) {
        ("S", true) => Act::Save,
        ("O", true) => Act::Leave { to_open: true },
        ("Z", true) if !holds(input, "Shift") => Act::Undo,
        ("Z" | "Y", true) => Act::Redo,
        ("Escape", _) => Act::Leave { to_open: false },
        ("Tab", _) if !holds(input, "Alt") => Act::ToggleForm,
        ("Delete" | "Backspace", _) => Act::Delete,
        ("F5", _) => Act::Play { from_cursor: true },
        ("F6", _) => Act::Prove,
        ("F7", _) => Act::CopyLink,
        (_, false) => Act::Tool(TOOLS.iter().find(|tool| tool.3 == key)?.0),
        _ => return None,
    })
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
        self.first_field = self.first_field.min(self.fields.len().saturating_sub(FORM_ROWS));
    }

    fn leave(&mut self, exit: Exit) -> Transition {
        if self.is_unsaved && self.question.is_none() {
            self.ask(Question::LoseWork(exit));
            return Transition::Stay;
        }
        match exit {
            Exit::Back => Transition::Pop,
            Exit::Open => Transition::Switch(Route::MyLevels),
            Exit::Quit => Transition::Quit,
        }
    }

    fn ask(&mut self, question: Question) {
        (self.question, self.buttons.focus.index) = (Some(question), 0);
    }

    fn save(&mut self, arcade: &mut Arcade) -> Transition {
        arcade.notices.report(self.draft.save(&arcade.store.levels()));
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
            (Act::Leave { to_open }, ..) => return self.leave(if to_open { Exit::Open } else { Exit::Back }),
            (Act::Discard, ..) => {
                if let Some(Question::LoseWork(exit)) = self.question {
                    return self.leave(exit);
                }
            }
            (Act::Save, ..) if self.draft.has_changed_on_disk() => self.ask(Question::Overwrite),
            (Act::Save | Act::Overwrite, ..) => return self.save(arcade),
            (Act::SaveCopy, ..) => {
                self.draft.make_a_copy();
                return self.save(arcade);
            }
            (Act::Download, ..) => {
                let extension = if self.draft.name().ends_with(".jsonc") { "jsonc" } else { "json" };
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
            (Act::Field(index), ..) => {
                self.fields.get(index).cloned().into_iter().for_each(|field| self.use_field(field))
            }
            (Act::Tool(tool), Surface::Map(painter), _) => painter.tool = tool,
            (Act::Swatch(index), Surface::Map(painter), _) => painter.choose_swatch(index),
            (Act::Tool(_) | Act::Swatch(_), ..) => {}
            (.., None) => arcade.notices.warn("Mend the problem at the foot of the screen first"),
            (Act::Play { from_cursor }, surface, Some(level)) => {
                let moved = surface.starting_at(&self.draft, canvas, self.pointer).filter(|_| from_cursor);
                let moved = moved.and_then(|written| arcade.catalogue.variant(&level.info().id, &written));
                return Transition::Push(Route::Trial(moved.unwrap_or(level)));
            }
            (Act::Prove, _, Some(level)) => self.proof = Some(Proof::new(level)),
            (Act::CopyLink, _, Some(level)) => arcade.copy_link(&link::of_level(level.info())),
        }
        Transition::Stay
    }

    /// Returns whether the keys were the field's.
    fn type_into_field(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        let Some((field, text)) = &mut self.typing else { return false };
        text.hear(input);
        if input.was_pressed("V") && (holds(input, "Control") || holds(input, "Super")) {
            arcade.exchange.paste_by_key();
        }
        let clicked = input.menu.iter().any(|input| matches!(input, MenuInput::Press(_)));
        let saves = input.presses().any(|key| shortcut(key, input) == Some(Act::Save));
        if clicked
            || saves
            || input.closing
            || ["Enter", "KpEnter", "Tab"].iter().any(|key| input.was_pressed(key))
        {
            field.write_text(&mut self.draft, &text.text());
            self.typing = None;
        } else if input.was_pressed("Escape") {
            self.typing = None;
        }
        !saves
    }

    fn hear_pointer(&mut self, frame: Frame) {
        let (input, canvas) = (frame.input, self.canvas());
        let way = |keys: [&str; 2]| {
            f32::from(input.held.contains(keys[0])) - f32::from(input.held.contains(keys[1]))
        };
        let by_keys = Vec2::new(way(["Left", "Right"]), way(["Up", "Down"]))
            * PAN_SPEED
            * frame.seconds.clamp(0.0, 0.1);
        let (mut pan, mut notches) = (if self.typing.is_none() { by_keys } else { Vec2::ZERO }, 0);
        for event in &input.events {
            let InputEvent::Pointer { phase, at, .. } = *event else { continue };
            let moved = at - std::mem::replace(&mut self.pointer, at);
            self.is_dragging |= phase == PointerPhase::Down && canvas.contains(at);
            if self.is_dragging {
                self.surface.hear(&mut self.draft, canvas, Pointer { phase, at, moved });
            } else if input.held.contains("MouseRight") || input.held.contains("MouseMiddle") {
                pan += moved;
            }
            if phase == PointerPhase::Up && std::mem::take(&mut self.is_dragging) {
                self.draft.document.finish_edit();
                self.surface.refresh(&self.draft);
            }
        }
        for &heard in &input.menu {
            match heard {
                MenuInput::Scroll(notch) if self.shows_form && FORM.contains(self.pointer) => {
                    self.first_field = self.first_field.saturating_add_signed(notch as isize * 3)
                }
                MenuInput::Scroll(notch) => notches -= notch,
                _ => {}
            }
        }
        if self.typing.is_none() {
            notches += i32::from(input.was_pressed("Equal")) - i32::from(input.was_pressed("Minus"));
            let pages = isize::from(input.was_pressed("PageDown")) - isize::from(input.was_pressed("PageUp"));
            self.first_field = self.first_field.saturating_add_signed(pages * FORM_ROWS as isize);
        }
        if pan != Vec2::ZERO || notches != 0 {
            self.surface.look_around(
                canvas,
                pan,
                canvas.nearest_to(self.pointer),
                libm::powf(ZOOM_A_NOTCH, notches as f32),
            );
        }
    }

    fn acts(&mut self, frame: Frame, arcade: &mut Arcade) -> Vec<Act> {
        let input = frame.input;
        if self.question.is_some() {
            return input
                .menu
                .iter()
                .find_map(|&heard| self.buttons.hear(heard, Some(Act::Cancel), frame, arcade))
                .into_iter()
                .collect();
        }
        let was_typing = self.type_into_field(input, arcade);
        self.hear_pointer(frame);
        let clicks =
            input.menu.iter().filter(|heard| matches!(heard, MenuInput::Press(_) | MenuInput::Release(_)));
        let clicked: Vec<Act> =
            clicks.filter_map(|&heard| self.buttons.hear(heard, None, frame, arcade)).collect();
        input
            .presses()
            .filter(|_| !was_typing)
            .filter_map(|key| shortcut(key, input))
            .chain(clicked)
            .collect()
    }
}

impl Scene for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let acts = self.acts(frame, arcade);
        self.refresh(arcade);
        for act in acts {
            let transition = self.follow(act, arcade);
            self.refresh(arcade);
            if !matches!(transition, Transition::Stay) {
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

    fn has_unsaved_work(&self) -> bool {
        self.is_unsaved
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
