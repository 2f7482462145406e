//! What opens over the editor, and takes all of its input: a question, a text box, or a list to pick from.

use super::commands::Command;
use super::draft::Draft;
use super::form::{Choice, Field};
use super::layout::{FINGER, TEXT_BOX};
use super::saving::Exit;
use super::scroll_list::ScrollList;
use super::text_rows::{TextRows, replaced};
use crate::engine::math::{Rect, rect};
use crate::gfx::{Font, Gfx};
use crate::scenes::Frame;
use crate::scenes::buttons::Buttons;
use crate::scenes::layout::{RowButton, button_row, draw_dialog};
use crate::text::tr;
use crate::ui::theme::{CREAM, GOLD, MUTED};
use crate::ui::{TextBox, Widget};
use std::ops::Range;

const QUESTION_PANEL: Rect = rect(180.0, 165.0, 600.0, 210.0);
const TYPING_PANEL: Rect = rect(84.0, 46.0, 792.0, 186.0);
const PICKER_COLUMNS: usize = 3;
const MAX_PICKER_ROWS: f32 = 6.5;
const HEADING: Font = Font::new(18.0, GOLD).left();
const HELP: Font = Font::new(14.0, MUTED).left();

pub enum Popup {
    Question(Question),
    Typing(Box<Typing>),
    Picker(Box<Picker>),
}

#[derive(Clone, Copy)]
pub enum Question {
    LoseWork(Exit),
    /// With the way out that is waiting for the save.
    Overwrite(Option<Exit>),
}

impl Question {
    fn text(self) -> String {
        match self {
            Self::LoseWork(_) => tr!("editor-ask-unsaved"),
            Self::Overwrite(_) => tr!("editor-ask-overwrite"),
        }
    }

    fn answers(self) -> [RowButton<Command>; 3] {
        match self {
            Self::LoseWork(_) => [
                RowButton::new(tr!("editor-save"), "icon-save", Command::Save),
                RowButton::new(tr!("editor-discard"), "icon-trash", Command::Discard),
                cancel_button(),
            ],
            Self::Overwrite(_) => [
                RowButton::new(tr!("editor-save-copy"), "icon-plus", Command::SaveCopy),
                RowButton::new(tr!("editor-overwrite"), "icon-save", Command::Overwrite),
                cancel_button(),
            ],
        }
    }
}

fn cancel_button() -> RowButton<Command> {
    RowButton::new(tr!("editor-cancel"), "icon-cross", Command::Cancel)
}

enum TextTarget {
    Field(Box<Field>),
    /// These bytes of the file's text.
    Line(Range<usize>),
}

pub struct Typing {
    target: TextTarget,
    heading: String,
    pub help: String,
    pub text: TextBox,
}

impl Typing {
    pub fn for_field(field: Field) -> Box<Self> {
        Box::new(Self {
            heading: field.label.clone(),
            help: field.help.clone(),
            text: TextBox::new(&field.shown),
            target: TextTarget::Field(Box::new(field)),
        })
    }

    /// `selection` is in bytes of the file's text.
    pub fn for_line(
        draft: &Draft,
        rows: &TextRows,
        row: usize,
        selection: Range<usize>,
    ) -> Box<Self> {
        let text = draft.document.text();
        let bytes = rows.editable(text, row);
        let within = |offset: usize| offset.clamp(bytes.start, bytes.end) - bytes.start;
        let selection = within(selection.start)..within(selection.end);
        Box::new(Self {
            heading: tr!("editor-line", number = rows.rows[row].line_number),
            help: tr!("editor-line-help"),
            text: TextBox::new(&text[bytes.clone()]).selecting(selection),
            target: TextTarget::Line(bytes),
        })
    }

    pub fn keep(self, draft: &mut Draft) {
        match self.target {
            TextTarget::Field(field) => field.write_text(draft, self.text.text()),
            TextTarget::Line(bytes) => {
                let text = replaced(draft.document.text(), bytes, self.text.text());
                draft.set_text(text);
            }
        }
    }
}

pub struct Picker {
    field: Field,
    choices: Vec<Choice>,
    pub list: ScrollList,
}

impl Picker {
    pub fn new(field: Field, choices: Vec<Choice>) -> Box<Self> {
        let rows = choices.len().div_ceil(PICKER_COLUMNS) as f32;
        let pitch = FINGER + 4.0;
        let area = rect(130.0, 146.0, 700.0, rows.min(MAX_PICKER_ROWS) * pitch);
        let mut list = ScrollList::default();
        list.lay_out(area, choices.len(), PICKER_COLUMNS, pitch);
        Box::new(Self {
            field,
            choices,
            list,
        })
    }

