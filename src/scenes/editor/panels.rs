//! The editor's frame: where its buttons are, and how it is drawn.

use super::form::Kind;
use super::map_view::swatch_quad;
use super::painter::TOOLS;
use super::{Act, DESK, Editor, Question, Surface};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::scenes::Frame;
use crate::scenes::layout::{button_row, dialog, draw_dialog};
use crate::ui::theme::{self, CREAM, GOLD, INK, MUTED, PINK, TEAL};
use crate::ui::{Widget, draw_icon};

pub const TOOLBAR: Rect = rect(6.0, 5.0, SCREEN.x - 12.0, 36.0);
const PALETTE: Rect = rect(6.0, 46.0, 172.0, 444.0);
pub const FORM: Rect = rect(SCREEN.x - 246.0, 46.0, 240.0, 444.0);
const FOOT: Rect = rect(10.0, 492.0, SCREEN.x - 20.0, 46.0);
pub const FORM_ROWS: usize = 17;
const PANEL: Color = Color::hex(0x2a1d52);

/// Each with its name, icon and keys. The first few show only their icons.
const COMMANDS: [(Act, &str, &str, &str); 11] = [
    (Act::Leave { to_open: false }, "Back", "icon-left", "Esc"),
    (
        Act::Leave { to_open: true },
        "Open",
        "icon-folder",
        "Ctrl+O",
    ),
    (Act::Save, "Save", "icon-save", "Ctrl+S"),
    (Act::Download, "Download a copy", "icon-down", ""),
    (Act::Undo, "Undo", "icon-undo", "Ctrl+Z"),
    (Act::Redo, "Redo", "icon-redo", "Ctrl+Y"),
    (Act::ToggleForm, "Form", "icon-form", "Tab"),
    (
        Act::Deselect,
        "Level",
        "icon-list",
        "Shows the level's own form",
    ),
    (
        Act::Play { from_cursor: false },
        "Play",
        "icon-play",
        "F5 plays from the cursor",
    ),
    (Act::Prove, "Bot", "icon-bot", "F6"),
    (Act::CopyLink, "Link", "icon-link", "F7 copies a share link"),
];

fn question_panel(frame: Frame) -> Rect {
    dialog(frame, vec2(600.0, 210.0))
}

impl Editor {
    pub(super) fn canvas(&self) -> Rect {
        let left = if matches!(self.surface, Surface::Map(_)) {
            PALETTE.max.x + 6.0
        } else {
            PALETTE.min.x
        };
        Rect {
            min: vec2(left, FORM.min.y),
            max: vec2(
                if self.shows_form {
                    FORM.min.x - 6.0
                } else {
                    FORM.max.x
                },
                FORM.max.y,
            ),
        }
    }

