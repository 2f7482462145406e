//! The editor's frame: where its buttons are, and how it is drawn.

use super::form::FieldKind;
use super::map_view::swatch_quad;
use super::painter::{Painter, TOOLS, Tool};
use super::{CANVAS_COLOR, Command, Editor, Question, Surface, Typing};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, rect, vec2};
use crate::engine::message::{Key, Message, key};
use crate::gfx::{Font, Gfx};
use crate::scenes::Frame;
use crate::scenes::layout::{RowButton, button_row, dialog, draw_dialog};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};
use crate::ui::{Widget, draw_icon};

pub const TOOLBAR: Rect = rect(6.0, 5.0, SCREEN.x - 12.0, 36.0);
const PALETTE: Rect = rect(6.0, 46.0, 172.0, 444.0);
pub const FORM: Rect = rect(SCREEN.x - 246.0, 46.0, 240.0, 444.0);
const FOOTER: Rect = rect(10.0, 492.0, SCREEN.x - 20.0, 46.0);
pub const TEXT_BOX: Rect = rect(200.0, 100.0, 490.0, 44.0);
pub const FORM_ROWS: usize = 17;
const PANEL: Color = Color::hex(0x2a1d52);

struct ToolbarButton {
    command: Command,
    name: Key,
    icon: &'static str,
}

impl ToolbarButton {
    const fn new(command: Command, name: Key, icon: &'static str) -> Self {
        Self {
            command,
            name,
            icon,
        }
    }
}

/// How many of the toolbar's buttons are at its left, and show only their icons.
const ICON_BUTTONS: usize = 7;
const TOOLBAR_BUTTONS: [ToolbarButton; 11] = [
    ToolbarButton::new(Command::Back, key!("editor-back"), "icon-left"),
    ToolbarButton::new(Command::Open, key!("editor-open"), "icon-folder"),
    ToolbarButton::new(Command::Save, key!("editor-save"), "icon-save"),
    ToolbarButton::new(Command::Download, key!("editor-download"), "icon-down"),
    ToolbarButton::new(Command::Undo, key!("editor-undo"), "icon-undo"),
    ToolbarButton::new(Command::Redo, key!("editor-redo"), "icon-redo"),
    ToolbarButton::new(Command::ToggleForm, key!("editor-form"), "icon-form"),
    ToolbarButton::new(Command::Deselect, key!("editor-level"), "icon-list"),
    ToolbarButton::new(
        Command::Play { from_cursor: false },
        key!("editor-play"),
        "icon-play",
    ),
    ToolbarButton::new(Command::Prove, key!("editor-bot"), "icon-bot"),
    ToolbarButton::new(Command::CopyLink, key!("editor-link"), "icon-link"),
];

/// The most characters of a value that a row of the form shows.
const MAX_VALUE_LENGTH: usize = 17;

fn question_panel(frame: Frame) -> Rect {
    dialog(frame, vec2(600.0, 210.0))
}

fn answer_widgets(question: Question, frame: Frame) -> Vec<Widget<Command>> {
    let cancel = RowButton::new(tr!("editor-cancel"), "icon-cross", Command::Cancel);
    let answers = match question {
        Question::LoseWork(_) => [
            RowButton::new(tr!("editor-save"), "icon-save", Command::Save),
            RowButton::new(tr!("editor-discard"), "icon-trash", Command::Discard),
            cancel,
        ],
        Question::Overwrite => [
            RowButton::new(tr!("editor-save-copy"), "icon-plus", Command::SaveCopy),
            RowButton::new(tr!("editor-overwrite"), "icon-save", Command::Overwrite),
            cancel,
        ],
    };
    let strip = question_panel(frame).grown(-28.0, -28.0).cut_bottom(50.0);
    button_row(strip, &answers)
}

/// Cell `index` of a grid of buttons that is as wide as the palette.
fn palette_slot(index: usize, columns: usize, top: f32, height: f32) -> Rect {
    let y = top + (index / columns) as f32 * (height + 3.0);
    let row = rect(PALETTE.min.x, y, PALETTE.width(), height);
    row.column(index % columns, columns, 3.0)
}