    /// Scrolls to the field's present value, and returns the index of its button.
    pub fn reveal_current(&mut self) -> usize {
        let is_current = |choice: &Choice| choice.label == self.field.shown;
        let current = self.choices.iter().position(is_current).unwrap_or(0);
        self.list.reveal(current);
        let targets = self.list.targets();
        let button = targets.iter().position(|&(index, _)| index == current);
        button.unwrap_or(0)
    }

    pub fn choose(&self, index: usize, draft: &mut Draft) {
        self.field.pick(draft, self.choices[index].value.clone());
    }

    fn panel(&self) -> Rect {
        let mut panel = self.list.area.grown(26.0, 26.0);
        panel.min.y = 56.0;
        panel
    }

    fn choice_widget(&self, index: usize, area: Rect) -> Widget<Command> {
        Widget::button(area, &self.choices[index].label, Command::Choice(index))
    }

    fn cancel_widget(&self) -> Widget<Command> {
        let area = self.header().cut_right(140.0).cut_top(FINGER);
        Widget::button(area, tr!("editor-cancel"), Command::Cancel).icon("icon-cross")
    }

    fn header(&self) -> Rect {
        self.panel().grown(-26.0, -20.0).cut_top(66.0)
    }

    fn draw(&self, gfx: &mut Gfx, focused: Option<Command>) {
        let mut header = self.header();
        header.cut_right(150.0);
        gfx.text(&self.field.label, HEADING, header.cut_top(26.0));
        gfx.text(&self.field.help, HELP, header);
        let cancel = self.cancel_widget();
        cancel.draw(gfx, focused == Some(Command::Cancel), 0.0);
        self.list.draw(gfx, |gfx, index, cell| {
            let widget = self.choice_widget(index, cell);
            widget.draw(gfx, focused == Some(widget.action), -2.0);
        });
    }
}

/// Under the text box: its help, and then its buttons.
fn typing_foot() -> [Rect; 2] {
    let mut help = rect(TEXT_BOX.min.x, TEXT_BOX.max.y + 8.0, TEXT_BOX.width(), 60.0);
    let buttons = help.cut_right(270.0).grown(0.0, -6.0);
    help.cut_right(10.0);
    [help, buttons]
}

impl Popup {
    pub fn panel(&self) -> Rect {
        match self {
            Self::Question(_) => QUESTION_PANEL,
            Self::Typing(_) => TYPING_PANEL,
            Self::Picker(picker) => picker.panel(),
        }
    }

    pub fn on_click_outside(&self) -> Option<Command> {
        match self {
            Self::Question(_) => None,
            Self::Typing(_) => Some(Command::KeepText),
            Self::Picker(_) => Some(Command::Cancel),
        }
    }

    pub fn widgets(&self) -> Vec<Widget<Command>> {
        match self {
            Self::Question(question) => {
                let strip = QUESTION_PANEL.grown(-28.0, -28.0).cut_bottom(50.0);
                button_row(strip, &question.answers())
            }
            Self::Typing(_) => {
                let [_, strip] = typing_foot();
                let keep = RowButton::new(tr!("editor-ok"), "icon-check", Command::KeepText);
                button_row(strip, &[keep, cancel_button()])
            }
            Self::Picker(picker) => {
                let mut widgets = Vec::new();
                for (index, area) in picker.list.targets() {
                    widgets.push(picker.choice_widget(index, area));
                }
                widgets.push(picker.cancel_widget());
                widgets
            }
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame, buttons: &Buttons<Command>) {
        draw_dialog(gfx, frame, self.panel(), 1.0, |gfx| match self {
            Self::Question(question) => {
                let area = QUESTION_PANEL.grown(-30.0, -24.0).cut_top(90.0);
                gfx.text(&question.text(), Font::new(24.0, CREAM), area);
                buttons.draw(gfx, frame);
            }
            Self::Typing(typing) => {
                let heading = rect(TEXT_BOX.min.x, 64.0, TEXT_BOX.width(), 28.0);
                let [help, _] = typing_foot();
                gfx.text(&typing.heading, HEADING, heading);
                gfx.text(&typing.help, HELP, help);
                typing.text.draw(gfx, frame.now);
                buttons.draw(gfx, frame);
            }
            Self::Picker(picker) => picker.draw(gfx, buttons.focused()),
        });
    }
}
