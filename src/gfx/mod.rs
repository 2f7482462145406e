//! Drawing. Everything on screen is a quad from an atlas, placed in logical pixels on a canvas that
//! is letterboxed into the window.

mod atlas;
mod batch;
mod bloom;
mod canvas;
mod drawing;
mod frame;
mod gl;
mod glyphs;
mod image;
mod layout;
mod offscreen;
mod own_art;
mod pace;
mod paint;
mod particles;
mod program;
mod shapes;
mod sheets;
mod sprite;
mod system_glyphs;
mod text;
mod tile_art;

pub use atlas::Sheet;
pub use canvas::Canvas;
pub use drawing::{icon, split_frame_number};
pub use gl::{Gpu, Target};
pub use image::Image;
#[cfg(test)]
pub use own_art::COSTUMES_TAKEN;
pub use own_art::{BuiltInSprite, OwnArt, OwnSprite, Wearer, built_in_sprites};
pub use pace::Pace;
pub use particles::{Burst, Particles, Picture};
pub use sprite::{Quad, Sprite};
pub use text::Font;
pub use tile_art::{PlacedTile, TileArt, TilePicture};

use crate::engine::color::Color;
use crate::engine::embedded::with_games;
use crate::engine::math::{IVec2, Rect, SCREEN, Vec2};
use batch::{Batch, Instance, PackedColor, ShaderOptions, short};
use glyphs::Glyphs;
use macroquad::miniquad::TextureId;
use offscreen::ThumbnailCache;
use sheets::SheetCache;
use std::borrow::Cow;
use std::rc::Rc;

/// How logical pixels map to the window's, and the part of the window that may be drawn on.
#[derive(Clone, Copy)]
struct Viewport {
    scale: f32,
    offset: Vec2,
    clip: Rect,
    /// How finely art should be rasterised, relative to the window's canvas.
    detail: f32,
    /// Whether this is a small screen within the screen.
    is_inset: bool,
    opacity: f32,
}

impl Viewport {
    fn new(clip: Rect, scale: f32) -> Self {
        Self {
            scale,
            offset: clip.min,
            clip,
            detail: 1.0,
            is_inset: false,
            opacity: 1.0,
        }
    }
}

pub struct Gfx {
    gpu: Gpu,
    bloom_levels: Vec<Target>,
    /// What frames are drawn into while the resolution is lowered.
    reduced_frame: Option<Target>,
    batch: Batch,
    viewport: Viewport,
    common_page: TextureId,
    ui: Sheet,
    white: Sprite,
    glyphs: Glyphs,
    sheets: SheetCache,
    thumbnails: ThumbnailCache,
    /// The tag of the language whose logos are drawn.
    language: &'static str,
    /// Of the campaign that is open.
    own_art: Option<Rc<OwnArt>>,
    /// The folder of `assets/art/` whose look the interface has just now.
    skin: Option<&'static str>,
    /// The titles and buttons of this frame, in pixels.
    kept_clear: Vec<Rect>,
    last_frame_draw_calls: u32,
    last_frame_quads: u32,
    art_scale: f32,
    window_scale: f32,
    /// For how many frames the window has had that scale.
    settled_frames: u32,
    /// Multiplies the size of all text that has room to grow.
    pub text_scale: f32,
    /// Lets a test read the screen.
    #[cfg(test)]
    pub texts_drawn: Vec<String>,
    /// Those of them that were cut short, or broken in mid-word.
    #[cfg(test)]
    pub texts_cut: Vec<String>,
    /// Where the screen's own texts are, in pixels, since the last dialog covered what was there.
    #[cfg(test)]
    pub text_areas: Vec<(String, Rect)>,
}

