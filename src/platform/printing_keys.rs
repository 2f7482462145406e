//! The keys that a keyboard layout rearranges. Each is named by its place on a US keyboard.

use macroquad::miniquad::KeyCode;

pub struct PrintingKey {
    pub position: KeyCode,
    /// What a US keyboard prints with it.
    pub us_legend: char,
    /// The PC's scancode, which Windows and Linux both use for these keys.
    #[cfg_attr(any(target_arch = "wasm32", target_os = "macos"), allow(dead_code))]
    pub scancode: u8,
}

/// What the player's layout prints with each of `PRINTING_KEYS`, where that is known.
pub type Legends = [Option<char>; PRINTING_KEYS.len()];

const fn printing(position: KeyCode, us_legend: char, scancode: u8) -> PrintingKey {
    PrintingKey {
        position,
        us_legend,
        scancode,
    }
}

pub const PRINTING_KEYS: [PrintingKey; 47] = [
    printing(KeyCode::Key1, '1', 2),
    printing(KeyCode::Key2, '2', 3),
    printing(KeyCode::Key3, '3', 4),
    printing(KeyCode::Key4, '4', 5),
    printing(KeyCode::Key5, '5', 6),
    printing(KeyCode::Key6, '6', 7),
    printing(KeyCode::Key7, '7', 8),
    printing(KeyCode::Key8, '8', 9),
    printing(KeyCode::Key9, '9', 10),
    printing(KeyCode::Key0, '0', 11),
    printing(KeyCode::Minus, '-', 12),
    printing(KeyCode::Equal, '=', 13),
    printing(KeyCode::Q, 'q', 16),
    printing(KeyCode::W, 'w', 17),
    printing(KeyCode::E, 'e', 18),
    printing(KeyCode::R, 'r', 19),
    printing(KeyCode::T, 't', 20),
    printing(KeyCode::Y, 'y', 21),
    printing(KeyCode::U, 'u', 22),
    printing(KeyCode::I, 'i', 23),
    printing(KeyCode::O, 'o', 24),
    printing(KeyCode::P, 'p', 25),
    printing(KeyCode::LeftBracket, '[', 26),
    printing(KeyCode::RightBracket, ']', 27),
    printing(KeyCode::A, 'a', 30),
    printing(KeyCode::S, 's', 31),
    printing(KeyCode::D, 'd', 32),
    printing(KeyCode::F, 'f', 33),
    printing(KeyCode::G, 'g', 34),
    printing(KeyCode::H, 'h', 35),
    printing(KeyCode::J, 'j', 36),
    printing(KeyCode::K, 'k', 37),
    printing(KeyCode::L, 'l', 38),
    printing(KeyCode::Semicolon, ';', 39),
    printing(KeyCode::Apostrophe, '\'', 40),
    printing(KeyCode::GraveAccent, '`', 41),
    printing(KeyCode::Backslash, '\\', 43),
    printing(KeyCode::Z, 'z', 44),
    printing(KeyCode::X, 'x', 45),
    printing(KeyCode::C, 'c', 46),
    printing(KeyCode::V, 'v', 47),
    printing(KeyCode::B, 'b', 48),
    printing(KeyCode::N, 'n', 49),
    printing(KeyCode::M, 'm', 50),
    printing(KeyCode::Comma, ',', 51),
    printing(KeyCode::Period, '.', 52),
    printing(KeyCode::Slash, '/', 53),
];
