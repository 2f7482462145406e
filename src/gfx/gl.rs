//! Textures and render targets: the few raw GL objects that the rest of `gfx` needs.

use super::Sprite;
use crate::engine::math::{IVec2, Rect, vec2};
use macroquad::miniquad::{
    RawId, RenderPass, RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource,
};
use std::sync::atomic::{AtomicU32, Ordering};

/// Calls must not nest.
pub fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is the main thread, and the borrow ends with the closure.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

fn params(size: IVec2) -> TextureParams {
    TextureParams {
        width: size.x as u32,
        height: size.y as u32,
        ..TextureParams::default()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gpu {
    /// The open window's.
    Real,
    /// For benchmarks and tests: batches are built and counted, and go nowhere.
    #[default]
    Absent,
}

impl Gpu {
    /// Premultiplied RGBA, clear at first.
    pub fn new_texture(self, size: IVec2) -> TextureId {
        static NEXT_FAKE_ID: AtomicU32 = AtomicU32::new(1);
        match self {
            Self::Real => with_gl(|gl| {
                gl.new_texture(TextureAccess::Static, TextureSource::Empty, params(size))
            }),
            Self::Absent => {
                TextureId::from_raw_id(RawId::OpenGl(NEXT_FAKE_ID.fetch_add(1, Ordering::Relaxed)))
            }
        }
    }

    pub fn upload(
        self,
        texture: TextureId,
        at: IVec2,
        size: IVec2,
        rgba: impl FnOnce() -> Vec<u8>,
    ) {
        self.call(|gl| gl.texture_update_part(texture, at.x, at.y, size.x, size.y, &rgba()));
    }

    pub fn call(self, work: impl FnOnce(&mut dyn RenderingBackend)) {
        if self == Self::Real {
            with_gl(work);
        }
    }
}

/// A picture to draw into in place of the window.
pub struct Target {
    pub(super) pass: Option<RenderPass>,
    pub(super) texture: TextureId,
    pub size: IVec2,
}

impl Target {
    pub fn new(gpu: Gpu, size: IVec2) -> Self {
        match gpu {
            Gpu::Real => with_gl(|gl| {
                let texture = gl.new_render_texture(params(size));
                Self {
                    pass: Some(gl.new_render_pass(texture, None)),
                    texture,
                    size,
                }
            }),
            Gpu::Absent => Self {
                pass: None,
                texture: gpu.new_texture(size),
                size,
            },
        }
    }

    /// GL keeps the bottom row first.
    pub fn sprite(&self) -> Sprite {
        Sprite {
            page: self.texture,
            uv: Rect {
                min: vec2(0.0, 1.0),
                max: vec2(1.0, 0.0),
            },
            size: self.size.as_vec2(),
        }
    }

    /// RGB, with the top row first. With no GPU it is black.
    pub fn pixels(&self) -> Vec<u8> {
        let mut rgba = vec![0; (self.size.x * self.size.y * 4) as usize];
        if self.pass.is_some() {
            with_gl(|gl| gl.texture_read_pixels(self.texture, &mut rgba));
        }
        let rows = rgba.chunks(self.size.x as usize * 4).rev();
        rows.flat_map(|row| row.chunks(4))
            .flat_map(|pixel| &pixel[..3])
            .copied()
            .collect()
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        if let Some(pass) = self.pass {
            // This frees its texture too.
            with_gl(|gl| gl.delete_render_pass(pass));
        }
    }
}