fn add_palette_widgets(painter: &Painter, widgets: &mut Vec<Widget<Command>>) {
    for (index, info) in TOOLS.iter().enumerate() {
        let area = palette_slot(index, 4, PALETTE.min.y, 36.0);
        widgets.push(
            Widget::button(area, info.name.to_string(), Command::Tool(info.tool)).icon(info.icon),
        );
    }
    let swatches = &painter.palette.swatches;
    let fits = |columns: usize| swatches.len().div_ceil(columns) * 175 / columns <= 358;
    let columns = (4..).find(|&columns| fits(columns)).unwrap_or(4);
    let height = 175.0 / columns as f32 - 3.0;
    for (index, swatch) in swatches.iter().enumerate() {
        let area = palette_slot(index, columns, PALETTE.min.y + 86.0, height);
        widgets.push(Widget::button(
            area,
            swatch.title.to_string(),
            Command::Swatch(index),
        ));
    }
}

fn tool_help(tool: Tool) -> Option<String> {
    let info = TOOLS.iter().find(|info| info.tool == tool)?;
    let help = Message::from(info.name).attribute("help");
    Some(tr!(
        "editor-tool-help",
        tool = info.name,
        key = info.key.label(),
        help = help
    ))
}

fn toolbar_help(command: Command) -> Option<String> {
    let button = TOOLBAR_BUTTONS
        .iter()
        .find(|button| button.command == command)?;
    Some(Message::from(button.name).attribute("help").to_string())
}

fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(MAX_VALUE_LENGTH).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

fn draw_text_box(gfx: &mut Gfx, typing: &Typing, now: f32) {
    let mut panel = TEXT_BOX.grown(12.0, 36.0);
    gfx.rounded(panel, 12.0, PANEL);
    let prompt = tr!("editor-type-here", field = &typing.field.label);
    gfx.text(&prompt, theme::NOTE, panel.cut_top(32.0));
    typing.text.draw(gfx, now);
}

impl Editor {
    pub(super) fn canvas(&self) -> Rect {
        let left = if matches!(self.surface, Surface::Map(_)) {
            PALETTE.max.x + 6.0
        } else {
            PALETTE.min.x
        };
        let right = if self.shows_form {
            FORM.min.x - 6.0
        } else {
            FORM.max.x
        };
        Rect {
            min: vec2(left, FORM.min.y),
            max: vec2(right, FORM.max.y),
        }
    }

    pub(super) fn widgets(&self, frame: Frame) -> Vec<Widget<Command>> {
        if let Some(question) = self.question {
            return answer_widgets(question, frame);
        }
        let mut widgets = Vec::with_capacity(TOOLBAR_BUTTONS.len() + FORM_ROWS);
        self.add_toolbar_widgets(&mut widgets);
        if let Surface::Map(painter) = &self.surface {
            add_palette_widgets(painter, &mut widgets);
        }
        if self.shows_form {
            self.add_form_widgets(&mut widgets);
        }
        widgets
    }

    fn add_toolbar_widgets(&self, widgets: &mut Vec<Widget<Command>>) {
        let mut bar = TOOLBAR;
        for (index, button) in TOOLBAR_BUTTONS.iter().enumerate() {
            let area = if index < ICON_BUTTONS {
                bar.cut_left(48.0)
            } else {
                let left = TOOLBAR.max.x - 94.0 * (TOOLBAR_BUTTONS.len() - index) as f32;
                rect(left, bar.min.y, 94.0, bar.height())
            };
            let enabled = match button.command {
                Command::Undo => self.draft.document.can_undo(),
                Command::Redo => self.draft.document.can_redo(),
                Command::Deselect => self.surface.selection().is_some(),
                _ => true,
            };
            let widget = Widget::button(
                area.grown(-2.0, 0.0),
                button.name.to_string(),
                button.command,
            );
            widgets.push(widget.icon(button.icon).enabled(enabled));
        }
    }