impl Gfx {
    pub fn new(gpu: Gpu) -> Self {
        let common_page = gpu.new_texture(IVec2::splat(atlas::PAGE_SIZE));
        Self {
            gpu,
            bloom_levels: Vec::new(),
            reduced_frame: None,
            batch: Batch::new(gpu, common_page),
            viewport: Viewport::new(Rect::sized(SCREEN), 1.0),
            common_page,
            ui: Sheet::default(),
            white: Sprite {
                page: common_page,
                uv: Rect::default(),
                size: Vec2::ONE,
            },
            glyphs: Glyphs::new(gpu, common_page),
            sheets: SheetCache::default(),
            thumbnails: ThumbnailCache::default(),
            language: "",
            own_art: None,
            skin: None,
            kept_clear: Vec::new(),
            last_frame_draw_calls: 0,
            last_frame_quads: 0,
            art_scale: 0.0,
            window_scale: 0.0,
            settled_frames: 0,
            text_scale: 1.0,
            #[cfg(test)]
            texts_drawn: Vec::new(),
            #[cfg(test)]
            texts_cut: Vec::new(),
            #[cfg(test)]
            text_areas: Vec::new(),
        }
    }

    /// The art in `assets/art/<folder>/`, sharp when drawn at up to `zoom` times its size.
    pub fn sheet(&mut self, folder: &str, zoom: f32) -> Rc<Sheet> {
        self.painted_sheet(folder, zoom, None)
    }

    /// As `sheet`, but with any `paint` in place of its own colours.
    pub fn painted_sheet(&mut self, folder: &str, zoom: f32, paint: Option<Color>) -> Rc<Sheet> {
        let scale = self.scale_for(zoom);
        self.sheets.get(folder, scale, paint, || {
            let mut drawings = drawing::built_in_drawings(folder);
            drawing::translate(&mut drawings, folder, self.language);
            if let Some(art) = &self.own_art {
                drawings = with_games(|| art.replace_in(folder, drawings));
            }
            Sheet::build(self.gpu, drawings, scale, paint)
        })
    }

    fn scale_for(&self, zoom: f32) -> f32 {
        self.art_scale * self.viewport.detail * zoom
    }

    /// Draws with the panels and buttons of `assets/art/<skin>/skin/`.
    pub fn with_skin(&mut self, skin: Option<&'static str>, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.skin, skin);
        draw(self);
        self.skin = outer;
    }

    /// The sprite `<skin>/<folder>/<name>`, if there is a skin and it has one.
    pub fn skin_sprite(&mut self, folder: &str, name: &str) -> Option<Sprite> {
        let sheet = self.sheet(&format!("{}/{folder}", self.skin?), 1.0);
        sheet.has(name).then(|| sheet.get(name))
    }

    /// A sprite of the interface, as the skin has it.
    pub fn skinned(&mut self, name: &str) -> Sprite {
        self.skin_sprite("skin", name)
            .unwrap_or_else(|| self.ui(name))
    }

    /// Marks a title or a button, which notices must not cover.
    pub fn keep_clear(&mut self, area: Rect) {
        if self.viewport.is_inset {
            return;
        }
        let Viewport { scale, offset, .. } = self.viewport;
        self.kept_clear.push(Rect {
            min: area.min * scale + offset,
            max: area.max * scale + offset,
        });
    }

    /// For when all that has been drawn is about to go under a dialog.
    pub fn forget_kept_clear(&mut self) {
        #[cfg(test)]
        self.text_areas.clear();
        self.kept_clear.clear();
    }

    /// What `keep_clear` has been given this frame, in the coordinates now in use.
    pub fn kept_clear(&self) -> Vec<Rect> {
        let Viewport { scale, offset, .. } = self.viewport;
        let from_pixels = |area: &Rect| Rect {
            min: (area.min - offset) / scale,
            max: (area.max - offset) / scale,
        };
        self.kept_clear.iter().map(from_pixels).collect()
    }

    /// A sprite from `assets/art/ui/`.
    pub fn ui(&self, name: &str) -> Sprite {
        self.ui.get(name)
    }