    pub(super) fn widgets(&self, frame: Frame) -> Vec<Widget<Act>> {
        if let Some(question) = self.question {
            let answers = match question {
                Question::LoseWork(_) => [
                    ("Save", "icon-save", Act::Save),
                    ("Discard", "icon-trash", Act::Discard),
                ],
                Question::Overwrite => [
                    ("Save a copy", "icon-plus", Act::SaveCopy),
                    ("Overwrite", "icon-save", Act::Overwrite),
                ],
            };
            let strip = question_panel(frame).grown(-28.0, -28.0).cut_bottom(50.0);
            return button_row(
                strip,
                &[
                    answers[0],
                    answers[1],
                    ("Cancel", "icon-cross", Act::Cancel),
                ],
            );
        }
        let (mut bar, [can_undo, can_redo]) = (TOOLBAR, self.draft.document.can_undo_and_redo());
        let command =
            |(index, &(act, name, icon, _)): (usize, &(Act, &str, &'static str, &str))| {
                let area = if index < 7 {
                    bar.cut_left(48.0)
                } else {
                    rect(
                        TOOLBAR.max.x - 94.0 * (COMMANDS.len() - index) as f32,
                        bar.min.y,
                        94.0,
                        bar.height(),
                    )
                };
                Widget::button(area.grown(-2.0, 0.0), name, act)
                    .icon(icon)
                    .enabled(match act {
                        Act::Undo => can_undo,
                        Act::Redo => can_redo,
                        Act::Deselect => self.surface.selection().is_some(),
                        _ => true,
                    })
            };
        let mut widgets: Vec<_> = COMMANDS.iter().enumerate().map(command).collect();
        if let Surface::Map(painter) = &self.surface {
            let slot = |index: usize, columns: usize, top: f32, height: f32| {
                rect(
                    PALETTE.min.x,
                    top + (index / columns) as f32 * (height + 3.0),
                    PALETTE.width(),
                    height,
                )
                .column(index % columns, columns, 3.0)
            };
            let tool = |(index, &(tool, name, icon, ..)): (usize, &(_, &str, _, _, _))| {
                Widget::button(slot(index, 4, PALETTE.min.y, 36.0), name, Act::Tool(tool))
                    .icon(icon)
            };
            widgets.extend(TOOLS.iter().enumerate().map(tool));
            let swatches = &painter.palette.swatches;
            let columns = (4..)
                .find(|&columns| swatches.len().div_ceil(columns) * 175 / columns <= 358)
                .unwrap_or(4);
            for (index, swatch) in swatches.iter().enumerate() {
                let area = slot(
                    index,
                    columns,
                    PALETTE.min.y + 86.0,
                    175.0 / columns as f32 - 3.0,
                );
                widgets.push(Widget::button(area, &swatch.title, Act::Swatch(index)));
            }
        }
        let (mut form, rows) = (
            FORM.grown(-4.0, -1.0),
            self.fields
                .iter()
                .enumerate()
                .skip(self.first_field)
                .take(FORM_ROWS),
        );
        let row = |(index, field): (usize, &super::Field)| {
            Widget::button(
                form.cut_top(26.0).grown(0.0, -1.0),
                &field.label,
                Act::Field(index),
            )
        };
        widgets.extend(rows.filter(|_| self.shows_form).map(row));
        widgets
    }

    pub(super) fn hovered(&self) -> Option<Act> {
        self.buttons
            .widgets
            .iter()
            .find(|widget| widget.area.contains(self.pointer))
            .map(|widget| widget.action)
    }

    fn draw_field(&self, gfx: &mut Gfx, index: usize, area: Rect) {
        let (field, mut inside) = (&self.fields[index], area.grown(-7.0, -2.0));
        let is_lit = self.hovered() == Some(Act::Field(index))
            || self
                .typing
                .as_ref()
                .is_some_and(|typing| typing.0.path == field.path);
        if field.kind == Kind::Heading {
            return gfx.text(&field.label, Font::new(15.0, GOLD).left(), inside);
        }
        gfx.rounded(
            area,
            6.0,
            if is_lit {
                TEAL.faded(0.35)
            } else {
                INK.faded(0.7)
            },
        );
        if let Kind::Put(_) = field.kind {
            return gfx.text(&field.label, Font::new(13.0, TEAL), inside);
        }
        let (text, is_own) = field.shown(&self.draft);
        let short: String = text
            .chars()
            .take(17)
            .chain((text.chars().count() > 17).then_some('…'))
            .collect();
        gfx.text(
            &field.label,
            Font::new(13.0, MUTED).left(),
            inside.cut_left(if field.kind == Kind::Text {
                70.0
            } else {
                122.0
            }),
        );
        gfx.text(
            &short,
            Font::new(13.0, if is_own { GOLD } else { CREAM }).right(),
            inside,
        );
    }

    fn draw_widget(&self, gfx: &mut Gfx, widget: &Widget<Act>) {
        match (widget.action, &self.surface) {
            (Act::Field(index), _) if index < self.fields.len() => {
                self.draw_field(gfx, index, widget.area)
            }
            (Act::Swatch(index), Surface::Map(painter)) => {
                let swatch = &painter.palette.swatches[index];
                gfx.rounded(
                    widget.area,
                    7.0,
                    if painter.swatch == index {
                        GOLD
                    } else {
                        Color::hex(0x4a3f80)
                    },
                );
                if swatch.picture.is_empty() {
                    return gfx.text(
                        &swatch.title,
                        theme::hud(11.0),
                        widget.area.grown(-2.0, -2.0),
                    );
                }
                let quad = swatch_quad(gfx, self.draft.game, swatch, widget.area.grown(-4.0, -4.0));
                gfx.draw(quad);
            }
            (Act::Tool(tool), Surface::Map(painter)) => widget.draw(gfx, painter.tool == tool, 0.0),
            (act, _) => widget.draw(gfx, widget.enabled && self.hovered() == Some(act), 0.0),
        }
    }

    /// What is under the pointer, or else how to use the canvas.
    fn help(&self) -> String {
        let tool_help = |tool| {
            TOOLS
                .iter()
                .find(|row| row.0 == tool)
                .map(|row| format!("{} ({}). {}", row.1, row.3, row.4))
        };
        let help = match (self.hovered(), &self.surface) {
            (Some(Act::Field(index)), _) => self.fields.get(index).map(|field| field.help.clone()),
            (Some(Act::Swatch(index)), Surface::Map(painter)) => Some(painter.palette.swatches[index].title.clone()),
            (Some(Act::Tool(tool)), _) => tool_help(tool),
            (Some(act), _) => COMMANDS.iter().find(|row| row.0 == act).map(|row| format!("{}. {}", row.1, row.3)),
            (None, Surface::Map(painter)) => tool_help(painter.tool),
            (None, _) => Some("Click to add or choose an entry, drag to move it, and Delete removes it. The wheel zooms, and the arrows pan.".into()),
        };
        help.unwrap_or_default()
    }

    fn draw_foot(&self, gfx: &mut Gfx) {
        let (mut foot, problems) = (FOOT, &self.draft.problems);
        gfx.text(
            &self.help(),
            Font::new(13.0, MUTED).left(),
            foot.cut_bottom(19.0),
        );
        let (icon, color, text) = match (problems.first(), &self.proof) {
            (first, Some(proof)) if first.is_none_or(|problem| !problem.is_error()) => {
                ("icon-bot", CREAM, proof.verdict())
            }
            (Some(problem), _) => {
                let more = if problems.len() > 1 {
                    format!(" (and {} more)", problems.len() - 1)
                } else {
                    String::new()
                };
                (
                    "icon-warning",
                    if problem.is_error() { PINK } else { GOLD },
                    format!("Line {}: {}{more}", problem.position().0, problem.message()),
                )
            }
            _ => ("icon-check", TEAL, "No problems".into()),
        };
        draw_icon(
            gfx,
            icon,
            foot.cut_left(22.0).centre() - vec2(3.0, 0.0),
            16.0,
            color,
        );
        gfx.text(&text, Font::new(15.0, color).left(), foot);
    }

    pub(super) fn draw_all(&self, gfx: &mut Gfx, frame: Frame) {
        let canvas = self.canvas();
        gfx.fill(frame.screen, INK);
        gfx.fill(canvas, DESK);
        gfx.clipped(canvas, |gfx| match &self.surface {
            Surface::Map(painter) => painter.draw(
                gfx,
                self.draft.game,
                canvas,
                self.pointer,
                self.proof.as_ref().map_or(&[], |proof| &proof.route),
            ),
            Surface::Timeline(timeline) => timeline.draw(gfx, &self.draft, canvas, self.pointer),
            Surface::Blank => {}
        });
        let title = format!(
            "{}{}",
            self.draft.name(),
            if self.is_unsaved { " (unsaved)" } else { "" }
        );
        gfx.text(
            &title,
            Font::new(16.0, CREAM),
            rect(350.0, TOOLBAR.min.y, 222.0, TOOLBAR.height()),
        );
        if self.shows_form {
            gfx.rounded(FORM, 8.0, PANEL);
            let share = |rows: usize| (rows as f32 / self.fields.len() as f32).min(1.0);
            let [top, bottom] = [self.first_field, self.first_field + FORM_ROWS]
                .map(|rows| FORM.at(1.0, share(rows)));
            gfx.rounded(
                Rect {
                    min: top + vec2(1.0, 0.0),
                    max: bottom + vec2(5.0, 0.0),
                },
                2.0,
                MUTED,
            );
        }
        self.draw_foot(gfx);
        if let Some(question) = self.question {
            let text = match question {
                Question::LoseWork(_) => "This level has changes that are not saved.",
                Question::Overwrite => "Something else has changed this file since it was opened.",
            };
            return draw_dialog(gfx, frame, question_panel(frame), 1.0, |gfx| {
                gfx.text(
                    text,
                    Font::new(24.0, CREAM),
                    question_panel(frame).grown(-30.0, -24.0).cut_top(90.0),
                );
                self.buttons.draw(gfx, frame);
            });
        }
        self.buttons
            .widgets
            .iter()
            .for_each(|widget| self.draw_widget(gfx, widget));
        if let Some((field, text)) = &self.typing {
            let mut area = canvas.grown(-16.0, -16.0).cut_bottom(120.0);
            gfx.rounded(area.grown(2.0, 2.0), 12.0, TEAL);
            gfx.rounded(area, 10.0, INK);
            area = area.grown(-12.0, -8.0);
            gfx.text(
                &format!("{}: type or paste, then Enter", field.label),
                theme::NOTE.left(),
                area.cut_top(22.0),
            );
            gfx.text(
                &text.with_caret(),
                Font::new(20.0, if text.all_selected { TEAL } else { CREAM }).left(),
                area,
            );
        }
    }
}
