//! How a map looks in its own editor: which part of which image goes where.

use crate::engine::math::{IVec2, Rect, Vec2};
use std::rc::Rc;

/// A tile's place in an image.
#[derive(Clone)]
pub struct TileImage {
    /// From the map's folder.
    pub path: Rc<str>,
    /// In pixels.
    pub crop: Rect,
}

/// One tile as it is drawn. Lengths are in cells.
#[derive(Clone)]
pub struct Stamp {
    pub image: TileImage,
    pub centre: Vec2,
    /// The image's top and left edges, from its top left corner, once it is flipped and turned.
    pub across: Vec2,
    pub down: Vec2,
    pub opacity: f32,
    /// The index in its layer of the object that it shows, if it shows one.
    pub object: Option<usize>,
}

impl Stamp {
    pub fn bounds(&self) -> Rect {
        Rect::centred(self.centre, self.across.abs() + self.down.abs())
    }

    pub fn moved(&self, offset: Vec2) -> Self {
        Self {
            centre: self.centre + offset,
            ..self.clone()
        }
    }
}

/// The stamps of an imported level, from the back, in the level's own cells.
#[derive(Clone, Default)]
pub struct MapPicture {
    pub stamps: Vec<Stamp>,
    /// The cells that are not air, and have a stamp over them.
    pub covered: Vec<IVec2>,
}