    #[inline]
    pub fn draw(&mut self, quad: Quad) {
        self.push(quad, ShaderOptions::sprite(quad.flash, quad.additive));
    }

    #[inline]
    fn push(&mut self, quad: Quad, options: ShaderOptions) {
        let half = quad.size * (self.viewport.scale / 2.0);
        let uv = quad.sprite.uv;
        let top_color = PackedColor::new(quad.color, self.viewport.opacity);
        let bottom_color = match quad.bottom_color {
            Some(color) => PackedColor::new(color, self.viewport.opacity),
            None => top_color,
        };
        let instance = Instance {
            centre: quad.centre * self.viewport.scale + self.viewport.offset,
            half_axes: [quad.facing * half.x, quad.facing.perp() * half.y],
            uv: [
                short(uv.min.x),
                short(uv.min.y),
                short(uv.max.x),
                short(uv.max.y),
            ],
            top_color,
            bottom_color,
            options,
        };
        self.batch.push(quad.sprite.page, instance);
    }

    /// The area that can be seen, in the coordinates now in use.
    pub fn visible(&self) -> Rect {
        let Viewport {
            scale,
            offset,
            clip,
            ..
        } = self.viewport;
        Rect {
            min: (clip.min - offset) / scale,
            max: (clip.max - offset) / scale,
        }
    }

    /// Draws through a camera that puts the point `from` at `to`, enlarged by `zoom`.
    pub fn with_camera(&mut self, from: Vec2, to: Vec2, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let offset = self.viewport.offset + (to - from * zoom) * self.viewport.scale;
        let viewport = Viewport {
            scale: self.viewport.scale * zoom,
            offset,
            ..self.viewport
        };
        self.with_viewport(viewport, draw);
    }

    pub fn fading(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let viewport = Viewport {
                opacity: self.viewport.opacity * opacity,
                ..self.viewport
            };
            self.with_viewport(viewport, draw);
        }
    }

    /// Draws a whole screen into `area`, with art rasterised at `detail` times the usual scale.
    pub fn inset(&mut self, area: Rect, detail: f32, draw: impl FnOnce(&mut Self)) {
        self.clipped(area, |gfx| {
            gfx.viewport.detail = detail;
            gfx.viewport.is_inset = true;
            gfx.with_camera(Vec2::ZERO, area.min, area.width() / SCREEN.x, draw);
        });
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.viewport;
        let pixel = |point: Vec2| point * outer.scale + outer.offset;
        let clip = Rect {
            min: outer.clip.nearest_to(pixel(area.min)),
            max: outer.clip.nearest_to(pixel(area.max)),
        };
        self.batch.clip_to(clip);
        self.with_viewport(Viewport { clip, ..outer }, draw);
        self.batch.clip_to(outer.clip);
    }

    fn with_viewport(&mut self, viewport: Viewport, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.viewport, viewport);
        draw(self);
        self.viewport = outer;
    }

    /// Whether some text needs the fallback font, which has not been supplied.
    pub fn wants_fallback_font(&self) -> bool {
        self.glyphs.wants_fallback
    }

    /// For when the page has fetched more art.
    pub fn forget_blanks(&mut self) {
        self.sheets.forget_blanks(self.gpu);
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    /// Call it between frames. `fonts` are the system's families to draw its script with.
    pub fn set_language(&mut self, tag: &'static str, fonts: &[String]) {
        self.language = tag;
        self.glyphs.set_system_font(tag, fonts);
        self.sheets.clear(self.gpu);
        self.thumbnails = ThumbnailCache::default();
    }

    pub fn set_fallback_font(&mut self, bytes: Cow<'static, [u8]>) {
        self.glyphs.set_fallback(bytes);
    }

    /// Draw calls and quads in the last whole frame.
    pub fn counts(&self) -> (u32, u32) {
        (self.last_frame_draw_calls, self.last_frame_quads)
    }
}
