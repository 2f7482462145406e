//! What the keys mean in a text box.

use super::KeyCode;
use crate::ui::{Motion, TextBoxEnd, TextKey};
use macroquad::miniquad::KeyMods;

pub fn text_key_of(key: KeyCode, modifiers: KeyMods) -> Option<TextKey> {
    // Windows reports AltGr as Control and Alt together.
    let is_shortcut = (modifiers.ctrl && !modifiers.alt) || modifiers.logo;
    // A Mac moves by words with Option, and to the ends with Command.
    let [left, right] = if modifiers.logo {
        [Motion::Home, Motion::End]
    } else if modifiers.ctrl || modifiers.alt {
        [Motion::WordLeft, Motion::WordRight]
    } else {
        [Motion::Left, Motion::Right]
    };
    let go = if modifiers.shift {
        TextKey::Select
    } else {
        TextKey::Move
    };
    Some(match key.as_shortcut() {
        KeyCode::Left => go(left),
        KeyCode::Right => go(right),
        KeyCode::Home => go(Motion::Home),
        KeyCode::End => go(Motion::End),
        KeyCode::Backspace => TextKey::Erase(left),
        KeyCode::Delete => TextKey::Erase(right),
        KeyCode::A if is_shortcut => TextKey::SelectAll,
        KeyCode::X if is_shortcut => TextKey::Cut,
        KeyCode::C if is_shortcut => TextKey::Copy,
        KeyCode::V if is_shortcut => TextKey::Paste,
        KeyCode::Insert if modifiers.shift => TextKey::Paste,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Tab => TextKey::Finish(TextBoxEnd::Confirmed),
        KeyCode::Escape => TextKey::Finish(TextBoxEnd::Cancelled),
        _ => return None,
    })
}
