//! A map as its own tilesets draw it.

use super::drawing::Drawing;
use super::image::Image;
use super::{Gfx, Sheet};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Tiles are rasterised more coarsely if they would take more than this.
const MAX_PIXELS: f32 = 12e6;

/// A part of a tileset's image.
pub struct TilePicture {
    pub image: Rc<Image>,
    pub crop: Rect,
    /// In cells, where it is first used.
    pub size: Vec2,
}

/// One tile on the map. Lengths are in cells.
pub struct PlacedTile {
    /// An index into `TileArt::pictures`.
    pub picture: usize,
    pub centre: Vec2,
    /// Its top and left edges, from its top left corner, which is how it is flipped and turned.
    pub across: Vec2,
    pub down: Vec2,
    pub opacity: f32,
}

impl PlacedTile {
    fn bounds(&self) -> Rect {
        Rect::centred(self.centre, self.across.abs() + self.down.abs())
    }
}

pub struct TileArt {
    /// Tells its sheet from any other's.
    serial_number: u32,
    pictures: Vec<TilePicture>,
    /// From the back.
    tiles: Vec<PlacedTile>,
    covered: BTreeSet<[i32; 2]>,
}

impl TileArt {
    /// `covered` is the cells of the map's ground, ladders and hazards that the tiles show.
    pub fn new(pictures: Vec<TilePicture>, tiles: Vec<PlacedTile>, covered: &[IVec2]) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self {
            serial_number: COUNT.fetch_add(1, Ordering::Relaxed),
            pictures,
            tiles,
            covered: covered.iter().map(|cell| cell.to_array()).collect(),
        }
    }

    pub fn covers(&self, cell: IVec2) -> bool {
        self.covered.contains(&cell.to_array())
    }

    /// Each tile is a sprite with a border of its own, so that no seam shows between two.
    fn drawings(&self, cell_size: f32) -> Vec<Drawing> {
        let mut drawings = Vec::new();
        for (frame, picture) in self.pictures.iter().enumerate() {
            let size = (picture.size * cell_size).max(Vec2::ONE);
            drawings.push(Drawing {
                crop: picture.crop,
                ..Drawing::of("", frame, &picture.image, size)
            });
        }
        drawings
    }
}

impl Gfx {
    /// The tiles that the campaign has for the level that is being played.
    pub fn own_tiles(&self) -> Option<Rc<TileArt>> {
        self.own_art.as_ref()?.tiles.borrow().clone()
    }

    pub fn draw_tile_art(&mut self, art: &TileArt, cell_size: f32, zoom: f32) {
        let scale = self.scale_for(zoom);
        let key = format!("\n\n{}", art.serial_number);
        let sheet = self.sheets.get(&key, scale, None, || {
            let drawings = art.drawings(cell_size);
            let area: f32 = drawings
                .iter()
                .map(|tile| tile.size.element_product())
                .sum();
            let scale = scale.min((MAX_PIXELS / area).sqrt());
            Sheet::build(self.gpu, drawings, scale, None)
        });
        let visible = self.visible();
        let in_view = Rect {
            min: visible.min / cell_size,
            max: visible.max / cell_size,
        };
        for tile in &art.tiles {
            if !boxes_overlap(tile.bounds(), in_view) {
                continue;
            }
            let facing = tile.across.normalize_or_zero();
            // The height is negative if the tile is flipped.
            let size = vec2(tile.across.length(), tile.down.dot(facing.perp()));
            let quad = sheet.frame("", tile.picture).at(tile.centre * cell_size);
            self.draw(
                quad.sized(size * cell_size)
                    .facing(facing)
                    .faded(tile.opacity),
            );
        }
    }
}
