//! Draws a whole screen into a picture, in the middle of a frame: for thumbnails and for GIFs.

use super::batch::Surface;
use super::{Gfx, Target, Viewport};
use crate::engine::math::{Rect, SCREEN};

/// A thumbnail's width as a share of the screen's. It is that of a cabinet's monitor, so the two share their art.
const THUMBNAIL_DETAIL: f32 = 0.33;
const MAX_THUMBNAILS: usize = 32;

#[derive(Default)]
pub(super) struct ThumbnailCache {
    /// By key, and the most recently used last.
    pictures: Vec<(String, Target)>,
    has_drawn_this_frame: bool,
}

impl ThumbnailCache {
    /// Between frames, no batch can be holding the picture that is dropped.
    pub fn begin_frame(&mut self) {
        self.has_drawn_this_frame = false;
        if self.pictures.len() > MAX_THUMBNAILS {
            self.pictures.remove(0);
        }
    }

    fn take(&mut self, key: &str) -> Option<Target> {
        let index = self.pictures.iter().position(|(known, _)| known == key)?;
        let (_, picture) = self.pictures.remove(index);
        Some(picture)
    }
}

impl Gfx {
    /// Draws a `SCREEN` into `target`, with art that is rasterised for its size.
    pub fn draw_offscreen(&mut self, target: &Target, draw: impl FnOnce(&mut Self)) {
        let scale = target.size.x as f32 / SCREEN.x;
        let viewport = Viewport {
            detail: scale / self.art_scale,
            ..Viewport::new(Rect::sized(target.size.as_vec2()), scale)
        };
        self.draw_aside(target, viewport, draw);
    }

    /// Shows in `area` the `SCREEN` that `draw` draws, which is kept under `key`. Only one is made
    /// a frame, so that a page of them does not stall.
    pub fn thumbnail(&mut self, key: &str, area: Rect, draw: impl FnOnce(&mut Self)) {
        let size = (SCREEN * THUMBNAIL_DETAIL * self.art_scale).as_ivec2();
        let key = format!("{key} {size}");
        let picture = match self.thumbnails.take(&key) {
            Some(picture) => picture,
            None if self.thumbnails.has_drawn_this_frame => return,
            None => {
                self.thumbnails.has_drawn_this_frame = true;
                let picture = Target::new(self.gpu, size);
                let viewport = Viewport {
                    detail: THUMBNAIL_DETAIL,
                    is_inset: true,
                    ..Viewport::new(Rect::sized(size.as_vec2()), size.x as f32 / SCREEN.x)
                };
                self.draw_aside(&picture, viewport, draw);
                picture
            }
        };
        let sprite = picture.sprite();
        let shown = Rect::sized(sprite.size).fit(area.size());
        self.draw(sprite.part(shown).filling(area));
        self.thumbnails.pictures.push((key, picture));
    }

    pub fn new_target(&self, size: glam::IVec2) -> Target {
        Target::new(self.gpu, size)
    }

    /// Leaves the frame's surface for `target`, and then comes back to it.
    fn draw_aside(&mut self, target: &Target, viewport: Viewport, draw: impl FnOnce(&mut Self)) {
        let outer_surface = self.batch.surface;
        let surface = Surface {
            pass: target.pass,
            size: target.size.as_vec2(),
            is_turned: false,
        };
        self.batch.end();
        self.batch.begin(surface, true);
        self.with_viewport(viewport, draw);
        self.batch.end();
        self.batch.begin(outer_surface, false);
        self.batch.clip_to(self.viewport.clip);
    }
}
