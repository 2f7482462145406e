//! One line of text being typed.

use crate::input::{FrameInput, KeyCode};
use crate::level::words::printable;

pub struct TextField {
    /// On each side of the caret.
    before: String,
    after: String,
    /// Until the caret moves, typing replaces everything.
    pub all_selected: bool,
}

impl TextField {
    pub fn new(text: String) -> Self {
        Self {
            before: text,
            after: String::new(),
            all_selected: true,
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn with_caret(&self) -> String {
        format!("{}|{}", self.before, self.after)
    }

    pub fn on_input(&mut self, input: &FrameInput) {
        for key in input.key_presses() {
            match key {
                KeyCode::Left => {
                    if let Some(letter) = self.before.pop() {
                        self.after.insert(0, letter);
                    }
                }
                KeyCode::Right if !self.after.is_empty() => {
                    let letter = self.after.remove(0);
                    self.before.push(letter);
                }
                KeyCode::Delete if !self.after.is_empty() => {
                    self.after.remove(0);
                }
                KeyCode::Delete if self.all_selected => self.before.clear(),
                KeyCode::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
                KeyCode::End | KeyCode::Right => self.before += &std::mem::take(&mut self.after),
                _ => continue,
            }
            self.all_selected = false;
        }
        let pasted = input.pasted.as_deref().unwrap_or_default();
        let pasted = printable(pasted.replace('\r', "").trim());
        for letter in input.typed.chars().chain(pasted.chars()) {
            if self.all_selected {
                self.all_selected = false;
                self.before.clear();
            }
            if letter == FrameInput::BACKSPACE {
                self.before.pop();
            } else {
                self.before.push(letter);
            }
        }
    }
}
