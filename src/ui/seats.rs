//! How each seat is told from the others: by its colour, and without colour by its shape and number.

use super::theme::INK;
use crate::engine::MAX_PLAYERS;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, vec2};
use crate::engine::message::{Message, msg};
use crate::gfx::{Font, Gfx};

const COLORS: [Color; MAX_PLAYERS] = [
    Color::hex(0x3fc8ff),
    Color::hex(0xff8a3c),
    Color::hex(0xb8f53c),
    Color::hex(0xff7ad9),
];
const SHAPES: [&str; MAX_PLAYERS] = ["disc", "seat-triangle", "seat-square", "seat-diamond"];

pub fn color(seat: usize) -> Color {
    COLORS[seat]
}

pub fn name(seat: usize) -> Message {
    msg!("team-player", number = seat + 1)
}

/// A light rim round a dark one makes it stand out on any ground.
pub fn draw_badge(gfx: &mut Gfx, seat: usize, centre: Vec2, size: f32) {
    // A shape with corners must be larger than a disc to hold the same number.
    let extent = size * [0.9, 1.3, 0.85, 1.15][seat];
    let shape = gfx.ui(SHAPES[seat]).at(centre);
    for (scale, color) in [(1.0, Color::WHITE), (0.88, INK), (0.72, color(seat))] {
        gfx.draw(shape.sized(Vec2::splat(extent * scale)).tinted(color));
    }
    let font = Font::new(size * 0.44, INK);
    gfx.label(
        &(seat + 1).to_string(),
        font,
        centre - vec2(0.0, size * 0.02),
    );
}
