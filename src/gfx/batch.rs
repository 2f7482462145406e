//! Sends quads to the GPU, instanced. One draw call serves a page of art and the common page of
//! interface and glyphs together, in both blend modes, so a frame takes only a few.

use super::gl::with_gl;
use crate::engine::math::{Rect, Vec2};
use macroquad::miniquad::*;

const CAPACITY: usize = 32_768;

/// The attributes of `assets/shaders/quad.vert`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Instance {
    pub centre: Vec2,
    pub half_axes: [Vec2; 2],
    pub uv: [u16; 4],
    pub colors: [[u8; 4]; 2],
    pub options: [u8; 4],
}

pub struct Batch {
    pipeline: Pipeline,
    /// Its images are the page of art, then the common page.
    bindings: Bindings,
    instances: Vec<Instance>,
    target_size: Vec2,
    clip: Rect,
    pub draw_calls: u32,
    pub quads: u32,
}

impl Batch {
    pub fn new(common_page: TextureId) -> Self {
        with_gl(|gl| {
            let corners = [[-1.0f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            let vertex_buffers = vec![
                gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&corners),
                ),
                gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Instance>(CAPACITY),
                ),
            ];
            let indices = BufferSource::slice(&[0u16, 1, 2, 0, 2, 3]);
            let index_buffer = gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices);
            Self {
                pipeline: pipeline(gl),
                bindings: Bindings { vertex_buffers, index_buffer, images: vec![common_page; 2] },
                instances: Vec::new(),
                target_size: Vec2::ONE,
                clip: Rect::default(),
                draw_calls: 0,
                quads: 0,
            }
        })
    }

    pub fn begin(&mut self, pass: Option<RenderPass>, size: Vec2) {
        with_gl(|gl| gl.begin_pass(pass, PassAction::clear_color(0.0, 0.0, 0.0, 1.0)));
        (self.target_size, self.draw_calls, self.quads) = (size, 0, 0);
        // Last frame's art may have been freed since.
        self.bindings.images[0] = self.bindings.images[1];
    }

    pub fn end(&mut self) {
        self.flush();
        with_gl(|gl| gl.end_render_pass());
    }

    /// In pixels of the target.
    pub fn clip_to(&mut self, area: Rect) {
        self.flush();
        self.clip = area;
    }

    pub fn push(&mut self, page: TextureId, mut instance: Instance) {
        let (art, common) = (self.bindings.images[0], self.bindings.images[1]);
        if page == common {
            instance.options[2] = u8::MAX;
        } else if page != art {
            if art != common {
                self.flush();
            }
            self.bindings.images[0] = page;
        }
        self.instances.push(instance);
    }

    fn flush(&mut self) {
        let (min, max) = (self.clip.min.round().as_ivec2(), self.clip.max.round().as_ivec2());
        let size = (max - min).max(glam::IVec2::ZERO);
        let projection = [2.0 / self.target_size.x, -2.0 / self.target_size.y, -1.0, 1.0];
        for instances in self.instances.chunks(CAPACITY) {
            with_gl(|gl| {
                gl.buffer_update(self.bindings.vertex_buffers[1], BufferSource::slice(instances));
                gl.apply_pipeline(&self.pipeline);
                gl.apply_scissor_rect(min.x, self.target_size.y as i32 - max.y, size.x, size.y);
                gl.apply_bindings(&self.bindings);
                gl.apply_uniforms(UniformsSource::table(&projection));
                gl.draw(0, 6, instances.len() as i32);
            });
            self.draw_calls += 1;
            self.quads += instances.len() as u32;
        }
        self.instances.clear();
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl {
        vertex: include_str!("../../assets/shaders/quad.vert"),
        fragment: include_str!("../../assets/shaders/quad.frag"),
    };
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("projection", UniformType::Float4)] };
    let meta = ShaderMeta { images: vec!["art".into(), "common_page".into()], uniforms };
    let shader = gl.new_shader(source, meta).expect("the quad shader is plain GLSL 100");
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("centre", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("half_axes", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("uv_rect", VertexFormat::Short4, 1),
        VertexAttribute::with_buffer("top_color", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("bottom_color", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("options", VertexFormat::Byte4, 1),
    ];
    let layouts =
        [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() }];
    let premultiplied =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    gl.new_pipeline(
        &layouts,
        &attributes,
        shader,
        PipelineParams { color_blend: Some(premultiplied), ..Default::default() },
    )
}
