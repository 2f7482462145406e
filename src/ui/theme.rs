//! The interface's fonts, and its palette, as in `assets/art/ui/palette.gpl`.

use crate::engine::color::Color;
use crate::gfx::Font;

pub const INK: Color = Color::hex(0x1a1033);
pub const CREAM: Color = Color::hex(0xfff4dc);
pub const MUTED: Color = Color::hex(0xc3b6ee);
pub const GOLD: Color = Color::hex(0xffc94a);
pub const PINK: Color = Color::hex(0xff5d9e);
pub const TEAL: Color = Color::hex(0x3fe0d0);
/// For a bar that has pale figures on it.
pub const DEEP_TEAL: Color = Color::hex(0x14918c);

pub const TITLE: Font = Font::new(34.0, GOLD).outlined(INK).title();
pub const BODY: Font = Font::new(18.0, CREAM);
pub const NOTE: Font = Font::new(15.0, MUTED);

/// For text with no panel behind it.
pub const fn hud(size: f32) -> Font {
    Font::new(size, CREAM).outlined(INK)
}
