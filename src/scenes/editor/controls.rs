//! What the keys and the pointer do in the editor.

use super::painter::TOOLS;
use super::panels::{FORM, FORM_ROWS};
use super::{Act, Editor, Pointer};
use crate::engine::math::Vec2;
use crate::input::{FrameInput, InputEvent, PointerPhase};
use crate::scenes::{Arcade, Frame};
use crate::ui::MenuInput;

const ZOOM_A_NOTCH: f32 = 1.2;
/// Pixels a second.
const PAN_SPEED: f32 = 700.0;

fn holds(input: &FrameInput, modifier: &str) -> bool {
    // A quick chord can begin and end within one frame.
    input
        .held
        .iter()
        .map(String::as_str)
        .chain(input.releases())
        .any(|key| key.ends_with(modifier))
}

fn shortcut(key: &str, input: &FrameInput) -> Option<Act> {
    Some(
        match (key, holds(input, "Control") || holds(input, "Super")) {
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
        },
    )
}

impl Editor {
    /// Returns whether the keys were the field's.
    fn type_into_field(&mut self, input: &FrameInput, arcade: &mut Arcade) -> bool {
        let Some((field, text)) = &mut self.typing else {
            return false;
        };
        text.on_input(input);
        if input.was_pressed("V") && (holds(input, "Control") || holds(input, "Super")) {
            arcade.exchange.paste_by_key();
        }
        let clicked = input
            .menu
            .iter()
            .any(|input| matches!(input, MenuInput::Press(_)));
        let saves = input
            .presses()
            .any(|key| shortcut(key, input) == Some(Act::Save));
        if clicked
            || saves
            || input.closing
            || ["Enter", "KpEnter", "Tab"]
                .iter()
                .any(|key| input.was_pressed(key))
        {
            field.write_text(&mut self.draft, &text.text());
            self.typing = None;
        } else if input.was_pressed("Escape") {
            self.typing = None;
        }
        !saves
    }

    fn on_pointer(&mut self, frame: Frame) {
        let (input, canvas) = (frame.input, self.canvas());
        let way = |keys: [&str; 2]| {
            f32::from(input.held.contains(keys[0])) - f32::from(input.held.contains(keys[1]))
        };
        let by_keys = Vec2::new(way(["Left", "Right"]), way(["Up", "Down"]))
            * PAN_SPEED
            * frame.seconds.clamp(0.0, 0.1);
        let (mut pan, mut notches) = (
            if self.typing.is_none() {
                by_keys
            } else {
                Vec2::ZERO
            },
            0,
        );
        for event in &input.events {
            let InputEvent::Pointer { phase, at, .. } = *event else {
                continue;
            };
            let moved = at - std::mem::replace(&mut self.pointer, at);
            // At once, since a stroke can follow within the frame.
            if let (PointerPhase::Down, Some(act)) = (phase, self.hovered()) {
                self.surface.take_up(act);
            }
            self.is_dragging |= phase == PointerPhase::Down && canvas.contains(at);
            if self.is_dragging {
                self.surface
                    .on_input(&mut self.draft, canvas, Pointer { phase, at, moved });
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
            notches +=
                i32::from(input.was_pressed("Equal")) - i32::from(input.was_pressed("Minus"));
            let pages = isize::from(input.was_pressed("PageDown"))
                - isize::from(input.was_pressed("PageUp"));
            self.first_field = self
                .first_field
                .saturating_add_signed(pages * FORM_ROWS as isize);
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

    pub(super) fn acts(&mut self, frame: Frame, arcade: &mut Arcade) -> Vec<Act> {
        let input = frame.input;
        if self.question.is_some() {
            return input
                .menu
                .iter()
                .find_map(|&heard| {
                    self.buttons
                        .on_input(heard, Some(Act::Cancel), frame, arcade)
                })
                .into_iter()
                .collect();
        }
        let was_typing = self.type_into_field(input, arcade);
        self.on_pointer(frame);
        let clicks = input
            .menu
            .iter()
            .filter(|heard| matches!(heard, MenuInput::Press(_) | MenuInput::Release(_)));
        let clicked: Vec<Act> = clicks
            .filter_map(|&heard| self.buttons.on_input(heard, None, frame, arcade))
            .collect();
        input
            .presses()
            .filter(|_| !was_typing)
            .filter_map(|key| shortcut(key, input))
            .chain(clicked)
            .collect()
    }
}