    fn add_form_widgets(&self, widgets: &mut Vec<Widget<Command>>) {
        let mut form = FORM.grown(-4.0, -1.0);
        let rows = self.fields.iter().enumerate();
        for (index, field) in rows.skip(self.first_field).take(FORM_ROWS) {
            let area = form.cut_top(26.0).grown(0.0, -1.0);
            widgets.push(Widget::button(area, &field.label, Command::Field(index)));
        }
    }

    pub(super) fn hovered(&self) -> Option<Command> {
        self.buttons
            .widgets
            .iter()
            .find(|widget| widget.area.contains(self.pointer))
            .map(|widget| widget.action)
    }

    fn draw_field(&self, gfx: &mut Gfx, index: usize, area: Rect) {
        let field = &self.fields[index];
        let mut inside = area.grown(-7.0, -2.0);
        if field.kind == FieldKind::Heading {
            gfx.text(&field.label, Font::new(15.0, GOLD).left(), inside);
            return;
        }
        let is_hovered = self.hovered() == Some(Command::Field(index));
        let is_typed_in = self
            .typing
            .as_ref()
            .is_some_and(|typing| typing.field.path == field.path);
        let background = if is_hovered || is_typed_in {
            TEAL.faded(0.35)
        } else {
            INK.faded(0.7)
        };
        gfx.rounded(area, 6.0, background);
        if let FieldKind::Put(_) = field.kind {
            gfx.text(&field.label, Font::new(13.0, TEAL), inside);
            return;
        }
        let label_width = if field.kind == FieldKind::Text {
            70.0
        } else {
            122.0
        };
        let label_area = inside.cut_left(label_width);
        gfx.text(&field.label, Font::new(13.0, MUTED).left(), label_area);
        let value = shortened(&field.text(&self.draft));
        let color = if field.is_written(&self.draft) {
            GOLD
        } else {
            CREAM
        };
        gfx.text(&value, Font::new(13.0, color).right(), inside);
    }

    fn draw_swatch(&self, gfx: &mut Gfx, painter: &Painter, index: usize, area: Rect) {
        let swatch = &painter.palette.swatches[index];
        let background = if painter.swatch == index {
            GOLD
        } else {
            Color::hex(0x4a3f80)
        };
        gfx.rounded(area, 7.0, background);
        if swatch.picture.is_empty() {
            gfx.text(
                &swatch.title.to_string(),
                theme::hud(11.0),
                area.grown(-2.0, -2.0),
            );
        } else {
            let quad = swatch_quad(gfx, self.draft.game, swatch, area.grown(-4.0, -4.0));
            gfx.draw(quad);
        }
    }

    fn draw_widget(&self, gfx: &mut Gfx, widget: &Widget<Command>) {
        match (widget.action, &self.surface) {
            (Command::Field(index), _) if index < self.fields.len() => {
                self.draw_field(gfx, index, widget.area)
            }
            (Command::Swatch(index), Surface::Map(painter)) => {
                self.draw_swatch(gfx, painter, index, widget.area)
            }
            (Command::Tool(tool), Surface::Map(painter)) => {
                widget.draw(gfx, painter.tool == tool, 0.0)
            }
            (command, _) => {
                widget.draw(gfx, widget.enabled && self.hovered() == Some(command), 0.0)
            }
        }
    }

    /// What is under the pointer, or else how to use the canvas.
    fn help(&self) -> String {
        let help = match (self.hovered(), &self.surface) {
            (Some(Command::Field(index)), _) => {
                self.fields.get(index).map(|field| field.help.clone())
            }
            (Some(Command::Swatch(index)), Surface::Map(painter)) => {
                Some(painter.palette.swatches[index].title.to_string())
            }
            (Some(Command::Tool(tool)), _) => tool_help(tool),
            (Some(command), _) => toolbar_help(command),
            (None, Surface::Map(painter)) => tool_help(painter.tool),
            (None, _) => Some(tr!("editor-timeline-help")),
        };
        help.unwrap_or_default()
    }

