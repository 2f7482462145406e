//! What the keys and the pointer do in the editor.

use super::painter::TOOLS;
use super::panels::{FORM, FORM_ROWS, TEXT_BOX};
use super::{Command, Editor, Pointer, Typing};
use crate::engine::math::{Rect, Vec2};
use crate::input::{Button, FrameInput, InputEvent, KeyCode, MouseButton, PointerPhase};
use crate::scenes::{Arcade, Frame};
use crate::ui::{MenuInput, TextBoxEnd};

const ZOOM_PER_NOTCH: f32 = 1.2;
/// Pixels a second.
const PAN_SPEED: f32 = 700.0;

fn holds(input: &FrameInput, is_modifier: fn(KeyCode) -> bool) -> bool {
    // A quick chord can begin and end within one frame.
    input
        .held
        .iter()
        .copied()
        .chain(input.releases())
        .filter_map(Button::key)
        .any(is_modifier)
}

/// Control, or a Mac's Command key.
fn holds_control(input: &FrameInput) -> bool {
    holds(input, KeyCode::is_control_or_command)
}

fn shortcut(key: KeyCode, input: &FrameInput) -> Option<Command> {
    let control = holds_control(input);
    let command = match key {
        KeyCode::S if control => Command::Save,
        KeyCode::O if control => Command::Open,
        KeyCode::Z if control && !holds(input, KeyCode::is_shift) => Command::Undo,
        KeyCode::Z | KeyCode::Y if control => Command::Redo,
        KeyCode::Escape => Command::Back,
        KeyCode::Tab if !holds(input, KeyCode::is_alt) => Command::ToggleForm,
        KeyCode::Delete | KeyCode::Backspace => Command::Delete,
        KeyCode::F5 => Command::Play { from_cursor: true },
        KeyCode::F6 => Command::Prove,
        KeyCode::F7 => Command::CopyLink,
        _ if control => return None,
        _ => Command::Tool(TOOLS.iter().find(|info| info.key == key)?.tool),
    };
    Some(command)
}

/// How far the arrow keys pan the view in this frame, in pixels.
fn pan_by_keys(frame: Frame) -> Vec2 {
    let held = |key: KeyCode| f32::from(frame.input.is_held(key));
    let direction = Vec2::new(
        held(KeyCode::Left) - held(KeyCode::Right),
        held(KeyCode::Up) - held(KeyCode::Down),
    );
    direction * PAN_SPEED * frame.seconds.clamp(0.0, 0.1)
}

impl Editor {
    /// Returns whether the keys were the field's.
    fn type_into_field(&mut self, frame: Frame, arcade: &mut Arcade) -> bool {
        let input = frame.input;
        let Some(Typing { field, text }) = &mut self.typing else {
            return false;
        };
        let end = text.update(TEXT_BOX, frame.text_box_input(), &mut arcade.host);
        let clicked = input
            .menu
            .iter()
            .any(|input| matches!(*input, MenuInput::Press(at) if !TEXT_BOX.contains(at)));
        let saves = input
            .key_presses()
            .any(|key| shortcut(key, input) == Some(Command::Save));
        let confirms = end == Some(TextBoxEnd::Confirmed);
        if clicked || saves || input.closing || confirms {
            field.write_text(&mut self.draft, text.text());
            self.typing = None;
        } else if end.is_some() {
            self.typing = None;
        }
        !saves
    }

    fn on_pointer(&mut self, pointer: Pointer, canvas: Rect) {
        if pointer.phase == PointerPhase::Down {
            // At once, since a stroke can follow within the frame.
            if let Some(command) = self.hovered() {
                self.surface.select_tool(command);
            }
            if canvas.contains(pointer.at) {
                self.is_dragging = true;
            }
        }
        if !self.is_dragging {
            return;
        }
        self.surface.on_input(&mut self.draft, canvas, pointer);
        if pointer.phase == PointerPhase::Up {
            self.is_dragging = false;
            self.draft.document.finish_edit();
            self.surface.refresh(&self.draft);
        }
    }

    fn scroll_form(&mut self, rows: isize) {
        self.first_field = self.first_field.saturating_add_signed(rows);
    }

    /// Edits with the pointer, pans and zooms the canvas, and scrolls the form.
    fn update_canvas(&mut self, frame: Frame) {
        let input = frame.input;
        let canvas = self.canvas();
        let mut pan = if self.typing.is_none() {
            pan_by_keys(frame)
        } else {
            Vec2::ZERO
        };
        let holds_pan_button =
            input.is_held(MouseButton::Right) || input.is_held(MouseButton::Middle);
        for event in &input.events {
            let InputEvent::Pointer { phase, at, .. } = *event else {
                continue;
            };
            let moved = at - self.pointer;
            self.pointer = at;
            let was_dragging = self.is_dragging;
            self.on_pointer(Pointer { phase, at, moved }, canvas);
            if holds_pan_button && !was_dragging && !self.is_dragging {
                pan += moved;
            }
        }
        let mut notches = 0;
        for &menu_input in &input.menu {
            let MenuInput::Scroll(notch) = menu_input else {
                continue;
            };
            if self.shows_form && FORM.contains(self.pointer) {
                self.scroll_form(notch as isize * 3);
            } else {
                notches -= notch;
            }
        }
        if self.typing.is_none() {
            notches += i32::from(input.was_pressed(KeyCode::Equal))
                - i32::from(input.was_pressed(KeyCode::Minus));
            let pages = isize::from(input.was_pressed(KeyCode::PageDown))
                - isize::from(input.was_pressed(KeyCode::PageUp));
            self.scroll_form(pages * FORM_ROWS as isize);
        }
        if pan != Vec2::ZERO || notches != 0 {
            let about = canvas.nearest_to(self.pointer);
            let factor = libm::powf(ZOOM_PER_NOTCH, notches as f32);
            self.surface.pan_and_zoom(canvas, pan, about, factor);
        }
    }

    /// Handles a frame's input, and returns the commands that it gives.
    pub(super) fn on_input(&mut self, frame: Frame, arcade: &mut Arcade) -> Vec<Command> {
        let input = frame.input;
        let mut commands = Vec::new();
        if self.question.is_some() {
            for &menu_input in &input.menu {
                if let Some(answer) =
                    self.buttons
                        .on_input(menu_input, Some(Command::Cancel), frame, arcade)
                {
                    commands.push(answer);
                    break;
                }
            }
            return commands;
        }
        let was_typing = self.type_into_field(frame, arcade);
        if !was_typing {
            self.update_canvas(frame);
        }
        if !was_typing {
            commands.extend(input.key_presses().filter_map(|key| shortcut(key, input)));
        }
        for &menu_input in &input.menu {
            if matches!(menu_input, MenuInput::Press(_) | MenuInput::Release(_))
                && let Some(command) = self.buttons.on_input(menu_input, None, frame, arcade)
            {
                commands.push(command);
            }
        }
        commands
    }
}
