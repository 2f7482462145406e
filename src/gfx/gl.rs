//! Textures and render targets: the few raw GL objects that the rest of `gfx` needs.

use crate::engine::math::IVec2;
use macroquad::miniquad::{
    RenderPass, RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource,
};

/// Calls must not nest.
pub fn with_gl<T>(use_it: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is the main thread, and the borrow ends with the closure.
    use_it(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

fn params(size: IVec2) -> TextureParams {
    TextureParams { width: size.x as u32, height: size.y as u32, ..TextureParams::default() }
}

/// Premultiplied RGBA, clear at first.
pub fn new_texture(size: IVec2) -> TextureId {
    with_gl(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params(size)))
}

pub fn upload(texture: TextureId, at: IVec2, size: IVec2, rgba: &[u8]) {
    with_gl(|gl| gl.texture_update_part(texture, at.x, at.y, size.x, size.y, rgba));
}

/// A picture to draw into in place of the window.
pub struct Target {
    pub pass: RenderPass,
    pub size: IVec2,
}

impl Target {
    pub fn new(size: IVec2) -> Self {
        with_gl(|gl| {
            let texture = gl.new_render_texture(params(size));
            Self { pass: gl.new_render_pass(texture, None), size }
        })
    }

    /// RGB, with the top row first.
    pub fn pixels(&self) -> Vec<u8> {
        let mut rgba = vec![0; (self.size.x * self.size.y * 4) as usize];
        with_gl(|gl| gl.texture_read_pixels(gl.render_pass_texture(self.pass), &mut rgba));
        let rows = rgba.chunks(self.size.x as usize * 4).rev();
        rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect()
    }
}
