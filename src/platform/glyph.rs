//! A character as the system's own font draws it.

use crate::engine::math::IVec2;

/// How much of each pixel a glyph covers.
#[derive(Clone)]
pub struct Coverage {
    pub size: IVec2,
    /// From the pen, on the baseline, to the top left corner.
    pub corner: IVec2,
    pub pixels: Vec<u8>,
}

pub struct SystemGlyph {
    /// In pixels.
    pub advance: f32,
    pub coverage: Coverage,
}
