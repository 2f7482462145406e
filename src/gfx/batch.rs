//! Gathers quads for the GPU. One draw call serves a page of art and the common page of
//! interface and glyphs together, in both blend modes, so a frame takes only a few.

use super::canvas::turned;
use super::gl::Gpu;
use super::program::{Method, Program};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2};
use macroquad::miniquad::{PassAction, RenderPass, TextureId};

/// Their corners must have 16-bit indices.
const CAPACITY: usize = 16_000;

/// The attributes of `assets/shaders/quad.vert`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Instance {
    pub centre: Vec2,
    pub half_axes: [Vec2; 2],
    pub uv: [u16; 4],
    pub top_color: PackedColor,
    pub bottom_color: PackedColor,
    pub options: ShaderOptions,
}

// `Program` lists the attributes end to end, so there must be no padding.
const _: () = assert!(size_of::<Instance>() == 44);

/// A colour as the GPU takes it: a byte for each channel, with straight alpha.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PackedColor {
    r: u8,
    g: u8,
    b: u8,
    a: u8,
}

impl PackedColor {
    #[inline(always)]
    pub fn new(color: Color, opacity: f32) -> Self {
        Self {
            r: byte(color.r),
            g: byte(color.g),
            b: byte(color.b),
            a: byte(color.a * opacity),
        }
    }
}

/// How `assets/shaders/quad.frag` shades a quad. The shader reads each byte as a share from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ShaderOptions {
    /// How white a sprite flashes, or where a glyph's edge lies.
    flash_or_edge: u8,
    additive: u8,
    on_common_page: u8,
    /// Above 0 only for a glyph.
    edge_softness: u8,
}

impl ShaderOptions {
    #[inline(always)]
    pub fn sprite(flash: f32, additive: bool) -> Self {
        Self {
            flash_or_edge: byte(flash),
            additive: if additive { u8::MAX } else { 0 },
            on_common_page: 0,
            edge_softness: 0,
        }
    }

    pub fn glyph(edge: u8, edge_softness: u8) -> Self {
        Self {
            flash_or_edge: edge,
            additive: 0,
            on_common_page: 0,
            edge_softness,
        }
    }
}

/// Adding this leaves a small number's nearest integer in the low bits. A cast is several times slower in wasm.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// A share from 0 to 1, to which it is clamped, as an attribute.
#[inline(always)]
fn byte(share: f32) -> u8 {
    let zero = ROUNDER.to_bits() as i32;
    ((share * 255.0 + ROUNDER).to_bits() as i32).clamp(zero, zero + 255) as u8
}

/// A share that is known to be from 0 to 1.
#[inline(always)]
pub fn short(share: f32) -> u16 {
    (share * 65535.0 + ROUNDER).to_bits() as u16
}

/// What is being drawn into: a target, or with no pass the window.
#[derive(Clone, Copy)]
pub struct Surface {
    pub pass: Option<RenderPass>,
    pub size: Vec2,
    /// All that is drawn into it gets a quarter turn.
    pub is_turned: bool,
}

pub struct Batch {
    gpu: Gpu,
    /// `None` with no GPU.
    program: Option<Program>,
    art_page: TextureId,
    common_page: TextureId,
    instances: Vec<Instance>,
    pub surface: Surface,
    clip: Rect,
    pub draw_calls: u32,
    pub quads: u32,
}

impl Batch {
    pub fn new(gpu: Gpu, common_page: TextureId) -> Self {
        Self {
            gpu,
            program: (gpu == Gpu::Real).then(|| Program::new(Method::Instanced, CAPACITY)),
            art_page: common_page,
            common_page,
            instances: Vec::new(),
            surface: Surface {
                pass: None,
                size: Vec2::ONE,
                is_turned: false,
            },
            clip: Rect::default(),
            draw_calls: 0,
            quads: 0,
        }
    }

    /// Call it between frames.
    pub fn set_method(&mut self, method: Method) {
        if let Some(program) = self
            .program
            .as_mut()
            .filter(|program| program.method != method)
        {
            *program = Program::new(method, CAPACITY);
        }
    }

    /// Starts on a surface, which is first made black if `clear`.
    pub fn begin(&mut self, surface: Surface, clear: bool) {
        let action = if clear {
            PassAction::clear_color(0.0, 0.0, 0.0, 1.0)
        } else {
            PassAction::Nothing
        };
        self.gpu.call(|gl| gl.begin_pass(surface.pass, action));
        self.surface = surface;
        self.clip = Rect::sized(surface.size);
        // The last page may have been freed since, or be this very surface.
        self.art_page = self.common_page;
    }

    pub fn end(&mut self) {
        self.flush();
        self.gpu.call(|gl| gl.end_render_pass());
    }

    /// In pixels of the surface.
    pub fn clip_to(&mut self, area: Rect) {
        self.flush();
        self.clip = area;
    }

    #[inline]
    pub fn push(&mut self, page: TextureId, mut instance: Instance) {
        if page == self.common_page {
            instance.options.on_common_page = u8::MAX;
        } else if page != self.art_page {
            if self.art_page != self.common_page {
                self.flush();
            }
            self.art_page = page;
        }
        self.instances.push(instance);
        // However much a frame draws, the batch holds no more than one call's worth.
        if self.instances.len() == CAPACITY {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.instances.is_empty() {
            return;
        }
        let surface_size = self.surface.size;
        let mut clip = self.clip;
        if self.surface.is_turned {
            for instance in &mut self.instances {
                instance.centre = turned(instance.centre, surface_size);
                instance.half_axes = instance.half_axes.map(Vec2::perp);
            }
            clip = Rect {
                min: turned(clip.at(0.0, 1.0), surface_size),
                max: turned(clip.at(1.0, 0.0), surface_size),
            };
        }
        if let Some(program) = &mut self.program {
            let pages = [self.art_page, self.common_page];
            program.draw(&self.instances, pages, surface_size, clip);
        }
        self.draw_calls += 1;
        self.quads += self.instances.len() as u32;
        self.instances.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_frame_is_sent_in_parts_and_never_held_whole() {
        let page = Gpu::Absent.new_texture(glam::IVec2::ONE);
        let mut batch = Batch::new(Gpu::Absent, page);
        let instance = Instance {
            centre: Vec2::ZERO,
            half_axes: [Vec2::ONE; 2],
            uv: [0; 4],
            top_color: PackedColor::new(Color::BLACK, 0.0),
            bottom_color: PackedColor::new(Color::BLACK, 0.0),
            options: ShaderOptions::sprite(0.0, false),
        };
        for _ in 0..CAPACITY * 3 + 1 {
            batch.push(page, instance);
        }
        assert!(batch.instances.capacity() < CAPACITY * 2);
        batch.end();
        assert_eq!(batch.draw_calls, 4);
        assert_eq!(batch.quads as usize, CAPACITY * 3 + 1);
    }

    #[test]
    fn shares_round_to_the_nearest_step_and_bytes_are_clamped() {
        assert_eq!(
            [-1e9, -0.2, 0.0, 0.25, 1.0, 1.3, 1e9].map(byte),
            [0, 0, 0, 64, 255, 255, 255]
        );
        assert_eq!([0.0, 0.25, 1.0].map(short), [0, 16_384, 65_535]);
    }
}