    /// The icon, colour and text of the footer's first line. An error hides the bot's verdict.
    fn status_line(&self) -> (&'static str, Color, String) {
        let problems = &self.draft.problems;
        let has_error = problems.first().is_some_and(|problem| problem.is_error());
        if let Some(proof) = &self.proof
            && !has_error
        {
            return ("icon-bot", CREAM, proof.verdict());
        }
        let Some(problem) = problems.first() else {
            return ("icon-check", TEAL, tr!("editor-no-problems"));
        };
        let (line, _) = problem.position();
        let more = problems.len() - 1;
        let text = tr!(
            "editor-first-problem",
            line = line,
            problem = problem.message(),
            more = more
        );
        let color = if has_error { PINK } else { GOLD };
        ("icon-warning", color, text)
    }

    fn draw_footer(&self, gfx: &mut Gfx) {
        let mut footer = FOOTER;
        let help_area = footer.cut_bottom(19.0);
        gfx.text(&self.help(), Font::new(13.0, MUTED).left(), help_area);
        let (icon, color, text) = self.status_line();
        let icon_centre = footer.cut_left(22.0).centre() - vec2(3.0, 0.0);
        draw_icon(gfx, icon, icon_centre, 16.0, color);
        gfx.text(&text, Font::new(15.0, color).left(), footer);
    }

    fn draw_surface(&self, gfx: &mut Gfx, canvas: Rect) {
        match &self.surface {
            Surface::Map(painter) => {
                let route = self.proof.as_ref().map_or(&[][..], |proof| &proof.route);
                painter.draw(gfx, self.draft.game, canvas, self.pointer, route);
            }
            Surface::Timeline(timeline) => timeline.draw(gfx, &self.draft, canvas, self.pointer),
            Surface::Blank => {}
        }
    }

    fn draw_title(&self, gfx: &mut Gfx) {
        let title = if self.is_unsaved {
            tr!("editor-title-unsaved", file = self.draft.name())
        } else {
            self.draft.name().into()
        };
        let area = rect(350.0, TOOLBAR.min.y, 222.0, TOOLBAR.height());
        gfx.text(&title, Font::new(16.0, CREAM), area);
    }

    fn draw_form_panel(&self, gfx: &mut Gfx) {
        gfx.rounded(FORM, 8.0, PANEL);
        let share = |rows: usize| (rows as f32 / self.fields.len() as f32).min(1.0);
        let top = FORM.at(1.0, share(self.first_field));
        let bottom = FORM.at(1.0, share(self.first_field + FORM_ROWS));
        let scrollbar = Rect {
            min: top + vec2(1.0, 0.0),
            max: bottom + vec2(5.0, 0.0),
        };
        gfx.rounded(scrollbar, 2.0, MUTED);
    }

    fn draw_question(&self, gfx: &mut Gfx, frame: Frame, question: Question) {
        let text = match question {
            Question::LoseWork(_) => tr!("editor-ask-unsaved"),
            Question::Overwrite => tr!("editor-ask-overwrite"),
        };
        let panel = question_panel(frame);
        draw_dialog(gfx, frame, panel, 1.0, |gfx| {
            let area = panel.grown(-30.0, -24.0).cut_top(90.0);
            gfx.text(&text, Font::new(24.0, CREAM), area);
            self.buttons.draw(gfx, frame);
        });
    }

    pub(super) fn draw_all(&self, gfx: &mut Gfx, frame: Frame) {
        let canvas = self.canvas();
        gfx.fill(frame.screen, INK);
        gfx.fill(canvas, CANVAS_COLOR);
        gfx.clipped(canvas, |gfx| self.draw_surface(gfx, canvas));
        self.draw_title(gfx);
        if self.shows_form {
            self.draw_form_panel(gfx);
        }
        self.draw_footer(gfx);
        if let Some(question) = self.question {
            self.draw_question(gfx, frame, question);
            return;
        }
        for widget in &self.buttons.widgets {
            self.draw_widget(gfx, widget);
        }
        if let Some(typing) = &self.typing {
            draw_text_box(gfx, typing, frame.now);
        }
    }
}
