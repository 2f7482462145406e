//! What each button means in a menu.

use super::{Button, KeyCode, PadButton, StickDirection};
use crate::engine::math::Vec2;
use crate::ui::MenuInput;

const DIRECTIONS: [(Vec2, [Button; 4]); 4] = [
    (
        Vec2::NEG_X,
        [
            Button::Key(KeyCode::Left),
            Button::Key(KeyCode::A),
            Button::Pad(PadButton::Left),
            Button::Stick(StickDirection::Left),
        ],
    ),
    (
        Vec2::X,
        [
            Button::Key(KeyCode::Right),
            Button::Key(KeyCode::D),
            Button::Pad(PadButton::Right),
            Button::Stick(StickDirection::Right),
        ],
    ),
    (
        Vec2::NEG_Y,
        [
            Button::Key(KeyCode::Up),
            Button::Key(KeyCode::W),
            Button::Pad(PadButton::Up),
            Button::Stick(StickDirection::Up),
        ],
    ),
    (
        Vec2::Y,
        [
            Button::Key(KeyCode::Down),
            Button::Key(KeyCode::S),
            Button::Pad(PadButton::Down),
            Button::Stick(StickDirection::Down),
        ],
    ),
];

pub fn is_direction_button(button: Button) -> bool {
    direction_of(button).is_some()
}

pub fn direction_of(button: Button) -> Option<Vec2> {
    DIRECTIONS
        .iter()
        .find(|(_, buttons)| buttons.contains(&button))
        .map(|&(direction, _)| direction)
}

pub fn menu_input_of(button: Button) -> Option<MenuInput> {
    match button {
        Button::Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space)
        | Button::Pad(PadButton::A) => Some(MenuInput::Confirm),
        Button::Key(KeyCode::Escape) | Button::Pad(PadButton::B) => Some(MenuInput::Back),
        _ => direction_of(button).map(MenuInput::Move),
    }
}
